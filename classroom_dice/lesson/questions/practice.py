"""Dice that are picked for practice. They are never counted among fair rolls."""

from dataclasses import replace
from random import Random

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.expressions import Expression, written
from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.engine.rules.rules import MOST_DICE, MOST_QUESTIONS, Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.game import Game


def is_picked(game: Game) -> bool:
    return bool(game.sums) or (game.rules.play == "quick-fire" and game.rules.focus != "any")


def practice_game(rules: Rules, sums: tuple[Posed, ...]) -> Game:
    """The missed sums of a match, as a quick-fire."""
    # The roller takes more dice than a quick-fire, so its longest sums are asked without them.
    sums = tuple(
        each if len(each.faces) <= MOST_DICE else Posed(each.working) for each in sums[:MOST_QUESTIONS]
    )
    dice = max(2, min(rules.dice, MOST_DICE), *(len(each.faces) for each in sums))
    sides = max(
        rules.sides,
        *(20 if face > 12 else 12 for each in sums for face in each.faces if face > rules.sides),
        0,
    )
    quick_fire = Rules(
        play="quick-fire",
        questions=len(sums),
        dice=dice,
        sides=sides,
        zero_faces=rules.zero_faces,
        score="multiply" if rules.score == "multiply" else "add",
    )
    return Game(
        "practice", "Practice", replace(quick_fire, hat=rules.hat if dice == rules.dice else ()), sums=sums
    )


def next_sum(game: Game, quick_fire: QuickFire, seed: int) -> Posed:
    """No sum comes twice until all that suit have come once."""
    if game.sums:
        return game.sums[quick_fire.done % len(game.sums)]
    rolls = _suitable(quick_fire.rules, Random(seed), quick_fire.done + 1)
    faces = rolls[quick_fire.done % len(rolls)]
    return Posed(written(_working(quick_fire.rules, faces)), faces)


def _suitable(rules: Rules, random: Random, wanted: int) -> list[tuple[int, ...]]:
    if rules.focus == "times-table":
        others = random.sample(range(1, 13), 12)
        return [(rules.times_table, other)[:: random.choice((1, -1))] for other in others]
    from classroom_dice.lesson.methods import methods_for

    best: list[tuple[int, ...]] = []
    possible: list[tuple[int, ...]] = []
    for faces in dict.fromkeys(
        tuple(random.choices(range(1, rules.sides + 1), k=rules.dice)) for _ in range(900)
    ):
        kinds = [method.kind for method in methods_for(_working(rules, faces))]
        if rules.focus in kinds:
            (best if kinds[0] == rules.focus else possible).append(faces)
        if len(best) == wanted:
            break
    return best or possible


def _working(rules: Rules, faces: tuple[int, ...]) -> Expression:
    return Turn.of_one_roll(rules, tuple(map(Die, faces))).working
