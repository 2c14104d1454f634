"""Classes follow a teacher between computers, and are not pooled on a shared drive."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs
import pytest

from classroom_dice.cli import main
from classroom_dice.storage import folders
from classroom_dice.storage.disk import drives
from classroom_dice.storage.moving_in import bring_along
from classroom_dice.ui.shell import launch

RELEASED = Path(__file__).parent.parent / "formats" / "1"


def files_in(folder):
    found = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def fill(folder, files, when):
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        os.utime(path, (when, when))


def refuse(*_, **__):
    raise OSError(errno.EXDEV, "Not the same drive")


@pytest.fixture
def account(tmp_path, monkeypatch):
    """Its local folder and its roaming one."""
    both = tmp_path / "Local" / "dice", tmp_path / "Roaming" / "dice"
    both[1].parent.mkdir()
    monkeypatch.delenv(folders.HOME_VARIABLE)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, roaming=False, **__: both[roaming])
    return both


@pytest.fixture
def opened(monkeypatch):
    """Starts the app as a teacher would, and gives its folder, its classes and what it said."""
    sessions, said, real = [], [], launch.Session

    class Notices(list):
        def append(self, notice):
            said.append(notice)

    def session(*arguments):
        sessions.append(made := real(*arguments))
        said[:], made.notices = made.notices, Notices()
        return made

    monkeypatch.setattr(launch, "Session", session)
    monkeypatch.setattr(launch, "_loop", lambda app: None)

    def opened():
        assert main(["--windowed"]) == 0
        return sessions[-1].folder, len(sessions[-1].roster.classes), " ".join(said)

    return opened


@pytest.mark.parametrize("same_drive", [True, False])
def test_a_released_folder_is_brought_along_whole(account, monkeypatch, same_drive):
    local, roaming = account
    shutil.copytree(RELEASED, local)
    (local / ".lock").touch()
    if not same_drive:
        monkeypatch.setattr(Path, "rename", refuse)
    assert folders.data_folder() == local  # A command finds it there until then.
    assert bring_along(local, roaming) is None
    assert files_in(roaming) == files_in(RELEASED)
    assert (folders.data_folder(), local.exists()) == (roaming, False)


def test_a_second_computer_adds_its_classes_and_says_what_it_set_aside(account, opened):
    local, roaming = account
    shutil.copytree(RELEASED, local)
    folder, classes, said = opened()
    assert (folder, said) == (roaming, "") and classes
    data = next((RELEASED / "classes").iterdir()).read_bytes()
    fill(local, {"classes/other.json": data, "settings.json": b'{"version": 1}'}, when=10**9)
    _, more, said = opened()
    assert more == classes + 1 and str(roaming / "set-aside") in said
    assert (roaming / "set-aside" / "settings.json").read_bytes() == b'{"version": 1}'
    assert opened() == (roaming, more, "")


@pytest.mark.parametrize("stop", [KeyboardInterrupt, OSError])
@pytest.mark.parametrize("there", [{}, {"a.json": b"old a", "b.json": b"new b", "classes/d.json": b"d"}])
def test_it_can_stop_at_any_step(account, monkeypatch, there, stop):
    local, roaming = account
    here = {"a.json": b"new a", "b.json": b"old b", "classes/c.json": b"c"}
    aside = {"a.json": b"new a", "set-aside/a.json": b"old a", "set-aside/b.json": b"old b"}
    wanted = here | there | (aside if there else {})
    monkeypatch.setattr(Path, "rename", refuse)
    for last in count():
        shutil.rmtree(roaming, ignore_errors=True)
        for folder, files in ((local, here), (roaming, there)):
            for name, data in files.items():
                fill(folder, {name: data}, when=10**9 + 100 * data.startswith(b"new"))
        steps, note = count(), None

        def stopping(call, steps=steps, last=last):
            def step(*arguments, **options):
                if next(steps) >= last:
                    raise stop
                return call(*arguments, **options)

            return step

        with pytest.MonkeyPatch.context() as patch, suppress(KeyboardInterrupt):
            for name in ("replace", "unlink", "fsync", "utime"):
                patch.setattr(os, name, stopping(getattr(os, name)))
            note = bring_along(local, roaming)
        if stop is OSError and not (note and note.folder == local):  # Nothing is missing unless it says so.
            assert files_in(folders.data_folder()).items() >= wanted.items()
        if folders.released_folder():
            bring_along(local, roaming)
        assert files_in(roaming) == wanted
        assert [*roaming.parent.iterdir(), *local.parent.iterdir()] == [roaming]
        if next(steps) <= last:
            break
    assert last > 10


@pytest.mark.skipif(sys.platform == "win32", reason="A link needs an administrator.")
@pytest.mark.parametrize("linked", ["", "classes"])
def test_a_folder_that_is_linked_to_the_roaming_one_is_not_emptied(account, opened, linked):
    local, roaming = account
    shutil.copytree(RELEASED, roaming)
    (local / linked).parent.mkdir(parents=True)
    (local / linked).symlink_to(roaming / linked)
    assert opened()[1:] == (len(files_in(RELEASED / "classes")), "")


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has two folders.")
def test_windows_gives_the_roaming_folder():
    assert folders.account_folder() == Path(os.environ["APPDATA"], "classroom-dice")
    assert folders.account_folder(roaming=False) == Path(os.environ["LOCALAPPDATA"], "classroom-dice")


@pytest.fixture
def shared(account, tmp_path, monkeypatch):
    """The `data` beside a build on a network drive."""
    (data := tmp_path.resolve() / "staff" / "data").mkdir(parents=True)
    monkeypatch.setattr(folders, "is_standalone", lambda: True)
    monkeypatch.setattr(sys, "executable", str(data.with_name("Classroom Dice")))
    monkeypatch.setattr(drives, "is_on_a_network", lambda folder: folder == data)
    return data


def test_on_a_shared_drive_each_teacher_has_their_own_classes(shared, account):
    (shared / "About this folder.txt").touch()
    assert folders.data_folder() == account[1]
    assert shared not in folders.export_folder().parents


def test_a_shared_folder_that_has_classes_still_opens_and_each_teacher_is_told_once(
    shared, opened, monkeypatch
):
    shutil.copytree(RELEASED, shared, dirs_exist_ok=True)
    for teacher in ("one", "another"):
        monkeypatch.setattr(Path, "home", lambda teacher=teacher: shared.with_name(teacher))
        folder, classes, said = opened()
        assert folder == shared and classes and "sees the same classes" in said
        assert opened() == (shared, classes, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked instead.")
@pytest.mark.parametrize(
    ("folder", "remote"),
    [
        ("/mnt/staff room/data", True),
        ("/mnt/staff room/usb/data", False),
        ("/mnt/staff", False),
        ("/home/a", True),
    ],
)
def test_the_nearest_mount_says_whether_it_is_a_network(tmp_path, monkeypatch, folder, remote):
    (mounts := tmp_path / "mounts").write_text(
        "/dev/sda1 / ext4 rw 0 0\n//school/staff /mnt/staff\\040room cifs rw 0 0\n"
        "/dev/sdb1 /mnt/staff\\040room/usb vfat rw 0 0\nschool:/home /home nfs4 rw 0 0\n"
    )
    monkeypatch.setattr(drives, "_MOUNTS", mounts)
    assert drives.is_on_a_network(Path(folder)) == remote
