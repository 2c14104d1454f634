"""The board for a quick-fire."""

from classroom_dice.lesson.questions import replies
from classroom_dice.ui.screens import recap
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.area import Area


class QuickFireBoard(Board):
    def middle(self, area: Area) -> None:
        if not self.flow.over:
            super().middle(area)
            return
        asked = replies.asked(self.flow.progress.replies)
        recap.lay_out(self.page, self.screen, area, asked)
        self.buttons += recap.practise_button(self.screen.host, self.flow.progress, asked)


MODE = QuickFireBoard
