"""All teams at once: a card for each, with its own dice and sum."""

from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.modes.in_turns import TurnMatch
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.dice_row import RowDie, Status
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.modes.in_turns.scoreboard import Card, cards
from classroom_dice.lesson.modes.in_turns.together import TeamSum, team_sums
from classroom_dice.lesson.wording.goals import standing_title
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number
from classroom_dice.ui.screens.common import sum_line
from classroom_dice.ui.screens.common.frame import SCORE, SMALL, frame
from classroom_dice.ui.screens.play.dice_tray import die_id
from classroom_dice.ui.toolkit.dice.look import Look
from classroom_dice.ui.toolkit.page import Align, Page

_GAP = 1.4
_PAD = 1.4
_SIDE = 19  # the column for the team's face, name and standing
_TOP = 7.5  # or the line for them, in a narrow card
_PITCH = 1.07  # from one die to the next, in dice
_LARGEST_DIE = 40
_LEFT_OVER = 0.72  # the size of a die that was not kept, beside one that was
_SUM_SIZES = (12, 10, 9, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5, 4)


class _Plan(NamedTuple):
    """One way to arrange the cards."""

    die: float
    across: int
    side: float  # the width of the team’s column; 0 puts the team above its dice


def lay_out(page: Page, area: Area, flow: LessonFlow, state: TurnMatch) -> None:
    sums, rules, theme = team_sums(flow.beat, state, flow.settings, flow.entry.faces), state.rules, page.theme
    _, area = area.cut_top(0.8)
    by_player = {card.player: card for card in cards(flow.beat, state)}
    side = max(_SIDE, *(page.width(number(card.standing), SCORE, True) for card in by_player.values()))
    plan = _best_plan(page, area, len(sums), rules.dice, side)
    for team, cell in zip(sums, _cells(area, len(sums), plan.across), strict=True):
        edge = theme.ink if team.asked else theme.accent if flow.verdict and team.just_answered else None
        page.box(cell, theme.raised if team.asked else theme.card, 2.6, edge, 0.4)
        about, rest = _parts(cell, plan.side)
        (_team_beside if plan.side else _team_above)(page, about, by_player[team.player], rules)
        tall = _sum_height(rest)
        line, dice = rest.centred(rest.w, min(rest.h, plan.die + tall + 4)).cut_bottom(tall)
        _dice(page, dice, team.dice, rules, plan.die)
        if team.tally:
            sum_line.lay_out(page, line, team.tally, _sizes(page, line, sums))


def _sizes(page: Page, line: Area, sums: list[TeamSum]) -> tuple[float, ...]:
    """One size for every card, which stays the same as the answers are shown."""
    shown = [team.tally for team in sums if team.tally]
    tallies = shown + [each._replace(answer=None) for each in shown if each.before]
    sizes = [size for size in _SUM_SIZES if size * 1.4 <= line.h]
    fitting = [size for size in sizes if all(sum_line.width(page, each, size) <= line.w for each in tallies)]
    return tuple(fitting or sizes[-1:])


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


def _parts(cell: Area, side: float) -> tuple[Area, Area]:
    inside = cell.inset(_PAD)
    return inside.cut_start(side, 0.6) if side else inside.cut_top(_TOP, 0.4)


def _sum_height(room: Area) -> float:
    return min(18, max(6, room.h * 0.38))


def _best_plan(page: Page, area: Area, teams: int, dice: int, side: float) -> _Plan:
    """It is chosen as if no number pad were out, so that the teams keep their places when one is."""
    whole = area._replace(h=max(area.h, frame(page).body.bottom - area.y))
    widths = range(1, min(3, teams) + 1)
    best = max(_plan(whole, teams, dice, across, each) for across in widths for each in (0, side))
    return max(_plan(area, teams, dice, best.across, each) for each in (0, side))


def _plan(area: Area, teams: int, dice: int, across: int, side: float) -> _Plan:
    room = _parts(_cells(area, teams, across)[0], side)[1]
    return _Plan(
        min(_LARGEST_DIE, room.h - _sum_height(room) - 0.6, room.w / (dice * _PITCH)),
        across,
        side,
    )


@keeps_order
def _dice(page: Page, area: Area, dice: list[RowDie], rules: Rules, size: float) -> None:
    """Beside the kept dice, those that are left over are smaller."""
    any_kept = any(die.status is Status.KEPT for die in dice)
    row = area.centred(len(dice) * size * _PITCH, size)
    for die, cell in zip(dice, row.columns(len(dice)), strict=True):
        side = size * _LEFT_OVER if any_kept and die.status is not Status.KEPT else size
        page.die(
            cell.centred(side, side),
            Look.of(rules.die, die.face, die.colour, die.covered),
            die_id(die.identity),
        )


def _team_beside(page: Page, area: Area, card: Card, rules: Rules) -> None:
    area = area.centred(area.w, min(area.h, area.w + 18))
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
    figure, caption = standing.cut_bottom(6.2)  # The other way up, it would read "1 Wins".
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
    return page.text(area, number(card.standing), SCORE, page.theme.soft, align, True, "score")
