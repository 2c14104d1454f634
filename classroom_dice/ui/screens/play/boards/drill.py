"""The board for a quick-fire."""

from classroom_dice.engine.drill import Drill
from classroom_dice.lesson import practice, replies
from classroom_dice.ui.area import Area
from classroom_dice.ui.screens import recap
from classroom_dice.ui.screens.play.boards.board import Board


class DrillBoard(Board):
    def reminders(self) -> list[str]:
        return (
            ["These dice are picked for practice."] if practice.is_picked(self.director.progress.game) else []
        )

    def status(self, remark: str) -> str:
        drill = self.beat.state
        assert isinstance(drill, Drill)
        return f"{drill.done} of {self.rules.questions}" if drill.done else ""

    def middle(self, area: Area) -> None:
        if not self.director.over:
            super().middle(area)
            return
        asked = replies.asked(self.director.progress.replies)
        recap.lay_out(self.page, self.view, area, asked)
        self.buttons += recap.practise_button(self.view.app, self.director.progress, asked)
