import re

import pytest
from layout_rules import check

from classroom_dice.cli import main
from classroom_dice.lesson.pupils.classes import Pupil

FOUR = ("Foxes", "Owls", "Bears", "Hares")


@pytest.fixture
def estimates():
    """From as many trial matches as a teacher gets."""


def how_long(teacher):
    teacher.wait()
    return " ".join(teacher.texts("how-long"))


def minutes_in(words):
    return [int(each) for each in re.findall(r"(\d+) minutes", words)]


def in_the_panel(start, *game, **options):
    teacher = start(*game, **options)
    teacher.press("t")
    return teacher


@pytest.mark.parametrize("tab", ["game", "players", "class"])
def test_one_tap_beside_start_times_the_match(start, tab):
    teacher = in_the_panel(start, "boston")
    teacher.click(f"tab-{tab}", "minutes=10")
    assert re.fullmatch(r"About \d+ rounds in 10 min", how_long(teacher))
    check(teacher)
    teacher.click("start")
    assert "10 minutes left" in teacher.words


def test_the_estimate_comes_to_match_this_class_and_leaves_others_alone(start):
    teacher = in_the_panel(start, "boston", pupils=[Pupil("Ana"), Pupil("Ben")])
    [usual] = minutes_in(how_long(teacher))
    teacher.click("start")
    for _ in range(200):
        teacher.press("page down", wait=1.5)
    teacher.press("t")
    assert minutes_in(how_long(teacher))[0] < 0.6 * usual
    teacher.click("tab-class", f"class-{teacher.settings.class_id}")
    assert minutes_in(how_long(teacher)) == [usual]


def test_more_questions_take_longer(start):
    teacher = in_the_panel(start, "boston")
    usual = minutes_in(how_long(teacher))
    teacher.click("tab-questions", "ask=die", "tab-game")
    assert minutes_in(how_long(teacher)) > usual


NEARLY_ALWAYS_LEVEL = "dice=6 sides=4 keep=lowest score=multiply zero_faces=[1,2]"


@pytest.mark.parametrize(
    ("rules", "minutes", "warning"),
    [
        (NEARLY_ALWAYS_LEVEL, 0, r"About \d hours"),
        (f"{NEARLY_ALWAYS_LEVEL} rounds_to_win=50", 0, "These rules would take hours"),
        (NEARLY_ALWAYS_LEVEL, 5, r"One round takes about \d+ minutes"),
        (
            "match=race wins=lowest turns=5 keep=lowest score=multiply zero_faces=[1]",
            0,
            "These rules would take hours, and may hardly ever end",
        ),
    ],
)
def test_rules_that_would_take_very_long_are_warned_of(start, rules, minutes, warning):
    teacher = in_the_panel(start, "boston", *rules.split(), minutes=minutes)
    assert re.fullmatch(warning, how_long(teacher))
    check(teacher)


@pytest.mark.parametrize("game", [("roller",), ("threes", "rounds=none"), ("boston", "rounds_to_win=none")])
def test_a_game_with_no_end_of_its_own_is_no_fault(start, game):
    assert how_long(in_the_panel(start, *game)) == "It goes on until you stop"


def test_all_at_once_is_offered_with_what_it_saves(start):
    teacher = in_the_panel(start, "boston", players=FOUR)
    in_turn, together = minutes_in(how_long(teacher))
    assert together < in_turn
    check(teacher)
    teacher.click("All at once", "start")
    teacher.press("space")
    assert teacher.saved().log.rules.together


@pytest.mark.parametrize(
    ("game", "teams", "offered"),
    [
        (("boston",), 2, False),
        (("boston", "together=true"), 2, True),
        (("boston",), 6, True),
        (("boston",), 7, False),
        (("threes",), 4, False),
    ],
)
def test_all_at_once_is_offered_only_where_it_can_be_played(start, game, teams, offered):
    teacher = in_the_panel(start, *game, players="ABCDEFG"[:teams])
    assert ("together=True" in teacher.ids) == offered


@pytest.mark.parametrize(
    ("clicks", "together"),
    [
        (["rules", "keep=choose"], False),
        (["rules", "keep=choose", "keep=lowest"], True),
        (["tab-players", "teams=7"], False),
    ],
)
def test_where_all_at_once_stops_being_possible_they_play_in_turn(start, clicks, together):
    teacher = in_the_panel(start, "boston", "together=true", players=FOUR)
    teacher.click(*clicks, "start")
    teacher.press("space")
    assert teacher.saved().log.rules.together == together


def test_the_app_opens_though_the_last_game_was_all_at_once_and_the_players_are_too_many(start):
    start("boston", "together=true", players=FOUR)
    teacher = start(players="ABCDEFGH")
    teacher.press("space")
    assert not teacher.saved().log.rules.together


def test_the_command_line_refuses_all_at_once_for_one_player(capsys):
    assert main(["--game", "boston", "--set", "together=true", "--players", "Ana"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "2 to 6 players, not 1" in line


@pytest.mark.parametrize("tab", ["game", "questions", "settings"])
def test_the_settings_need_no_scrolling(start, tab):
    teacher = in_the_panel(start, "boston", size=(1920, 1080))
    teacher.click(f"tab-{tab}")
    for unfold in ([], [*filter(teacher.find, ["rules", "more-questions"])]):
        teacher.click(*unfold)
        assert not [id for id in teacher.ids if id.endswith("-down")]


def test_a_greyed_number_of_dice_points_to_the_formula(start):
    teacher = in_the_panel(start, "boston", "score=a+b-c")
    teacher.click("rules", "dice=4")
    assert (
        teacher.prompt == "The formula is for 3 dice. For another number of dice, tap Formula and change it."
    )
