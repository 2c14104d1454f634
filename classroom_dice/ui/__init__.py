"""The window, its input and its screens. Only this package imports pygame."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# pygame loads these if it can and manages without if it can't. The first frame needs none of them, and
# hiding them for a moment saves a sixth of the start. They can be imported as usual afterwards.
_SLOW = ("importlib.resources", "pygame._debug", "pygame.mixer", "pygame.mixer_music", "pygame.system")
if "pygame" not in sys.modules:
    _hidden = [name for name in _SLOW if name not in sys.modules]
    sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
    try:
        import pygame.pkgdata  # noqa: F401
    finally:
        for _name in _hidden:
            del sys.modules[_name]
