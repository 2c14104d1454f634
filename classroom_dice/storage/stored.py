"""What the app's own JSON files share: a format version, checked values, and a game with its rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.engine.rules.rules import read_rules, write_rules
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.game import Game
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.files import Warn, one_line, set_aside
from classroom_dice.storage.shipped_words import shipped_or_own

Contents = Literal["class", "lesson", "match", "practice", "results", "settings"]

_NEWER: dict[Contents, str] = {
    "class": tr_later("A saved class is from a newer Classroom Dice; update the app to use it."),
    "lesson": tr_later("An unfinished lesson is from a newer Classroom Dice; update the app to use it."),
    "match": tr_later("A saved match is from a newer Classroom Dice; update the app to use it."),
    "practice": tr_later("A file of tricky facts is from a newer Classroom Dice; update the app to use it."),
    "results": tr_later(
        "A file of entered results is from a newer Classroom Dice; update the app to use it."
    ),
    "settings": tr_later("The settings file is from a newer Classroom Dice; update the app to use it."),
}
_DAMAGED: dict[Contents, str] = {
    "class": tr_later("A saved class is damaged and can't be used."),
    "lesson": tr_later("The place in an unfinished lesson is damaged and can't be used."),
    "match": tr_later("A saved match is damaged and can't be used."),
    "practice": tr_later("A file of tricky facts is damaged and can't be used."),
    "results": tr_later("A file of entered results is damaged and can't be used."),
    "settings": tr_later("The settings file is damaged and can't be used."),
}


class Newer(ValueError):
    """The file is in a later format than this version of the app knows."""


def check_version(record: Any, known: int) -> None:
    version = typed(record["version"], int)
    if version > known:
        raise Newer
    if version < 1:
        raise ValueError("no such version")


def typed(raw: Any, kind: Any) -> Any:
    """A JSON value as the annotated type, with lists as tuples. Raises ValueError if it is another."""
    if type(raw) is kind:
        return raw
    if hasattr(kind, "_fields") and type(raw) is list:
        # Fewer values than fields is fine: a field that is added later has a default.
        fields = zip(kind._fields[: len(raw)], raw, strict=True)
        return kind(*(typed(each, kind.__annotations__[field]) for field, each in fields))
    parts = get_args(kind)
    if get_origin(kind) is tuple and type(raw) is list:
        kinds = parts[:1] * len(raw) if parts[-1] is ... else parts
        return tuple(typed(each, part) for each, part in zip(raw, kinds, strict=True))
    if isinstance(kind, UnionType):
        for part in parts:
            try:
                return typed(raw, part)
            except ValueError:
                continue
    raise ValueError(f"expected {kind}")


def counted(raw: Any) -> int:
    number: int = typed(raw, int)
    if number < 0:
        raise ValueError("expected zero or more")
    return number


def write_game(game: Game) -> dict[str, Any]:
    """Every rule is spelled out, so a later change to a preset or a default can't alter what was saved."""
    english = game._replace(title=in_english(game.title), teaches=in_english(game.teaches))
    return english._asdict() | {"rules": write_rules(game.rules)}


def read_game(record: Any) -> Game:
    def shown(text: str) -> str:
        return text if record["mine"] else shipped_or_own(text, record["id"])

    return Game(
        id=typed(record["id"], str),
        title=shown(words(record["title"])),
        rules=read_rules(typed(record["rules"], dict)),
        teaches=shown(words(record["teaches"])),
        age=typed(record["age"], int | None),
        mine=typed(record["mine"], bool),
        sums=tuple(map(checked_sum, typed(record["sums"], tuple[Posed, ...]))),
        edition=typed(record.get("edition", ""), str),
    )


def checked_sum(posed: Posed) -> Posed:
    parsed(posed.working)
    return posed


def words(raw: Any) -> str:
    return " ".join(one_line(typed(raw, str)).split())


@contextmanager
def unless_unusable(what: Contents, path: Path, folder: Path, warn: Warn) -> Iterator[None]:
    """For reading a file. The block is left early if there is none, or if it has to be set aside.

    Raises OSError where there is a file that must not be written over.
    """
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError:
        raise
    except Exception as error:  # Garbage can trip the parsers in any number of ways.
        warn(put_away(what, path, folder, error))
        if path.exists():
            raise OSError(tr("It could not be set aside")) from error


def put_away(what: Contents, path: Path, folder: Path, error: Exception) -> str:
    """Set aside a file that can't be used, and give the message that says so."""
    problem = tr((_NEWER if isinstance(error, Newer) else _DAMAGED)[what])
    if moved := set_aside(path, folder):
        return one_line(tr("{problem} It was set aside as {path}", problem=problem, path=moved))
    return one_line(tr("{problem} It is still at {path}", problem=problem, path=path))
