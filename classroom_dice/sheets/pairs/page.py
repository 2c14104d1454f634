"""One page from which two pupils can play a game with real dice."""

from classroom_dice.app.second_language import Twin
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.how_to_play import steps_for_pairs, worked_example
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr
from classroom_dice.sheets.pairs import grid
from classroom_dice.sheets.pairs.example import Card
from classroom_dice.sheets.pairs.record import Record
from classroom_dice.sheets.paper import POINT, Paper, line_height

_CARD = 74  # its width
_NUMBER = 1.7  # the room for a step's number, in ems
# Sizes of type, each with the height that the steps may take at that size. The grid has the rest.
_TRIES = ((14, 66), (13, 72), (12, 84), (11, 96), (10, 108), (9, 116), (8, 120))
_FOR_A_SECOND, _MOST = 36, 128  # A second language takes rows from the grid before it makes the type small.


def draw(paper: Paper, game: Game, record: Record) -> None:
    names, rest = paper.heading(paper.area, paper.both(lambda: own(game.reworded().title))).cut_top(9, 4)
    labels = paper.both(lambda: [tr("Player {number}:", number=number(each)) for each in (1, 2)])
    for label, area in zip(labels, names.columns(2, 8), strict=True):
        paper.blank(area, label)
    beside, words = rest.cut_end(_CARD, 5)
    steps, example = paper.both(lambda: (steps_for_pairs(game.rules), worked_example(game.rules)))
    more = _FOR_A_SECOND if isinstance(steps[0], Twin) else 0
    fitting = (
        size for size, most in _TRIES if sum(_heights(paper, steps, size, words.w)) <= min(most + more, _MOST)
    )
    size = next(fitting, 7)
    heights = _heights(paper, steps, size, words.w)
    card = Card(paper, example, _CARD, max(_TRIES[0][1], sum(heights)))
    card.draw(beside.cut_top(card.height)[0])
    for count, (step, height) in enumerate(zip(steps, heights, strict=True), 1):
        row, words = words.cut_top(height)
        mark, row = row.cut_start(_indent(size))
        paper.text(mark.cut_top(line_height(size))[0], f"{number(count)}.", size, bold=True)
        paper.paragraph(row, step, size)
    grid.draw(paper, rest.cut_top(max(card.height, sum(heights)), 3)[1], record)


def _indent(size: float) -> float:
    return _NUMBER * size * POINT


def _heights(paper: Paper, steps: list[str], size: float, width: float) -> list[float]:
    return [paper.height(step, size, width - _indent(size)) + line_height(size) / 5 for step in steps]
