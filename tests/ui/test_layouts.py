"""Every screen at every size."""

from itertools import cycle
from random import Random

import pytest
from layout_rules import SIZES, check, faults, laid_out, walk
from mixes import PRESETS, random_open_rules, random_rules
from teacher import EVERY_QUESTION

from classroom_dice.drawing.area import Area
from classroom_dice.engine.turns.turn_rule import turn_rule
from classroom_dice.ui.toolkit.items import Text

LONG = [f"{number} Maximiliane-Wilhelmina Featherstonehaugh-Wümmersdorf" for number in range(40)]
CLASSES = {"one": ["Ana"], "teams": ["Foxes", "Owls", "Otters", "Bees"], "long": LONG[:3], "forty": LONG}
SHORT = {"round-wins": "rounds_to_win=2", "race": "race_to=25", "counters": "counters=1", "total": "rounds=1"}


def readable_open_rules(random):
    """Numbers of more than 14 digits may go under the least size."""
    while max(map(abs, turn_rule(rules := random_open_rules(random)).bounds())) >= 10**14:
        pass
    return rules


@pytest.mark.parametrize(
    ("game", "players", "half"),
    [*zip(PRESETS, cycle(["teams", "long", "one"]), cycle([0, 1]))],
)
def test_every_preset(start, game, players, half):
    """Neighbours in the list are much alike, so they share the sizes between them."""
    rules = PRESETS[game]
    shorter = [SHORT[rules.match]] if rules.play == "turns" else []
    teacher = start(
        game,
        *shorter,
        players=CLASSES[players],
        theme="light" if players == "long" else "dark",
        **(EVERY_QUESTION if players != "teams" else {}),
    )
    walk(teacher, 80, SIZES[1 + half :: 2])
    teacher.press("r")
    check(teacher)


@pytest.mark.parametrize("starter", ["roll-off", "random"])
def test_forty_players_with_long_names(start, starter):
    teacher = start("boston", "dice=1", "rounds_to_win=1", f"starter={starter}", players=LONG)
    walk(teacher, 200, SIZES)
    assert teacher.over


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("mix", [random_rules, readable_open_rules])
def test_random_mixes(start, mix, seed):
    random = Random(seed)
    teacher = start(
        mix(random), players=LONG[: random.choice([1, 2, 6])], pips=seed % 2 == 0, **EVERY_QUESTION
    )
    teacher.press(*"nd"[: seed % 3])
    walk(teacher, 30, SIZES[1::3])
    for keys in (["r"], ["escape", "t"]):
        teacher.press(*keys)
        check(teacher, SIZES[::4])


@pytest.mark.parametrize(
    "rules",
    [
        ["roller", "dice=10", "sides=20", "score=multiply"],
        ["threes-high", "dice=6", "sides=20", "score=multiply", "hat.red.count=6", "hat.red.plus=20"],
        [
            "boston",
            "dice=5",
            "sides=4",
            "keep=choose",
            "score=multiply",
            "must_keep=[2,4]",
            "zero_faces=[4]",
            "max_rolls=3",
            "hat.red={count=1, effect='doubles-roll'}",
            "hat.yellow={count=5, plus=3}",
        ],
        ["boston", "dice=6", "faces=-999,9999,-998", "score=a-(b+1000)-2(c-205)-254-120-d-3(e-7)-f-1-2-3-4"],
    ],
)
def test_the_largest_numbers(start, rules):
    teacher = start(*rules, players=LONG[:2])
    walk(teacher, 60, SIZES[::2])
    teacher.press("r")
    check(teacher)


@pytest.mark.parametrize(("players", "theme"), [("one", "dark"), ("forty", "light")])
def test_the_panel_and_its_dialogs(start, players, theme):
    teacher = start(
        "threes-colours",
        "sides=20",
        "hat.green.count=2",
        "hat.green.plus=12",
        players=CLASSES[players],
        theme=theme,
    )
    teacher.press("space", "?")
    check(teacher)
    teacher.press("escape", "t")
    for click in ("rules", "rules-more", "rules-hat", "rules-main", "Save as my game"):
        teacher.click(click)
        check(teacher)
    teacher.type("W" * 60)
    check(teacher)
    teacher.press("enter")
    teacher.click("Delete")
    check(teacher)
    teacher.press("escape")
    for _ in range(8):
        check(teacher)
        teacher.press("page down")


def test_the_checks_can_fail(start):
    page = laid_out(start("boston"), SIZES[0])
    words = next(item for item in page.items if isinstance(item.content, Text))
    page.items.append(words)
    page.text(Area(-5, 50, 20, 5), "Lost", 2, page.theme.card)
    kinds = {fault.split(":")[0] for fault in faults(page, SIZES[0], for_pupils=True)}
    assert kinds == {"overlap", "off the screen", "faint", "small"}
