"""A failure to save never stops play: the teacher is told once, and the save is tried again."""

from collections.abc import Callable, Sequence
from pathlib import Path

from classroom_dice.messages import tr
from classroom_dice.storage.files import Warn, explained

Save = Callable[[], object]


class Saving:
    """The saves that have yet to work."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._folder, self._warn = folder, warn
        self._waiting: list[Save] = []
        self._failing = False

    def run(self, saves: Sequence[Save]) -> bool:
        """Those that are waiting, and then these in their order. Returns whether all worked."""
        due, self._waiting = [*(save for save in self._waiting if save not in saves), *saves], []
        for save in due:
            try:
                save()
            except OSError as error:
                self._waiting.append(save)
                self._complain(error)
        self._failing = bool(self._waiting)
        return not self._failing

    def _complain(self, error: OSError) -> None:
        if not self._failing:
            self._failing = True
            self._warn(
                tr(
                    "You can play on, but nothing can be saved in {folder} just now: {problem}",
                    folder=self._folder,
                    problem=explained(error),
                )
            )
