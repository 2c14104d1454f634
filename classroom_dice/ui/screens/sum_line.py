"""The tally: one true equation, as large as it will go."""

from classroom_dice.lesson.dice_row import Tally
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page

LARGE = (10.5, 10, 9, 8, 7)


def lay_out(page: Page, area: Area, tally: Tally, sizes: tuple[float, ...] = LARGE) -> None:
    for size in sizes:
        if _width(page, tally, size) <= area.w:
            _line(page, area, tally, size)
            return
    first, rest = _broken(tally)
    sizes = tuple(size for size in (7, 6, 5, 4, 3, 2.4, 2) if size * 2.5 <= area.h) or (2,)
    fits = (size for size in sizes if max(page.width(first, size, True), _width(page, rest, size)) <= area.w)
    size = next(fits, sizes[-1])
    top, bottom = area.centred(area.w, min(area.h, size * 3.2)).rows(2)
    page.text(top, first, size, align="centre", bold=True, id="sum")
    _line(page, bottom, rest, size)


def _broken(tally: Tally) -> tuple[str, Tally]:
    """Two lines of about one length, the second starting with a sign."""
    words = tally.before
    middle = (len(words) + len(tally.answer or "??") + len(tally.after)) / 2
    signs = [at for at, sign in enumerate(words) if sign in "+×="] or [len(words)]
    at = min(signs, key=lambda at: abs(at - middle) + 6 * (words.count("(", 0, at) - words.count(")", 0, at)))
    return words[:at].strip(), tally._replace(before=words[at:])


def _slot(page: Page, tally: Tally, size: float) -> float:
    """A hidden answer's box is always the same width, so that it tells nothing."""
    if tally.answer is None:
        return size * 2.1
    return max(page.width(tally.answer, size, True), size * 1.5 if tally.before else 0)


def _width(page: Page, tally: Tally, size: float) -> float:
    parts = [page.width(words, size, True) + size * 0.42 for words in (tally.before, tally.after) if words]
    return sum(parts) + _slot(page, tally, size)


def _line(page: Page, area: Area, tally: Tally, size: float) -> None:
    rest = area.centred(_width(page, tally, size), area.h)
    if tally.before:
        _, rest = rest.cut_left(page.text(rest, tally.before, size, bold=True, id="sum").w, size * 0.42)
    slot, rest = rest.cut_left(_slot(page, tally, size), size * 0.42)
    if tally.answer is None:
        box = slot.centred(slot.w, min(area.h, size * 1.42))
        page.box(box, None, size * 0.28, page.theme.accent, size * 0.06)
    page.text(slot, tally.answer or "?", size, page.theme.accent, "centre", bold=True, id="sum")
    page.text(rest, tally.after, size, bold=True, id="sum")
