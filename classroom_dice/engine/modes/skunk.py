"""SKUNK: everyone shares each roll, and may sit down to bank the pot."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.events import Event, Finished, Joined, Left, Rolled
from classroom_dice.engine.core.expressions import PLUS, Expression, combine, value
from classroom_dice.engine.core.steps import Forced, Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.formats import holders
from classroom_dice.engine.matches.mode import Mode
from classroom_dice.engine.matches.outcomes import FinishedTurn, Tallied, Tell
from classroom_dice.engine.matches.players import (
    Player,
    after_leaving,
    check_joining,
    clean_name,
    still_playing,
)
from classroom_dice.engine.rules.rules import Rules, has_plain_dice
from classroom_dice.engine.turns.scoring import Keeps
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.engine.turns.turn_rule import TurnRule
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

ROUND_LETTERS = "SKUNK"


class Sitting(NamedTuple):
    """These players sit down at the pot as it is now."""

    players: tuple[int, ...]


class Closed(NamedTuple):
    """Everyone has sat down, which ends the round."""

    def __bool__(self) -> bool:
        """An empty tuple is false, and would pass for no event at all."""
        return True


class Skunk(NamedTuple):
    """The state of a match of SKUNK."""

    rules: Rules
    players: tuple[Player, ...]
    turn: Turn  # the roll that is showing
    round: int = 1
    rolls: tuple[Dice, ...] = ()  # this round's safe ones
    sat: tuple[tuple[int, int], ...] = ()  # each player who has sat, and after how many rolls
    banked: tuple[tuple[int | None, ...], ...] = ()  # for each whole round, each player's score
    wipes: tuple[tuple[int, int], ...] = ()  # each player who was wiped, and of how many rounds
    winners: tuple[int, ...] | None = None

    @classmethod
    def opening(cls, rules: Rules, names: tuple[str, ...]) -> "Skunk":
        return cls(rules, () if rules.own_scores else tuple(map(Player, names)), Turn(rules))

    @property
    def playing(self) -> tuple[int, ...]:
        return still_playing(self.players)

    @property
    def still_in(self) -> tuple[int, ...]:
        """Those who have not sat down."""
        return tuple(player for player in self.playing if player not in dict(self.sat))

    @property
    def just_sat(self) -> tuple[int, ...]:
        """Until the next roll, they may still stand up again."""
        return tuple(player for player, rolls in self.sat if rolls == len(self.rolls))

    @property
    def may_stay(self) -> bool:
        """Whether anybody can still choose to stay in for another roll."""
        return not self.players or any(each in self.playing for each in (*self.still_in, *self.just_sat))

    @property
    def pot(self) -> int:
        return _points(self.rolls)

    def counts(self, player: int, round_index: int) -> bool:
        return round_index >= dict(self.wipes).get(player, 0)

    def in_hand(self, player: int) -> int:
        """What the player has from this round, or would have by sitting now."""
        return _points(self.rolls[: dict(self.sat).get(player)])

    @property
    def step(self) -> Roll | Forced | Over:
        if self.winners is not None:
            return Over(self.winners)
        return (
            Forced(Closed()) if self.players and not self.still_in else Roll(self.rules.dice, self.rules.die)
        )

    def apply(self, event: Event, tell: Tell) -> "Skunk":
        match self.step, event:
            case Over(), _:
                raise IllegalMove(tr("The match is over."))
            case Roll() as roll, Rolled(faces):
                roll.check(event)
                return self._roll(Turn.of_faces(self.rules, faces), tell)
            case _, Sitting(players):
                return self._sit(players)
            case _, Closed() if not self.still_in and self.rolls:
                return self._bank((), (), tell)
            case _, Joined(name):
                check_joining(self.players)
                return self._replace(players=(*self.players, Player(clean_name(name))))
            case _, Left(player):
                return self._replace(players=after_leaving(self.players, player))
            case _, Finished():
                return self._end()
        raise IllegalMove(tr("Everyone shares each roll: stay standing, or sit down."))

    def _roll(self, turn: Turn, tell: Tell) -> "Skunk":
        rolled, dice = self._replace(turn=turn), turn.rolls[0]
        if not turn.score:
            wipes = self.rules.wipe and all(die.face == 1 for die in dice)
            tell(Busted(rolled, wipes))
            return rolled._bank(dice, self.still_in if wipes else (), tell)
        earlier = [self.pot] if self.rolls else []
        new_pot = combine(PLUS, [*earlier, *(die.face for die in dice)])
        tell(Tallied(len(self.rolls) + 1, turn, new_pot, recorded=False))
        return rolled._replace(rolls=(*self.rolls, dice))

    def _sit(self, players: tuple[int, ...]) -> "Skunk":
        if not self.rolls:
            raise IllegalMove(tr("The pot is empty. Roll first."))
        if not set(players) <= {*self.still_in, *self.just_sat}:
            raise IllegalMove(tr("Once you sit, you sit out the round."))
        earlier = tuple(each for each in self.sat if each[0] not in self.just_sat)
        return self._replace(
            sat=earlier + tuple((player, len(self.rolls)) for player in sorted(set(players)))
        )

    def _bank(self, bust: Dice, wiped: tuple[int, ...], tell: Tell) -> "Skunk":
        stays = {player: self._stay(player, bust, player in wiped) for player in self.playing or (None,)}
        scores = tuple(value(stays[at].working) if at in stays else None for at in range(len(self.players)))
        players = tuple(
            player._replace(total=0 if at in wiped else player.total + (scores[at] or 0))
            for at, player in enumerate(self.players)
        )
        wipes = (*self.wipes, *((player, len(self.banked)) for player in wiped))
        ended = self._replace(players=players, banked=(*self.banked, scores), wipes=wipes, sat=(), rolls=())
        tell(PotBanked(ended, tuple(stays.values())))
        return (
            ended._end()
            if self.round == len(ROUND_LETTERS)
            else ended._replace(round=self.round + 1, turn=Turn(self.rules))
        )

    def _stay(self, player: int | None, bust: Dice, wiped: bool) -> FinishedTurn:
        """One player's part in the round. With no names, it is that of a pupil who never sat early."""
        sat_after = None if player is None else dict(self.sat).get(player)
        safe, caught = self.rolls[:sat_after], bool(bust) and sat_after is None
        keeps = (tuple(range(self.rules.dice)),) * len(safe)
        turn = Turn(self.rules, rolls=(*safe, bust) if caught else safe, keeps=keeps)
        working = 0 if caught else _sum_of(safe)
        name = "" if player is None else self.players[player].name
        return FinishedTurn(self.round, name, turn, working, "wiped" if wiped else "turn", own_dice=False)

    def _end(self) -> "Skunk":
        totals = {player: self.players[player].total for player in self.playing}
        return self._replace(winners=holders(totals, max) if self.banked else ())


def _points(rolls: tuple[Dice, ...] | list[Dice]) -> int:
    return sum(die.face for dice in rolls for die in dice)


def _sum_of(rolls: tuple[Dice, ...]) -> Expression:
    """One roll is added die by die, and several roll by roll."""
    return combine(PLUS, [_points([dice]) for dice in rolls] if rolls[1:] else [die.face for die in rolls[0]])


class Busted(NamedTuple):
    """A shared roll showed a 1."""

    state: Skunk
    wipes: bool
    finished: tuple[()] = ()


class PotBanked(NamedTuple):
    """The round is over, and everyone has their part of the pot."""

    state: Skunk
    finished: tuple[FinishedTurn, ...]


class SharedRoll(TurnRule):
    """A roll adds its dice to the pot, unless it has a 1."""

    def counted(self, kept: Keeps) -> Dice:
        dice = super().counted(kept)
        return () if any(die.face == 1 for die in dice) else dice

    def working(self, kept: Keeps) -> Expression | None:
        return self.scorer.working([self.counted(kept)])

    @property
    def has_choices(self) -> bool:
        return False

    def bounds(self) -> tuple[int, int]:
        return 0, super().bounds()[1]


class SkunkMode(Mode[Skunk]):
    events: Mapping[str, type[Event]] = {"sitting": Sitting, "closed": Closed}
    has_rounds = True

    def opening(self, rules: Rules, names: tuple[str, ...]) -> Skunk:
        return Skunk.opening(rules, names)

    def options(self, rules: Rules) -> Collection[str]:
        return {"sides", "wipe", "own_scores"}

    def conflicts(self, rules: Rules) -> Iterator[str]:
        if not (has_plain_dice(rules) and rules.dice == 2 and rules.score == "add"):
            yield tr(
                "Shared rolls add two plain dice, and the highest wins. Set dice = 2 and leave the rest out."
            )
        yield from super().conflicts(rules)

    def turn_rule(self, rules: Rules) -> type[TurnRule]:
        return SharedRoll

    def odds_rules(self, rules: Rules) -> Rules:
        return replace(super().odds_rules(rules), play=rules.play)

    def sitting(self, state: Skunk, name: str) -> Event:
        for player in state.still_in:
            if state.players[player].name == name:
                return Sitting((*state.just_sat, player))
        return super().sitting(state, name)


MODE = SkunkMode()
