"""`classroom-dice names`."""

import io
import sys
from argparse import Namespace
from pathlib import Path

from classroom_dice.cli.console import warn
from classroom_dice.cli.parser import Parser, UsageError
from classroom_dice.engine.errors import quoted
from classroom_dice.lesson.pupils.classes import screen_names
from classroom_dice.storage.class_lists import Column, Doubt, Reading, group_key, read_file

_MOST_NOTES = 10


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help="a class list: text, CSV, TSV, xlsx, xls, ods or docx")
    add(
        "--columns",
        metavar="GIVEN,FAMILY",
        help="by number from 1 or by heading; one column for whole names, or all for a name in every cell",
    )
    add("--encoding", metavar="NAME", default="", help="of a text file, such as cp1250 or shift-jis")
    add("--group", metavar="NAME", help="the class or sheet to read, where the list has several")
    add("--shown", action="store_true", help="print the names as the screen shows them")


def run(arguments: Namespace) -> int:
    if arguments.file is None:
        raise UsageError("Name a class list, as in classroom-dice names class.csv.")
    reading = read_file(Path(arguments.file), arguments.encoding)
    sheet = _match(arguments.group, reading.sheets) if len(reading.sheets) > 1 else ""
    if sheet:
        reading = reading.with_sheet(sheet)
    if arguments.columns is not None:
        reading = _with_columns(reading, arguments.columns)
    if arguments.group is not None and not sheet:
        reading = _with_group(reading, arguments.group)
    for doubt in reading.doubts:
        if doubt.open:
            raise UsageError(_with_fix(doubt, reading))
        warn(_with_fix(doubt, reading))
    left_out = [row for row in reading.rows if not row.ticked and row.reason != "elsewhere"]
    for row in left_out[:_MOST_NOTES]:
        name = f", {quoted(row.pupil.full)}" if row.pupil.full else ""
        warn(f"Left out row {row.number}{name}: {row.why}.")
    if left_out[_MOST_NOTES:]:
        warn(f"Left out {len(left_out)} rows in all.")
    if not reading.pupils:
        raise UsageError(
            f"No pupils were found in {quoted(arguments.file)}. Check that it is the right file."
        )
    if isinstance(sys.stdout, io.TextIOWrapper):  # With no byte-order mark, which would cling to a name.
        sys.stdout.reconfigure(encoding="utf-8")
    pupils = reading.pupils
    print(*(screen_names(pupils) if arguments.shown else (pupil.full for pupil in pupils)), sep="\n")
    return 0


def _match(wanted: str | None, names: tuple[str, ...]) -> str:
    """As it is spelt, or but for case and signs, or by one of its words, as 3a is in "Class 3A"."""
    for spellings in (lambda name: [name], str.split):
        found = [name for name in names if wanted and group_key(wanted) in map(group_key, spellings(name))]
        if len(found) == 1 or wanted in found:
            return wanted if wanted in found else found[0]
    return ""


def _with_group(reading: Reading, wanted: str) -> Reading:
    if group := _match(wanted, reading.groups):
        return reading.with_group(group)
    known = reading.groups + (reading.sheets if len(reading.sheets) > 1 else ())
    fix = f"Choose from: {', '.join(known)}." if known else "The list names no classes, so leave out --group."
    raise UsageError(f"There is no class {quoted(wanted)}. {fix}")


def _with_columns(reading: Reading, text: str) -> Reading:
    if text.strip().lower() == "all":
        return reading.with_roles({each.number: "whole" for each in reading.columns})
    match [_column(reading, word.strip()) for word in text.split(",")]:
        case [whole]:
            return reading.with_roles({whole: "whole"})
        case [given, family] if given != family:
            return reading.with_roles({given: "given", family: "family"})
    raise UsageError(f"--columns can't be {quoted(text)}. Name one column, or two different ones.")


def _column(reading: Reading, word: str) -> int:
    for each in reading.columns:
        if word and word.casefold() in (str(each.number + 1), each.heading.casefold()):
            return each.number
    raise UsageError(f"There are no names in column {quoted(word)}. Choose from: {_choices(reading)}.")


def _with_fix(doubt: Doubt, reading: Reading) -> str:
    if doubt.about == "columns":
        flags = "--columns GIVEN,FAMILY, --columns N or --columns all"
        return f"{doubt.words} Choose with {flags}. The columns: {_choices(reading)}."
    if doubt.about == "groups":
        return f"{doubt.words} Choose one with --group: {', '.join(reading.groups)}."
    if doubt.about == "encoding" and len(reading.source.encodings) > 1:
        return f"{doubt.words} Choose with --encoding {' or '.join(reading.source.encodings)}."
    return doubt.words


def _choices(reading: Reading) -> str:
    return ", ".join(map(_described, reading.columns[:8]))


def _described(column: Column) -> str:
    return f"{column.number + 1} ({column.heading or ''.join(column.examples[:1])})"
