"""The class view reads from the back row, and a finger can hit all of it."""

import re

import pytest
from layout_rules import SIZES, check, laid_out
from teacher import texts_of

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.ui.toolkit.items import RestingDie, Text

TEAMS = ["Foxes", "Owls", "Otters", "Bees"]
WIDE, SQUARE = (1920, 1080), (1024, 768)


def dice_of(page):
    return sorted((item.rect for item in page.items if isinstance(item.content, RestingDie)), key=tuple)


def under_the_dice(teacher, size=WIDE):
    """The part of the sum that is centred under each die."""
    page = laid_out(teacher, size)
    parts = [item for item in page.items if item.id == "sum"]
    return [
        "".join(texts_of(part for part in parts if abs(part.rect.centerx - die.centerx) <= 2))
        for die in dice_of(page)
    ]


def rolled(start, game, *changes, faces, **settings):
    teacher = start(game, *changes, **settings)
    teacher.roll(*faces)
    return teacher


@pytest.mark.parametrize(
    ("rules", "share"),
    [
        (["boston", "dice=1"], 0.55),
        (["roller", "dice=1"], 0.55),
        (["roller", "dice=2"], 0.45),
        (["quick-fire", "dice=2"], 0.45),
        (["difference"], 0.45),
        (["boston"], 0.36),
        (["boston", "dice=4"], 0.31),
        (["threes"], 0.27),
        (["ship-captain-crew"], 0.27),
        (["threes", "dice=6"], 0.22),
        (["roller", "dice=10"], 0.2),
    ],
)
def test_dice_take_their_share_and_keep_it_through_a_turn(start, rules, share):
    teacher = start(*rules, *["starter=first"] * (rules[0] not in ("roller", "quick-fire")), players=TEAMS)
    sizes = {(1366, 768): set(), WIDE: set()}
    for _ in range(16):
        for size, seen in sizes.items():
            seen |= {die.h for die in dice_of(laid_out(teacher, size))}
        if teacher.asking:
            break
        teacher.press("space")
    for (_, height), seen in sizes.items():
        assert len(seen) == 1 and min(seen) >= share * height


@pytest.mark.parametrize(
    ("game", "least"), [("boston", 0.1), ("difference", 0.1), ("threes", 0.1), ("threes-colours", 0.07)]
)
def test_the_sum_reads_from_the_back_row(start, game, least):
    teacher = start(game)
    teacher.play_to_question()
    for size in ((1366, 768), WIDE, (3840, 2160)):
        assert (
            min(item.rect.h for item in laid_out(teacher, size).items if item.id == "sum") >= least * size[1]
        )


@pytest.mark.parametrize(
    ("changes", "faces", "whole", "under"),
    [
        ([], (6, 4, 5), "6 + 4 + 5 = ?", ["6", "4", "5"]),
        (["dice=5", "zero_faces=[3]"], (1, 3, 2, 6, 4), "1 + 0 + 2 + 6 + 4 = ?", ["1", "0", "2", "6", "4"]),
        (["dice=2", "score=2a+b+3"], (2, 2), "2 × 2 + 2 + 3 = ?", ["2", "2"]),
        (["dice=2", "score=a-b"], (1, 5), "5 − 1 = ?", ["5", "1"]),
        (["dice=2", "hat.red={count=2, effect='double'}"], (5, 3), "2 × 5 + 2 × 3 = ?", ["2 × 5", "2 × 3"]),
        (["dice=2", "score=b-a"], (1, 5), "1 − 5 = ?", ["", ""]),
    ],
)
def test_each_numeral_stands_under_its_die(start, changes, faces, whole, under):
    teacher = rolled(start, "boston", "starter=first", "keep=all", *changes, faces=faces)
    assert teacher.sum == whole
    assert under_the_dice(teacher) == under_the_dice(teacher, SQUARE) == under


def test_five_dice_fill_a_square_screen_until_their_sum_needs_the_room(start):
    teacher = rolled(start, "threes", faces=(1, 2, 4, 5, 6))
    assert min(die.h for die in dice_of(laid_out(teacher, SQUARE))) >= 0.225 * SQUARE[1]
    teacher.press("1", "2", "4", "5", "space")
    teacher.roll(6)
    teacher.play_to_question()
    assert under_the_dice(teacher, SQUARE) == ["1", "2", "4", "5", "6"]


def test_so_does_a_missing_number_and_then_its_answer(start):
    teacher = rolled(start, "boston", "starter=first", "keep=all", faces=(6, 4, 5), ask_missing=True)
    assert (teacher.sum, under_the_dice(teacher)) == ("6 + 4 + ? = 15", ["6", "4", "?"])
    teacher.press("space")
    assert under_the_dice(teacher) == ["6", "4", "5"]


def test_no_dice_stand_over_a_running_total(start):
    teacher = start("boston-race", ask_total=True)
    teacher.play_until(lambda: "new total" in teacher.prompt)
    assert teacher.sum.endswith("= ?") and not teacher.faces


def test_only_the_cargo_has_numerals(start):
    teacher = rolled(start, "ship-captain-crew", "starter=first", "max_rolls=1", faces=(2, 6, 4, 3, 5))
    assert under_the_dice(teacher) == ["", "", "", "2", "3"]


@pytest.mark.parametrize(("subtotal", "tally"), [(True, "6 + 5 = 11"), (False, "6 + 5")])
def test_the_subtotal_can_be_left_to_the_class(start, subtotal, tally):
    teacher = start("boston", "starter=first", subtotal=subtotal)
    teacher.play_turn((6, 1, 2), (5, 1))
    teacher.play_to_roll()
    assert (teacher.sum, under_the_dice(teacher)) == (tally, ["6", "5", ""])
    teacher.roll(4)
    teacher.press("space")
    assert teacher.sum == "6 + 5 + 4 = 15"


def test_a_subtotal_that_was_asked_for_is_shown(start):
    teacher = start("boston", "starter=first", subtotal=False, ask="die")
    teacher.play_turn((6, 1, 2), (5, 1))
    teacher.play_to_question()
    teacher.press("space")
    assert teacher.sum == "6 + 5 = 11"


def test_digits_are_grouped_alike_in_one_sum(start):
    teacher = rolled(start, "quick-fire", "dice=2", "faces=6000,7000", "questions=1", faces=(6000, 7000))
    assert teacher.sum == "6000 + 7000 = ?"
    teacher.press("space")
    assert teacher.sum == "6,000 + 7,000 = 13,000"
    teacher.finish_match()
    assert "6,000 + 7,000 = 13,000" in teacher.texts()
    teacher.press("r")
    assert teacher.sum.count(",") == 3


@pytest.mark.parametrize(
    ("rules", "teams", "keys"),
    [
        (["threes"], 4, "h"),
        (["boston", "sides=20"], 4, "dn"),
        (["boston"], 12, ""),
        (["roller", "dice=10"], 1, ""),
    ],
)
def test_whatever_is_tapped_is_large_enough(start, rules, teams, keys):
    teacher = start(*rules, players=[f"Table {number}" for number in range(teams)])
    for press in ["space"] * 3 + [*keys] + ["space"] * 8:
        teacher.press(press)
        teacher.wait()
        for size in ((800, 600), (1366, 768)):
            targets = (item for item in laid_out(teacher, size).items if item.action)
            assert not [item.id for item in targets if min(item.rect.size) < 0.06 * size[1]]


def test_the_bar_has_only_what_matters_now(start):
    teacher = start("boston")
    teacher.play_to_question()
    assert teacher.ids == ["bar-undo", "bar-answer", "bar-next", "bar-tricky", "bar-more", "bar-teacher"]
    teacher.click("bar-more")
    assert {"Rules", "Odds", "Something else…"} <= set(teacher.texts())


def test_the_call_the_pupil_and_the_question_are_in_sight_together(start):
    teacher = rolled(
        start, "boston", "starter=first", "keep=all", faces=(6, 4, 5), think_seconds=5, pupils=[Pupil("Ana")]
    )
    teacher.press("w")
    teacher.picture()
    assert laid_out(teacher, WIDE).item("timer").rect.h >= 0.15 * WIDE[1]
    teacher.now += 7
    teacher.picture()
    assert {"Show me!", "Over to you, Ana", "What did Foxes score?"} <= set(teacher.texts())
    assert teacher.sum == "6 + 4 + 5 = ?"
    assert laid_out(teacher, WIDE).item("show-me").rect.h >= 0.06 * WIDE[1]
    check(teacher)


def test_two_lines_of_help_never_break_an_equation(start):
    teacher = rolled(start, "threes", "keep=all", "score=multiply", "sides=12", faces=(11, 7, 8, 2, 8))
    teacher.press("1", "enter", "2", "enter")
    check(teacher)
    for size in SIZES:
        lines = [item for item in laid_out(teacher, size).items if item.id == "prompt"]
        assert len(lines) > 1
        assert not any(re.search(r"^(\S+ )?=|^×|[×=]$", line) for line in texts_of(lines))


def test_the_big_view_is_larger_and_is_led_by_touch(start):
    def sizes(teacher):
        page = laid_out(teacher, WIDE)
        return [dice_of(page)[0].h, *(page.item(id).rect.h for id in ("prompt", "sum", "score"))]

    usual = start("threes", "keep=all", players=TEAMS)
    usual.press("space")
    teacher = start("threes", "keep=all", players=TEAMS, big_view=True)
    teacher.click_at((5, 300))
    assert teacher.sum == usual.sum and "bar-next" not in teacher.ids
    assert all(big > small for big, small in zip(sizes(teacher), sizes(usual), strict=True))
    for _ in range(3):
        check(teacher)
        teacher.click_at((5, 300))
    moves = teacher.moves
    teacher.click("bar-more", "Undo", "bar-more", "Undo")
    assert teacher.moves < moves
    teacher.click("bar-teacher")
    assert not teacher.on_class_view


def test_names_and_scores_share_one_line(start):
    teacher = rolled(start, "threes", "keep=all", faces=(6, 4, 5, 1, 1), players=TEAMS)
    teacher.press("space")
    texts = [item for item in laid_out(teacher, WIDE).items if isinstance(item.content, Text)]
    board = [item for item in texts if item.id == "score" or texts_of([item])[0] in TEAMS]
    assert len(board) == 9 and max(abs(item.rect.centery - board[0].rect.centery) for item in board) <= 1
