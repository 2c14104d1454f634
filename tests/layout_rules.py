"""What must hold for any layout: nothing clipped or overlapping, and everything readable."""

import re
from itertools import combinations, cycle

from pygame import Rect

from classroom_dice.ui.screens.play.class_layout import BACKGROUND
from classroom_dice.ui.toolkit.items import Box, Icon, RestingDie, Text
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import GREYED

SIZES = [(800, 600), (1024, 768), (1280, 800), (1366, 768), (1920, 1080), (3840, 2160)]
_NAMES_AND_NUMBERS = re.compile(r"[−\d,]+|Foxes|Owls|Otters|Bees")


def laid_out(teacher, size, screen=None):
    screen = screen or teacher.screen
    page = Page(size, teacher.session.settings, screen.least_width, teacher.session.jobs.result)
    screen.fill(page)
    return page


def contrast(first, second):
    def luminance(colour):
        shares = [c / 255 for c in colour]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted(map(luminance, (first, second)))
    return high / low


def faults(page, size, for_pupils):
    window = Rect((0, 0), size)
    solids = [
        item
        for item in page.items
        if isinstance(item.content, Text | RestingDie | Icon) and item.id != "backdrop"
    ]
    boxes = [item for item in page.items if isinstance(item.content, Box)]
    targets = [item for item in page.items if item.action and item.id != BACKGROUND]
    order = {id(item): place for place, item in enumerate(page.items)}
    for item in page.items:
        if not window.contains(item.rect) or min(item.rect.size) < 0:
            yield f"off the screen: {item.content or item.id}"
    for group in (solids, targets):
        for first, second in combinations(group, 2):
            if first.rect.inflate(-2, -2).colliderect(second.rect):
                yield f"overlap: {first.content or first.id} and {second.content or second.id}"
    if len({item.id for item in targets}) < len(targets):
        yield "two things to press have one id"
    for item in solids:
        for box in boxes:
            inner = item.rect.inflate(-2, -2)
            if (
                box.rect.colliderect(inner)
                and not box.rect.contains(inner)
                and box.id not in ("caret", "backdrop")
            ):
                yield f"crosses the edge of a box: {item.content}"
            if (
                box.content.fill
                and box.rect.contains(inner)
                and order[id(box)] > order[id(item)]
                and box.id != "backdrop"
            ):
                yield f"covered: {item.content}"
        if isinstance(item.content, Text):
            yield from _text_faults(page, item, boxes, targets, for_pupils)


def _text_faults(page, item, boxes, targets, for_pupils):
    under = [
        box.content.fill for box in boxes if box.content.fill and box.rect.contains(item.rect.inflate(-2, -2))
    ]
    if item.id != GREYED and contrast(item.content.colour, (page.theme.page, *under)[-1]) < 7:
        yield f"faint: {item.content}"
    on_a_control = item.id == GREYED or any(each.rect.contains(item.rect.inflate(-2, 0)) for each in targets)
    least = (
        {"prompt": 4, "question": 4, "score": 4}.get(item.id, 3) if for_pupils and not on_a_control else 1.7
    )
    if item.rect.h < least * page.unit - 0.01:
        yield f"small: {item.content}"


def _check_page(teacher, page, size):
    found = list(faults(page, size, for_pupils=teacher.screen.least_width <= 150))
    assert not found, f"{type(teacher.screen).__name__} at {size}, {teacher.prompt!r}: {found[:4]}"


def check(teacher, sizes=SIZES):
    for size in sizes:
        _check_page(teacher, laid_out(teacher, size), size)


def walk(teacher, presses, sizes=()):
    """Plays on, and checks each screen as the window has it, which costs no second layout.

    Each new kind of screen is checked at all of `sizes` too, and some of the rest at one of them in turn.
    """
    seen, window, turns = set(), teacher.app.stack, cycle(sizes)
    for press in range(presses):
        shown = Page(window.size, teacher.session.settings, teacher.screen.least_width)
        shown.items = window.items
        _check_page(teacher, shown, window.size)
        kind = _NAMES_AND_NUMBERS.sub("", teacher.next_label + teacher.prompt)
        in_turn = [next(turns)] if sizes and press % 4 == 0 else []
        check(teacher, [size for size in (in_turn if kind in seen else sizes) if size != window.size])
        seen.add(kind)
        if teacher.over:
            return
        teacher.press("space")
