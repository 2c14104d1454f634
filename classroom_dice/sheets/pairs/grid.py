"""A recording grid that fills the room it is given, with boxes as large as will fit."""

from classroom_dice.app.second_language import Twin
from classroom_dice.drawing.breaks import unbreakable
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.cells import Cells, placed, width_of
from classroom_dice.sheets.pairs.record import Record
from classroom_dice.sheets.paper import GREY, HEAVY, Area, Paper
from classroom_dice.sheets.paper.paper import SMALLEST

_LARGEST, _ROOMY, _SMALLEST = 14, 9.2, 8  # a box, in millimetres
_PITCH, _LOOSEST = 1.3, 1.7  # from one line to the next, in boxes
_APART = 0.42  # columns, in boxes
_LABEL, _PLAYER = 7, 17  # the widths of a round's name and of a player's, in millimetres
_NAMES, _CAPTIONS = 7, 7.5  # the heights of the headings
_FOOT = 5
_SPARE = 2.3  # beside the longest word of a caption, which is never broken
_ENOUGH_ROUNDS = 9
_MOST_LINES = 12


class _Plan(NamedTuple):
    """Players are side by side or, where their lines are too long for that, one under the other."""

    record: Record
    stacked: bool

    @property
    def lines(self) -> int:
        """In a round."""
        return len(self.record.lines) * (2 if self.stacked else 1)

    @property
    def widths(self) -> list[float]:
        """Of the shared part, each column of players and the verdict, in boxes."""
        record = self.record
        player = max(map(width_of, record.lines)) + width_of(record.after)
        shared, verdict = (width_of(part) + _APART * bool(part) for part in (record.shared, record.verdict))
        return [shared, *[player + _APART] * (1 if self.stacked else 2), verdict]

    def widest_box(self, area: Area) -> float:
        return min(_LARGEST, (area.w - _LABEL - _PLAYER * self.stacked) / sum(self.widths))

    def headings_height(self) -> float:
        record = self.record
        parts = (*record.lines, record.shared, record.after, record.verdict)
        captions = max(_caption_height(cell.caption) for part in parts for cell in part)
        return max(_NAMES * (not self.stacked), captions) + _NAMES * self._both_headings

    @property
    def _both_headings(self) -> bool:
        own = (*self.record.lines, self.record.after)
        return not self.stacked and any(cell.caption for part in own for cell in part)


def _caption_height(caption: str) -> float:
    return _CAPTIONS * (1.8 if isinstance(caption, Twin) else bool(caption))


def draw(paper: Paper, area: Area, record: Record) -> None:
    if record.advice:
        area = paper.paragraph(area, record.advice, 11).cut_top(1)[1]
    plan = _planned(record, area)
    if not plan.record.rounds:
        foot, area = area.cut_bottom(_FOOT)
        paper.text(foot, paper.both(lambda: tr("Out of room? Carry on over the page.")), 9, "end")
    headings, body = area.cut_top(plan.headings_height())
    names = plan.record.rounds
    # A match with a total after it is drawn whole, as often as it fits.
    block = plan.lines * len(names) + 1 if names else plan.lines
    wanted = block if names else min(_MOST_LINES, block * _ENOUGH_ROUNDS)
    if names and 2 * block * _ROOMY * _PITCH <= body.h:
        wanted *= 2
    box = min(plan.widest_box(area), max(_ROOMY, body.h / wanted / _PITCH), body.h / block / _PITCH)
    blocks = int(body.h / (block * box * _PITCH) + 1e-6)
    pitch = min(box * _LOOSEST, body.h / (blocks * block))
    grid = _Grid(paper, plan, box)
    grid.headings(headings)
    for count in range(1, blocks + 1):
        for name in names or [number(count)]:
            row, body = body.cut_top(pitch * plan.lines)
            grid.round(row, name)
        if names:
            row, body = body.cut_top(pitch)
            grid.totals(row)


def _planned(record: Record, area: Area) -> _Plan:
    plan = _Plan(record, stacked=False)
    too_tall = 2 * plan.lines * _SMALLEST * _PITCH > area.h - _CAPTIONS
    if plan.widest_box(area) < (_SMALLEST if too_tall else _ROOMY):
        plan = _Plan(record, stacked=True)
    if plan.widest_box(area) < _SMALLEST:
        plain = tuple(map(cells.unboxed, record.lines))
        plan = _Plan(record._replace(lines=plain), stacked=True)
    needed = (plan.lines * len(record.rounds) + 1) * _SMALLEST * _PITCH
    if record.rounds and needed > area.h - plan.headings_height():
        return _planned(record.with_running_total(), area)
    return plan


def _players() -> list[str]:
    return [tr("Player {number}", number=number(each)) for each in (1, 2)]


class _Grid:
    """Draws the rows of a plan."""

    def __init__(self, paper: Paper, plan: _Plan, box: float) -> None:
        self._paper, self._plan, self._record, self._box = paper, plan, plan.record, box
        self._players = paper.both(_players)

    def headings(self, row: Area) -> None:
        _, shared, players, verdict = self._columns(row)
        record = self._record
        parts = [(record.shared, shared), (record.verdict, verdict)]
        for name, area in zip(self._players, players, strict=False):
            if self._plan.stacked:
                area = area.cut_start(_PLAYER)[1]
            else:
                top = area.cut_top(_NAMES)[0] if row.h > _CAPTIONS else area
                self._paper.text(top, name, 13, "centre", bold=True)
            parts.append((self._padded(record.lines[0]) + record.after, area))
        for part, area in parts:
            with self._paper.in_order(area):
                for cell, place in zip(part, placed(part, area, self._box), strict=True):
                    self._caption(place.cut_bottom(_caption_height(cell.caption))[0], cell.caption)

    def round(self, row: Area, name: str) -> None:
        label, shared, players, verdict = self._columns(row)
        record = self._record
        self._paper.text(label, name, 13, bold=True)
        self._draw(record.shared, shared)
        self._draw(record.verdict, verdict)
        for player, area in zip(self._players, self._each_player(players), strict=True):
            if self._plan.stacked:
                side, area = area.cut_start(_PLAYER)
                self._label(side, player)
            *others, last = zip(record.lines, area.rows(len(record.lines)), strict=True)
            for line, own in others:
                self._draw((*self._padded(line), cells.gap(width_of(record.after))), own)
            self._draw(self._padded(last[0]) + record.after, last[1])
        self._paper.rule(row, 0.25, GREY)
        if self._plan.stacked:
            self._paper.rule(players[0].rows(2)[0], 0.15, GREY)
        else:
            between = (players[0].end + players[1].x) / 2
            self._paper.line((between, row.y), (between, row.bottom), 0.25, GREY)

    def _label(self, area: Area, player: str) -> None:
        if isinstance(player, Twin):
            self._paper.text(area, player, 10)
        else:
            height = min(area.h, self._paper.height(player, 10, area.w))
            self._paper.paragraph(area.centred(area.w, height), player, 10)

    def totals(self, row: Area) -> None:
        """Under the scores, if the players are side by side."""
        players, line = self._columns(row)[2], self._padded(self._record.lines[-1])
        if self._plan.stacked:
            labels = self._paper.both(lambda: [tr("Total for {player}", player=each) for each in _players()])
            for label, area in zip(labels, row.columns(2, 4), strict=True):
                score, words = area.cut_end(line[-1].width * self._box, 2)
                self._total(words, label, score)
        else:
            first, second = (self._under_the_score(line, area) for area in players)
            before, after = (
                row._replace(w=first.x - row.x - 2),
                players[0].cut_end(players[0].end - first.end - 2)[0],
            )
            label = self._paper.both(lambda: tr("Total"))
            if after.w > before.w:
                self._paper.text(after, label, 13, bold=True)
            self._total(before, "" if after.w > before.w else label, first)
            self._total(row, "", second)
        self._paper.rule(row, HEAVY / 1.5)

    def _under_the_score(self, line: Cells, area: Area) -> Area:
        """A line keeps its order, so on a mirrored sheet its last cell is at the start."""
        score = placed(line, area, self._box)[-1]
        return score._replace(x=area.x + area.end - score.end) if self._paper.mirrored else score

    def _total(self, words: Area, label: str, score: Area) -> None:
        self._paper.text(words, label, 13, "end", bold=True)
        cells.answer().draw(self._paper, score.centred(score.w, self._box))

    def _columns(self, row: Area) -> tuple[Area, Area, list[Area], Area]:
        label, rest = row.cut_start(_LABEL)
        shared, *players, verdict = (width * self._box for width in self._plan.widths)
        stretch = any(cell.stretches for line in self._record.lines for cell in line)
        if self._record.shared and not stretch and not self._plan.stacked:
            shared = max(shared, rest.w - verdict - sum(players) * 1.5)
        first, rest = rest.cut_start(shared)
        last, rest = rest.cut_end(verdict)
        margin = _APART * self._box / 2
        return label, first, [each.inset(margin, 0) for each in rest.columns(len(players))], last

    def _each_player(self, columns: list[Area]) -> list[Area]:
        return columns[0].rows(2) if self._plan.stacked else columns

    def _padded(self, line: Cells) -> Cells:
        """As long as the longest line, so that they all end together."""
        short = max(map(width_of, self._record.lines)) - width_of(line)
        return (cells.gap(short), *line)

    def _draw(self, line: Cells, area: Area) -> None:
        with self._paper.in_order(area):
            for cell, place in zip(line, placed(line, area, self._box), strict=True):
                cell.draw(self._paper, place.centred(place.w, self._box))

    def _caption(self, area: Area, caption: str) -> None:
        paper, room = self._paper, area.inset(-0.1 * self._box, 0)
        if paper.width(caption, 8) <= room.w and not isinstance(caption, Twin):
            paper.text(room.cut_bottom(4.5)[0], caption, 10, "centre")
        else:
            words = f"{caption} {caption.second if isinstance(caption, Twin) else ''}".split()
            longest = max(paper.width(part, 1) for word in words for part in unbreakable(word))
            size = 8 if longest * 8 <= room.w - _SPARE else SMALLEST
            room = room.centred(max(room.w, longest * size + _SPARE), room.h)
            tall = min(room.h, paper.height(caption, size, room.w))
            paper.paragraph(room.cut_bottom(tall)[0], caption, size, "centre")
