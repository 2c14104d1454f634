import gc
import os
import sys
import tempfile
from pathlib import Path

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Or every process that a test starts would compile the app anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The tests hold so many objects that looking for garbage at the usual rate slows them down.
gc.set_threshold(100_000, 20, 100)


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder, to number the next."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder, or waits for the disk."""
    monkeypatch.setenv("CLASSROOM_DICE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english_system(monkeypatch):
    """Every test begins in English, on a computer that is set to English."""
    from classroom_dice.storage import catalogues

    monkeypatch.setenv("LANGUAGE", "en")
    if sys.platform != "linux":
        monkeypatch.setattr("classroom_dice.app.platform.language._preferred", list)
    yield
    catalogues.take_improvements(None, print)
    catalogues.speak("en")


@pytest.fixture(autouse=True)
def usual_signs():
    """A teacher's signs would outlast the test that chose them."""
    from classroom_dice.messages import prefer_signs

    yield
    prefer_signs()


@pytest.fixture(autouse=True)
def viewed(monkeypatch):
    """The files that were handed to the computer's PDF viewer, which no test opens."""
    paths = []

    def open_in_viewer(path):
        assert path.stat().st_size, "a viewer would find nothing there"
        paths.append(path)
        yield
        return True

    monkeypatch.setattr("classroom_dice.app.platform.printing.open_in_viewer", open_in_viewer)
    return paths


@pytest.fixture
def estimates(monkeypatch):
    """The panel times a game from one trial match. A file that reads those times overrides this."""
    monkeypatch.setattr("classroom_dice.app.duration.MOST_MATCHES", 1)


@pytest.fixture
def start(estimates):
    """Opens the app, as many times as a test likes."""
    from teacher import Teacher

    teachers = []

    def start(*arguments, **options):
        teachers.append(Teacher(*arguments, **options))
        return teachers[-1]

    yield start
    for teacher in teachers:
        teacher.leave()


@pytest.fixture
def screens():
    """A laptop, with a projector to plug in."""
    from screens import simulated_screens

    with simulated_screens() as screens:
        yield screens


@pytest.fixture
def projector(screens):
    """It is plugged in from the start, so a fullscreen start opens a presenter's window."""
    screens.plug_in()


@pytest.fixture
def disk(monkeypatch):
    from failing_disk import Disk

    return Disk(monkeypatch)


@pytest.fixture
def calendar(monkeypatch):
    """Its `day` is today's, in January."""
    import time
    from types import SimpleNamespace

    calendar, real = SimpleNamespace(day=4), time.strftime
    monkeypatch.setattr(
        time, "strftime", lambda form, *when: real(form, *when or [(2027, 1, calendar.day, 9, 0, 0, 0, 1, 0)])
    )
    return calendar
