"""How long the command takes to put its fullscreen first frame on a 1080p screen with a window manager."""

import ctypes
import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from classroom_dice.ui.toolkit.theme import THEMES

# The Roll button lies here only once the first screen has been laid out at full size.
SPOT = (740, 1032)
COLOUR = bytes(THEMES["dark"].button)
BARE = f"""
import pygame, time
pygame.display.init()
window = pygame.Window("bare", (1920, 1080), {{}}=True)
while True:
    window.get_surface().fill({tuple(COLOUR)})
    window.flip()
    while pygame.event.wait().type not in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED): pass
"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Spot:
    """One pixel of an X screen, as the server has it."""

    def __init__(self, display):
        x11 = self._x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = x11.XGetImage.restype = x11.XDefaultRootWindow.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
        self._root = ctypes.c_void_p(x11.XDefaultRootWindow(self._display))

    def is_lit(self):
        all_planes, z_pixmap = ctypes.c_ulong(0xFFFFFF), 2
        image = self._x11.XGetImage(self._display, self._root, *SPOT, 1, 1, all_planes, z_pixmap)
        pixel = self._x11.XGetPixel(ctypes.c_void_p(image), 0, 0)
        self._x11.XDestroyImage(ctypes.c_void_p(image))
        return pixel == int.from_bytes(COLOUR)

    def wait_until(self, lit):
        give_up = time.monotonic() + 10
        while self.is_lit() != lit:
            assert time.monotonic() < give_up, f"The pixel at {SPOT} did not change."
            time.sleep(0.002)


def medians(launches):
    """Seconds for the app, a bare fullscreen window, and a bare borderless one, the quickest kind."""
    bares = ([sys.executable, "-c", BARE.format(kind)] for kind in ("fullscreen_desktop", "borderless"))
    commands = [[Path(sys.executable).with_name("classroom-dice")], *bares]
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", stdout=subprocess.PIPE) as server:
        display = f":{int(server.stdout.readline())}"
        spot, environment = Spot(display), os.environ | {"DISPLAY": display}

        def seconds(command):
            spot.wait_until(lit=False)
            time.sleep(0.1)  # for the window manager to tidy up
            began = time.perf_counter()
            with running(*command, env=environment) as process:
                spot.wait_until(lit=True)
                process.kill()
                return time.perf_counter() - began

        with running("openbox", env=environment, stdout=subprocess.DEVNULL):
            time.sleep(1)
            rounds = [list(map(seconds, commands)) for _ in range(launches)]
    return tuple(map(statistics.median, zip(*rounds, strict=True)))
