"""The methods for a question. Those for a missing number start from what is known."""

from classroom_dice.engine.core.expressions import MINUS, PLUS, TIMES, Operation, value
from classroom_dice.lesson.helping.gaps import Gap, gaps_in
from classroom_dice.lesson.methods import jumps, methods_for, signs
from classroom_dice.lesson.methods.method import AreaModel, Equation, Method, Number, NumberLine
from classroom_dice.lesson.methods.plan import minus
from classroom_dice.lesson.methods.steps import steps_of
from classroom_dice.lesson.questions.facts import Form
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.lesson.topics import topic_named
from classroom_dice.messages import numerals, tr

_FINGERS = 10  # a longer gap is jumped, not counted
_MOST_COUNTED = 12  # lots of a number, as in a times table


def methods_of(question: Question) -> tuple[Method, ...]:
    """The best way first, as one method a portion."""
    if question.topic and (own := tuple(topic_named(question.topic).methods(question.fact))):
        return own
    if question.fact.form is not Form.MISSING:
        return methods_for(question.working or 0)
    *earlier, last = [_ways(gap) for gap in gaps_in(question.fact)]
    lead_up = [ways[0] for ways in earlier]
    return (
        *(_following(lead_up[:at], method, len(earlier) + 1) for at, method in enumerate(lead_up)),
        *(_following(lead_up, method, len(earlier) + 1) for method in last),
    )


def _following(earlier: list[Method], method: Method, portions: int) -> Method:
    done = (step._replace(aside=True) for each in earlier for step in each.steps)
    return method._replace(steps=(*done, *method.steps), portion=len(earlier), portions=portions)


def _ways(gap: Gap) -> list[Method]:
    known = steps_of(gap.known) if isinstance(gap.known, Operation) else ()
    ways = {PLUS: _for_sum, MINUS: _for_difference, TIMES: _for_product}[gap.operator](gap, value(gap.known))
    return [way._replace(steps=(*known, *way.steps)) for way in ways]


def _for_sum(gap: Gap, known: int) -> list[Method]:
    up = _reaching(gap, known)
    if gap.unknown > _FINGERS:
        up = jumps.counting_up(known, gap.total)._replace(title=up.title)
    back = [way for way in signs.for_difference(gap.total, known) if way.kind != "count-up"]
    return [up, *(way._replace(title=tr("Take away what you know")) for way in back[:1])]


def _for_difference(gap: Gap, known: int) -> list[Method]:
    if not gap.leads:
        return [_reaching(gap, known)]
    asked = minus(gap.unknown, known)
    return signs.by_way_of(signs.for_sum(gap.total, known)[:1], asked, tr("Add back what was taken"))


def _reaching(gap: Gap, known: int) -> Method:
    """One jump, from what is known to the total."""
    start, jump = Number(known, 0), gap.total - known
    step = Equation(gap.operator, (start, Number(gap.unknown, 1)), Number(gap.total))
    total = numerals(step.numbers)(gap.total)
    title = tr("Count up to {total}", total=total) if jump > 0 else tr("Count back to {total}", total=total)
    if not jump:
        return Method("zeros", tr("Nothing changes"), (step,), NumberLine(start, ()))
    line = NumberLine(start, (Number(jump, 1),), stride=1 if abs(jump) <= _FINGERS else 0)
    return Method("count-up", title, (step,), line, tr("How far is it?"))


def _for_product(gap: Gap, known: int) -> list[Method]:
    each, count, total = Number(known), Number(gap.unknown, 1), Number(gap.total)
    step = Equation(TIMES, (count, each) if gap.leads else (each, count), total)
    numeral = numerals(step.numbers)
    shown = {"stride": numeral(known), "total": numeral(gap.total)}
    if known > 0 and 0 < gap.unknown <= _MOST_COUNTED:
        line = NumberLine(Number(0), (Number(gap.total, 1),), known)
        title = tr("Count in {stride}s up to {total}", **shown)
        return [Method("skip-counting", title, (step,), line, tr("How many hops?"))]
    model = AreaModel(each, (count,), (total,)) if min(step.numbers) > 0 else None
    return [Method("multiply", tr("What times {stride} makes {total}?", **shown), (step,), model)]
