"""One page from which a stand-in teacher can run a lesson."""

from collections.abc import Iterator

from classroom_dice.lesson.how_to_play import worked_example
from classroom_dice.lesson.plans import stand_in
from classroom_dice.lesson.plans.plan import LessonPlan, LessonStep, StepKind
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr
from classroom_dice.sheets.pairs.example import Card
from classroom_dice.sheets.paper import GREY, Area, Paper, line_height

_CARD = 52  # its width
_WRITING = 9  # from one line to write on to the next
_MOST_LINES = 5


class _Style(NamedTuple):
    """A size of type, and which parts there is room for."""

    size: float
    examples: bool = False
    rules: bool = True
    keys: bool = True
    second: bool = False  # whether the rules, which pupils are told, are in the second language too

    @property
    def large(self) -> float:
        """For a step's title. Small type has no room to spare for it."""
        return self.size + 3 * (self.size >= 9)

    @property
    def gap(self) -> float:
        return line_height(self.size) * 0.4


# The first that fits is used. All that the screen can show gives way to the notes.
_STYLES = (
    *(_Style(size, examples=True) for size in (12, 11, 10, 9.5)),
    *(_Style(size) for size in (12, 11, 10, 9)),
    *(_Style(size, rules=False) for size in (11, 10, 9, 8, 7)),
    _Style(7, rules=False, keys=False),
)
_BILINGUAL_STYLES = (
    *(_Style(size, examples=True, second=True) for size in (11, 10, 9.5)),
    *(_Style(size, second=True) for size in (11, 10, 9, 8, 7)),
)


class _Words(NamedTuple):
    """One paragraph."""

    text: str
    size: float
    bold: bool = False


def draw(paper: Paper, plan: LessonPlan) -> None:
    area = paper.heading(paper.area, paper.both(lambda: own(plan.reworded().title)), 22)
    styles = (*_BILINGUAL_STYLES * bool(paper.second_language), *_STYLES)
    trial = Paper(second_language=paper.second_language)
    fitting = (style for style in styles if _lesson(trial, area, plan, style).h >= 0)
    _room_to_reply(paper, _lesson(paper, area, plan, next(fitting, _STYLES[-1])))


def _lesson(paper: Paper, area: Area, plan: LessonPlan, style: _Style) -> Area:
    """Returns the room that is left, which is less than none if it does not fit."""
    size, gap = style.size, style.gap
    area = _write(paper, area, _Words(stand_in.about(plan), size), _Words(_flowing(plan.note), size, True))
    if style.keys:
        area = _running(paper, area.cut_top(gap)[1], plan, style).cut_top(gap)[1]
    for place, step in enumerate(plan.steps, 1):
        area = _step(paper, area.cut_top(gap)[1], place, step, style)
    return area


def _write(paper: Paper, area: Area, *paragraphs: _Words) -> Area:
    for text, size, bold in paragraphs:
        room, area = area.cut_top(paper.height(text, size, area.w, bold), size / 12 * bool(text))
        paper.paragraph(room, text, size, bold=bold)
    return area


def _flowing(note: str) -> str:
    """Line breaks could take the whole page."""
    return own(" ".join(note.split())) if note else ""


def _running(paper: Paper, area: Area, plan: LessonPlan, style: _Style) -> Area:
    rows, size = stand_in.running(plan), style.size
    labels = min(area.w / 3, max(paper.width(label, size, True) for label, _ in rows) + 0.1)
    rest = area.inset(3, 0).cut_top(style.gap)[1]
    for label, words in rows:
        start, end = rest.cut_start(labels, 3)
        below = _write(paper, start, _Words(label, size, True)), _write(paper, end, _Words(words, size))
        rest = rest.cut_top(max(each.y for each in below) - rest.y)[1]
    box, area = area.cut_top(rest.y - area.y + style.gap)
    paper.box(box, radius=2.5)
    return area


def _step(paper: Paper, area: Area, place: int, step: LessonStep, style: _Style) -> Area:
    across = line_height(style.size + 3)
    mark, words = area.cut_start(across, 3)
    paper.ring(mark.cut_top(across)[0])
    paper.text(mark.cut_top(across)[0], number(place), style.size, "centre", bold=True)
    bottom = area.y
    if style.examples and step.kind is not StepKind.PRACTICE:
        beside, words = words.cut_end(_CARD, 4)
        card = Card(paper, worked_example(step.game.rules), _CARD, 32)
        card.draw(beside.cut_top(card.height)[0])
        bottom += card.height
    bottom = max(bottom, _write(paper, words, *_step_words(paper, step, style)).y)
    used, area = area.cut_top(bottom - area.y + style.gap)
    paper.rule(used, shade=GREY)
    return area


def _step_words(paper: Paper, step: LessonStep, style: _Style) -> Iterator[_Words]:
    yield _Words(stand_in.title(step), style.large, True)
    yield _Words(stand_in.how(step), style.size)
    yield _Words(_flowing(step.note), style.size, True)
    if style.rules:
        rules = paper.both(lambda: stand_in.rules(step._replace(game=step.game.reworded())))
        yield _Words(rules if style.second else str(rules), style.size)


def _room_to_reply(paper: Paper, area: Area) -> None:
    title, area = area.cut_top(2)[1].cut_top(line_height(12))
    if (lines := min(_MOST_LINES, int(area.h // _WRITING))) > 0:
        paper.text(title, tr("How did it go? Leave a note for the class's teacher."), 12, bold=True)
        for row in area.cut_top(lines * _WRITING)[0].rows(lines):
            paper.rule(row, shade=GREY)
