"""A turn worked out by brute force from the written rules. It uses nothing of the engine's.

A die is a (face, colour) pair, and `kept` has the dice kept from each roll so far.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod


class Oracle:
    def __init__(self, options):
        self.options = options
        self.best = max if options["wins"] == "highest" else min
        self.tree = cache(self.tree)

    def effect(self, die):
        return self.options["hat"].get(die[1], {}).get("effect", "plain")

    def points(self, die):
        face = 0 if die[0] in self.options["zero_faces"] else die[0]
        bonus = self.options["hat"].get(die[1], {}).get("plus", 1)
        return {"zero": 0, "double": 2 * face, "plus": face + bonus, "minus": -face}.get(
            self.effect(die), face
        )

    def score(self, kept):
        rule = self.options["score"]
        rolls = [
            (
                2 if "doubles-roll" in map(self.effect, keep) else 1,
                sorted(map(self.points, keep), reverse=True),
            )
            for keep in kept
        ]
        if rule == "multiply":
            return prod(factor * prod(points) for factor, points in rolls)
        dice = [factor * each for factor, points in rolls for each in points]
        if rule == "add":
            return sum(dice)
        if rule == "add-then-multiply":
            return sum(dice[:-1]) * dice[-1]
        return eval(rule, dict(zip("abcdef", dice, strict=False)))

    def keeps(self, kept, roll):
        rule, roll = self.options["keep"], tuple(sorted(roll))
        if rule == "all" or len(kept) + 1 == self.options["max_rolls"]:
            return {roll}
        forced = tuple(die for die in roll if die[0] in self.options["must_keep"])
        if rule == "choose":
            subsets = (keep for size in range(len(roll)) for keep in combinations(roll, size + 1))
            return {keep for keep in subsets if not Counter(forced) - Counter(keep)}
        wanted = (max if rule == "highest" else min)(face for face, _ in roll)
        return {forced} if forced else {(die,) for die in roll if die[0] == wanted}

    def hands(self):
        hat = [colour for colour, dice in self.options["hat"].items() for _ in range(dice["count"])]
        return Counter(combinations(sorted(hat) or ["white"] * self.options["dice"], self.options["dice"]))

    def whole_tree(self):
        return Chance([(ways, self.tree((), hand)) for hand, ways in self.hands().items()])

    def tree(self, kept, hand):
        """All that can follow, with these colours still to roll."""
        if not hand:
            return End(self.score(kept))
        falls = product(self.options["faces"], repeat=len(hand))
        rolls = Counter(tuple(sorted(zip(faces, hand, strict=True))) for faces in falls)
        return Chance([(ways, self.choice(kept, roll)) for roll, ways in rolls.items()])

    def choice(self, kept, roll):
        return Choice([self.after(kept, roll, keep) for keep in self.keeps(kept, roll)])

    def after(self, kept, roll, keep):
        left = (Counter(roll) - Counter(keep)).elements()
        return self.tree((*kept, keep), tuple(sorted(colour for _, colour in left)))

    def mean(self, branch):
        return branch.aimed(lambda score: (score, 0), self.best, {})[0]

    def chance_to_beat(self, branch, target):
        return branch.aimed(lambda score: (int(self.best(score, target) != target), 0), max, {})[0]

    def chance_bounds(self, branch, wanted):
        """The least and most chance of a score, among all the plays that have the best average."""
        ends = [
            sign * branch.aimed(lambda score, sign=sign: (score, sign * (score == wanted)), self.best, {})[1]
            for sign in (1, -1)
        ]
        return min(ends), max(ends)


class End:
    def __init__(self, score):
        self.scores = {score}

    def aimed(self, prize, best, known):
        """The expected prize under the best play. A prize is a pair, whose second part breaks ties."""
        return prize(*self.scores)


class Choice:
    def __init__(self, branches):
        self.branches = branches
        self.scores = set().union(*(branch.scores for branch in branches))

    def aimed(self, prize, best, known):
        return best(branch.aimed(prize, best, known) for branch in self.branches)


class Chance:
    def __init__(self, weighted):
        self.weighted = weighted
        self.scores = set().union(*(branch.scores for _, branch in weighted))

    def aimed(self, prize, best, known):
        if self not in known:
            total = sum(ways for ways, _ in self.weighted)
            prizes = [(ways, branch.aimed(prize, best, known)) for ways, branch in self.weighted]
            known[self] = tuple(
                Fraction(sum(ways * pair[at] for ways, pair in prizes), total) for at in (0, 1)
            )
        return known[self]
