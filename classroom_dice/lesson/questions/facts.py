"""What a question is about, as a value. Its words are made only when it is shown."""

from collections.abc import Callable
from enum import StrEnum

from classroom_dice.engine.core.expressions import (
    Expression,
    Formula,
    filled,
    leaves,
    partly_filled,
    plain,
    written,
)
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, numerals, tr, tr_later

GAP = "a"  # the letter that stands for a missing number


class Verdict(StrEnum):
    """The answers that are not numbers. Saves hold the values."""

    CANT = "cant"
    ALREADY = "already"


class WithRemainder(NamedTuple):
    """The answer to a division that leaves something over."""

    whole: int
    left: int


Answer = int | Verdict | WithRemainder


def with_remainder(whole: int, left: int) -> int | WithRemainder:
    """8 r 0 is just 8."""
    return WithRemainder(whole, left) if left else whole


def rounded(exact: int, unit: int) -> int:
    """Halfway rounds up, as schools teach and Python's `round` does not."""
    return (exact + unit // 2) // unit * unit


def numbers_in(answer: Answer) -> tuple[int, ...]:
    if isinstance(answer, Verdict):
        return ()
    return (answer,) if isinstance(answer, int) else answer


class Form(StrEnum):
    """Saves hold the values."""

    SUM = "sum"  # formula = ?
    MISSING = "missing"  # a formula with a gap = the number
    AT_LEAST = "at-least"  # to beat the first number from the second
    AT_MOST = "at-most"
    HIGHEST = "highest"  # of the numbers
    LOWEST = "lowest"
    COUNT = "count"  # how many spots? The formula is not shown until the answer is
    DIVIDE = "divide"  # the first number by the second
    ROUND = "round"  # the first number, to the nearest multiple of the second
    FRACTION = "fraction"  # the first number over the second, of the third


class Fact(NamedTuple):
    """What a question asks and its answer, with no words, so that it can be saved."""

    form: Form
    answer: Answer
    formula: Formula = 0
    numbers: tuple[int, ...] = ()

    @property
    def can_be_practised(self) -> bool:
        """The others make sense only in the turn that they were asked in."""
        return self.form not in (Form.AT_LEAST, Form.AT_MOST, Form.HIGHEST, Form.LOWEST)


def working_of(fact: Fact) -> Expression:
    """Just the answer, where +, − and × can't say how it is reached."""
    answer = numbers_in(fact.answer)[0]
    return (
        filled(fact.formula, {GAP: answer}) if fact.form in (Form.SUM, Form.MISSING, Form.COUNT) else answer
    )


_VERDICTS = {Verdict.CANT: tr_later("can't"), Verdict.ALREADY: tr_later("already have")}
_IN_SIGNS = {Form.DIVIDE: "{} ÷ {} = ", Form.ROUND: "{} ≈ "}
_IN_WORDS = {
    Form.AT_LEAST: tr_later("To beat {goal} from {have}, at least {answer}"),
    Form.AT_MOST: tr_later("To beat {goal} from {have}, at most {answer}"),
    Form.HIGHEST: tr_later("The highest of {faces} is {answer}"),
    Form.LOWEST: tr_later("The lowest of {faces} is {answer}"),
}


def answer_words(answer: Answer, numeral: Callable[[int], str] = number) -> str:
    if isinstance(answer, WithRemainder):
        return tr("{whole} r {left}", whole=numeral(answer.whole), left=numeral(answer.left))
    return numeral(answer) if isinstance(answer, int) else tr(_VERDICTS[answer])


def numerals_of(*formulas: Formula | Answer) -> Callable[[int], str]:
    """For showing these in one sum."""
    parts = (each if isinstance(each, WithRemainder) else leaves(each) for each in formulas)
    return numerals(leaf for part in parts for leaf in part if isinstance(leaf, int))


def unsolved(fact: Fact, numeral: Callable[[int], str] | None = None) -> str:
    """`6 + 4 = ?`. The answer has no say in how its digits are grouped, since that would tell its size."""
    if fact.form is Form.COUNT:
        return "?"
    return _with(fact, "?", numeral or numerals_of(fact.formula, *fact.numbers))


def solved(fact: Fact) -> str:
    if isinstance(fact.answer, Verdict):
        return tr("{question} ({answer})", question=unsolved(fact), answer=answer_words(fact.answer))
    numeral = numerals_of(fact.formula, fact.answer, *fact.numbers)
    return _with(fact, answer_words(fact.answer, numeral), numeral)


def for_a_file(fact: Fact) -> str:
    """Solved, with no words and no grouped digits."""
    if isinstance(answer := fact.answer, WithRemainder):
        return "{} = {} × {} + {}".format(*fact.numbers, *answer)
    if fact.form is Form.FRACTION:
        return "{}/{} × {} = {}".format(*fact.numbers, answer)
    return _with(fact, answer_words(answer, plain), plain)


def _with(fact: Fact, answer: str, numeral: Callable[[int], str]) -> str:
    if isinstance(fact.answer, WithRemainder):  # "58 ÷ 7 = 8 r 2" would not be a true equation.
        whole, divisor = map(numeral, fact.numbers)
        return tr("{whole} ÷ {divisor} is {answer}", whole=whole, divisor=divisor, answer=answer)
    if fact.form is Form.FRACTION:
        top, bottom, whole = map(numeral, fact.numbers)
        return tr("{top}/{bottom} of {whole} is {answer}", top=top, bottom=bottom, whole=whole, answer=answer)
    if fact.form in _IN_SIGNS:
        return _IN_SIGNS[fact.form].format(*map(numeral, fact.numbers)) + answer
    if fact.form is Form.COUNT and isinstance(fact.formula, int):
        return answer
    if fact.form in (Form.SUM, Form.COUNT):
        return f"{written(fact.formula, numeral)} = {answer}"
    if fact.form is Form.MISSING:
        return f"{written(partly_filled(fact.formula, {GAP: answer}), numeral)} = {numeral(fact.numbers[0])}"
    goal, have, *_ = map(numeral, fact.numbers)
    return tr(_IN_WORDS[fact.form], goal=goal, have=have, faces=listed(fact.numbers), answer=answer)
