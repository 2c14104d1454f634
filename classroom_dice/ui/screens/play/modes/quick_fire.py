"""The board for a quick-fire."""

from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.lesson.questions import practice, replies
from classroom_dice.ui.screens import recap
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.area import Area


class QuickFireBoard(Board):
    def reminders(self) -> list[str]:
        return ["These dice are picked for practice."] if practice.is_picked(self.flow.progress.game) else []

    def status(self, remark: str) -> str:
        quick_fire = self.beat.state
        assert isinstance(quick_fire, QuickFire)
        return f"{quick_fire.done} of {self.rules.questions}" if quick_fire.done else ""

    def middle(self, area: Area) -> None:
        if not self.flow.over:
            super().middle(area)
            return
        asked = replies.asked(self.flow.progress.replies)
        recap.lay_out(self.page, self.screen, area, asked)
        self.buttons += recap.practise_button(self.screen.host, self.flow.progress, asked)
