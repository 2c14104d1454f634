"""A match, for use from a few lines of Python."""

from collections import Counter
from collections.abc import Iterable, Mapping

from classroom_dice.engine.arguments import checked_faces, checked_players
from classroom_dice.engine.core.events import Finished, Rolled
from classroom_dice.engine.core.steps import Choose, Over
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.records import TurnRecord, finished_turns, record_of
from classroom_dice.engine.rules.rules import Rules, checked_rules
from classroom_dice.messages import tr


class Match:
    """A match with fair dice, seeded from the system unless a seed is given."""

    def __init__(
        self, rules: Rules, players: Iterable[str] = ("Player",), *, seed: int | None = None
    ) -> None:
        self._log = Log(checked_rules(rules), checked_players(players), seed)

    @property
    def over(self) -> bool:
        return isinstance(self._log.state.step, Over)

    @property
    def player(self) -> str | None:
        """Whose turn it is."""
        player = self._log.mode.whose_turn(self._log.state)
        return None if player is None else self._log.state.players[player].name

    @property
    def showing(self) -> tuple[int | str, ...]:
        """The faces that there are to keep from."""
        return self._log.mode.faces(self._log.state)

    @property
    def choices(self) -> list[tuple[int, ...]]:
        """The sets of faces that may be kept now."""
        state = self._log.state
        moves = step.moves if isinstance(step := state.step, Choose) and self._log.mode.showing(state) else ()
        return list(dict.fromkeys(tuple(die.face for die in move) for move in moves))

    @property
    def turns(self) -> list[TurnRecord]:
        return [record_of(outcome) for outcome in finished_turns(self._log.outcomes)]

    @property
    def standings(self) -> list[tuple[str, int]]:
        """Each player's total, round wins or counters after the whole rounds so far."""
        state = self._log.state
        return [(player.name, self._log.mode.standing(state, player)) for player in state.players]

    @property
    def winners(self) -> list[str]:
        step = self._log.state.step
        return [self.standings[index][0] for index in step.winners] if isinstance(step, Over) else []

    def advance(self) -> None:
        """Take the next step: draw, roll, or make a sensible keep."""
        self._log.play(self._log.next_event())

    def roll(self, faces: Iterable[int]) -> None:
        """Enter a roll that was made elsewhere."""
        self._log.play(Rolled(checked_faces(faces), by_hand=True))

    def keep(self, faces: Iterable[int | str]) -> None:
        """Keep, or in the roller hold, these faces: the first where several dice show one."""
        wanted = Counter(faces if isinstance(faces, Mapping | None) else checked_faces(faces))
        if wanted and not self.showing:
            raise IllegalMove(tr("The match is over.") if self.over else tr("Roll the dice first."))
        if missing := wanted - Counter(self.showing):
            raise IllegalMove(
                tr(
                    "There is no {face} left to keep in {roll}.",
                    face=repr(next(iter(missing))),
                    roll=self.showing,
                )
            )
        places = tuple(
            at for at, face in enumerate(self.showing) if self.showing[:at].count(face) < wanted[face]
        )
        self._log.play(self._log.mode.keeping(self._log.state, places))

    def sit(self, player: str) -> None:
        """In SKUNK, bank the pot for the first player of this name who is standing."""
        self._log.play(self._log.mode.sitting(self._log.state, player))

    def finish(self) -> None:
        """End the match now, judged on whole rounds."""
        self._log.play(Finished())

    def undo(self) -> None:
        self._log.undo()

    def redo(self) -> None:
        self._log.redo()
