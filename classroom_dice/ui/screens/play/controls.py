"""What the teacher can do on the class view, each with its sound and motion."""

from collections.abc import Callable
from functools import partial

from classroom_dice.app.leader import Leader
from classroom_dice.engine.core.events import Drew, Finished, Kept, Posed, Rolled
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.beats.dice_row import Places
from classroom_dice.lesson.flow.face_typer import FaceTyper
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.questions.facts import Answer
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.lesson.questions.replies import with_key
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.play import dice_tray
from classroom_dice.ui.screens.play.think_timer import ThinkTimer
from classroom_dice.ui.toolkit.motion import Cue
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.theme import THEMES
from classroom_dice.ui.toolkit.widgets import Button


class Controls:
    """The class view's state and actions, which its keys and its layout share."""

    def __init__(self, screen: Screen) -> None:
        self.screen, self.host, self.session = screen, screen.host, screen.session
        self.leader = Leader(self.session)
        self.faces = FaceTyper()
        self.timer = ThinkTimer()
        self.pads = {"answer": False, "dice": False}  # each stays on until it is turned off
        self._before = self.flow.beat  # the beat that the last move was made from

    @property
    def flow(self) -> LessonFlow:
        return self.session.flow

    @property
    def open_question(self) -> object:
        """Tells apart the questions that the think timer runs for."""
        beat = self.flow.beat
        return (
            self.leader.here if beat.asking and self.flow.mode.is_a_new_question(beat, beat.state) else None
        )

    def type(self, key: str) -> None:
        """A digit or "-", which is part of an answer, of a real die's face or of a die to pick."""
        flow = self.flow
        flow.stop_at_the_roll()
        question = flow.beat.question
        if question and flow.beat.asking:
            flow.typed = with_key(flow.typed, key)
            if question.kind is Kind.KEEP and set(flow.beat.state.rules.die) <= set(range(10)):
                self.next()
        elif flow.roll:
            flow.entry.type(key, flow.roll)
            self.screen.scrolls.clear()
        elif flow.pickable:
            self.faces.type(flow, key)

    def next(self) -> None:
        self._perform(partial(self.leader.next, self._on_the_way))

    def redo(self) -> None:
        self._perform(partial(self.flow.redo, self._on_the_way))

    def _on_the_way(self) -> None:
        """The press goes on to a roll. The screen as it is now shows first, so that the keep is seen."""
        self.screen.scrolls.clear()
        self.host.pass_through()
        self._before = self.flow.beat

    def back_or_another(self) -> None:
        """A clicker has only two keys, so at a choice its back key goes through the moves."""
        if not self.flow.offer_another():
            self.back()

    def back(self) -> None:
        self.flow.pad_is_out = self.pads["dice"]
        self.leader.back()
        self.screen.scrolls.clear()

    def turn_hint(self) -> None:
        if self.flow.choosing:
            self.leader.turn_hint()
            self.screen.scrolls.clear()

    def keep(self, places: Places) -> None:
        self.flow.pick(places)
        self.next()

    def tap(self, place: int) -> None:
        self.faces.forget()
        self._perform(partial(self.flow.tap, place))

    def answer(self, answer: Answer) -> None:
        self._perform(partial(self.flow.answer, answer))

    def enter_face(self, face: int) -> None:
        if self.flow.roll:
            self.flow.entry.add(face, self.flow.roll)
            self.screen.scrolls.clear()

    def toggle_pad(self, name: str) -> None:
        self.pads[name] = not self.pads[name]
        if name == "dice" and self.pads[name]:
            self.flow.stop_at_the_roll()
        self.flow.pad_is_out = self.pads["dice"]

    def show_how(self) -> None:
        self._perform(self.flow.show_how)

    def _perform(self, move: Callable[[], None]) -> None:
        """Make a move, then give it its motion and sound."""
        flow = self.flow
        self._before, cursor, flow.pad_is_out = flow.beat, flow.log.cursor, self.pads["dice"]
        move()
        before = self._before
        self.screen.scrolls.clear()
        if self.flow is not flow:  # A new match begins in silence.
            return
        event = flow.log.events[flow.log.cursor - 1] if flow.log.cursor > cursor else None
        cue = Cue()
        if isinstance(event, Posed) or (isinstance(event, Rolled) and not event.by_hand):
            cue = Cue([dice_tray.die_id(each) for each in flow.mode.about_to_roll(before.state)])
            self.host.sound("roll")
        elif isinstance(event, Kept | Drew | Rolled):
            self.host.sound("draw" if isinstance(event, Drew) else "keep")
        elif before.asking and flow.beat.position != before.position:
            cue = Cue(cheer=THEMES[self.session.settings.theme].button if flow.verdict else None)
            self.host.sound("right" if flow.verdict else "reveal")
        elif flow.over and before.outcome:
            self.host.sound("win")
        if flow.beat.position != before.position and flow.beat.is_news:
            cue = cue._replace(confetti=True)
        if event or flow.way is not None or cue.cheer or cue.confetti:
            self.host.animate(cue)

    def offer_to_finish(self) -> None:
        finish = partial(self.flow.correct, Finished())
        confirm(
            self.host,
            tr("Finish now?"),
            tr("Only whole rounds count. Undo takes it back."),
            tr("Finish"),
            finish,
        )

    # These screens are imported when first opened, to keep the start quick.
    def open_rules(self) -> None:
        from classroom_dice.ui.screens.rules_page import RulesPage

        tables = Button("tables", tr_later("At your tables"), self.open_tables, "p")
        sheet = Button("print", tr_later("Print a sheet"), self.print_sheet)
        self.host.open(RulesPage(self.host, [] if self.session.game.sums else [sheet, tables]))

    def open_tables(self) -> None:
        from classroom_dice.ui.screens.play.tables import TablesScreen

        if self.session.game.sums:
            raise IllegalMove(tr("Real dice can't make these sums."))
        self.host.open(TablesScreen(self.host))

    def print_sheet(self) -> None:
        from classroom_dice.ui.screens.common.printing import print_game

        print_game(self.host)

    def open_games(self) -> None:
        from classroom_dice.ui.screens.chooser import Chooser
        from classroom_dice.ui.screens.panel.lessons.lesson_editor import open_lesson

        self.host.open(Chooser(self.host, self.session.start, open_lesson))

    def open_odds(self) -> None:
        from classroom_dice.ui.screens.odds import OddsScreen

        self.host.open(OddsScreen(self.host))

    def open_keys(self) -> None:
        from classroom_dice.ui.screens.keys_page import KeysPage

        self.host.open(KeysPage(self.host))
