"""Matches played through key presses and clicks."""

import pygame
import pytest
from mixes import PRESETS
from teacher import key_event

from classroom_dice.engine.core.parsing import parsed
from classroom_dice.lesson.methods import methods_for
from classroom_dice.ui.toolkit.items import TumblingDie

IN_TURNS = [game for game, rules in PRESETS.items() if rules.play in ("turns", "shared")]


@pytest.fixture
def boston(start):
    return start("boston", "starter=first")


@pytest.fixture
def threes(start):
    teacher = start("threes")
    teacher.roll(3, 4, 2, 6, 3)
    return teacher


@pytest.mark.parametrize("game", IN_TURNS)
def test_a_clicker_alone_finishes_every_game(start, game):
    teacher = start(game)
    opening = teacher.words, teacher.faces
    teacher.finish_match()
    assert "The match goes to" in teacher.prompt or "share the win" in teacher.prompt
    teacher.press("page down")
    assert (teacher.words, teacher.faces) == opening
    teacher.press("page up")
    assert teacher.over


def test_a_clicker_finishes_a_match_with_no_limit(start):
    teacher = start("threes", "rounds=none")
    teacher.play_until(lambda: "Round 2" in teacher.words)
    teacher.press("f5", "escape")
    assert not teacher.over
    teacher.choose_by_clicker("Finish now")
    teacher.press("page up", "page down")
    assert teacher.over


def test_the_first_start_is_boston_for_two_teams_and_one_press_rolls(start):
    teacher = start()
    assert {"Going to Boston", "Foxes", "Owls"} <= set(teacher.texts())
    teacher.press("space")
    assert all(teacher.faces) and len(teacher.faces) == 2


def test_the_tally_grows_and_the_answer_waits(boston):
    boston.roll(6, 2, 3)
    boston.press("space")
    assert boston.sum == "6"
    boston.roll(4, 1)
    boston.press("space")
    assert boston.sum == "6 + 4 = 10"
    boston.roll(5)
    assert boston.sum == "6 + 4 + 5 = ?"
    assert "15" not in boston.words
    boston.press("space")
    assert (boston.sum, boston.scores) == ("6 + 4 + 5 = 15", ["15"])
    boston.press("space")
    assert boston.prompt == "Owls, roll 3 dice"
    assert "score to beat: 15" in boston.words


def test_a_setting_shows_the_answer_at_once(start):
    teacher = start("boston", "starter=first", ask="never")
    teacher.play_turn((6, 2, 3), (4, 1), (5,))
    assert teacher.sum == "6 + 4 + 5 = 15"


def test_nothing_tells_the_result_while_the_dice_tumble(start):
    teacher = start("boston", "starter=first", "keep=all", ask="never")
    before = teacher.texts()
    teacher.press("space", wait=0.5)
    assert sum(isinstance(item.content, TumblingDie) for item in teacher.items) == 3
    assert teacher.texts() == before
    teacher.now += 0.49
    assert len(teacher.faces) == 3 and "=" in teacher.sum


def test_a_press_during_a_roll_only_finishes_it(boston):
    boston.press("space", "space", wait=0.1)
    assert boston.moves == 1
    assert all(boston.faces) and len(boston.faces) == 3


def test_reduced_motion_lands_at_once(start):
    teacher = start("boston", motion=False)
    teacher.press("space", wait=0)
    assert all(teacher.faces) and teacher.faces


def test_painting_only_the_changes_gives_the_same_picture(start):
    teacher = start("threes-colours")
    for _ in range(14):
        teacher.press("space", wait=0.15)
        for _ in range(5):
            teacher.picture()
            teacher.now += 0.2
    patched = teacher.picture()
    teacher.send(pygame.Event(pygame.WINDOWEXPOSED))
    assert pygame.image.tobytes(teacher.picture(), "RGB") == pygame.image.tobytes(patched, "RGB")


def test_forced_dice_are_locked_and_say_why(threes):
    assert threes.texts().count("Stays") == 2
    threes.click("pick-0")
    assert threes.prompt == "Every 3 must stay."
    threes.press("2")
    assert "Keep 3, 2 and 3" in threes.texts()
    threes.press("space")
    assert threes.sum == "0 + 2 + 0 = 2"


def test_only_the_forced_dice_can_be_kept_with_one_tap(threes):
    threes.click("bar-locked")
    assert threes.sum == "0 + 0 = 0"


def test_next_suggests_a_keep_before_it_confirms(threes):
    threes.press("page down")
    assert threes.moves == 1 and threes.next_label.startswith("Keep")
    threes.click("Undo")
    assert threes.moves == 1 and (threes.next_label, threes.picked) == ("Suggest a keep", (0, 4))


def test_a_wrong_die_says_why(boston):
    boston.roll(6, 2, 6)
    boston.press("2")
    assert boston.prompt == "Keep just one die: the highest."
    boston.press("5")
    assert boston.prompt == "No die shows 5."
    boston.click("pick-2")
    assert boston.picked == (2,)


@pytest.mark.parametrize(
    ("typed", "picked"), [("12", [12]), ("21", [1, 2]), ("0", [10]), ("20", [20]), ("11", [])]
)
def test_faces_with_two_digits_can_be_typed(start, typed, picked):
    teacher = start("threes", "sides=20")
    teacher.roll(1, 2, 12, 10, 20)
    teacher.press(*typed)
    assert [teacher.faces[place] for place in teacher.picked] == picked


def test_going_back_retraces_every_screen_and_the_same_dice_fall(start):
    teacher = start("boston", "rounds_to_win=2")
    seen = []
    while not teacher.over:
        seen.append((teacher.words, teacher.faces))
        teacher.press("right")
    for screen in reversed(seen):
        teacher.press("left")
        assert (teacher.words, teacher.faces) == screen
    for screen in seen:
        assert (teacher.words, teacher.faces) == screen
        teacher.press("space")


def test_a_tie_and_a_round_each_get_their_moment(start):
    teacher = start("boston", "starter=first", "dice=1")
    for face in (4, 4):
        teacher.roll(face)
        teacher.press("space")
    assert teacher.prompt == "A tie! One more turn for Foxes and Owls"
    teacher.press("space")
    for face in (2, 5):
        teacher.roll(face)
        teacher.press("space")
    assert teacher.prompt == "Round 1 goes to Owls!"
    assert teacher.scores == ["4", "4", "0", "1"]


def test_the_scoreboard_follows_the_play_among_forty(start):
    teacher = start("boston", "starter=first", "dice=1", players=[f"P{number}" for number in range(40)])
    teacher.play_until(lambda: teacher.prompt.startswith("P33 "))
    assert "P33" in teacher.texts() and "P0" not in teacher.texts()
    while teacher.find("board-earlier"):
        teacher.click("board-earlier")
    assert "P0" in teacher.texts()


def test_the_roller_holds_dice_and_changes_on_the_screen(start):
    teacher = start("roller")
    teacher.click("dice-more", "sides=8", "Multiply")
    teacher.roll(7, 2, 3)
    assert teacher.sum == "7 × 2 × 3 = ?"
    teacher.click("pick-0")
    assert teacher.sum == "7 × 2 × 3 = ?"
    teacher.press("space")
    assert teacher.sum == "7 × 2 × 3 = 42"
    for _ in range(5):
        teacher.press("space", "space")
        assert teacher.faces[0] == 7
    teacher.press("-")
    assert teacher.faces == [None, None]


def test_the_rules_example_never_has_the_hidden_answer(boston):
    boston.press("r")
    kept = [int(word) for word in boston.sum.split() if word.isdigit()][:3]
    boston.press("escape")
    boston.play_turn((kept[0], 1, 1), (kept[1], 1), (kept[2],))
    boston.press("r")
    assert "Keep the highest." in boston.texts()
    assert not boston.sum.endswith(f"= {sum(kept)}")


def test_escape_never_quits_and_a_blank_screen_swallows_one_press(boston):
    boston.press("escape", "f5", "escape", ".")
    assert boston.running and boston.texts() == []
    boston.press("space")
    assert boston.prompt == "Foxes, roll 3 dice"
    boston.press("cmd+q")
    assert not boston.running


def test_keys_work_on_a_russian_layout(boston):
    event = key_event("r", scancode=pygame.KSCAN_R)
    event.key = ord("к")
    boston.send(event)
    assert "How to play" in boston.texts()


def test_one_touch_that_arrives_twice_counts_once(start):
    teacher = start("boston", "starter=first", motion=False)
    teacher.click("bar-next", "bar-next", wait=0.05)
    assert teacher.moves == 1


def test_tab_and_enter_press_a_die(threes):
    threes.press("tab", "tab", "enter")
    assert threes.picked == (0, 1, 4)


def test_a_stray_digit_says_how_to_go_on(start):
    teacher = start("threes")
    teacher.press("5", "page down")
    assert teacher.prompt == "Enter 4 more, or press Undo to roll here."
    teacher.press("escape", "page down")
    assert all(teacher.faces)


def test_a_total_match_says_who_leads(start):
    teacher = start("threes", "dice=1", methods="never")
    for face in (1, 6, 1, 2):
        teacher.roll(face)
    teacher.press("space")
    assert teacher.prompt == "In the lead after round 2: Foxes"


def test_play_again_takes_the_players_that_were_set_meanwhile(start):
    teacher = start("threes", "rounds=1")
    teacher.finish_match()
    teacher.press("t")
    teacher.click("Players", "teams=3", "Close", "Play again")
    assert len(teacher.settings.players) == 3 and set(teacher.settings.players) <= set(teacher.texts())


def test_the_example_for_a_focus_shows_that_focus(start):
    teacher = start("quick-fire", "focus=make-ten")
    teacher.press("r")
    assert methods_for(parsed(teacher.sum.split(" =")[0]))[0].kind == "make-ten"
