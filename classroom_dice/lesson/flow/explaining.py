"""Which mental method is on show after an answer."""

from functools import cached_property
from typing import TYPE_CHECKING

from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.settings import Settings
from classroom_dice.messages import tr

if TYPE_CHECKING:
    from classroom_dice.lesson.methods import Method


class Explaining:
    """Lasts for one beat."""

    def __init__(self, beat: Beat, settings: Settings) -> None:
        self._beat = beat
        mode = lesson_of(beat.state.rules)
        setting = "always" if mode.always_explains else settings.methods
        has_methods = bool(beat.question and (beat.question.working or beat.question.topic))
        self.allowed = has_methods and not beat.asking and setting != "never"
        # While a move is waiting to be made, a method shows only on request.
        move_waiting = mode_of(beat.state.rules).has_rounds and beat.outcome is None
        unasked = setting == "always" and mode.shows_method_unasked and not move_waiting
        self._at_first = 0 if self.allowed and (unasked or beat.aside) else None
        self.way = self._at_first

    @cached_property
    def methods(self) -> list["Method"]:
        """The method being practised comes first."""
        from classroom_dice.lesson.helping import methods_of  # The first frame does without the methods.

        question, focus = self._beat.question, self._beat.state.rules.focus
        found = methods_of(question) if question else ()
        return sorted(found, key=lambda each: (each.portion, each.kind != focus))

    @property
    def following(self) -> int | None:
        """After the last way comes the first again, or the dice if that is where it started."""
        way = 0 if self.way is None else self.way + 1
        return way if self.allowed and way < len(self.methods) else self._at_first

    @property
    def label(self) -> str:
        """For the button that turns to the following way; empty where there is nothing to turn to."""
        if self.following == self.way or self.unfinished:  # The next press does that.
            return ""
        if self.way is None or self.following is None:
            return tr("Show how") if self.way is None else tr("Hide it")
        return tr("Another way")

    @property
    def unfinished(self) -> bool:
        """Whether the method on show is for one step of a longer formula, with another to come."""
        if self.way is None or not self.following:
            return False
        return self.methods[self.following].portion > self.methods[self.way].portion

    def turn_back(self) -> bool:
        """To the step before, if the method on show has one."""
        if not self.way or self.methods[self.way - 1].portion == self.methods[self.way].portion:
            return False
        self.way -= 1
        return True

    def turn(self) -> None:
        self.way = self.following
