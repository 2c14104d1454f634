"""A teacher's own formula and dice, made in the panel."""

from random import Random

import pytest
from layout_rules import check

from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.messages import number
from classroom_dice.ui.toolkit.items import RestingDie

LONGEST = "(1000000a−999999b)×(123456c+654321d)−(777777e−888888f)×1000000+1000000−999999+12"
BUSIEST = "a−b−c−d−e−f" + "−1" * 34
TWENTY = [-999, 9999, *range(-998, -989), *range(9990, 9999)]


def in_the_panel(start, *taps, game="boston", **options):
    teacher = start(game, "starter=first", **options)
    teacher.press("t")
    teacher.click("rules", *taps)
    return teacher


def write(teacher, choice, words):
    teacher.click(choice)
    teacher.type(words)
    teacher.press("enter")


def tab_to(teacher, id):
    for _ in range(99):
        if teacher.focus == id:
            return
        teacher.press("tab")
    raise AssertionError(f"the focus never reached {id}")


def field(teacher):
    return "".join(teacher.texts("field"))


def looks(teacher):
    dice = (item.content.look for item in teacher.items if isinstance(item.content, RestingDie))
    return [look for look in dice if look.face is not None]


def true_score(teacher):
    working, score = teacher.sum.replace(",", "").split(" = ")
    assert value(parsed(working)) == value(parsed(score))
    return value(parsed(score))


def assert_the_class_plays_it(teacher):
    assert (teacher.settings.game.rules.score, teacher.settings.game.rules.die) == (
        "a + b − c",
        (*range(10),),
    )
    teacher.play_until(lambda: "−" in teacher.sum and "= ?" in teacher.sum, limit=12)
    a, b, c = teacher.faces
    teacher.press("space")
    assert teacher.sum == f"{a} + {b} − {c} = {number(a + b - c)}"


def test_a_formula_and_dice_by_keyboard(start):
    teacher = in_the_panel(start)
    tab_to(teacher, "score=formula")
    teacher.press("enter")
    for sign in "a + b - c":
        teacher.press("space" if sign == " " else sign)
        teacher.type(sign)
    teacher.press("enter")
    assert teacher.texts("score-in-force") == ["a + b − c"]
    tab_to(teacher, "faces=digits")
    teacher.press("enter")
    tab_to(teacher, "start")
    teacher.press("enter")
    assert_the_class_plays_it(teacher)


def test_a_formula_and_dice_by_taps_alone(start):
    teacher = in_the_panel(start, "Formula", "key-a", "+", "key-b", "×", "Delete", "−", "key-c", "OK")
    teacher.click("0 to 9", "start")
    assert_the_class_plays_it(teacher)


@pytest.mark.parametrize(
    ("typed", "shown"), [("A*B", "a × b"), ("2(a x b)-c", "2(a × b) − c"), ("-3a*-2", "−3a × −2")]
)
def test_typing_is_tidied(start, typed, shown):
    teacher = in_the_panel(start, "Formula")
    teacher.type(typed)
    assert (field(teacher), teacher.prompt) == (shown, "")


@pytest.mark.parametrize(
    ("usual", "score"),
    [
        ("a − b", lambda a, b: a - b),
        ("a + b − c", lambda a, b, c: a + b - c),
        ("10a + b", lambda a, b: 10 * a + b),
        ("(a + b) × c − d", lambda a, b, c, d: (a + b) * c - d),
    ],
)
def test_the_example_follows_from_its_lettered_dice(start, usual, score):
    teacher = in_the_panel(start, "0 to 9", "Formula", "key-f", usual)
    letters = teacher.texts("letter")
    assert true_score(teacher) == score(**dict(zip(letters, teacher.faces, strict=True)))
    assert {look.faces for look in looks(teacher)} == {(*range(10),)}
    teacher.click("OK", "start")
    assert teacher.settings.game.rules.dice == len(letters)


def test_the_example_never_has_the_hidden_score(start):
    teacher = start("boston", "starter=first", "keep=all", "dice=2")
    teacher.press("t")
    teacher.click("rules", "Formula")
    teacher.type("a+b")
    faces, score = teacher.faces, true_score(teacher)
    teacher.press("escape", "escape")
    teacher.roll(*faces)
    teacher.play_until(lambda: "?" in teacher.sum, limit=3)
    teacher.press("t")
    teacher.click("rules", "Formula")
    teacher.type("a+b")
    assert true_score(teacher) != score
    teacher.click("Clear")
    teacher.type(f"0a+{score}")
    assert (teacher.prompt, teacher.sum) == ("", "")


@pytest.mark.parametrize(
    ("choice", "typed", "says"),
    [
        ("Formula", "a +", "It stops too soon."),
        ("Formula", "ab", "Write a × b, or 10a + b."),
        ("Formula", "a / b", "Dividing would leave remainders."),
        ("Formula", "(a + b", "A bracket is left open."),
        ("Formula", "a + c", "It leaves out b."),
        ("Other…", "1 2 3 4 5 6 7", "No die has 7 faces. List 2, 3, 4, 5, 6, 8, 10, 12 or 20 numbers"),
        ("Other…", "1, 2.5", "a whole number from −999 to 9999."),
        ("Other…", "1, 10000", "a whole number from −999 to 9999."),
    ],
)
def test_a_bad_line_says_why_and_stays(start, choice, typed, says):
    teacher = in_the_panel(start, choice)
    teacher.type(typed)
    written = field(teacher)
    assert says in teacher.prompt and not teacher.sum
    teacher.press("enter")
    assert says in teacher.prompt and field(teacher) == written
    check(teacher)
    teacher.click("Cancel", "start")
    assert (teacher.settings.game.rules.score, teacher.settings.game.rules.faces) == ("add", ())


def test_a_formula_is_mended_in_the_middle(start):
    teacher = in_the_panel(start, "Formula", "OK")
    assert "There is no formula yet" in teacher.prompt
    teacher.click("key-a", "key-b", "OK", "caret-start", "−", "OK", "Formula")
    assert field(teacher) == "a − b"
    teacher.click("caret-end", "+", "key-1", "OK")
    assert teacher.texts("score-in-force") == ["a − b + 1"]
    teacher.click("Add")
    assert not teacher.texts("score-in-force")


def test_a_game_that_takes_no_formula_says_so(start):
    teacher = in_the_panel(start, "Formula", game="ship-captain-crew")
    assert "takes plain six-sided dice" in teacher.words and not teacher.find("key-a")


@pytest.mark.parametrize(
    ("taps", "die"),
    [
        (["10 to 60"], (10, 20, 30, 40, 50, 60)),
        (["1 to 3"], (1, 2, 3)),
        (["0 to 9", "sides=4"], (1, 2, 3, 4)),
        (["Other…", "key-−", "key-5", "Next face", "key-1", "key-0", "OK"], (-5, 10)),
        (["Other…", "2, 4, 6, 8, 10, 12", "OK"], (2, 4, 6, 8, 10, 12)),
    ],
)
def test_other_dice(start, taps, die):
    teacher = in_the_panel(start, *taps)
    assert {look.faces for look in looks(teacher)} == {die}
    assert true_score(teacher) == sum(teacher.faces)
    teacher.click("start")
    assert teacher.settings.game.rules.die == die


def test_special_faces_are_the_dies_own(start):
    teacher = in_the_panel(start)
    write(teacher, "Other…", "9999 -7 -7 0")
    teacher.click("rules-more")
    offered = [item.id for item in teacher.items if item.id.startswith("must_keep=")]
    assert offered == ["must_keep=-7", "must_keep=0", "must_keep=9999"]
    teacher.click("must_keep=-7", "zero_faces=9999", "start")
    assert (teacher.settings.game.rules.must_keep, teacher.settings.game.rules.zero_faces) == ((-7,), (9999,))


def test_a_colour_that_is_taken_away(start):
    teacher = in_the_panel(start, "rules-hat", "hat=True", *["hat-red-effect"] * 3)
    teacher.wait()
    assert "Taken away ›" in teacher.texts() and "Scores −18 to 18" in teacher.texts()
    assert true_score(teacher) == sum(
        -look.face if look.colour == "red" else look.face for look in looks(teacher)
    )


@pytest.mark.parametrize(
    ("formula", "theme"),
    [(LONGEST, "dark"), (BUSIEST, "light"), ("a−205−b−254−120", "dark"), ("a", "light")],
    ids=["longest", "busy", "minus", "one"],
)
def test_the_extremes_fit(start, formula, theme):
    teacher = in_the_panel(start, "keep=all", "Other…", theme=theme)
    check(teacher)
    teacher.type(str(TWENTY))
    assert sorted(teacher.faces) == sorted(TWENTY)
    check(teacher)
    teacher.click("OK", "Formula")
    check(teacher)
    teacher.type(formula)
    assert not teacher.prompt
    check(teacher)
    teacher.click("OK")
    teacher.wait()
    check(teacher)
    teacher.click("rules-more")
    check(teacher)


def test_a_formula_has_a_limit(start):
    teacher = in_the_panel(start, "Formula")
    teacher.type(LONGEST)
    teacher.click("key-1")
    assert teacher.prompt == "Use 80 characters at most."


@pytest.mark.parametrize("choice", ["Formula", "Other…"])
def test_any_taps_leave_a_sound_screen(start, choice):
    teacher, random = in_the_panel(start, choice), Random(9)
    for _ in range(120):
        keys = [item.id for item in teacher.items if item.action and not item.id.startswith("bar-")]
        teacher.click(random.choice(keys))
        check(teacher, [(800, 600)])
