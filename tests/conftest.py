import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder, or waits for the disk."""
    monkeypatch.setenv("CLASSROOM_DICE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    return tmp_path / "home"


@pytest.fixture
def start():
    """Opens the app, as many times as a test likes."""
    from teacher import Teacher

    teachers = []

    def start(*arguments, **options):
        teachers.append(Teacher(*arguments, **options))
        return teachers[-1]

    yield start
    for teacher in teachers:
        teacher.leave()
