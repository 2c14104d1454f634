"""Where the app's own files and the teacher's files live."""

import os
from pathlib import Path

HOME_VARIABLE = "CLASSROOM_DICE_HOME"

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def data_folder() -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("classroom-dice", appauthor=False)


def export_folder() -> Path:
    """Somewhere a teacher will find a spreadsheet again."""
    if os.environ.get(HOME_VARIABLE):
        return data_folder() / "exports"
    import platformdirs

    return platformdirs.user_documents_path() / "Classroom Dice"
