"""Opening windows and moving them between screens."""

import contextlib
import os
import sys

import pygame

from classroom_dice.messages import tr
from classroom_dice.storage.folders import ASSETS

TITLE = "Classroom Dice"
SMALLEST = (800, 600)
_HINTS = {
    "SDL_IME_SHOW_UI": "1",  # or Windows hides an input method's list of choices
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the first tap on an unfocused window is lost
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",  # or macOS blacks out the other screen
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}
_opened: list[pygame.Window] = []


class NoDisplay(Exception):
    """There is nowhere to show the app. Its text names the cause and the fix."""


def start() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise NoDisplay(
            tr(
                "pygame has overwritten pygame-ce. Run: pip uninstall pygame, "
                "then pip install --force-reinstall pygame-ce"
            )
        )
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # Wayland would print a complaint of its own
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(
            tr(
                "There is no display to show the dice on ({problem}). Run it on a desktop, or set DISPLAY.",
                problem=error,
            )
        ) from error
    driver = pygame.display.get_driver()
    # With no desktop SDL falls back to drawing nowhere, which would look like a hang.
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay(tr("There is no display to show the dice on. Run it on a desktop, or set DISPLAY."))
    if driver == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # without a GPU it makes a flip slow


def stop() -> None:
    """Windows go first. One that outlived the display would, as garbage, destroy a new one at its address."""
    while _opened:
        _opened.pop().destroy()
    pygame.display.quit()


def show_error(message: str) -> None:
    """The system's own box, which needs no window. It does not wrap a long line on Linux."""
    import textwrap

    with contextlib.suppress(pygame.error):
        pygame.display.message_box(TITLE, textwrap.fill(message, 70, break_long_words=False), "error")


def count() -> int:
    return max(1, pygame.display.get_num_displays())


def for_the_class(chosen: int | None) -> int:
    """A projector that is unplugged today stays the choice for the day that it is back."""
    return count() - 1 if chosen is None else min(chosen, count() - 1)


def _bounds(display: int) -> pygame.Rect:
    """Where a screen lies, less a margin. SDL can't say, so it is estimated from a hidden window on it."""
    probe = pygame.Window("", (8, 8), (pygame.WINDOWPOS_CENTERED | display,) * 2, hidden=True)
    bounds = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[display]).move_to(center=probe.position)
    probe.destroy()
    return bounds.inflate(-40, -40)


def holding(window: pygame.Window) -> int:
    """The number of the screen that the window is on."""
    centre = pygame.Rect(window.position, window.size).center
    return next((display for display in range(count()) if _bounds(display).collidepoint(centre)), 0)


def mirrored(first: int, second: int) -> bool:
    return _bounds(first).colliderect(_bounds(second))


def open_presenter(display: int) -> pygame.Window:
    bounds = _bounds(display)
    size = max(SMALLEST[0], bounds.w), max(SMALLEST[1], bounds.h * 9 // 10)
    return open_window(presenter_title(), display, size)


def presenter_title() -> str:
    return tr("{app}: presenter", app=TITLE)


def overlap(first: pygame.Window, second: pygame.Window) -> bool:
    return pygame.Rect(first.position, first.size).inflate(-40, -40).colliderect(second.position, second.size)


def open_window(title: str, display: int, windowed: tuple[int, int] | None) -> pygame.Window:
    return _open(title, display, windowed or SMALLEST, fullscreen_desktop=not windowed)


def open_first_window(display: int, windowed: tuple[int, int] | None) -> pygame.Window:
    """On X11, SDL waits a tenth of a second for a window to become fullscreen.

    So the first frame goes into a window that only looks it, and `finish_opening` does the rest.
    """
    if windowed or pygame.display.get_driver() != "x11":
        return open_window(TITLE, display, windowed)
    return _open(TITLE, display, pygame.display.get_desktop_sizes()[display], borderless=True)


def finish_opening(window: pygame.Window) -> None:
    if window.borderless:
        window.set_fullscreen(desktop=True)


def _open(title: str, display: int, size: tuple[int, int], **kind: bool) -> pygame.Window:
    place = pygame.WINDOWPOS_CENTERED | display
    window = pygame.Window(title, size, (place, place), resizable=True, allow_high_dpi=True, **kind)
    window.minimum_size = SMALLEST
    _opened.append(window)
    return window


def set_icon(window: pygame.Window) -> None:
    with contextlib.suppress(pygame.error, OSError):
        window.set_icon(pygame.image.load(ASSETS / "icon.png"))


def place(window: pygame.Window, display: int, fullscreen: bool) -> None:
    """A fullscreen window can't be moved, so it goes by way of an ordinary one."""
    display = min(display, count() - 1)
    width, height = pygame.display.get_desktop_sizes()[display]
    window.set_windowed()
    window.borderless = False
    window.size = max(SMALLEST[0], width * 3 // 4), max(SMALLEST[1], height * 3 // 4)
    window.position = (pygame.WINDOWPOS_CENTERED | display,) * 2
    if fullscreen:
        window.set_fullscreen(desktop=True)
