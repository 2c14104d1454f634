"""The usual turn: keep the highest, the lowest, your choice or all, and roll the rest."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, combinations

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.expressions import plain
from classroom_dice.engine.rules.rules import Rules, best_of, turn_options
from classroom_dice.engine.turns.scoring import Keeps, Scorer
from classroom_dice.engine.turns.turn_rule import Pooling, TurnRule
from classroom_dice.messages import tr


class Keeping(TurnRule):
    @classmethod
    def options(cls, rules: Rules) -> set[str]:
        return {
            "dice",
            "sides",
            "faces",
            "keep",
            "score",
            "wins",
            "must_keep",
            "zero_faces",
            "max_rolls",
            "hat",
        }

    @classmethod
    def conflicts(cls, rules: Rules) -> Iterator[str]:
        if rules.score != "add-then-multiply":
            return
        if rules.dice == 1:
            yield tr("To add then multiply, one die has to be kept last, so use two dice or more.")
        if rules.keep not in ("highest", "lowest"):
            yield tr("To add then multiply, one die has to be kept last, so keep the highest or the lowest.")
        if rules.must_keep:
            yield tr("To add then multiply, one die has to be kept last, so have no faces that must stay.")
        if (rules.max_rolls or rules.dice) < rules.dice:
            yield tr("To add then multiply, one die has to be kept last, so allow a roll for every die.")

    def moves(self, kept: Keeps, roll: Dice, last_roll: bool) -> tuple[Dice, ...]:
        rules, dice = self.rules, tuple(sorted(roll))
        if last_roll or rules.keep == "all":
            return (dice,)
        forced = tuple([die for die in dice if die.face in rules.must_keep])
        if rules.keep == "choose":
            free = [die for die in dice if die.face not in rules.must_keep]
            sizes = range(0 if forced else 1, len(free) + 1)
            extras = dict.fromkeys(chain.from_iterable([combinations(free, size) for size in sizes]))
            return tuple([tuple(sorted(forced + extra)) for extra in extras] if forced else extras)
        if forced:
            return (forced,)
        face = dice[-1 if rules.keep == "highest" else 0].face
        return tuple([(die,) for die in dict.fromkeys(dice) if die.face == face])

    def why_not(self, roll: Dice, keep: Dice) -> str:
        forced = [die.face for die in roll if die.face in self.rules.must_keep]
        for face in forced:
            if sum(die.face == face for die in keep) < forced.count(face):
                return tr("Every {face} must stay.", face=plain(face))
        if not keep:
            return tr("Keep at least one die.")
        if forced:
            return tr("Only the dice that must stay are kept this time.")
        if self.rules.keep == "highest":
            return tr("Keep just one die: the highest.")
        return tr("Keep just one die: the lowest.")

    @property
    def move_work(self) -> int:
        return self.scorer.move_work

    def ranked(self, kept: Keeps, roll: Dice, moves: tuple[Dice, ...]) -> Sequence[Dice]:
        """By what each keep scores if every die left over makes what another roll usually gives."""
        usual = self._usual[len(roll) > 2 and len(kept) + 2 != self.rules.max_rolls]

        def promise(move: Dice) -> float:
            left = list(roll)
            for die in move:
                left.remove(die)
            return self.scorer.promise(kept, move, [usual[die.colour] for die in left])

        return sorted(moves, key=promise, reverse=self.rules.wins == "highest")

    @cached_property
    def _usual(self) -> tuple[dict[str, float], dict[str, float]]:
        """Each colour's average points from one roll, and with a second chance after it."""
        once, twice = {}, {}
        for colour in {die.colour for die in self.scorer.points}:
            points = [self.scorer.points[Die(face, colour)] for face in self.rules.die]
            once[colour] = sum(points) / len(points)
            twice[colour] = sum(best_of(self.rules)(each, once[colour]) for each in points) / len(points)
        return once, twice

    @property
    def has_choices(self) -> bool:
        """Where two colours tie for the highest, the player picks one."""
        rules = self.rules
        return not self._is_one_roll and (rules.keep == "choose" or len(rules.hat) > 1)

    @property
    def _is_one_roll(self) -> bool:
        return self.rules.keep == "all" or self.rules.max_rolls == 1 or self.rules.dice == 1

    @property
    def grows_with_faces(self) -> bool:
        return self.scorer.grows_with_faces

    def pooling(self) -> Pooling:
        return _KeepingPooling(self.rules, self.scorer)

    def odds_rules(self) -> Rules:
        rules, options = self.rules, turn_options(self.rules)
        if self._is_one_roll:
            options |= {"keep": "all", "must_keep": (), "max_rolls": None}
        else:
            options["max_rolls"] = self.pooling().rolls_left(0, rules.dice)
        if rules.turns == 1 and not self.has_choices:
            del options["wins"]
        return Rules(**options)

    def reach_rules(self) -> Rules:
        order_counts = self.scorer.order_counts or any(
            each.effect == "doubles-roll" for each in self.rules.hat
        )
        return replace(self.rules, keep=self.rules.keep if order_counts else "all", turns=1)


class _KeepingPooling(Pooling):
    """What may be kept never depends on earlier keeps, so only the scorer has anything to remember."""

    def __init__(self, rules: Rules, scorer: Scorer) -> None:
        super().__init__(rules)
        self._scorer, self.nothing = scorer, scorer.nothing

    def memory(self, kept: Keeps) -> Hashable:
        return self._scorer.memory(kept)

    def gain(self, keep: Dice) -> tuple[int, int] | None:
        return self._scorer.gain(keep)

    def rolls_left(self, rolls: int, dice: int) -> int | None:
        """Every roll keeps a die, so a roll for each die is no limit at all."""
        left = super().rolls_left(rolls, dice)
        return None if left is None or left >= dice else left

    def likeness(self, last_roll: bool) -> Callable[[Dice], Hashable]:
        if last_roll or self.rules.keep == "all":
            return self._scorer.summary
        if self.rules.keep != "choose":
            return self._kept_by_rule
        sort_of = self._sorts.__getitem__
        return lambda dice: tuple(sorted(map(sort_of, dice)))

    @cached_property
    def _sorts(self) -> dict[Die, int]:
        """With a free choice, dice of a colour are alike if they score the same and both or neither stay."""
        numbers: dict[Hashable, int] = {}
        return {
            die: numbers.setdefault((die.colour, points, die.face in self.rules.must_keep), len(numbers))
            for die, points in self._scorer.points.items()
        }

    def _kept_by_rule(self, dice: Dice) -> Hashable:
        if forced := [die for die in dice if die.face in self.rules.must_keep]:
            return tuple(sorted(forced))
        face = (max(dice) if self.rules.keep == "highest" else min(dice)).face
        return frozenset([die for die in dice if die.face == face])
