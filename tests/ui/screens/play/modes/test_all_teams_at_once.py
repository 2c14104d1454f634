"""Every table has its own dice and sum."""

import re
from random import Random

import pytest
from layout_rules import SIZES, check, laid_out
from mixes import random_together_rules
from teacher import texts_of

from classroom_dice.engine.turns.turn_rule import turn_rule
from classroom_dice.ui.toolkit.items import RestingDie, TumblingDie

TEAMS = ["Foxes", "Owls", "Otters", "Bees", "Hares", "Seals"]
ROLLS = [(6, 1, 1, 5, 1, 1, 4, 1, 1, 2, 1, 1), (6, 1, 5, 1, 4, 1, 2, 1), (5, 3, 3, 3)]


@pytest.fixture
def at_once(start):
    return lambda *changes, teams=4, **options: start(
        "boston", "together=true", *changes, players=TEAMS[:teams], **options
    )


def asked_about_known_dice(teacher):
    for faces in ROLLS:
        teacher.roll(*faces)
    return teacher


def test_a_round_for_four_teams_is_eight_presses(at_once):
    teacher = at_once("match=total", "rounds=3")
    for round in (1, 2):
        teacher.press(*["page down"] * 8)
        assert len(teacher.exported()) == 4 * round and teacher.next_label == "Roll"
        assert not teacher.faces


def test_answers_are_shown_a_team_at_a_time(at_once):
    teacher = asked_about_known_dice(at_once())
    sums = ["6 + 6 + 5 = ", "5 + 5 + 3 = ", "4 + 4 + 3 = ", "2 + 2 + 3 = "]
    answers = ["17", "13", "11", "7"]
    for shown in range(5):
        results = answers[:shown] + ["?"] * (4 - shown)
        assert teacher.sum == " ".join(map(str.__add__, sums, results))
        assert teacher.would_carry_on
        teacher.press("space")


@pytest.mark.parametrize("match", ["total", "race"])
def test_no_total_or_other_screen_gives_a_later_answer_away(at_once, match):
    teacher = asked_about_known_dice(at_once(f"match={match}", chances=True))
    for hidden in ({"17", "13", "11"}, {"13", "11"}, {"11"}):
        for keys in ((), ("m",), ("f5",)):
            teacher.press(*keys)
            assert not hidden & set(re.findall(r"\d+", teacher.words))
            teacher.press_until("escape", lambda: teacher.on_class_view)
            teacher.play_to_question()
        teacher.press("space")


def test_show_how_explains_the_answer_just_given_and_goes_back_to_the_teams(at_once):
    teacher = asked_about_known_dice(at_once())
    teacher.press("space")
    before = teacher.words
    teacher.click("Show how")
    assert teacher.sum == "6 + 6 + 5 = 17" and teacher.way == 0
    teacher.press("space")
    assert teacher.words == before


def test_a_typed_answer_is_that_of_the_team_being_asked(at_once):
    teacher = asked_about_known_dice(at_once())
    teacher.press("1", "3", "enter")
    assert teacher.prompt.startswith("Not 13.") and teacher.sum.count("?") == 4
    teacher.press("1", "7", "enter")
    assert teacher.prompt == "What did Owls score?" and teacher.sum.count("?") == 3


def test_all_eighteen_dice_tumble_at_once(at_once):
    teacher = at_once(teams=6)
    teacher.press("space", wait=0.2)
    assert sum(isinstance(item.content, TumblingDie) for item in teacher.items) == 18


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
@pytest.mark.parametrize(("teams", "die", "digits"), [(2, 22, 7), (4, 18, 6.5), (6, 13, 4.5)])
def test_dice_and_sums_are_large(at_once, size, teams, die, digits):
    teacher = at_once(teams=teams)
    teacher.play_to_question()
    items = laid_out(teacher, size).items
    assert min(item.rect.h for item in items if isinstance(item.content, RestingDie)) >= die * size[1] // 100
    assert min(item.rect.h for item in items if item.id == "sum") >= digits * size[1] // 100
    assert set(TEAMS[:teams]) <= set(texts_of(items))


@pytest.mark.parametrize("seed", range(9, 15))
def test_any_mix_is_laid_out(start, seed):
    random = Random(seed)
    while max(map(abs, turn_rule(rules := random_together_rules(random)).bounds())) >= 10**6:
        pass
    names = [f"{each} of the Far Table" for each in TEAMS] if seed % 2 else TEAMS
    teacher = start(rules, players=names[: 2 + seed % 5], ask_missing=seed % 3 == 0)
    teacher.press(*"nd"[: seed % 3])
    for _ in range(14):
        check(teacher, SIZES[1::3])
        teacher.press("space")
