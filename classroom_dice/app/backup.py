"""Backing up and restoring while the app runs. Settings belong to a computer, so they stay out of it."""

from pathlib import Path

from classroom_dice.app.session import Session
from classroom_dice.engine.core.slow import Job
from classroom_dice.storage.backup import restoring, writing
from classroom_dice.storage.backup.restoring import Comparison
from classroom_dice.storage.backup.writing import Count, Saved

_FORGETTING = 0.001  # seconds at a time


def back_up(session: Session, place: Path, count: Count) -> Job[Saved]:
    yield from _settled(session)
    return (yield from writing.back_up(session.folder, place, count))


def compare(session: Session, path: Path, count: Count) -> Job[Comparison]:
    yield from _settled(session)
    return (yield from restoring.compare(session.folder, path, count))


def restore(session: Session, comparison: Comparison, prefer_backup: bool, count: Count) -> Job[None]:
    yield from _settled(session)
    yield from restoring.restore(session.folder, comparison, prefer_backup, count)


def show_restored(session: Session, comparison: Comparison) -> None:
    """However a restore ended. Games, lessons and records are read whenever they are shown."""
    if any(item.file.kind.folder == "languages" for item in comparison.items):
        session.reread_translations()
    session.refresh()


def _settled(session: Session) -> Job[None]:
    """The latest answers are on the disk, and the names of deleted pupils are off it."""
    yield
    session.save()
    session.try_to_save(session.practice.save)
    while session.roster.is_forgetting:
        session.roster.forget_for(_FORGETTING)
        yield
