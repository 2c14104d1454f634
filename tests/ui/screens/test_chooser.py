"""Finding a game by touch, by clicker and by keyboard."""

from datetime import date, timedelta

import pytest
from layout_rules import SIZES, check
from mixes import PRESETS

from classroom_dice.app.session import roster

FILTERS = ["4-6", "7-8", "9-10", "11+", "mine", "all"]


def choosing(teacher):
    teacher.click("bar-more", "another-game")
    return teacher


def own_games(home, count):
    (home / "games").mkdir(parents=True)
    for number in range(count):
        rules = f'title = "{number:02} {"Wide " * 11}"\ndice = {number % 6 + 1}\nsides = 20'
        (home / "games" / f"own{number}.toml").write_text(rules)


def cards(teacher, kind):
    return [id.removeprefix(kind) for id in teacher.ids if id.startswith(kind)]


def ring_to(teacher, id):
    teacher.press_until("page up", lambda: teacher.focus == id, 60)


@pytest.mark.parametrize("game", PRESETS)
def test_a_preset_is_at_most_four_taps_from_the_class_view_and_is_then_first(start, game):
    teacher = start("boston", "dice=2")
    assert teacher.choose_game(game) <= 4
    assert teacher.on_class_view and teacher.settings.game.rules == PRESETS[game]
    assert cards(choosing(teacher), "recent-")[0] == game
    check(teacher, SIZES[:1])


def test_variants_are_behind_one_card(start):
    teacher = choosing(start())
    assert not [id for id in cards(teacher, "game-") if id.startswith(("boston", "threes"))]
    teacher.click("family-threes")
    assert cards(teacher, "game-") == ["threes", "threes-high", "threes-two-rolls", "threes-colours"]
    teacher.press("escape")
    assert "family-threes" in teacher.ids


def test_an_age_leaves_out_what_is_too_hard_or_outgrown(start):
    teacher = choosing(start())
    teacher.click("age=11+")
    assert "game-difference" not in teacher.ids and "game-skunk" in teacher.ids
    teacher.click("age=4-6")
    assert "game-difference" in teacher.ids and "game-skunk" not in teacher.ids
    teacher.click("family-boston")
    assert "game-boston-lowest" in teacher.ids and "game-boston-multiply" not in teacher.ids


def test_recent_games_and_then_own_ones_come_first_after_a_restart(start, home):
    own_games(home, 2)
    teacher = start()
    for game in ("difference", "skunk", "threes-high", "own1", "skunk"):
        teacher.choose_game(game)
    later = choosing(start())
    assert cards(later, "recent-") == ["skunk", "own1", "threes-high", "own0"]
    (home / "games" / "own1.toml").unlink()
    later.click("age=all", "recent-threes-high")
    assert cards(choosing(later), "recent-") == ["threes-high", "skunk", "own0"]


@pytest.mark.parametrize("forward", ["page down", "right"])
def test_a_clicker_that_comes_here_by_mistake_keeps_its_match(start, forward):
    teacher = start("threes")
    teacher.press("space")
    before = teacher.words
    teacher.choose_by_clicker("Games and lessons")
    teacher.press(forward)
    assert teacher.words == before


def test_a_clicker_chooses_an_age_a_family_and_a_variant(start):
    teacher = start("threes")
    teacher.choose_by_clicker("Games and lessons")
    teacher.press("page up", "page up", "page down", "page down")
    assert teacher.focus == "age=7-8"
    ring_to(teacher, "family-boston")
    teacher.press("page down", "page up", "page down")
    assert teacher.on_class_view and teacher.settings.game.id == "boston-multiply"


def test_a_clicker_reaches_the_last_of_many_own_games(start, home):
    own_games(home, 30)
    teacher = choosing(start())
    teacher.press("page up", "page up", *["page down"] * 5)
    ring_to(teacher, "game-own29")
    teacher.press("page down")
    assert teacher.settings.game.id == "own29"


def test_the_arrows_move_among_the_cards(start):
    teacher = choosing(start())
    teacher.press("down", "right")
    assert teacher.focus == [id for id in teacher.ids if id.startswith(("game-", "family-"))][1]
    teacher.tab_to("family-threes")
    teacher.press("enter", "right", "enter")
    assert teacher.settings.game.id == "threes-high"


def test_from_the_panel_a_game_waits_for_start_and_shows_only_its_own_options(start):
    teacher = choosing(start("boston"))
    teacher.click("Change the rules")
    assert "keep=highest" in teacher.ids and "wipe=True" not in teacher.ids
    teacher.choose_game("skunk")
    teacher.click("rules")
    assert "keep=highest" not in teacher.ids and "wipe=True" in teacher.ids
    assert teacher.settings.game.id == "boston"
    teacher.click("start")
    assert teacher.settings.game.id == "skunk"


@pytest.mark.parametrize(("theme", "own"), [("dark", 0), ("light", 30)])
def test_every_page_is_laid_out_well(start, home, theme, own):
    own_games(home, own)
    teacher = choosing(start("boston", theme=theme))
    for age in FILTERS:
        teacher.click(f"age={age}")
        check(teacher, SIZES[:5])
    for family in cards(teacher, "family-"):
        teacher.click(f"family-{family}")
        check(teacher, SIZES[:5])
        teacher.click("bar-back")


def test_one_tap_starts_a_lesson_and_the_cards_then_open_on_the_lessons(start):
    teacher = choosing(start())
    teacher.click("Lessons", "age=7-8")
    assert cards(teacher, "lesson-") == ["make-ten", "place-value", "close-to-100", "stand-or-sit"]
    teacher.click("Make ten first")
    assert "which two dice make ten?" in teacher.words
    teacher.press("page down")
    teacher.choose_by_clicker("Games and lessons")
    assert "lesson-doubles" in teacher.ids


def test_a_clicker_starts_a_lesson(start):
    teacher = start()
    teacher.choose_by_clicker("Games and lessons")
    teacher.press("page up", "page down")
    ring_to(teacher, "lesson-spots")
    teacher.press("page down")
    assert "The spots hide quickly." in teacher.words


def test_a_fact_that_is_due_is_offered_before_any_game(start, monkeypatch):
    teacher = start("times-tables")
    assert "todays-practice" not in choosing(teacher).ids
    teacher.press("escape")
    teacher.play_to_question()
    teacher.press("9", "9", "9", "enter", "page down")
    monkeypatch.setattr(roster, "today", lambda: str(date.today() + timedelta(1)))
    assert "1 tricky fact is due" in choosing(teacher).words
    teacher.click("todays-practice")
    assert teacher.on_class_view and "Today's practice" in teacher.texts()


@pytest.mark.parametrize(("theme", "own"), [("dark", 0), ("light", 30)])
def test_the_lessons_are_laid_out_well_and_a_clicker_reaches_the_last(start, home, theme, own):
    (home / "lessons").mkdir(parents=True)
    for number in range(own):
        lesson = f'title = "{number:02} {"Wide " * 11}"\n[[step]]\ngame = "skunk"'
        (home / "lessons" / f"own{number}.toml").write_text(lesson)
    teacher = choosing(start("boston", theme=theme))
    teacher.click("Lessons")
    for age in ("4-6", "mine", "all"):
        teacher.click(f"age={age}")
        check(teacher, SIZES[1::3])
    assert own or not [words for words in teacher.texts() if words[1:].endswith("…")]
    ring_to(teacher, "lesson-negative-dice")
