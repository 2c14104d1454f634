"""Bringing a class in. Each way ends in a preview, which closes itself and then calls `done`."""

from pathlib import Path

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.messages import tr
from classroom_dice.storage.class_lists import ENDINGS, read_file, read_text
from classroom_dice.ui.screens.class_import.file_list import FileList, Wanted
from classroom_dice.ui.screens.class_import.preview import Done, Preview
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.screen import Host

__all__ = ["Done", "choose_file", "preview_file", "preview_text"]


def preview_file(host: Host, path: Path, done: Done) -> None:
    """Raises StorageError, and opens nothing, if the file is no list."""
    host.open(Preview(host, read_file(path), done))


def preview_text(host: Host, text: str, done: Done) -> None:
    """Raises StorageError, and opens nothing, if the text is no list."""
    host.open(Preview(host, read_text(text), done))


def choose_file(host: Host, done: Done) -> None:
    def take(path: Path, close_list: Action) -> None:
        def accepted(title: str, pupils: list[Pupil]) -> None:
            close_list()
            done(title, pupils)

        preview_file(host, path, accepted)

    if_none = tr("There are no lists here. They end in .csv, .txt, .xlsx, .xls, .ods or .docx.")
    host.open(FileList(host, Wanted(tr("Choose a class list"), ENDINGS, if_none), take))
