"""A game, a family of them or a lesson, as something to tap."""

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans import wording
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.ui.screens.chooser import pictures
from classroom_dice.ui.toolkit.page import Align, Page
from classroom_dice.ui.toolkit.theme import Colour

_LEAST = 1.75  # the size of the smallest text
_TALLEST = 31
_SIDE = 6.2


class Card(NamedTuple):
    """What is shown of it."""

    title: str
    about: str
    picture: pictures.Picture
    in_short: str = ""  # for when there is no room for `about`
    pile: bool = False  # a family looks like a pile of cards

    @classmethod
    def of(cls, game: Game) -> "Card":
        return cls(own(game.title), about(game), pictures.of_game(game), _from_age(game))


def lesson(plan: LessonPlan) -> Card:
    who = tr("My lesson") if plan.mine else tr("Age {age}", age=number(plan.age)) if plan.age else ""
    return Card(own(plan.title), " · ".join(filter(None, (who, length(plan)))), pictures.of_lesson(plan), who)


def new_lesson() -> Card:
    return Card(tr("Make a lesson"), tr("A few games in a row"), pictures.NEW)


def practice(due: int) -> Card:
    words = (
        tr_count("{count} tricky fact is due", "{count} tricky facts are due", due)
        if due
        else tr("No tricky facts are due")
    )
    return Card(tr("Today's practice"), words, pictures.PRACTICE)


def length(plan: LessonPlan) -> str:
    """Nothing, if a step goes on until its game ends."""
    return wording.length(plan.minutes) if all(step.minutes for step in plan.steps) else ""


def _from_age(game: Game) -> str:
    return tr("Age {age}+", age=game.age) if game.age else ""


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


def card(page: Page, area: Area, shown: Card, has_side: bool) -> tuple[Area, Area]:
    """Returns its face, and the side that can be tapped apart from it."""
    theme, has_variants = page.theme, shown.pile
    if has_variants:
        page.box(area.inset(1, 0)._replace(h=area.h + 0.7), theme.raised, 1.6)
    page.box(area, theme.card, 2.2)
    side, area = area.cut_end(_SIDE * has_side)
    if has_side:
        page.box(side.inset(0.6), theme.raised, 1.7)
        page.text(side, "…", 2.6, align="centre", bold=True)
    inside = area.inset(1.1, area.h * 0.06)
    below, inside = inside.cut_bottom(max(3, area.h * 0.15))
    title, picture = inside.cut_bottom(max(3.8, area.h * 0.19), area.h * 0.03)
    pictures.draw(page, picture.inset(4.2 if has_variants else 2.5, area.h * 0.03), shown.picture)
    size = min(3, title.h * 0.6, area.w / 16)
    _line(page, title, shown.title, size, theme.ink, "centre", bold=True)
    words = shown.in_short if shown.in_short and page.width(shown.about, _LEAST) > below.w else shown.about
    _line(page, below, words, size * 0.76, theme.soft, "centre")
    if has_variants:
        corner = Area(area.end - 4.7, area.y + 1, 3.6, 3.6)
        page.box(corner, theme.page, 1.8)
        page.icon(corner.inset(0.8), "down", theme.soft)
    return area, side


def strip(page: Page, area: Area, shown: Card) -> None:
    """A low card, with the picture beside the words."""
    theme = page.theme
    page.box(area, theme.raised, 1.8)
    parts = pictures.small(shown.picture)
    picture, words = area.inset(1.4, 0.7).cut_start(min(area.w * 0.26, 5.2 * len(parts)), 1.4)
    pictures.draw(page, picture.centred(picture.w, 4.8), parts)
    top, bottom = words.rows(2)
    _line(page, top, shown.title, 2.3, theme.ink, "start", bold=True)
    _line(page, bottom, shown.about, 1.9, theme.soft, "start")


def about(game: Game) -> str:
    return own(game.teaches or tr("My game"))


def _line(
    page: Page, area: Area, words: str, size: float, colour: Colour, align: Align, bold: bool = False
) -> None:
    sizes = (*(size * share for share in (1, 0.92, 0.84, 0.76) if size * share > _LEAST), _LEAST)
    page.text(area, words, page.fitting(words, area.w, sizes, bold), colour, align, bold)
