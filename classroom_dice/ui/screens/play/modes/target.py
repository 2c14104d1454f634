"""The board for Hit the target: the target, the dice, an answer with its steps, and each team's card."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.events import Skipped
from classroom_dice.engine.making.checking import numbers_in, spaced
from classroom_dice.engine.making.search import Solution, solve
from classroom_dice.engine.making.ways import SIGNS, Way, made_by, step_equations, written
from classroom_dice.engine.modes.target import Hunt, Judged, MovedOn, Revealed, RoundScored, Wrote
from classroom_dice.lesson.beats.dice_row import Tally
from classroom_dice.lesson.flow import on_show, prompts
from classroom_dice.lesson.modes.target import target_results, task
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.ui.screens.common import frame, sum_line
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.play import dice_tray, round_table
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

_KEYS = {**{each: each for each in "0123456789()"}, **SIGNS, "x": "×"}
_SUM_SIZES = (9.5, 8.5, 7.5, 6.5, 5.5, 4.5, 3.5, SMALL)
_CARD_WIDTH = 34
_FAR = 1000  # A distance from here on has no room on a card.
_APART = "    "  # the least between two steps


class TargetBoard(Board):
    def __init__(self, page: Page, screen: Screen, tap: Callable[[int], object]) -> None:
        super().__init__(page, screen, tap)
        assert isinstance(self.beat.state, Hunt)
        self.state = state = self.beat.state
        self._shows_results = self.flow.over or isinstance(self.beat.outcome, RoundScored)
        self._may_write = state.may_write and state is self.flow.log.state and not self.flow.computers_turn
        self._solution: Solution | None = page.ask(solve, *state.puzzle) if state.puzzle else None
        self.has_prompt = self._shows_results or (self.beat.asking and bool(self.flow.settings.think_seconds))
        if self.beat.step and state.puzzle and not self._shows_results:
            self.buttons += self._other_moves()

    def _other_moves(self) -> list[Button]:
        state, play = self.state, self.flow.play
        if state.revealed and self._solution and len(self._solution.ways) > 1:
            return [Button("how-else", tr("Another way"), partial(play, Revealed(state.revealed + 1)), "m")]
        if not (state.revealed or state.draft) and state.up is None:
            return [Button("move-on", tr("Skip the ways"), partial(play, MovedOn(state.round)))]
        if self._may_write and state.up is not None:
            return [Button("no-answer", tr("No answer"), partial(play, Skipped(state.up)))]
        return []

    def keys(self) -> dict[str, Action]:
        keys = super().keys()
        if self._may_write:
            keys |= {key: partial(self._write, text) for key, text in _KEYS.items()}
        if self._may_write and self.state.draft:
            keys |= {"backspace": self._erase, "escape": partial(self.flow.play, Wrote(""))}
        return keys

    def _write(self, text: str) -> None:
        self.flow.play(Wrote(self.state.draft + text))

    def _use(self, face: int) -> None:
        """Two dice that are tapped in a row never run together into one number."""
        self._write(f" {face}" if self.state.draft[-1:].isdigit() else str(face))

    def _erase(self) -> None:
        self.flow.play(Wrote(self.state.draft[:-1].rstrip()))

    def strip_height(self, width: float) -> float:
        return self.page.roomy(10.4)

    def strip(self, area: Area) -> bool:
        playing, up = self.state.playing, self.state.up
        if not playing or self._shows_results:
            return False
        fits = int((area.w - widgets.ARROWS * (len(playing) * _CARD_WIDTH > area.w)) // _CARD_WIDTH)
        player = self.beat.outcome.answer.player if isinstance(self.beat.outcome, Judged) else up
        follow = playing.index(player) if player in playing else 0
        shown, area = widgets.paged(self.page, self.screen, "teams", area, len(playing), fits, follow)
        cells = area.centred(min(area.w, 52 * len(shown)), area.h).columns(len(shown), 1.2)
        for at, cell in zip(shown, cells, strict=True):
            self._card(cell, playing[at], playing[at] == player and not self.beat.asking)
        return True

    def _card(self, area: Area, player: int, lit: bool) -> None:
        page, theme, name = self.page, self.page.theme, self.state.players[player].name
        page.box(area, theme.raised if lit else theme.card, 2.2, theme.accent if lit else None, 0.3)
        badge, words = area.inset(1.2, 0.7).cut_start(min(area.h - 2.4, area.w / 5), 1.2)
        page.badge(badge, player, name)
        top, bottom = words.rows(2)
        page.text(top, own(name), SMALL, bold=True)
        news, hit = self._news_of(player)
        page.text(bottom, news, page.fitting(news, bottom.w, (SMALL,)), theme.accent if hit else theme.soft)

    def _news_of(self, player: int) -> tuple[str, bool]:
        state = self.state
        answer = next((each for each in state.answers if each.player == player), None)
        if answer is None:
            return tr("Total {total}", total=number(state.players[player].total)), False
        if answer.made is None:
            return tr("No answer"), False
        if distance := state.distance(answer):
            away = tr("{distance} away", distance=number(distance)) if distance < _FAR else tr("Far away")
            return away, False
        return tr("Spot on!"), True

    def middle(self, area: Area) -> None:
        if self._shows_results and self.state.players:
            round_table.lay_out(self.page, self.screen, area, target_results(self.beat, self.state))
            return
        if self.flow.over:
            self.page.icon(area.centred(44, 44), "star", self.page.theme.button)
            return
        top, area = area.cut_top(area.h * 0.215, 2)
        self._target(top)
        below, dice = area.cut_bottom(area.h * 0.47, 1)
        with self.page.in_order(dice):
            self._dice(dice)
        with self.page.fleeting():
            self._below(*below.inset(0, 0.5).cut_top(below.h * 0.53, 0.4))

    def _target(self, area: Area) -> None:
        """The tile stays at the end of the task, and has a caption while something else is being said."""
        page, target, words = self.page, self.state.target, self._words()
        digits, size = "?" if target is None else number(target), min(11, area.h * 0.64)
        wide = max(area.h * 1.7, page.width(digits, size, True) + 8)
        room = min(area.w - wide - 4, page.width(task(), 5.4, True) + 1) if words else 0
        tile, said = area.centred(room + 3 + wide, area.h).cut_end(wide, 3)
        page.box(tile, page.theme.button, 3.6)
        if words != task():
            said = (
                said._replace(x=area.x + 1, w=said.end - area.x - 1) if self._is_long(words, room) else said
            )
            caption, tile = tile.inset(0, 0.8).cut_top(4.4)
            page.text(caption, tr("Target"), SMALL, page.theme.on_button, "centre")
            size = min(size, tile.h * 0.75)
        page.text(tile, digits, size, page.theme.on_button, "centre", True, "target")
        frame.prompt(page, said, words)

    def _is_long(self, words: str, room: float) -> bool:
        return self.page.width(words, 4.8, True) > room

    def _words(self) -> str:
        if self.has_prompt:
            return ""
        if self.state.revealed and self._solution and self._solution.value != self.state.target:
            return tr("This is as close as it gets")
        return prompts.prompt(self.flow)

    def _dice(self, area: Area) -> None:
        page, dice, used = self.page, on_show.dice_row(self.flow), Counter(numbers_in(self.state.draft))
        side = min(area.h - 1, area.w / len(dice) / 1.22)
        for die, cell in zip(
            dice, area.centred(side * 1.22 * len(dice), side).columns(len(dice)), strict=True
        ):
            cell = cell.centred(side, side)
            page.die(cell, Look.of(self.rules.die, die.face, die.colour), dice_tray.die_id(die.identity))
            if die.face is not None and self._may_write:
                page.target(cell, partial(self._use, die.face), f"pick-{die.identity}")
            if die.face is not None and used[die.face] > 0:
                used[die.face] -= 1
                dice_tray.plain_ring(page, cell)

    def _below(self, line: Area, under: Area) -> None:
        state, outcome, solution = self.state, self.beat.outcome, self._solution
        if isinstance(outcome, Judged) and outcome.answer.way:
            self._worked(line, under, outcome.answer.way, outcome.answer.working)
        elif state.revealed and solution:
            way = solution.ways[(state.revealed - 1) % len(solution.ways)]
            self._worked(line, under, way, written(way))
        elif state.draft:
            sum_line.lay_out(self.page, line, Tally(spaced(state.draft), ""), _sizes(line))
        elif note := self._note():
            size = self.page.fitting(note, line.w, (SCORE, SMALL))
            self.page.text(line, note, size, self.page.theme.soft, "centre", id="note")
        if self._may_write and outcome is None:
            with self.page.in_order(under):
                self._pad(under)

    def _note(self) -> str:
        state, solution = self.state, self._solution
        if state.revealed:
            return tr("Working it out…")
        if self.flow.offering:
            return self.flow.mode.offer_label(state, self.flow.offering.move)
        if solution and solution.value != state.target:
            return tr("These dice can't make it exactly. How close can you get?")
        if state.players and state.takes_answers and state.up is None:
            return tr("All the answers are in")
        if self.beat.asking:
            return tr("Think, then write it down")
        found = {each.way for each in state.answers if each.way and each.made == state.target}
        if found and not state.players:
            return tr_count("{count} found. Is there another?", "{count} found. Are there more?", len(found))
        return tr("Tap the dice and the signs, or type") if self._may_write else ""

    def _worked(self, line: Area, under: Area, way: Way, working: str) -> None:
        page, steps = self.page, step_equations(way)
        sum_line.lay_out(page, line, Tally(f"{working} =", str(made_by(way))), _sizes(line))
        fits = page.width(_APART.join(steps), SMALL) <= under.w - 6
        lines = [steps] if fits else [steps[: len(steps) // 2], steps[len(steps) // 2 :]]
        for each, row in zip(lines, under.rows(len(lines)), strict=True):
            self._steps(row, each, (5, 4.4, 3.8, 3.3, SMALL) if fits else (SMALL,))

    def _steps(self, area: Area, steps: list[str], sizes: tuple[float, ...]) -> None:
        page = self.page
        size = page.fitting(_APART.join(steps), area.w - 6, sizes)
        widths = [page.width(step, size) + 0.2 for step in steps]
        gap = min(12, (area.w - sum(widths)) / len(steps))
        row = area.centred(sum(widths) + gap * (len(steps) - 1), area.h)
        for step, cell in zip(steps, row.shared(widths, gap), strict=True):
            page.text(cell, step, size, page.theme.soft, "centre", id="step")

    def _pad(self, area: Area) -> None:
        keys = [
            Button(f"sign-{sign}", sign, partial(self._write, sign))
            for sign in self.state.allowed.signs + "()"
        ]
        delete = Button("sign-delete", tr("Delete"), self._erase if self.state.draft else None)
        widths = [*[14.0] * len(keys), delete.width(self.page, SMALL)]
        row = area.centred(sum(widths) + 1.2 * len(keys), min(area.h - 1, 12))
        for key, cell in zip([*keys, delete], row.shared(widths, 1.2), strict=True):
            key.draw(self.page, cell, SMALL if key is delete else 5, radius=2)


def _sizes(line: Area) -> tuple[float, ...]:
    return tuple(size for size in _SUM_SIZES if size <= line.h / 1.45)


MODE = TargetBoard
