"""The log is the save: state is the replay of events, and undo moves a cursor."""

from collections.abc import Iterable, Mapping
from random import Random, SystemRandom

from classroom_dice.engine.core.events import Chance, Event, Joined, same
from classroom_dice.engine.core.steps import Choose, Unchosen
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.matches.outcomes import Outcome, State
from classroom_dice.engine.matches.players import clean_names
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr


class _Point(NamedTuple):
    """The state after an event, and how many outcomes and chance events there had been by then."""

    state: State
    outcomes: int = 0
    chances: int = 0


class Log:
    """The events of one match, and all that follows from them."""

    def __init__(self, rules: Rules, names: Iterable[str], seed: int | None = None) -> None:
        self.rules = rules
        self.mode = mode_of(rules)
        self.names = clean_names(names)
        self.seed = SystemRandom().getrandbits(52) if seed is None else seed
        self.uncapped = 0  # how many of the first events are from a version with no limit on tie-breaks
        self.events: list[Event] = []
        self.outcomes: list[Outcome] = []
        self._points = [_Point(self.mode.opening(rules, self.names))]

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
        """How many outcomes there were before the last event."""
        return self._points[-2].outcomes if self.cursor else 0

    def next_event(self) -> Event:
        """What happens if nobody chooses otherwise: the dice fall, or a sensible move is made."""
        step = self.state.step
        if isinstance(step, Unchosen):
            # Seeded by its place in the match, so that undo and roll again gives the same faces.
            return step.sample(Random(f"{self.seed}/{self._points[-1].chances}"))
        if isinstance(step, Choose):
            return next(self.mode.moves(self.state, step))
        raise IllegalMove(tr("The match is over."))

    def play(self, event: Event) -> None:
        news: list[Outcome] = []
        state = self.mode.uncapped(self.state, self.cursor < self.uncapped).apply(event, news.append)
        # Repeating what was undone keeps the rest, so stepping back to look loses nothing.
        if self.undone is None or not same(event, self.undone):
            self.events[self.cursor :] = [event]
        self.outcomes += news
        chances = self._points[-1].chances + isinstance(event, Chance)
        self._points.append(_Point(state, len(self.outcomes), chances))

    def rename(self, names: Iterable[str], latecomers: Mapping[str, str]) -> None:
        """The same match, with other names. Every state holds them, so it is played again."""
        cursor, self.names = self.cursor, clean_names(names)
        self.events = [
            Joined(latecomers.get(event.name, event.name)) if isinstance(event, Joined) else event
            for event in self.events
        ]
        self.outcomes, self._points = [], [_Point(self.mode.opening(self.rules, self.names))]
        while self.cursor < cursor:
            self.redo()

    def undo(self) -> None:
        if not self.cursor:
            raise IllegalMove(tr("There is nothing to undo."))
        self._points.pop()
        del self.outcomes[self._points[-1].outcomes :]

    def redo(self) -> None:
        if self.undone is None:
            raise IllegalMove(tr("There is nothing to redo."))
        self.play(self.undone)
