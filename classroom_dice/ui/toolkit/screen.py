"""What every screen has in common, and what it may ask of the shell that runs it."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from classroom_dice.app.jobs import Wishes
from classroom_dice.app.session import Session
from classroom_dice.ui.toolkit import clicker
from classroom_dice.ui.toolkit.motion import Cue
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import Colour


class Screen:
    """After each action it is updated, and then laid out any number of times."""

    least_width: float = 150  # in units; a narrower window gets smaller units, not a squeezed layout
    longest_refusal = 0  # in characters, for a screen that has a place for one
    for_the_class = False  # with two windows, these two say which one it belongs in
    for_the_teacher = False
    holds_words = False  # that it was given when it opened, so a change of language closes it
    typing = False  # whether letters are text rather than shortcuts
    composing = ""  # what an input method has so far, such as "wang" on the way to a Chinese name
    arrows_move_focus = False
    clicker_moves_focus = False
    backdrop: Colour | None = None

    def __init__(self, host: "Host") -> None:
        self.host = host
        self.session = host.session
        self.scrolls: dict[str, int] = {}  # the first row on show of each list, by its name
        self.focus = ""
        self.refusal = ""  # why the last press did nothing; the next press clears it

    def update(self, wishes: Wishes) -> None:
        """Catch up with the session, the jobs and the disk."""

    def lay_out(self, page: Page) -> None:
        """Changes nothing but the page."""
        raise NotImplementedError

    def fill(self, page: Page) -> None:
        """Lays it out. Names are told from every player's, even those that are out of sight."""
        page.fill(self.lay_out, (player.name for player in self.session.flow.beat.state.players))
        if self.clicker_moves_focus:
            clicker.add_to(page, self.focus, partial(setattr, self, "focus"), partial(self.press, "escape"))

    def press(self, key: str) -> None:
        """For the keys that the page has no action for."""
        if key == "escape":
            self.close()

    def tick(self, now: float) -> bool:
        """Called every frame. Returns whether the layout has gone out of date."""
        return False

    def type(self, text: str) -> None:
        pass

    def compose(self, text: str) -> None:
        pass

    def close(self) -> None:
        self.host.close(self)


class ClassWindow(Protocol):
    """What the class can see."""

    @property
    def screens(self) -> Sequence[Screen]: ...
    @property
    def size(self) -> tuple[int, int]: ...


class Displays(Protocol):
    """The computer's screens, and the app's windows on them."""

    @property
    def main(self) -> ClassWindow: ...
    @property
    def count(self) -> int: ...
    @property
    def class_screen(self) -> int: ...
    @property
    def fullscreen(self) -> bool: ...
    @property
    def has_presenter(self) -> bool: ...
    def set_fullscreen(self, fullscreen: bool) -> None: ...
    def move_to(self, screen_number: int) -> None: ...
    def swap(self) -> None: ...
    def open_presenter(self) -> None: ...
    def close_presenter(self) -> None: ...


class Host(Protocol):
    """The shell, as a screen sees it."""

    @property
    def session(self) -> Session: ...
    @property
    def windows(self) -> Displays: ...
    @property
    def has_no_speaker(self) -> bool: ...
    def open(self, screen: Screen) -> None: ...
    def close(self, screen: Screen) -> None: ...
    def show_class(self) -> None: ...
    def open_panel(self, tab: str = "") -> None: ...
    def toggle_blank(self) -> None: ...
    def sound(self, name: str) -> None: ...
    def animate(self, cue: Cue) -> None: ...
    def pass_through(self) -> None:
        """The next animation goes by way of the class view as it would be laid out now."""

    def quit(self) -> None: ...
