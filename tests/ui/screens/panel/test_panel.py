"""The teacher panel, by mouse and by keyboard."""

import pygame
import pytest
from layout_rules import check

from classroom_dice.engine.rules.rules import OPTIONS
from classroom_dice.storage.games.store import MyGames


@pytest.fixture
def teacher(start):
    teacher = start("boston", "starter=first")
    teacher.press("space", "t")
    return teacher


def started(teacher):
    """Starts the draft, and returns its rules as they were saved."""
    teacher.click("start")
    return teacher.settings.game.rules


def my_games(teacher):
    return MyGames(teacher.folder, pytest.fail).all()


def answer(teacher, text):
    teacher.type(text)
    teacher.press("enter")


def test_looking_and_changing_the_draft_leaves_the_match_alone(teacher):
    before = teacher.saved().log.state
    teacher.click("Boston: multiply", "rules", "dice=5", "Players", "teams=4", "Results", "Close")
    assert teacher.saved().log.state == before
    assert teacher.prompt == "Foxes, keep the highest"


def test_start_plays_the_draft_and_keeps_the_old_match(teacher, home):
    old = teacher.saved().log.state
    teacher.click("rules", "dice=4", "Multiply", "start")
    assert (teacher.settings.game.rules.dice, teacher.settings.game.rules.score) == (4, "multiply")
    teacher.press("t")
    teacher.click("Results", "Export")
    assert len(list((home / "exports").glob("*.csv"))) == 1
    teacher.click("OK", "Reopen")
    assert teacher.saved().log.state == old and teacher.prompt == "Foxes, keep the highest"


def test_every_option_has_a_control(teacher):
    ids = []
    clicks = ("rules", "Total", "Race", "Counters", "Round wins", "rules-more", "rules-hat")
    for click in (*clicks, "Back", "all-games", "game-quick-fire", "rules", "A times table"):
        teacher.click(click)
        ids += teacher.ids
    for game in ("skunk", "closest-to-100", "target", "shut-the-box"):
        teacher.choose_game(game)
        teacher.click("rules")
        ids += teacher.ids
        check(teacher)
        while "options-down" in teacher.ids:
            teacher.click("options-down")
            ids += teacher.ids
    assert {id.split("=")[0].split("-")[0] for id in ids} >= OPTIONS.keys() - {"play", "crew", "together"}


def test_the_list_offers_games_for_the_same_age_and_stays_still(start):
    teacher = start("bonds")
    teacher.press("t")
    games = [id for id in teacher.ids if id.startswith("game-")]
    assert games[0] == "game-bonds" and "game-take-away" in games and "game-negatives" not in games
    teacher.click("game-boston")
    assert [id for id in teacher.ids if id.startswith("game-")] == games


def test_how_it_plays_is_live(teacher):
    teacher.click("rules", "keep=lowest", "rounds_to_win-more")
    assert "Keep the lowest." in teacher.words and "win 6 rounds" in teacher.words


def test_a_senseless_mix_is_greyed_with_the_reason(teacher):
    teacher.click("rules", "dice=1")
    assert "Add, then ×" in teacher.texts("greyed")
    teacher.click("Add, then ×")
    assert "use two dice or more" in teacher.prompt
    assert started(teacher).score == "add"


def test_the_hat_can_be_changed(teacher):
    teacher.click(
        "rules",
        "rules-hat",
        "hat=True",
        "hat-blue-more",
        "hat-blue-effect",
        "hat-red-effect",
        "hat-red-plus-more",
    )
    assert [tuple(dice) for dice in started(teacher).hat] == [
        ("white", 6, "plain", 1),
        ("red", 3, "plus", 2),
        ("blue", 1, "zero", 1),
    ]


def test_a_number_can_be_typed_and_a_bad_one_stays_to_be_mended(teacher):
    teacher.click("rules", "Race", "race_to-edit")
    answer(teacher, "lots")
    assert "whole number from 1" in teacher.words
    teacher.press("escape", "ctrl+a")
    answer(teacher, "250")
    assert started(teacher).race_to == 250


def test_my_games_are_saved_renamed_and_deleted(teacher):
    teacher.click("rules", "dice=4", "Save as my game")
    answer(teacher, "Friday")
    teacher.click("Rename")
    answer(teacher, "Four dice")
    assert [(game.title, game.rules.dice) for game in my_games(teacher)] == [("Four dice", 4)]
    teacher.click("Back", "Delete", "Cancel")
    assert "Four dice" in teacher.texts()
    teacher.click("Delete", "Delete")
    assert my_games(teacher) == []


def test_players_are_added_renamed_moved_and_removed(start):
    teacher = start()
    teacher.press("t")
    teacher.click("Players", "Add a player", "key-z", "key-o", "key-x", "Delete", "key-e", "OK", "rename-0")
    answer(teacher, "Renée")
    teacher.click("up-2", "remove-2")
    assert teacher.settings.players == ("Renée", "Zoe")
    teacher.click("Class v teacher")
    teacher.click("Close", "bar-next")
    assert teacher.saved().log.names == ("Class", "Teacher")


def test_corrections_during_a_match(teacher):
    teacher.click("Players", "This match", "Add a latecomer")
    answer(teacher, "Bees")
    teacher.click("take-out-1", "Skip this turn")
    assert teacher.prompt == "Bees, roll 3 dice"
    teacher.press("t")
    teacher.click("Players", "This match", "Finish the match")
    assert teacher.over
    teacher.press("t")
    teacher.click("Players", "This match", "Undo", "Undo", "Redo", "Close")
    assert teacher.prompt == "Bees, roll 3 dice"


def test_a_latecomer_does_not_give_the_answer_away(start):
    teacher = start("boston", "starter=first", "keep=all")
    teacher.roll(6, 6, 5)
    teacher.press("t")
    teacher.click("Players", "This match", "Add a latecomer")
    answer(teacher, "Bees")
    assert "17" not in teacher.words
    teacher.press("escape")
    assert teacher.sum == "6 + 6 + 5 = ?"
    teacher.press("left")
    assert teacher.sum == "6 + 6 + 5 = ?"
    assert len(teacher.saved().log.state.players) == 2


def test_questions_are_folded_away_until_one_has_been_changed(teacher):
    teacher.click("Questions", "ask=die", "Close", "Teacher", "Questions")
    assert "ask_total=True" not in teacher.ids
    teacher.click("more-questions", "ask_total=True", "Close", "Teacher", "Questions", "ask_total=False")
    assert "ask_total=True" in teacher.ids


def test_screen_settings_apply_and_are_remembered(teacher, start):
    teacher.click("Settings", "Light", "Numerals", "Muted", "Reduced")
    assert start().settings[:4] == ("light", False, False, False)


def test_the_keyboard_alone_picks_a_game(start):
    teacher = start()
    teacher.press("t", "tab", "down", "left", "down", "right", "space")
    assert "Multiply" in teacher.words and teacher.focus == "game-boston-multiply"
    teacher.press("shift+tab")
    teacher.tab_to("start")
    teacher.press("enter")
    assert teacher.settings.game.id == "boston-multiply"


def test_a_list_scrolls_by_wheel_and_by_drag_without_pressing_anything(start):
    teacher = start(players=[f"P{number}" for number in range(40)])
    teacher.press("t")
    teacher.click("Players")
    x, y = teacher.find("remove-5").rect.center
    teacher.send(
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=(x, y - 160)),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=(x, y - 160), button=1),
    )
    assert len(teacher.settings.players) == 40
    assert "P2" not in teacher.texts() and "P3" in teacher.texts()
    teacher.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=3))
    assert "P0" in teacher.texts()


def test_how_it_plays_has_the_figures(start):
    teacher = start("boston-multiply")
    teacher.press("t")
    assert "Average" not in teacher.words
    teacher.wait()
    assert {"Scores 1 to 216", "Average 77.6", "Scores over 100: 28%"} <= set(teacher.texts())
    check(teacher)


def test_a_clicker_alone_changes_a_rule_and_starts(start):
    teacher = start("boston")
    teacher.choose_by_clicker("Teacher")
    teacher.press_until("page up", lambda: teacher.focus == "rules", 20)
    teacher.press("page down")
    teacher.press_until("page up", lambda: teacher.focus == "keep=highest", 20)
    teacher.press("page down", "page up", "page down")
    teacher.press_until("page up", lambda: teacher.focus == "start", 20)
    teacher.press("page down")
    assert teacher.on_class_view and teacher.settings.game.rules.keep == "lowest"


def test_a_clicker_chooses_from_a_list_and_types_a_name(start):
    teacher = start("boston")
    teacher.press("space", "t")
    teacher.click("tab-results", "weeks")
    teacher.press_until("page up", lambda: teacher.focus == "menu-0", 5)
    teacher.press("page down")
    teacher.click("tab-game", "rules", "save")
    teacher.press("page up", "page down", "page down")
    assert teacher.texts("field") == ["1"]
    teacher.press("f5")
    assert "save" in teacher.ids


def test_a_clicker_can_leave_every_tab(teacher):
    for turns in range(sum(id.startswith("tab-") for id in teacher.ids)):
        teacher.press(*["page down"] * turns, "page up")
        check(teacher)
        teacher.press("page up", "page down")
        assert teacher.on_class_view
        teacher.press("t")
    teacher.press("f5")
    assert teacher.on_class_view
