"""One game file: TOML, read as people really write and save it."""

import re
import unicodedata
from pathlib import Path
from typing import Any

from classroom_dice.engine.errors import quoted
from classroom_dice.engine.rules.options import Count
from classroom_dice.engine.rules.rules import OPTIONS, option_key, read_rules, write_rules
from classroom_dice.lesson.game import Game
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.files import StorageError, explained, one_line, read_at_most, text_of

VERSION = 1
LARGEST_FILE = 64 * 1024
LONGEST_LINE = 1000
LONGEST_TITLE = 60
LONGEST_TEACHES = 120
# Notepad adds .txt unless it is told not to.
ENDINGS = (".toml", ".toml.txt")

_ABOUT = ("version", "title", "teaches", "age")
# The slips that are forgiven: True or False, curly quotes, and no-break spaces.
# Strings and comments are matched first, only so that nothing inside them is touched.
_SLIP = r"""(?i)"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|(?<==)[ \t\xa0]*(true|false)\b|[“„](.*?)[”“]|(\xa0)"""


def read_game_file(path: Path, mine: bool = False) -> Game:
    try:
        return _game(_table(text_of(read_at_most(path, LARGEST_FILE))), stem_of(path), mine)
    except OSError as error:
        raise StorageError(
            tr("Can't read the game file {path}: {problem}", path=path, problem=explained(error))
        ) from error
    except (ValueError, StorageError) as error:
        raise StorageError(
            tr("Can't use the game file {path}: {problem}", path=path, problem=error)
        ) from error


def game_file_bytes(game: Game) -> bytes:
    import tomli_w  # Only saving needs it, and it would slow every start.

    about = {"version": VERSION, "title": game.title, "teaches": game.teaches, "age": game.age}
    table = {key: value for key, value in about.items() if value} | write_rules(game.rules)
    return tomli_w.dumps(table).encode()


def stem_of(path: Path) -> str:
    return one_line(re.sub(r"(?i)(?<=.)(\.toml)?(\.txt)?$", "", path.name))


def clean_title(raw: object) -> str:
    if title := clean_words("title", raw, LONGEST_TITLE):
        return title
    raise StorageError(tr("A title can't be empty. Type at least one letter."))


def parse_toml(text: str) -> dict[str, Any]:
    """TOML, forgiving `True` and a word processor's quotes and spaces. Raises ValueError."""
    import tomllib  # A start that carries on with the last game reads no game file.

    # The parser's time and memory grow with the square of a line's length.
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise ValueError(
                tr_count(
                    "Line {number} is too long. Use {count} character at most.",
                    "Line {number} is too long. Use {count} characters at most.",
                    LONGEST_LINE,
                    number=number,
                )
            )
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(re.sub(_SLIP, _mended, text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ValueError(_syntax_help(text, str(error))) from error


def _mended(found: re.Match[str]) -> str:
    truth, curly_quoted, hard_space = found.groups()
    if curly_quoted is not None:
        return f'"{curly_quoted}"'
    return truth.lower() if truth else " " if hard_space else found[0]


def _syntax_help(text: str, complaint: str) -> str:
    lines = text.split("\n")
    place = re.search(r"at line (\d+)", complaint)
    number = int(place[1]) if place else len(text.rstrip().split("\n"))
    line = quoted(lines[number - 1].strip())
    if "overwrite" in complaint or "twice" in complaint:  # tomllib's errors have no codes.
        return tr(
            "Line {number}, {line}, sets something a second time. Keep just one.", number=number, line=line
        )
    return tr(
        "Line {number}, {line}, is not valid TOML. "
        'Write lines such as dice = 3 or keep = "highest", with the quotes.',
        number=number,
        line=line,
    )


def is_game_file(path: Path) -> bool:
    """By its name, or else by a line that sets a rule, which no class list has."""
    if path.name.lower().endswith(ENDINGS):
        return True
    return bool(re.search(rf"(?im)^[ \t]*({'|'.join(OPTIONS)})[ \t]*=", glance_at(path)))


def glance_at(path: Path) -> str:
    """The text of a file that is small enough to be a game or a lesson; nothing for any other."""
    try:
        return text_of(read_at_most(path, LARGEST_FILE)) if path.is_file() else ""
    except (OSError, ValueError):
        return ""


def has_steps(text: str) -> bool:
    """What tells a lesson from any other file, even when it has a mistake in it."""
    return bool(re.search(r"(?im)^[ \t\xa0]*(\[\[?[ \t]*steps?[ \t]*[].]|steps?[ \t]*=[ \t]*\[)", text))


def refuse_newer(written: dict[str, Any], known: int) -> None:
    """The version comes first: a newer file may well have keys that are unknown here."""
    for key, value in written.items():
        if key.lower() == "version" and (Count(1, 999_999).read("version", value) or 0) > known:
            raise ValueError(tr("It is from a newer Classroom Dice. Update the app to play it."))


def _table(text: str) -> dict[str, Any]:
    written = parse_toml(text)
    if not written:
        raise ValueError(tr("It is empty. Add at least one option, such as dice = 3."))
    if has_steps(text):
        raise ValueError(tr("It is a lesson, not a game. Drop it on the window, or use --lesson."))
    refuse_newer(written, VERSION)
    table: dict[str, Any] = {}
    for raw, value in written.items():
        if (key := option_key(raw, _ABOUT)) in table:
            raise ValueError(tr("It sets {key} twice. Keep just one.", key=key))
        table[key] = value
    return table


def _game(table: dict[str, Any], stem: str, mine: bool) -> Game:
    return Game(
        id=stem,
        title=clean_words("title", table.get("title", ""), LONGEST_TITLE) or stem[:LONGEST_TITLE],
        rules=read_rules({key: value for key, value in table.items() if key not in _ABOUT}),
        teaches=clean_words("teaches", table.get("teaches", ""), LONGEST_TEACHES),
        age=Count(1, 99).read("age", table["age"]) if "age" in table else None,
        mine=mine,
    )


def clean_words(key: str, raw: object, longest: int) -> str:
    if not isinstance(raw, str):
        raise StorageError(tr("{key} can't be {value}. Put it in quotes.", key=key, value=quoted(raw)))
    words = unicodedata.normalize("NFC", " ".join(one_line(raw).split()))
    if len(words) > longest:
        raise StorageError(_too_long(key, quoted(words), longest))
    return words


def _too_long(key: str, words: str, longest: int) -> str:
    if key == "title":
        return tr_count(
            "The title {words} is too long. Use {count} character at most.",
            "The title {words} is too long. Use {count} characters at most.",
            longest,
            words=words,
        )
    if key == "note":
        return tr_count(
            "The note {words} is too long. Use {count} character at most.",
            "The note {words} is too long. Use {count} characters at most.",
            longest,
            words=words,
        )
    return tr_count(
        "The teaches {words} is too long. Use {count} character at most.",
        "The teaches {words} is too long. Use {count} characters at most.",
        longest,
        words=words,
    )
