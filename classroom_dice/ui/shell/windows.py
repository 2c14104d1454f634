"""The class's window, and with a second screen the presenter's."""

from itertools import dropwhile

import pygame

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.common.dialogs import Blank, Choice, Offer
from classroom_dice.ui.shell import display
from classroom_dice.ui.shell.window_stack import WindowStack
from classroom_dice.ui.toolkit.screen import Host, Screen

_CHECK_EVERY = 0.5  # seconds; pygame has no event for a projector that comes or goes
_GONE = tr_later(
    "There is no second screen any more, so the presenter window has closed. The match is as it was. "
    "When the projector is back, choose Swap screens under Settings in the teacher panel."
)


class Windows:
    """The screens' `Displays`. Whatever might carry a teacher's screen to the projector closes it instead."""

    def __init__(self, host: Host, window: pygame.Window, fullscreen: bool) -> None:
        self._host, self._session = host, host.session
        self.main = WindowStack(window)
        self.presenter: WindowStack | None = None
        self.fullscreen = fullscreen
        self._next_check = 0.0
        self._screens_seen = display.count()
        self._staying_on: int | None = None  # while a screen that came late has not been taken up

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
        chosen = self._session.settings.display if self._staying_on is None else self._staying_on
        return display.for_the_class(chosen)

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
        self._session.change(display=screen_number)
        self._arrange()

    def _arrange(self) -> None:
        """As a start would."""
        self.close_presenter()
        self._take_private()
        self._staying_on = None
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
        """On some systems SDL lists the screens only as it starts, so it is started again."""
        self.close_presenter()
        size = None if self.fullscreen else self.main.window.size
        display.stop()
        display.start()
        self._screens_seen, self._staying_on = display.count(), None
        if display.count() > 1:
            self._take_private()
        self.main.window = display.open_window(display.TITLE, self.class_screen, size)
        self.main.expose()
        pygame.key.stop_text_input()
        self.open_presenter()

    def open_presenter(self) -> None:
        """Only where there is a screen that the class can't see: mirrored ones lie on top of each other."""
        if self._could_open_presenter:
            from classroom_dice.ui.screens.presenter import Presenter  # Late, to keep the start quick.

            self.presenter = WindowStack(display.open_presenter(int(self.class_screen == 0)))
            self.presenter.screens = [Presenter(self._host), *self._take_private()]
            self._next_check = 0.0

    @property
    def _could_open_presenter(self) -> bool:
        wanted = not self.presenter and display.count() > 1 and self._session.settings.presenter
        return wanted and not display.mirrored(int(self.class_screen == 0), self.class_screen)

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
        """Returns whether the screens have changed."""
        if now < self._next_check:
            return False
        # The first check is skipped, because a new window may not have reached its screen yet.
        settling, self._next_check = not self._next_check, now + _CHECK_EVERY
        if settling:
            return False
        gained, self._screens_seen = display.count() - self._screens_seen, display.count()
        if gained:
            self.main.screens = [screen for screen in self.main.screens if not isinstance(screen, _News)]
        exposed = bool(self.presenter and display.overlap(self.main.window, self.presenter.window))
        if exposed or (self.presenter and display.count() < 2):
            self.close_presenter()
            self._tell(tr("Just so you know"), tr(_GONE), [(tr("OK"), None)])
        if gained:
            self._screens_changed(plugged_in=gained > 0)
        return exposed or bool(gained)

    def _screens_changed(self, plugged_in: bool) -> None:
        """The class view moves to a new screen only if the teacher says so."""
        self._staying_on = None
        here, there = display.holding(self.main.window), self.class_screen
        if not plugged_in:
            if display.count() == 1 and self.fullscreen:  # It may have been left at the projector's size.
                self.set_fullscreen(True)
        elif here == there:  # Windows puts a window back on a screen that returns, with all that is in it.
            self._take_private()
            if self._could_open_presenter:
                about = tr("Open the presenter window on the other screen? It shows the hidden answers.")
                self._offer(about, tr("Open it"))
        elif not display.mirrored(here, there):
            self._offer(tr("Move the class view there? The match stays as it is."), tr("Move it"))
        self._staying_on = None if here == there else here

    def _offer(self, question: str, yes: str) -> None:
        self._tell(tr("Another screen is plugged in"), question, [(yes, self._arrange), (tr("Later"), None)])

    def _tell(self, title: str, words: str, choices: list[Choice]) -> None:
        """A blank screen stays blank."""
        place = len(self.main.screens) - isinstance(self.main.top, Blank)
        self.main.screens.insert(place, _News(self._host, title, [words], choices))


class _News(Offer):
    """Of the screens. It is withdrawn when they change again."""
