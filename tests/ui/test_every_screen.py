"""Tours of every screen. In the pseudo-language no English is left, and in a real one everything fits."""

import re
from pathlib import Path
from random import Random

import pytest
from mixes import PRESETS, random_open_rules
from teacher import EVERY_QUESTION

from classroom_dice.drawing.letters import drawable
from classroom_dice.engine.rules.rules import OPTIONS
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.games.store import preset
from classroom_dice.storage.lessons.lesson_file import read_lesson_file
from classroom_dice.ui.screens.teacher import file_list, saving_a_copy

# What users write is in Cyrillic here, so it is never taken for the app's own words.
NAMES = ["Аня", "Боря", "Вера", "Глеб"]
PUPILS = [Pupil(name, "Орлова") for name in NAMES]

pytestmark = pytest.mark.pseudo


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    """A short path, which is never broken over two lines."""
    folder = tmp_path_factory.mktemp("0")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CLASSROOM_DICE_HOME", "дом")
    monkeypatch.setattr("os.fsync", lambda handle: None)
    return folder / "дом"


def back_to_the_class(teacher):
    def there():
        teacher.click(*filter(teacher.find, [tr("Don't save")]))
        return teacher.on_class_view

    teacher.press_until("escape", there, 20)


def one_of_each_kind(ids):
    """Of `game-boston` and `game-threes`, or `away-0` and `away-1`, only the last."""
    return {re.sub(r"\d+|(?<=^game-).*|(?<=^family-).*|(?<=^key-).*", "", id): id for id in ids}.values()


def press_everything(teacher, get_there):
    """Each thing on a screen, and then the last thing that it brings up."""
    get_there()
    for id in one_of_each_kind(known := teacher.ids):
        if id in teacher.ids and not id.startswith("tab-"):
            teacher.click(id)
            if not id.startswith(("dice=", "sides=")):  # The most dice take long to solve.
                teacher.wait()
            teacher.click(*[each for each in teacher.ids if each not in known][-1:])
            back_to_the_class(teacher)
            get_there()
    back_to_the_class(teacher)


def play(teacher, presses):
    """Tries a wrong answer, or other methods, the first time that each kind of screen comes up.

    It stops once it has met only familiar screens for a while.
    """
    seen, last_new = set(), 0
    for press in range(presses):
        kind = re.sub("|".join([r"\W|\d", *NAMES]), "", teacher.prompt or teacher.words)
        if kind not in seen:
            seen.add(kind)
            last_new = press
            teacher.press(*["9", "8", "enter"] if teacher.asking else "mm" * ("bar-how" in teacher.ids))
        teacher.wait()
        if teacher.over or press > last_new + 10:
            return
        teacher.press("page down")


def look_around(teacher):
    for key in ("r", "p", "f5", "?", "o", "t"):
        teacher.press(key)
        teacher.wait()
        back_to_the_class(teacher)


@pytest.mark.parametrize("game", PRESETS)
def test_every_preset_with_every_question_and_the_presenter(misfits, start, screens, game):
    if two_screens := not game.startswith(("boston-", "threes-")):  # A variant adds nothing to the presenter.
        screens.plug_in()
    teacher = start(game, players=NAMES[:2], size=None, chances=True, **EVERY_QUESTION)
    assert bool(teacher.laptop) == two_screens
    play(teacher, 40)
    look_around(teacher)
    teacher.press("w")
    assert not misfits


@pytest.mark.parametrize("game", ["boston", "boston-race", "threes", "skunk", "ship-captain-crew"])
def test_the_computer_and_the_end_of_a_match(misfits, start, game):
    teacher = start(game, players=NAMES[:2], computer="easy", computer_seat=1, ask="never", methods="never")
    teacher.play_until(lambda: teacher.wait() or teacher.over)
    teacher.press("t")
    teacher.click("tab-results", "tab-players", "which=now")
    assert not misfits


@pytest.mark.parametrize("seed", range(4))
def test_open_rules(misfits, start, seed):
    game = preset("boston")._replace(id="", title="Игра", rules=random_open_rules(Random(seed)))
    teacher = start(game, players=NAMES[:2], **EVERY_QUESTION)
    play(teacher, 20)
    look_around(teacher)
    assert not misfits


@pytest.mark.parametrize("focus", OPTIONS["focus"].kind.labels)
def test_a_quick_fire_its_recap_and_its_missed_sums(misfits, start, focus):
    teacher = start("quick-fire", f"focus={focus}", "questions=3")
    play(teacher, 20)
    assert teacher.over
    look_around(teacher)
    teacher.press("t")
    teacher.click("tab-results", tr("Recap"), tr("Practise these"))
    assert not misfits


def test_a_lesson_from_a_drop_to_its_recap(misfits, start, projector):
    kinds = ("led", "practice", "tables")
    steps = "".join(f'[[step]]\ngame = "bonds"\nkind = "{kind}"\nminutes = 1\n' for kind in kinds)
    Path("урок.toml").write_text(f'note = "Урок"\n{steps}', encoding="utf-8")
    start(size=None).drop(Path("урок.toml"))
    start(size=None, lesson=read_lesson_file(Path("урок.toml")))
    teacher = start(size=None)
    teacher.press("escape")
    teacher.click("bar-notes", tr("OK"), "bar-more", "leave-lesson", tr("Cancel"))
    for step in ("step-1", "step-2", "step-3"):
        teacher.click(step, "bar-next", "bar-more", "bar-close")
        teacher.press("page up")
    teacher.click("bar-more", "skip-step")
    assert teacher.next_label == tr("End the lesson") and not misfits


def test_printing_a_sheet(misfits, start):
    teacher = start("boston", players=NAMES[:2])
    teacher.press("f5")
    teacher.click("other", tr("Print a sheet"))
    teacher.wait()
    assert tr("The sheet is ready") in teacher.texts() and not misfits


def test_results_with_tricky_facts_and_another_class(misfits, start):
    start("threes").press("space")
    for game in ("subitise", "rounding", "fractions-of", "divide", "times-tables"):
        teacher = start(game, pupils=PUPILS)
        teacher.play_to_question()
        teacher.press("9", "9", "9", "enter", "t")
        teacher.click("tab-results", "tricky-facts", "bar-next")
    teacher.click("only-class", "weeks", "menu-0", "results-class", "menu-5")
    assert not misfits


def test_a_week_of_seven_days(misfits, start, calendar):
    for calendar.day in (30, 31):  # a weekend
        teacher = start("threes")
        teacher.press("space")
    teacher.press("t")
    teacher.click("tab-results")
    assert {"day-2027-01-30", "day-2027-01-31"} <= set(teacher.ids)
    assert not misfits


def test_bad_formulas_and_faces(misfits, start):
    teacher = start("boston", size=(1280, 720))
    teacher.press("t")
    for entry, lines in {
        "Formula": ["a+", "a)", "(a", "a+a", "a+c", "7", "a/b", "2 3"],
        "Other…": ["1", "1 2 ю", "1 99999999", "1.5 2"],
    }.items():
        for line in lines:
            teacher.click("rules", tr(entry))
            teacher.type(line)
            teacher.press("enter", "escape")
            back_to_the_class(teacher)
            teacher.press("t")
    assert not misfits


def test_my_games_and_old_matches(misfits, start):
    start("threes", "rounds=1", players=NAMES[:2]).finish_match()
    teacher = start("boston", size=(1280, 720))
    teacher.press("t")
    teacher.click("rules", "save")
    teacher.type("Игра")
    teacher.press("enter")
    teacher.click("rename", tr("Cancel"), "delete", "choice-1", "tab-results", tr("Delete"), "choice-1")
    assert not misfits and not teacher.match_files


@pytest.mark.parametrize("faces", [(2, 9, 9), (9, 4, 3), (-3, -4, 2), (40, 70, 9), (-3, 0, -4)])
@pytest.mark.parametrize("formula", ["a - b - c", "a * b + c"])
def test_hints_and_methods_beyond_adding(misfits, start, formula, faces):
    teacher = start("roller", "dice=3", f"score={formula}", "faces=[-4, -3, 0, 1, 2, 3, 4, 9, 40, 70]")
    teacher.roll(*faces)
    teacher.press("9", "8", "7", "enter", "page down", *"mmmm")
    assert "=" in teacher.sum and not misfits


def test_teams_and_who_answers(misfits, start):
    teacher = start("threes", pupils=PUPILS)
    teacher.press("t")
    teacher.click("tab-class", "away-0", "deal=2", tr("Show the teams"))
    back_to_the_class(teacher)
    teacher.press("w")
    assert any(name in teacher.prompt for name in NAMES) and not misfits


def test_hints_pads_and_refusals(misfits, start):
    teacher = start("threes", pupils=PUPILS)
    teacher.press("7", "1", "space", "escape", "ctrl+y", "ctrl+v")
    back_to_the_class(teacher)
    for faces in ((3, 3, 3, 1, 2), (1, 2, 6, 6, 3)):
        teacher.roll(*faces)
        teacher.press("3", "4")
        for _ in range(3):
            teacher.press("h")
            teacher.wait()
    teacher.play_to_question()
    teacher.press("n", "w")
    press_everything(teacher, lambda: teacher.press("f5"))
    assert not misfits


@pytest.mark.parametrize(
    "clicks",
    [
        ["tab-game"],
        ["tab-game", "rules"],
        ["tab-game", "rules", "rules-more"],
        ["tab-game", "rules", "rules-hat"],
        ["tab-game", "all-games"],
        ["tab-game", "all-games", "game-skunk", "rules"],
        ["tab-game", "all-games", "family-dice", "game-roller", "rules"],
        ["tab-game", "all-games", "shelf=lessons", "age=mine"],
        ["tab-game", "all-games", "shelf=lessons", "look-lesson-tricky-facts"],
        ["tab-game", "all-games", "shelf=lessons", "new-lesson", "step-0"],
        ["tab-players"],
        ["tab-class"],
        ["tab-class", "deal=2"],
        ["tab-class", "table-groups", "count=2"],
        ["tab-players", "which=now"],
        ["tab-questions", "more-questions"],
        ["tab-settings"],
        ["tab-results"],
    ],
    ids=" ".join,
)
def test_the_panel_and_all_that_it_opens(misfits, start, monkeypatch, home, clicks):
    monkeypatch.setattr(file_list, "places", lambda: {home.parent: "Папка"})
    monkeypatch.setattr(saving_a_copy, "places", file_list.places)
    monkeypatch.setattr(saving_a_copy, "drives", list)
    fewer = ["dice=2"] * ("tab-game" in clicks)  # Each change of rules is solved afresh.
    teacher = start("threes-colours", "rounds=2", *fewer, pupils=PUPILS, size=(1280, 720))
    play(teacher, 4 if "tab-game" in clicks else 25)

    def get_there():
        teacher.press("t")
        for id in clicks:
            teacher.click(*[id] * (id in teacher.ids))

    teacher.press("t")
    teacher.click(*clicks)
    back_to_the_class(teacher)
    press_everything(teacher, get_there)
    assert not misfits


@pytest.mark.parametrize("game", ["boston", "skunk", "roller"])
def test_the_odds(misfits, start, game):
    teacher = start(game, size=(1280, 720))
    play(teacher, 8)

    def get_there():
        teacher.press("o", "7", "enter", "9", "9", "enter", "escape")
        teacher.wait()
        teacher.press("space")

    press_everything(teacher, get_there)
    assert not misfits


def test_odds_that_are_only_an_estimate(misfits, start):
    teacher = start("threes-colours", "dice=6", "sides=20", "hat.red.count=6", size=(1280, 720))
    teacher.press("o", "space")
    teacher.wait()
    estimate = (
        "An estimate from {turns} simulated turn. {how}",
        "An estimate from {turns} simulated turns. {how}",
    )
    words = tr_count(*estimate, 100, turns="|", how="|").split("|")
    assert max(words, key=len).strip() in drawable(teacher.words) and not misfits


def test_backing_up_and_restoring(misfits, start, monkeypatch):
    (stick := Path("флешка")).mkdir()
    monkeypatch.setattr(saving_a_copy, "drives", list)
    monkeypatch.setattr("classroom_dice.storage.backup.layout.FILE_NAME", "копия")
    for module in (saving_a_copy, file_list):
        monkeypatch.setattr(module, "places", lambda: {stick: stick.name})
    teacher = start("boston", pupils=PUPILS, players=NAMES)
    teacher.play_until(lambda: teacher.moves)
    for name in ("games/игра.toml", "lessons/урок.toml", "matches/1-порван.jsonl"):
        (teacher.folder / name).parent.mkdir(exist_ok=True)
        (teacher.folder / name).write_text('[[step]]\ngame = "dice"' if "урок" in name else "dice = 4")
    teacher.press("t")
    teacher.click("tab-settings", "restore", "cancel", "back-up", "menu-0")
    teacher.wait()
    [path] = stick.iterdir()
    path = path.rename(stick / "копия")
    (stick / "обрывок").write_bytes(path.read_bytes()[:-99])
    (teacher.folder / "games/игра.toml").write_text("dice = 5")
    (teacher.folder / "lessons/урок.toml").unlink()
    for file, choice in ((path, "restore"), (path, "prefer-backup"), (path, "restore")):
        teacher.drop(file)
        teacher.wait()
        teacher.click(choice)
        teacher.wait()
        back_to_the_class(teacher)
    teacher.drop(stick / "обрывок")
    teacher.wait()
    assert not misfits


def test_class_import_and_files_that_cannot_be_used(misfits, start):
    teacher = start(size=(1280, 720))
    lists = {
        "класс.csv": "Аня;Орлова\nБоря;Котов\nБоря;Котов\n12;34".encode("cp1251"),
        "пусто.txt": b"",
        "фото.png": b"\x89PNG\r\n\x1a\n" + bytes(200),
        "книга.xlsx": b"PK\3\4" + bytes(200),
    }
    for name, data in lists.items():
        Path(name).write_bytes(data)
        press_everything(teacher, lambda name=name: teacher.drop(Path(name)))
    teacher.drop("Аня\n" * 201)
    teacher.click("accept")
    assert not misfits


def test_starting_again_and_damaged_files(misfits, start, home):
    start("boston", pupils=PUPILS).press("space", "o", "7", "enter")
    start().send()
    (home / "games").mkdir()
    (home / "games" / "игра.toml").write_text("= =")
    for path in list(home.rglob("*.json*")):
        path.write_text("{\n")
    teacher = start()
    teacher.send()
    back_to_the_class(teacher)
    look_around(teacher)
    teacher.press("w")
    assert not misfits
