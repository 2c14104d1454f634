"""Asking where a backup, or a lesson for a colleague, shall go."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from classroom_dice.app.platform.places import drives, places
from classroom_dice.storage.files import one_line
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.toolkit.screen import Host


def ask_where(host: Host, question: str, save_in: Callable[[Path], object]) -> None:
    entries = [(one_line(name), partial(save_in, folder)) for folder, name in _places().items()]
    host.open(Menu(host, question, entries))


def _places() -> dict[Path, str]:
    """Sticks first. The top of Windows' own drive is closed to a teacher."""
    names, system = places(), Path(os.environ.get("SYSTEMDRIVE", "") + os.sep)
    sticks = {drive: names.get(drive, drive.name) for drive in drives()}
    return {folder: name for folder, name in (sticks | names).items() if folder != system}
