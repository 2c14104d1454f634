"""What a start may load. Loading is most of its time, and unlike the time it is the same on every run."""

import os
import subprocess
import sys

import pytest

from classroom_dice.light_imports import import_lightly
from classroom_dice.storage.games.store import first_game, preset

# A few more than there are, as the start has little room. Before raising it, run `tests/benchmark.py start`.
MOST_OWN_MODULES = 205
SLOW_LIBRARIES = {
    *("asyncio", "babel", "csv", "difflib", "filelock", "fontTools", "fpdf", "hashlib", "logging"),
    *("multiprocessing", "python_calamine", "shutil", "socket", "sqlite3", "statistics", "subprocess"),
    *("tempfile", "tomli_w", "traceback", "uuid", "xml", "zipfile", "importlib.metadata"),
    *("importlib.resources", "urllib.parse", "pygame.mixer", "pygame.sprite", "pygame.system"),
    *(["inspect"] if sys.version_info < (3, 12) else []),  # Later dataclasses really use it.
    *(["ctypes"] if sys.platform != "win32" else []),  # Windows is asked for its language with it.
}
LATER_PARTS = {
    *("drawing.bidi", "drawing.equations"),
    *("app.odds", "engine.making", "engine.solver", "lesson.helping", "lesson.methods", "lesson.topics"),
    *("storage.class_lists", "storage.pooled", "ui.screens.chooser", "ui.screens.class_import"),
    *("ui.screens.method", "ui.screens.odds", "ui.screens.panel", "ui.screens.presenter"),
}
FIRST_FRAME = """
from classroom_dice import cli
from classroom_dice.ui.shell import launch
launch._loop = lambda app: None
assert cli.main([]) == 0
"""


def loaded_by(code, folder):
    """Every module and package, less those that Python had loaded before."""
    script = f"import sys; before = set(sys.modules)\n{code}\nprint(); print(*set(sys.modules) - before)"
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(folder)}
    if sys.platform == "linux":  # Finding the account's folder is part of the start.
        environment.pop("CLASSROOM_DICE_HOME", None)
    else:
        environment["CLASSROOM_DICE_HOME"] = str(folder)
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return set(done.stdout.splitlines()[-1].split())


def test_the_first_frame_loads_nothing_heavy(tmp_path):
    loaded = loaded_by(FIRST_FRAME, tmp_path)
    own = {name.removeprefix("classroom_dice.") for name in loaded if name.startswith("classroom_dice.")}
    assert "ui.screens.play.class_view" in own
    assert not loaded & {*SLOW_LIBRARIES, "fractions"}
    assert not own & LATER_PARTS
    assert len(own) <= MOST_OWN_MODULES


def test_the_first_game_is_its_preset():
    assert first_game() == preset("boston")


def test_only_a_game_that_is_asked_for_is_read_from_its_file(tmp_path):
    assert "tomllib" not in loaded_by(FIRST_FRAME, tmp_path)
    assert "tomllib" in loaded_by(FIRST_FRAME.replace("[]", "['--game', 'threes']"), tmp_path)
    assert not loaded_by(FIRST_FRAME, tmp_path) & {*SLOW_LIBRARIES, "tomllib"}


def test_odds_load_nothing_heavy(tmp_path):
    loaded = loaded_by("from classroom_dice import cli; cli.main(['odds', 'boston'])", tmp_path)
    assert "classroom_dice.engine.solver" in loaded
    assert not loaded & {*SLOW_LIBRARIES, "json", "platformdirs", "pygame", "classroom_dice.app"}


@pytest.fixture
def library(tmp_path, monkeypatch):
    """Imports a library of this text lightly, beside a module called `slow`."""

    def imported(text, **options):
        (tmp_path / "slow.py").write_text("SIX = 6\ndef double(number): return 2 * number")
        (tmp_path / "library.py").write_text(text)
        monkeypatch.syspath_prepend(tmp_path)
        import_lightly("library", **options)
        return sys.modules["library"]

    yield imported
    for name in ("slow", "library"):
        sys.modules.pop(name, None)


def test_a_module_that_was_put_off_loads_when_it_is_used(library):
    found = library("import slow\nfrom slow import double", later={"slow": ["double"]})
    assert "slow" not in sys.modules
    assert (found.double(number=4), found.slow.SIX) == (8, 6)


def test_a_library_that_needs_the_module_at_once_gets_it(library):
    assert library("from slow import SIX", later={"slow": ()}).SIX == sys.modules["slow"].SIX == 6


def test_a_hidden_module_is_back_even_if_the_library_fails(library):
    with pytest.raises(ImportError):
        library("import slow", later={}, never=["slow"])
    assert __import__("slow").SIX == 6
