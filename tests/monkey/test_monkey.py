"""A short run of the monkey, and proof that its checks can fail."""

import pytest

from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.storage.games.store import preset
from classroom_dice.storage.matches.store import MatchFile
from classroom_dice.ui.screens.keys_page import KeysPage
from monkey import checks, days


@pytest.mark.parametrize("seed", [1, 2])
def test_the_monkey_breaks_nothing(seed):
    days.day(seed, 400, tally := days.Tally(), thought=None)
    assert tally.done["saves replayed"] and len(+tally.screens) > 3


@pytest.mark.parametrize(
    ("words", "truths"),
    [
        ("(6 + 4) × 5 = 50", [True]),
        ("6 + 4 = 10 + 5 = 15", [False]),
        ("So 9 − 2 = 6.", [False]),
        ("2 − 5 = −3", [True]),
        ("2 − 5 = 3", [False]),
        ("−2 − 5 = −7", [True]),
        ("−2 + 5 = 7", [False]),
        ("4 − (−3) × (1 − 3) = −2", [True]),
        ("(−3) × (−2) = −6", [False]),
        ("((1 + 2) × 3) − 10 = −1 ✓", [True]),
        ("? − (−3) + 1 = 9", []),
        ("6,000 × 2 = 12,000", [True]),
        ("6\xa0000 × 2 = 12.000", [True]),
        ("6 ÷ (1/4) = 24", [True]),
        ("1 − 3/4 = 1/2", [False]),
        ("? + 4 + 5 = 15", []),
    ],
)
def test_equations_are_judged(words, truths):
    assert [true for _, true in checks.equations_in(words)] == truths


def test_a_save_that_falls_behind_is_noticed(start, monkeypatch):
    teacher = start("boston")
    teacher.press("space")
    monkeypatch.setattr(MatchFile, "save", lambda *arguments: None)
    teacher.press("space")
    with pytest.raises(AssertionError, match="the save has"):
        checks.saves_replay(teacher.session)


@pytest.mark.parametrize(
    ("kind", "method", "told"), [(KeysPage, "press", "Esc"), (LessonFlow, "next", "progress")]
)
def test_being_stuck_is_noticed(start, monkeypatch, kind, method, told):
    teacher = start("boston")
    teacher.press("f1")
    monkeypatch.setattr(kind, method, lambda *arguments: None)
    with pytest.raises(AssertionError, match=told):
        checks.not_stuck(teacher.app, teacher.send, teacher.wait)


def test_the_monkey_breaks_nothing_in_a_day_of_shut_the_box(monkeypatch):
    """Chance alone seldom picks it, and it is the one game in which a pick can be wrong."""
    box = preset("shut-the-box")
    for maker in ("random_rules", "random_open_rules", "random_together_rules"):
        monkeypatch.setattr(days, maker, lambda random: box.rules)
    monkeypatch.setattr(days, "presets", lambda: [box] * 3)
    days.day(3, 300, tally := days.Tally(), thought=None)
    assert tally.games["mix"] + tally.games["shut-the-box"] > 50
