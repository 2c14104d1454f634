"""A match as CSV, a row for each finished turn."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from classroom_dice.engine.core.expressions import plain
from classroom_dice.engine.matches.outcomes import FinishedTurn
from classroom_dice.engine.matches.records import finished_turns, record_of
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.helping import methods_of
from classroom_dice.lesson.methods import methods_for
from classroom_dice.lesson.questions.facts import answer_words, for_a_file, numbers_in, unsolved
from classroom_dice.lesson.questions.replies import Asked, asked, trail
from classroom_dice.lesson.topics import question_in
from classroom_dice.storage.files import write_new
from classroom_dice.storage.folders import export_folder

COLUMNS = ("round", "player", "rolls", "kept", "working", "score", "kind", "colours", "method", "answers")
# Without the byte order mark, Excel reads UTF-8 in the local code page and garbles accents.
FILE_ENCODING = "utf-8-sig"

_WORDS_IN_NUMBERS = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    r"|(nov|dec)(ember)?|(?<=\d)\s*[ap]m|(?<=\d)\s+[ap]|(?<=[\d.])e(?=[-+]?\d)"
)


def match_csv(progress: Progress, revealed_only: bool = False, separator: str = ",") -> str:
    outcomes = progress.log.outcomes[: progress.revealed if revealed_only else None]
    answered: dict[int, list[Asked]] = {}
    for question in asked(progress.replies):
        if question.typed:
            answered.setdefault(question.first.outcome, []).append(question)
    rows = []
    waiting: list[Asked] = []
    for index, outcome in enumerate(outcomes):
        waiting += answered.get(index, ())
        for finished in finished_turns([outcome]):
            rows.append((*_row(finished), _answers(finished, waiting)))
            waiting = []
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([COLUMNS, *rows])
    return text.getvalue()


def export_match(
    progress: Progress, started: datetime | None, revealed_only: bool, separator: str = ","
) -> Path:
    """Write a new file in the export folder. Raises OSError."""
    data = match_csv(progress, revealed_only, separator).encode(FILE_ENCODING)
    title = " ".join(re.sub(r'[<>:"/\\|?*.\x00-\x1f]', " ", progress.game.title).split())
    # The date comes first, so the files sort by it and no title makes a name that Windows reserves.
    name = f"{started or datetime.now():%Y-%m-%d %H.%M} {title[:50]}".strip()
    return write_new(export_folder() / f"{name}.csv", data)


def _row(finished: FinishedTurn) -> tuple[object, ...]:
    record, turn = record_of(finished), finished.turn
    if faces := finished.unscored:
        cell = _by_roll([faces])
        safe = as_text(cell.strip()) if any(isinstance(face, str) for face in faces) else cell
        return record.round, "", safe, "", "", "", finished.kind, "", ""
    if finished.kind == "practice" and (question := question_in(turn)):
        rolls, working = _by_roll(record.rolls), for_a_file(question.fact)
        method = methods_of(question)[0].written or working
        return (
            record.round,
            "",
            rolls,
            rolls,
            working,
            numbers_in(question.fact.answer)[0],
            finished.kind,
            "",
            method,
        )
    return (
        record.round,
        as_text(record.player),
        _by_roll(record.rolls),
        _by_roll(record.kept),
        record.working,
        record.score,
        finished.kind,
        _by_roll((die.colour for die in roll) for roll in turn.rolls) if turn.drawn else "",
        next((method.written for method in methods_for(finished.working)), record.working),
    )


def _answers(finished: FinishedTurn, questions: list[Asked]) -> str:
    """Shared rolls are nobody's own, so their answers all go on the round's first row."""
    whole = trail(finished.turn)
    own = (
        each
        for each in questions
        if not finished.own_dice or whole[: len(each.first.trail)] == each.first.trail
    )
    return "; ".join(map(_tries, own))


def _tries(question: Asked) -> str:
    typed = ", ".join(answer_words(each, plain) for each in question.typed)
    before, _, after = map(str.strip, unsolved(question.first.fact, plain).partition("?"))
    return f"{before} ? {after}".strip() + f" → {typed}"


def _by_roll(rolls: Iterable[Iterable[object]]) -> str:
    """A spreadsheet takes `-3 4` for a formula, but not with a space in front."""
    cell = " | ".join(" ".join(map(str, roll)) for roll in rolls)
    return f" {cell}" if cell.startswith("-") else cell


def as_text(name: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it as a formula, number, date or truth."""
    bare = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    bare = bare.strip().lower()
    special = bare.startswith(("=", "+", "-", "−", "@", "#")) or bare in ("true", "false")
    numeric = any(map(str.isdigit, bare)) and not any(map(str.isalpha, re.sub(_WORDS_IN_NUMBERS, "", bare)))
    return f"'{name}" if special or numeric else name
