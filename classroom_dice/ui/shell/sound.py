"""Sound, which must never hold up a lesson: it starts late, and fails in silence."""

import contextlib
import threading
from importlib import import_module

import pygame

from classroom_dice.storage.folders import ASSETS

SOUNDS = ("roll", "keep", "draw", "reveal", "right", "win")


class Speaker:
    """Plays the sounds, once they have loaded."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self.failed = False
        self._loader: threading.Thread | None = None

    def start(self) -> None:
        """Get ready in the background, since opening HDMI audio can stall for seconds."""
        if self._loader is None:
            self._loader = threading.Thread(target=self._load, name="speaker", daemon=True)
            with contextlib.suppress(RuntimeError):
                self._loader.start()

    def play(self, name: str) -> None:
        if sound := self._sounds.get(name):
            with contextlib.suppress(pygame.error):
                sound.stop()  # quick presses start it again, rather than pile up and grow loud
                sound.play()

    def _load(self) -> None:
        # No device, no mixer in this build, a damaged file: the remedy for each is silence.
        try:
            import_module("pygame.mixer").init()
            self._sounds = {name: pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav") for name in SOUNDS}
        except Exception:
            self.failed = True
