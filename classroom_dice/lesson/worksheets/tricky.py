"""A worksheet of a class's tricky facts. If they are few, they come among others that are like them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random

from classroom_dice.engine.core.expressions import Expression, Operation, filled, leaves, value
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson import topics
from classroom_dice.lesson.practice.another_go import practice_game
from classroom_dice.lesson.practice.keys import in_a_grid, key_of
from classroom_dice.lesson.practice.todays import posed
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.lesson.worksheets.exercises import FEWEST, Worksheet, worksheet_for
from classroom_dice.messages import tr

_NUDGES = (-3, -2, -1, -1, 0, 0, 0, 1, 1, 2, 3)
_TRIES = 100


def tricky_worksheet(tricky: Sequence[Fact], class_name: str, seed: int) -> Worksheet:
    """There must be a fact. Where they are too many, the first are used."""
    random, hard = Random(seed), tricky[:FEWEST]
    alike = chain.from_iterable(zip_longest(*(_like(key, random) for key in hard)))
    turned = sum(in_a_grid(key) and len(set(leaves(key.formula))) > 1 for key in hard)  # These come twice.
    keys = [*dict.fromkeys([*hard, *filter(None, alike)])][: max(len(hard), FEWEST - turned)]
    game = practice_game(Rules(dice=2), tuple(posed(key, random) for key in keys))
    sheet = worksheet_for(game._replace(rules=replace(game.rules, questions=FEWEST)), seed)
    return sheet._replace(title=tr("Our tricky facts"), subtitle=own(class_name) if class_name else "")


def _like(key: Fact, random: Random) -> Iterator[Fact]:
    """Sums with nearly the same numbers, the nearest first; or else others from its topic."""
    if key.form is not Form.SUM:
        if focus := posed(key, random).focus:
            facts = [*topics.rolls_of(topics.level_of(Rules(play="quick-fire", focus=focus)))]
            yield from map(key_of, random.sample(facts, min(len(facts), FEWEST)))
        return
    working = filled(key.formula, {})
    for near in sorted(
        (_nudged(working, random) for _ in range(_TRIES)), key=lambda near: _apart(near, working)
    ):
        other = key_of(Fact(Form.SUM, value(near), near))
        same_kind = in_a_grid(other) >= in_a_grid(key) and _goes_below_zero(near) == _goes_below_zero(working)
        if same_kind and other.answer not in [*leaves(near)]:  # A die would show that.
            yield other


def _nudged(working: Expression, random: Random) -> Expression:
    """No number changes its sign."""
    if isinstance(working, Operation):
        return working._replace(terms=tuple(_nudged(term, random) for term in working.terms))
    near = working + random.choice(_NUDGES)
    return near if near * working > 0 else working


def _apart(one: Expression, other: Expression) -> int:
    return sum(abs(int(a) - int(b)) for a, b in zip(leaves(one), leaves(other), strict=True))


def _goes_below_zero(working: Expression) -> bool:
    return value(working) < 0 or (
        isinstance(working, Operation) and any(map(_goes_below_zero, working.terms))
    )
