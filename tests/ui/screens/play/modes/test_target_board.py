"""Hit the target, as a teacher leads it."""

import pygame
import pytest
from layout_rules import SIZES, check

TEAMS = ["Foxes", "Owls"]


def rolled(start, *changes, faces=(6, 2, 5, 3), players=TEAMS, **settings):
    teacher = start("target", *changes, players=players, **settings)
    teacher.roll(*faces)
    teacher.wait()
    return teacher


def write(teacher, text):
    """As on a US keyboard."""
    shifted = {"(": "9", ")": "0", "*": "8", "+": "="}
    for each in text:
        key, mod = ord(shifted.get(each, each)), pygame.KMOD_LSHIFT * (each in shifted)
        teacher.send(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=each))


def test_a_round_typed_and_tapped_is_scored_saved_and_exported(start):
    teacher = rolled(start)
    assert (teacher.prompt, teacher.texts("target")) == ("Use every die once to make", ["24"])
    write(teacher, "(5+3)*6/2")
    assert teacher.sum == "(5 + 3) × 6 ÷ 2" and teacher.would_carry_on
    teacher.press("enter")
    assert (teacher.prompt, teacher.sum) == ("Spot on!", "(5 + 3) × 6 ÷ 2 = 24")
    assert teacher.texts("step") == ["5 + 3 = 8", "8 × 6 = 48", "48 ÷ 2 = 24"]
    teacher.press("space")
    teacher.click("pick-0", "sign-×", "pick-3", "sign-+", "pick-2", "sign-−", "pick-1", "Check it")
    assert (teacher.prompt, teacher.sum) == ("That makes 21, which is 3 away", "6 × 3 + 5 − 2 = 21")
    teacher.press("space", "space")
    assert teacher.sum == "(5 − 3 + 2) × 6 = 24"
    teacher.click("Another way")
    assert teacher.sum.endswith("= 24") and teacher.sum != "(5 − 3 + 2) × 6 = 24"
    teacher.press("space")
    assert teacher.scores == ["0", "3", "0", "3"]
    assert [(row["player"], row["working"], row["score"]) for row in teacher.exported()] == [
        ("Foxes", "(5 + 3) × 6 ÷ 2 = 24", "0"),
        ("Owls", "6 × 3 + 5 − 2 = 21", "3"),
    ]


def test_a_misused_die_is_named_and_can_be_put_right(start):
    teacher = rolled(start)
    write(teacher, "6*5-3*3")
    teacher.press("enter")
    assert teacher.prompt == "Only one die shows 3. Use it once" and "=" not in teacher.words
    teacher.press("backspace", "2", "enter")
    assert teacher.sum == "6 × 5 − 3 × 2 = 24"
    teacher.press("left")
    assert teacher.sum == "6 × 5 − 3 × 2"


def test_a_clicker_plays_the_computer_and_no_way_shows_until_it_is_asked_for(start, projector):
    teacher = rolled(start, "rounds=1", size=None, chances=True, computer="best", computer_seat=1)
    assert "(5 − 3 + 2) × 6 = 24" in teacher.laptop
    labels = []
    for key in ("page down", "page down", "page up", "page down", "page down"):
        teacher.press(key)
        labels.append(teacher.next_label)
        assert "=" not in teacher.words
    assert labels[1:] == ["They made 24", "They made 23", "The computer's answer", "Show a way"]
    teacher.finish_match()
    assert teacher.prompt == "The match goes to Owls!"


def test_it_says_when_a_fixed_target_is_out_of_reach(start):
    teacher = rolled(start, "own_scores=true", faces=(1, 1, 1, 2))
    assert "can't make it exactly" in teacher.words
    teacher.press("space", "space")
    assert teacher.sum.endswith("= 6")


def test_the_panel_sets_a_random_target_and_the_signs(start):
    teacher = start("target")
    teacher.press("t")
    teacher.click("rules", "target=True", "operations=/", "operations=*", "start")
    assert teacher.texts("target") == ["?"]
    teacher.play_until(lambda: "sign-+" in teacher.ids)
    teacher.wait()
    assert "sign-×" not in teacher.ids and "can't" not in teacher.words


@pytest.mark.parametrize("big_view", [False, True])
def test_the_longest_answers_fit(start, big_view):
    changes = "dice=5", "faces=[97,98,99,100]", "target=100000", "fractions=true", "rounds=1"
    players = [f"Maximiliane-Wilhelmina {each}" for each in range(7)]
    teacher = start("target", *changes, players=players, big_view=big_view, think_seconds=5)
    teacher.press(*"100100999897", "enter")
    check(teacher, SIZES[::4])
    for text in ("100*100*99*98*97", "(100/97+100/99)*98", "100/(100/97/99)*98", "8" * 30):
        write(teacher, text)
        for key in ("enter", "space"):
            check(teacher, SIZES[::4])
            teacher.press(key)


def test_no_answer_counts_as_making_nothing(start):
    teacher = rolled(start, players=["Foxes"])
    teacher.click("Take answers", "No answer", "Skip the ways")
    assert teacher.scores == ["24", "24"]


def test_the_clock_ends_a_timed_match_after_a_whole_round(start):
    teacher = start("target", "rounds=1", players=TEAMS, minutes=5)
    teacher.play_until(lambda: "Last round" in teacher.words)
    teacher.finish_match()
    assert len(teacher.exported()) == 2 * len(teacher.saved().log.state.rounds) > 2
