"""The odds screen for Hit the target."""

from fractions import Fraction
from itertools import permutations, product

from layout_rules import SIZES, check

from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.modes.target.odds import TargetOdds
from classroom_dice.lesson.odds.model import OddsModel
from classroom_dice.storage.games.store import presets


def test_the_odds_are_those_of_the_best_answer():
    def least_distance(roll):
        made = (
            each for a, b, c in permutations(roll) for each in (a + b + c, a * b * c, a * b + c, (a + b) * c)
        )
        return min(abs(each - 20) for each in made)

    faces = (1, 2, 2, 5)
    distances = [*map(least_distance, product(faces, repeat=3))]
    found = finished(TargetOdds(Rules(play="target", dice=3, faces=faces, target=20, operations="+*")).odds())
    assert found.exact and found.distribution == {
        each: Fraction(distances.count(each), 64) for each in distances
    }


def test_answers_on_the_screen_and_from_pairs_are_charted_and_no_way_is_shown(start):
    teacher = start("target", "dice=3", "target=12", "operations=+", players=["Ana", "Bo"], chances=True)
    teacher.roll(4, 4, 3)
    teacher.play_until(lambda: "Bo, what did you make?" in teacher.prompt)
    teacher.press("o", *"31", "enter", "escape", "space")
    teacher.wait()
    assert "Our class, 2 answers: average 16.0" in teacher.texts()
    assert "11.6% of rolls can make 12" in teacher.texts() and "=" not in teacher.words
    check(teacher, SIZES[::2])
    teacher.click("Compare", "With 4 dice")
    teacher.wait()
    assert "With 4 dice: average" in teacher.words
    teacher.click("Simulate", "100")
    teacher.wait()
    for seconds in (0, 5):
        teacher.now += seconds
        teacher.let_work_finish()
    assert "Simulated, 100 answers" in teacher.words


def test_no_game_is_compared_with_a_total_that_is_not_its_odds():
    names = [name for name, _ in OddsModel(odds_rules(Rules())).comparisons(list(presets()))]
    assert "Threes" in " ".join(names) and not {"Hit the target", "Number bonds"} & set(names)
