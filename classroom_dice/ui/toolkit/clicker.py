"""Two keys for a screen of many controls: back moves a ring from row to row, and forward goes into a row.

There, back moves along it and on to the next row, and forward presses. Until the ring is out, forward
does whatever the screen gives it to do.
"""

from collections.abc import Callable
from functools import partial

from classroom_dice.ui.toolkit.items import Action, Box, Item
from classroom_dice.ui.toolkit.page import Page

Row = list[Item]
_APART = 1.7  # Controls with a wider gap between them are not one row.


def add_to(page: Page, focus: str, move_to: Callable[[str], None], leave: Action) -> None:
    """Call once the page is laid out. A list may use the keys for scrolling until the ring is out."""
    page.keys["f5"] = leave  # the clicker's start button
    if ("page up" in page.keys and not focus) or not (rows := _rows(page)):
        return
    page.keys["page up"] = partial(move_to, _stop(rows[0]))
    if focus:  # What had the ring may have gone, and forward must not then do something else.
        page.keys["page down"] = page.keys["page up"]
    for row, following in zip(rows, [*rows[1:], rows[0]], strict=True):
        ids = [item.id for item in row]
        if focus in ids:
            at = ids.index(focus)
            page.keys["page up"] = partial(move_to, [*ids, _stop(following)][at + 1])
            page.keys["page down"] = row[at].action or page.keys["page up"]
        elif focus == _stop(row):
            page.keys["page up"] = partial(move_to, _stop(following))
            page.keys["page down"] = partial(move_to, ids[0])
            _ring(page, row)


def _rows(page: Page) -> list[Row]:
    rows: list[Row] = []
    for item in (item for item in page.items if item.action):
        last = rows[-1][-1].rect if rows else None
        if last and last.y == item.rect.y and last.inflate(2 * page.pixels(_APART), 0).colliderect(item.rect):
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows


def _stop(row: Row) -> str:
    """The focus while the whole row has the ring. A row of one needs no going into."""
    return f"row of {row[0].id}" if row[1:] else row[0].id


def _ring(page: Page, row: Row) -> None:
    line = page.pixels(0.4)
    whole = row[0].rect.unionall([item.rect for item in row])
    page.items.append(Item(whole.inflate(3 * line, 3 * line), Box(None, 5 * line, page.theme.accent, line)))
