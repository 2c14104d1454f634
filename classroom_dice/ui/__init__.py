"""The window, its input and its screens. Only this package imports pygame."""

import os

from classroom_dice.light_imports import import_lightly

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# pygame loads these if it can, and the first frame needs none.
_PARTS = ("_debug", "mixer", "mixer_music", "system", "typing", "surfarray", "sndarray")
import_lightly(
    "pygame",
    later={"difflib": (), "platform": (), "pygame.sprite": ()},
    never=("importlib.resources", *(f"pygame.{part}" for part in _PARTS)),
)
