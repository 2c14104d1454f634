"""The class view's buttons: the next step, and what else can be done at this beat."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.engine.steps import Over
from classroom_dice.lesson import picking, prompts
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screens import frame
from classroom_dice.ui.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.screens.play.boards.board import Board
    from classroom_dice.ui.screens.play.class_view import ClassView


def lay_out(page: Page, view: "ClassView", area: Area, board: "Board") -> None:
    main = Button(prompts.next_label(view.director), view.next, "Space")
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
    director = view.director
    if director.settings.class_id and not director.beat.asking:
        yield Button("Who answers?", view.pick_pupil, "W")
    if director.log.rules.play != "free" and not isinstance(director.log.state.step, Over):
        yield Button("Finish now", view.offer_to_finish)
    yield Button("Another game", view.open_games)
    yield Button("Blank the screen", view.app.toggle_blank, "B")
    yield Button("List of keys", view.open_keys, "?")


def _offers(view: "ClassView") -> Iterator[Button]:
    director, turn = view.director, view.director.beat.turn
    if director.beat.asking:
        if director.settings.class_id:
            yield Button("Who?", view.pick_pupil, "W")
        yield _pad(view, "answer", "Number pad", "N")
    if not director.entry.faces and (label := director.explaining.label):
        yield Button(label, view.show_how, "M", id="how")
    if director.roll:
        yield _pad(view, "dice", "Real dice", "D")
    if director.choosing and not director.computers_turn:
        if director.keep is None and ((locked := picking.locked(turn)) or turn.rules.crew):
            yield Button(prompts.keep_label(turn, locked), partial(view.keep, locked), id="locked")
        yield Button(view.next_hint()[1], view.turn_hint, "H", id="hint")


def _pad(view: "ClassView", name: str, label: str, key: str) -> Button:
    return Button("Hide pad" if view.pads[name] else label, partial(view.toggle_pad, name), key, id=name)
