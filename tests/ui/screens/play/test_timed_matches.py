import pytest
from layout_rules import check

from classroom_dice.ui.screens.play.class_view import ClassView

NEVER_ENDING = ("dice=6", "sides=4", "keep=lowest", "score=multiply", "zero_faces=[1,2]")


def idle(teacher, seconds):
    for _ in range(seconds // 4):
        teacher.send(wait=4)
        teacher.picture()


def corner(teacher):
    """The last part of the status."""
    return next(
        (
            words.split(" · ")[-1]
            for words in teacher.texts()
            if words.endswith(("left", "Last round", "Last sum", "is up"))
        ),
        "",
    )


def play_out(teacher, seconds_a_press=4):
    """Returns the minutes that it took, and all that the corner said."""
    began, said = teacher.now, {}
    for _ in range(600):
        if teacher.over:
            return (teacher.now - began) / 60, [words for words in said if words]
        said[corner(teacher)] = None
        teacher.press("page down", wait=seconds_a_press)
    raise AssertionError("it never ended")


@pytest.mark.parametrize(
    ("game", "last_call"),
    [
        (("boston", "rounds_to_win=1"), "Last round"),
        (("threes", "rounds=1"), "Last round"),
        (("shut-the-box",), "Last round"),
        (("biggest-number", "rounds=1"), "Last round"),
        (("quick-fire", "questions=2"), "Last sum"),
    ],
)
def test_a_match_fills_its_time_whatever_its_count_and_ends_near_it(start, game, last_call):
    minutes, said = play_out(start(*game, minutes=5), 3)
    assert 4.3 < minutes < 5.7
    assert said[:3] == ["5 minutes left", "4 minutes left", "3 minutes left"]
    assert said[-1] == last_call


def test_a_natural_end_may_come_first_and_playing_again_is_timed_afresh(start):
    teacher = start("boston", "match=race", "race_to=50", minutes=10)
    minutes, said = play_out(teacher)
    assert 1 < minutes < 6
    assert "Last round" not in said
    teacher.press("space")
    assert corner(teacher) == "10 minutes left"


def test_the_clock_starts_at_the_first_move_and_stops_while_the_laptop_sleeps(start):
    teacher = start("boston", minutes=5)
    idle(teacher, 120)
    assert corner(teacher) == "5 minutes left"
    teacher.press("space", wait=3600)
    teacher.picture()
    idle(teacher, 40)
    assert corner(teacher) == "5 minutes left"
    idle(teacher, 40)
    assert corner(teacher) == "4 minutes left"


def test_waiting_writes_nothing_and_lays_out_once_a_minute(start, monkeypatch):
    teacher = start("boston", minutes=10)
    teacher.press("space", wait=0)
    saved, layouts, lay_out = teacher.match_files[0].read_bytes(), [], ClassView.lay_out
    monkeypatch.setattr(ClassView, "lay_out", lambda *given: layouts.append(lay_out(*given)))
    idle(teacher, 200)
    assert (len(layouts), teacher.match_files[0].read_bytes()) == (3, saved)


def test_the_time_is_saved_with_the_match_and_the_game_keeps_its_own_length(start):
    first = start("boston", minutes=5)
    first.play_until(lambda: corner(first) == "3 minutes left")
    later = start(minutes=0)
    later.play_until(lambda: later.on_class_view)
    assert corner(later) == "3 minutes left"
    later.finish_match()
    later.press("space", "r")
    assert "first to win 5 rounds" in later.words


def test_undo_gives_no_time_back_and_the_match_still_ends_as_it_did(start):
    teacher = start("boston", minutes=5)
    play_out(teacher)
    result, moves = teacher.prompt, teacher.moves
    teacher.press_until("page up", lambda: teacher.moves < moves - 40)
    assert corner(teacher) == "Time is up"
    teacher.finish_match()
    assert (teacher.prompt, teacher.moves) == (result, moves)


def test_a_long_pause_does_not_pass_for_a_long_round(start):
    teacher = start("boston", minutes=10)
    teacher.play_to_question()
    teacher.picture()
    idle(teacher, 240)
    assert 5 < play_out(teacher)[0] < 6.5


def test_the_clock_ends_tie_breaks_that_would_go_on_for_ever(start):
    assert play_out(start("boston", *NEVER_ENDING, minutes=5))[0] < 9


def test_the_roller_only_says_that_time_is_up(start):
    teacher = start("roller", minutes=5)
    teacher.press("space", wait=0)
    idle(teacher, 304)
    teacher.press("space", "space", "space")
    assert (corner(teacher), teacher.over) == ("Time is up", False)


@pytest.mark.parametrize(
    ("game", "untrue"), [("boston", "first to"), ("threes", "3 rounds"), ("quick-fire", "10 sums")]
)
def test_the_rules_page_gives_the_time_and_not_the_count(start, game, untrue):
    teacher = start(game, minutes=15)
    teacher.press("space")
    check(teacher)
    teacher.press("r")
    words = teacher.words
    while "rules-down" in teacher.ids:
        teacher.click("rules-down")
        words += teacher.words
    assert "15 minutes" in words
    assert untrue not in words
