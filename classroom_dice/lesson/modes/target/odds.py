"""The odds of Hit the target: how near the best answer to a roll comes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod
from random import Random

from classroom_dice.engine.core.dice import Faces
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.making.search import nearest
from classroom_dice.engine.modes.target import FEWEST_DICE, MOST_DICE, allowed_by
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.distribution import Odds
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.odds.model import OddsModel
from classroom_dice.lesson.wording.chance_words import per_cent
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.messages import number, tr, tr_count

# By the number of dice and whether fractions are allowed.
# With more different rolls than this, a sample of this size is solved.
_MOST_ROLLS = {
    (3, False): 2000,
    (3, True): 2000,
    (4, False): 9000,
    (4, True): 400,
    (5, False): 800,
    (5, True): 40,
}
_LEAST_LAST_BAR = 10
_COVERED = 0.9  # of the rolls, which the other bars have to cover


class TargetOdds(OddsModel):
    open_ended = True
    shows_live_chances = False  # They are the solutions.

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._known: dict[Faces, int] = {}

    @property
    def name(self) -> str:
        return tr("The best answers")

    def higher_is_better(self, in_force: Rules) -> bool:
        return False

    def odds(self) -> Job[Odds]:
        rules, most = self.rules, _MOST_ROLLS[self.rules.dice, self.rules.fractions]
        if not isinstance(rules.target, int):
            return Odds(True, Fraction(0), {0: Fraction(1)}, "")
        exact, random = comb(len(set(rules.die)) + rules.dice - 1, rules.dice) <= most, Random(0)
        rolls = self._every_roll() if exact else Counter(self._roll(random) for _ in range(most))
        ways: Counter[int] = Counter()
        for faces, count in rolls.items():
            ways[(yield from self._least_distance(faces))] += count
        chances = {distance: Fraction(ways[distance], ways.total()) for distance in sorted(ways)}
        mean = sum((distance * chance for distance, chance in chances.items()), Fraction(0))
        sampled = tr_count(
            "An estimate from the best answer to {count} roll.",
            "An estimate from the best answers to {count} rolls.",
            most,
        )
        return Odds(exact, mean, chances, "" if exact else sampled)

    def _every_roll(self) -> dict[Faces, int]:
        """Each with the number of ways that it can fall."""
        sides, dice = Counter(self.rules.die), self.rules.dice
        return {
            faces: factorial(dice)
            // prod(map(factorial, Counter(faces).values()))
            * prod(map(sides.__getitem__, faces))
            for faces in combinations_with_replacement(sorted(sides), dice)
        }

    def _roll(self, random: Random) -> Faces:
        return tuple(sorted(random.choices(self.rules.die, k=self.rules.dice)))

    def _least_distance(self, faces: Faces) -> Job[int]:
        if not isinstance(target := self.rules.target, int):
            return 0  # A random target is one that the dice can make.
        if faces not in self._known:
            self._known[faces] = abs((yield from nearest(faces, target, allowed_by(self.rules)))[0] - target)
        return self._known[faces]

    def ends(self, found: Odds) -> Job[list[int]]:
        yield
        so_far = zip(found.distribution, accumulate(found.distribution.values()), strict=True)
        return [0, max(_LEAST_LAST_BAR, next(distance for distance, share in so_far if share >= _COVERED))]

    def summary(self, found: Odds) -> str:
        if not isinstance(target := self.rules.target, int):
            return tr("There is always a way to make the target")
        share = per_cent(found.distribution.get(0, Fraction(0)))
        return tr("{share} of rolls can make {target}", share=share, target=number(target))

    def simulate(self, record: Callable[[int], object], more: Callable[[], bool]) -> Job[None]:
        random = Random()
        while more():
            record((yield from self._least_distance(self._roll(random))))
            yield

    def objection(self, score: int) -> Job[str]:
        """An answer can be any distance away."""
        yield
        return ""

    def comparisons(self, games: list[Game]) -> list[tuple[str, Rules]]:
        """The same target with other dice, or with other signs."""
        mine = self.rules
        by_dice = [replace(mine, dice=dice) for dice in range(FEWEST_DICE, MOST_DICE + 1)]
        by_signs = [replace(mine, operations=signs) for signs in ("+-", "+-*", "+-*/")]
        named = [
            *((tr_count("With {count} die", "With {count} dice", each.dice), each) for each in by_dice),
            *((tr("With {signs}", signs=listed(allowed_by(each).signs)), each) for each in by_signs),
        ]
        return [(name, rules) for name, rules in named if rules != mine]
