"""Listing the faces of a die."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from classroom_dice import notation
from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.dice import FACE_COUNTS, Faces, numbered
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.options import (
    HIGHEST_FACE,
    LONGEST_WORD,
    LOWEST_FACE,
    FaceSet,
    first_word,
    word_face,
)
from classroom_dice.engine.rules.rules import Rules, adjusted
from classroom_dice.lesson.wording.phrases import either
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.screens.panel.entries.keypad import KeypadEntry
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button

_COMMAS = dict.fromkeys(map(ord, "\uff0c\u3001\uff1b\u060c\u061b"), ",")  # Chinese and Arabic ones
_MOST = max(FACE_COUNTS)
_ACROSS = 10


class FacesEntry(KeypadEntry):
    """Each face is pictured as it is written."""

    def __init__(self, host: Host, rules: Rules, adopt: Callable[[Rules], object]) -> None:
        self._takes_words = mode_of(rules).takes_words
        self.longest = (LONGEST_WORD + 1 if self._takes_words else 6) * _MOST
        self.usual = ["0, 1, 2, 3, 4, 5", "2, 4, 6, 8, 10, 12", "−3, −2, −1, 1, 2, 3"]
        if self._takes_words:
            self.usual[1:] = [tr("Heads, Tails"), "+, −, ×"]
        start = ",".join(map(str, rules.faces or rules.words))
        super().__init__(host, tr("List the faces"), rules, adopt, start)

    def tidied(self, words: str) -> str:
        """A space ends a face, unless the face has letters in it and may go on to another word."""
        faces = re.split(r"\s*[,;\[\]][\s,;\[\]]*", words.translate(_COMMAS))
        return ",".join(map(self._tidied_face, faces)).lstrip(",")

    def _tidied_face(self, face: str) -> str:
        if self._takes_words and any(map(str.isalpha, face)):
            return re.sub(r"\s+", " ", face.lstrip())
        return re.sub(r"\s+", ",", face).replace("-", "−")

    def spaced(self, words: str) -> str:
        return ", ".join(map(notation.face, words.split(",")))

    def read(self) -> Rules:
        if self._has_words:
            return adjusted(self.rules, "faces", self._listed)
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

    @property
    def _listed(self) -> list[str]:
        return [face for face in self.words.split(",") if face]

    @property
    def _has_words(self) -> bool:
        return self._takes_words and first_word(self._listed) is not None

    def hint(self) -> str:
        if self._takes_words:
            return tr("A number, word or sign for each face, with commas between.")
        return tr("One number for each face, with commas between.")

    def key_rows(self) -> list[list[Button]]:
        comma = Button("key-,", tr("Next face"), partial(self.type, ","))
        if not self._takes_words:
            return [self.sign_keys("1234567890"), [*self.sign_keys("−"), comma]]
        word = Button("word", tr("A word…"), self._ask_for_a_word)
        return [self.sign_keys("1234567890"), [*self.sign_keys("+−×÷"), word, comma]]

    def _ask_for_a_word(self) -> None:
        """For a whiteboard with no keyboard."""

        def add(word: str) -> None:
            face = word_face("faces", word)
            self.press("end")
            self.type(f",{face},")

        self.host.open(TextEntry(self.host, tr("A word for one face"), add))

    def preview(self, page: Page, area: Area) -> None:
        words = self._good_words()[:_MOST] if self._has_words else ()
        faces = numbered(len(words)) or self._good_faces()[:_MOST]
        # A list that fits no die yet is shown on the next die up.
        whole = min(count for count in FACE_COUNTS if count >= len(faces))
        die = (faces * whole)[:whole]
        lines = [faces[first : first + _ACROSS] for first in range(0, len(faces), _ACROSS)]
        pitch = min(20, area.h / max(1, len(lines)), area.w / max(1, min(len(faces), _ACROSS)))
        with page.facing(area, self.from_right):
            for line, row in zip(lines, area.rows(max(1, len(lines))), strict=False):
                for face, cell in zip(
                    line, row.centred(pitch * len(line), pitch).columns(len(line)), strict=True
                ):
                    page.die(cell.inset(pitch * 0.07), Look.of(die, face, words=words))

    def _good_words(self) -> tuple[str, ...]:
        found = []
        for face in self._listed:
            with suppress(RulesError):
                found.append(word_face("faces", face))
        return tuple(found)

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
