"""Fair dice, and whether a tie can break."""

from collections import Counter
from itertools import combinations, product
from math import sqrt
from random import Random

import pytest
from mixes import PRESETS

from classroom_dice.engine import Rules, RulesError
from classroom_dice.engine.core.dice import EFFECTS, SIDES, positions_of
from classroom_dice.engine.core.events import Drew, Kept, Rolled
from classroom_dice.engine.core.steps import Choose, Draw, Roll
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.turns import ties
from classroom_dice.engine.turns.turn import Turn


def assert_fair(seen, equally_likely):
    """Chi-square at the 0.1% level, by Wilson and Hilferty's approximation."""
    weights, counts = Counter(equally_likely), Counter(seen)
    assert set(counts) <= set(weights)
    expected = {each: counts.total() * weight / weights.total() for each, weight in weights.items()}
    chi_square = sum((counts[each] - mean) ** 2 / mean for each, mean in expected.items())
    freedom = len(weights) - 1
    assert chi_square < freedom * (1 - 2 / (9 * freedom) + 3.09 * sqrt(2 / (9 * freedom))) ** 3


def rolls(dice, sides, times):
    log = Log(Rules(play="free", dice=dice, sides=sides), ["Class"], 1)
    for _ in range(times):
        log.play(log.next_event())
    return [event.faces for event in log.events]


@pytest.mark.parametrize("sides", SIDES)
def test_every_face_is_as_likely(sides):
    assert_fair([face for roll in rolls(10, sides, 400) for face in roll], range(1, sides + 1))


def test_a_die_says_nothing_of_its_neighbour_or_of_the_next_roll():
    pairs, every_pair = rolls(2, 6, 2000), list(product(range(1, 7), repeat=2))
    assert_fair(pairs, every_pair)
    assert_fair([(one[0], two[0]) for one, two in zip(pairs[::2], pairs[1::2], strict=True)], every_pair)


def test_the_hat_is_drawn_blind_without_putting_back():
    draw, random = Turn(PRESETS["threes-colours"]).step, Random(1)
    assert_fair([draw.sample(random).colours for _ in range(3000)], combinations(draw.hat, 5))


def test_anyone_may_be_picked_to_start():
    rules = Rules(starter="random")
    assert_fair([Log(rules, list("ABC"), seed).next_event().player for seed in range(600)], range(3))


def every_score(turn):
    match turn.step:
        case Draw(hat, number):
            events = map(Drew, dict.fromkeys(combinations(hat, number)))
        case Roll(number, faces):
            events = map(Rolled, product(faces, repeat=number))
        case Choose(player, moves):
            events = (Kept(player, positions_of(turn.showing, move)) for move in moves)
        case _:
            yield turn.score
            return
    for event in events:
        yield from every_score(turn.apply(event))


def flat_rules(random):
    """Small mixes, leaning towards those in which few scores are possible."""
    colours = random.sample(["white", "red", "blue"], random.randint(0, 3))
    return Rules(
        dice=random.choice([1, 2, 2, 2, 2, 2, 2, 3]),
        sides=4,
        keep=random.choice(["highest", "lowest", "choose", "all"]),
        score=random.choice(["add", "multiply", "add-then-multiply"]),
        must_keep=random.sample(range(1, 5), random.choice([0, 0, 1, 3, 4])),
        zero_faces=random.sample(range(1, 5), random.choice([0, 3, 4, 4])),
        max_rolls=random.choice([None, 1, 2]),
        hat={
            colour: {
                "count": random.choice([1, 1, 2]),
                "effect": random.choice([*EFFECTS, "plus", "plus"]),
                "plus": random.randint(1, 2),
            }
            for colour in colours
        },
    )


def test_only_score_agrees_with_trying_every_turn():
    random, found = Random(1), Counter()
    while found.total() < 150:
        try:
            rules = flat_rules(random)
        except RulesError:
            continue
        scores = every_score(Turn(rules))
        first = next(scores)
        expected = first if all(score == first for score in scores) else None
        assert ties.only_score(rules) == expected, rules
        found[expected and "positive"] += 1
    assert min(found[None], found[0], found["positive"]) >= 5


def test_a_full_hat_of_colours_that_score_alike_takes_little_search(monkeypatch):
    hat = {colour: {"count": 20, "effect": "zero"} for colour in ("white", "red", "blue", "green", "yellow")}
    apply, events = Turn.apply, []
    monkeypatch.setattr(Turn, "apply", lambda turn, event: events.append(event) or apply(turn, event))
    assert ties.only_score.__wrapped__(Rules(dice=6, sides=20, keep="choose", hat=hat)) == 0
    assert 0 < len(events) < 500
