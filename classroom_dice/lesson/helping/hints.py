"""Help after a wrong answer: a first step, and then more. It never shows the answer."""

from collections.abc import Iterable, Sequence
from itertools import chain

from classroom_dice.engine.core.expressions import MINUS, PLUS, TIMES, Operation, equation, value, written
from classroom_dice.lesson.helping.gaps import Gap, gaps_in
from classroom_dice.lesson.methods import Equation, Method, hint, methods_for
from classroom_dice.lesson.methods.hints import Hints, first_safe
from classroom_dice.lesson.methods.method import NumberLine
from classroom_dice.lesson.methods.plan import plus, times
from classroom_dice.lesson.methods.steps import steps_of
from classroom_dice.lesson.questions.facts import Form, numbers_in
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.lesson.topics import topic_named
from classroom_dice.lesson.wording.phrases import listed, with_commas
from classroom_dice.messages import number, numerals, tr

_LONGEST = 80  # letters, which fit on two lines after the wrong answers
_COUNTED_ALOUD = 3  # numbers, to start a class off


def help_with(question: Question, tries: int) -> str:
    """After that many wrong answers."""
    answers = [number for each in question.answers for number in numbers_in(each)]
    own = topic_named(question.topic).hints(question.fact) if question.topic else ()
    if safe := [words for words, shown in own if not {*map(abs, shown)} & {*map(abs, answers)}]:
        return safe[min(tries, len(safe)) - 1]
    first = first_safe(_first_help(question), *answers)
    if tries < 2:
        return first
    short = ((words, shown) for words, shown in _more_help(question, first) if len(words) <= _LONGEST)
    return first_safe(chain(short, [(tr("{hint} Draw it, or use counters.", hint=first), [])]), *answers)


def _first_help(question: Question) -> Hints:
    fact = question.fact
    if fact.form is Form.MISSING:
        for gap in _only_gap(question):
            if isinstance(gap.known, int):
                yield from _closing(gap, gap.known)
                if gap.operator == TIMES:
                    yield tr("Count in steps of the die that you can see."), []
                yield tr("Start from the die that you can see."), []
        yield tr("Work out the dice that you can see first."), []
    elif fact.form in (Form.AT_LEAST, Form.AT_MOST):
        yield question.hint, [fact.numbers[0]]
        yield tr("What would just match the score to beat?"), []
    else:
        yield question.hint or hint(question.working or 0), []


def _more_help(question: Question, first: str) -> Hints:
    match question.fact.form:
        case Form.SUM:
            for method in methods_for(question.working or 0)[:1]:
                yield from _next_step(method.in_full or method.steps, first)
                yield from _in_one_step(method)
        case Form.MISSING:
            for gap in _only_gap(question):
                yield from _for_a_gap(gap)
            yield tr("{hint} Then try a number in the gap.", hint=first), []
        case Form.AT_LEAST | Form.AT_MOST:
            yield from _trying_rolls(question.fact.form, *question.fact.numbers)
        case Form.HIGHEST:
            yield tr("Compare the dice in pairs. Which number comes last when you count?"), []
        case Form.LOWEST:
            yield tr("Compare the dice in pairs. Which number comes first when you count?"), []


def _only_gap(question: Question) -> list[Gap]:
    """Empty where the missing number lies too deep for one sentence to reach."""
    gaps = list(gaps_in(question.fact))
    return [] if gaps[1:] else gaps


def _next_step(steps: Sequence[Equation], first: str) -> Hints:
    """As much of the method as can be told, and the sum that comes next."""
    for at in range(len(steps) - 1, 0, -1):
        asked = steps[at].numbers[:-1]
        shown = [*(each for step in steps[:at] for each in step.numbers), *asked]
        numeral = numerals(shown)
        done = listed(equation(step.operation, numeral) for step in steps[:at])
        following = written(steps[at].operation, numeral)
        yield tr("{done}. Now work out {sum}.", done=done, sum=following), shown
        if at == len(steps) - 1:
            yield tr("{hint} The last step is {sum}.", hint=first, sum=following), asked


def _in_one_step(method: Method) -> Hints:
    line, (step, *later) = method.picture, method.steps
    terms = step.numbers[:-1]
    if method.kind == "count-up" and method.portions == 1:
        yield from _counting_to(terms[0], terms[0] + method.steps[-1].result.value)
    elif later:
        return
    elif step.operator == TIMES and len(terms) == 2 and min(terms) > 1:
        yield from _one_more_lot(*sorted(terms, key=lambda each: (each not in (5, 10), each == 2, each)))
    elif isinstance(line, NumberLine) and line.stride and line.jumps:
        yield from _counting_from(line.start.value, line.jumps[0].value, line.stride)
    elif step.operator == PLUS and len(terms) == 2 and 0 < terms[1] <= 10:
        yield from _counting_from(terms[0], terms[1], 1)


def _one_more_lot(each: int, count: int) -> Hints:
    fewer = times(count - 1, each)
    shown = [count - 1, each, value(fewer)]
    numeral = numerals(shown)
    if count == 2:
        yield (
            tr(
                "A double is a number added to itself. Work out {sum}.", sum=written(plus(each, each), number)
            ),
            [each],
        )
    yield tr("{done}. Now add {amount} more.", done=equation(fewer, numeral), amount=numeral(each)), shown


def _aloud(counts: Iterable[int], *beside: int) -> tuple[str, list[int]]:
    """The start of a count, and all the numbers that its sentence shows."""
    said = list(counts)[:_COUNTED_ALOUD]
    return with_commas(map(numerals([*said, *beside]), said)), [*said, *beside]


def _counting_from(start: int, amount: int, stride: int) -> Hints:
    hop = stride if amount > 0 else -stride
    counts, shown = _aloud(range(start + hop, start + amount, hop), start, amount)
    values = {"start": numerals(shown)(start), "amount": number(abs(amount)), "counts": counts}
    if amount == 1:
        yield tr("Say {start}. Which number comes just after it when you count?", **values), [start]
    elif amount == -1:
        yield tr("Say {start}. Which number comes just before it when you count?", **values), [start]
    elif counts and amount > 0:
        yield tr("Put {start} in your head, and count on {amount}: {counts}…", **values), shown
    elif counts:
        yield tr("Put {start} in your head, and count back {amount}: {counts}…", **values), shown


def _counting_to(start: int, end: int) -> Hints:
    if 0 < abs(end - start) <= 10:
        numeral = numerals([start, end])
        words = tr(
            "Say {start}. Put up a finger for each number until {end}. How many?",
            start=numeral(start),
            end=numeral(end),
        )
        yield words, [start, end]


def _closing(gap: Gap, known: int) -> Hints:
    """What to do once the known part is a single number."""
    shown = [known, gap.total]
    values = dict(zip(("known", "total"), map(numerals(shown), shown), strict=True))
    if gap.operator == TIMES and known > 1 and gap.total > 0:
        yield tr("Count in {known}s up to {total}.", **values), shown
    elif gap.operator == TIMES:
        yield tr("What times {known} makes {total}?", **values), shown
    elif gap.operator == MINUS and gap.leads:
        yield tr("Add {known} back on to {total}.", **values), shown
    elif gap.total > known:
        yield tr("Count up from {known} to {total}.", **values), shown
    elif gap.total < known:
        yield tr("Count back from {known} to {total}.", **values), shown


def _for_a_gap(gap: Gap) -> Hints:
    known = value(gap.known)
    if isinstance(gap.known, Operation):
        step = steps_of(gap.known)[-1]
        done = equation(step.operation, numerals([*step.numbers, gap.total]))
        for words, shown in _closing(gap, known):
            yield tr("{done}. {hint}", done=done, hint=words), [*step.numbers, *shown]
            yield tr("The dice that you can see make {known}. {hint}", known=number(known), hint=words), shown
    elif gap.operator == TIMES and known > 1 and gap.unknown > 1:
        counts, shown = _aloud(range(known, gap.total, known), gap.total)
        total = numerals(shown)(gap.total)
        yield (
            tr(
                "Count {counts}… up to {total}, with a finger for each. How many?", counts=counts, total=total
            ),
            shown,
        )
    elif gap.operator == PLUS or (gap.operator == MINUS and not gap.leads):
        yield from _counting_to(known, gap.total)


def _trying_rolls(form: Form, goal: int, have: int) -> Hints:
    numeral = numerals([goal, have])
    values = {"goal": numeral(goal), "have": numeral(have)}
    if form is Form.AT_LEAST:
        yield (
            tr("You have {have}. Try each roll, from the lowest up. Does it beat {goal}?", **values),
            [goal, have],
        )
        yield tr("Try each roll, from the lowest up. Which is the first that wins?"), []
    else:
        yield (
            tr("You have {have}. Try each roll, from the highest down. Does it beat {goal}?", **values),
            [goal, have],
        )
        yield tr("Try each roll, from the highest down. Which is the first that wins?"), []
