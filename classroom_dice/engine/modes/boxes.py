"""Boxes: one die is rolled for everyone, and each team puts that digit in a grid of its own."""

from collections.abc import Collection, Iterator, Mapping

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.events import Event, Finished, Joined, Left, Rolled
from classroom_dice.engine.core.steps import Choose, Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.formats import Scores, Total, format_of, holders
from classroom_dice.engine.matches.mode import Mode
from classroom_dice.engine.matches.outcomes import FinishedTurn, Tell
from classroom_dice.engine.matches.players import (
    Player,
    after_leaving,
    check_joining,
    clean_name,
    still_playing,
)
from classroom_dice.engine.rules.rules import Rules, formula_of, turn_options, worst_of
from classroom_dice.engine.turns.boxes import Filling, GridTurn, box_of, size_of, target_of
from classroom_dice.engine.turns.turn_rule import TurnRule
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later


class Placed(NamedTuple):
    """The player put the digit in this box, counting from 0 in reading order, with the bins last."""

    player: int
    box: int


class Boxes(NamedTuple):
    """The state of a match of Boxes."""

    rules: Rules
    players: tuple[Player, ...]  # none, where pupils keep their own scores and the class has one grid
    grids: tuple[GridTurn, ...] = ()
    digits: tuple[int, ...] = ()  # this round's rolls
    round: int = 1
    scores: tuple[Scores, ...] = ()  # of each whole round
    winners: tuple[int, ...] | None = None

    @property
    def format(self) -> Total:
        return _format(self.rules)

    @property
    def playing(self) -> tuple[int, ...]:
        return still_playing(self.players)

    @property
    def waiting(self) -> tuple[GridTurn, ...]:
        """The grids that have yet to take the last digit."""
        return tuple(grid for grid in self.grids if len(grid.keeps) < len(self.digits))

    @property
    def turn(self) -> GridTurn:
        return (self.waiting or self.grids or (GridTurn(self.rules),))[0]

    @property
    def step(self) -> Roll | Choose | Over:
        if self.winners is not None:
            return Over(self.winners)
        if self.waiting:
            return Choose(self.turn.player, self._boxes_for(self.turn))
        return Roll(1, self.rules.die)

    def _boxes_for(self, grid: GridTurn) -> tuple[int, ...]:
        return tuple(map(box_of, grid.moves_from((Die(self.digits[-1]),))))

    def with_empty_grids(self) -> "Boxes":
        return self._replace(grids=tuple(GridTurn(self.rules, at) for at in self.playing or (0,)), digits=())

    def apply(self, event: Event, tell: Tell) -> "Boxes":
        match self.step, event:
            case Over(), _:
                raise IllegalMove(tr("The match is over."))
            case Roll() as roll, Rolled(faces):
                roll.check(event)
                return self._replace(digits=(*self.digits, *faces))._carry_on(tell)
            case Choose(), Placed(player, box):
                return self._place(player, box)
            case _, Joined(name):
                return self._join(clean_name(name))
            case _, Left(player):
                return self._leave(player)._carry_on(tell)
            case _, Finished():
                return self._end()
            case Choose(), _:
                raise IllegalMove(tr("Put the digit in a box first."))
        raise IllegalMove(tr("Roll the dice first."))

    def _place(self, player: int, box: int) -> "Boxes":
        grid = next((grid for grid in self.waiting if grid.player == player), None)
        if grid is None or box in grid.digits or box not in range(size_of(self.rules)):
            raise IllegalMove(tr("Each digit goes in one empty box, and stays there."))
        placed = grid.placing(self.digits[-1], box)
        return self._replace(grids=tuple(placed if each is grid else each for each in self.grids))

    def _carry_on(self, tell: Tell) -> "Boxes":
        """A digit with only one place to go is put there. So the last roll ends the round."""
        state = self
        for grid in self.waiting:
            if len(boxes := self._boxes_for(grid)) == 1:
                state = state._place(grid.player, boxes[0])
        full = len(self.digits) == size_of(self.rules)
        return state._score(tell) if full or not state.grids else state

    def _join(self, name: str) -> "Boxes":
        """A latecomer starts level with the last, and gets a grid when there are new ones."""
        check_joining(self.players)
        total = worst_of(self.rules)(self.players[at].total for at in self.playing)
        joined = self._replace(players=(*self.players, Player(name, total)))
        return joined if self.digits else joined.with_empty_grids()

    def _leave(self, player: int) -> "Boxes":
        grids = tuple(each for each in self.grids if each.player != player)
        return self._replace(players=after_leaving(self.players, player), grids=grids)

    def _score(self, tell: Tell) -> "Boxes":
        if not self.grids:  # Only latecomers are left.
            return self.with_empty_grids()
        for grid in self.grids:
            tell(Filled(self, grid))
        scores = {grid.player: grid.score for grid in self.grids}
        best = self.format.singled_out(scores)
        tell(Compared(self, best))
        missed = worst_of(self.rules)(scores.values())  # so that missing a round gains nothing
        players = tuple(
            each._replace(total=each.total + scores.get(at, missed), wins=each.wins + (at in best))
            if each.playing
            else each
            for at, each in enumerate(self.players)
        )
        scored = self._replace(players=players, scores=(*self.scores, scores))
        if self.format.finished(players, self.round):
            return scored._end()
        tell(RoundScored(scored, best))
        return scored._replace(round=self.round + 1).with_empty_grids()

    def _end(self) -> "Boxes":
        ranks = {at: self.format.rank(self.players[at]) for at in self.playing}
        return self._replace(winners=holders(ranks, max) if self.scores else ())


def _format(rules: Rules) -> Total:
    """With nobody to win a round, only their number counts."""
    return Total(rules) if rules.own_scores else format_of(rules)


class Filled(NamedTuple):
    """One grid is full, and can be worked out."""

    state: Boxes
    grid: GridTurn

    @property
    def finished(self) -> tuple[FinishedTurn, ...]:
        name = self.state.players[self.grid.player].name if self.state.players else ""
        return (FinishedTurn(self.state.round, name, self.grid, self.grid.working),)


class Compared(NamedTuple):
    """All the grids are known, and these players have the best."""

    state: Boxes
    best: tuple[int, ...]
    finished: tuple[()] = ()


class RoundScored(NamedTuple):
    """The round is in the standings, and there is another to come."""

    state: Boxes
    best: tuple[int, ...]
    finished: tuple[()] = ()


class BoxesMode(Mode[Boxes]):
    events: Mapping[str, type[Event]] = {"placed": Placed}
    more_choices: Mapping[str, Mapping[str, str]] = {"wins": {"closest": tr_later("Closest")}}
    has_rounds = True

    def opening(self, rules: Rules, names: tuple[str, ...]) -> Boxes:
        players = () if rules.own_scores else tuple(map(Player, names))
        return Boxes(rules, players).with_empty_grids()

    def options(self, rules: Rules) -> Collection[str]:
        keys = {"boxes", "bins", "sides", "faces", "wins", "own_scores", _format(rules).option}
        return keys.union(["match"] * (not rules.own_scores), ["target"] * (rules.wins == "closest"))

    def conflicts(self, rules: Rules) -> Iterator[str]:
        if not set(rules.die) <= set(range(10)):
            yield tr("A box holds one digit. Use dice with faces from 0 to 9.")
        if rules.wins == "closest" and target_of(rules) is None:
            yield tr("Closest needs a number to aim for. Set one, as in target = 100.")
        if rules.match not in ("total", "round-wins"):
            yield tr("Boxes is played for a total or for round wins. Set match to one of those.")
        if rules.hat or rules.must_keep or rules.zero_faces or rules.turns > 1 or formula_of(rules):
            yield tr("Boxes takes one plain die. Leave out hat, must_keep, zero_faces, turns and score.")
        yield from super().conflicts(rules)

    def turn_rule(self, rules: Rules) -> type[TurnRule]:
        return Filling

    def first_turn(self, rules: Rules) -> GridTurn:
        return GridTurn(rules)

    def odds_rules(self, rules: Rules) -> Rules:
        keys = {"play", "boxes", "bins", *["target"] * (rules.wins == "closest")}
        bearing = turn_options(rules, ("sides", "faces", "wins"))
        return Rules(**bearing, **{key: getattr(rules, key) for key in keys})

    def length_option(self, rules: Rules) -> str:
        return _format(rules).option

    def whose_turn(self, state: Boxes) -> int | None:
        return step.player if isinstance(step := state.step, Choose) and state.players else None

    def standing(self, state: Boxes, player: Player) -> int:
        return state.format.standing(player)

    def moves(self, state: Boxes, choice: Choose) -> Iterator[Event]:
        ranked = state.turn.facing(state.digits[-1]).ranked_moves
        return (Placed(choice.player, box_of(move)) for move in ranked)


MODE = BoxesMode()
