"""The parts that every screen for the class shares: the heading, the prompt and the buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.toolkit import keys, text
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

SMALL = 3.0  # the least for anything that pupils must read
SCORE = 4.0
BUTTON = 2.6
_GAP = 1.3


class Frame(NamedTuple):
    """The three bands of a screen, from the top down."""

    heading: Area
    body: Area
    bar: Area


def frame(page: Page) -> Frame:
    margin = 5 if page.area.w > 165 else 2.5
    heading, rest = page.area.inset(margin, 2.5).cut_top(7, 1)
    bar, body = rest.cut_bottom(8, 2)
    return Frame(heading, body, bar)


def heading(page: Page, area: Area, title: str, reminders: Sequence[str] = (), status: str = "") -> None:
    size = 3.3
    while " · " in status and page.width(status, SMALL) > area.w - 45:
        status = status.partition(" · ")[2]  # Its last part is the news.
    if status:
        corner = page.text(
            area, status, page.fitting(status, area.w - 45, (size, SMALL)), page.theme.soft, "end"
        )
        _, area = area.cut_end(corner.w, 4)
    _, area = area.cut_start(page.text(area, own(title), size, bold=True).w, 3.5)
    lines = (" ".join(reminders[:count]) for count in range(len(reminders), 0, -1))
    if line := next((line for line in lines if page.width(line, SMALL) <= area.w), ""):
        page.text(area, line, page.fitting(line, area.w, (size, SMALL)), page.theme.soft)


def prompt(page: Page, area: Area, words: str, refusal: str = "") -> None:
    """Names are shortened to fit one line. A sentence with none takes two if it has to."""
    words, colour = refusal or words, page.theme.accent if refusal else None
    lines = [words] if text.has_names(words) else page.lines(words, SCORE, area.w, bold=True)
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []
    for line, row in zip(lines, area.rows(len(lines)), strict=True):
        size = page.fitting(line, area.w, (SCORE,) if lines[1:] else (4.8, 4.4, SCORE), bold=True)
        page.text(row, line, size, colour, "centre", bold=True, id="prompt")


def bar(
    page: Page,
    area: Area,
    start: Sequence[Button],
    main: Button | None,
    end: Sequence[Button],
    extras: Sequence[Button] = (),
) -> None:
    """The main button stays near the middle. When room is short, key captions and a second extra go."""
    size, middle = (2.35, 46) if area.w > 160 else (2.3, 38)

    def needed(*buttons: Button) -> float:
        return sum(button.width(page, size) + _GAP for button in buttons) + middle * bool(main)

    if needed(*start, *extras[:1], *end) > area.w or (extras and area.w <= 160):
        start, end, extras = ([each._replace(key="") for each in side] for side in (start, end, extras))
    # A second extra has to fit on its own side, or it would push the main button about.
    beside = needed(*extras[:2], *end) <= (area.w + middle) / 2
    end = [*extras[: 1 + beside], *end]
    cells, rest = [], area
    for button in start:
        cell, rest = rest.cut_start(button.width(page, size), _GAP)
        cells.append((button, cell))
    for button in reversed(end):
        cell, rest = rest.cut_end(button.width(page, size), _GAP)
        cells.append((button, cell))
    if main:
        wide = min(rest.w, middle)
        x = min(max(area.cx - wide / 2, rest.x), rest.end - wide)
        cells.append((main._replace(primary=True), area._replace(x=x, w=wide)))
    for button, cell in sorted(cells, key=lambda each: each[1].x):
        button._replace(id=f"bar-{button.id}").draw(page, cell, BUTTON if button.primary else size, radius=4)


def more_then_close(page: Page, area: Area, arrow: str, last: Button) -> None:
    """A bar with one button. It turns the page while the arrow with this id can, and then becomes `last`."""
    onward = page.item(arrow)
    button = last._replace(label=tr("More"), action=onward.action) if onward else last
    bar(page, area, [], button, [])
    if button.action:
        page.keys |= dict.fromkeys((*keys.NEXT, "enter"), button.action)
