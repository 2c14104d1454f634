"""Asking for a new name for a class, a team or a pupil."""

from collections.abc import Callable

from classroom_dice.engine.matches.players import clean_name
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.toolkit.screen import Host


def ask_to_rename(host: Host, title: str, old: str, rename: Callable[[str], object]) -> None:
    """A name that is left as it was changes nothing, as it may be out of date by then."""

    def accept(typed: str) -> None:
        if (name := clean_name(typed)) != old:
            host.session.roster.refresh()
            rename(name)

    host.open(TextEntry(host, title, accept, old))
