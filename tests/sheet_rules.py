"""What every printed sheet must keep to, read from the marks on its paper."""

from itertools import combinations

from classroom_dice.drawing.letters import drawable
from classroom_dice.sheets.paper.marks import Shape, Words

SLACK = 0.15  # in millimetres
REACH = 10  # no printer is trusted nearer the edge


def words_on(page):
    return [drawable(mark.text) for mark in page if isinstance(mark, Words)]


def _within(inner, outer):
    across = outer.x - SLACK <= inner.x and inner.end <= outer.end + SLACK
    return across and outer.y - SLACK <= inner.y and inner.bottom <= outer.bottom + SLACK


def _meet(one, other):
    if one.y + one.h <= other.y or other.y + other.h <= one.y:  # as most are; it saves the rest
        return False
    across = min(one.end, other.end) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > SLACK


def faults(paper):
    """Anything off the page, text beyond its room, and text or boxes that run into each other."""
    found = []
    printable = paper.area.centred(paper.size[0] - 2 * REACH, paper.size[1] - 2 * REACH)
    for page in paper.pages:
        words = [mark for mark in page if isinstance(mark, Words)]
        boxes = [mark for mark in page if isinstance(mark, Shape) and mark.weight and not mark.points]
        found += [f"off the page: {mark}" for mark in page if not _within(mark.area, printable)]
        found += [f"inside out: {mark}" for mark in page if min(mark.area.w, mark.area.h) < 0]
        found += [f"no room for {mark.text!r}" for mark in words if not _within(mark.area, mark.room)]
        for one, other in combinations(words + boxes, 2):
            if _meet(one.area, other.area) and not (_holds(one, other) or _holds(other, one)):
                names = (getattr(mark, "text", mark.area) for mark in (one, other))
                found.append("{!r} runs into {!r}".format(*names))
    return found


def _holds(outer, inner):
    return isinstance(outer, Shape) and _within(inner.area, outer.area)
