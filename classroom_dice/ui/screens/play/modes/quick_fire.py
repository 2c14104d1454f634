"""The board for a quick-fire. A topic's levels are offered before the first question and after the last."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import Any

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.dice import FACE_COUNTS
from classroom_dice.engine.rules.rules import options_in_use
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.lesson import topics
from classroom_dice.lesson.flow import on_show
from classroom_dice.lesson.questions import replies
from classroom_dice.messages import number, numerals, tr
from classroom_dice.ui.screens import recap
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.play import dice_tray
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.widgets import Button

_TABLES = range(2, 13)


class QuickFireBoard(Board):
    def middle(self, area: Area) -> None:
        if self.flow.over:
            asked = replies.asked(self.flow.progress.replies)
            recap.lay_out(self.page, self.screen, area, asked, self.flow.replying.toggle_asked)
            self.buttons += recap.practise_button(self.screen.host, self.flow.progress, asked)
        elif not self._clue(area):
            super().middle(area)
        if on_show.flashed(self.flow):
            self.buttons.append(Button("look", tr("Look again"), self.flow.flash.again))

    def _clue(self, area: Area) -> bool:
        """A hint for those who can't read one."""
        question, tally = self.beat.question, self.tally()
        if not (question and question.topic and tally and self.beat.asking and self.flow.wrong_answers):
            return False
        if (picture := topics.topic_named(question.topic).clue(question.fact)) is None:
            return False
        from classroom_dice.ui.screens.method import ink, pictures  # The first frame does without these.

        below = dice_tray.above_a_method(self.page, area, [], self.rules.die, self.tap, tally, True)
        pictures.draw(ink.Pen(self.page, numerals([])), below.inset(4, 2), picture)
        return True

    def strip_height(self, width: float) -> float:
        return super().strip_height(width) * (2 if self._picks_tables else 1)

    @property
    def _picks_tables(self) -> bool:
        return (
            self.rules.focus in TOPIC_LEVELS and "faces" in options_in_use(self.rules) and not self.flow.over
        )

    def strip(self, area: Area) -> bool:
        stage = TOPIC_LEVELS.get(self.rules.focus)
        if stage is None or self.flow.progress.game.sums or (self.beat.turn.rolls and not self.flow.over):
            return False
        levels = enumerate(topics.topic_of(self.rules).levels, 1)
        labels = {stage._replace(level=at).focus: tr(level.label) for at, level in levels}
        self.by_clicker += [
            Button(f"level-{to}", words, partial(self._level, to)) for to, words in labels.items()
        ]
        area = area.centred(min(area.w, 140), area.h)
        self.page.box(area, self.page.theme.card, 2.2)
        rows = area.inset(0.7).rows(2 if self._picks_tables else 1, 0.7)
        chosen = [] if self.rules.faces else [stage.focus]
        widgets.segmented(self.page, rows[0], "level", labels, chosen, self._level, size=SMALL)
        if self._picks_tables:
            tables = {table: number(table) for table in _TABLES}
            widgets.segmented(self.page, rows[1], "table", tables, self._tables, self._toggle, size=SMALL)
        return True

    @property
    def _tables(self) -> tuple[int, ...]:
        return topics.level_of(self.rules).dice[0]

    def _level(self, focus: str) -> None:
        self._start(focus=focus, faces=())

    def _toggle(self, table: int) -> None:
        """The last table stays. Some go on the die twice, if no die has just that many faces."""
        if tables := sorted(set(self._tables) ^ {table}):
            sides = next(count for count in FACE_COUNTS if count >= len(tables))
            self._start(faces=tuple(islice(cycle(tables), sides)))

    def _start(self, **changes: Any) -> None:
        game = self.screen.session.game
        self.screen.session.go_on_with(game._replace(rules=replace(game.rules, **changes)))


MODE = QuickFireBoard
