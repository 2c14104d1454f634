"""Lesson files: what they mean, what is wrong with them, and the teacher's folder of them."""

import re
from pathlib import Path
from random import Random

import pytest
from failing_disk import FULL
from mixes import random_boxes, random_open_rules, random_rules
from teacher import complain

from classroom_dice.cli import main
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans.plan import LessonPlan, LessonStep, StepKind
from classroom_dice.lesson.settings import QUESTIONS
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.games.store import preset, presets, with_settings
from classroom_dice.storage.lessons.lesson_file import lesson_file_bytes, read_lesson_file
from classroom_dice.storage.lessons.store import MyLessons, built_in_ids, find_lesson

MANUAL = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
STEP = '[[step]]\ngame = "boston"\n'
PLAN = LessonPlan("", "Monday", (LessonStep(preset("boston"), 5),))


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "mine.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_lesson_file(tmp_path / "mine.toml")

    return read


def test_the_manuals_example(read):
    plan = read(EXAMPLE)
    assert (plan.title, plan.age, plan.minutes) == ("Friday's tens", 7, 8)
    assert [step.kind for step in plan.steps] == [StepKind.PRACTICE, StepKind.LED, StepKind.TABLES]
    assert (plan.steps[1].game.rules.sides, plan.steps[1].questions) == (8, {"ask_missing": True})
    assert not [key for key in QUESTIONS if f"`{key}`" not in MANUAL]


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.replace("\n", "\r\n").encode("utf-16"),
        EXAMPLE.encode("utf-8-sig"),
        re.sub('"(.*)"', r"“\1”", EXAMPLE).replace("true", "True"),
        EXAMPLE.replace("[step", "[Steps").replace("minutes = 4", 'Minutes = "4"').replace("ask_m", "ask-m"),
    ],
    ids=["utf-16", "bom", "word-processor", "spelling"],
)
def test_however_it_was_saved(read, saved):
    assert read(saved) == read(EXAMPLE)


def test_any_rules_come_back_as_they_went(read):
    random = Random(1)
    mixes = [mix(random) for mix in (random_rules, random_open_rules, random_boxes) for _ in range(8)]
    mixes += [with_settings(preset("dice"), ["faces=Heads,Tails"]).rules]
    games = [random.choice(presets())._replace(rules=rules) for rules in mixes]
    for game in (*presets(), *games, *(Game("my-own", "Ours", each.rules, mine=True) for each in games)):
        step = LessonStep(game, 3, {"subtotal": False}, 'Say "[step]" – 李', StepKind.TABLES)
        [back] = read(lesson_file_bytes(PLAN._replace(steps=(step,)))).steps
        assert (back.game.rules, back.game.title, back[1:]) == (game.rules, game.title, step[1:])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "It has no steps"),
        ("dice = 4", "It is a game, not a lesson"),
        ("version = 2\nwhat = 1\n" + STEP, "newer Classroom Dice"),
        ('players = ["Ana"]\n' + STEP, "A lesson holds no names"),
        (STEP + "[[step]]\nminutes = 2", "Step 2: It has no game"),
        ('[[step]]\ngame = "bostn"', "Did you mean 'boston'?"),
        (STEP + "dice = 4", "under [step.rules]"),
        (STEP + "ask_missing = true", "under [step.questions]"),
        (STEP + "age = 7", "above the first step"),
        (STEP + "questions = 5", "put questions under [step.rules]"),
        (STEP + "rules = 5", "rules can't be 5"),
        (STEP + "minutes = 61", "from 0 to 60"),
        (STEP + 'kind = "table"', "Did you mean 'tables'?"),
        (STEP + "rules.dice = 99", "Step 1: dice can't be 99"),
        (STEP + "questions.think_seconds = 7", "think_seconds can't be 7"),
        (STEP + 'questions.theme = "light"', "There is no option 'theme'"),
        (STEP + "minutes = 1\nMinutes = 2", "sets minutes twice"),
        (STEP + f'note = "{"x" * 241}"', "240 characters at most"),
        (STEP + f'note = "{"x" * 1001}"', "Line 3 is too long"),
        (STEP * 9, "8 steps at most"),
        (STEP + "#\n" * 40_000, "larger than 64 KB"),
        ("step = [1]", "step can't be 1"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_is_named(read, text, told):
    with pytest.raises(StorageError, match=re.escape(told)) as raised:
        read(text)
    assert "mine.toml" in str(raised.value)


def test_saving_replaces_only_the_lesson_itself(home, disk):
    mine = MyLessons(home, complain)
    first, second = mine.save(PLAN), mine.save(PLAN)
    assert (first.title, second.title) == ("Monday", "Monday (2)")
    renamed = mine.save(first._replace(title="CON"))
    disk.fault = FULL
    with pytest.raises(StorageError, match="No space left"):
        mine.save(renamed._replace(note="Lost"))
    disk.fault = None
    assert mine.all() == [renamed, second] and renamed.id == first.id
    assert [find_lesson(name, mine) for name in (first.id, "con", "my-monday")] == [renamed] * 3
    mine.delete(second)
    assert [path.stem for path in mine.folder.iterdir()] == [first.id]


def test_a_bad_file_stays_where_it_can_be_mended(home):
    mine = MyLessons(home, (told := []).append)
    good = mine.save(PLAN)
    (mine.folder / "bad.toml").write_text("[[step]]")
    assert mine.all() == mine.all() == [good]
    assert len(told) == 1 and "bad.toml" in told[0] and (mine.folder / "bad.toml").exists()


def test_a_pupils_name_is_not_saved(home):
    mine = MyLessons(home, complain, lambda: ["Zoë", "Ana", "Ask", "小龍"])
    words = LessonStep(with_settings(preset("dice"), ["faces=Ana,Nobody"]))
    for named in (
        PLAN._replace(note="Help Zoë's pair."),
        PLAN._replace(steps=(words,)),
        PLAN._replace(title="帮小龍"),
    ):
        with pytest.raises(StorageError, match="is a pupil's name"):
            mine.save(named)
    assert mine.all() == []
    assert mine.save(PLAN._replace(note="Ask about Anagrams.")).note == "Ask about Anagrams."


def test_the_command_lists_each_id_first(home, capsys):
    mine = MyLessons(home, complain).save(PLAN)
    assert main(["lessons"]) == 0
    assert {line.split()[0] for line in capsys.readouterr().out.splitlines()} == {*built_in_ids(), mine.id}


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("--lesson game.toml", "use --game"),
        ("--lesson class.csv", "use --class"),
        ("--lesson boston", "Use --game boston"),
        ("--lesson make-tn", "Did you mean 'make-ten'?"),
        ("--lesson gone.toml", "No such file"),
        ("--lesson make-ten --set dice=4", "without --game and --set"),
        ("--game lesson.toml", "use --lesson"),
        ("--class lesson.toml", "Use --lesson"),
    ],
)
def test_the_wrong_kind_of_file_gets_the_right_flag(tmp_path, monkeypatch, capsys, words, told):
    monkeypatch.chdir(tmp_path)
    for name, text in {"game.toml": "dice = 4", "class.csv": "Ana,Li\nBen,Roy", "lesson.toml": STEP}.items():
        Path(name).write_text(text)
    assert main(words.split()) == 2
    assert told in capsys.readouterr().err


def test_a_file_reaches_the_window(read, tmp_path, monkeypatch):
    plan, launches = read(EXAMPLE), []
    monkeypatch.setattr("classroom_dice.ui.shell.launch.run", lambda launch: launches.append(launch) or 0)
    assert main(["--lesson", str(tmp_path / "mine.toml")]) == 0
    assert [launch.lesson for launch in launches] == [plan]
