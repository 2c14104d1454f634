"""The class view's buttons: the next step, and what else can be done at this beat."""

from collections.abc import Iterator
from functools import partial

from classroom_dice.engine.core.steps import Over
from classroom_dice.lesson.beats import picking
from classroom_dice.lesson.flow import prompts
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.play.controls import Controls
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

_HINT_LABELS = {"average": "Hint", "target": "Other aim", "": "Hide hint"}


def lay_out(page: Page, controls: Controls, area: Area, board: Board) -> None:
    main = Button(prompts.next_label(controls.flow), controls.next, "Space")
    left = [
        Button("Undo", controls.back, "←"),
        Button("Rules", controls.open_rules, "R"),
        Button("Odds", controls.open_odds, "O"),
    ]
    offers = [*board.buttons, *_offers(controls)]
    teacher = Button("Teacher", controls.host.open_panel, "T")
    pages = [Button("Turn the page", item.action) for item in page.items if item.id.endswith("-later")]
    everything = [main, *pages[:1], *board.by_clicker, *offers, *left[1:], *_rarities(controls), teacher]
    more = page.keys["f5"] = partial(controls.open_more, everything)
    frame.bar(page, area, left, main, [Button("…", more, id="more"), teacher], offers)


def _rarities(controls: Controls) -> Iterator[Button]:
    flow = controls.flow
    if flow.settings.class_id and not flow.beat.asking:
        yield Button("Who answers?", controls.leader.pick_pupil, "W")
    if flow.log.rules.play != "free" and not isinstance(flow.log.state.step, Over):
        yield Button("Finish now", controls.offer_to_finish)
    yield Button("Another game", controls.open_games)
    yield Button("Blank the screen", controls.host.toggle_blank, "B")
    yield Button("List of keys", controls.open_keys, "?")


def _offers(controls: Controls) -> Iterator[Button]:
    flow, turn = controls.flow, controls.flow.beat.turn
    if flow.beat.asking:
        if flow.settings.class_id:
            yield Button("Who?", controls.leader.pick_pupil, "W")
        yield _pad(controls, "answer", "Number pad", "N")
    if not flow.entry.faces and (label := flow.explaining.label):
        yield Button(label, controls.show_how, "M", id="how")
    if flow.roll:
        yield _pad(controls, "dice", "Real dice", "D")
    if flow.choosing and not flow.computers_turn:
        if flow.keep is None and ((locked := picking.locked(turn)) or turn.rules.crew):
            yield Button(prompts.keep_label(turn, locked), partial(controls.keep, locked), id="locked")
        yield Button(_HINT_LABELS[controls.leader.next_hint], controls.turn_hint, "H", id="hint")


def _pad(controls: Controls, name: str, label: str, key: str) -> Button:
    return Button(
        "Hide pad" if controls.pads[name] else label, partial(controls.toggle_pad, name), key, id=name
    )
