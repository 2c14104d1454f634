"""Ship, captain and crew: a 6, a 5 and a 4 are set aside in that order, and the other dice are the cargo."""

from collections.abc import Hashable, Iterator, Sequence

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.expressions import Expression, value
from classroom_dice.engine.rules.rules import Rules, has_plain_dice, turn_options
from classroom_dice.engine.turns.scoring import Keeps
from classroom_dice.engine.turns.turn_rule import Pooling, TurnRule
from classroom_dice.messages import tr

PLACES = (6, 5, 4)


def aboard(kept: Keeps) -> tuple[Dice, Dice]:
    """The dice that fill places, in order, and the rest."""
    filled: list[Die] = []
    others: list[Die] = []
    for roll in kept:
        rest = list(roll)
        for face in PLACES[len(filled) :]:
            if Die(face) not in rest:
                break
            rest.remove(Die(face))
            filled.append(Die(face))
        others += rest
    return tuple(filled), tuple(others)


class Crew(TurnRule):
    """The only choice is whether to roll the cargo again."""

    can_vary = True

    @classmethod
    def options(cls, rules: Rules) -> set[str]:
        return {"crew", "dice", "score", "max_rolls"}

    @classmethod
    def conflicts(cls, rules: Rules) -> Iterator[str]:
        if not (has_plain_dice(rules) and rules.sides == 6 and rules.score in ("add", "multiply")):
            yield tr(
                "Ship, captain and crew takes plain six-sided dice, and the highest sum or product wins."
            )
        if rules.dice < 4 or not rules.max_rolls:
            yield tr("Ship, captain and crew needs four dice or more, and a limit on the rolls.")

    def moves(self, kept: Keeps, roll: Dice, last_roll: bool) -> tuple[Dice, ...]:
        """What fills places stays. With all three filled, the cargo may stay too, or all be rolled again."""
        everything = tuple(sorted(roll))
        if last_roll:
            return (everything,)
        placed = aboard([*kept, roll])[0]
        new = tuple(sorted(placed[sum(map(len, kept)) :]))
        return (new, everything) if len(placed) == len(PLACES) else (new,)

    def why_not(self, roll: Dice, keep: Dice) -> str:
        return tr("Keep the 6, 5 and 4 in order, and all or none of the cargo.")

    def ranked(self, kept: Keeps, roll: Dice, moves: tuple[Dice, ...]) -> Sequence[Dice]:
        """The cargo stays if it is better than another roll usually gives."""
        average = sum(self.rules.die) / len(self.rules.die)
        another_roll = self.scorer.promise((), (), [average] * (self.rules.dice - len(PLACES)))
        return moves[::-1] if value(self.working([*kept, moves[-1]]) or 0) > another_roll else moves

    def counted(self, kept: Keeps) -> Dice:
        placed, others = aboard(kept)
        return others if len(placed) == len(PLACES) else ()

    def sources(self, kept: Keeps) -> list[int | None]:
        return self.scorer.sources([self.counted(kept)])

    def working(self, kept: Keeps) -> Expression | None:
        if sum(map(len, kept)) < self.rules.dice:
            return None
        return self.scorer.working([self.counted(kept)]) or 0

    def bounds(self) -> tuple[int, int]:
        return 0, super().bounds()[1]

    def pooling(self) -> Pooling:
        return _CrewPooling(self.rules)

    def odds_rules(self) -> Rules:
        return Rules(**turn_options(self.rules, {*self.options(self.rules), "turns"}))


class _CrewPooling(Pooling):
    def memory(self, kept: Keeps) -> Hashable:
        """Until the turn ends only the 6, 5 and 4 are kept, so the number of dice in hand says it all."""
        return None


RULE = Crew
