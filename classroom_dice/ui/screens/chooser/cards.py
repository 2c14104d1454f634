"""A game, or a family of them, as something to tap."""

from classroom_dice.lesson.game import Game
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr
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

    across = max(range(3, 7), key=lambda across: min(size(across)[0] / 1.65, size(across)[1]))
    w, h = size(across)
    return [
        Area(area.x + at % across * (w + gap), area.y + at // across * (h + gap), w, h) for at in range(count)
    ]


def card(page: Page, area: Area, game: Game, variants: int = 1) -> None:
    """A family looks like a pile of cards, and says how many more it has."""
    theme = page.theme
    if variants > 1:
        page.box(area.inset(1, 0), theme.raised, 1.6)
        area = area.cut_bottom(0.9)[1]
    page.box(area, theme.card, 2.2)
    inside = area.inset(1.1, area.h * 0.06)
    below, inside = inside.cut_bottom(max(3, area.h * 0.16))
    title, picture = inside.cut_bottom(max(3.8, area.h * 0.2), area.h * 0.03)
    pictures.draw(page, picture.inset(5 if variants > 1 else 2.5, area.h * 0.03), game)
    _line(page, title, own(game.title), min(3, title.h * 0.62), theme.ink, "centre", bold=True)
    _line(page, below, about(game), min(2.2, below.h * 0.58), theme.soft, "centre")
    if variants > 1:
        badge = Area(area.end - 6, area.y + 1, 4.8, 3.6)
        page.box(badge, theme.page, 2)
        page.text(badge, f"+{number(variants - 1)}", 1.8, theme.soft, "centre", bold=True)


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
