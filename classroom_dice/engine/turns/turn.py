"""One player's turn: a small frozen state that says what comes next."""

from collections.abc import Sequence
from random import Random

from classroom_dice.engine.core.dice import WHITE, Dice, Die, Faces, contents, positions_of
from classroom_dice.engine.core.events import Drew, Event, Kept, Rolled
from classroom_dice.engine.core.expressions import Expression, value
from classroom_dice.engine.core.steps import Choose, Done, Draw, Roll, TurnStep
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn_rule import TurnRule, turn_rule
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later


class Turn(NamedTuple):
    """The rolls so far, and the places of the dice that were kept from each."""

    rules: Rules
    player: int = 0
    drawn: tuple[str, ...] = ()
    rolls: tuple[Dice, ...] = ()
    keeps: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def of_one_roll(cls, rules: Rules, dice: Dice) -> "Turn":
        """A turn in which all of these were kept at once."""
        return cls(rules, rolls=(dice,), keeps=(tuple(range(len(dice))),))

    @classmethod
    def of_faces(cls, rules: Rules, faces: Faces) -> "Turn":
        """`of_one_roll`, with white dice."""
        return cls.of_one_roll(rules, tuple(map(Die, faces)))

    @property
    def roll(self) -> Dice:
        """The roll that is waiting for a keep, if there is one."""
        return self.rolls[-1] if len(self.rolls) > len(self.keeps) else ()

    @property
    def showing(self) -> Dice:
        """What that keep is picked from: the roll itself, unless the rule has tiles."""
        return (roll := self.roll) and (self.rule.tiles or roll)

    @property
    def kept(self) -> tuple[Dice, ...]:
        tiles, rolls = self.rule.tiles, zip(self.rolls, self.keeps, strict=False)
        return tuple([tuple([(tiles or roll)[place] for place in places]) for roll, places in rolls])

    @property
    def open_tiles(self) -> Dice:
        return self.rule.open_tiles(self.kept)

    @property
    def hand(self) -> tuple[str, ...]:
        """The colours of the dice that are not kept yet."""
        if not self.keeps:
            return self.drawn or (WHITE,) * self.rules.dice
        if (rule := self.rule).tiles:
            return (WHITE,) * rule.dice_to_roll(self.kept)
        roll, kept = self.rolls[len(self.keeps) - 1], self.keeps[-1]
        return tuple([die.colour for place, die in enumerate(roll) if place not in kept])

    @property
    def rule(self) -> TurnRule:
        return turn_rule(self.rules)

    @property
    def counted(self) -> Dice:
        """The kept dice that have a part in the score, in the order of its working."""
        return self.rule.counted(self.kept)

    @property
    def so_far(self) -> Expression | None:
        """The sum that the kept dice make, if they make one yet."""
        return self.rule.working(self.kept)

    @property
    def working(self) -> Expression:
        return self.so_far or 0

    @property
    def score(self) -> int:
        return value(self.working)

    @property
    def step(self) -> TurnStep:
        if self.rules.hat and not self.drawn:
            return Draw(contents(self.rules.hat), self.rules.dice)
        if self.roll:
            return Choose(self.player, self._moves)
        if hand := self.hand:
            return Roll(len(hand), self.rules.die)
        return Done(self.working)

    @property
    def _moves(self) -> tuple[Dice, ...]:
        return self.moves_from(self.roll)

    @property
    def on_last_roll(self) -> bool:
        """Whether the roll that is showing, or else the next one, is the last allowed."""
        return len(self.keeps) + 1 == self.rules.max_rolls

    def moves_from(self, roll: Dice) -> tuple[Dice, ...]:
        return self.rule.moves(self.kept, roll, self.on_last_roll)

    @property
    def ranked_moves(self) -> Sequence[Dice]:
        return self.rule.ranked(self.kept, self.roll, self._moves)

    @property
    def sensible_move(self) -> Dice:
        return self.ranked_moves[0]

    def keeping(self, move: Dice) -> Kept:
        """The event that makes one of the moves."""
        return Kept(self.player, positions_of(self.showing, move))

    def played_out(self, random: Random) -> "Turn":
        """To its end, on fair dice and with sensible keeps."""
        turn = self
        while not isinstance(step := turn.step, Done):
            turn = turn.apply(
                turn.keeping(turn.sensible_move) if isinstance(step, Choose) else step.sample(random)
            )
        return turn

    def after(self, roll: Dice, move: Dice) -> "Turn":
        """A roll and one of its `moves_from` in one go. Unlike `apply`, this checks nothing."""
        rolls = (*self.rolls[: len(self.keeps)], roll)
        places = positions_of(self.rule.tiles or roll, move)
        return Turn(self.rules, self.player, self.drawn, rolls, (*self.keeps, places))

    def apply(self, event: Event) -> "Turn":
        match self.step, event:
            case Draw() as draw, Drew():
                draw.check(event)
                return self._replace(drawn=event.colours)
            case Roll() as roll, Rolled():
                roll.check(event)
                return self._roll(tuple(map(Die, event.faces, self.hand)))
            case Choose(), Kept(self.player, positions):
                return self._keep(positions)
            case step, _:
                raise IllegalMove(tr(_WAITING_FOR[type(step)]))

    def _roll(self, dice: Dice) -> "Turn":
        rolled = self._replace(rolls=(*self.rolls, dice))
        nothing_to_choose = len(rolled._moves[0]) == len(rolled.showing)
        return rolled._replace(keeps=(*self.keeps, tuple(range(len(dice))))) if nothing_to_choose else rolled

    def _keep(self, positions: tuple[int, ...]) -> "Turn":
        places = tuple(place for place in range(len(self.showing)) if place in positions)
        if len(places) != len(positions):
            raise IllegalMove(tr("Only dice from this roll can be kept."))
        dice = tuple(sorted(self.showing[place] for place in places))
        if dice not in self._moves:
            raise IllegalMove(self.rule.why_not(self.roll, dice))
        return self._replace(keeps=(*self.keeps, places))


_WAITING_FOR: dict[type, str] = {
    Draw: tr_later("Draw from the hat first."),
    Roll: tr_later("Roll the dice first."),
    Choose: tr_later("The player whose turn it is has to keep some dice first."),
    Done: tr_later("This turn is over."),
}
