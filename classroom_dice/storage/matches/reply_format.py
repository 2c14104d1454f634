"""A reply in a match file. Version 1 held its question as English text, and later versions hold the fact."""

import re
from typing import Any

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.expressions import written
from classroom_dice.engine.core.parsing import parse
from classroom_dice.lesson.questions.facts import GAP, Answer, Fact, Form, Verdict, WithRemainder, solved
from classroom_dice.lesson.questions.replies import Reply
from classroom_dice.storage.stored import checked_sum, counted, typed

_IN_WORDS = (
    r"To beat (?P<goal>\S+) from (?P<have>\S+), at (?P<bound>least|most) \?"
    r"|The (?P<end>highest|lowest) of (?P<faces>.+) is \?"
)
_FIRST_VERDICTS = {"can't": Verdict.CANT, "already have": Verdict.ALREADY}


def write_reply(reply: Reply) -> list[object]:
    *rest, marked = reply[2:]
    return [reply.outcome, write_fact(reply.fact), *rest, *([marked] if marked else [])]


def write_fact(fact: Fact) -> list[object]:
    return [fact.form, fact.answer, written(fact.formula), fact.numbers]


def read_fact(raw: Any) -> Fact:
    return _checked(_fact(*raw))


def read_reply(raw: Any, version: int) -> Reply:
    if version == 1:
        outcome, question, solved, typed_in, *rest = raw
        fact, answer = _first_fact(question, solved), _first_answer(typed_in) if typed_in else None
    else:
        outcome, stored, typed_in, *rest = raw
        fact, answer = _fact(*stored), None if typed_in is None else _answer(typed_in)
    right, posed, *later = rest
    posed = typed(posed, Posed | None)
    return Reply(
        counted(outcome),
        _checked(fact),
        answer,
        typed(right, bool),
        posed and checked_sum(posed),
        *(typed(each, kind) for each, kind in zip(later, (tuple[int, ...], bool)[: len(later)], strict=True)),
    )


def _fact(form: Any, answer: Any, formula: Any, numbers: Any) -> Fact:
    return Fact(Form(form), _answer(answer), parse(typed(formula, str), GAP), typed(numbers, tuple[int, ...]))


def _answer(raw: Any) -> Answer:
    if isinstance(raw, list):
        return typed(raw, WithRemainder)  # type: ignore[no-any-return]
    return raw if type(raw) is int else Verdict(raw)


def _checked(fact: Fact) -> Fact:
    """One that can't be shown would fail later, on the screen."""
    solved(fact)
    return fact


def _first_fact(question: str, with_answer: str) -> Fact:
    before, _, after = question.partition("?")
    told = with_answer.removeprefix(question).strip(" ()") if "?" in with_answer else None
    answer = _first_answer(told or with_answer.removeprefix(before).removesuffix(after))
    if found := re.fullmatch(_IN_WORDS, question):
        if found["bound"]:
            return Fact(
                Form(f"at-{found['bound']}"), answer, numbers=(_whole(found["goal"]), _whole(found["have"]))
            )
        return Fact(Form(found["end"]), answer, numbers=tuple(map(int, re.findall(r"\d+", found["faces"]))))
    formula, _, result = question.partition(" = ")
    if result == "?":
        return Fact(Form.SUM, answer, parse(formula, ""))
    return Fact(Form.MISSING, answer, parse(formula.replace("?", GAP), GAP), (_whole(result),))


def _first_answer(text: str) -> Answer:
    return _FIRST_VERDICTS.get(text) or _whole(text)


def _whole(text: str) -> int:
    return int(text.replace(",", ""))
