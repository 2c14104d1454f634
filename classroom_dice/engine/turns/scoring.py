"""From kept dice to the working of a score."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod

from classroom_dice.engine.core.dice import COLOURS, Dice, Die, HatDice
from classroom_dice.engine.core.expressions import (
    PLUS,
    TIMES,
    Expression,
    Operation,
    Operator,
    combine,
    value,
)
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns import crew

_PLAIN = {colour: HatDice(colour, 0) for colour in COLOURS}


def colour_rule(rules: Rules, colour: str) -> HatDice:
    for dice in rules.hat:
        if dice.colour == colour:
            return dice
    return _PLAIN[colour]


def worth(rules: Rules, die: Die) -> Expression:
    rule = colour_rule(rules, die.colour)
    points = 0 if die.face in rules.zero_faces or rule.effect == "zero" else die.face
    if rule.effect == "double":
        return Operation(TIMES, (2, points))
    if rule.effect == "plus":
        return Operation(PLUS, (points, rule.plus))
    return points


def sign_of(rules: Rules) -> Operator:
    return TIMES if rules.score == "multiply" else PLUS


def terms_of(rules: Rules, kept: Dice) -> list[Expression]:
    """What the dice kept from one roll bring to the working."""
    terms = [worth(rules, die) for die in kept]
    if any(colour_rule(rules, die.colour).effect == "doubles-roll" for die in kept):
        return [Operation(TIMES, (2, combine(sign_of(rules), terms)))]
    return terms


def adds_up_die_by_die(rules: Rules) -> bool:
    """False where what one die is worth depends on the others."""
    return not rules.crew and rules.play != "shared"


def counted(rules: Rules, kept: Sequence[Dice]) -> Dice:
    """The kept dice that have a part in the score."""
    if rules.crew:
        return crew.cargo(kept)
    dice = tuple(die for roll in kept for die in roll)
    return () if rules.play == "shared" and any(die.face == 1 for die in dice) else dice


def working_of(rules: Rules, kept: Sequence[Dice]) -> Expression:
    """The working for the dice kept so far, given roll by roll."""
    if not adds_up_die_by_die(rules):
        faces = [die.face for die in counted(rules, kept)]
        return combine(sign_of(rules), faces) if faces else 0
    terms = [term for dice in kept for term in terms_of(rules, dice)]
    if rules.score == "add-then-multiply" and len(terms) == rules.dice:
        return Operation(TIMES, (combine(PLUS, terms[:-1]), terms[-1]))
    return combine(sign_of(rules), terms)


@lru_cache(maxsize=32)
def points_counter(rules: Rules) -> Callable[[Dice], int]:
    """The value of one keep's `terms_of`, without building them: a search asks this a million times."""
    dice = [Die(face, colour) for colour in COLOURS for face in range(1, rules.sides + 1)]
    points = {die: value(worth(rules, die)) for die in dice}.__getitem__
    doubling = {die for die in dice if colour_rule(rules, die.colour).effect == "doubles-roll"}
    total: Callable[[map[int]], int] = prod if sign_of(rules) == TIMES else sum
    return lambda kept: total(map(points, kept)) * (1 if doubling.isdisjoint(kept) else 2)
