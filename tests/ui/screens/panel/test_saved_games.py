"""The panel shows a saved game as its file has it, and never takes one game for another."""

import shutil
from pathlib import Path

import pytest

from classroom_dice.storage import load_rules
from classroom_dice.storage.changes import locked
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.games.store import MyGames

RELEASED = Path(__file__).parents[3] / "formats" / "1"


def stored(home):
    return [(game.title, game.rules.dice) for game in MyGames(home, pytest.fail).all()]


def in_the_rules(teacher, *clicks):
    teacher.click(*["rules"] * ("save" not in teacher.ids), *clicks)


def save(teacher, title=""):
    in_the_rules(teacher, "save")
    if title:
        teacher.type(title)
    teacher.press("enter")


def dice_started(teacher):
    teacher.click("start")
    teacher.press("space")
    return teacher.saved().log.rules.dice


def in_the_panel(start, *game):
    teacher = start(*game)
    if teacher.find("Carry on"):
        teacher.click("Carry on")
    teacher.press("t")
    return teacher


@pytest.fixture
def friday(start):
    """In the panel, with a saved game of three dice under way."""
    teacher = in_the_panel(start, "boston")
    save(teacher, "Friday")
    assert dice_started(teacher) == 3
    teacher.press("t")
    return teacher


def test_a_change_that_was_saved_is_there_after_a_restart(friday, start, home):
    friday.click("rules", "dice=5")
    save(friday)
    later = in_the_panel(start)
    save(later)
    assert stored(home) == [("Friday", 5)] and dice_started(later) == 5


def test_a_new_match_at_the_start_has_the_rules_of_a_file_edited_by_hand(friday, start, home):
    [path] = (home / "games").iterdir()
    path.write_text('title = "Friday"\ndice = 2')
    later = start()
    later.click("New match")
    later.press("space")
    assert later.saved().log.rules.dice == 2


def test_a_change_that_was_only_started_lasts_until_the_next_save(friday, start, home):
    friday.click("rules", "dice=4")
    assert dice_started(friday) == 4
    later = in_the_panel(start)
    assert dice_started(later) == 4 and stored(home) == [("Friday", 3)]
    later.press("t")
    later.click("rules", "dice=3")
    save(later)
    later.press("escape", "t")
    assert dice_started(later) == 3


def test_delete_names_the_game_that_it_deletes(start, home):
    teacher = in_the_panel(start, "boston")
    save(teacher, "Игра")
    [first] = (home / "games").iterdir()
    dice_started(teacher)
    teacher.press("t")
    teacher.click("delete", "Delete")
    save(teacher, "Кости")
    assert not first.exists()
    teacher.press("escape", "t")
    teacher.click("delete")
    assert "Кости" in teacher.words and "Игра" not in teacher.words
    teacher.click("Delete")
    assert stored(home) == []


def test_a_game_saved_in_another_copy_is_shown_and_started(friday, start):
    other = in_the_panel(start)
    other.click("rules", "dice=5")
    save(other)
    assert dice_started(friday) == 5


def test_saving_over_what_another_copy_has_just_saved_asks_first(friday, start, home):
    other = in_the_panel(start)
    friday.click("rules", "dice=2")
    other.click("rules", "dice=5")
    save(other)
    save(friday)
    assert "Replace that game?" in friday.words and stored(home) == [("Friday", 5)]
    friday.click("Replace")
    assert stored(home) == [("Friday", 2)]


def test_a_game_that_another_copy_made_in_its_place_is_not_deleted(friday, start, home):
    other = in_the_panel(start)
    friday.click("delete")
    other.click("delete", "Delete", "rules", "dice=5")
    save(other, "Friday")
    friday.click("Delete")
    assert stored(home) == [("Friday", 5)]


def test_a_game_that_another_copy_has_renamed_is_not_deleted_under_its_old_title(friday, home):
    friday.click("delete")
    games = MyGames(home, pytest.fail)
    games.rename(games.all()[0], "Monday")
    friday.click("Delete")
    assert stored(home) == [("Monday", 3)] and "is now called 'Monday'" in friday.prompt


def test_a_game_that_another_copy_has_deleted_can_only_be_saved_afresh(friday, start):
    in_the_panel(start).click("delete", "Delete")
    friday.click("rules", "dice=4")
    assert "delete" not in friday.ids and "Save as my game" in friday.texts()


@pytest.mark.parametrize("name", ["a copy", "the copy"])
def test_a_copied_file_is_a_game_of_its_own(friday, home, name):
    [original] = (home / "games").iterdir()
    before, copy = original.read_bytes(), shutil.copy(original, original.with_stem(name))
    friday.press("escape", "t")
    assert {name, original.stem} <= set(friday.texts())
    friday.click(f"game-{name}", "rules", "dice=5")
    save(friday)
    assert load_rules(copy).dice == 5 and original.read_bytes() == before
    friday.click("delete", "Delete")
    assert list((home / "games").iterdir()) == [original]


def test_a_released_game_keeps_its_file_and_id_and_outranks_the_settings(start, home):
    shutil.copytree(RELEASED / "games", home / "games")
    shutil.copy(RELEASED / "settings.json", home)
    path = home / "games" / "my-fridays-hat.toml"
    path.write_text(path.read_text(encoding="utf-8").replace("dice = 4", "dice = 5"), encoding="utf-8")
    save(in_the_panel(start))
    assert list((home / "games").iterdir()) == [path] and load_rules("my-fridays-hat").dice == 5


def test_a_new_game_is_found_without_the_ending_of_its_id(friday):
    friday.click("rules", "dice=5")
    save(friday)
    assert load_rules("my-friday").dice == 5


def test_nothing_is_changed_while_another_copy_has_the_lock(friday, home, monkeypatch):
    monkeypatch.setattr("classroom_dice.storage.changes._PATIENCE", 0.01)
    games = MyGames(home, pytest.fail)
    [game] = games.all()
    changes = [(games.save, "Monday", game.rules), (games.rename, game, "Monday"), (games.delete, game)]
    with locked(home):
        for change, *arguments in changes:
            with pytest.raises(StorageError, match="Another Classroom Dice"):
                change(*arguments)
    assert games.all() == [game]
