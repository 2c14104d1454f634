"""Simulations, estimates, cancelling, and which rules count as the same."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import count, islice, zip_longest
from math import sqrt
from random import Random

import pytest
from mixes import PRESETS

from classroom_dice.engine import IllegalMove, Rules, odds, simulate
from classroom_dice.engine.core.dice import Die, numbered
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.core.steps import Roll
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.solver import distribution
from classroom_dice.engine.solver.prospects import chance_to_beat, ranked_keeps
from classroom_dice.engine.solver.reach import can_score, score_range
from classroom_dice.engine.solver.simulation import scores
from classroom_dice.engine.turns.turn import Turn

HUGE = Rules(dice=6, sides=20, keep="choose")
COLOURED = replace(PRESETS["threes-colours"], dice=3)


def fits(counts, chances):
    """A chi-square test that a true fit fails once in 1,000. Rare scores are pooled."""
    total = sum(counts.values())
    seen, expected = Counter(), Counter()
    for score, chance in chances.items():
        group = score if chance * total >= 5 else None
        seen[group] += counts.get(score, 0)
        expected[group] += float(chance * total)
    statistic = sum((seen[group] - each) ** 2 / each for group, each in expected.items())
    freedom = len(expected) - 1
    limit = freedom * (1 - 2 / (9 * freedom) + 3.09 * sqrt(2 / (9 * freedom))) ** 3  # Wilson and Hilferty
    return counts.keys() <= chances.keys() and statistic < limit


@pytest.mark.parametrize(
    "rules",
    [
        *(PRESETS[id] for id in ("boston", "boston-multiply", "boston-add-multiply", "boston-best-of-three")),
        *(PRESETS[id] for id in ("threes", "threes-two-rolls", "roller")),
        replace(COLOURED, turns=2),
    ],
)
def test_a_simulation_fits_the_exact_odds(rules):
    counts = simulate(rules, 10_000, seed=1)
    assert (sum(counts.values()), list(counts)) == (10_000, sorted(counts))
    assert fits(counts, odds(rules).distribution)


def test_the_dice_of_play_are_fair_and_the_wrong_odds_do_not_fit():
    random = Random(1)
    counts = Counter(sum(Roll(3, numbered(6)).sample(random).faces) for _ in range(10_000))
    assert fits(counts, odds(Rules(keep="all")).distribution)
    assert not fits(counts, odds(Rules()).distribution)


def test_only_a_seed_repeats_a_simulation():
    assert simulate(Rules(), 500, 7) == Counter(islice(finished(scores(Rules(), Random(7))), 500))
    assert simulate(Rules(), 500) != simulate(Rules(), 500)
    assert simulate(Rules(), 0) == {}
    with pytest.raises(ValueError, match="0 or more"):
        simulate(Rules(), -1)


def test_past_the_budget_the_odds_are_a_labelled_estimate():
    found = odds(HUGE)
    assert (found.exact, sum(found.distribution.values())) == (False, 1)
    assert "simulated turns" in found.played and "rule of thumb" in found.played
    assert abs(sum(islice(finished(scores(HUGE, Random(1))), 300)) / 300 - found.mean) < 2
    assert finished(chance_to_beat(Turn(HUGE), 90)) is None
    assert finished(score_range(HUGE)) == (6, 120, True)


def test_past_the_budget_a_hint_is_an_estimate_until_few_dice_are_left():
    turn = Turn(HUGE).apply(Rolled((20, 20, 1, 2, 3, 4)))
    advice = finished(ranked_keeps(turn, None))
    assert (advice.exact, advice.keeps[0].dice) == (False, (Die(20), Die(20)))
    assert len(advice.keeps) == len(turn.step.moves)
    late = turn.after(turn.showing, (Die(3), Die(4), Die(20), Die(20))).apply(Rolled((10, 1)))
    advice = finished(ranked_keeps(late, 67))
    assert (advice.exact, advice.keeps[0]) == (True, (1, (Die(10),), Fraction(1, 2)))
    assert finished(chance_to_beat(late, 67)) == Fraction(1, 2)


def test_a_large_game_still_refuses_a_product_that_no_dice_make():
    rules = Rules(dice=6, sides=10, keep="choose", score="multiply")
    assert [finished(can_score(rules, score)) for score in (0, 11, 14, 10**6, 10**6 + 1)] == [0, 0, 1, 1, 0]


def test_there_is_no_hint_without_a_choice():
    with pytest.raises(IllegalMove, match="no dice to choose"):
        finished(ranked_keeps(Turn(Rules()), None))


def test_a_job_that_is_dropped_at_any_pause_spoils_no_later_answer():
    rules = replace(COLOURED, sides=4)
    limit = next(limit for limit in count(1) if len([*islice(distribution.odds(rules), limit)]) < limit)
    assert limit > 5
    # Green for blue makes rules that nothing is cached for, with the same odds.
    assert (
        odds(rules)[:3]
        == odds(replace(rules, hat=(*rules.hat[:2], rules.hat[2]._replace(colour="green"))))[:3]
    )


def test_jobs_that_take_turns_give_what_each_gives_alone():
    mixes = [replace(COLOURED, sides=8, turns=turns, hat=COLOURED.hat[:2]) for turns in (1, 2)]
    assert len([*zip_longest(*map(distribution.odds, mixes))]) > 5
    fresh = [replace(rules, hat=(rules.hat[0], rules.hat[1]._replace(colour="green"))) for rules in mixes]
    assert [*map(odds, mixes)] == [*map(odds, fresh)]


def test_changing_an_answer_does_not_change_the_next():
    odds(Rules()).distribution.clear()
    assert len(odds(Rules()).distribution) == 16


def test_rules_with_the_same_odds_are_equal():
    same = {odds_rules(PRESETS[id]) for id in ("boston", "boston-race", "boston-counters")}
    assert same == {odds_rules(Rules(wins="lowest", max_rolls=3, starter="first"))}
    assert odds_rules(PRESETS["quick-fire"]) == odds_rules(Rules(max_rolls=1)) == Rules(keep="all")
    times_table = odds_rules(Rules(play="quick-fire", focus="times-table"))
    assert times_table == Rules(dice=2, sides=12, keep="all", score="multiply")
    assert odds_rules(PRESETS["threes"]) != odds_rules(PRESETS["threes-high"])
    assert odds_rules(Rules(turns=2)) != odds_rules(Rules(turns=2, wins="lowest"))


def test_the_engine_loads_the_solver_only_when_asked():
    code = (
        "import sys, classroom_dice.engine as engine; print('fractions' in sys.modules);"
        "print(engine.odds(engine.Rules()).mean, hasattr(engine, 'evens'))"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False", b"931/72", b"False"]
