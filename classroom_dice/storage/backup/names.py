"""File names that every computer can store. A teacher may have called a game's file anything."""

import re
import unicodedata
from itertools import chain, count
from pathlib import Path

from classroom_dice.storage.files import names_in, one_line

_LONGEST = 100  # in bytes, since Windows allows a whole path only 260 characters
_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *\.")


def is_portable(name: str) -> bool:
    return bool(name) and name == _portable(name)


def portable_files(folder: Path, endings: tuple[str, ...]) -> dict[str, Path]:
    """Each under the name that it has in a backup. No two of those differ only in their capitals."""
    found: dict[str, Path] = {}
    taken: set[str] = set()
    for name in sorted(names_in(folder)):
        if name.lower().endswith(endings) and name[0] != ".":
            names = map(_portable, chain([name], (f"{copy}-{_portable(name)}" for copy in count(2))))
            found[free := next(each for each in names if each.casefold() not in taken)] = folder / name
            taken.add(free.casefold())
    return found


def _portable(name: str) -> str:
    plain = re.sub(r'[<>:"/\\|?*]', "-", unicodedata.normalize("NFC", one_line(name))).strip(". ")
    while len(plain.encode()) > _LONGEST:
        plain = plain[: len(plain) // 2] + plain[len(plain) // 2 + 1 :]  # which keeps the ending
    return _portable(f"my-{plain}") if _RESERVED.match(plain) else plain
