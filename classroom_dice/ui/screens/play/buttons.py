"""The class view's buttons: the next step, and what else can be done at this beat."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.engine.core.steps import Over
from classroom_dice.lesson.beats import picking
from classroom_dice.lesson.flow import prompts
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.screens.play.class_view import ClassView
    from classroom_dice.ui.screens.play.modes.board import Board


def lay_out(page: Page, view: "ClassView", area: Area, board: "Board") -> None:
    main = Button(prompts.next_label(view.flow), view.next, "Space")
    left = [
        Button("Undo", view.back, "←"),
        Button("Rules", view.open_rules, "R"),
        Button("Odds", view.open_odds, "O"),
    ]
    offers = [*board.buttons, *_offers(view)]
    teacher = Button("Teacher", view.app.open_panel, "T")
    pages = [Button("Turn the page", item.action) for item in page.items if item.id.endswith("-later")]
    view.everything = [main, *pages[:1], *board.by_clicker, *offers, *left[1:], *_rarities(view), teacher]
    frame.bar(page, area, left, main, [Button("…", view.open_more, id="more"), teacher], offers)


def _rarities(view: "ClassView") -> Iterator[Button]:
    flow = view.flow
    if flow.settings.class_id and not flow.beat.asking:
        yield Button("Who answers?", view.pick_pupil, "W")
    if flow.log.rules.play != "free" and not isinstance(flow.log.state.step, Over):
        yield Button("Finish now", view.offer_to_finish)
    yield Button("Another game", view.open_games)
    yield Button("Blank the screen", view.app.toggle_blank, "B")
    yield Button("List of keys", view.open_keys, "?")


def _offers(view: "ClassView") -> Iterator[Button]:
    flow, turn = view.flow, view.flow.beat.turn
    if flow.beat.asking:
        if flow.settings.class_id:
            yield Button("Who?", view.pick_pupil, "W")
        yield _pad(view, "answer", "Number pad", "N")
    if not flow.entry.faces and (label := flow.explaining.label):
        yield Button(label, view.show_how, "M", id="how")
    if flow.roll:
        yield _pad(view, "dice", "Real dice", "D")
    if flow.choosing and not flow.computers_turn:
        if flow.keep is None and ((locked := picking.locked(turn)) or turn.rules.crew):
            yield Button(prompts.keep_label(turn, locked), partial(view.keep, locked), id="locked")
        yield Button(view.next_hint()[1], view.turn_hint, "H", id="hint")


def _pad(view: "ClassView", name: str, label: str, key: str) -> Button:
    return Button("Hide pad" if view.pads[name] else label, partial(view.toggle_pad, name), key, id=name)
