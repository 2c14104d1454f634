"""What every screen has in common."""

from typing import TYPE_CHECKING

from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import Colour

if TYPE_CHECKING:
    from classroom_dice.ui.shell.app import App


class Screen:
    least_width: float = 150  # in units; a narrower window gets smaller units, not a squeezed layout
    longest_refusal = 0  # in characters, for a screen that has a place for one
    for_the_class = False  # with two windows, these two say which one it belongs in
    for_the_teacher = False
    typing = False  # whether letters are text rather than shortcuts
    arrows_move_focus = False
    backdrop: Colour | None = None

    def __init__(self, app: "App") -> None:
        self.app = app
        self.session = app.session
        self.scrolls: dict[str, int] = {}
        self.focus = ""
        self.refusal = ""  # why the last press did nothing; the next press clears it

    def lay_out(self, page: Page) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        if key == "escape":
            self.close()

    def tick(self, now: float) -> bool:
        """Called every frame. Returns whether the layout has gone out of date."""
        return False

    def type(self, text: str) -> None:
        pass

    def close(self) -> None:
        self.app.close(self)

    def scroll(self, name: str, rows: int) -> None:
        self.scrolls[name] = max(0, self.scrolls.get(name, 0) + rows)
