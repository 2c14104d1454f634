"""What the class looks at: the match, one beat at a time."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.engine.events import Drew, Finished, Kept, Rolled
from classroom_dice.engine.moments import RoundEnded, StarterSought, Tied
from classroom_dice.engine.roller import Roller
from classroom_dice.engine.steps import Draw
from classroom_dice.engine.table import Stage, Table
from classroom_dice.lesson import board, dice_row, picking, prompts, rules_text
from classroom_dice.lesson.director import Director
from classroom_dice.lesson.face_typer import FaceTyper
from classroom_dice.ui import keys
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screen import Screen
from classroom_dice.ui.screens import (
    dice_table,
    frame,
    roll_off,
    roller_controls,
    round_table,
    scoreboard,
    sum_line,
)
from classroom_dice.ui.screens.dialogs import confirm
from classroom_dice.ui.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.app import App


class ClassView(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._faces = FaceTyper()

    @property
    def director(self) -> Director:
        return self.session.director

    def lay_out(self, page: Page) -> None:
        beat = self.director.beat
        table = beat.state
        heading, body, bar = frame.frame(page)
        status = board.status(beat, table) if isinstance(table, Table) else ""
        frame.heading(page, heading, self.session.game.title, rules_text.reminders(table.rules), status)
        prompt, body = body.cut_top(10)
        with page.fleeting(isinstance(table, Roller)):
            frame.prompt(page, prompt, prompts.prompt(beat), self.refusal)
        if isinstance(table, Roller):
            controls, body = body.cut_bottom(scoreboard.HEIGHT)
            self._dice_and_sum(page, body)
            roller_controls.lay_out(page, controls, self.director, table.rules)
        elif table.stage is Stage.START:
            roll_off.lay_out(
                page, self, body, table, beat.moment if isinstance(beat.moment, StarterSought) else None
            )
        elif isinstance(beat.moment, RoundEnded | Tied) or self.director.over:
            round_table.lay_out(page, self, body, self.director.log, beat, table)
        else:
            strip, body = body.cut_bottom(scoreboard.HEIGHT)
            self._dice_and_sum(page, body)
            scoreboard.lay_out(page, self, strip, board.cards(beat, table), table.rules)
        self._buttons(page, bar)

    def _dice_and_sum(self, page: Page, area: Area) -> None:
        beat = self.director.beat
        if isinstance(beat.step, Draw):
            dice_table.hat(page, area.inset(0, 2), beat.turn.rules)
            return
        sum_area, dice_area = area.cut_bottom(18.4 + max(0, area.h - 56) / 3)
        tally = dice_row.tally(beat)
        if tally is None and not isinstance(beat.state, Roller):
            dice_area = area.centred(area.w, dice_area.h)
        dice_table.lay_out(
            page, dice_area, dice_row.dice_row(self.director), beat.turn.rules.sides, self._tap
        )
        if tally:
            with page.fleeting(isinstance(beat.state, Roller)):
                sum_line.lay_out(page, sum_area.inset(0, 0.4), tally)

    def _buttons(self, page: Page, area: Area) -> None:
        left = [Button("Undo", self.back, "←"), Button("Rules", self._open_rules, "R")]
        right = [Button("Teacher panel", self._open_panel, "T")]
        turn = self.director.beat.turn
        if self.director.pickable and not self.director.picked and (locked := picking.locked(turn)):
            label = prompts.keep_label([turn.showing[place].face for place in locked])
            right = [
                Button(label, partial(self._keep, locked), id="locked"),
                Button("Teacher", self._open_panel, "T"),
            ]
        frame.bar(page, area, left, Button(prompts.next_label(self.director), self.next, "Space"), right)

    def press(self, key: str) -> None:
        rules = self.director.beat.state.rules
        if key.isdigit():
            if self.director.pickable:
                self._faces.type(self.director, int(key))
            return
        self._faces.forget()
        if key in ("+", "-") and rules.play == "free":
            roller_controls.change(self.director, dice=rules.dice + (1 if key == "+" else -1))
        elif action := self._shortcuts().get(key):
            action()

    def _shortcuts(self) -> dict[str, Callable[[], object]]:
        return {
            **dict.fromkeys((*keys.NEXT, "enter"), self.next),
            **dict.fromkeys(keys.BACK, self.back),
            **dict.fromkeys(keys.REDO, self.redo),
            "t": self._open_panel,
            "r": self._open_rules,
            "?": self._open_keys,
            "f5": self._offer_to_finish,
        }

    def next(self) -> None:
        if self.director.over:
            table = self.director.beat.state
            assert isinstance(table, Table)
            self.session.start(self.session.game, tuple(each.name for each in table.players if not each.left))
            self.scrolls.clear()
        else:
            self._perform(self.director.next)

    def redo(self) -> None:
        self._perform(self.director.redo)

    def back(self) -> None:
        if self.session.unstarted and self.session.previous:  # one press too many on "Play again"
            self.session.reopen(self.session.previous)
        else:
            self.director.back()
        self.scrolls.clear()

    def _keep(self, places: picking.Places) -> None:
        self.director.pick(places)
        self.next()

    def _tap(self, place: int) -> None:
        self._faces.forget()
        self.director.tap(place)

    def _perform(self, move: Callable[[], None]) -> None:
        """Make a move, then give it its motion and sound."""
        director = self.director
        before, cursor = director.beat, director.log.cursor
        move()
        self.scrolls.clear()
        event = director.log.events[cursor] if director.log.cursor > cursor else None
        if isinstance(event, Rolled):
            self.app.animate([dice_table.die_id(each) for each in dice_row.about_to_roll(before)])
            self.app.sound("roll")
        elif isinstance(event, Kept | Drew):
            self.app.animate()
            self.app.sound("keep" if isinstance(event, Kept) else "draw")
        elif director.over:
            self.app.sound("win")
        elif before.asking:
            self.app.sound("reveal")

    def _offer_to_finish(self) -> None:
        """A match with no round limit has no other end that a clicker can reach."""
        rules = self.director.beat.state.rules
        if rules.play == "turns" and rules.match == "total" and not rules.rounds and not self.director.over:
            finish = partial(self.director.correct, Finished())
            confirm(self.app, "Finish the match?", "It is judged on whole rounds.", "Finish", finish)

    # These screens are imported when first opened, to keep the start quick.
    def _open_panel(self) -> None:
        from classroom_dice.ui.screens.panel import Panel

        self.app.open(Panel(self.app))

    def _open_rules(self) -> None:
        from classroom_dice.ui.screens.rules_page import RulesPage

        self.app.open(RulesPage(self.app))

    def _open_keys(self) -> None:
        from classroom_dice.ui.screens.keys_page import KeysPage

        self.app.open(KeysPage(self.app))
