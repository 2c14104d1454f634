"""A card for each team, one above another, so that their places line up."""

from classroom_dice.drawing.area import Area
from classroom_dice.engine.modes.boxes import Boxes
from classroom_dice.engine.turns.boxes import GridTurn
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

TEAM = 23  # the room for a team's face and name
_GAP = 1.3
_LOWEST, _TALLEST, _ALONE = 8.6, 30, 44


def rows(page: Page, screen: Screen, area: Area, state: Boxes, follow: int) -> list[tuple[GridTurn, Area]]:
    """With too many to fit, the page turns to follow this player."""
    grids, fits = state.grids, max(1, int((area.h + _GAP) // (_LOWEST + _GAP)))
    at = next((at for at, grid in enumerate(grids) if grid.player == follow), 0)
    shown, area = widgets.paged(page, screen, "grids", area, len(grids), fits, at)
    tall = min(area.h, _ALONE if len(shown) == 1 else len(shown) * (_TALLEST + _GAP))
    cards = area.centred(area.w, tall).rows(len(shown), _GAP)
    return [(grids[at], card) for at, card in zip(shown, cards, strict=True)]


def draw(page: Page, card: Area, state: Boxes, player: int, lit: bool) -> Area:
    """Returns the room beside the team."""
    theme = page.theme
    page.box(card, theme.raised if lit else theme.card, 2.6, theme.ink if lit else None, 0.4)
    inside = card.inset(1.2, min(2, card.h * 0.09))
    if not state.players:
        return inside
    team, rest = inside.cut_start(TEAM - 2, 1)
    name = state.players[player].name
    if team.h >= 11:
        words, face = team.centred(team.w, min(team.h, 21)).cut_bottom(5)
    else:
        face, words = team.cut_start(5, 0.6)
    page.badge(face, player, name)
    size = page.fitting(own(name), words.w, (3.6, SMALL) if team.h > 14 else (SMALL,), True)
    page.text(words, own(name), size, align="centre" if team.h >= 11 else "start", bold=True)
    return rest
