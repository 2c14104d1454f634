"""What the computer's regional settings say."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_LIST_SEPARATOR, _DECIMAL_SIGN = 0xC, 0xE  # as Windows numbers them


def list_separator() -> str:
    """What Excel expects between the cells of a CSV file. On Linux, LibreOffice asks."""
    separator, decimal = ",", "."
    if sys.platform == "win32":
        separator, decimal = windows_setting(_LIST_SEPARATOR), windows_setting(_DECIMAL_SIGN)
    elif sys.platform == "darwin":
        decimal = _decimal_sign(locale_name())
    if len(separator) != 1 or separator in (decimal, '"'):
        return ";" if decimal == "," else ","
    return separator


if sys.platform == "win32":

    def windows_setting(number: int) -> str:
        import ctypes

        answer = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, number, answer, len(answer))
        return answer.value


def mac_setting(key: str) -> object:
    """None if it can't be read. An app that is opened from the Finder has no LANG."""
    import plistlib  # Late, to keep the start quick.

    with suppress(Exception):  # A damaged file can trip the parser in many ways.
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return plistlib.loads(preferences.read_bytes())[key]
    return None


def locale_name() -> str:
    if sys.platform == "darwin" and (name := mac_setting("AppleLocale")):
        return str(name)
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")


def _decimal_sign(name: str) -> str:
    import locale  # Late, to keep the start quick.

    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, name.partition("@")[0])
        return locale.localeconv()["decimal_point"]
    except locale.Error:
        return "."
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)
