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
    main = Button("next", prompts.next_label(controls.flow), controls.next, "space")
    usual = [
        Button("undo", "Undo", controls.back, "left"),
        Button("rules", "Rules", controls.open_rules, "r"),
        Button("odds", "Odds", controls.open_odds, "o"),
    ]
    offers = [*board.buttons, *_offers(controls)]
    teacher = Button("teacher", "Teacher", controls.host.open_panel, "t")
    pages = [
        Button("turn-page", "Turn the page", item.action) for item in page.items if item.id.endswith("-later")
    ]
    everything = [main, *pages[:1], *board.by_clicker, *offers, *usual[1:], *_rarities(controls), teacher]
    more = page.keys["f5"] = partial(controls.open_more, everything)
    frame.bar(page, area, usual, main, [Button("more", "…", more), teacher], offers)


def _rarities(controls: Controls) -> Iterator[Button]:
    flow = controls.flow
    if flow.settings.class_id and not flow.beat.asking:
        yield Button("who", "Who answers?", controls.leader.pick_pupil, "w")
    if flow.log.rules.play != "free" and not isinstance(flow.log.state.step, Over):
        yield Button("finish", "Finish now", controls.offer_to_finish)
    yield Button("another-game", "Another game", controls.open_games)
    yield Button("blank", "Blank the screen", controls.host.toggle_blank, "b")
    yield Button("keys", "List of keys", controls.open_keys, "?")


def _offers(controls: Controls) -> Iterator[Button]:
    flow, turn = controls.flow, controls.flow.beat.turn
    if flow.beat.asking:
        if flow.settings.class_id:
            yield Button("who", "Who?", controls.leader.pick_pupil, "w")
        yield _pad(controls, "answer", "Number pad", "n")
    if not flow.entry.faces and (label := flow.explaining.label):
        yield Button("how", label, controls.show_how, "m")
    if flow.roll:
        yield _pad(controls, "dice", "Real dice", "d")
    if flow.choosing and not flow.computers_turn:
        if flow.keep is None and ((locked := picking.locked(turn)) or turn.rules.crew):
            yield Button("locked", prompts.keep_label(turn, locked), partial(controls.keep, locked))
        yield Button("hint", _HINT_LABELS[controls.leader.next_hint], controls.turn_hint, "h")


def _pad(controls: Controls, name: str, label: str, key: str) -> Button:
    return Button(name, "Hide pad" if controls.pads[name] else label, partial(controls.toggle_pad, name), key)
