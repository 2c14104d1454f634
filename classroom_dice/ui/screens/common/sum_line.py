"""The tally: one true equation, as large as it will go."""

import re

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.direction import has_words_from_right
from classroom_dice.lesson.beats.dice_row import Tally
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit.page import Page

LARGE = (10.5, 10, 9, 8, 7)
_WRAPPED = (7, 6, 5, 4, 3.4, 3, 2.4, 2, 1.7, 1.4, 1)
_PITCH = 1.25  # the least from one line to the next, in capitals
_ANSWER = "\t"  # holds the answer's place while the equation is one text
_SPACE = 0.42  # beside the answer, in capitals
_FRACTION = r"(\d+)/(\d+) "
_STACKED = 0.54  # the size of a fraction's numbers, in capitals
_LEAST_STACKED = 5.6  # In a smaller sum those could not be read, and stay on the line.


def lay_out(page: Page, area: Area, tally: Tally, sizes: tuple[float, ...] = LARGE) -> None:
    for size in sizes:
        if width(page, tally, size) <= area.w:
            one_line(page, area, tally, size)
            return
    for size in _WRAPPED:
        wrapping = _wrapped(page, tally, size, area.w) if size <= sizes[0] else None
        if wrapping and (wrapping.height <= area.h or size == _WRAPPED[-1]):
            _draw(page, area, wrapping)
            return


def height(page: Page, tally: Tally, size: float, room: float) -> float:
    """What it needs at this size. A number that is too long for a line has to be smaller anyway."""
    wrapping = _wrapped(page, tally, size, room)
    return wrapping.height if wrapping else 0


class _Wrapping(NamedTuple):
    """An equation on several lines.

    Its result stands beside them all, or on a line of its own. After the last line alone, it would read as
    a false equation.
    """

    size: float
    lines: list[Tally]
    beside: Tally | None

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _PITCH


def _wrapped(page: Page, tally: Tally, size: float, room: float) -> _Wrapping | None:
    if width(page, tally, size) <= room:
        return _Wrapping(size, [tally], None)
    working, equals, rest = as_text(tally).partition(" =")
    result = part(tally, equals + rest)
    beside = room - width(page, result, size) - size
    if beside > room / 2 and (lines := _broken(page, tally, working, size, beside)):
        return _Wrapping(size, lines, result)
    lines = _broken(page, tally, working, size, room)
    return _Wrapping(size, [*lines, result], None) if lines and width(page, result, size) <= room else None


def as_text(tally: Tally) -> str:
    return f"{tally.before} {_ANSWER} {tally.after}"


def part(tally: Tally, text: str) -> Tally:
    """From a piece of `as_text`."""
    before, marked, after = text.partition(_ANSWER)
    return Tally(before.strip(), tally.answer if marked else "", after.strip())


def _broken(page: Page, tally: Tally, working: str, size: float, room: float) -> list[Tally]:
    """As few lines as will fit, of about one length; none if even a term a line is too wide."""
    terms = re.split(r" (?=[+×−] )", working)
    for count in range(1, len(terms) + 1):
        lines = [part(tally, line) for line in _shared_out(terms, count)]
        if all(width(page, line, size) <= room for line in lines):
            return lines
    return []


def _shared_out(terms: list[str], count: int) -> list[str]:
    """Lines break outside brackets where that is near."""
    if count == 1:
        return [" ".join(terms)]

    def cost(at: int) -> float:
        first = " ".join(terms[:at])
        return abs(len(first) - len(" ".join(terms)) / count) + 6 * abs(first.count("(") - first.count(")"))

    at = min(range(1, len(terms) - count + 2), key=cost)
    return [" ".join(terms[:at]), *_shared_out(terms[at:], count - 1)]


def _draw(page: Page, area: Area, wrapping: _Wrapping) -> None:
    size, lines, beside = wrapping
    wide = max(width(page, line, size) for line in lines) + (
        width(page, beside, size) + size if beside else 0
    )
    block = area.centred(wide, min(area.h, len(lines) * size * 1.6))
    end = block
    if beside:
        end, block = block.cut_end(width(page, beside, size), size)
    with page.in_order(area, "".join(line.before for line in lines)):
        for line, row in zip(lines, block.rows(len(lines)), strict=True):
            one_line(page, row, line, size)
        if beside:
            one_line(page, end, beside, size)


def _slot(page: Page, tally: Tally, size: float) -> float:
    """A hidden answer's box is always the same width, so that it tells nothing."""
    return size * 1.55 if tally.answer is None else page.width(tally.answer, size, True)


def width(page: Page, tally: Tally, size: float) -> float:
    return _width(page, tally, _drawn_size(tally, size))


def _width(page: Page, tally: Tally, size: float) -> float:
    fraction, before = _opening(tally, size)
    parts = [
        _fraction_width(page, fraction, size),
        page.width(before, size, True),
        _slot(page, tally, size),
        page.width(tally.after, size, True),
    ]
    return sum(parts) + size * _SPACE * max(0, sum(map(bool, parts)) - 1)


def one_line(page: Page, area: Area, tally: Tally, size: float) -> None:
    with page.in_order(area, tally.before + tally.after):
        if page.mirrored:  # Arabic letters hang far below the line, where digits need no room.
            area = area._replace(y=area.y - size * 0.1)
        _pieces(page, area, tally, _drawn_size(tally, size))


def _drawn_size(tally: Tally, size: float) -> float:
    """An Arabic sentence is smaller, to keep its tails within the line."""
    is_arabic = has_words_from_right(tally.before + tally.after)
    return max(min(size, _LEAST_STACKED), size * 0.7) if is_arabic else size


def _pieces(page: Page, area: Area, tally: Tally, size: float) -> None:
    rest = area.centred(_width(page, tally, size), area.h)
    fraction, before = _opening(tally, size)
    if fraction:
        place, rest = rest.cut_start(_fraction_width(page, fraction, size), size * _SPACE)
        _stacked(page, place, fraction, _stacked_size(size))
    if before:
        _, rest = rest.cut_start(page.text(rest, before, size, bold=True, id="sum").w, size * _SPACE)
    slot, rest = rest.cut_start(_slot(page, tally, size), size * _SPACE)
    if tally.answer is None:
        box = slot.centred(slot.w, min(area.h, size * 1.36))
        page.box(box, None, size * 0.28, page.theme.accent, size * 0.06)
    answer = "?" if tally.answer is None else tally.answer
    page.text(slot, answer, size, page.theme.accent, "centre", bold=True, id="sum")
    page.text(rest, tally.after, size, bold=True, id="sum")


def _opening(tally: Tally, size: float) -> tuple[tuple[str, ...], str]:
    """The two numbers of a fraction that it opens with, if any, and what else comes before the answer."""
    found = re.match(_FRACTION, tally.before) if size >= _LEAST_STACKED else None
    return (found.groups(), tally.before[found.end() :]) if found else ((), tally.before)


def _stacked_size(size: float) -> float:
    """If pupils can read the sum, they can read its fraction."""
    return max(size * _STACKED, SMALL * (size >= SMALL))


def _fraction_width(page: Page, fraction: tuple[str, ...], size: float) -> float:
    return max((page.width(each, _stacked_size(size), True) + size * 0.3 for each in fraction), default=0)


def _stacked(page: Page, area: Area, fraction: tuple[str, ...], size: float) -> None:
    """As children write it, with one number over the other."""
    bar = area.centred(area.w, size * 0.12)
    page.box(bar, page.theme.ink, 0)
    for words, side in zip(fraction, (-1, 1), strict=True):
        page.text(bar._replace(y=bar.y + side * size * 0.72), words, size, None, "centre", True, "fraction")
