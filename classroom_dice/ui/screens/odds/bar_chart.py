"""Bars for what happened, and marks for what the odds say."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.lesson.odds import chart
from classroom_dice.lesson.odds.chart import Group, Series
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import Colour


class Layer(NamedTuple):
    """A series, and how it is drawn."""

    series: Series
    legend: str
    shape: str  # a square is drawn as bars
    colour: Colour


def legend(page: Page, area: Area, layers: Sequence[Layer]) -> Area:
    """Returns the room below it."""
    widths = [page.width(layer.legend, SMALL) + 9 for layer in layers]
    lines = (
        [range(len(layers))] if sum(widths) <= area.w else [range(at, at + 1) for at in range(len(layers))]
    )
    if len(layers) == 3 and sum(widths[1:]) <= area.w < sum(widths):
        lines = [range(1), range(1, 3)]
    for line in filter(None, lines):
        row, area = area.cut_top(5.6)
        row = row.centred(min(row.w, sum(widths[at] for at in line)), row.h)
        for at, cell in zip(line, row.shared([widths[at] for at in line]), strict=True):
            icon, words = cell.inset(1.7, 0).cut_start(3.8, 1.4)
            page.icon(icon, layers[at].shape, layers[at].colour)
            page.text(words, layers[at].legend, SMALL)
    return area


@keeps_order
def lay_out(
    page: Page,
    area: Area,
    groups: Sequence[Group],
    layers: Sequence[Layer],
    chosen: int | None,
    choose: Callable[[int], object],
) -> None:
    labels, plot = area.cut_top(2.4)[1].cut_bottom(6.4)
    axis, plot = plot.cut_start(page.width(tr("{share}%", share=100), SMALL), 1.5)
    shares = [[float(share) for share in layer.series.shares] for layer in layers]
    top = _gridlines(page, axis, plot, max((max(each) for each in shares), default=0) or 0.2)
    for index, column in enumerate(plot.columns(len(groups))):
        if index == chosen:
            page.box(column, page.theme.raised, 1, page.theme.ink, 0.25, id="backdrop")
        page.target(column, partial(choose, index), f"score-{groups[index].low}")
        for layer, heights in zip(layers, shares, strict=True):
            _mark(page, column, layer, heights[index] / top * plot.h)
    _labels(page, labels._replace(x=plot.x, w=plot.w), groups)


def _gridlines(page: Page, axis: Area, plot: Area, highest: float) -> float:
    """Returns the share at the top of the plot."""
    most_lines = min(5, max(1, int(plot.h // 7)))
    step = next(step for step in chart.round_numbers() if step * most_lines >= highest * 100)
    lines = max(1, ceil(highest * 100 / step))
    for line in range(lines + 1):
        y = plot.bottom - plot.h * line / lines
        page.box(
            Area(plot.x, y - 0.1, plot.w, 0.2),
            page.theme.greyed,
            0,
            id="backdrop",
        )
        share = tr("{share}%", share=line * step)
        page.text(Area.around(axis.cx, y, axis.w, 4), share, SMALL, page.theme.soft, "end")
    return lines * step / 100


def _mark(page: Page, column: Area, layer: Layer, height: float) -> None:
    if not height:
        return
    if layer.shape == "square":
        bar = column.inset(column.w * 0.1, 0).cut_bottom(max(0.4, height))[0]
        page.box(bar, layer.colour, 0.6, id="backdrop")
        return
    size = min(3.6, column.w * 0.72)
    spot = Area.around(column.cx, column.bottom - height, size, size)
    page.icon(spot.inset(-0.35), layer.shape, page.theme.page, id="backdrop")
    page.icon(spot, layer.shape, layer.colour, id="backdrop")


def _labels(page: Page, area: Area, groups: Sequence[Group]) -> None:
    """A bar for one score has it underneath; bars for ranges have each range's start where they begin."""
    single = all(group.low == group.high for group in groups)
    in_a_run = single and groups[-1].low - groups[0].low < len(groups)
    words = [Group(group.low, group.low, group.or_more).label for group in groups]
    pitch = area.w / len(groups)
    size = 4 if max(page.width(each, 4, True) for each in words) + 1 <= pitch else SMALL
    widest = max(page.width(each, size, True) for each in words) + (1 if single else 2.5)
    stride = next(stride for stride in chart.round_numbers() if stride * pitch >= widest)
    for index, column in enumerate(area.columns(len(groups))):
        x = column.cx if single else column.x
        if (groups[index].low if in_a_run else index) % stride == 0 and x + widest / 2 <= area.end + 3:
            page.text(
                Area.around(x, area.cy + 0.9, widest, area.h), words[index], size, align="centre", bold=True
            )
