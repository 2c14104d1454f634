"""SKUNK: everyone shares each roll, and may sit down to bank the pot."""

from typing import NamedTuple

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.events import Closed, Event, Finished, Joined, Left, Rolled, Sitting
from classroom_dice.engine.core.expressions import PLUS, combine, value
from classroom_dice.engine.core.steps import Close, Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.formats import Total, holders
from classroom_dice.engine.matches.outcomes import Busted, PotBanked, Stay, Tallied, Tell
from classroom_dice.engine.matches.players import Player, check_leaving, check_room, clean_name
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn

LETTERS = "SKUNK"


class Skunk(NamedTuple):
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
        return cls(
            rules, () if rules.own_scores else tuple(Player(name, counters=1) for name in names), Turn(rules)
        )

    @property
    def format(self) -> Total:
        return Total(self.rules)

    @property
    def queue(self) -> tuple[int, ...]:
        """Nobody waits for a turn."""
        return ()

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(index for index, player in enumerate(self.players) if player.playing)

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(player for player in self.playing if player not in dict(self.sat))

    @property
    def just_sat(self) -> tuple[int, ...]:
        """Until the next roll, they may still stand up again."""
        return tuple(player for player, rolls in self.sat if rolls == len(self.rolls))

    @property
    def pot(self) -> int:
        return _points(self.rolls)

    def counts(self, player: int, round_index: int) -> bool:
        return round_index >= dict(self.wipes).get(player, 0)

    def in_hand(self, player: int) -> int:
        """What the player has from this round, or would have by sitting now."""
        return _points(self.rolls[: dict(self.sat).get(player)])

    @property
    def step(self) -> Roll | Close | Over:
        if self.winners is not None:
            return Over(self.winners)
        return Close() if self.players and not self.still_in else Roll(self.rules.dice, self.rules.sides)

    def apply(self, event: Event, tell: Tell) -> "Skunk":
        match self.step, event:
            case Over(), _:
                raise IllegalMove("The match is over.")
            case Roll() as roll, Rolled(faces):
                roll.check(event)
                return self._roll(Turn.of_one_roll(self.rules, tuple(map(Die, faces))), tell)
            case _, Sitting(players):
                return self._sit(players)
            case _, Closed() if not self.still_in and self.rolls:
                return self._bank((), (), tell)
            case _, Joined(name):
                check_room(self.players)
                return self._join(clean_name(name))
            case _, Left(player):
                check_leaving(self.players, player)
                gone = self.players[player]._replace(left=True)
                return self._replace(players=(*self.players[:player], gone, *self.players[player + 1 :]))
            case _, Finished():
                return self._end()
        raise IllegalMove("Everyone shares each roll: stay standing, or sit down.")

    def _roll(self, turn: Turn, tell: Tell) -> "Skunk":
        rolled, dice = self._replace(turn=turn), turn.rolls[0]
        if not turn.score:
            wipes = self.rules.wipe and all(die.face == 1 for die in dice)
            tell(Busted(rolled, wipes))
            return rolled._bank(dice, self.still_in if wipes else (), tell)
        earlier = [self.pot] if self.rolls else []
        tell(Tallied(len(self.rolls) + 1, turn, combine(PLUS, [*earlier, *(die.face for die in dice)])))
        return rolled._replace(rolls=(*self.rolls, dice))

    def _sit(self, players: tuple[int, ...]) -> "Skunk":
        if not self.rolls:
            raise IllegalMove("The pot is empty. Roll first.")
        if not set(players) <= {*self.still_in, *self.just_sat}:
            raise IllegalMove("Once you sit, you sit out the round.")
        earlier = tuple(each for each in self.sat if each[0] not in self.just_sat)
        return self._replace(
            sat=earlier + tuple((player, len(self.rolls)) for player in sorted(set(players)))
        )

    def _join(self, name: str) -> "Skunk":
        if not self.players:
            raise IllegalMove("Pupils keep their own scores in this match, so anyone can just join in.")
        return self._replace(players=(*self.players, Player(name, counters=1)))

    def _bank(self, bust: Dice, wiped: tuple[int, ...], tell: Tell) -> "Skunk":
        stays = {player: self._stay(player, bust, player in wiped) for player in self.playing or (None,)}
        scores = tuple(value(stays[at].working) if at in stays else None for at in range(len(self.players)))
        players = tuple(
            player._replace(total=0 if at in wiped else player.total + (scores[at] or 0))
            for at, player in enumerate(self.players)
        )
        wipes = (*self.wipes, *((player, len(self.banked)) for player in wiped))
        pot = self._replace(players=players, banked=(*self.banked, scores), wipes=wipes, sat=(), rolls=())
        tell(PotBanked(pot, tuple(stays.values())))
        return (
            pot._end()
            if self.round == len(LETTERS)
            else pot._replace(round=self.round + 1, turn=Turn(self.rules))
        )

    def _stay(self, player: int | None, bust: Dice, wiped: bool) -> Stay:
        """With no names, the one stay is that of a pupil who never sat early."""
        sat_after = None if player is None else dict(self.sat).get(player)
        safe, caught = self.rolls[:sat_after], bool(bust) and sat_after is None
        turn = Turn(
            self.rules,
            rolls=(*safe, bust) if caught else safe,
            keeps=(tuple(range(self.rules.dice)),) * len(safe),
        )
        working = (
            0
            if caught
            else combine(
                PLUS, [_points([dice]) for dice in safe] if safe[1:] else [die.face for die in safe[0]]
            )
        )
        return Stay(self.round, "" if player is None else self.players[player].name, turn, working, wiped)

    def _end(self) -> "Skunk":
        totals = {player: self.players[player].total for player in self.playing}
        return self._replace(winners=holders(totals, max) if self.banked else ())


def _points(rolls: tuple[Dice, ...] | list[Dice]) -> int:
    return sum(die.face for dice in rolls for die in dice)
