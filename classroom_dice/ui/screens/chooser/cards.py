"""A game, or a family of them, as something to tap."""

from classroom_dice.lesson.game import Game
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.chooser import pictures
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Align, Page
from classroom_dice.ui.toolkit.theme import Colour

_LEAST = 1.75  # the size of the smallest text
_TALLEST = 31


def grid(area: Area, count: int, gap: float) -> list[Area]:
    """Room for every card at once, in as many columns as make them largest."""

    def size(across: int) -> tuple[float, float]:
        down = -(-count // across)
        return area.columns(across, gap)[0].w, min(_TALLEST, area.rows(down, gap)[0].h)

    across = max(range(3, 7), key=lambda across: min(size(across)[0] / 1.9, size(across)[1]))
    w, h = size(across)
    area = area.centred(area.w, -(-count // across) * (h + gap) - gap)
    return [
        Area(area.x + at % across * (w + gap), area.y + at // across * (h + gap), w, h) for at in range(count)
    ]


def card(page: Page, area: Area, game: Game, has_variants: bool) -> None:
    """A family looks like a pile of cards."""
    theme = page.theme
    if has_variants:
        page.box(area.inset(1, 0)._replace(h=area.h + 0.7), theme.raised, 1.6)
    page.box(area, theme.card, 2.2)
    inside = area.inset(1.1, area.h * 0.06)
    below, inside = inside.cut_bottom(max(3, area.h * 0.15))
    title, picture = inside.cut_bottom(max(3.8, area.h * 0.19), area.h * 0.03)
    pictures.draw(page, picture.inset(4.2 if has_variants else 2.5, area.h * 0.03), game)
    size = min(3, title.h * 0.6, area.w / 16)
    _line(page, title, own(game.title), size, theme.ink, "centre", bold=True)
    words = about(game)
    if game.age and page.width(words, _LEAST) > below.w:
        words = tr("Age {age}+", age=game.age)
    _line(page, below, words, size * 0.76, theme.soft, "centre")
    if has_variants:
        corner = Area(area.end - 4.7, area.y + 1, 3.6, 3.6)
        page.box(corner, theme.page, 1.8)
        page.icon(corner.inset(0.8), "down", theme.soft)


def strip(page: Page, area: Area, game: Game, note: str) -> None:
    """A low card, with the picture beside the words."""
    theme = page.theme
    page.box(area, theme.raised, 1.8)
    picture, words = area.inset(1.4, 0.7).cut_start(area.w * 0.26, 1.4)
    pictures.draw(page, picture.centred(picture.w, 4.8), game, small=True)
    top, bottom = words.rows(2)
    _line(page, top, own(game.title), 2.3, theme.ink, "start", bold=True)
    _line(page, bottom, note, 1.9, theme.soft, "start")


def about(game: Game) -> str:
    return own(game.teaches or tr("My game"))


def _line(
    page: Page, area: Area, words: str, size: float, colour: Colour, align: Align, bold: bool = False
) -> None:
    sizes = (*(size * share for share in (1, 0.92, 0.84, 0.76) if size * share > _LEAST), _LEAST)
    page.text(area, words, page.fitting(words, area.w, sizes, bold), colour, align, bold)
