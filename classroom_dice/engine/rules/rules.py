"""Every option of a game, and the mixes that make no sense."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from classroom_dice.engine.core.dice import SIDES, Faces, HatDice, contents, numbered
from classroom_dice.engine.errors import RulesError, quoted, suggestion
from classroom_dice.engine.rules.options import Choice, Count, FaceSet, HatKind, Kind, Option, spelling

MOST_DICE = 6
MOST_FREE_DICE = 10
MOST_QUESTIONS = 50


def _option(
    default: Any, label: str, kind: Kind, applies: Callable[["Rules"], bool], basic: bool = True
) -> Any:
    return field(default=default, metadata={"option": Option(label, kind, applies, basic)})


def _focus_is(*names: str) -> Callable[["Rules"], bool]:
    return lambda rules: rules.play == "quick-fire" and rules.focus in names


def _any_dice(rules: "Rules") -> bool:
    return not _focus_is("times-table")(rules) and not _shared(rules)


def _any_sides(rules: "Rules") -> bool:
    return not _focus_is("times-table")(rules) and not rules.crew


def _shared(rules: "Rules") -> bool:
    return rules.play == "shared"


def _free_keeps(rules: "Rules") -> bool:
    return _in_turns(rules) and not rules.crew


def _set_by_the_game(rules: "Rules") -> bool:
    return False


def _any_sum(rules: "Rules") -> bool:
    return not _shared(rules) and (rules.play != "quick-fire" or rules.focus == "any")


def _in_turns(rules: "Rules") -> bool:
    return rules.play == "turns"


def _in_match(name: str) -> Callable[["Rules"], bool]:
    return lambda rules: _in_turns(rules) and rules.match == name


_PLAY = Choice(
    {"turns": "In turns", "free": "Free roller", "quick-fire": "Quick-fire", "shared": "Shared rolls"}
)
_FOCUS = Choice(
    {
        "any": "Any",
        "make-ten": "Make ten",
        "doubles": "Doubles",
        "near-doubles": "Near doubles",
        "times-table": "A times table",
    }
)
_KEEP = Choice({"highest": "Highest", "lowest": "Lowest", "choose": "Your choice", "all": "All"})
_SCORE = Choice({"add": "Add", "multiply": "Multiply", "add-then-multiply": "Add, then ×"})
_WINS = Choice({"highest": "Highest", "lowest": "Lowest"})
_MATCH = Choice({"total": "Total", "round-wins": "Round wins", "race": "Race", "counters": "Counters"})
_STARTER = Choice({"roll-off": "Roll-off", "first": "First in list", "random": "At random"})
_ROTATE = Choice({False: "Stays the same", True: "Moves on by one"})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a game. The defaults are Going to Boston."""

    play: str = _option("turns", "Played", _PLAY, _set_by_the_game)
    crew: bool = _option(
        False, "Find a 6, 5 and 4 first", Choice({False: "No", True: "Yes"}), _set_by_the_game
    )
    focus: str = _option("any", "Practise", _FOCUS, _focus_is(*_FOCUS.labels))
    times_table: int = _option(2, "Which times table", Count(2, 12), _focus_is("times-table"))
    questions: int = _option(10, "How many sums", Count(1, MOST_QUESTIONS), _focus_is(*_FOCUS.labels))
    dice: int = _option(3, "How many dice", Count(1, MOST_FREE_DICE), _any_dice)
    sides: int = _option(6, "Sides", Choice({sides: str(sides) for sides in SIDES}), _any_sides)
    keep: str = _option("highest", "After each roll, keep", _KEEP, _free_keeps)
    score: str = _option("add", "Work out the score", _SCORE, _any_sum)
    wins: str = _option("highest", "Best score", _WINS, _free_keeps)
    match: str = _option("round-wins", "Match", _MATCH, _in_turns)
    rounds: int | None = _option(3, "Rounds", Count(1, 100, unlimited=True), _in_match("total"))
    rounds_to_win: int = _option(5, "Rounds to win", Count(1, 100), _in_match("round-wins"))
    race_to: int = _option(100, "Race to", Count(1, 100_000), _in_match("race"))
    counters: int = _option(10, "Counters each", Count(1, 100), _in_match("counters"))
    wipe: bool = _option(
        True, "Two 1s", Choice({True: "Wipe earlier rounds", False: "End the round"}), _shared
    )
    own_scores: bool = _option(
        False, "Scores are kept", Choice({False: "On the screen", True: "By pupils: no names"}), _shared
    )
    must_keep: tuple[int, ...] = _option((), "Faces that must stay", FaceSet(), _free_keeps, basic=False)
    zero_faces: tuple[int, ...] = _option(
        (), "Faces worth zero", FaceSet(), lambda rules: _any_sum(rules) and not rules.crew, basic=False
    )
    max_rolls: int | None = _option(
        None, "Rolls at most", Count(1, 6, unlimited=True), _in_turns, basic=False
    )
    turns: int = _option(1, "Best of how many turns", Count(1, 5), _in_turns, basic=False)
    starter: str = _option("roll-off", "Who starts", _STARTER, _in_turns, basic=False)
    rotate_starter: bool = _option(False, "Each round, the starter", _ROTATE, _in_turns, basic=False)
    hat: tuple[HatDice, ...] = _option((), "The hat", HatKind(), _free_keeps, basic=False)

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            object.__setattr__(self, key, option.kind.read(key, getattr(self, key)))
        for reason in _conflicts(self):
            raise RulesError(reason)

    @property
    def die(self) -> Faces:
        """The faces of each die."""
        return numbered(self.sides)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules)}


def most_dice(rules: Rules) -> int:
    return MOST_FREE_DICE if rules.play == "free" else MOST_DICE


def _conflicts(rules: Rules) -> Iterator[str]:
    if rules.dice > most_dice(rules):
        yield f"dice can't be {rules.dice}. Use 1 to {MOST_DICE}; only the roller takes more."
    for key in ("must_keep", "zero_faces"):
        if (face := max(getattr(rules, key), default=0)) > rules.sides:
            yield f"{key} has a {face}, which these dice lack. Use faces from 1 to {rules.sides}."
    if _focus_is("any", "doubles", "near-doubles")(rules) and rules.dice == 1:
        yield "A sum needs two dice or more."
    if _focus_is("make-ten")(rules) and (rules.dice < 3 or rules.sides < 6):
        yield "To practise making ten, use three dice or more, with six sides or more."
    plain = not (rules.must_keep or rules.zero_faces or rules.hat) and rules.wins == "highest"
    if _shared(rules) and not (plain and rules.dice == 2 and rules.score == "add"):
        yield "Shared rolls add two plain dice, and the highest wins. Set dice = 2 and leave the rest out."
    if rules.crew and not (
        plain and _in_turns(rules) and rules.sides == 6 and rules.score != "add-then-multiply"
    ):
        yield "Ship, captain and crew takes plain six-sided dice, and the highest sum or product wins."
    if rules.crew and (rules.dice < 4 or not rules.max_rolls):
        yield "Ship, captain and crew needs four dice or more, and a limit on the rolls."
    if rules.hat and rules.play == "free":
        yield "The roller has no hat. Leave the hat out."
    if rules.hat and (held := len(contents(rules.hat))) < rules.dice:
        yield f"A turn draws {rules.dice} dice, but the hat would hold {held}. Add some, or use fewer dice."
    if rules.score == "add-then-multiply" and (need := _needed_for_a_last_die(rules)):
        yield f"To add then multiply, one die has to be kept last, so {need}."


def _needed_for_a_last_die(rules: Rules) -> str | None:
    if rules.play != "turns":
        return "a single roll can only add or multiply"
    if rules.dice == 1:
        return "use two dice or more"
    if rules.keep not in ("highest", "lowest"):
        return "keep the highest or the lowest"
    if rules.must_keep:
        return "have no faces that must stay"
    if (rules.max_rolls or rules.dice) < rules.dice:
        return "allow a roll for every die"
    return None


def option_key(raw: str, others: tuple[str, ...] = ()) -> str:
    """The option that a written key means."""
    key = spelling(raw).replace("-", "_")
    if key not in OPTIONS and key not in others:
        raise RulesError(f"There is no option {quoted(raw)}. {suggestion(key, [*OPTIONS, *others])}")
    return key


def read_rules(table: Mapping[str, Any]) -> Rules:
    return Rules(**{option_key(key): value for key, value in table.items()})


def write_rules(rules: Rules) -> dict[str, Any]:
    return {key: option.write(getattr(rules, key)) for key, option in OPTIONS.items()}


def adjusted(rules: Rules, key: str, value: Any) -> Rules:
    """The rules with one option changed; smaller dice let go of the faces they no longer have."""
    changes = {key: value}
    if key == "sides":
        sides: Any = OPTIONS[key].kind.read(key, value)
        for faces in ("must_keep", "zero_faces"):
            changes[faces] = [face for face in getattr(rules, faces) if face <= sides]
    return replace(rules, **changes)


def best_of(rules: Rules) -> Callable[..., Any]:
    return max if rules.wins == "highest" else min


def worst_of(rules: Rules) -> Callable[..., Any]:
    return min if rules.wins == "highest" else max
