"""The strip of players' cards. With too many to fit, it turns its page to follow the play."""

from classroom_dice.drawing.area import Area
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.modes.in_turns.scoreboard import Card
from classroom_dice.lesson.pupils.teams import animal_of
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common.frame import SCORE, SMALL, enlarged
from classroom_dice.ui.screens.play.modes.board import STRIP_HEIGHT
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

_GAP = 1
_PAD = 0.9
_BADGE = 6.2
_SMALL_BADGE = 0.68
_TWO_LINES = 10.6
_LONGEST_NAME = 20  # beyond this, a name is shortened rather than given room
_STAR = 3.6
_MOST_STARS = 5


def height(page: Page, width: float, cards: list[Card], rules: Rules) -> float:
    """The names go above the numbers only where that is needed to fit the cards in."""
    fits = len(cards) * (_Cards(page, cards, rules).brief + _GAP) <= width + _GAP
    return enlarged(page, page.roomy(STRIP_HEIGHT if fits else _TWO_LINES))


def lay_out(page: Page, screen: Screen, area: Area, cards: list[Card], rules: Rules) -> None:
    drawn = _Cards(page, cards, rules)
    stacked = area.h >= enlarged(page, _TWO_LINES) - 0.01
    least = (drawn.two_lines if stacked else drawn.brief) + _GAP
    fits = int((area.w + _GAP) // least)
    if fits < len(cards):
        fits = max(1, int((area.w + _GAP - widgets.ARROWS) // least))
    current = next((index for index, card in enumerate(cards) if card.current), 0)
    shown, area = widgets.paged(page, screen, "board", area, len(cards), fits, current)
    area = area.centred(min(area.w, len(shown) * max(enlarged(page, 62), least)), area.h)
    for index, cell in zip(shown, area.columns(len(shown), _GAP), strict=True):
        drawn.card(cell, cards[index], stacked)


class _Cards:
    """Each has a badge, a name, this round's score in a box, and the standing, all in the same places.

    `one_line`, `standing_apart` and `two_lines` are the least widths of three ever tighter arrangements.
    An animal's face says its name, so their cards keep to one line down to `brief`: the score takes the
    name's place.
    """

    def __init__(self, page: Page, cards: list[Card], rules: Rules) -> None:
        self.page, self.rules = page, rules
        self.size, self.badge = enlarged(page, SCORE), enlarged(page, _BADGE)
        self.icon = {"round-wins": "star", "counters": "circle"}.get(rules.match, "")
        self.longest = max((card.name for card in cards), key=lambda name: page.width(own(name), SMALL))
        self.score = max(self._width(card.score or 0, 10) for card in cards) + 1.6
        self.standing = max(self._width(card.standing, 0 if self.icon else 10) for card in cards)
        numbers = self.score + 1 + self.standing + (_STAR + 0.3) * bool(self.icon)
        name = min(_LONGEST_NAME, page.width(own(self.longest), enlarged(page, SMALL), True))
        self.one_line = self.badge + name + numbers + 4 * _PAD + 0.4
        self.two_lines = max(self.badge * _SMALL_BADGE + _PAD + name, numbers) + 2 * _PAD + 0.4
        animals = all(animal_of(card.name) for card in cards)
        self.brief = self.badge * _SMALL_BADGE + numbers + 2 * _PAD + 0.4 if animals else self.one_line
        self.standing_apart = self.one_line - min(name, self.score) - _PAD

    def _width(self, *values: int) -> float:
        return max(self.page.width(number(value), self.size, True) for value in values)

    def card(self, area: Area, card: Card, stacked: bool) -> None:
        page, theme = self.page, self.page.theme
        fill, edge = (theme.raised, theme.ink) if card.current else (theme.card, None)
        page.box(area, fill, 2.2, edge, 0.4)
        inside = area.inset(_PAD, 0.7).cut_end(0.4)[1]
        if not stacked and area.w < self.one_line - 0.01:
            self._briefly(inside, card)
            return
        if stacked and area.w < self.standing_apart:
            top, numbers = inside.rows(2)
            badge, name = top.cut_start(self.badge * _SMALL_BADGE, _PAD)
            self._score(self._standing(numbers, card, 0), card, "start")
        elif stacked:
            badge, name = self._standing(inside, card, 0).cut_start(self.badge, _PAD)
            if card.score is not None:
                name, lower = name.cut_top(name.h * 0.46)
                self._score(lower, card, "start")
        else:
            spare = area.w - self.one_line - 5  # The name has first call on any room.
            badge, name = self._score(self._standing(inside, card, spare), card, "end").cut_start(
                self.badge, _PAD
            )
        page.badge(badge, card.player, card.name)
        sizes = tuple(enlarged(page, size) for size in (SMALL + 0.3, SMALL))
        size = page.fitting(own(self.longest), name.w, sizes if stacked else (self.size, *sizes), True)
        page.text(name, own(card.name), size, bold=card.current)

    def _briefly(self, area: Area, card: Card) -> None:
        page, size = self.page, enlarged(self.page, SMALL)
        rest = self._standing(area, card, 0)
        roomy = rest.w - self.badge - _PAD >= page.width(own(self.longest), size, True)
        badge, name = rest.cut_start(*((self.badge, _PAD) if roomy else (self.badge * _SMALL_BADGE, 0.3)))
        page.badge(badge, card.player, card.name)
        name = name._replace(w=name.w + 0.6)  # into the gap before the standing
        if card.score is not None:
            self._score(name, card, "start")
        elif page.width(own(self.longest), size) <= name.w:
            page.text(name, own(card.name), size, bold=roomy and card.current)

    def _standing(self, area: Area, card: Card, spare: float) -> Area:
        """At the end of the area, and more fully if there is room to spare. Returns the rest."""
        page, theme, wins = self.page, self.page.theme, self.rules.rounds_to_win or 0
        if self.icon == "star" and 0 < wins <= _MOST_STARS and (wins - 1) * _STAR <= spare:
            stars, area = area.cut_end(wins * _STAR, 1)
            for win, cell in enumerate(stars.columns(wins)):
                won = win < card.standing
                page.icon(
                    cell.inset(0 if won else 0.5), *(("star", theme.accent) if won else ("ring", theme.soft))
                )
            return area
        digits, area = area.cut_end(self.standing, 0.3)
        id = "wins" if self.icon == "star" else "score"
        page.text(digits, number(card.standing), self.size, align="end", bold=True, id=id)
        if self.icon:
            icon, area = area.cut_end(_STAR)
            page.icon(icon, self.icon, theme.accent)
        elif page.width(tr("Total"), SMALL) + 2 <= spare:
            caption, area = area.cut_end(page.width(tr("Total"), SMALL) + 2)
            page.text(
                caption._replace(y=caption.y + (self.size - SMALL) / 2),
                tr("Total"),
                SMALL,
                theme.soft,
                "centre",
            )
        return area.cut_end(0.7)[1]

    def _score(self, area: Area, card: Card, side: str) -> Area:
        """Dark on light, or light on dark, so that it is not read as part of the standing."""
        page = self.page
        box, rest = (area.cut_end if side == "end" else area.cut_start)(self.score, _PAD)
        if card.score is not None:
            page.box(box.centred(box.w, min(box.h, self.size * 1.45)), page.theme.ink, 1.2)
            page.text(box, number(card.score), self.size, page.theme.page, "centre", True, "score")
        return rest
