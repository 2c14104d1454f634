"""Another go at the sums that a class missed."""

from collections.abc import Sequence
from dataclasses import replace

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.rules.rules import MOST_DICE, MOST_QUESTIONS, Rules
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.lesson.built_in import built_in
from classroom_dice.lesson.game import Game
from classroom_dice.messages import tr_later


def practice_game(rules: Rules, sums: tuple[Posed, ...]) -> Game:
    """The missed sums of a match, as a quick-fire. A sum whose dice it can't show is asked without them."""
    sums = sums[:MOST_QUESTIONS]
    if rules.focus in TOPIC_LEVELS:
        return Game(
            "practice", built_in(tr_later("Practice")), replace(rules, questions=len(sums)), sums=sums
        )
    shown = [face for each in sums if not each.focus and len(each.faces) <= MOST_DICE for face in each.faces]
    sides = max([rules.sides, *(20 if face > 12 else 12 for face in shown if face > rules.sides)])
    die = set(rules.faces or numbered(sides))
    sums = tuple(
        each
        if each.focus or (len(each.faces) <= MOST_DICE and die.issuperset(each.faces))
        else Posed(each.working)
        for each in sums
    )
    dice = max(2, min(rules.dice, MOST_DICE), *(len(each.faces) for each in sums))
    quick_fire = Rules(
        play="quick-fire",
        questions=len(sums),
        dice=dice,
        sides=sides,
        faces=rules.faces,
        zero_faces=rules.zero_faces,
        score="multiply" if rules.score == "multiply" else "add",
        hat=rules.hat if dice == rules.dice else (),
    )
    return Game("practice", built_in(tr_later("Practice")), quick_fire, sums=sums)


def practice_for_all(missed: Sequence[tuple[Rules, tuple[Posed, ...]]]) -> Game:
    """The missed sums of several matches. Each topic brings its dice; other games share the first one's."""
    first = next((rules for rules, sums in missed if sums and rules.focus not in TOPIC_LEVELS), Rules(dice=2))

    def carried_over(rules: Rules, posed: Posed) -> Posed:
        if posed.focus or rules == first:
            return posed
        return posed._replace(focus=rules.focus) if rules.focus in TOPIC_LEVELS else Posed(posed.working)

    every = (carried_over(rules, posed) for rules, sums in missed for posed in sums)
    return practice_game(first, tuple(dict.fromkeys(every)))
