"""Buttons, choices, steppers and lists. Each only adds items to a page."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.items import Action, Item, Scroll
from classroom_dice.ui.toolkit.page import Align, Page
from classroom_dice.ui.toolkit.screen import Screen

SIZE = 2.4  # of the text that only the teacher reads
_LEAST_CHOICE = 1.8  # Choices that are longer still fold on to two lines.
GREYED = "greyed"
SCROLL_BUTTONS = 5  # their height
ARROW = 5  # the width of one that turns a page
_ARROW_GAP = 1.2
ARROWS = 2 * (ARROW + _ARROW_GAP)  # the room that a pair takes


class Button(NamedTuple):
    id: str
    label: str
    action: Action | None  # None greys it out
    key: str = ""  # the name of its shortcut, as in `keys`
    primary: bool = False
    on: bool = False  # of a button that switches something on and off

    def width(self, page: Page, size: float = SIZE) -> float:
        hint = page.width(keys.caption(self.key), size * 0.75) + 1.4 if self.key else 0
        return page.width(self.label, size, self.primary) + hint + 2 * size

    def draw(
        self, page: Page, area: Area, size: float = SIZE, radius: float = 1.5, on_card: bool = False
    ) -> None:
        theme = page.theme
        fill = theme.button if self.primary and self.action else theme.page if on_card else theme.card
        ink = theme.greyed if not self.action else theme.on_button if self.primary else theme.ink
        if self.on:
            fill, ink = theme.ink, theme.page
        page.box(area, fill, radius)
        if self.action:
            page.target(area, self.action, self.id)
        fitted = self if self.width(page, size) <= area.w + 0.01 else self._replace(key="")
        words = area.centred(min(area.w - 1.6, fitted.width(page, size) - 2 * size), area.h)
        align: Align = "start" if fitted.key else "centre"
        taken = page.label(words, self.label, size, ink, align, self.primary, "" if self.action else GREYED)
        if fitted.key and self.action:
            hint = Area(taken.end + 1.4, area.y + size / 8, area.w, area.h)
            page.text(
                hint, keys.caption(self.key), size * 0.75, ink if self.primary or self.on else theme.soft
            )


def button_row(
    page: Page, area: Area, buttons: Sequence[Button], size: float = SIZE, on_card: bool = False
) -> None:
    for button, cell in zip(
        buttons, area.shared([each.width(page, size) for each in buttons], 1.5), strict=True
    ):
        button.draw(page, cell, size, on_card=on_card)


def arrow(
    page: Page,
    area: Area,
    direction: str,
    action: Action | None,
    id: str,
    on_card: bool = False,
    reach: float = 0,
) -> None:
    page.box(area, page.theme.page if on_card else page.theme.card, 1.5)
    page.icon(area.centred(3, 3), direction, page.theme.ink if action else page.theme.greyed)
    if action:
        page.target(area.inset(-reach, 0), action, id)


def segmented(
    page: Page,
    area: Area,
    id: str,
    labels: Mapping[Any, str],
    chosen: Sequence[object],
    choose: Callable[[Any], object],
    greyed: Sequence[object] = (),
    size: float = SIZE,
) -> None:
    """A greyed choice can still be pressed, so that it can say why it is greyed."""
    theme = page.theme
    page.box(area, theme.page, 1.5)
    widths = [page.width(label, size, True) + 1.5 for label in labels.values()]
    even = max(widths) * len(widths) <= area.w
    size = max(min(size, size * area.w / sum(widths)), min(size, _LEAST_CHOICE))
    cells = area.columns(len(labels)) if even else area.shared(widths)
    for (value, label), cell in zip(labels.items(), cells, strict=True):
        page.target(cell, partial(choose, value), f"{id}={value}")
        words = cell.inset(0.5, 0.1)
        if value in chosen:
            page.box(cell.inset(0.35), theme.ink, 1.2)
            page.label(words, label, size, theme.page, "centre", bold=True)
        elif value in greyed:
            page.label(words, label, size, theme.greyed, "centre", id=GREYED)
        else:
            page.label(words, label, size, align="centre")


@keeps_order
def stepper(
    page: Page,
    area: Area,
    id: str,
    shown: str,
    step: Callable[[int], object],
    edit: Action | None = None,
    size: float = SIZE,
) -> None:
    page.box(area, page.theme.page, 1.5)
    less, rest = area.cut_start(area.h * 1.1)
    more, middle = rest.cut_end(area.h * 1.1)
    page.text(less, "−", 3, align="centre", bold=True)
    page.target(less, partial(step, -1), f"{id}-less")
    page.text(middle, shown, size, align="centre", bold=True)
    if edit:
        page.target(middle, edit, f"{id}-edit")
    page.text(more, "+", 3, align="centre", bold=True)
    page.target(more, partial(step, 1), f"{id}-more")


def scroller(screen: Screen, name: str, first: int, last_first: int) -> Scroll:
    """Moves a list on from the row that it was laid out at."""

    def scroll(rows: int) -> None:
        screen.scrolls[name] = max(0, min(first + rows, last_first))

    return scroll


def scroll_by_keys(page: Page, name: str) -> None:
    """Page Down and Page Up press a list's arrows. At its top, Page Up is left to bring out the ring."""
    for way in ("up", "down"):
        if (button := page.item(f"{name}-{way}")) and button.action:
            page.keys[f"page {way}"] = button.action


def scrolled(
    page: Page,
    screen: Screen,
    name: str,
    area: Area,
    heights: Sequence[float],
    gap: float = 1,
    on_card: bool = False,
    turns: int = 0,
) -> list[tuple[int, Area]]:
    """The rows of a list that are in view. It moves by whole rows, so none is ever cut off.

    Until somebody moves it, it has turned so many pages, round and round.
    """
    if not heights or _how_many_fit(heights, area.h, gap) == len(heights):
        first, shown = 0, len(heights)
    else:
        whole = page.rect(area)
        buttons, area = area.cut_bottom(SCROLL_BUTTONS, gap)
        last_first = len(heights) - _how_many_fit(heights[::-1], area.h, gap)
        tops = [0]
        while turns and tops[-1] < last_first:
            tops.append(tops[-1] + _how_many_fit(heights[tops[-1] :], area.h, gap))
        first = min(screen.scrolls.get(name, tops[turns % len(tops)]), last_first)
        scroll = scroller(screen, name, first, last_first)
        page.items.append(Item(whole, id=f"{name}-list", scroll=scroll))
        shown = _how_many_fit(heights[first:], area.h, gap)
        up, down = buttons.columns(2, gap)
        above = _how_many_fit(heights[:first][::-1], area.h, gap) if first else 0
        arrow(page, up, "up", partial(scroll, -above) if first else None, f"{name}-up", on_card)
        more = partial(scroll, shown) if first < last_first else None
        arrow(page, down, "down", more, f"{name}-down", on_card)
    rows = []
    for index in range(first, first + shown):
        row, area = area.cut_top(heights[index], gap)
        rows.append((index, row))
    return rows


def scrolled_grid(
    page: Page,
    screen: Screen,
    name: str,
    area: Area,
    count: int,
    across: int,
    height: float,
    gaps: tuple[float, float],
    on_card: bool = False,
) -> list[tuple[int, Area]]:
    """The cells that are in view, filled row by row. `gaps` are those across and down."""
    rows = scrolled(page, screen, name, area, [height] * -(-count // across), gaps[1], on_card)
    return [
        (index, cell)
        for line, row in rows
        for index, cell in zip(range(line * across, count), row.columns(across, gaps[0]), strict=False)
    ]


def _how_many_fit(heights: Sequence[float], room: float, gap: float) -> int:
    for count, height in enumerate(heights):
        room -= height + gap
        if room < -gap - 0.01:
            return max(1, count)
    return len(heights)


def paged(
    page: Page, screen: Screen, name: str, area: Area, count: int, fits: int, follow: int
) -> tuple[range, Area]:
    """The entries on show, and the room left for them between the arrows. It opens on `follow`."""
    if count <= fits:
        return range(count), area
    last_first = count - fits
    first = min(screen.scrolls.get(name, follow // fits * fits), last_first)
    scroll = scroller(screen, name, first, last_first)
    start, area = area.cut_start(ARROW, _ARROW_GAP)
    end, area = area.cut_end(ARROW, _ARROW_GAP)
    earlier = partial(scroll, -fits) if first else None
    later = partial(scroll, fits) if first < last_first else None
    arrow(page, start.centred(ARROW, min(start.h, 16)), "start", earlier, f"{name}-earlier", reach=1)
    arrow(page, end.centred(ARROW, min(end.h, 16)), "end", later, f"{name}-later", reach=1)
    return range(first, first + fits), area
