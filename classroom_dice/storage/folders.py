"""Where the app's own files and the teacher's files live."""

import errno
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from classroom_dice.light_imports import import_lightly
from classroom_dice.light_tuples import NamedTuple

HOME_VARIABLE = "CLASSROOM_DICE_HOME"
PORTABLE_FOLDER = "data"
BOOKMARK = "lesson.json"  # in the data folder, while a lesson is unfinished
_STORED = (
    "settings.json",
    BOOKMARK,
    "matches",
    "classes",
    "games",
    "lessons",
    "practice",
    "results",
    "set-aside",
)

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


class FolderNote(NamedTuple):
    """Something to tell the teacher, once the language is known."""

    message: str
    folder: Path


def is_standalone() -> bool:
    """Whether this is the build that carries its own Python."""
    return bool(getattr(sys, "frozen", False))


def data_folder() -> Path:
    if own := _own_folder():
        return own
    local = released_folder()
    return local if local and not os.path.lexists(account_folder()) else account_folder()


def account_folder(roaming: bool = True) -> Path:
    """A school's Windows network takes the roaming one to each computer. Elsewhere the two are the same."""
    import_lightly("platformdirs", later={"tempfile": ["TemporaryFile", "gettempdir"], "copy": ["copy"]})
    import platformdirs  # Only now, since most commands need no folder.

    return platformdirs.user_data_path("classroom-dice", appauthor=False, roaming=roaming)


def released_folder() -> Path | None:
    """The folder that earlier releases used on this computer, if it has yet to be brought along."""
    if _own_folder() or (local := account_folder(roaming=False)) == account_folder():
        return None
    # If one is a link to the other, moving a file would delete it.
    return (
        local
        if os.path.lexists(local) and os.path.realpath(local) != os.path.realpath(account_folder())
        else None
    )


def pooled_folder() -> Path | None:
    """The `data` beside the build, if it is in use although it is on a network."""
    folder = None if os.environ.get(HOME_VARIABLE) else _own_folder()
    return folder if folder and _is_shared(folder) else None


def is_new(folder: Path) -> bool:
    """Whether the app has never stored anything in this data folder."""
    return not any(os.path.lexists(folder / name) for name in _STORED)


def export_folder() -> Path:
    """Somewhere a teacher will find a spreadsheet again. A USB stick leaves no names on the computer."""
    if own := _own_folder():
        return own / "exports"
    import platformdirs

    return platformdirs.user_documents_path() / "Classroom Dice"


def _own_folder() -> Path | None:
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser()
    return _portable_folder(sys.executable) if is_standalone() else None


@cache  # A stick that is pulled out mid-lesson must not move the data somewhere else.
def _portable_folder(executable: str) -> Path | None:
    program = Path(executable).resolve()
    if program.match("*.app/Contents/MacOS/*"):  # Writing inside a bundle would break its signature.
        program = program.parents[2]
    folder = program.with_name(PORTABLE_FOLDER)
    if not os.path.lexists(folder) or (is_new(folder) and _is_shared(folder)):
        return None
    return folder if _is_writable(folder) else None


def _is_shared(folder: Path) -> bool:
    from classroom_dice.storage.disk.drives import is_on_a_network  # Late, as only a portable build asks.

    return is_on_a_network(folder)


def _is_writable(folder: Path) -> bool:
    """Found by trying, because `os.access` knows nothing of Windows' permissions."""
    probe = folder / f".{os.urandom(8).hex()}.tmp"
    try:
        probe.touch()
    except OSError as error:
        return error.errno == errno.ENOSPC  # A full stick still holds the teacher's classes.
    with suppress(OSError):
        probe.unlink()
    return True
