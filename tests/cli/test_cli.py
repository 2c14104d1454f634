import os
import subprocess
import sys

import pytest

from classroom_dice import __version__
from classroom_dice.cli import main
from classroom_dice.engine import Rules
from classroom_dice.engine.matches.log import Log
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.settings import Settings
from classroom_dice.storage.games.store import MyGames, preset, presets
from classroom_dice.storage.matches.export import match_csv
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.settings import SettingsFile
from classroom_dice.ui.shell import launch
from classroom_dice.ui.shell.launch import Launch

BOM = b"\xef\xbb\xbf"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CLASSROOM_DICE_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(autouse=True)
def ui(monkeypatch):
    """Stands in for the window, and records what it was asked to open."""
    monkeypatch.setattr(launch, "launches", [], raising=False)
    monkeypatch.setattr(launch, "run", lambda wishes: launch.launches.append(wishes) or 0)
    return launch


def store(home, events=6, names=("Zoë", "李")):
    """Save a match, and give its CSV and its file."""
    game = preset("boston")
    progress = Progress(game, log := Log(game.rules, names, 1), Position())
    for _ in range(events):
        log.play(log.next_event())
    (file := Matches(home, pytest.fail).new()).save(progress)
    return match_csv(progress).encode(), file.path


def command(*words, stdout=subprocess.PIPE, python=()):
    """The real program, on a console that has nothing but ASCII."""
    return subprocess.run(
        [sys.executable, *python, "-m", "classroom_dice", *words],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )


def test_no_arguments_leave_everything_to_the_app(ui):
    assert main([]) == 0
    assert ui.launches == [Launch(None, None, None, None, None)]


def test_every_argument_reaches_the_app(ui):
    words = ["--game", "threes", "--players", "Ana, Zoë", "--seed", "0", "--windowed", "1024X768"]
    assert main([*words, "--display=1"]) == main(["--windowed", "--seed", "-5"]) == 0
    assert ui.launches == [
        Launch(preset("threes"), ("Ana", "Zoë"), 0, (1024, 768), 1),
        Launch(None, None, -5, (1280, 720), None),
    ]


def test_set_alone_changes_the_last_game_or_else_boston(ui, home):
    main(["--set", "dice=4", "--set", "sides=8"])
    SettingsFile(home, pytest.fail).save(Settings(), Settings(game=preset("threes")))
    main(["--set", "dice=2"])
    first, second = (launch.game for launch in ui.launches)
    assert (first.id, first.rules) == ("boston", Rules(dice=4, sides=8))
    assert (second.id, second.rules.dice) == ("threes", 2)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["gmaes"], "Did you mean 'games'"),
        (["boston"], "--game boston"),
        ([""], "Choose from: games"),
        (["--gmae", "boston"], "Did you mean '--game'"),
        (["-seed=4"], "Did you mean '--seed'"),
        (["--zzz"], "Choose from: --help"),
        (["--game"], "--game ID|FILE"),
        (["--version=2"], "--help"),
        (["--game", "bostn"], "Did you mean 'boston'"),
        (["--game", ""], "Choose from: boston"),
        (["--game", "~" + "x" * 5000], "no game"),
        (["--game", "miss\ning.toml"], "Check the name"),
        (["--game", "./"], "Can't read the game file"),
        (["--seed", "1", "games"], "come first"),
        (["--players", "Ana", "Ben"], "quotes"),
        (["--players", "Ana,,Ben"], "empty"),
        (["--players", ",".join("x" * 41)], "1 to 40"),
        (["--players", "x" * 61], "60 characters"),
        (["--seed", "1.5"], "whole number"),
        (["--seed", "9" * 5000], "whole number"),
        (["--display", "-1"], "from 0"),
        *((["--windowed", size], "800x600 to 7680x4320") for size in ("big", "799x600", "800x4321")),
        (["--set", "dice"], "KEY=VALUE"),
        (["--set", "dise=3"], "Did you mean 'dice'"),
        (["--set", "keep=lowset"], "Did you mean 'lowest'"),
        (["--set", "dice=7"], "1 to 6"),
        (["--set", "dice=3\nsides=4"], "whole number"),
        (["--set", "dice.count=3"], "no option 'dice.count'"),
        (["--set", "race_to=50"], "match=race"),
        (["--game", "roller", "--set", "keep=all"], "no effect"),
        (["--set", "hat.rde.count=3"], "Did you mean 'red'"),
        (["--set", "hat.red.cuont=3"], "Did you mean 'count'"),
        (["--set", "hat.red.effect=zero"], "no count"),
        (["--set", "hat.red.plus=2", "--set", "hat.red.effect=zero"], "effect=plus"),
        (["games", "extra"], "not expected"),
        (["export", "--ouptut", "x"], "Did you mean '--output'"),
        (["export", "-o"], "-o FILE"),
        (["export"], "no match"),
    ],
)
def test_a_mistake_gets_one_line_with_the_fix(ui, capsys, words, told):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, ui.launches, err.count("\n")) == ("", [], 1)
    assert told in err and len(err) < 400


def test_having_no_display_is_told_in_a_line(ui, capsys):
    def run(launch):
        raise ui.NoDisplay("There is no screen.")

    ui.run = run
    assert main([]) == 2
    assert capsys.readouterr().err == "classroom-dice: There is no screen.\n"


@pytest.mark.parametrize(
    ("words", "shown"),
    [(["--version"], __version__), (["--help"], "export"), (["export", "-h"], "-o FILE")],
)
def test_help_and_version(ui, capsys, words, shown):
    assert main(words) == 0
    assert shown in capsys.readouterr().out and ui.launches == []


def test_games_lists_presets_and_mine_past_a_bad_file(home, capsys):
    mine = MyGames(home, pytest.fail).save("Friday", Rules())
    (home / "games" / "bad.toml").write_text("dise = 1")
    assert main(["games"]) == 0
    out, err = capsys.readouterr()
    for game, line in zip([*presets(), mine], out.splitlines(), strict=True):
        assert line.split()[0] == game.id and game.title in line and game.teaches in line
    assert "bad.toml" in err


def test_export_gives_the_latest_played_match_and_alters_nothing(home):
    store(home, names=["Earlier"])
    wanted, _ = store(home)
    store(home, events=1)
    before = {path: path.read_bytes() for path in (home / "matches").iterdir()}
    assert main(["export", "-o", "out.csv"]) == 0
    assert (home / "out.csv").read_bytes() == BOM + wanted and b" = " in wanted
    assert {path: path.read_bytes() for path in (home / "matches").iterdir()} == before


def test_export_passes_over_a_damaged_match_and_says_so(home, capsys):
    header_only, _ = store(home, events=1)
    store(home)[1].write_bytes(b"rubbish")
    assert main(["export"]) == 0
    out, err = capsys.readouterr()
    assert out.encode() == header_only and "damaged" in err


def test_export_to_a_missing_folder(home, capsys):
    store(home)
    assert main(["export", "-o", "nowhere/out.csv"]) == 2
    assert "Check the name and the folder" in capsys.readouterr().err


def test_export_is_utf8_on_any_console_with_a_mark_only_in_a_file(home):
    wanted, _ = store(home)
    piped = command("export", python=["-X", "importtime"])
    assert piped.stdout == wanted and b"pygame" not in piped.stderr
    with (home / "out.csv").open("wb") as file:
        command("export", stdout=file)
    assert (home / "out.csv").read_bytes() == BOM + wanted


def test_games_copes_with_any_console_and_needs_no_pygame(home):
    MyGames(home, pytest.fail).save("Dés", Rules())
    done = command("games", python=["-X", "importtime"])
    assert done.returncode == 0 and b"D?s" in done.stdout and b"pygame" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe in another way")
@pytest.mark.parametrize("name", ["games", "export"])
def test_a_reader_that_stops_early_is_no_error(home, name):
    store(home)
    reader, writer = os.pipe()
    os.close(reader)
    done = command(name, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
