"""The class's window, and with a second screen the presenter's."""

from collections.abc import Callable
from itertools import dropwhile

import pygame

from classroom_dice.app.session import Session
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.shell import display
from classroom_dice.ui.shell.window_stack import WindowStack
from classroom_dice.ui.toolkit.screen import Screen

_CHECK_EVERY = 0.5  # seconds; a projector that is unplugged or mirrored sends no event
_GONE = tr_later(
    "There is no second screen any more, so the presenter window has closed. The match is as it was. "
    "When the projector is back, choose Swap screens under Screen in the teacher panel."
)


class Windows:
    """The screens' `Displays`. Whatever might carry a teacher's screen to the projector closes it instead."""

    def __init__(
        self, session: Session, window: pygame.Window, fullscreen: bool, new_presenter: Callable[[], Screen]
    ) -> None:
        self._session, self._new_presenter = session, new_presenter
        self.main = WindowStack(window)
        self.presenter: WindowStack | None = None
        self.fullscreen = fullscreen
        self._next_check = 0.0

    @property
    def stacks(self) -> list[WindowStack]:
        return [self.main, self.presenter] if self.presenter else [self.main]

    @property
    def count(self) -> int:
        return display.count()

    @property
    def has_presenter(self) -> bool:
        return self.presenter is not None

    @property
    def class_screen(self) -> int:
        return display.for_the_class(self._session.settings.display)

    def stack_of(self, event: pygame.Event) -> WindowStack | None:
        """None for the last events of a window that has been closed."""
        window = getattr(event, "window", None)
        return (
            self.main
            if window is None
            else next((each for each in self.stacks if each.window is window), None)
        )

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        if display.count() > 1 and display.holding(self.main.window) != self.class_screen:
            self._take_private()
        display.place(self.main.window, self.class_screen, fullscreen)

    def move_to(self, screen_number: int) -> None:
        self.close_presenter()
        self._take_private()
        self._session.change(display=screen_number)
        self.set_fullscreen(self.fullscreen)
        self.open_presenter()

    def swap(self) -> None:
        """With no presenter window, something has gone astray, so the screens are looked for afresh."""
        if self.presenter:
            self.move_to((self.class_screen + 1) % display.count())
            return
        was_on = display.holding(self.main.window)
        self._look_again()
        if display.count() == 1:
            raise IllegalMove(tr("There is only one screen. Plug the projector in, and extend the desktop."))
        if self.class_screen == was_on:
            self.move_to((was_on + 1) % display.count())

    def _look_again(self) -> None:
        """SDL lists the screens only as it starts, so it is started again."""
        self.close_presenter()
        size = None if self.fullscreen else self.main.window.size
        self.main.window.destroy()
        pygame.display.quit()
        display.start()
        if display.count() > 1:
            self._take_private()
        self.main.window = display.open_window(display.TITLE, self.class_screen, size)
        self.main.expose()
        pygame.key.stop_text_input()
        self.open_presenter()

    def open_presenter(self) -> None:
        """Only where there is a screen that the class can't see: mirrored ones lie on top of each other."""
        if self.presenter or display.count() < 2 or not self._session.settings.presenter:
            return
        window = display.open_presenter(int(self.class_screen == 0), self.class_screen)
        if window:
            self.presenter = WindowStack(window)
            self.presenter.screens = [self._new_presenter(), *self._take_private()]
            self._next_check = 0.0

    def _take_private(self) -> list[Screen]:
        """Takes the teacher's screens out of the class's window, with the dialogs that lie on them."""
        screens = self.main.screens
        above = dropwhile(lambda screen: not screen.for_the_teacher, screens)
        private = [screen for screen in above if not screen.for_the_class]
        self.main.screens = [screen for screen in screens if screen not in private]
        return private

    def close_presenter(self) -> None:
        """What was open in it closes too."""
        if self.presenter:
            del self.presenter.screens[1:]
            self.presenter.window.destroy()
            self.presenter = None

    def tick(self, now: float) -> bool:
        """Returns whether the presenter window has just gone, because the class could see it."""
        if self.presenter is None or now < self._next_check:
            return False
        # The first check is skipped, because a new window may not have reached its screen yet.
        settling, self._next_check = not self._next_check, now + _CHECK_EVERY
        if settling or not (display.count() < 2 or display.overlap(self.main.window, self.presenter.window)):
            return False
        self.close_presenter()
        self._session.notices.append(tr(_GONE))
        return True
