"""A match as CSV, a row for each finished turn."""

import io
import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from classroom_dice.engine.matches.outcomes import Stay, Tallied
from classroom_dice.engine.matches.records import FinishedTurn, finished_turns, record_of
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.methods import methods_for
from classroom_dice.lesson.questions.replies import Asked, asked, trail
from classroom_dice.storage.files import claim, discard, write_atomically
from classroom_dice.storage.folders import export_folder

COLUMNS = ("round", "player", "rolls", "kept", "working", "score", "kind", "colours", "method", "answers")
# Without the byte order mark, Excel reads UTF-8 in the local code page and garbles accents.
FILE_ENCODING = "utf-8-sig"

_WORDS_IN_NUMBERS = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    r"|(nov|dec)(ember)?|(?<=\d)\s*[ap]m|(?<=\d)\s+[ap]|(?<=[\d.])e(?=[-+]?\d)"
)


def match_csv(progress: Progress, revealed_only: bool = False) -> str:
    import csv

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
    csv.writer(text).writerows([COLUMNS, *rows])
    return text.getvalue()


def export_match(progress: Progress, started: datetime | None, revealed_only: bool) -> Path:
    """Write a new file in the export folder. Raises OSError."""
    data = match_csv(progress, revealed_only).encode(FILE_ENCODING)
    title = " ".join(re.sub(r'[<>:"/\\|?*.\x00-\x1f]', " ", progress.game.title).split())
    # The date comes first, so the files sort by it and no title makes a name that Windows reserves.
    name = f"{started or datetime.now():%Y-%m-%d %H.%M} {title[:50]}".strip()
    path = claim(export_folder() / f"{name}.csv")
    try:
        write_atomically(path, data)
    except OSError:
        discard(path)
        raise
    return path


def _row(outcome: FinishedTurn) -> tuple[object, ...]:
    """The rolls, kept dice and working start with a digit or a bracket, so they are never formulas."""
    record, turn = record_of(outcome), outcome.turn
    return (
        record.round,
        as_text(record.player),
        _by_roll(record.rolls),
        _by_roll(record.kept),
        record.working,
        record.score,
        _kind(outcome, record.tie_break),
        _by_roll((die.colour for die in roll) for roll in turn.rolls) if turn.drawn else "",
        next((method.written for method in methods_for(outcome.working)), record.working),
    )


def _answers(finished: FinishedTurn, questions: list[Asked]) -> str:
    """Shared rolls are nobody's own, so their answers all go on the round's first row."""
    whole = trail(finished.turn)
    own = (
        each
        for each in questions
        if isinstance(finished, Stay) or whole[: len(each.first.turn)] == each.first.turn
    )
    return "; ".join(f"{each.first.question} → {', '.join(each.typed)}" for each in own)


def _kind(outcome: FinishedTurn, tie_break: bool) -> str:
    if isinstance(outcome, Tallied) and outcome.posed:
        return "practice"
    if isinstance(outcome, Stay) and outcome.wiped:
        return "wiped"
    return "tie-break" if tie_break else "turn"


def _by_roll(rolls: Iterable[Iterable[object]]) -> str:
    return " | ".join(" ".join(map(str, roll)) for roll in rolls)


def as_text(name: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it as a formula, number, date or truth."""
    plain = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    plain = plain.strip().lower()
    special = plain.startswith(("=", "+", "-", "−", "@", "#")) or plain in ("true", "false")
    numeric = any(map(str.isdigit, plain)) and not any(map(str.isalpha, re.sub(_WORDS_IN_NUMBERS, "", plain)))
    return f"'{name}" if special or numeric else name
