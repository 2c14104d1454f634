"""A laptop and a projector, for a driver that has one screen. Only SDL's answers are made up.

So the app's own code finds where each window is, as it has to in a classroom.
"""

from contextlib import contextmanager
from unittest.mock import patch

import pygame

LAPTOP, PROJECTOR = (1320, 840), (1024, 768)


class Screens:
    def __init__(self):
        self.places, self.windows = [pygame.Rect((0, 0), LAPTOP)], []

    def plug_in(self, mirrored=False):
        self.places[1:] = [pygame.Rect((0 if mirrored else LAPTOP[0], 0), PROJECTOR)]

    def unplug(self):
        """The system moves the projector's windows to the laptop."""
        del self.places[1:]
        for window in self.windows:
            window.display = 0


@contextmanager
def simulated_screens():
    screens = Screens()

    class Window(pygame.Window):
        def __init__(self, title, size, position, **options):
            super().__init__(title, size, **options)
            self.fills_screen = False
            self.position = position
            self.fills_screen = options.get("fullscreen_desktop", False)
            if not options.get("hidden"):
                screens.windows.append(self)

        @property
        def position(self):
            return pygame.Rect((0, 0), self.size).move_to(center=screens.places[self.display].center).topleft

        @position.setter
        def position(self, centred):
            if not self.fills_screen:  # SDL leaves such a window where it is.
                number = centred[0] ^ pygame.WINDOWPOS_CENTERED
                self.display = number if number < len(screens.places) else 0

        def set_windowed(self):
            self.fills_screen = False
            super().set_windowed()

        def set_fullscreen(self, desktop):
            self.fills_screen = True
            super().set_fullscreen(desktop)

        def destroy(self):
            screens.windows[:] = [window for window in screens.windows if window is not self]
            super().destroy()

    with (
        patch.object(pygame, "Window", Window),
        patch.object(pygame.display, "get_num_displays", lambda: len(screens.places)),
        patch.object(pygame.display, "get_desktop_sizes", lambda: [place.size for place in screens.places]),
    ):
        yield screens
