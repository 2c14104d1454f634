"""Format 1 held each question as English text. Here is every kind that it could hold."""

import json

import pytest

from classroom_dice.engine.core.parsing import parse
from classroom_dice.lesson.questions.facts import Fact, Form, Verdict
from classroom_dice.storage.matches.reply_format import read_reply, write_reply

CANT, ALREADY = Verdict.CANT, Verdict.ALREADY


@pytest.mark.parametrize(
    ("question", "told", "form", "answer", "formula", "numbers"),
    [
        ("6 + 4 = ?", "10", Form.SUM, 10, "6 + 4", ()),
        ("7 × 7 × 6 × 7 × 7 = ?", "14406", Form.SUM, 14406, "7 × 7 × 6 × 7 × 7", ()),
        ("6 + 4 + ? = 15", "5", Form.MISSING, 5, "6 + 4 + a", (15,)),
        ("(12 + 2) × ( ? + 2) = 140", "8", Form.MISSING, 8, "(12 + 2) × (a + 2)", (140,)),
        ("20 × 20 × 9 × (2 × ? ) = 14,400", "2", Form.MISSING, 2, "20 × 20 × 9 × (2 × a)", (14400,)),
        ("To beat 9 from 6, at least ?", "4", Form.AT_LEAST, 4, "0", (9, 6)),
        ("To beat 240,000 from 31,200, at most ?", "7", Form.AT_MOST, 7, "0", (240000, 31200)),
        ("To beat 24 from 12, at least ?", "? (can't)", Form.AT_LEAST, CANT, "0", (24, 12)),
        ("To beat 11,520 from 288, at most ?", "? (already have)", Form.AT_MOST, ALREADY, "0", (11520, 288)),
        ("The highest of 4, 14 and 1 is ?", "14", Form.HIGHEST, 14, "0", (4, 14, 1)),
        ("The lowest of 3 and 2 is ?", "2", Form.LOWEST, 2, "0", (3, 2)),
    ],
)
def test_a_question_becomes_a_fact_that_can_be_saved_again(question, told, form, answer, formula, numbers):
    reply = read_reply([3, question, question.replace("?", told), "", False, None, [0, 6]], version=1)
    assert reply == (3, Fact(form, answer, parse(formula), numbers), None, False, None, (0, 6), False)
    assert read_reply(json.loads(json.dumps(write_reply(reply))), version=2) == reply


@pytest.mark.parametrize(
    ("typed", "answer"), [("0", 0), ("5054681", 5054681), ("can't", CANT), ("already have", ALREADY)]
)
def test_what_was_typed(typed, answer):
    question = "To beat 9 from 6, at least ?"
    assert (
        read_reply([0, question, question.replace("?", "4"), typed, False, None], version=1).typed == answer
    )
