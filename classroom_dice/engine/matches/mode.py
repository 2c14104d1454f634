"""A mode is a way to play. Nothing outside a mode's own modules asks which one it is."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Protocol, TypeVar, cast

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.events import Event, Kept
from classroom_dice.engine.core.steps import Choose, Over
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.outcomes import State
from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.rules.rules import MODES, MOST_DICE, Referee, Rules, turn_options
from classroom_dice.engine.turns.keeping import Keeping
from classroom_dice.engine.turns.registry import TURN_RULES
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.engine.turns.turn_rule import TurnRule
from classroom_dice.messages import tr

S = TypeVar("S", bound=State)


class Mode(Referee, Protocol[S]):
    """The engine's part of a mode. The defaults suit a game of single rolls with nobody's turn to take."""

    events: Mapping[str, type[Event]] = {}  # its own kinds, by their tags in saves
    most_dice: int = MOST_DICE
    has_rounds: bool = False  # and so players who can win, join and leave
    endless: bool = False

    def opening(self, rules: Rules, names: tuple[str, ...]) -> S: ...

    def options(self, rules: Rules) -> Collection[str]:
        return {"dice", "sides", "faces", "score", "zero_faces"}

    def conflicts(self, rules: Rules) -> Iterator[str]:
        if rules.dice > self.most_dice:
            yield tr(
                "dice can't be {dice}. Use 1 to {most}; only the roller takes more.",
                dice=rules.dice,
                most=self.most_dice,
            )
        yield from self.turn_conflicts(rules)

    def turn_conflicts(self, rules: Rules) -> Iterator[str]:
        for key in (*TURN_RULES, "together"):
            if getattr(rules, key):
                yield tr("{key} is for games that are played in turns. Leave it out.", key=key)
        if rules.score == "add-then-multiply":
            yield tr(
                "To add then multiply, one die has to be kept last, "
                "so a single roll can only add or multiply."
            )

    def turn_rule(self, rules: Rules) -> type[TurnRule]:
        return Keeping

    def first_turn(self, rules: Rules) -> Turn:
        """Where the solver starts from."""
        return Turn(rules)

    def odds_rules(self, rules: Rules) -> Rules:
        """Rules for one turn with the same odds, with all else reset, so that equal rules mean equal odds."""
        return Rules(**turn_options(rules, Mode.options(self, rules)), keep="all")

    def why_no_odds(self, rules: Rules) -> str:
        """Where the odds of the plain dice would be taken for those of the game. Empty if there are odds."""
        if rules.words:
            return tr("Words have no total, so there are no odds to give. Use numbers for the faces.")
        return ""

    def may_play_together(self, rules: Rules, players: int) -> bool:
        """Whether these rules would still work for this many players with `together` switched on."""
        return False

    def length_option(self, rules: Rules) -> str | None:
        """The key of a count that does nothing but set the length. A timed match has no limit there."""
        return None

    def ending_with(self, round: int) -> int:
        """The number that a state's `round` passes once this round has been played."""
        return round

    def uncapped(self, state: S, uncapped: bool) -> S:
        """The state, with the limit on tie-breaks lifted or in force."""
        return state

    def between_tie_breaks(self, state: S) -> bool:
        """Whether a tie-break is about to begin, which is a fair moment to give it up."""
        return False

    def whose_turn(self, state: S) -> int | None:
        return None

    def standing(self, state: S, player: Player) -> int:
        """What the match is judged by."""
        return player.total

    def moves(self, state: S, choice: Choose) -> Iterator[Event]:
        """The event for each of the choice's moves, the most sensible first."""
        return map(state.turn.keeping, state.turn.ranked_moves)

    def showing(self, state: S) -> Dice:
        """The dice that there are to keep from."""
        return () if isinstance(state.step, Over) else state.turn.showing

    def faces(self, state: S) -> tuple[int | str, ...]:
        """What can be read on the dice in `showing`."""
        return tuple(die.face for die in self.showing(state))

    def keeping(self, state: S, places: tuple[int, ...]) -> Event:
        """The event that keeps the dice at these places in `showing`."""
        return Kept(state.turn.player, places)

    def sitting(self, state: S, name: str) -> Event:
        """The event by which this player stops while the others play on."""
        raise IllegalMove(tr("Nobody called {name} is standing.", name=repr(name)))


def mode_of(rules: Rules) -> Mode[Any]:
    return cast(Mode[Any], MODES[rules.play])


def first_turn(rules: Rules) -> Turn:
    return mode_of(rules).first_turn(rules)


def odds_rules(rules: Rules) -> Rules:
    return mode_of(rules).odds_rules(rules)
