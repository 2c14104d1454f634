"""The teacher's preferences. Each is declared once, for the settings file and the panel."""

from collections.abc import Mapping
from typing import NamedTuple

from classroom_dice.lesson.game import Game


class Settings(NamedTuple):
    theme: str = "dark"
    pips: bool = True
    sound: bool = True
    motion: bool = True
    ask: str = "turn"
    display: int = 0
    game: Game | None = None
    players: tuple[str, ...] = ("Foxes", "Owls")


class Preference(NamedTuple):
    label: str
    choices: Mapping[object, str]
    about: str = ""


SCREEN = {
    "theme": Preference("Theme", {"dark": "Dark", "light": "Light"}, "Light is clearer in a sunlit room."),
    "pips": Preference("Six-sided dice show", {True: "Pips", False: "Numerals"}),
    "sound": Preference("Sound", {True: "On", False: "Muted"}),
    "motion": Preference("Motion", {True: "Dice tumble", False: "Reduced"}),
}
LESSON = {
    "ask": Preference(
        "Ask for the score", {"never": "Never: show it at once", "turn": "At the end of a turn"}
    ),
}
PREFERENCES = SCREEN | LESSON
