"""The strip of players' cards. With too many to fit, it turns its page to follow the play."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.modes.in_turns.scoreboard import Card
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

_GAP = 1.6
_PAD = 1.8
_DOT = 2.9
_MOST_DOTS = 5


def lay_out(page: Page, screen: Screen, area: Area, cards: list[Card], rules: Rules) -> None:
    standings = max(_standing_width(page, card, rules) for card in cards)
    scores = max(page.width(number(card.score or 10), SCORE, True) for card in cards)
    least = max(26, standings + scores + 2 * _PAD + 2.5) + _GAP
    fits = int((area.w + _GAP) // least)
    if fits < len(cards):
        fits = max(1, int((area.w + _GAP - widgets.ARROWS) // least))
    current = next((index for index, card in enumerate(cards) if card.current), 0)
    shown, area = widgets.paged(page, screen, "board", area, len(cards), fits, current)
    area = area.centred(min(area.w, len(shown) * max(56, least)), area.h)
    for index, cell in zip(shown, area.columns(len(shown), _GAP), strict=True):
        _card(
            page,
            cell,
            cards[index],
            rules,
            roomy=cell.w >= max(38, standings + 1.4 * scores + (12 if _has_dots(rules) else 19)),
        )


def _card(page: Page, area: Area, card: Card, rules: Rules, roomy: bool) -> None:
    theme = page.theme
    page.box(
        area, theme.raised if card.current else theme.card, 2.4, theme.ink if card.current else None, 0.4
    )
    inside = area.inset(_PAD, 0.9)
    score = "" if card.score is None else number(card.score)
    if roomy:
        badge, inside = inside.cut_start(5, 1.8)
        _, inside = inside.cut_end(page.text(inside, score, 5.6, align="end", bold=True, id="score").w, 1.5)
        name, lower = inside.rows(2)
    else:
        top, lower = inside.rows(2)
        badge, name = top.cut_start(3.6, 1)
        if score:  # boxed, so that it is not read as part of the total beside it
            box, _ = lower.inset(-0.6, 0.1).cut_end(page.width(score, SCORE, True) + 2)
            page.box(box, theme.page, 1.2)
            page.text(box, score, SCORE, align="centre", bold=True, id="score")
    page.badge(badge, card.player, card.name)
    page.text(name, phrases.own(card.name), 3.6 if roomy else 3.2, bold=card.current)
    _standing(page, lower, card, rules)


def _has_dots(rules: Rules) -> bool:
    return rules.match == "round-wins" and 0 < (rules.rounds_to_win or 0) <= _MOST_DOTS


def _caption(rules: Rules) -> str:
    return {"round-wins": tr("Wins"), "counters": tr("Left")}.get(rules.match, tr("Total"))


def _standing_width(page: Page, card: Card, rules: Rules) -> float:
    if _has_dots(rules):
        return (rules.rounds_to_win or 0) * (_DOT + 0.3)
    return page.width(_caption(rules), SMALL) + 1.2 + page.width(number(card.standing or 10), SCORE)


def _standing(page: Page, area: Area, card: Card, rules: Rules) -> None:
    theme = page.theme
    if _has_dots(rules):
        for win in range(rules.rounds_to_win or 0):
            dot, area = area.cut_start(_DOT, 0.3)
            page.icon(dot, *(("circle", theme.accent) if win < card.standing else ("ring", theme.soft)))
        return
    baseline = area._replace(y=area.y + (SCORE - SMALL) / 2)
    _, area = area.cut_start(page.text(baseline, _caption(rules), SMALL, theme.soft).w, 1.2)
    page.text(area, number(card.standing), SCORE, theme.soft, id="score")
