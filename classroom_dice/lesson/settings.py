"""The teacher's preferences. Each is declared once, for the settings file and the panel."""

from collections.abc import Mapping

from classroom_dice.lesson.game import Game
from classroom_dice.lesson.pupils.seats import Seat
from classroom_dice.lesson.timing import Pace
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr_as, tr_later
from classroom_dice.notation import COLON, DOT

_SIGN_OF = {"usual": "", "cross": "×", "dot": "·", "obelus": "÷", "colon": ":"}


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
    computer: str = "none"  # its level
    pace: str = "quick"
    pick_pupil: bool = False  # at every question
    subtotal: bool = True
    big_view: bool = False
    times_sign: str = "usual"
    divide_sign: str = "usual"
    minutes: int = 0  # to play for; 0 is until the game's own end
    display: int | None = None  # until one is chosen, the last: a projector comes after the laptop's own
    presenter: bool = True
    class_id: str = ""
    game: Game | None = None
    seats: tuple[Seat, ...] = (Seat("Foxes"), Seat("Owls"))  # the players of the next match
    each_plays: bool | None = False  # whether those are the pupils who are here; version 1 did not say
    computer_seat: int | None = None  # which of the players is the computer
    paces: tuple[Pace, ...] = ()  # as measured in play
    recent: tuple[str, ...] = ()  # the ids of the games that were played last, newest first
    language: str = "en"  # a code, which a later release may know and this one not
    second_language: str = ""  # beside it, on the rules and the sheets

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def signs(self) -> tuple[str, str]:
        """For times and for divide. Each is empty unless the teacher has chosen it."""
        return _SIGN_OF[self.times_sign], _SIGN_OF[self.divide_sign]

    @property
    def class_pace(self) -> Pace:
        return next((each for each in self.paces if each.class_id == self.class_id), Pace(self.class_id))


class Preference(NamedTuple):
    """A setting's words for the panel, which go through `tr`."""

    label: str
    choices: Mapping[object, str]
    about: str = ""


SCREEN = {
    "theme": Preference(
        tr_later("Theme"),
        {"dark": tr_later("Dark"), "light": tr_later("Light")},
        tr_later("Light is clearer in a sunlit room."),
    ),
    "pips": Preference(
        tr_later("Six-sided dice show"), {True: tr_later("Pips"), False: tr_later("Numerals")}
    ),
    "sound": Preference(tr_later("Sound"), {True: tr_later("On"), False: tr_later("Muted")}),
    "big_view": Preference(
        tr_later("Big view"),
        {False: tr_later("Off"), True: tr_later("On")},
        tr_later("Larger text and no buttons, for pupils with low vision."),
    ),
    "motion": Preference(tr_later("Motion"), {True: tr_later("Dice tumble"), False: tr_later("Reduced")}),
}
# Translators: the sign for times or divide that goes with the language. One short word.
_USUAL = tr_later("Usual")
# As a user's own words, × and ÷ stay as they are, whichever signs are in force.
SIGNS = {
    "times_sign": Preference(
        tr_later("Sign for times"), {"usual": _USUAL, "cross": own("7 × 8"), "dot": f"7 {DOT} 8"}
    ),
    "divide_sign": Preference(
        tr_later("Sign for divide"), {"usual": _USUAL, "obelus": own("8 ÷ 2"), "colon": f"8 {COLON} 2"}
    ),
}
_ASK_OR_NOT: Mapping[object, str] = {False: tr_later("Don't ask"), True: tr_later("Ask")}
LESSON = {
    "pace": Preference(
        tr_later("Pace"), {"quick": tr_later("Keep and roll on"), "steps": tr_later("Step by step")}
    ),
    "ask": Preference(
        tr_later("Ask for the sum"),
        {
            "never": tr_later("Never"),
            "turn": tr_later("After a turn"),
            "die": tr_later("At every kept die"),
        },
    ),
    "think_seconds": Preference(
        tr_later("Time to think"),
        {
            0: tr_later("No timer"),
            5: tr_later("5 s"),
            10: tr_later("10 s"),
            20: tr_later("20 s"),
            30: tr_later("30 s"),
        },
        tr_later("A calm ring, then “Show me!” for mini whiteboards."),
    ),
    "methods": Preference(
        tr_later("Show how, after the answer"),
        {"always": tr_later("Always"), "request": tr_later("On request"), "never": tr_later("Never")},
    ),
    "pick_pupil": Preference(
        tr_later("Pick a pupil to answer"),
        {False: tr_later("On request"), True: tr_later("At every question")},
    ),
    "subtotal": Preference(
        tr_later("While dice are being kept"),
        {True: "6 + 5 = 11", False: "6 + 5"},
        tr_later("With no subtotal, the class chooses which two to take first."),
    ),
    "chances": Preference(
        tr_later("Chances"),
        {False: tr_later("Off"), True: tr_later("Shown")},
        tr_later("The chance to beat the score, and how rare a score was."),
    ),
}
MORE_QUESTIONS = {
    "ask_keep": Preference(
        tr_later("Which die to keep"), _ASK_OR_NOT, tr_later("For the youngest, before the rule shows it.")
    ),
    "ask_total": Preference(
        tr_later("The new running total"), _ASK_OR_NOT, tr_later("47 + 15 = ? in total and race matches.")
    ),
    "ask_needed": Preference(
        tr_later("What is needed"), _ASK_OR_NOT, tr_later("What must you roll to beat 14?")
    ),
    "ask_missing": Preference(
        tr_later("A missing number"), _ASK_OR_NOT, tr_later("The last die lands covered: 6 + 4 + ? = 15.")
    ),
}
QUESTIONS = LESSON | MORE_QUESTIONS  # what a step of a lesson may set
COMPUTER = Preference(
    tr_later("Class v computer"),
    {"none": tr_later("Off"), "easy": tr_later("Easy"), "best": tr_later("Best")},
)
MINUTE_CHOICES = (0, 5, 10, 15, 20)
MINUTES = Preference(tr_later("Minutes"), dict.fromkeys(MINUTE_CHOICES, ""))  # see `minutes_label`
PREFERENCES = SCREEN | SIGNS | QUESTIONS | {"computer": COMPUTER, "minutes": MINUTES}


def minutes_label(minutes: int) -> str:
    # Translators: no limit on the time. One short word, beside 5, 10, 15 and 20.
    return number(minutes) if minutes else tr_as("minutes", "Any")
