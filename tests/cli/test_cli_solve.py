"""The `solve` command."""

import json

import pytest

from classroom_dice.cli import main


def test_with_no_way_it_gives_the_closest(capsys):
    assert main(["solve", "5", "5", "5", "--target", "25"]) == 0
    assert capsys.readouterr().out == "These dice can't make 25. The closest is 20.\n5 × 5 − 5 = 20\n"


@pytest.mark.parametrize(("flags", "value"), [([], 23), (["--fractions"], 24)])
def test_fractions(capsys, flags, value):
    assert main(["solve", "1", "3", "4", "6", "--target", "24", "--json", *flags]) == 0
    assert json.loads(capsys.readouterr().out)["value"] == value


@pytest.mark.parametrize(
    ("words", "fix"),
    [
        ("6 2 --target 8", "Give 3 to 5 dice"),
        ("1 2 3 4 5 6 --target 8", "Give 3 to 5 dice"),
        ("6 2 5", "--target 24"),
        ("6 2 five --target 8", "Use a whole number"),
        ("6 2 -5 --target 8", "Use a whole number"),
    ],
)
def test_a_mistake_gets_one_line(capsys, words, fix):
    assert main(["solve", *words.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert fix in line
