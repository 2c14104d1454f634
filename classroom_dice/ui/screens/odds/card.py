"""The large card of the odds screen: a headline over a chart or a table."""

from collections import Counter

from classroom_dice.app.odds.inquiry import Inquiry
from classroom_dice.app.odds.solved import Solved
from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.slow import finished
from classroom_dice.lesson.odds import chart
from classroom_dice.lesson.odds.chart import Group, Series
from classroom_dice.lesson.wording import phrases
from classroom_dice.lesson.wording.chance_words import decimal
from classroom_dice.messages import tr, tr_count, tr_later
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.odds import bar_chart, figures, odds_table
from classroom_dice.ui.screens.odds.bar_chart import Layer
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen


def scores(screen: Screen, inquiry: Inquiry, page: Page, area: Area, solved: Solved) -> None:
    counts = inquiry.simulation.counts if inquiry.simulation else inquiry.results.scores
    name = tr("Simulated") if inquiry.simulation else tr("Our class")
    seen, layers = finished(chart.series(name, counts, solved.groups)), []
    if counts:
        tries = inquiry.mode.tries(inquiry.rules, counts.total())
        legend = tr("{whose}, {tries}: average {mean}", whose=name, tries=tries, mean=decimal(seen.mean))
        layers.append(Layer(seen, legend, "square", page.theme.teams[2 if inquiry.simulation else 1]))
    if inquiry.revealed:
        layers += _odds_layers(page, solved, as_bars=not counts)
    if (
        inquiry.revealed
        and inquiry.model.shows_live_chances
        and (notes := screen.session.flow.chance_notes(page.ask))
    ):
        for words in notes.lines:
            line, area = area.cut_top(6)
            page.text(line, words, 3.6, align="centre", bold=True)
    line, area = area.cut_top(6.4 if solved.exact[0] else 9.4)  # An estimate takes two lines to explain.
    _headline(inquiry, page, line, solved, seen)
    if inquiry.view == "table":
        odds = solved.series[0] if inquiry.revealed else None
        odds_table.lay_out(
            page, screen, area, figures.columns(solved.groups, seen, odds, solved.exact[0], inquiry.at_least)
        )
    else:
        area = bar_chart.legend(page, area, layers)
        bar_chart.lay_out(page, area, solved.groups, layers, inquiry.chosen, inquiry.choose)


def _odds_layers(page: Page, solved: Solved, as_bars: bool) -> list[Layer]:
    looks = (("square" if as_bars else "circle", page.theme.accent), ("diamond", page.theme.teams[3]))
    layers: list[Layer] = []
    for series, exact, look in zip(solved.series, solved.exact, looks, strict=False):
        name = phrases.own(series.name) if layers else series.name if exact else tr("Estimate")
        legend = tr_later("{game}: average {mean}") if exact else tr_later("{game}: average about {mean}")
        layers.append(Layer(series, tr(legend, game=name, mean=decimal(series.mean)), *look))
    return layers


def _headline(inquiry: Inquiry, page: Page, area: Area, solved: Solved, seen: Series) -> None:
    if inquiry.tool == "enter" or inquiry.entry.objection:
        wordings = [inquiry.entry.objection or inquiry.entry.words]
    elif inquiry.simulation and inquiry.simulation.running:
        turns, played = inquiry.simulation.turns, inquiry.simulation.counts.total()
        wordings = [
            tr_count(
                "Playing {count} turn: {done}%",
                "Playing {count} turns: {done}%",
                turns,
                done=played * 100 // turns,
            )
        ]
    elif inquiry.chosen is not None and inquiry.revealed:
        kind = "exact" if solved.exact[0] else "estimate"
        wordings = figures.about_a_bar(solved.groups[inquiry.chosen], inquiry.chosen, solved.series[0], kind)
    elif inquiry.chosen is not None and any(seen.weights):
        wordings = figures.about_a_bar(solved.groups[inquiry.chosen], inquiry.chosen, seen, "counted")
    elif not inquiry.revealed:
        wordings = [
            tr("What do you predict?") if any(seen.weights) else tr("No results yet. What do you predict?")
        ]
    elif solved.exact[0]:
        wordings = [solved.summary or figures.summary(solved.series[0], solved.likeliest)]
    else:
        for row, line in zip(area.rows(2), page.lines(solved.played, SMALL, area.w), strict=False):
            page.text(row, line, SMALL, page.theme.soft, "centre")
        return
    words = next(
        (each for each in wordings if page.width(each, SMALL, True) <= area.w), phrases.cuttable(wordings[-1])
    )
    page.text(
        area,
        words,
        page.fitting(words, area.w, (3.8, SMALL), True),
        page.theme.accent,
        "centre",
        True,
        "headline",
    )


def faces(inquiry: Inquiry, page: Page, area: Area) -> None:
    die, faces = Counter(inquiry.rules.die), inquiry.results.faces
    groups = [Group(face, face) for face in sorted(die)]
    seen, fair = (finished(chart.series("", counts, groups)) for counts in (faces, die))
    evenly = tr("Fair: 1 in {faces}", faces=len(die)) if len(set(die.values())) == 1 else tr("Fair dice")
    line, area = area.cut_top(6.4)
    words = tr("Fair dice even out, but only after many rolls")
    if inquiry.chosen is not None and faces:
        words = figures.about_a_bar(groups[inquiry.chosen], inquiry.chosen, seen, "counted")[0]
    page.text(line, words, 3.8, page.theme.accent, "centre", True, "headline")
    layers = [
        Layer(
            seen,
            tr_count(
                "{count} face rolled on the screen", "{count} faces rolled on the screen", faces.total()
            ),
            "square",
            page.theme.teams[1],
        ),
        Layer(fair, evenly, "circle", page.theme.accent),
    ]
    bar_chart.lay_out(
        page, bar_chart.legend(page, area, layers), groups, layers, inquiry.chosen, inquiry.choose
    )
