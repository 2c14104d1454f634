"""Just dice, as a teacher uses it."""

import pygame
import pytest
from layout_rules import check, laid_out

from classroom_dice.ui.toolkit.items import RestingDie

LONGEST = 'faces=["WWWWWWWWWWWW", "Miss a go", "نعم", "नमस्ते", "是", "½"]'


def dice(items):
    found = [item for item in items if isinstance(item.content, RestingDie)]
    return sorted(found, key=lambda item: (item.rect.y, item.rect.x))


def labels(teacher):
    return [item.content.look.label for item in dice(teacher.items)]


def drag(teacher, start, end):
    teacher.send(
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=end),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
    )


def middle(teacher, place):
    return teacher.find(f"pick-{place}").rect.center


@pytest.mark.parametrize(("count", "share"), [(1, 0.58), (2, 0.58), (3, 0.5), (5, 0.29), (10, 0.22)])
def test_the_dice_take_the_room_and_there_is_no_sum(start, count, share):
    teacher = start("dice", f"dice={count}", ask="die", methods="always")
    teacher.press("space")
    sizes = [item.rect.h for item in dice(laid_out(teacher, (1920, 1080)).items)]
    assert len(sizes) == count and min(sizes) >= share * 1080
    assert (teacher.sum, teacher.next_label, teacher.moves) == ("", "Roll", 1)
    teacher.click("pick-0", "cover-0")
    check(teacher)


def test_holding_dragging_undoing_and_carrying_on(start):
    teacher = start("dice", "dice=3")
    teacher.roll(1, 2, 3)
    teacher.click("pick-0")
    drag(teacher, middle(teacher, 0), middle(teacher, 2))
    assert labels(teacher) == ["2", "3", "1"]
    teacher.roll(5, 6)
    assert labels(teacher) == ["5", "6", "1"]
    teacher.press("left", "left")
    assert labels(teacher) == ["1", "2", "3"]
    teacher.press("ctrl+y")
    assert labels(teacher) == ["2", "3", "1"] and teacher.would_carry_on


def test_a_wobbly_tap_holds_and_a_drag_to_nowhere_does_nothing(start):
    teacher = start("dice")
    teacher.roll(1, 2)
    x, y = middle(teacher, 0)
    drag(teacher, (x, y), (x, y - 200))
    assert teacher.moves == 1 and middle(teacher, 0) == (x, y)
    drag(teacher, (x, y), (x + 8, y))
    assert teacher.next_label == "Roll the rest"


def test_covering_by_touch_by_key_and_by_clicker(start):
    teacher = start("dice")
    teacher.roll(4, 5)
    teacher.click("cover-1")
    assert labels(teacher) == ["4", "?"]
    teacher.press("c")
    assert labels(teacher) == ["?", "?"]
    teacher.press("v", "2")
    assert labels(teacher) == ["?", "5"]
    teacher.choose_by_clicker("Cover or show one…")
    teacher.press("page down")
    assert labels(teacher) == ["4", "5"]


@pytest.mark.parametrize("changes", [[], ['faces=["Yes", "No", "Maybe"]']])
def test_covered_dice_look_the_same_whatever_they_roll(start, monkeypatch, changes):
    monkeypatch.setattr("random.getrandbits", lambda bits: 7)
    films, rolls = [], []
    for seed in (1, 4):
        teacher = start("dice", *changes, seed=seed)
        teacher.press("c")
        teacher.press("space", wait=0)
        films.append([])
        for _ in range(12):
            teacher.send(wait=0.065)
            films[-1].append(pygame.image.tobytes(teacher.picture(), "RGB"))
        teacher.press("c")
        rolls.append(labels(teacher))
    assert rolls[0] != rolls[1] and films[0] == films[1] and len(set(films[0])) > 5


def test_only_the_presenter_knows_a_covered_roll(start, projector):
    teacher = start("dice", "sides=20", size=None)
    teacher.press("c")
    teacher.roll(17, 19)
    assert {"Die 1: 17", "Die 2: 19"} <= set(teacher.laptop) and "17" not in teacher.words
    teacher.press("o")
    teacher.wait()
    assert "No results yet" in teacher.words
    teacher.press("escape", "c", "o")
    teacher.wait()
    assert "No results yet" not in teacher.words


def test_two_numbers_and_a_sign(start):
    teacher = start("dice")
    teacher.press("+")
    teacher.click("kind-1", "Signs")
    teacher.press("space", "o")
    assert labels(teacher)[1] in "+−×" and teacher.prompt.startswith("Odds need dice that are alike")
    assert not teacher.can_roll
    teacher.click("pick-1")
    teacher.roll(6, 2)
    row = teacher.exported()[-1]
    assert (row["rolls"], row["score"]) == (f"'6 {labels(teacher)[1]} 2", "")
    teacher.click("Coin")
    teacher.press("space")
    assert set(labels(teacher)) <= {"Heads", "Tails"} and teacher.would_carry_on


def test_a_real_die_is_checked_against_its_own_faces(start):
    teacher = start("dice")
    teacher.click("kind-1", "d8")
    teacher.press("8")
    assert "8 can't come up" in teacher.prompt
    teacher.press("6", "8", "enter")
    assert labels(teacher) == ["6", "8"]


def test_words_never_export_as_a_formula(start):
    teacher = start("dice", 'faces=["=1+1", "@SUM(A1)"]')
    teacher.press("space", "space")
    assert [row["rolls"][0] for row in teacher.exported()] == ["'", "'"]


def test_words_on_every_screen(start):
    teacher = start("dice", "dice=10", LONGEST)
    teacher.press("space", wait=0.3)
    teacher.picture()
    teacher.send()
    for keys in ([], ["r"], ["escape", "o"], ["escape", "t"]):
        teacher.press(*keys)
        check(teacher, [(1024, 768), (1920, 1080)])
    teacher.click("tab-results")
    assert "1 roll" in teacher.words


def test_words_in_the_panel(start):
    teacher = start("dice")
    teacher.press("t")
    teacher.click("rules", "Other…")
    teacher.type("Miss a go, Hop")
    teacher.click("A word…")
    teacher.type("Прыгай")
    teacher.press("enter")
    assert labels(teacher) == ["Miss a go", "Hop", "Прыгай"]
    check(teacher)
    teacher.press("enter", "enter", "space")
    assert set(labels(teacher)) <= {"Miss a go", "Hop", "Прыгай"} and "Mine" in teacher.words


def test_the_big_view_has_only_dice(start):
    teacher = start("dice", big_view=True)
    teacher.press("space", "h", "1", "v", "2")
    assert min(item.rect.h for item in dice(laid_out(teacher, (1920, 1080)).items)) > 0.7 * 1080
    assert labels(teacher)[1] == "?" and "cover-0" not in teacher.ids
    check(teacher)


def test_twenty_long_words_fit_the_panel_and_the_rules(start):
    words = ",".join(letter + "W" * 11 for letter in "ABCDEFGHIJKLMNOPQRST")
    teacher = start("dice", f"faces={words}")
    for keys in (["r"], ["escape", "t"]):
        teacher.press(*keys)
        check(teacher, [(1024, 768), (1920, 1080)])
    teacher.click("rules", "Other…")
    check(teacher, [(1024, 768), (1920, 1080)])
