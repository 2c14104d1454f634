"""A game whose score is not that of its dice gives no odds, rather than wrong ones."""

import pytest

from classroom_dice.cli import main


@pytest.mark.parametrize("command", [["odds"], ["simulate", "--turns", "9"]])
@pytest.mark.parametrize("game", ["target", "bonds", "divide"])
def test_it_says_why(capsys, command, game):
    assert main([*command, game]) != 0
    printed = capsys.readouterr()
    assert not printed.out and "no odds to give" in printed.err
