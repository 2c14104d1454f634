"""The ways that a class list reaches the app. Each ends on the panel's Class tab."""

from functools import partial
from pathlib import Path

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.pupils.new_list import closest
from classroom_dice.messages import tr
from classroom_dice.storage.class_lists import ENDINGS, read_file, read_text
from classroom_dice.ui.screens.class_import.preview import Preview
from classroom_dice.ui.screens.class_import.updating import Updating
from classroom_dice.ui.screens.common.entering.text_entry import clipboard
from classroom_dice.ui.screens.teacher.file_list import FileList, Wanted
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.screen import Host


def file(host: Host, path: Path) -> None:
    host.open(Preview(host, read_file(path), partial(_save, host)))


def text(host: Host, words: str) -> None:
    host.open(Preview(host, read_text(words), partial(_save, host)))


def paste(host: Host) -> None:
    if not (words := clipboard()).strip():
        raise IllegalMove(tr("Copy a list of names first, then paste it here."))
    text(host, words)


def choose_file(host: Host) -> None:
    def take(path: Path, close_list: Action) -> None:
        def accepted(title: str, pupils: list[Pupil]) -> None:
            close_list()
            _save(host, title, pupils)

        host.open(Preview(host, read_file(path), accepted))

    if_none = tr("There are no lists here. They end in .csv, .txt, .xlsx, .xls, .ods or .docx.")
    host.open(FileList(host, Wanted(tr("Choose a class list"), ENDINGS, if_none), take))


def _save(host: Host, title: str, pupils: list[Pupil]) -> None:
    """The same list again is the same class, and one that is nearly the same may update it."""
    session = host.session
    session.roster.refresh()
    classes = sorted(session.roster.classes, key=lambda group: group.id != session.settings.class_id)
    comparison = closest(classes, pupils)
    if comparison is None:
        _add(host, title, pupils)
    elif comparison.is_the_same:
        session.change(class_id=comparison.group.id)
        host.open_panel("class")
    else:
        host.open(Updating(host, comparison, partial(_add, host, title, pupils)))


def _add(host: Host, title: str, pupils: list[Pupil]) -> None:
    host.session.roster.add(title, pupils)
    host.open_panel("class")
