"""What the class looks at: the match, one beat at a time."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.engine.core.events import Drew, Finished, Kept, Posed, Rolled
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.log import Contest
from classroom_dice.lesson.beats import picking
from classroom_dice.lesson.flow import dice_row
from classroom_dice.lesson.flow.face_typer import FaceTyper
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.storage.games.store import presets
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.play import dice_tray
from classroom_dice.ui.screens.play.class_layout import ClassLayout
from classroom_dice.ui.screens.play.think_timer import ThinkTimer
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.motion import Cue
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.theme import THEMES
from classroom_dice.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.shell.app import App


_LONGEST_ANSWER = 15


class ClassView(Screen):
    longest_refusal = 54

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._faces = FaceTyper()
        self.hint = ""  # the aim that keeps are ranked for, while a hint is up
        self._pupil: tuple[object, str] = (None, "")
        self.everything: list[Button] = []  # that can be done at this beat
        self.hinted: picking.Places | None = None  # the best keep that it shows
        self.timer = ThinkTimer()
        self.pads = {"answer": False, "dice": False}  # each stays on until it is turned off

    @property
    def flow(self) -> LessonFlow:
        return self.session.flow

    @property
    def _here(self) -> object:
        """Tells one beat from any other."""
        return self.flow.log.seed, self.flow.beat.position, self.flow.log.cursor

    @property
    def open_question(self) -> object:
        return self._here if self.flow.beat.asking else None

    def lay_out(self, page: Page) -> None:
        ClassLayout(page, self).lay_out()

    def tick(self, now: float) -> bool:
        return self.timer.tick(self.open_question, self.session.settings.think_seconds, now)

    def press(self, key: str) -> None:
        rules = self.flow.beat.state.rules
        if key.isdigit():
            self._digit(key)
            return
        self._faces.forget()
        if key in ("+", "-") and rules.play == "free":
            from classroom_dice.ui.screens.play.modes import roller

            roller.change(self.flow, dice=rules.dice + (1 if key == "+" else -1))
        elif action := self._shortcuts().get(key):
            action()

    def _digit(self, digit: str) -> None:
        flow = self.flow
        question = flow.beat.question
        if question and flow.beat.asking:
            flow.typed = (flow.typed + digit)[:_LONGEST_ANSWER]
            if question.kind is Kind.KEEP and flow.beat.state.rules.sides < 10:
                self.next()
        elif flow.roll and (self.pads["dice"] or not flow.pickable):
            flow.entry.type(int(digit), flow.roll)
            self.scrolls.clear()
        elif flow.pickable:
            self._faces.type(flow, int(digit))

    def _shortcuts(self) -> dict[str, Callable[[], object]]:
        return {
            **dict.fromkeys((*keys.NEXT, "enter"), self.next),
            **dict.fromkeys(keys.BACK, self.back),
            **dict.fromkeys(keys.REDO, self.redo),
            "backspace": self.flow.erase,
            ",": self.flow.entry.end_face,
            "h": self.turn_hint,
            "o": self.open_odds,
            "m": self.show_how,
            "n": partial(self.toggle_pad, "answer"),
            "d": partial(self.toggle_pad, "dice"),
            "t": self.app.open_panel,
            "w": self.pick_pupil,
            "r": self.open_rules,
            "?": self.open_keys,
            "f5": self.open_more,
            "escape": self.flow.clear_typing,
        }

    def next(self) -> None:
        if self.flow.over:
            # Latecomers play again too, unless the teacher has since set up other players.
            table, unchanged = (
                self.flow.beat.state,
                self.session.settings.players == self.flow.log.names,
            )
            players = table.players if isinstance(table, Contest) and unchanged else ()
            self.session.start(self.session.game, tuple(each.name for each in players if not each.left))
            self.scrolls.clear()
        elif self.hint and self.hinted is not None and self.flow.choosing and self.flow.keep is None:
            self.flow.pick(self.hinted)
        else:
            self._perform(self.flow.next)

    def redo(self) -> None:
        self._perform(self.flow.redo)

    def back(self) -> None:
        if (
            self.session.unstarted and self.session.previous and self.session.previous.exists()
        ):  # one press too many on "Play again"
            self.session.reopen(self.session.previous)
        else:
            self.flow.back()
        self.hint = ""
        self.scrolls.clear()

    def keep(self, places: picking.Places) -> None:
        self.flow.pick(places)
        self.next()

    def tap(self, place: int) -> None:
        self._faces.forget()
        self._perform(partial(self.flow.tap, place))

    def answer(self, words: str) -> None:
        self._perform(partial(self.flow.answer, words))

    def enter_face(self, face: int) -> None:
        if self.flow.roll:
            self.flow.entry.add(face, self.flow.roll)
            self.scrolls.clear()

    def toggle_pad(self, name: str) -> None:
        self.pads[name] = not self.pads[name]

    def next_hint(self) -> tuple[str, str]:
        """The aim that H turns to, and the label for its button."""
        if not self.hint:
            return "average", "Hint"
        from classroom_dice.app import advice

        has_target = self.hint == "average" and advice.target(self.flow) is not None
        return ("target", "Other aim") if has_target else ("", "Hide hint")

    def turn_hint(self) -> None:
        if self.flow.choosing:
            self.hint = self.next_hint()[0]
            self.scrolls.clear()

    @property
    def answering(self) -> str:
        """The pupil who was picked to answer at this beat."""
        return self._pupil[1] if self._pupil[0] == self._here and self.session.settings.class_id else ""

    def pick_pupil(self) -> None:
        group, table = self.session.roster.current, self.flow.beat.state
        if group is None:
            raise IllegalMove("Bring in a class first: Teacher panel, Class.")
        team = table.players[table.queue[0]].name if isinstance(table, Contest) and table.queue else ""
        if (
            team
            and team not in group.teams
            and len(self.session.settings.players) == len(self.flow.log.names)
        ):
            team = dict(zip(self.flow.log.names, self.session.settings.players, strict=True)).get(
                team, ""
            )  # renamed
        self._pupil = self._here, self.session.roster.who_answers(group, team)

    def show_how(self) -> None:
        self._perform(self.flow.explaining.turn)

    def _perform(self, move: Callable[[], None]) -> None:
        """Make a move, then give it its motion and sound."""
        flow = self.flow
        before, cursor = flow.beat, flow.log.cursor
        move()
        self.scrolls.clear()
        event = flow.log.events[cursor] if flow.log.cursor > cursor else None
        if event:
            self.hint = ""
        cue = Cue()
        if isinstance(event, Posed) or (isinstance(event, Rolled) and not event.by_hand):
            cue = Cue([dice_tray.die_id(each) for each in dice_row.about_to_roll(before)])
            self.app.sound("roll")
        elif isinstance(event, Kept | Drew | Rolled):
            self.app.sound("draw" if isinstance(event, Drew) else "keep")
        elif before.asking and flow.beat.position != before.position:
            cue = Cue(cheer=THEMES[self.session.settings.theme].button if flow.verdict else None)
            self.app.sound("right" if flow.verdict else "reveal")
        elif flow.over and before.outcome:
            self.app.sound("win")
        if event or flow.way is not None or cue.cheer:
            self.app.animate(cue)

    def offer_to_finish(self) -> None:
        finish = partial(self.flow.correct, Finished())
        confirm(self.app, "Finish now?", "Only whole rounds count. Undo takes it back.", "Finish", finish)

    # These screens are imported when first opened, to keep the start quick.
    def open_rules(self) -> None:
        from classroom_dice.ui.screens.rules_page import RulesPage

        self.app.open(RulesPage(self.app))

    def open_more(self) -> None:
        from classroom_dice.ui.screens.play.more import More

        self.app.open(More(self.app, self.everything))

    def open_games(self) -> None:
        """A clicker can't work the panel, so it gets a plain list."""
        from classroom_dice.ui.screens.play.more import More

        games = (*presets(), *self.session.my_games.all())
        starts = [Button(own(game.title), partial(self.session.start, game)) for game in games]
        self.app.open(More(self.app, [Button("Stay with this one", self.scrolls.clear), *starts]))

    def open_odds(self) -> None:
        from classroom_dice.ui.screens.odds import OddsScreen

        self.app.open(OddsScreen(self.app))

    def open_keys(self) -> None:
        from classroom_dice.ui.screens.keys_page import KeysPage

        self.app.open(KeysPage(self.app))
