"""The log of unexpected errors."""

import time
from pathlib import Path

from classroom_dice import __version__
from classroom_dice.storage.disk.operations import open_file

_LARGEST = 1024 * 1024


def record_error(folder: Path, error: BaseException) -> Path | None:
    """Returns where it was written. If the data folder is the trouble, the temporary folder will do."""
    # These are slow to load, and a start that goes well never needs them.
    import tempfile
    import traceback

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Classroom Dice {__version__}\n"
    report = heading + "".join(traceback.format_exception(error)) + "\n"
    for place in (folder, None):
        try:
            path = (place or Path(tempfile.mkdtemp(prefix="classroom-dice-"))) / "errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            full = path.exists() and path.stat().st_size > _LARGEST
            with open_file(path, "wb" if full else "ab") as log:
                log.write(report.encode(errors="replace"))
        except OSError:
            continue
        return path
    return None
