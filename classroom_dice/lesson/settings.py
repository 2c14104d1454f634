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
    ask_keep: bool = False
    ask_total: bool = False
    ask_needed: bool = False
    ask_missing: bool = False
    think_seconds: int = 0
    methods: str = "always"
    chances: bool = False
    computer: str = "none"
    display: int | None = None  # until one is chosen, the last: a projector comes after the laptop's own
    presenter: bool = True
    class_id: str = ""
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
_ASK_OR_NOT: Mapping[object, str] = {False: "Don't ask", True: "Ask"}
LESSON = {
    "ask": Preference(
        "Ask for the sum", {"never": "Never", "turn": "At the end of a turn", "die": "At every kept die"}
    ),
    "think_seconds": Preference(
        "Time to think",
        {0: "No timer", 5: "5 s", 10: "10 s", 20: "20 s", 30: "30 s"},
        "A calm ring, then “Show me!” for mini whiteboards.",
    ),
    "methods": Preference(
        "Show how, after the answer", {"always": "Always", "request": "On request", "never": "Never"}
    ),
    "chances": Preference(
        "The chance to beat the score, and how rare a score was", {False: "Off", True: "Shown"}
    ),
}
MORE_QUESTIONS = {
    "ask_keep": Preference("Which die to keep", _ASK_OR_NOT, "For the youngest, before the rule shows it."),
    "ask_total": Preference("The new running total", _ASK_OR_NOT, "47 + 15 = ? in total and race matches."),
    "ask_needed": Preference("What is needed", _ASK_OR_NOT, "What must you roll to beat 14?"),
    "ask_missing": Preference("A missing number", _ASK_OR_NOT, "The last die lands covered: 6 + 4 + ? = 15."),
}
COMPUTER = Preference("Class v computer", {"none": "Off", "easy": "Easy", "best": "Best"})
PREFERENCES = SCREEN | LESSON | MORE_QUESTIONS | {"computer": COMPUTER}
