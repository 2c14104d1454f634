"""A match, for use from a few lines of Python."""

from collections import Counter
from collections.abc import Iterable

from classroom_dice.engine.core.events import Finished, Held, Kept, Rolled, Sitting
from classroom_dice.engine.core.steps import Choose, Over
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.log import Contest, Log
from classroom_dice.engine.matches.records import TurnRecord, finished_turns, record_of
from classroom_dice.engine.modes.in_turns import TurnMatch
from classroom_dice.engine.modes.roller import Roller
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.engine.rules.rules import Rules


class Match:
    """A match with fair dice, seeded from the system unless a seed is given."""

    def __init__(
        self, rules: Rules, players: Iterable[str] = ("Player",), *, seed: int | None = None
    ) -> None:
        self._log = Log(rules, players, seed)

    @property
    def over(self) -> bool:
        return isinstance(self._log.state.step, Over)

    @property
    def player(self) -> str | None:
        """Whose turn it is."""
        state = self._log.state
        return state.players[state.queue[0]].name if isinstance(state, TurnMatch) and state.queue else None

    @property
    def showing(self) -> tuple[int, ...]:
        """The faces that there are to keep from."""
        state = self._log.state
        dice = state.showing if isinstance(state, Roller) else () if self.over else state.turn.showing
        return tuple(die.face for die in dice)

    @property
    def choices(self) -> list[tuple[int, ...]]:
        """The sets of faces that may be kept now."""
        step = self._log.state.step
        moves = step.moves if isinstance(step, Choose) else ()
        return list(dict.fromkeys(tuple(die.face for die in move) for move in moves))

    @property
    def turns(self) -> list[TurnRecord]:
        return [record_of(outcome) for outcome in finished_turns(self._log.outcomes)]

    @property
    def standings(self) -> list[tuple[str, int]]:
        """Each player's total, round wins or counters after the whole rounds so far."""
        state = self._log.state
        if not isinstance(state, Contest):
            return []
        return [(player.name, state.format.standing(player)) for player in state.players]

    @property
    def winners(self) -> list[str]:
        step = self._log.state.step
        return [self.standings[index][0] for index in step.winners] if isinstance(step, Over) else []

    def advance(self) -> None:
        """Take the next step: draw, roll, or make a sensible keep."""
        self._log.play(self._log.next_event())

    def roll(self, faces: Iterable[int]) -> None:
        """Enter a roll that was made elsewhere."""
        self._log.play(Rolled(tuple(faces), by_hand=True))

    def keep(self, faces: Iterable[int]) -> None:
        """Keep, or in the roller hold, these faces: the leftmost where several dice show one."""
        wanted = Counter(faces)
        if wanted and not self.showing:
            raise IllegalMove("The match is over." if self.over else "Roll the dice first.")
        if missing := wanted - Counter(self.showing):
            raise IllegalMove(f"There is no {next(iter(missing))!r} left to keep in {self.showing}.")
        places = tuple(
            at for at, face in enumerate(self.showing) if self.showing[:at].count(face) < wanted[face]
        )
        state = self._log.state
        self._log.play(Held(places) if isinstance(state, Roller) else Kept(state.turn.player, places))

    def sit(self, player: str) -> None:
        """In SKUNK, bank the pot for the first player of this name who is standing."""
        pot = self._log.state
        if isinstance(pot, Skunk):
            for index in pot.still_in:
                if pot.players[index].name == player:
                    self._log.play(Sitting((*pot.just_sat, index)))
                    return
        raise IllegalMove(f"Nobody called {player!r} is standing.")

    def finish(self) -> None:
        """End the match now, judged on whole rounds."""
        self._log.play(Finished())

    def undo(self) -> None:
        self._log.undo()

    def redo(self) -> None:
        self._log.redo()
