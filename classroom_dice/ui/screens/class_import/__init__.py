"""Bringing a class in. Each way ends in a preview, which closes itself and then calls `done`."""

from pathlib import Path
from typing import TYPE_CHECKING

from classroom_dice.storage.class_lists import read_file, read_text
from classroom_dice.ui.screens.class_import.file_list import FileList
from classroom_dice.ui.screens.class_import.preview import Done, Preview

if TYPE_CHECKING:
    from classroom_dice.ui.shell.app import App

__all__ = ["Done", "choose_file", "preview_file", "preview_text"]


def preview_file(app: "App", path: Path, done: Done) -> None:
    """Raises StorageError, and opens nothing, if the file is no list."""
    app.open(Preview(app, read_file(path), done))


def preview_text(app: "App", text: str, done: Done) -> None:
    """Raises StorageError, and opens nothing, if the text is no list."""
    app.open(Preview(app, read_text(text), done))


def choose_file(app: "App", done: Done) -> None:
    app.open(FileList(app, done))
