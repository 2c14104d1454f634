"""The tally: one true equation, as large as it will go."""

from classroom_dice.lesson.beats.dice_row import Tally
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page

LARGE = (10.5, 10, 9, 8, 7)


def lay_out(page: Page, area: Area, tally: Tally, sizes: tuple[float, ...] = LARGE) -> None:
    for size in sizes:
        if width(page, tally, size) <= area.w:
            _line(page, area, tally, size)
            return
    _two_lines(page, area, tally)


def _two_lines(page: Page, area: Area, tally: Tally) -> None:
    """The result stands beside both lines: after the second alone, it would read as a false equation."""
    working, outcome = tally.before, tally._replace(before="")
    if working.endswith("="):
        working, outcome = working[:-2], tally._replace(before="=")
    lines = _halves(working)

    def needed(size: float) -> float:
        return max(page.width(line, size, True) for line in lines) + size + width(page, outcome, size)

    sizes = [size for size in (7, 6, 5, 4, 3.4, 3, 2.4, 2, 1.7) if size * 2.5 <= area.h]
    size = next((size for size in sizes if needed(size) <= area.w), sizes[-1])
    result, block = area.centred(needed(size), min(area.h, size * 3.2)).cut_end(
        width(page, outcome, size), size
    )
    for line, row in zip(lines, block.rows(2), strict=True):
        page.text(row, line, size, align="centre", bold=True, id="sum")
    _line(page, result, outcome, size)


def _halves(words: str) -> tuple[str, str]:
    """Two lines of about one length, broken before a sign and outside brackets where that is near."""

    def cost(at: int) -> float:
        return abs(at - len(words) / 2) + 6 * (words.count("(", 0, at) - words.count(")", 0, at))

    at = min((at for at, sign in enumerate(words) if sign in "+×"), key=cost, default=len(words))
    return words[:at].strip(), words[at:]


def _slot(page: Page, tally: Tally, size: float) -> float:
    """A hidden answer's box is always the same width, so that it tells nothing."""
    return size * 2.1 if tally.answer is None else page.width(tally.answer, size, True)


def width(page: Page, tally: Tally, size: float) -> float:
    parts = [page.width(words, size, True) + size * 0.42 for words in (tally.before, tally.after) if words]
    return sum(parts) + _slot(page, tally, size)


def _line(page: Page, area: Area, tally: Tally, size: float) -> None:
    rest = area.centred(width(page, tally, size), area.h)
    if tally.before:
        _, rest = rest.cut_start(page.text(rest, tally.before, size, bold=True, id="sum").w, size * 0.42)
    slot, rest = rest.cut_start(_slot(page, tally, size), size * 0.42)
    if tally.answer is None:
        box = slot.centred(slot.w, min(area.h, size * 1.42))
        page.box(box, None, size * 0.28, page.theme.accent, size * 0.06)
    page.text(slot, tally.answer or "?", size, page.theme.accent, "centre", bold=True, id="sum")
    page.text(rest, tally.after, size, bold=True, id="sum")
