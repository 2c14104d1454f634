"""What the rules let a search forget. The solver assumes nothing about a game beyond this and `Turn`."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property

from classroom_dice.engine.core.dice import COLOURS, Dice, Die
from classroom_dice.engine.rules.rules import MOST_DICE, Rules
from classroom_dice.engine.turns.scoring import adds_up_die_by_die, points_counter
from classroom_dice.engine.turns.turn import Turn

# Turns in the same place have the same rest of the turn ahead of them. A finished turn is in None.
Place = Hashable
# (times, plus, place): what was ahead is now plus + times × the rest from that place. Neither is negative.
Link = tuple[int, int, Place]


def odds_rules(rules: Rules) -> Rules:
    """The rules with all that can't affect a score's odds reset, so that equal rules mean equal odds."""
    if rules.play == "shared":
        return Rules(play="shared", dice=rules.dice, sides=rules.sides, keep="all")
    if rules.crew:
        return Rules(
            crew=True, dice=rules.dice, score=rules.score, max_rolls=rules.max_rolls, turns=rules.turns
        )
    if rules.play != "turns":
        rules = _as_one_roll(rules)
    if rules.keep == "all" or rules.max_rolls == 1 or rules.dice == 1:
        rules = replace(rules, keep="all", must_keep=(), max_rolls=None)
    return Rules(
        play=rules.play,
        dice=rules.dice,
        sides=rules.sides,
        keep=rules.keep,
        score=rules.score,
        wins=rules.wins if rules.turns > 1 or has_choices(rules) else "highest",
        must_keep=rules.must_keep,
        zero_faces=rules.zero_faces,
        max_rolls=_rolls_left(Turn(rules), rules.dice),
        turns=rules.turns,
        hat=rules.hat,
    )


def _as_one_roll(rules: Rules) -> Rules:
    from classroom_dice.engine.modes.quick_fire import QuickFire

    if rules.play == "quick-fire":
        rules = QuickFire.opening(replace(rules, must_keep=())).rules
    play = "free" if rules.dice > MOST_DICE else "turns"  # Only the roller may have so many dice.
    return replace(rules, play=play, keep="all", turns=1, hat=())


def has_choices(rules: Rules) -> bool:
    """For `turn_rules`. Where two colours tie for the highest, the player picks one."""
    return rules.crew or rules.keep == "choose" or (rules.keep != "all" and len(rules.hat) > 1)


def with_same_scores(rules: Rules) -> Rules:
    """Rules that can end on just the same scores, and are no harder to search."""
    order_counts = rules.score == "add-then-multiply" or any(d.effect == "doubles-roll" for d in rules.hat)
    return odds_rules(replace(rules, keep=rules.keep if order_counts else "all", turns=1))


def _rolls_left(turn: Turn, dice: int) -> int | None:
    """Where every roll keeps a die, a roll for each die is no limit at all."""
    most = turn.rules.max_rolls
    return most - len(turn.keeps) if most and (most - len(turn.keeps) < dice or turn.rules.crew) else None


class SearchModel:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._points = points_counter(rules)

    def place(self, turn: Turn) -> Place:
        """For a turn that has no roll showing."""
        if self._rules.hat and not turn.drawn:
            return "hat"
        if not (hand := turn.hand):
            return None
        # The last die will multiply the sum so far, so that sum bears on the choices ahead.
        pending = sum(map(self._points, turn.kept)) if self._rules.score == "add-then-multiply" else 0
        return tuple(sorted(hand)), _rolls_left(turn, len(hand)), pending

    def link(self, turn: Turn, move: Dice) -> Link:
        """What `move` did, given the turn just after it."""
        place = self.place(turn)
        if self._rules.score == "add-then-multiply" or not adds_up_die_by_die(self._rules):
            return (0, turn.score, None) if place is None else (1, 0, place)
        points = self._points(move)
        if place is None:
            return 0, points, None
        return (points, 0, place) if self._rules.score == "multiply" else (1, points, place)

    def gist(self, turn: Turn) -> Callable[[Dice], Hashable]:
        """What matters about the first few dice of the next roll.

        Starts with the same gist offer the same links, however the other dice fall. `tuple` is always safe.
        """
        if not adds_up_die_by_die(self._rules):
            return lambda dice: tuple(sorted(dice))
        if turn.on_last_roll or self._rules.keep == "all":
            return self._points
        if self._rules.keep != "choose":
            return self._gist_of_one
        sort_of = self._sorts.__getitem__
        return lambda dice: tuple(sorted(map(sort_of, dice)))

    @cached_property
    def _sorts(self) -> dict[Die, int]:
        """With a free choice, dice of a colour are alike if they score alike and are as free to go."""
        rules = self._rules
        numbers: dict[Hashable, int] = {}
        dice = [Die(face, colour) for colour in COLOURS for face in range(1, rules.sides + 1)]
        traits = [(die.colour, self._points((die,)), die.face in rules.must_keep) for die in dice]
        return {die: numbers.setdefault(each, len(numbers)) for die, each in zip(dice, traits, strict=True)}

    def _gist_of_one(self, dice: Dice) -> Hashable:
        if forced := [die for die in dice if die.face in self._rules.must_keep]:
            return tuple(sorted(forced))
        face = (max(dice) if self._rules.keep == "highest" else min(dice)).face
        return frozenset([die for die in dice if die.face == face])
