"""The window, its input and its screens. Only this package imports pygame."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# pygame finds its own files by path when it can't have importlib.resources, which saves a tenth of the start.
_SLOW = "importlib.resources"
if _SLOW not in sys.modules:
    sys.modules[_SLOW] = None  # type: ignore[assignment]
    try:
        import pygame.pkgdata  # noqa: F401
    finally:
        del sys.modules[_SLOW]
