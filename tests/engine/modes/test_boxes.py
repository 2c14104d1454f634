"""Boxes: its grids, its rounds, and the solver against a search that knows only the rules."""

from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import pytest
from mixes import PRESETS, random_boxes

from classroom_dice.engine import Rules, RulesError, odds, simulate
from classroom_dice.engine.core.events import Joined, Left, Rolled
from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.records import finished_turns, record_of
from classroom_dice.engine.modes.boxes import Placed
from classroom_dice.engine.solver.boxes import hindsight, ranked_boxes
from classroom_dice.engine.turns.boxes import GridTurn, box_of
from classroom_dice.storage import load_rules


def boxes(**options):
    return Rules(play="boxes", **options)


def made(rules, digits):
    rest = iter(digits)
    text = "".join(str(next(rest)) if each == "#" else each for each in rules.boxes)
    return eval(" ".join({"×": "*", "−": "-", "+": "+"}.get(part) or str(int(part)) for part in text.split()))


def score(rules, total):
    return abs(total - rules.target) if rules.wins == "closest" else total


def best(rules):
    return max if rules.wins == "highest" else min


def searcher(rules):
    @cache
    def mean(grid):
        if None not in grid:
            return score(rules, made(rules, grid))
        empty = [at for at, digit in enumerate(grid) if digit is None]
        means = (best(rules)(mean((*grid[:at], face, *grid[at + 1 :])) for at in empty) for face in rules.die)
        return Fraction(sum(means), len(rules.die))

    return mean


@pytest.mark.parametrize(
    ("rules", "mean"),
    [
        (PRESETS["biggest-number"], "13851/20"),
        (boxes(faces=range(10), bins=1), "149613/200"),
        (PRESETS["closest-to-100"], "191199/10000"),
        (PRESETS["biggest-product"], "12903/40"),
    ],
)
def test_the_known_means(rules, mean):
    found = odds(rules)
    assert (found.exact, str(found.mean), sum(found.distribution.values())) == (True, mean, 1)
    counts = simulate(rules, 2000, seed=1)
    assert sum(each * count for each, count in counts.items()) / 2000 == pytest.approx(found.mean, rel=0.06)


@pytest.mark.parametrize("wins", ["highest", "lowest", "closest"])
@pytest.mark.parametrize(
    ("grid", "bins"), [("##", 2), ("## - ##", 0), ("# + # * #", 1), ("# - ## * #", 0), ("# * # + # * #", 0)]
)
def test_odds_and_hints_agree_with_a_plain_search(grid, bins, wins):
    rules = boxes(boxes=grid, bins=bins, wins=wins, target=30, faces=(0, 2, 7, 7))
    mean, empty = searcher(rules), (None,) * (grid.count("#") + bins)
    assert odds(rules).mean == mean(empty)
    for _, move, worth in finished(ranked_boxes(GridTurn(rules).placing(7, 1).facing(2))).keeps:
        assert worth == mean(tuple({1: 7, box_of(move): 2}.get(at) for at in range(len(empty))))


def test_a_large_grid_gets_a_marked_estimate():
    found = odds(boxes(boxes="### * ###", faces=range(10)))
    assert not found.exact and found.played.startswith("An estimate") and found.mean > 1.5 * 499.5**2


@pytest.mark.parametrize("seed", range(12))
def test_hindsight_is_the_best_of_every_order(seed):
    rules = random_boxes(random := Random(seed), most=4)
    digits = tuple(random.choices(rules.die, k=rules.boxes.count("#") + rules.bins))
    found = finished(hindsight(rules, digits))
    every = (score(rules, made(rules, order)) for order in permutations(digits))
    assert found.exact and score(rules, value(found.made)) == best(rules)(every)


def test_hindsight_on_nine_boxes_is_sure_only_of_a_sum():
    digits = (3, 1, 4, 1, 5, 9, 2, 6, 8)
    assert finished(hindsight(boxes(boxes="#" * 9), digits)) == (986543211, True)
    assert not finished(hindsight(boxes(boxes="##### * ####"), digits)).exact


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ({"boxes": "#"}, "2 to 9"),
        ({"boxes": "#" * 10}, "2 to 9"),
        ({"boxes": "## / #"}, "Write # for each box"),
        ({"boxes": "## +"}, "Write # for each box"),
        ({"sides": 10}, "0 to 9"),
        ({"bins": 3}, "0 to 2"),
        ({"wins": "closest", "target": "random"}, "target = 100"),
        ({"match": "race"}, "round wins"),
    ],
)
def test_a_refusal_says_what_to_do(options, fix):
    with pytest.raises(RulesError, match=fix):
        boxes(**options)


def test_only_boxes_can_be_won_by_the_closest():
    assert boxes(boxes="##x#-#").boxes == "## × # − #" and load_rules("closest-to-100").wins == "closest"
    with pytest.raises(RulesError, match="wins can't be"):
        Rules(wins="closest")


def test_a_round_with_a_leading_zero_a_latecomer_and_a_leaver():
    log = Log(PRESETS["closest-to-100"], [*"ABC"], 1)
    for digit, places in [(0, (0, 1, 3)), (9, (2, 0, 0)), (5, (1, 2))]:
        log.play(Rolled((digit,)))
        for player, box in reversed(list(enumerate(places))):
            log.play(Placed(player, box))
    for event in (Left(2), Joined("D"), Rolled((6,))):
        log.play(event)
    workings = [record_of(each).working for each in finished_turns(log.outcomes)]
    assert workings == ["5 + 96 − 100 = 1", "90 + 56 − 100 = 46"]
    assert [player.total for player in log.state.players] == [1, 46, 0, 46]
    assert [grid.player for grid in log.state.grids] == [0, 1, 3]
