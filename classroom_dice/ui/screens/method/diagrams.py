"""A number between two round ones, a bar in equal parts, and a sum with one operation marked."""

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import Bar, Between, Marked, Number
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.method.ink import ROW, Pen, ink, paint
from classroom_dice.ui.screens.method.line import Jump
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import Colour

_LARGE = 4.5
_TICKS = 10
_SHORTEST_ARROW = 2.5


def between(pen: Pen, area: Area, line: Between) -> None:
    page, exact, nearest = pen.page, line.exact, line.nearest
    under, over = area.centred(area.w, min(area.h, 27)).cut_bottom(ROW, 2.4)
    span = over.inset(pen.width(Number(line.high), _LARGE) / 2 + 1, 0)

    def x_of(mark: float) -> float:
        return span.x + span.w * (mark - line.low) / (line.high - line.low)

    page.box(Area.around(span.cx, span.bottom, span.w, 0.45), page.theme.ink, 0)
    for tick in range(_TICKS + 1):
        extent = (0.35, 2) if tick % (_TICKS // 2) else (0.6, 3.6)
        page.box(Area.around(span.x + span.w * tick / _TICKS, span.bottom, *extent), page.theme.ink, 0)
    for mark, size in ((line.low, _LARGE), (line.halfway, 3.5), (line.high, _LARGE)):
        shown = nearest if mark == nearest.value else Number(mark)
        pen.label(Area.around(x_of(mark), under.cy, 0, ROW), shown, size)
    x, (label, sky) = x_of(exact.value), span.cut_top(ROW, 0.5)
    start, end = sorted((x, x_of(nearest.value)))
    if end - start >= _SHORTEST_ARROW:
        high = min(sky.h - 3, 3 + (end - start) * 0.2)
        arrow = Jump(paint(page, nearest.tint), page.pixels(0.55), nearest.value < exact.value)
        page.add(Area(start, sky.bottom - 2 - high, end - start, high), arrow)
    page.box(Area.around(x, sky.cy, 0.45, sky.h), paint(page, exact.tint), 0)
    page.box(Area.around(x, sky.bottom, 2.4, 2.4), paint(page, exact.tint), 1.2)
    pen.label(label._replace(x=x, w=0), exact, _LARGE)


def bar_width(pen: Pen, picture: Bar) -> float:
    return max(56, picture.parts * (pen.width(picture.each, SMALL) + 2.5))


def bar(pen: Pen, area: Area, picture: Bar) -> None:
    page = pen.page
    top, rest = area.centred(min(area.w, 110), min(area.h, 36)).cut_top(ROW, 0.8)
    bottom, strip = rest.cut_bottom(ROW, 0.8)
    size = _LARGE if pen.width(picture.each, _LARGE) + 3 <= strip.w / picture.parts else SMALL
    for at, part in enumerate(strip.columns(picture.parts)):
        if at < picture.taken:
            page.box(part.inset(0.15, 0), paint(page, picture.amount.tint), 0.6)
            page.box(part.centred(pen.width(picture.each, size) + 1.6, size + 2.4), page.theme.page, 1.2)
        else:
            page.box(part.inset(0.15, 0), None, 0.6, page.theme.soft, 0.25)
        pen.label(part, picture.each, size)
    _measure(pen, top, picture.whole)
    _measure(pen, bottom._replace(w=strip.w * picture.taken / picture.parts), picture.amount)


def _measure(pen: Pen, row: Area, length: Number) -> None:
    """A line from end to end, with its length in the middle."""
    page, colour = pen.page, paint(pen.page, length.tint)
    arm = (row.w - pen.width(length, 4)) / 2 - 1.2
    if arm > 0.5:
        for side, end in ((row.cut_start(arm)[0], row.x + 0.2), (row.cut_end(arm)[0], row.end - 0.2)):
            page.box(side.centred(arm, 0.4), colour, 0)
            page.box(Area.around(end, row.cy, 0.4, 2.6), colour, 0)
    pen.label(row, length, 4)


def _widths(page: Page, picture: Marked, size: float) -> list[float]:
    """Of what comes before the marked operation, of its box, and of what comes after."""
    before, inside, after = (
        page.width(words.strip(), size, True) for words in (picture.before, picture.operation, picture.after)
    )
    return [before + size * 0.4 * bool(before), inside + size * 0.9, after + size * 0.4 * bool(after)]


def marked_width(page: Page, picture: Marked) -> float:
    return sum(_widths(page, picture, 5))


def marked(pen: Pen, area: Area, picture: Marked) -> None:
    """The sum, and under it the same sum with the operation done."""
    page, tint = pen.page, picture.result.tint
    size = min(8, area.h / 4.1, 0.97 * 5 * area.w / marked_width(page, picture))
    widths = _widths(page, picture, size)
    top, rest = area.centred(sum(widths), size * 4.1).cut_top(size * 1.8)
    bottom, link = rest.cut_bottom(size * 1.5)
    (_, box, _), (_, hole, _) = top.shared(widths), bottom.shared(widths)
    page.box(box, page.theme.page, 1.5, paint(page, tint), 0.55)
    page.box(Area.around(box.cx, link.cy, 0.55, link.h), paint(page, tint), 0)
    _words(page, box, picture.operation, size, ink(page, tint))
    pen.label(hole, picture.result, size)
    snug = hole.centred(pen.width(picture.result, size) + size * 0.3, hole.h)
    for middle in (box, snug):
        _words(
            page, middle._replace(x=middle.x - widths[0], w=widths[0]), picture.before, size, page.theme.ink
        )
        _words(page, middle._replace(x=middle.end, w=widths[2]), picture.after, size, page.theme.ink)


def _words(page: Page, area: Area, words: str, size: float, colour: Colour) -> None:
    page.text(area, words.strip(), size, colour, "centre", bold=True, id="picture")
