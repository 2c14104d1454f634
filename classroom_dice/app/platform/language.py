"""The languages that this computer's user reads."""

import os
import sys

from classroom_dice.app.platform.region import mac_setting
from classroom_dice.languages import ENGLISH, LANGUAGES, code_in


def system_language() -> str:
    """The code of the first that the app speaks, or else English."""
    return next((code for code in map(code_in, _preferred()) if code in LANGUAGES), ENGLISH.code)


def _preferred() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        # The language of Windows' own menus, which may not be that of its dates and numbers.
        kernel, name = ctypes.windll.kernel32, ctypes.create_unicode_buffer(85)
        kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage() & 0xFFFF, name, len(name), 0)
        return [name.value]
    if sys.platform == "darwin" and isinstance(names := mac_setting("AppleLanguages"), list):
        return [*map(str, names)]
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # As in gettext, the C locale switches the list off.
    return [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]
