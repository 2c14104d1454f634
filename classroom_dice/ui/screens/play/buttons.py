"""The class view's buttons: the next step, and what else can be done at this beat."""

from collections.abc import Iterator
from functools import partial

from classroom_dice.messages import tr, tr_as, tr_later
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.play.controls import Controls
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

_HINT_LABELS = {"average": tr_later("Hint"), "beat": tr_later("Other aim"), "": tr_later("Hide hint")}


def lay_out(page: Page, controls: Controls, area: Area, board: Board) -> None:
    """Input is before the next step, and Tricky or else help after it. The big view has only the last two."""
    main = Button("next", controls.leader.next_label, controls.next, "space")
    undo = Button("undo", tr("Undo"), controls.back)
    helps, inputs = [*_helps(controls)], [*board.buttons, *_inputs(controls)]
    teacher = Button(
        "teacher", tr_as("the button that opens the panel", "Teacher"), controls.host.open_panel, "t"
    )
    pages = [
        Button("turn-page", tr("Turn the page"), item.action)
        for item in page.items
        if item.id.endswith("-later")
    ]
    big = page.settings.big_view
    marks = [*_marks(controls)]
    offers = [*marks, *pages[:1], *board.by_clicker, *helps, *inputs, *[undo] * big, *_rarities(controls)]
    more = page.keys["f5"] = partial(controls.open_more, [main, *offers, teacher])
    end = [Button("more", "…", more), *_keyless([teacher])]
    if big:
        frame.bar(page, area, [], None, end)
    else:
        switch = [each._replace(label=tr("Tricky"), on=controls.flow.tricky) for each in marks]
        # With both on one side, the next step would move away from under a finger.
        before, after = (helps[-1:], switch) if switch else ([], helps[-1:])
        frame.bar(page, area, [undo, *_keyless(before)], main, [*_keyless(after), *end], _keyless(inputs[:2]))


def _keyless(buttons: list[Button]) -> list[Button]:
    return [each._replace(key="") for each in buttons]


def corner_width(page: Page) -> float:
    """Of the big view's two buttons."""
    return page.width(tr_as("the button that opens the panel", "Teacher"), frame.BUTTON) + 16


def _rarities(controls: Controls) -> Iterator[Button]:
    flow = controls.flow
    if not flow.roll:
        yield _pad(controls, "dice", tr("Real dice"), "d")
    yield Button("rules", tr("Rules"), controls.open_rules, "r")
    if not controls.session.game.sums:
        yield Button("tables", tr("Play at your tables"), controls.open_tables, "p")
    yield Button("print", tr("Print a sheet"), controls.print_sheet)
    yield Button("odds", tr("Odds"), controls.open_odds, "o")
    if flow.settings.class_id and not flow.beat.asking:
        yield Button("who", tr("Who answers?"), controls.leader.pick_pupil, "w")
    if flow.may_finish:
        yield Button("finish", tr("Finish now"), controls.offer_to_finish)
    if lesson := controls.session.lesson:
        from classroom_dice.ui.screens.common import lesson_actions  # Late, to keep the start quick.

        yield from (
            *lesson_actions.notes(controls.host, lesson),
            *lesson_actions.ways_out(controls.host, lesson),
        )
    yield Button("another-game", tr("Games and lessons"), controls.open_games)
    yield Button("blank", tr("Blank the screen"), controls.host.toggle_blank, "b")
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
