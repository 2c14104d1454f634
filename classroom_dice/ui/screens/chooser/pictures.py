"""The picture of a game or a lesson: a row of dice, boxes, tiles and signs."""

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.storage.games.store import preset
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import NAVY, Colour

Picture = tuple[Look | str, ...]

# `die:4` has pips, as has `red:4`; `face:7` is a die with that written on it; a bare word is a sign.
_PICTURES = {
    "boston": "die:6 die:4 die:5",
    "boston-multiply": "die:6 × die:4 × die:5",
    "boston-add-multiply": "( die:6 + die:4 ) × die:5",
    "boston-lowest": "die:1 die:2 die:1",
    "boston-best-of-three": "die:5 die:6 die:6 star:",
    "boston-race": "die:6 die:5 goal:100",
    "boston-counters": "die:6 die:4 counter: counter: counter:",
    "threes": "die:3 die:3 die:1",
    "threes-high": "die:3 die:6 die:6",
    "threes-two-rolls": "die:3 die:1 face:?",
    "threes-colours": "red:3 die:3 blue:1",
    "difference": "die:6 − die:2",
    "skunk": "S K U N K",
    "ship-captain-crew": "blue:6 red:5 yellow:4",
    "biggest-number": "box:8 box: box:3",
    "closest-to-100": "box:6 box: + box: box:8",
    "biggest-product": "box:7 box: × box:9",
    "target": "die:6 die:2 die:2 goal:24",
    "shut-the-box": "tile:1 tile: tile:3 tile: tile:5",
    "quick-fire": "die:6 + die:4 + die:3",
    "subitise": "yellow:4 face:?",
    "one-more-less": "die:5 + 1",
    "bonds": "die:6 + box: = 10",
    "take-away": "face:12 − die:5",
    "times-tables": "face:7 × face:4",
    "divide": "face:24 ÷ die:6",
    "rounding": "face:4 face:7 ≈ box:",
    "fractions-of": "face:3/4 × 12",
    "negatives": "die:2 − red:5",
    "order-of-operations": "die:2 + blue:3 × blue:4",
    "dice": "die:5",
    "roller": "green:2 die:6",
}
_LESSONS = {
    "spots": "yellow:3 yellow:2 face:?",
    "how-many-more": "die:5 − die:3",
    "friends-of-ten": "die:6 + box: = 10",
    "doubles": "die:4 + die:4",
    "make-ten": "blue:6 + blue:4 + die:5",
    "place-value": "box:8 box: box:3",
    "stand-or-sit": "S K U N K",
    "close-to-100": "box:6 box: + box:3 box:",
    "any-order": "blue:5 × die:3 × blue:2",
    "tricky-facts": "star: face:7 × face:8",
    "split-and-multiply": "box:7 box: × box:9",
    "below-zero": "die:2 − red:5",
    "divide-first": "face:3/4 × 12",
    "brackets": "( die:2 + die:3 ) × die:4",
    "negative-dice": "face:−3 × face:−2",
    "likely-scores": "die:6 die:4 die:5 goal:?",
}
NEW: Picture = ("box:+",)
PRACTICE: Picture = ("star:",)
_WOOD = (233, 196, 140)
_MOST_DICE = 3
# In heights of the picture:
_WIDTHS = {"box": 0.86, "tile": 0.58, "counter": 0.42, "star": 0.7}
_SIGN = 0.5
_GAP = 0.13


def of_game(game: Game) -> Picture:
    """It shows its dice if it has no picture, or if its sum is no longer the one in the picture."""
    usual = preset(game.id).rules if game.id in _PICTURES and not game.mine else None
    if usual and (usual.dice, usual.score) == (game.rules.dice, game.rules.score):
        return tuple(_PICTURES[game.id].split())
    return tuple(_dice_of(game))


def of_lesson(plan: LessonPlan) -> Picture:
    """One with no picture of its own has that of its longest step."""
    if plan.id in _LESSONS and not plan.mine:
        return tuple(_LESSONS[plan.id].split())
    return of_game(max(plan.steps, key=lambda step: step.minutes).game)


def small(picture: Picture) -> Picture:
    """It has no room for signs. If they were all that there was, two dice stand in."""
    drawn = (
        part for part in picture if isinstance(part, Look) or (":" in part and not part.startswith("goal:"))
    )
    return tuple(drawn)[:_MOST_DICE] or (Look(6, 6), Look(6, 5))


@keeps_order
def draw(page: Page, area: Area, parts: Picture) -> None:
    widths = [_width(page, part) for part in parts]
    across = sum(widths) + _GAP * (len(parts) - 1)
    height = min(area.h, area.w / across)
    cells = area.centred(across * height, height).shared(widths, _GAP * height)
    for part, cell in zip(parts, cells, strict=True):
        page.die(cell, part) if isinstance(part, Look) else _part(page, cell, part)


def _dice_of(game: Game) -> list[Look]:
    rules = game.rules
    faces = (sorted(set(rules.die), reverse=True) * _MOST_DICE)[: min(rules.dice, _MOST_DICE)]
    return [Look.of(rules.die, face, words=rules.words) for face in faces]


def _width(page: Page, part: Look | str) -> float:
    if isinstance(part, Look):
        return 1
    kind, drawn, _ = part.partition(":")
    return _WIDTHS.get(kind, 1) if drawn else page.width(part, 10 * _SIGN, True) / 10 + 0.08


def _part(page: Page, area: Area, part: str) -> None:
    theme, radius = page.theme, area.h / 7
    kind, drawn, label = part.partition(":")
    if not drawn:
        page.text(area.inset(-1, 0), part, area.h * _SIGN, theme.accent, "centre", bold=True)
    elif kind == "box":
        page.box(area, None, radius, theme.ink, 0.25)
        _label(page, area, label, theme.ink)
    elif kind == "tile":
        page.box(area, _WOOD if label else theme.page, radius)
        _label(page, area, label, NAVY)
    elif kind == "goal":
        page.box(area, theme.button, area.h / 2)
        _label(page, area, label, theme.on_button)
    elif kind == "counter":
        page.icon(area, "circle", theme.counters[1])
    elif kind == "star":
        page.icon(area, "star", theme.accent)
    elif kind == "face":
        page.die(area, Look(6, 1, words=(label,) * 6))
    else:
        page.die(area, Look(6, int(label), "white" if kind == "die" else kind))


def _label(page: Page, area: Area, words: str, colour: Colour) -> None:
    size = page.fitting(words, area.w * 0.75, (area.h * _SIGN,), bold=True)
    page.text(area, words, size, colour, "centre", bold=True)
