"""What release 9207bb9 answered, asked again through the documented commands and Python names only.

`answers.json` was written by that release, and never changes.
"""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from classroom_dice.cli import main
from classroom_dice.engine import Match, Rules, odds, simulate
from classroom_dice.storage import load_rules

ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_text(encoding="utf-8"))
SAMPLES = Path(__file__).parents[1] / "formats" / "1"
MOST_STEPS = 400  # the roller has no end
# The release led with a near double here, which takes more steps than the plain sum.
CORRECTED = (",4 + 4 = 8; 8 + 1 = 9; 9 + 3 = 12,", ",5 + 4 = 9; 9 + 3 = 12,")


def seeded_match(rules):
    match = Match(rules, ["Ana", "Ben", "Cy"], seed=7)
    offered = []
    while not match.over and len(offered) < MOST_STEPS:
        offered.append((match.player, match.showing, match.choices))
        match.advance()
    turns = [
        (turn.round, turn.player, turn.rolls, turn.kept, turn.working, turn.score, turn.tie_break)
        for turn in match.turns
    ]
    return {
        "first workings": [turn.working for turn in match.turns[:3]],
        "standings": [list(each) for each in match.standings],
        "winners": match.winners,
        "every step": digest((offered, turns)),
    }


def chances(rules):
    found = odds(rules)
    return {
        "exact": found.exact,
        "mean": str(found.mean),
        "distribution": digest((found.distribution, found.played)),
        "simulation": digest(simulate(rules, 300, seed=7)),
    }


def commands(game):
    simulation = f"simulate {game} --turns 500 --seed 7"
    return [f"odds {game}", f"odds {game} --json", simulation, f"{simulation} --json"]


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def printed(command, capsys):
    assert main(command.split()) == 0
    return capsys.readouterr().out


def results_file(teacher, home, score):
    teacher.press("o", *str(score), "enter", "escape", "escape")
    [path] = (home / "results").iterdir()
    return path.name


@pytest.mark.parametrize("game", ANSWERS["presets"])
def test_a_preset(game, capsys):
    wanted = ANSWERS["presets"][game]
    assert seeded_match(load_rules(game)) == wanted["match"]
    assert chances(load_rules(game)) == wanted["chances"]
    assert {each: digest(printed(each, capsys)) for each in commands(game)} == wanted["output"]
    assert wanted["listing"] in [line.split() for line in printed("games", capsys).splitlines()]


@pytest.mark.parametrize("mix", ANSWERS["mixes"], ids=range(len(ANSWERS["mixes"])))
def test_a_mix_of_rules(mix):
    rules = Rules(**mix["options"])
    assert (seeded_match(rules), chances(rules)) == (mix["match"], mix["chances"])


@pytest.mark.parametrize("name", ANSWERS["exports"])
def test_a_stored_match_exports_as_it_did(name, home, capsys):
    (home / "matches").mkdir(parents=True)
    shutil.copy(SAMPLES / "matches" / name, home / "matches")
    wanted = [row.replace(*CORRECTED) for row in ANSWERS["exports"][name]]
    assert printed("export", capsys).lstrip("\ufeff").splitlines() == wanted


def test_the_stored_samples_are_untouched():
    files = {path.relative_to(SAMPLES).as_posix(): path for path in SAMPLES.rglob("*.*")}
    assert {name: digest(path.read_bytes()) for name, path in files.items()} == ANSWERS["samples"]


@pytest.mark.parametrize("case", ANSWERS["results files"], ids=lambda case: case["name"])
def test_entered_results_keep_their_file_name(case, start, home):
    teacher = start(Rules(**case["options"]))
    assert results_file(teacher, home, case["score"]) == case["name"]
