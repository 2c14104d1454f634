"""The log is the save: state is the replay of events, and undo moves a cursor."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import NamedTuple

from classroom_dice.engine.core.events import Chance, Event, same
from classroom_dice.engine.core.steps import ChanceStep, Choose
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.outcomes import Outcome
from classroom_dice.engine.matches.players import clean_names
from classroom_dice.engine.modes.in_turns import TurnMatch
from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.engine.modes.roller import Roller
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.strategy import sensible_keep

Contest = TurnMatch | Skunk  # the states that have players
State = Contest | Roller | QuickFire


def _opening(rules: Rules, names: tuple[str, ...]) -> State:
    if rules.play == "free":
        return Roller(rules)
    if rules.play == "shared":
        return Skunk.opening(rules, names)
    return QuickFire.opening(rules) if rules.play == "quick-fire" else TurnMatch.opening(rules, names)


class _Point(NamedTuple):
    state: State
    outcomes: int = 0
    chances: int = 0


class Log:
    def __init__(self, rules: Rules, names: Iterable[str], seed: int | None = None) -> None:
        self.rules = rules
        self.names = clean_names(names)
        self.seed = SystemRandom().getrandbits(52) if seed is None else seed
        self.events: list[Event] = []
        self.outcomes: list[Outcome] = []
        self._points = [_Point(_opening(rules, self.names))]

    @property
    def cursor(self) -> int:
        """How many of the events are in force; the rest can be redone."""
        return len(self._points) - 1

    @property
    def state(self) -> State:
        return self._points[-1].state

    @property
    def undone(self) -> Event | None:
        """The event that redo would bring back."""
        return self.events[self.cursor] if self.cursor < len(self.events) else None

    @property
    def older_outcomes(self) -> int:
        """How many moments there were before the last event."""
        return self._points[-2].outcomes if self.cursor else 0

    def next_event(self) -> Event:
        """What happens if nobody chooses otherwise: the dice fall, or a sensible keep is made."""
        step = self.state.step
        if isinstance(step, ChanceStep):
            # Seeded by its place in the match, so that undo and roll again gives the same faces.
            return step.sample(Random(f"{self.seed}/{self._points[-1].chances}"))
        if isinstance(step, Choose):
            return sensible_keep(self.state.turn, step)
        raise IllegalMove("The match is over.")

    def play(self, event: Event) -> None:
        news: list[Outcome] = []
        state = self.state.apply(event, news.append)
        # Repeating what was undone keeps the rest, so stepping back to look loses nothing.
        if self.undone is None or not same(event, self.undone):
            self.events[self.cursor :] = [event]
        self.outcomes += news
        chances = self._points[-1].chances + isinstance(event, Chance)
        self._points.append(_Point(state, len(self.outcomes), chances))

    def undo(self) -> None:
        if not self.cursor:
            raise IllegalMove("There is nothing to undo.")
        self._points.pop()
        del self.outcomes[self._points[-1].outcomes :]

    def redo(self) -> None:
        if self.undone is None:
            raise IllegalMove("There is nothing to redo.")
        self.play(self.undone)
