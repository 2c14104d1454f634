"""Listing the faces of a die."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from classroom_dice.engine.core.dice import FACE_COUNTS, Faces
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.rules.options import HIGHEST_FACE, LOWEST_FACE, FaceSet
from classroom_dice.engine.rules.rules import Rules, adjusted
from classroom_dice.lesson.wording.phrases import either
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.ui.screens.panel.entries.keypad import KeypadEntry
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button

_MOST = max(FACE_COUNTS)
_ACROSS = 10


class FacesEntry(KeypadEntry):
    """Each face is pictured as it is written."""

    longest = 6 * _MOST
    usual = ("0, 1, 2, 3, 4, 5", "2, 4, 6, 8, 10, 12", "−3, −2, −1, 1, 2, 3")

    def __init__(self, host: Host, rules: Rules, adopt: Callable[[Rules], object]) -> None:
        super().__init__(host, tr("List the faces"), rules, adopt, ",".join(map(str, rules.faces)))

    def tidied(self, words: str) -> str:
        return re.sub(r"[\s,;\[\]]+", ",", words).lstrip(",").replace("-", "−")

    def spaced(self, words: str) -> str:
        return words.replace(",", ", ")

    def read(self) -> Rules:
        faces = _faces(self.words)
        if len(faces) not in FACE_COUNTS:
            raise RulesError(
                tr_count(
                    "No die has {count} face. List {counts} numbers; they may repeat.",
                    "No die has {count} faces. List {counts} numbers; they may repeat.",
                    len(faces),
                    counts=either(FACE_COUNTS),
                )
            )
        return adjusted(self.rules, "faces", faces)

    def hint(self) -> str:
        return tr("One number for each face, with commas between.")

    def key_rows(self) -> list[list[Button]]:
        comma = Button("key-,", tr("Next face"), partial(self.type, ","))
        return [self.sign_keys("1234567890"), [*self.sign_keys("−"), comma]]

    def preview(self, page: Page, area: Area) -> None:
        faces = self._good_faces()[:_MOST]
        # A list that fits no die yet is shown on the next die up.
        whole = min(count for count in FACE_COUNTS if count >= len(faces))
        die = (faces * whole)[:whole]
        lines = [faces[first : first + _ACROSS] for first in range(0, len(faces), _ACROSS)]
        pitch = min(20, area.h / max(1, len(lines)), area.w / max(1, min(len(faces), _ACROSS)))
        for line, row in zip(lines, area.rows(max(1, len(lines))), strict=False):
            for face, cell in zip(
                line, row.centred(pitch * len(line), pitch).columns(len(line)), strict=True
            ):
                page.die(cell.inset(pitch * 0.07), Look.of(die, face))

    def _good_faces(self) -> Faces:
        found: Faces = ()
        for word in self.words.split(","):
            with suppress(RulesError):
                found += _faces(word)
        return found


def _faces(words: str) -> Faces:
    try:
        return tuple(face for word in words.split(",") for face in FaceSet().read("faces", word))
    except RulesError:
        low, high = number(LOWEST_FACE), number(HIGHEST_FACE)
        raise RulesError(
            tr("Each face has to be a whole number from {low} to {high}.", low=low, high=high)
        ) from None
