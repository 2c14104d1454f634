"""Finds every message in the source and the assets, and writes its notes for translators."""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from notes import NAME_NOTE, NUMBER_NOTE, PLACEHOLDERS, PLACES

ROOT = Path(__file__).resolve().parents[2]
_NOTE_MARK = "# Translators:"
_WORDS_IN_ASSETS = ("title", "teaches", "note")
_WRAPPED_BY = {"own": NAME_NOTE, "quoted": NAME_NOTE, "number": NUMBER_NOTE, "len": NUMBER_NOTE}


def template() -> Catalog:
    catalog = Catalog()
    for path in sorted([*ROOT.glob("classroom_dice/**/*.py"), *ROOT.glob("assets/*/*.toml")]):
        where = path.relative_to(ROOT).as_posix()
        if where.startswith("classroom_dice/cli/"):  # The command line stays English.
            continue
        text = path.read_text(encoding="utf-8")
        place = PLACES[max((each for each in PLACES if each in where), key=len)]
        for message in _in_source(text) if path.suffix == ".py" else _in_asset(tomllib.loads(text)):
            if (twin := catalog.get(message.id, message.context)) and twin.id != message.id:
                raise ValueError(f"{where}: gettext can't tell {message.id!r} from {twin.id!r}. Reword one.")
            notes = [place, *message.auto_comments]
            catalog.add(message.id, None, [(where, 0)], message.flags, notes, context=message.context)
    return catalog


def _in_asset(table: dict[str, object]) -> Iterator[Message]:
    for key, value in table.items():
        if key in _WORDS_IN_ASSETS and isinstance(value, str) and value:
            yield Message(value)
        for inner in value if isinstance(value, list) else ():
            if isinstance(inner, dict):
                yield from _in_asset(inner)


def _in_source(text: str) -> Iterator[Message]:
    lines = ["", "", *text.splitlines()]
    calls = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        for context, id in _looked_up(call):
            notes = [line.partition(_NOTE_MARK)[2].strip() for line in lines[call.lineno : call.lineno + 2]]
            flags = ["python-brace-format"] if "{" in "".join(id) else []
            notes = [*filter(None, notes), *_placeholder_notes(call)]
            yield Message(id, flags=flags, auto_comments=notes, context=context)


def _looked_up(call: ast.Call) -> list[tuple[str | None, str | tuple[str, str]]]:
    match _called(call), [*map(_literals, call.args)]:
        case (("tr" | "tr_later"), [messages, *_]):
            return [(None, message) for message in messages]
        case "tr_as", [contexts, messages, *_]:
            return [(context, message) for context in contexts for message in messages]
        case "tr_count", [ones, manys, *_]:
            return [(None, pair) for pair in zip(ones, manys, strict=True)]
    return []


def _called(node: ast.expr) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _literals(node: ast.expr) -> list[str]:
    """Each text that `"a" if b else "c"` may be. A variable's texts are marked where they are written."""
    match node:
        case ast.Constant(value=str(text)) if text:
            return [text]
        case ast.IfExp(body=first, orelse=second):
            return [*_literals(first), *_literals(second)]
        case ast.BoolOp(values=values):
            return [text for value in values for text in _literals(value)]
    return []


def _placeholder_notes(call: ast.Call) -> Iterator[str]:
    for given in call.keywords:
        if note := _WRAPPED_BY.get(_called(given.value)) or PLACEHOLDERS.get(given.arg or ""):
            yield f"{{{given.arg}}}: {note}"
