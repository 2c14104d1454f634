"""Making, changing, reordering, saving, deleting and handing on a lesson."""

import tomllib

import pytest
from layout_rules import SIZES, check

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.lessons.lesson_file import read_lesson_file
from classroom_dice.ui.screens.teacher import saving_a_copy

TWO_SHAPES = SIZES[1::3]


def open_lessons(teacher, *clicks):
    teacher.click("bar-more", "another-game", "shelf=lessons", *clicks)
    return teacher


def write(teacher, field, words):
    teacher.click(field)
    teacher.press("ctrl+a")
    teacher.type(words)
    teacher.press("enter")


def saved(home):
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(home.glob("lessons/*"))]


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setattr(saving_a_copy, "places", lambda: {tmp_path / "stick": "Stick"})
    monkeypatch.setattr(saving_a_copy, "drives", list)
    return tmp_path / "stick"


def test_a_new_lesson_starts_from_what_is_set_up_and_changes_none_of_it(start, home):
    teacher = open_lessons(start("boston", "dice=4", think_seconds=10), "new-lesson")
    before = teacher.settings
    teacher.click("step-0", "minutes-more", "Multiply", "together=True", "part=questions", "ask=die", "Done")
    teacher.click("add-step", "game-bonds", "Make 100", "minutes-less", "kind=tables")
    write(teacher, "note", "Count up.")
    teacher.click("Done", "up-1", "age-more")
    write(teacher, "note", "Whiteboards, please.")
    assert not saved(home)
    write(teacher, "bar-save", "Понедельник")
    bonds = {
        "game": "bonds",
        "kind": "tables",
        "minutes": 4,
        "note": "Count up.",
        "rules": {"focus": "bonds-4"},
    }
    boston = {
        "game": "boston",
        "minutes": 6,
        "rules": {"dice": 4, "score": "multiply", "together": True},
        "questions": {"think_seconds": 10, "ask": "die"},
    }
    about = {"version": 1, "title": "Понедельник", "age": 7, "note": "Whiteboards, please."}
    assert saved(home) == [about | {"step": [bonds, boston]}]
    assert teacher.settings == before
    teacher.click("Start")
    assert "Понедельник" in teacher.words and "Count up." in teacher.words


def test_a_changed_built_in_lesson_becomes_mine_and_is_then_changed_in_place_and_deleted(start, home):
    teacher = open_lessons(start(), "look-lesson-make-ten")
    assert "Delete" not in teacher.texts()
    teacher.click("remove-0", "Save as my lesson", "down-0", "Save")
    [lesson] = saved(home)
    assert [step["minutes"] for step in lesson["step"]] == [4, 3]
    teacher.click("Close")
    mine, *others = (id for id in teacher.ids if id.startswith("lesson-"))
    assert "lesson-make-ten" in others and "My lesson · 7 minutes" in teacher.texts()
    teacher.click(f"look-{mine}", "Delete", "Cancel")
    assert saved(home)
    teacher.click("Delete", "choice-1")
    assert not saved(home) and mine not in teacher.ids


@pytest.mark.parametrize(
    ("answer", "stays", "files"), [("Cancel", True, 0), ("Don't save", False, 0), ("Save", False, 1)]
)
def test_leaving_with_changes_asks_first(start, home, answer, stays, files):
    teacher = open_lessons(start(), "look-lesson-doubles", "age-more")
    teacher.press("escape")
    teacher.click(answer)
    assert ("add-step" in teacher.ids, len(saved(home))) == (stays, files)
    teacher.quit()
    assert len(saved(home)) == max(files, stays)


def test_quitting_keeps_unsaved_changes_as_a_copy(start, home):
    teacher = open_lessons(start(), "new-lesson")
    write(teacher, "bar-save", "Friday")
    teacher.click("step-0", "minutes-more")
    teacher.quit()
    minutes = {lesson["title"]: lesson["step"][0]["minutes"] for lesson in saved(home)}
    assert minutes == {"Friday": 5, "Friday (2)": 6}


def test_a_lesson_with_no_title_outlives_a_dropped_class_list(start, home):
    teacher = open_lessons(start(), "new-lesson", "age-more")
    teacher.drop("Ana\nBen")
    teacher.click("accept", "Close")
    open_lessons(teacher, "look-lesson-doubles", "Close")
    assert [(lesson["title"], lesson["age"]) for lesson in saved(home)] == [("A new lesson", 7)]


@pytest.mark.parametrize("lesson", ["make-ten", "tricky-facts", "negative-dice"])
def test_only_looking_changes_nothing(start, lesson):
    teacher = open_lessons(start(), f"look-lesson-{lesson}")
    teacher.click("step-0", "Done", "step-1", "Done", "note", "OK", "Close")
    assert "new-lesson" in teacher.ids


def test_a_new_lesson_during_practice_keeps_the_practice_and_not_its_sums(start, home):
    teacher = open_lessons(open_lessons(start(), "todays-practice"), "new-lesson")
    write(teacher, "bar-save", "Again")
    assert saved(home)[0]["step"] == [{"game": "quick-fire", "kind": "practice", "minutes": 5}]


def test_a_lesson_keeps_between_one_step_and_eight(start):
    teacher = open_lessons(start(), "new-lesson")
    assert "remove-0" not in teacher.ids
    teacher.click(*["add-step", "game-skunk", "Done"] * 7)
    assert "add-step" not in teacher.ids and "step-7" in teacher.ids
    teacher.click("up-7", "up-6", "up-5", "up-4", "up-3", "up-2", "up-1")
    assert teacher.words.index("SKUNK") < teacher.words.index("Going to Boston")


def test_a_save_that_is_refused_says_why_and_keeps_the_work(start, home):
    teacher = open_lessons(start(pupils=[Pupil("Zofia", "Nowak")]), "look-lesson-doubles")
    write(teacher, "note", "Sit Zofia at the front.")
    teacher.click("bar-save")
    assert "is a pupil's name" in teacher.prompt and not saved(home)
    write(teacher, "note", "Sit near the front.")
    (home / "lessons").write_text("in the way")
    teacher.click("bar-save")
    assert "Can't save the lesson" in teacher.words
    (home / "lessons").unlink()
    teacher.click(*["OK"] * ("OK" in teacher.texts()), "bar-save")
    assert saved(home)[0]["note"] == "Sit near the front."


def test_a_copy_for_a_colleague_is_the_whole_lesson_and_replaces_nothing(start, home, stick):
    teacher = open_lessons(start(), "look-lesson-below-zero")
    write(teacher, "rename", "../4B: ниже 0?")
    teacher.click("bar-save", "Hand it on", "Stick", "OK", "Hand it on", "Stick")
    names = ["4B-ниже-0-lesson-2.toml", "4B-ниже-0-lesson.toml"]
    assert sorted(path.name for path in stick.iterdir()) == names
    assert names[0] in "".join(teacher.texts())
    [own] = home.glob("lessons/*")
    assert read_lesson_file(stick / names[0])[1:] == read_lesson_file(own)[1:]


def test_a_copy_that_cannot_be_written_says_why(start, stick):
    stick.write_text("not a folder")
    teacher = open_lessons(start(), "look-lesson-spots", "Hand it on", "Stick")
    assert "Can't save the lesson" in teacher.words


def test_a_note_is_written_by_touch_in_sentences(start):
    teacher = open_lessons(start(), "new-lesson", "note")
    teacher.click("key-g", "key-o", "key-,", "space", "key-o", "key-.", "space", "key-y", "key-?", "OK")
    assert "Go, o. Y?" in teacher.texts()


@pytest.mark.parametrize(("theme", "note"), [("dark", ""), ("light", "Wide WWWW " * 24)])
def test_every_page_is_laid_out_well(start, theme, note):
    teacher = open_lessons(start("threes-colours", theme=theme), "new-lesson")
    write(teacher, "rename", "W" * 60)
    for click in (
        "note",
        "OK",
        "step-0",
        "note",
        "OK",
        "part=questions",
        "kind=tables",
        "kind=practice",
        "Done",
    ):
        teacher.click(click)
        if click == "note":
            teacher.type(note)
        check(teacher, TWO_SHAPES)
    teacher.click(*["add-step", "game-target", "Done"] * 4, "bar-save")
    check(teacher, TWO_SHAPES)
