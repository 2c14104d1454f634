"""The class view's buttons: the next step, and what else can be done at this beat."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.lesson import picking, prompts
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screens import frame
from classroom_dice.ui.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.screens.play.class_view import ClassView

_MOST_OFFERS = 2


def lay_out(page: Page, view: "ClassView", area: Area, boards_own: list[Button]) -> None:
    left = [
        Button("Undo", view.back, "←"),
        Button("Rules", view.open_rules, "R"),
        Button("Odds", view.open_odds, "O"),
    ]
    right = [*boards_own, *_offers(view)][:_MOST_OFFERS]
    right.append(Button("Teacher", view.app.open_panel, "T"))
    frame.bar(page, area, left, Button(prompts.next_label(view.director), view.next, "Space"), right)


def _offers(view: "ClassView") -> Iterator[Button]:
    director, turn = view.director, view.director.beat.turn
    if director.beat.asking:
        yield _pad(view, "answer", "Number pad", "N")
        if director.settings.class_id:
            yield Button("Who?", view.pick_pupil, "W")
    if not director.entry.faces and (label := director.explaining.label):
        yield Button(label, view.show_how, "M", id="how")
    if director.roll:
        yield _pad(view, "dice", "Real dice", "D")
    if director.choosing and not director.computers_turn:
        yield Button(view.next_hint()[1], view.turn_hint, "H", id="hint")
        if director.keep is None and ((locked := picking.locked(turn)) or turn.rules.crew):
            yield Button(prompts.keep_label(turn, locked), partial(view.keep, locked), id="locked")


def _pad(view: "ClassView", name: str, label: str, key: str) -> Button:
    return Button("Hide pad" if view.pads[name] else label, partial(view.toggle_pad, name), key, id=name)
