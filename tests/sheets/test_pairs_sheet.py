"""The page that a pair plays from."""

from dataclasses import replace
from gettext import NullTranslations
from random import Random

import mixes
import pytest
from pseudo_language import PseudoLanguage
from sheet_rules import faults, words_on

from classroom_dice import messages
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.how_to_play import steps_for_pairs, worked_example
from classroom_dice.sheets.modes import SHEET_MODES, draw_sheet
from classroom_dice.sheets.paper import HEAVY, SIZES, Paper
from classroom_dice.sheets.paper.marks import Shape, Words
from classroom_dice.storage.games.store import preset, with_settings

GAMES = [id for id, rules in mixes.PRESETS.items() if rules.play != "quick-fire"]
HAT = {"red": {"count": 6, "effect": "doubles-roll"}, "yellow": {"count": 6, "effect": "minus"}}
HUGE = [-999, *range(9981, 10_000)]
EXTREMES = [
    Rules(play="free", dice=10, faces=HUGE, score="multiply"),
    Rules(dice=6, faces=HUGE, keep="choose", score="multiply", turns=5, hat=HAT, zero_faces=HUGE[1:]),
    Rules(dice=6, faces=HUGE, score="1000000a - 1000000(b - 999999c) + 1000000d * (e - 1000000f)", turns=5),
    Rules(dice=2, tiles=12, turns=5, match="total", rounds=100),
    Rules(crew=True, dice=6, max_rolls=6, score="multiply", match="counters", turns=5),
    Rules(play="target", dice=5, target="random", rounds=None, sides=20),
    Rules(play="boxes", boxes="# * # * # * # * # * # * # * # * #", bins=2, wins="closest", target=100_000),
    Rules(play="shared", dice=2, sides=20),
    Rules(play="just-dice", dice=10, faces=["WWWWWWWWWW", "骰子", "نرد", "+", "jump", "6"]),
    Rules(play="just-dice", dice=3, faces=["red", "blue"]),
]


def drawn(game, size="a4"):
    draw_sheet(paper := Paper(size), game if isinstance(game, Game) else Game("mine", "Моя игра", game))
    return paper


def check(game, size):
    paper = drawn(game, size)
    assert (len(paper.pages), faults(paper)) == (1, [])
    return paper


def first_line(game, *settings):
    """Of the grid, as far as the first score: a box is □, a score's box is ■, and signs are themselves."""
    [page] = drawn(with_settings(preset(game), settings)).pages
    label = next(
        mark for mark in reversed(page) if isinstance(mark, Words) and mark.text == "1" and mark.area.x < 15
    )
    row = [mark for mark in page if label.area.end < mark.area.x and abs(mark.area.cy - label.area.cy) < 0.5]
    line = "".join(
        mark.text if isinstance(mark, Words) else "□■"[mark.weight == HEAVY]
        for mark in sorted(row, key=lambda mark: mark.area.x)
        if not isinstance(mark, Shape) or (mark.weight and not mark.points)
    )
    return "".join(line.partition("■")[:2])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_every_preset_fits_one_page_with_its_steps_and_example(game, size):
    game = preset(game)
    [page] = check(game, size).pages
    text = " ".join(words_on(page))
    for wanted in (game.title, *steps_for_pairs(game.rules), worked_example(game.rules).equation):
        assert wanted in text
    steps = [mark for mark in page if isinstance(mark, Words) and mark.text == "1."]
    assert steps[0].size >= 11


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    "mix", [mixes.random_rules, mixes.random_open_rules, mixes.random_boxes, mixes.random_roller]
)
def test_rule_mixes_fit_one_page(mix, seed):
    check(mix(Random(seed)), ["a4", "letter"][seed % 2])


@pytest.mark.parametrize("rules", EXTREMES)
def test_the_largest_rules_fit_the_shorter_page(rules):
    check(rules, "letter")


@pytest.mark.parametrize(
    ("game", "settings", "line"),
    [
        ("boston", [], "□+□+□=■"),
        ("boston", ["dice=2", "score=multiply"], "□×□=■"),
        ("boston", ["dice=1"], "■"),
        ("boston", ["dice=2", "score=10a + b"], "10×□+□=■"),
        ("boston-add-multiply", [], "(□+□)×□=■"),
        ("difference", [], "□−□=■"),
        ("biggest-product", [], "□□×□=■"),
        ("ship-captain-crew", [], "□□□□+□=■"),
        ("roller", ["dice=4"], "□+□+□+□=■"),
    ],
)
def test_the_grid_is_shaped_like_the_working(game, settings, line):
    assert first_line(game, *settings) == line


def test_boxes_that_are_too_many_become_a_line_that_still_equals_what_was_made():
    [page] = drawn(EXTREMES[6]).pages
    assert sum(isinstance(mark, Shape) and mark.weight == HEAVY for mark in page) == 2 * words_on(page).count(
        "="
    )


def test_a_die_that_is_taken_away_gets_no_row_of_plus_signs():
    assert "+" not in words_on(drawn(Rules(hat=HAT)).pages[0])


@pytest.mark.parametrize(
    ("changes", "heading"),
    [
        ({"match": "round-wins"}, "Who won?"),
        ({"match": "total"}, "Total"),
        ({"match": "total", "rounds": None}, "Total so far"),
        ({"match": "total", "rounds": 50}, "Total so far"),
        ({"match": "race"}, "Total so far"),
        ({"match": "counters"}, "Counters left"),
    ],
)
def test_there_is_room_for_what_the_match_is_judged_by(changes, heading):
    headings = {"Who won?", "Total", "Total so far", "Counters left"}
    assert headings.intersection(words_on(drawn(replace(Rules(), **changes)).pages[0])) == {heading}


@pytest.mark.parametrize("size", SIZES)
def test_first_to_five_has_room_for_nine_rounds(size):
    assert "9" in words_on(drawn(preset("boston"), size).pages[0])


def test_a_mode_with_no_module_gets_lines_to_write_on(monkeypatch):
    monkeypatch.delitem(SHEET_MODES, "turns")
    assert words_on(check(preset("boston"), "a4").pages[0]).count("=") >= 16


class Longer(PseudoLanguage):
    """With 40% more to say."""

    def gettext(self, message):
        return super().gettext(message) + " ẋẋẋẋ"[: len(message) // 2] * max(1, len(message) // 12)


@pytest.mark.parametrize("game", GAMES)
def test_a_longer_language_fits_and_leaves_no_english(game):
    messages.use(Longer())
    try:
        [page] = check(preset(game)._replace(title="Игра"), "letter").pages
    finally:
        messages.use(NullTranslations())
    words = [word for text in words_on(page) for word in text.split()]
    assert not [word for word in words if word.isascii() and word.isalpha() and word[1:] and word != "SKUNK"]
