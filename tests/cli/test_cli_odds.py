"""The `odds` and `simulate` commands."""

import json
import subprocess
import sys
from itertools import count

import pytest

from classroom_dice.cli import main, simulate
from classroom_dice.engine import Rules
from classroom_dice.engine import simulate as simulated


@pytest.fixture
def answer(capsys):
    def answer(command):
        assert main(command.split()) == 0
        out, err = capsys.readouterr()
        assert not err
        return out

    return answer


def test_odds_as_json(answer):
    found = json.loads(answer("odds boston --json"))
    assert list(found) == ["exact", "mean", "distribution"]
    assert (found["exact"], found["mean"], found["distribution"]["3"]) == (True, "931/72", "1/46656")
    assert json.loads(answer("odds boston --set keep=all --json"))["mean"] == "21/2"


def test_odds_as_a_table_with_bars(answer):
    text = answer("odds boston")
    rows = [line.split() for line in text.splitlines()]
    assert ["16", "8.753%", "16.238%", "1021/11664", "#" * 20] in rows
    assert "At least" in text and "Average: 12.931 (931/72)\nLikeliest: 13\n" in text


def test_where_lowest_wins_the_table_counts_from_the_bottom(answer):
    text = answer("odds threes")
    assert "At most" in text and "best average" in text
    assert [line.split()[2] for line in text.splitlines() if line.startswith("    2 ")] == ["12.367%"]


def test_a_wide_range_fits_any_console_and_shows_no_chance_as_zero(answer):
    text = answer("odds boston-multiply --set dice=4 --set sides=12")
    assert text.isascii() and max(map(len, text.splitlines())) < 80
    assert "<0.001%" in text and " 0.000%" not in text


def test_an_estimate_says_so_and_how_it_played(answer):
    command = "odds boston --set dice=6 --set sides=20 --set keep=choose"
    found, text = json.loads(answer(f"{command} --json")), answer(command)
    assert found["exact"] is False and "simulated turns" in found["played"]
    assert found["played"] in text and "estimated odds" in text and "Exactly" not in text


def test_simulate_gives_what_the_engine_gives(answer):
    counts = {str(score): number for score, number in simulated(Rules(), 1001, 5).items()}
    assert json.loads(answer("simulate boston --turns 1001 --seed 5 --json")) == {
        "turns": 1001,
        "counts": counts,
    }
    text = answer("simulate boston --turns 1001 --seed 5")
    assert "1,001 simulated turns" in text and f" {counts['13']}  #" in text


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_simulation_shows_progress_only_on_a_terminal(terminal, capsys, monkeypatch):
    monkeypatch.setattr(simulate, "monotonic", count().__next__)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main(["simulate", "boston", "--turns", "1000", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["turns"] == 1000
    assert ("40%" in err and err.endswith(" \r")) if terminal else not err


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("odds", "Name a game"),
        ("odds bostn", "Did you mean 'boston'?"),
        ("odds boston --set dice=7", "Use 1 to 6"),
        ("simulate boston", "--turns 1000"),
        ("simulate boston --turns 0", "from 1 to 10000000"),
        ("simulate boston --turns 10000001", "from 1 to 10000000"),
        ("simulate boston --turns 5 --seed x", "--seed can't be 'x'"),
    ],
)
def test_a_mistake_gets_one_line(command, says, capsys):
    assert main(command.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and says in err


def test_neither_command_loads_pygame():
    code = (
        "import sys; from classroom_dice.cli import main;"
        "sys.exit(main(['odds', 'boston']) or main(['simulate', 'boston', '--turns', '9'])"
        " or 'pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
