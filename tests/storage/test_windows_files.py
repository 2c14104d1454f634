"""How Windows refuses a file. On Windows the refusals are real; elsewhere they are copied from there."""

import errno
import os
import sys
import time
from pathlib import Path

import pytest

from classroom_dice.app.leader import Leader
from classroom_dice.app.session import Session
from classroom_dice.cli import main
from classroom_dice.storage import files
from classroom_dice.storage.changes import locked
from classroom_dice.storage.disk import operations
from classroom_dice.storage.games.store import MyGames, preset
from classroom_dice.storage.matches import weeks
from classroom_dice.storage.matches.store import Matches

WINDOWS = sys.platform == "win32"


class Scanner:
    """Holds a file, sharing it with nobody, until the app has paused so many times."""

    def __init__(self, monkeypatch):
        self.path, self.pauses = None, 0
        monkeypatch.setattr(time, "sleep", self._pause)
        if not WINDOWS:
            monkeypatch.setattr(operations, "_RETRY_PAUSES", (0, 0, 0, 0))
            for name in ("open", "replace", "rename", "unlink"):
                monkeypatch.setattr(Path, name, self._refusing(getattr(Path, name)))

    def hold(self, path, pauses=2):
        self.path, self._until = path, self.pauses + pauses
        if WINDOWS:
            import _winapi

            self._handle = _winapi.CreateFile(
                str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0
            )

    def let_go(self):
        if self.path and WINDOWS:
            import _winapi

            _winapi.CloseHandle(self._handle)
        self.path = None

    def _pause(self, seconds):
        self.pauses += 1
        if self.pauses == self._until:
            self.let_go()

    def _refusing(self, call):
        def refusing(path, *rest, **options):
            if self.path in (path, *rest) or (call.__name__ == "open" and path.is_dir()):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return call(path, *rest, **options)

        return refusing


@pytest.fixture
def scanner(monkeypatch):
    yield (scanner := Scanner(monkeypatch))
    scanner.let_go()


@pytest.fixture
def session(home):
    session = Session(home, seed=1)
    Leader(session).next()
    assert session.save()
    return session


def play_on(session, path):
    size = path.stat().st_size
    Leader(session).next()
    return session.save() and path.stat().st_size > size


def shelve(session, path):
    list(weeks.Weeks(session.matches).shelve())
    return not path.exists()


USES = {
    "append": play_on,
    "list": lambda session, path: session.matches.summary(path),
    "open": lambda session, path: session.matches.open(path),
    "week": lambda session, path: weeks._first_line(path),
    "shelve": shelve,
    "delete": lambda session, path: session.matches.delete(path) or not path.exists(),
    "set aside": lambda session, path: files.set_aside(path),
    "replace": lambda session, path: files.write_atomically(path, b"new") or path.read_bytes() == b"new",
}


@pytest.mark.parametrize("use", USES)
def test_a_match_that_a_scanner_holds_is_waited_for(session, scanner, monkeypatch, use):
    monkeypatch.setattr(weeks, "LOOSE", 0)
    scanner.hold(path := session.file.path)
    assert USES[use](session, path)
    assert (scanner.pauses, session.notices) == (2, [])


def test_a_game_and_the_lock_are_waited_for(home, scanner):
    games = MyGames(home, pytest.fail)
    game = games.save("Ours", preset("boston").rules)
    scanner.hold(home / ".lock")
    with locked(home):
        scanner.hold(*games.folder.iterdir())
    games.delete(game)
    assert (scanner.pauses, games.all()) == (4, [])


def test_a_file_that_stays_refused_is_waited_for_only_once(session, home, scanner):
    said = []
    scanner.hold(path := session.file.path, pauses=99)
    assert [Matches(home, said.append).summary(path) for _ in range(3)] == [None] * 3
    assert scanner.pauses == 4 and "Close it in other programs" in said[0]
    scanner.let_go()
    assert session.matches.summary(path)
    scanner.hold(path)
    assert session.matches.summary(path)


COMMANDS = [["export", "-o"], ["sheet", "boston", "-o"], ["odds"], ["--lesson"]]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_folder_given_as_a_file_is_called_a_folder(session, scanner, tmp_path, capsys, command):
    (folder := tmp_path / "year-3.toml").mkdir()
    assert main([*command, str(folder)]) == 2
    assert "Name a file, not a folder." in capsys.readouterr().err
    assert not scanner.pauses


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *((command, "a\nb.toml") for command in COMMANDS),
        *((COMMANDS[0], name) for name in ("what?.csv", "10:30.csv", "x" * 300)),
        *(
            pytest.param(command, name, marks=pytest.mark.skipif(not WINDOWS, reason="asks Windows"))
            for command, name in zip(COMMANDS, ("con.csv", "nul.pdf", "CON.toml", "prn.toml"), strict=True)
        ),
    ],
)
def test_a_name_that_windows_forbids_is_refused_as_such(
    session, tmp_path, monkeypatch, capsys, command, name
):
    monkeypatch.setattr(operations, "_WINDOWS", True)
    (folder := tmp_path / "out").mkdir()
    assert main([*command, str(folder / name)]) == 2
    assert "No file can have that name" in capsys.readouterr().err
    assert not list(folder.iterdir())


def test_an_export_can_still_be_thrown_away(session):
    assert main(["export", "-o", os.devnull]) == 0
