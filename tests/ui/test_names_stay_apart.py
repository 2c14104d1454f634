"""Names that are cut short never look alike."""

import re
from random import Random

import pytest
from layout_rules import laid_out
from teacher import texts_of

from classroom_dice.lesson.pupils.classes import Pupil, screen_names
from classroom_dice.ui.toolkit.text.names import Name

SIZES = [(800, 600), (1024, 768), (1366, 768), (1920, 1080)]
LONG = "Muhammad-Abdurrahman-Mustafa"


def namesakes(count):
    return [f"{LONG} {'KAB'[index % 3]}{'aeiouyrlmn'[index // 3]}." for index in range(count)]


def cut_names(teacher, names):
    """Those that are cut, at every size. Each must be one that only one of the names could have given."""
    texts = [words for size in SIZES for words in texts_of(laid_out(teacher, size).items)]
    cut = {found[0] for words in texts for found in re.finditer(r"M[\w-]*…( ?\w*[.…])?\w?", words)}
    for short in cut:
        pattern = ".*".join(map(re.escape, short.split("…")))
        assert sum(bool(re.match(pattern, name)) for name in names) == 1, short
    return cut


def test_the_telling_end_is_kept():
    names = ["Muhammad K.", "Muhammad A.", "Christopher"]
    assert [Name.among(name, names).trimmed(9) for name in names] == ["Muham… K.", "Muham… A.", "Christop…"]


def test_any_names_stay_apart_at_any_lengths():
    random = Random(1)
    parts = [
        ["Muhammad", "Mohammed", "Christina", "Christine"],
        ["", "Ali", "Alia"],
        ["", "K.", "Kh.", "12", "1"],
    ]
    for _ in range(200):
        names = {" ".join(filter(None, map(random.choice, parts))) for _ in range(8)}
        forms = [{Name.among(name, names).trimmed(most) for most in range(9, 16)} for name in names]
        assert sum(map(len, forms)) == len(set().union(*forms)), names


@pytest.mark.parametrize("count", [4, 12])
def test_through_a_round_in_turns(start, count):
    teacher = start("boston", "starter=roll-off", players=namesakes(count), ask="never", methods="never")
    assert cut_names(teacher, namesakes(count))
    teacher.play_until(lambda: "Round 1" in teacher.words)
    assert cut_names(teacher, namesakes(count))
    teacher.play_until(lambda: "Wins" in teacher.texts())
    assert cut_names(teacher, namesakes(count))


@pytest.mark.parametrize("count", [4, 28])
def test_in_skunk_and_its_list_for_the_clicker(start, count):
    teacher = start("skunk", players=namesakes(count), ask="never", methods="never")
    teacher.roll(4, 5)
    teacher.click("Everyone sits")
    assert cut_names(teacher, namesakes(count))
    teacher.press("f5")
    teacher.click(*filter(teacher.find, ["sit-some"]))
    assert cut_names(teacher, namesakes(count))
    teacher.press("escape", "space")
    assert cut_names(teacher, namesakes(count))


@pytest.mark.parametrize("match", ["Next match", "This match"])
def test_in_the_panel(start, match):
    count = 12
    teacher = start("boston", players=namesakes(count))
    teacher.press("space", "t")
    teacher.click("Players", match)
    assert cut_names(teacher, namesakes(count))


def test_on_the_teams_page(start):
    pupils = [Pupil("Muhammad-Mustafa", f"{letter}son") for letter in "ABCDEFGHIJKLNOPQRSTUVWXYZ"]
    teacher = start(pupils=pupils)
    teacher.press("t")
    teacher.click("Class", "deal=5", "Show the teams")
    assert len(cut_names(teacher, screen_names(pupils))) >= len(pupils)
