"""Where two features meet."""

import csv
import io

import pytest
from layout_rules import check

from classroom_dice.engine.core.parsing import parsed
from classroom_dice.lesson.classes import Pupil
from classroom_dice.lesson.methods import methods_for
from classroom_dice.lesson.questions import replies
from classroom_dice.storage.matches.export import match_csv


def one_roll(start, *faces, changes=(), **options):
    teacher = start("boston", "starter=first", "keep=all", *changes, **options)
    teacher.roll(*faces)
    return teacher


def test_a_clicker_can_sit_a_team(start):
    teacher = start("skunk", ask="never", methods="never", players=[f"Team {number}" for number in range(40)])
    teacher.roll(4, 5)
    teacher.press("f5")
    check(teacher)
    teacher.press("page up", "page up", "page down")
    assert teacher.flow.log.state.just_sat == (1,)


def test_a_clicker_that_opens_more_by_mistake_plays_on(start):
    teacher = start("threes")
    teacher.press("f5", "page down")
    assert teacher.prompt == "Foxes, which dice will you keep?"


def test_a_finger_reaches_everything_on_a_small_screen(start):
    teacher = start("skunk", "own_scores=true", ask="never", methods="request")
    teacher.roll(4, 5)
    assert teacher.find("Odds")
    teacher.click("bar-more")
    assert {"Real dice", "Show how", "Blank the screen"} <= set(teacher.texts())


def test_a_stray_digit_says_how_to_go_on(start):
    teacher = start("threes")
    teacher.press("5", "page down")
    assert teacher.prompt == "Enter 4 more, or press Undo to roll here."
    teacher.press("escape", "page down")
    assert all(teacher.faces)


def test_a_wiped_score_stays_in_the_table_struck_through(start):
    teacher = start("skunk", ask="never", methods="never")
    teacher.roll(6, 6)
    teacher.click("sit-0")
    assert "Total 12" in teacher.texts()
    for faces in ((1, 2), (1, 1)):
        teacher.play_until(lambda: teacher.flow.roll)
        teacher.roll(*faces)
    teacher.press("space")
    assert teacher.texts("score")[0] == "12" and teacher.texts("score")[-2:] == ["0", "0"]
    check(teacher)


@pytest.mark.parametrize(("level", "pot"), [("easy", 12), ("best", 24)])
def test_the_computer_sits_in_skunk(start, level, pot):
    teacher = start(
        "skunk", players=["Class", "Computer"], ask="never", methods="never", computer=level, computer_seat=1
    )
    teacher.session.start(teacher.session.game)
    while teacher.roll(6, 6) or "Computer sits" not in teacher.texts():
        assert teacher.flow.log.state.pot < pot
    teacher.press("space")
    assert f"Sat with {pot}" in teacher.texts()


def test_a_total_match_says_who_leads(start):
    teacher = start("threes", "dice=1", methods="never")
    for face in (1, 6, 1, 2):
        teacher.play_until(lambda: teacher.flow.roll)
        teacher.roll(face)
    teacher.press("space")
    assert teacher.prompt == "In the lead after round 2: Foxes"


def test_play_again_takes_the_players_that_were_set_meanwhile(start):
    teacher = start("threes", "rounds=1")
    teacher.finish_match()
    teacher.press("t")
    teacher.click("Players", "teams=3", "Close", "Play again")
    assert len(teacher.flow.log.names) == 3


def test_there_is_nothing_to_beat_once_an_earlier_turn_has(start):
    teacher = one_roll(start, 1, 1, 1, changes=["turns=2"], chances=True)
    for faces in ((2, 2, 2), (6, 6, 6)):
        teacher.play_until(lambda: teacher.flow.roll)
        teacher.roll(*faces)
    teacher.play_until(lambda: teacher.flow.roll)
    teacher.wait()
    assert "chance" not in teacher.words and "score to beat: 6" in teacher.words


def test_answers_to_an_undone_turn_are_not_exported_with_its_successor(start):
    teacher = one_roll(start, 6, 4, 5)
    teacher.press("1", "4", "enter", "left", "t")
    teacher.click("Results", "Questions")
    assert "15" not in teacher.words
    teacher.press("escape", "escape")
    teacher.roll(6, 4, 2)
    teacher.press("1", "2", "enter")
    [row] = csv.DictReader(io.StringIO(match_csv(teacher.flow.progress)))
    assert row["answers"] == "6 + 4 + 2 = ? → 12"


def test_an_answer_that_redo_has_shown_is_not_right_first_time(start):
    teacher = one_roll(start, 6, 4, 5)
    teacher.press("ctrl+y", "left", "1", "5", "enter")
    assert replies.right_first_time(replies.asked(teacher.flow.progress.replies)) == ""


def test_undo_takes_back_a_correction_before_the_answer(start):
    teacher = one_roll(start, 6, 4, 5, players="ABC")
    teacher.press("space", "t")
    teacher.click("Match", "take-out-2", "Undo", "Close")
    assert teacher.sum == "6 + 4 + 5 = 15" and len(teacher.flow.log.state.playing) == 3


def test_the_match_tab_does_not_run_ahead_of_the_question(start):
    teacher = one_roll(start, 6, 6, 6, changes=["match=counters", "counters=1"])
    teacher.press("space", "space")
    teacher.roll(1, 1, 2)
    teacher.press("t")
    teacher.click("Match")
    assert {"Foxes", "Owls"} <= set(teacher.texts())


def test_scores_typed_just_before_closing_are_kept(start):
    teacher = start("boston")
    teacher.press("o", "5", "enter", "7", "escape", "escape", "o")
    assert teacher.screen.inquiry.results.pool.entered == (5, 7)


def test_a_chosen_face_is_not_taken_for_a_score(start):
    teacher = start("boston", "sides=20")
    teacher.press("o")
    teacher.wait()
    teacher.click("Faces", "score-20", "Show the odds")
    assert teacher.texts("headline")[0].startswith("Average")


def test_a_long_roll_can_be_practised(start):
    teacher = start("roller", "dice=8")
    teacher.roll(*[2] * 8)
    teacher.press("1", "enter", "space", "t")
    teacher.click("Results", "Questions", "Practise these", "Roll")
    assert teacher.sum == " + ".join("2" * 8) + " = ?"


def test_a_renamed_pupil_is_forgotten_too_and_an_absent_one_does_not_play(start, home):
    teacher = start("threes")
    teacher.session.roster.add("Year 2", [Pupil("Maximilian", "Quill"), Pupil("Al"), Pupil("Bo")])
    teacher.press("t")
    teacher.click("Class", "Each pupil plays", "away-1", "start", "Roll")
    assert teacher.flow.log.names == ("Maximilian", "Bo")
    (home / "classes" / ".left.tmp").write_text("Maximilian Quill")
    teacher.press("t")
    teacher.click("Class", "pupil-0", "Change the given name")
    teacher.type("Max")
    teacher.click("OK", "Delete this class", "Delete")
    assert b"Maximilian" not in b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_dice_are_counted_on_from_a_running_total():
    assert methods_for(parsed("35 + 4 + 3"))[0].written == "35 + 4 = 39; 39 + 3 = 42"


def test_the_example_for_a_focus_shows_that_focus(start):
    teacher = start("quick-fire", "focus=make-ten")
    teacher.press("r")
    assert methods_for(parsed(teacher.sum.split(" =")[0]))[0].kind == "make-ten"


def test_a_team_can_sit_while_the_method_shows(start):
    teacher = start("skunk", players="ABCDE")
    teacher.roll(6, 5)
    teacher.press("space", "m")
    teacher.click("sit-4")
    assert teacher.flow.way == 1 and "Sat with 11" in teacher.texts()
    check(teacher)


def test_a_clicker_can_start_another_game(start):
    teacher = start("threes")
    teacher.choose_by_clicker("Another game")
    check(teacher)
    teacher.press("page up", "page up", "page down")
    assert teacher.session.game.id == "boston-multiply"
