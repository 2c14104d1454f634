"""A lesson from its first page to its recap, and every other way out of it."""

import json

import pytest
from failing_disk import FULL
from layout_rules import SIZES, check

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.settings import QUESTIONS
from classroom_dice.storage.games.game_file import parse_toml
from classroom_dice.storage.lessons.lesson_file import read_lesson
from classroom_dice.storage.lessons.store import built_in_ids, built_in_lesson

MONDAY = """
title = "Monday"
note = "Whiteboards out."
[[step]]
game = "quick-fire"
note = "Look for a ten."
rules.questions = 2
[[step]]
game = "boston"
rules = { rounds_to_win = 1, starter = "first" }
questions = { ask_missing = true, think_seconds = 5 }
"""


def plan(text=MONDAY):
    return read_lesson(parse_toml(text), "monday")


def questions(settings):
    return {key: getattr(settings, key) for key in QUESTIONS}


def into_step_two(teacher):
    teacher.play_until(
        lambda: "Step 2 of 2" in teacher.words and teacher.prompt == "What is on the hidden die?", 40
    )


def another_game(teacher):
    teacher.click("bar-more", "other", "another-game", "shelf=games", "game-skunk")


@pytest.fixture
def monday(tmp_path):
    (path := tmp_path / "monday.toml").write_text(MONDAY)
    return path


def test_the_next_key_leads_through_every_step_to_the_recap(start):
    teacher, labels = start(lesson=plan()), []
    assert "Step 1 of 2" in teacher.words and "Look for a ten." in teacher.words
    while (label := teacher.next_label) != "End the lesson":
        assert "Step 1 of 2" in teacher.words or "Step 2 of 2" in teacher.words or teacher.way is not None
        labels.append(label)
        teacher.press("page down")
        assert len(labels) < 80
    leading = ["Begin", "On to step 2", "Begin", "See the recap"]
    assert [each for each in labels if each in (*leading, "Play again")] == leading
    assert f"{labels.count('Show the answer')} questions asked" in teacher.words
    assert [teacher.saved(age).game.id for age in (1, 0)] == ["quick-fire", "boston"]
    teacher.press("page down")
    assert teacher.on_class_view and "Step" not in teacher.words


WAYS_OUT = {
    "the recap": lambda teacher: (
        teacher.play_until(lambda: "Monday" in teacher.words) or teacher.press("space")
    ),
    "leaving": lambda teacher: teacher.click("bar-more", "leave-lesson", "Leave"),
    "another game": another_game,
    "the panel": lambda teacher: (
        teacher.press("t") or (teacher.choose_game("threes") and teacher.click("start"))
    ),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_its_settings_end_with_it_and_are_never_saved(start, way):
    teacher = start("skunk", lesson=plan(), ask_total=True, think_seconds=30, pace="steps")
    own = questions(teacher.settings)
    into_step_two(teacher)
    lessons = {"ask_missing": True, "think_seconds": 5, "ask_total": False}
    assert questions(teacher.settings_in_force) == own | lessons and questions(teacher.settings) == own
    WAYS_OUT[way](teacher)
    assert questions(teacher.settings_in_force) == questions(teacher.settings) == own
    assert "Step" not in teacher.words and "Carry on with the lesson?" not in start().words


@pytest.mark.parametrize("played_with", [True, False])
def test_a_change_in_the_lesson_ends_too_unless_it_was_made_for_the_next_game(start, played_with):
    teacher = start(lesson=plan())
    teacher.press("space", "t")
    teacher.click("tab-questions", "think_seconds=20", "close")
    assert (teacher.settings_in_force.think_seconds, teacher.settings.think_seconds) == (20, 0)
    teacher.press(*["space"] * played_with)
    another_game(teacher)
    assert teacher.settings.think_seconds == (0 if played_with else 20)


def test_start_in_the_panel_keeps_the_lesson(start):
    teacher = start("skunk", lesson=plan())
    teacher.click("step-2", "bar-teacher", "rules", "sides=8", "Start this step", "bar-next", "bar-next")
    assert "Step 2 of 2" in teacher.words and teacher.saved().log.rules.sides == 8
    assert teacher.settings.game.id == "skunk"


def test_going_back_loses_nothing(start):
    teacher = start(lesson=plan())
    teacher.press("space", "space")
    question = teacher.words, teacher.faces
    teacher.choose_by_clicker("On to step 2")
    teacher.press("page down", "page up", "page up")
    assert (teacher.words, teacher.faces) == question
    teacher.press("page up", "page up", "page up")
    assert teacher.prompt == "Quick-fire" and "Step 1 of 2" in teacher.words


def test_missed_sums_are_practised_inside_the_step_and_come_first_in_the_recap(start):
    teacher = start(lesson=plan(), methods="never")
    teacher.press("space", "space", "space")
    teacher.play_to_question()
    missed = sorted(teacher.faces)
    teacher.press("9", "9", "enter")
    teacher.play_until(lambda: "bar-practise" in teacher.ids, 20)
    teacher.click("bar-practise")
    teacher.play_until(lambda: teacher.next_label == "On to step 2", 20)
    teacher.press("space")
    teacher.choose_by_clicker("See the recap")
    sums = [each for each in teacher.texts() if "=" in each]
    assert "3 questions asked" in teacher.words and len(sums) == 3
    assert sorted(map(int, sums[0].partition(" =")[0].split(" + "))) == missed


def test_the_recap_practises_what_was_missed_in_every_step(start):
    games = ("times-tables", "threes", "subitise", "boston-multiply")
    teacher = start(lesson=plan("".join(f'[[step]]\ngame = "{game}"\n' for game in games)), methods="never")
    asked = []
    for _ in games:
        teacher.play_to_question()
        teacher.press("9", "9", "9", "enter", "space")
        asked.append(teacher.saved().replies[0].fact.answer)
        teacher.click("bar-more", "skip-step")
    check(teacher)
    teacher.choose_by_clicker("Practise these")
    teacher.finish_match()
    assert [reply.fact.answer for reply in teacher.saved().replies] == asked


def test_a_step_at_the_tables_says_where_the_class_is(start):
    teacher = start(
        lesson=plan(
            '[[step]]\ngame = "boston"\nkind = "tables"\nminutes = 4\n' + MONDAY[MONDAY.index("[[") :]
        )
    )
    teacher.press("page down")
    assert "Step 1 of 3" in teacher.words and "".join(teacher.texts("countdown")) == "4:00"
    assert "Step 1 of 3" in start().words


def test_the_time_at_the_tables_outlasts_a_restart(start):
    teacher = start(lesson=plan('[[step]]\ngame = "boston"\nkind = "tables"\nminutes = 4'))
    teacher.press("page down", "page down")
    while "".join(teacher.texts("countdown")) > "1:50":
        teacher.now += 5
        teacher.picture()
    later = start()
    later.press("page down")
    assert ("".join(later.texts("countdown")), later.next_label) == ("2:00", "Start the time")


@pytest.mark.parametrize("game", ["quick-fire", "boston", "dice", "roller"])
def test_a_timed_step_leads_on_near_its_time(start, game):
    teacher = start(lesson=plan(f'[[step]]\ngame = "{game}"\nminutes = 1'))
    teacher.play_until(lambda: teacher.picture() and teacher.next_label == "See the recap", 60)
    assert 40 < teacher.now < 90


def test_practice_has_the_facts_that_are_due_or_else_the_steps_game(start, calendar):
    practice = plan('[[step]]\nkind = "practice"\ngame = "bonds"')
    teacher = start(lesson=practice)
    assert teacher.prompt == "Number bonds" and "No tricky facts are due" in teacher.words
    teacher = start("quick-fire", "dice=2")
    teacher.press("space", "9", "9", "enter")
    calendar.day += 1
    assert start(lesson=practice).prompt == "Today's practice"


def test_it_carries_on_after_a_restart_even_with_its_file_gone(start, monday):
    teacher = start(pupils=[Pupil("Zelda")], players=["Zelda", "Yusuf"])
    teacher.drop(monday)
    teacher.press("page down")
    into_step_two(teacher)
    stored = (teacher.folder / "lesson.json").read_text()
    assert "Zelda" not in stored and "Yusuf" not in stored and json.loads(stored)["version"] == 1
    monday.unlink()
    next((teacher.folder / "lessons").iterdir()).unlink()
    for _ in range(2):  # Carrying on gives the match a new file, which the next start has to find.
        later = start()
        assert "Carry on with the lesson? Monday Step 2 of 2" in later.words
        later.press("page down")
        assert (later.words, later.faces) == (teacher.words, teacher.faces)
    later.choose_by_clicker("See the recap")
    assert "2 questions asked" in later.words and len(later.match_files) == 2


def test_a_lesson_that_is_declined_or_passed_over_is_not_offered_again(start):
    start(lesson=plan())
    start().click("Leave the lesson")
    assert start().on_class_view
    start(lesson=plan())
    start("threes")
    assert start().on_class_view


@pytest.mark.parametrize(
    ("change", "told"),
    [({"at": 7}, "damaged"), ({"minutes_left": -1}, "damaged"), ({"version": 2}, "newer")],
)
def test_a_place_that_cant_be_used_is_set_aside(start, change, told):
    path = start(lesson=plan()).folder / "lesson.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert told in start().words and (path.parent / "set-aside" / "lesson.json").exists()


def test_a_full_disk_does_not_stop_it(start, disk):
    teacher = start(lesson=plan())
    disk.fault = FULL
    into_step_two(teacher)
    disk.fault = None
    teacher.press("escape")
    assert teacher.would_carry_on and len(teacher.match_files) == 2


def test_a_drop_tells_a_lesson_from_a_game_and_a_class_list(start, tmp_path):
    teacher = start()
    for name, text, told in [
        ("monday.txt", MONDAY, "Start this lesson? Monday 2 steps"),
        ("again.toml", MONDAY, "Start this lesson? Monday 2 steps"),
        ("other.toml", MONDAY.replace("ten", "double"), "Start this lesson? Monday (2)"),
        ("game.txt", 'title = "Fours"\ndice = 4', "Play this game? Fours"),
        ("bad.toml", "[[step]]\ngame = boston", "Line 2"),
        ("class.txt", "Stephen Step\nAna Dice", "Stephen"),
    ]:
        (tmp_path / name).write_text(text)
        teacher.drop(tmp_path / name)
        assert told in teacher.words
        teacher.press("escape")
        assert teacher.on_class_view and "Going to Boston" in teacher.words
    assert len(list((teacher.folder / "lessons").iterdir())) == 2
    teacher.drop(tmp_path / "game.txt")
    teacher.press("page down", "page down")
    assert teacher.saved().log.rules.dice == 4


@pytest.mark.parametrize("key", ["page down", "escape"])
def test_the_note_closes_with_one_press(start, key):
    teacher = start(lesson=plan())
    teacher.click("bar-notes")
    assert "Whiteboards out. Look for a ten." in teacher.words
    teacher.press(key)
    assert teacher.next_label == "Begin"


def test_the_presenter_has_the_notes(start, projector):
    teacher = start(lesson=plan(), size=None)
    teacher.press("page down", "page down")
    assert teacher.asking and {"Step 1 of 2", "Whiteboards out."} <= set(teacher.laptop)


@pytest.mark.parametrize("steps", [1, 4, 8])
def test_the_longest_words_fit(start, steps):
    step = f'[[step]]\ngame = "threes"\nminutes = 60\ntitle = "{"W" * 60}"\nnote = "{"Why not? " * 26}"\n'
    teacher = start(lesson=plan(f'title = "{"W" * 60}"\n' + step * steps), theme="light")
    check(teacher)
    teacher.click(f"step-{steps}", "bar-next", "bar-next")
    check(teacher, SIZES[::4])
    teacher.click("bar-more", "skip-step")
    check(teacher)


@pytest.mark.parametrize("id", built_in_ids())
def test_every_built_in_lesson_fits(start, id):
    teacher = start(lesson=(lesson := built_in_lesson(id)))
    for at in range(len(lesson.steps)):
        teacher.click(f"step-{at + 1}")
        check(teacher, SIZES[::4])
