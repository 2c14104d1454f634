"""Backing up and restoring, from the first press to the last message."""

from functools import partial
from pathlib import Path

from classroom_dice.app import backup
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.backup.restoring import Comparison
from classroom_dice.storage.backup.writing import Saved
from classroom_dice.storage.files import one_line
from classroom_dice.ui.screens.backup.preview import Preview
from classroom_dice.ui.screens.backup.working import Working
from classroom_dice.ui.screens.common.dialogs import Dialog
from classroom_dice.ui.screens.teacher import saving_a_copy
from classroom_dice.ui.screens.teacher.file_list import FileList, Wanted
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.screen import Host


def ask_where(host: Host) -> None:
    saving_a_copy.ask_where(host, tr("Where shall the backup go?"), partial(_back_up, host))


def _back_up(host: Host, place: Path) -> None:
    def done(saved: Saved) -> None:
        words = [own(one_line(str(saved.path.parent))), own(saved.path.name)]
        words.append(tr("It holds pupils' names, so keep it safe."))
        if saved.left_out:
            words.append(
                tr_count(
                    "{count} damaged file was left out.",
                    "{count} damaged files were left out.",
                    saved.left_out,
                )
            )
        host.open(Dialog(host, tr("The backup is saved"), words, [(tr("OK"), None)]))

    job = partial(backup.back_up, host.session, place)
    host.open(Working(host, tr("Backing up…"), job, done))


def choose_file(host: Host) -> None:
    wanted = Wanted(tr("Choose a backup"), (".zip",), tr("There are no backups here. They end in .zip."))
    host.open(FileList(host, wanted, partial(_read, host)))


def take_file(host: Host, path: Path) -> None:
    _read(host, path, lambda: None)


def _read(host: Host, path: Path, close_list: Action) -> None:
    def done(comparison: Comparison) -> None:
        host.open(Preview(host, comparison, partial(_restore, host, comparison, close_list)))

    job = partial(backup.compare, host.session, path)
    host.open(Working(host, tr("Reading the backup…"), job, done, tr("Nothing was changed.")))


def _restore(host: Host, comparison: Comparison, close_list: Action, prefer_backup: bool) -> None:
    def done(_: None) -> None:
        host.open(
            Dialog(
                host, tr("The backup is restored"), [own(one_line(comparison.path.name))], [(tr("OK"), None)]
            )
        )

    close_list()
    job = partial(backup.restore, host.session, comparison, prefer_backup)
    if_stopped = tr("Nothing is lost. Restore it again to add the rest.")
    show = partial(backup.show_restored, host.session, comparison)
    host.open(Working(host, tr("Restoring…"), job, done, if_stopped, show))
