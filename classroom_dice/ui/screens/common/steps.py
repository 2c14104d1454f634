"""The numbered steps of a game, in one language or in two."""

import re
from collections.abc import Iterator, Sequence

from classroom_dice.app.second_language import Twin
from classroom_dice.drawing.area import Area
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

SECOND = "second-language"  # the id of its lines
_SIZES = (4.4, 4, 3.6, 3.3, SMALL)
_LEADING, _LEAST_GAP = 1.7, 0.4  # from line to line, and between steps, in capitals
_ARABIC_LEADING = 1.9  # Its dots and tails would touch the next line.
_SENTENCE_END = re.compile(r"(?<=[.!।]) |(?<=[。！]) ?(?=\w)")
_BETWEEN = 3  # two languages that stand side by side
_TWO_COLUMNS = 34  # the least width for that, in capitals, so that no long word is broken
_ASIDE = 1.8  # the room for the line that marks the second


class _Step(NamedTuple):
    """Its lines in each language."""

    first: list[str]
    second: list[str]
    beside: bool  # or else one under the other
    leading: float

    @property
    def lines(self) -> int:
        counts = len(self.first), len(self.second)
        return max(counts) if self.beside else sum(counts)


def lay_out(page: Page, screen: Screen, area: Area, sentences: Sequence[str], turns: int = 0) -> None:
    """As large as will fit. Past the smallest size they scroll, as the list `rules`."""
    size = next((size for size in _SIZES if fit(page, area, sentences, size)), SMALL)
    steps = _arranged(page, area, sentences, size)
    heights = [step.lines * size * step.leading for step in steps]
    gap = min(size, max((area.h - sum(heights)) / len(heights), size * _LEAST_GAP))
    for index, row in widgets.scrolled(page, screen, "rules", area, heights, gap, turns=turns):
        mark, words = row.cut_start(_indent(page, sentences, size))
        step, sentence = steps[index], sentences[index]
        pitch = size * step.leading
        page.text(mark._replace(h=pitch), number(index + 1), size, page.theme.accent, bold=True)
        first, second = words.columns(2, _BETWEEN) if step.beside else words.cut_top(len(step.first) * pitch)
        for line, cell in _placed(first._replace(h=len(step.first) * pitch), step.first):
            page.text(cell, line, size)
        if isinstance(sentence, Twin):
            _second(page, second._replace(h=len(step.second) * pitch), sentence, step.second, size)


def fit(page: Page, area: Area, sentences: Sequence[str], size: float = SMALL) -> bool:
    return _height(_arranged(page, area, sentences, size), size) <= area.h


def _second(page: Page, area: Area, twin: Twin, lines: list[str], size: float) -> None:
    """From its own side, where a line marks it: colour is never the only cue."""
    with page.facing(area, twin.from_right):
        page.box(area.cut_start(0.45)[0].inset(0, size * 0.2), page.theme.accent, 0.2)
        for line, cell in _placed(area.cut_start(_ASIDE)[1], lines):
            page.text(cell, line, size, page.theme.accent, id=SECOND)


def _second_lines(page: Page, step: str, size: float, room: float) -> list[str]:
    if not isinstance(step, Twin):
        return []
    with page.facing(page.area, step.from_right):
        return _wrapped(page, step.second, size, room - _ASIDE)


def _placed(area: Area, lines: list[str]) -> Iterator[tuple[str, Area]]:
    return zip(lines, area.rows(len(lines) or 1), strict=False)


def _indent(page: Page, sentences: Sequence[str], size: float) -> float:
    return page.width("0" * len(str(len(sentences))), size, True) + size * 0.7


def _height(steps: list[_Step], size: float) -> float:
    return size * sum(step.lines * step.leading + _LEAST_GAP for step in steps)


def _arranged(page: Page, area: Area, sentences: Sequence[str], size: float) -> list[_Step]:
    """Two languages have a column each, unless only one under the other will fit."""
    whole = area.w - _indent(page, sentences, size)
    has_arabic = page.mirrored or any(isinstance(each, Twin) and each.from_right for each in sentences)
    leading = _ARABIC_LEADING if has_arabic else _LEADING

    def steps(beside: bool) -> list[_Step]:
        room = (whole - _BETWEEN) / 2 if beside else whole
        return [
            _Step(_wrapped(page, each, size, room), _second_lines(page, each, size, room), beside, leading)
            for each in sentences
        ]

    ways = (
        [steps(True)]
        if whole > _TWO_COLUMNS * size and any(isinstance(each, Twin) for each in sentences)
        else []
    )
    return min([*ways, steps(False)], key=lambda way: max(area.h, _height(way, size)))


def _wrapped(page: Page, step: str, size: float, room: float) -> list[str]:
    """A line ends with a sentence where that takes no more lines, which helps a new reader."""
    lines = page.lines(step, size, room)
    for end in _SENTENCE_END.finditer(step) if lines[1:] else ():
        apart = [*page.lines(step[: end.start()], size, room), *_wrapped(page, step[end.end() :], size, room)]
        if len(apart) <= len(lines):
            return apart
    return lines
