"""The ways that a class list reaches the app. Each ends on the panel's Class tab."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.classes import Pupil
from classroom_dice.ui.screens import class_import
from classroom_dice.ui.screens.common.text_entry import clipboard

if TYPE_CHECKING:
    from classroom_dice.ui.shell.app import App


def file(app: "App", path: Path) -> None:
    class_import.preview_file(app, path, partial(_save, app))


def text(app: "App", words: str) -> None:
    class_import.preview_text(app, words, partial(_save, app))


def paste(app: "App") -> None:
    if not (words := clipboard()).strip():
        raise IllegalMove("Copy a list of names first, then paste it here.")
    text(app, words)


def choose_file(app: "App") -> None:
    class_import.choose_file(app, partial(_save, app))


def _save(app: "App", title: str, pupils: list[Pupil]) -> None:
    app.session.roster.add(title, pupils)
    app.open_panel("Class")
