"""Taking pupils' names out of every saved match, for good. The scores stay, under "Pupil 1" and so on."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from classroom_dice.messages import tr
from classroom_dice.storage.files import StorageError, discard, explained, names_in, write_atomically

IsTheirs = Callable[[str], bool]
# Whatever lies between two quotes: in a damaged file they may not pair up.
_STRING = re.compile(rb'(?<=")(?:[^"\\\n]|\\.)*(?=")')


def anonymous(names: Iterable[str], is_theirs: IsTheirs) -> list[str]:
    return [
        tr("Pupil {number}", number=place) if is_theirs(name) else name for place, name in enumerate(names, 1)
    ]


def forget_names(folder: Path, is_theirs: IsTheirs) -> None:
    try:
        for place in (folder, folder / "classes", folder / "matches", folder / "set-aside"):
            for path in (place / name for name in names_in(place)):
                if path.name.startswith(".") and path.suffix == ".tmp":  # Left by a crash during a save.
                    discard(path)
                elif path.suffix in (".jsonl", ".json") and place.name in ("matches", "set-aside"):
                    _clean(path, is_theirs)
    except OSError as error:
        raise StorageError(
            tr("Can't take the names out of the saved matches: {problem}", problem=explained(error))
        ) from error


def _clean(path: Path, is_theirs: IsTheirs) -> None:
    data = path.read_bytes()
    theirs = {text for text in set(_STRING.findall(data)) if is_theirs(_decoded(text))}
    if theirs:
        write_atomically(
            path, b"".join(_clean_line(line, is_theirs, theirs) for line in data.splitlines(keepends=True))
        )


def _decoded(text: bytes) -> str:
    try:
        return str(json.loads(b'"%s"' % text))
    except ValueError:
        return ""


def _clean_line(line: bytes, is_theirs: IsTheirs, theirs: set[bytes]) -> bytes:
    """Only the places for names change, since a pupil may be called Red; in a damaged line, all do."""
    nameless = tr("Pupil")
    try:
        record: Any = json.loads(line)
        if "players" in record:
            record["players"] = anonymous(record["players"], is_theirs)
        else:
            brief = record["summary"]
            for event in record.get("events", ()):
                if event[0] == "joined" and is_theirs(event[1]):
                    event[1] = nameless
            if "joined" in brief:
                brief["joined"] = [nameless if is_theirs(name) else name for name in brief["joined"]]
    except (ValueError, TypeError, LookupError, AttributeError):
        escaped = json.dumps(nameless)[1:-1].encode()
        return _STRING.sub(lambda text: escaped if text[0] in theirs else text[0], line)
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"
