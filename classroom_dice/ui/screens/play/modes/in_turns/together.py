"""All teams at once: a card for each, with its own dice and sum."""

from math import ceil
from typing import NamedTuple

from classroom_dice.engine.modes.in_turns import TurnMatch
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.dice_row import RowDie, Status
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.modes.in_turns.scoreboard import Card, cards, standing_title
from classroom_dice.lesson.modes.in_turns.together import TeamSum, team_sums
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number
from classroom_dice.ui.screens.common import sum_line
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.play.dice_tray import die_id
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.dice.look import Look
from classroom_dice.ui.toolkit.page import Align, Page

_GAP = 1.4
_PAD = 1.4
_SIDE = 21  # the column for the team's face, name and standing
_TOP = 7.5  # or the line for them, in a narrow card
_PITCH = 1.07  # from one die to the next, in dice
_LARGEST_DIE = 30


class _Plan(NamedTuple):
    """One way to arrange the cards."""

    die: float
    across: int
    team_beside: bool


def lay_out(page: Page, area: Area, flow: LessonFlow, state: TurnMatch) -> None:
    sums, rules = team_sums(flow.beat, state, flow.settings, flow.entry.faces), state.rules
    plan = max(
        _plan(area, len(sums), rules.dice, across, beside) for across in (1, 2, 3) for beside in (False, True)
    )
    by_player = {card.player: card for card in cards(flow.beat, state)}
    for team, cell in zip(sums, _cells(area, len(sums), plan.across), strict=True):
        theme = page.theme
        page.box(
            cell, theme.raised if team.asked else theme.card, 2.6, theme.ink if team.asked else None, 0.4
        )
        about, rest = _parts(cell, plan.team_beside)
        (_team_beside if plan.team_beside else _team_above)(page, about, by_player[team.player], rules)
        line, dice = rest.cut_bottom(_sum_height(rest))
        _dice(page, dice, team.dice, rules, plan.die)
        if team.tally:
            ticked = flow.verdict and team.just_answered
            tally = team.tally._replace(after=f"{team.tally.after} ✓".strip()) if ticked else team.tally
            sum_line.lay_out(
                page, line, tally, tuple(size for size in (10, 9, 8, 7, 6, 5, 4) if size * 1.42 <= line.h)
            )


def _cells(area: Area, count: int, across: int) -> list[Area]:
    """A last row that is not full stands in the middle."""
    rows = area.rows(ceil(count / across), _GAP)
    wide = area.columns(across, _GAP)[0].w
    in_rows = [min(across, count - at * across) for at in range(len(rows))]
    return [
        cell
        for row, cards in zip(rows, in_rows, strict=True)
        for cell in row.centred(cards * (wide + _GAP) - _GAP, row.h).columns(cards, _GAP)
    ]


def _parts(cell: Area, team_beside: bool) -> tuple[Area, Area]:
    inside = cell.inset(_PAD)
    return inside.cut_start(_SIDE, 0.6) if team_beside else inside.cut_top(_TOP, 0.4)


def _sum_height(room: Area) -> float:
    return min(18, max(6, room.h * 0.38))


def _plan(area: Area, teams: int, dice: int, across: int, team_beside: bool) -> _Plan:
    room = _parts(_cells(area, teams, across)[0], team_beside)[1]
    return _Plan(
        min(_LARGEST_DIE, room.h - _sum_height(room) - 0.6, room.w / (dice * _PITCH + 0.2)),
        across,
        team_beside,
    )


def _dice(page: Page, area: Area, dice: list[RowDie], rules: Rules, size: float) -> None:
    """Kept dice stand together on a tray. Those that are left over stand apart."""
    kept = sum(die.status is Status.KEPT for die in dice)
    apart = size * 0.2 if 0 < kept < len(dice) else 0
    row = area.centred(len(dice) * size * _PITCH + apart, size)
    if apart:
        page.box(row._replace(w=kept * size * _PITCH).inset(-0.2, -0.7), page.theme.page, size * 0.2)
    for at, die in enumerate(dice):
        cell = Area(row.x + at * size * _PITCH + apart * (at >= kept), row.y, size * _PITCH, size)
        page.die(
            cell.centred(size, size),
            Look.of(rules.die, die.face, die.colour, die.covered),
            die_id(die.identity),
        )


def _team_beside(page: Page, area: Area, card: Card, rules: Rules) -> None:
    standing, area = area.cut_bottom(min(11.5, area.h * 0.36))
    name, face = area.cut_bottom(5.6)
    page.badge(face.inset(0.4), card.player, card.name)
    page.text(
        name,
        own(card.name),
        page.fitting(own(card.name), name.w, (3.6, SMALL), True),
        align="centre",
        bold=True,
    )
    if standing.h < 11:
        _standing(page, standing, card, "centre")
        return
    figure, caption = standing.cut_top(6.2)
    _standing(page, figure, card, "centre")
    page.text(caption, standing_title(rules), SMALL, page.theme.soft, "centre")


def _team_above(page: Page, area: Area, card: Card, rules: Rules) -> None:
    face, area = area.cut_start(area.h, 1.2)
    page.badge(face, card.player, card.name)
    _, area = area.cut_end(_standing(page, area, card, "end").w, 1.2)
    if (
        page.width(own(card.name), 3.6, True) + page.width(title := standing_title(rules), SMALL) + 2
        <= area.w
    ):
        _, area = area.cut_end(page.text(area, title, SMALL, page.theme.soft, "end").w, 1)
    page.text(area, own(card.name), 3.6, bold=True)


def _standing(page: Page, area: Area, card: Card, align: Align) -> Area:
    figure = number(card.standing)
    return page.text(
        area, figure, page.fitting(figure, area.w, (SCORE,), True), page.theme.soft, align, True, "score"
    )
