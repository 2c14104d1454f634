"""Repeating a key that is held in a text field. pygame's own repeat would run on into the next screen."""

from classroom_dice.ui.toolkit.screen import Screen

REPEATING = ("backspace", "delete", "left", "right")
FIRST_AFTER, THEN_EVERY = 0.5, 0.05  # seconds


class HeldKey:
    """The key that went down last, and the field that it went down in."""

    def __init__(self, key: str, screen: Screen, now: float) -> None:
        self.key, self._screen, self._due = key, screen, now + FIRST_AFTER

    def repeats(self, top: Screen, now: float) -> bool:
        if now < self._due or top is not self._screen or not (top.typing and self.key in REPEATING):
            return False
        self._due = now + THEN_EVERY
        return True
