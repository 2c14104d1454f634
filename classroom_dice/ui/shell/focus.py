"""Moving the keyboard's focus among the items that can be pressed."""

from classroom_dice.ui.toolkit.items import Item

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def holder(items: list[Item], focus: str) -> Item | None:
    return next((item for item in items if item.action and item.id == focus), None)


def moved(items: list[Item], focus: str, key: str) -> str:
    """The id that has the focus after Tab, Shift+Tab or an arrow."""
    targets = [item for item in items if item.action]
    current = holder(targets, focus)
    if not targets:
        return ""
    if current is None:
        return targets[-1 if key == "shift+tab" else 0].id
    if key not in ARROWS:
        return targets[(targets.index(current) + (1 if key == "tab" else -1)) % len(targets)].id
    distances = {item.id: _distance(current, item, *ARROWS[key]) for item in targets}
    ahead = {id: distance for id, distance in distances.items() if distance is not None}
    return min(ahead, key=ahead.__getitem__, default=focus)


def _distance(start: Item, end: Item, x: int, y: int) -> float | None:
    """How far ahead an item lies, where straying sideways costs extra; None if it is not ahead."""
    a, b = start.rect, end.rect
    across, down = max(b.left - a.right, a.left - b.right), max(b.top - a.bottom, a.top - b.bottom)
    ahead, aside = (across, down) if x else (down, across)
    if ahead < -2 or (b.centerx - a.centerx) * x + (b.centery - a.centery) * y <= 0:
        return None
    drift = abs(b.centery - a.centery) if x else abs(b.centerx - a.centerx)
    return ahead + 4 * max(0, aside) + drift / 20
