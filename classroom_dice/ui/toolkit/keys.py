"""Names for key presses that hold on any keyboard layout."""

import pygame

from classroom_dice.app.platform import has_command_key
from classroom_dice.messages import tr_as

NEXT = ("space", "page down", "right")
BACK = ("page up", "left", "ctrl+z")
REDO = ("ctrl+y", "ctrl+shift+z")

_DIGITS = "0123456789"
_NAMED = {
    pygame.K_SPACE: "space",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_PAGEUP: "page up",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_TAB: "tab",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_F1: "?",
    pygame.K_SLASH: "?",
    pygame.K_QUESTION: "?",
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_LEFTBRACKET: "(",
    pygame.K_RIGHTBRACKET: ")",
    pygame.K_F5: "f5",
    pygame.K_F11: "f11",
    pygame.K_PERIOD: ".",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in _DIGITS},
}
_BY_PLACE = {
    getattr(pygame, f"KSCAN_{sign.upper()}"): sign for sign in "abcdefghijklmnopqrstuvwxyz" + _DIGITS
}
_BY_PLACE[pygame.KSCAN_PERIOD] = "."
_SCHOOL_SIGNS = {"×": "*", "·": "*", "÷": "/", ":": "/"}
_SIGNS = {"left": "←", "right": "→", "-": "−"}


def caption(name: str) -> str:
    """How a key is written on a button. Keyboards in other languages name their keys differently."""
    held, _, key = name.partition("+")
    if held and key:
        return f"{caption(held)}+{caption(key)}"
    words = {
        "space": tr_as("key", "Space"),
        "enter": tr_as("key", "Enter"),
        "escape": tr_as("key", "Esc"),
        "tab": tr_as("key", "Tab"),
        "shift": tr_as("key", "Shift"),
        "ctrl": tr_as("key", "Cmd") if has_command_key() else tr_as("key", "Ctrl"),
        "delete": tr_as("key", "Delete"),
        "page down": tr_as("key", "Page Down"),
        "page up": tr_as("key", "Page Up"),
        ".": tr_as("key", "full stop"),
    }
    return (_SIGNS | words).get(name, name.upper())


def name_of(event: pygame.Event) -> str:
    """Such as `t`, `7`, `shift+tab` or `ctrl+z`; empty for a key that means nothing here."""
    name = _bare_name(event)
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if name and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
        return f"ctrl+{shift}{name}"
    return shift + name if name == "tab" else name


def _bare_name(event: pygame.Event) -> str:
    # French keyboards have brackets on the digit row with no Shift, and there the digit is meant.
    sign = getattr(event, "unicode", "")
    if sign in ("?", "*", "/") or (sign in ("(", ")") and event.mod & pygame.KMOD_SHIFT):
        return sign
    # Shift, because a clicker's full stop arrives as a bare colon on a French layout.
    if sign in _SCHOOL_SIGNS and (sign != ":" or event.mod & pygame.KMOD_SHIFT):
        return _SCHOOL_SIGNS[sign]
    if event.key in _NAMED:
        return _NAMED[event.key]
    if 0 < event.key < 128 and chr(event.key).isalnum():
        return chr(event.key)
    # Russian and Arabic layouts send other letters, and French ones other signs on the digit row.
    by_place = _BY_PLACE.get(getattr(event, "scancode", 0), "")
    return by_place or {pygame.K_MINUS: "-", pygame.K_COMMA: ","}.get(event.key, "")
