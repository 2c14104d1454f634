"""The class view's buttons: the next step, and what else can be done at this beat."""

from collections.abc import Iterator
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.more import more_button
from classroom_dice.ui.screens.play.controls import Controls
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

_HINT_LABELS = {"average": tr_later("Hint"), "beat": tr_later("Other aim"), "": tr_later("Hide hint")}


def lay_out(page: Page, controls: Controls, area: Area, board: Board) -> None:
    """Input is before the next step, and Tricky or else help after it. The big view has only the last two."""
    main = Button("next", controls.leader.next_label, controls.next, "space")
    undo = Button("undo", tr("Undo"), controls.back)
    helps, inputs = [*_helps(controls)], [*board.buttons, *_inputs(controls)]
    teacher, big, marks = frame.teacher_button(controls.host), page.settings.big_view, [*_marks(controls)]
    pages = frame.page_turner(item for item in page.items if item.id.endswith("-later"))
    now = [main, *marks, *pages, *board.by_clicker, *helps, *inputs, *[undo] * big]
    usual, rare = _at_any_time(controls)
    more = more_button(controls.host, [*now, *usual], [*rare, teacher])
    page.keys |= frame.shortcuts([more._replace(key="f5")])
    end = [more, *_keyless([teacher])]
    if big:
        frame.bar(page, area, [], None, end)
    else:
        switch = [each._replace(label=tr("Tricky"), on=controls.flow.tricky) for each in marks]
        # With both on one side, the next step would move away from under a finger.
        before, after = (helps[-1:], switch) if switch else ([], helps[-1:])
        extras = [*board.buttons, _games(controls)] if _is_between_matches(controls) else inputs[:2]
        frame.bar(page, area, [undo, *_keyless(before)], main, [*_keyless(after), *end], _keyless(extras))


def _is_between_matches(controls: Controls) -> bool:
    """The bar then shows a newcomer that there are other games."""
    flow = controls.flow
    untouched = not (flow.log.cursor or controls.pads["dice"])
    return (untouched or flow.over) and not controls.session.lesson


def _keyless(buttons: list[Button]) -> list[Button]:
    return [each._replace(key="") for each in buttons]


def corner_width(page: Page, controls: Controls) -> float:
    """Of the big view's two buttons."""
    return page.width(frame.teacher_button(controls.host).label, frame.BUTTON) + 16


def _games(controls: Controls) -> Button:
    return Button("another-game", tr("Games and lessons"), controls.open_games)


def _at_any_time(controls: Controls) -> tuple[list[Button], list[Button]]:
    """The usual buttons and the rare ones. A lesson has its own plan, so ways to stray from it are rare."""
    host, lesson = controls.host, controls.session.lesson
    rules, blank = Button("rules", tr("Rules"), controls.open_rules, "r"), frame.blank_button(host)
    if lesson is None:
        return [_games(controls), rules, *_detours(controls), blank], [*_rarities(controls)]
    from classroom_dice.ui.screens.common import lesson_actions  # Late, to keep the start quick.

    usual = [*lesson_actions.ways_out(host, lesson), *lesson_actions.notes(host, lesson), rules, blank]
    return usual, [_games(controls), *_detours(controls), *_rarities(controls)]


def _detours(controls: Controls) -> Iterator[Button]:
    if not controls.session.game.sums:
        yield Button("tables", tr("Play at your tables"), controls.open_tables, "p")
    yield Button("odds", tr("Odds"), controls.open_odds, "o")
    if controls.flow.may_finish:
        yield Button("finish", tr("Finish now"), controls.offer_to_finish)


def _rarities(controls: Controls) -> Iterator[Button]:
    flow = controls.flow
    if not flow.roll:
        yield _pad(controls, "dice", tr("Real dice"), "d")
    if flow.settings.class_id and not flow.beat.asking:
        yield Button("who", tr("Who answers?"), controls.leader.pick_pupil, "w")
    yield Button("print", tr("Print a sheet"), controls.print_sheet)
    yield Button("keys", tr("List of keys"), controls.open_keys, "?")


def _marks(controls: Controls) -> Iterator[Button]:
    flow = controls.flow
    if flow.may_mark:
        yield Button("tricky", tr("Not tricky") if flow.tricky else tr("Mark as tricky"), flow.mark, "k")


def _helps(controls: Controls) -> Iterator[Button]:
    flow = controls.flow
    if not flow.entry.faces and (label := flow.how_label):
        yield Button("how", label, controls.show_how, "m")
    if flow.choosing and not flow.computers_turn:
        yield Button("hint", tr(_HINT_LABELS[controls.leader.next_hint]), controls.turn_hint, "h")


def _inputs(controls: Controls) -> Iterator[Button]:
    flow, turn = controls.flow, controls.flow.beat.turn
    if flow.beat.asking and flow.settings.class_id:
        yield Button("who", tr("Who?"), controls.leader.pick_pupil, "w")
    if flow.beat.asking and flow.beat.question:
        yield _pad(controls, "answer", tr("Number pad"), "n")
    if flow.roll:
        yield _pad(controls, "dice", tr("Real dice"), "d")
    undecided = flow.choosing and not flow.computers_turn and flow.keep is None
    if undecided and ((locked := flow.turn_words.locked(turn)) or flow.turn_words.may_keep_none):
        yield Button("locked", flow.turn_words.keep_label(turn, locked), partial(controls.keep, locked))


def _pad(controls: Controls, name: str, label: str, key: str) -> Button:
    return Button(
        name, tr("Hide pad") if controls.pads[name] else label, partial(controls.toggle_pad, name), key
    )
