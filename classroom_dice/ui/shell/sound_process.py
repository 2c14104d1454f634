"""The process that plays the sounds. It answers each line of its input with a line, and ends at any fault."""

import faulthandler
import os
import sys
import time
from importlib import import_module
from typing import NoReturn

import pygame

from classroom_dice.app.platform.lifeline import end_with
from classroom_dice.storage.folders import ASSETS

PATIENCE = 20  # seconds for the device to answer; Windows can take 8
TOO_LATE = 0.3  # seconds, after which a sound no longer belongs to what is on the screen
_BUFFER = 1024  # samples: twice the usual, which halves the work of an open device


class Device:
    """The mixer, which is open only while it is wanted."""

    def __init__(self) -> None:
        import_module("pygame.mixer")
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def obey(self, request: str) -> None:
        match request.split():
            case ["open"]:
                self._open()
            case ["close"]:
                self._sounds.clear()
                pygame.mixer.quit()
            case ["play", name, asked_at]:
                self._open()
                if time.monotonic() - float(asked_at) < TOO_LATE:
                    self._sounds[name].stop()  # Quick presses start it again, rather than grow loud.
                    self._sounds[name].play()

    def _open(self) -> None:
        if not self._sounds:
            pygame.mixer.init(buffer=_BUFFER)
            self._sounds = {file.stem: pygame.mixer.Sound(file) for file in ASSETS.glob("sounds/*.wav")}


def serve(app: int) -> NoReturn:
    status = 1
    try:
        end_with(app)
        device = Device()
        for request in sys.stdin:
            faulthandler.dump_traceback_later(PATIENCE, exit=True)  # the one timer that needs no Python
            device.obey(request)
            faulthandler.cancel_dump_traceback_later()
            print(flush=True)
        status = 0
    finally:
        # An ordinary exit would wait for the device, and a standalone build would show an error in a box.
        os._exit(status)
