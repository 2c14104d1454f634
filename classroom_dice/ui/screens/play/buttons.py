"""The class view's buttons: the next step, and what else can be done at this beat."""

from collections.abc import Iterator
from functools import partial

from classroom_dice.lesson.flow import prompts
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.play.controls import Controls
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

_HINT_LABELS = {"average": tr_later("Hint"), "target": tr_later("Other aim"), "": tr_later("Hide hint")}


def lay_out(page: Page, controls: Controls, area: Area, board: Board) -> None:
    """The big view has only the last two buttons, at the end of the area."""
    main = Button("next", prompts.next_label(controls.flow), controls.next, "space")
    undo = Button("undo", tr("Undo"), controls.back)
    offers = [*board.buttons, *_offers(controls)]
    teacher = Button("teacher", tr("Teacher"), controls.host.open_panel, "t")
    pages = [
        Button("turn-page", tr("Turn the page"), item.action)
        for item in page.items
        if item.id.endswith("-later")
    ]
    big = page.settings.big_view
    everything = [main, *pages[:1], *board.by_clicker, *offers, *[undo] * big, *_rarities(controls), teacher]
    more = page.keys["f5"] = partial(controls.open_more, everything)
    end = [Button("more", "…", more), teacher._replace(key="")]
    if big:
        frame.bar(page, area, [], None, end)
    else:
        frame.bar(page, area, [undo], main, end, [each._replace(key="") for each in offers])


def corner_width(page: Page) -> float:
    """Of the big view's two buttons."""
    return page.width(tr("Teacher"), frame.BUTTON) + 16


def _rarities(controls: Controls) -> Iterator[Button]:
    flow = controls.flow
    if not flow.roll:
        yield _pad(controls, "dice", tr("Real dice"), "d")
    yield Button("rules", tr("Rules"), controls.open_rules, "r")
    yield Button("odds", tr("Odds"), controls.open_odds, "o")
    if flow.settings.class_id and not flow.beat.asking:
        yield Button("who", tr("Who answers?"), controls.leader.pick_pupil, "w")
    if flow.may_finish:
        yield Button("finish", tr("Finish now"), controls.offer_to_finish)
    yield Button("another-game", tr("Another game"), controls.open_games)
    yield Button("blank", tr("Blank the screen"), controls.host.toggle_blank, "b")
    yield Button("keys", tr("List of keys"), controls.open_keys, "?")


def _offers(controls: Controls) -> Iterator[Button]:
    flow, turn = controls.flow, controls.flow.beat.turn
    if flow.beat.asking:
        if flow.settings.class_id:
            yield Button("who", tr("Who?"), controls.leader.pick_pupil, "w")
        yield _pad(controls, "answer", tr("Number pad"), "n")
    if not flow.entry.faces and (label := flow.how_label):
        yield Button("how", label, controls.show_how, "m")
    if flow.roll:
        yield _pad(controls, "dice", tr("Real dice"), "d")
    if flow.choosing and not flow.computers_turn:
        if flow.keep is None and ((locked := flow.turn_words.locked(turn)) or flow.turn_words.may_keep_none):
            yield Button("locked", flow.turn_words.keep_label(turn, locked), partial(controls.keep, locked))
        yield Button("hint", tr(_HINT_LABELS[controls.leader.next_hint]), controls.turn_hint, "h")


def _pad(controls: Controls, name: str, label: str, key: str) -> Button:
    return Button(
        name, tr("Hide pad") if controls.pads[name] else label, partial(controls.toggle_pad, name), key
    )
