"""Every option of a game. Which of them apply, and which mixes make no sense, is each mode's to say."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import wraps
from itertools import chain
from typing import Any, Protocol, TypeVar

from classroom_dice.engine.core.dice import SIDES, Faces, HatDice, contents, described, numbered
from classroom_dice.engine.core.expressions import Formula, plain
from classroom_dice.engine.core.parsing import parse
from classroom_dice.engine.errors import (
    RulesError,
    WrongType,
    nearest_spelling,
    quoted,
    suggestion,
    wrong_argument,
)
from classroom_dice.engine.rules.formulas import dice_in
from classroom_dice.engine.rules.options import (
    HIGHEST_FACE,
    LOWEST_FACE,
    Choice,
    ChoiceOrOff,
    Count,
    FaceList,
    FaceSet,
    Goal,
    GridKind,
    HatKind,
    Kind,
    OneOf,
    Option,
    Score,
    Signs,
    first_word,
    spelling,
    word_faces,
)
from classroom_dice.engine.rules.topics import Focus
from classroom_dice.messages import tr, tr_count, tr_later
from classroom_dice.registry import Registry

MOST_DICE = 6
MOST_FREE_DICE = 10
MOST_QUESTIONS = 50

_Class = TypeVar("_Class", bound=type[Any])


class Referee(Protocol):
    """A mode, as far as the options are concerned."""

    takes_words: bool = False  # whether a face may be a word or a sign
    more_choices: Mapping[str, Mapping[str, str]] = {}  # by key, values that only this mode has

    def options(self, rules: "Rules") -> Collection[str]:
        """The keys that make a difference to this game."""

    def conflicts(self, rules: "Rules") -> Iterator[str]:
        """Why these rules can't be played, each with its fix."""


# The engine's registry of modes, by the value of `play`. `engine.modes` fills it.
MODES: Registry[Referee] = Registry()


def _option(default: Any, label: str, kind: Kind, page: str = "main", of_a_turn: bool = False) -> Any:
    return field(default=default, metadata={"option": Option(label, kind, page, of_a_turn)})


_FOCUS = Focus(
    {
        "any": tr_later("Any"),
        "make-ten": tr_later("Make ten"),
        "doubles": tr_later("Doubles"),
        "near-doubles": tr_later("Near doubles"),
        "times-table": tr_later("A times table"),
        "within-10": tr_later("To 10"),
        "within-20": tr_later("To 20"),
    }
)
_WINS = Choice({"highest": tr_later("Highest"), "lowest": tr_later("Lowest")})
_KEEP = Choice({**_WINS.labels, "choose": tr_later("Your choice"), "all": tr_later("All")})
_SCORE = Score(
    {"add": tr_later("Add"), "multiply": tr_later("Multiply"), "add-then-multiply": tr_later("Add, then ×")}
)
_MATCH = Choice(
    {
        "total": tr_later("Total"),
        "round-wins": tr_later("Round wins"),
        "race": tr_later("Race"),
        "counters": tr_later("Counters"),
    }
)
_STARTER = Choice(
    {"roll-off": tr_later("Roll-off"), "first": tr_later("First in list"), "random": tr_later("At random")}
)
_SIDES = Choice({sides: str(sides) for sides in SIDES})
_TILES = ChoiceOrOff({tiles: str(tiles) for tiles in (9, 10, 12)})
_NO_OR_YES = Choice({False: tr_later("No"), True: tr_later("Yes")})
_SIGNS = Signs({"+": "+", "-": "−", "*": "×", "/": "÷"})
_TOGETHER = Choice({False: tr_later("In turn"), True: tr_later("All at once")})
_WIPE = Choice({True: tr_later("Wipe earlier rounds"), False: tr_later("End the round")})
_OWN_SCORES = Choice({False: tr_later("On the screen"), True: tr_later("By pupils: no names")})
_GRIDS = GridKind({grid: grid for grid in ("##", "###", "####", "## + ##", "## − ##", "## × #", "### + ###")})
_ROTATE = Choice({False: tr_later("Stays the same"), True: tr_later("Moves on by one")})


def _naming_mistakes(kind: _Class) -> _Class:
    """A dataclass refuses an unknown argument in Python's words, which offer no fix."""
    initialise = kind.__init__
    known = {each.name for each in fields(kind)}

    @wraps(initialise)
    def checked(self: object, /, *unnamed: object, **options: object) -> None:
        for value in unnamed:
            raise WrongType(f"The option {quoted(value)} has no name. Name each, as in Rules(dice=4).")
        if not known.issuperset(options):
            key = next(key for key in options if key not in known)
            about_colours = nearest_spelling(key, ["colour"]) and not nearest_spelling(key, OPTIONS)
            raise WrongType(_no_option(key, suggestion("hat" if about_colours else key, OPTIONS)))
        initialise(self, **options)

    kind.__init__ = checked
    return kind


def _no_option(key: str, fix: str) -> str:
    return tr("There is no option {key}. {fix}", key=quoted(key), fix=fix)


@_naming_mistakes
@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a game. The defaults are Going to Boston."""

    play: str = _option("turns", tr_later("Played"), OneOf(MODES), page="")
    crew: bool = _option(False, tr_later("Find a 6, 5 and 4 first"), _NO_OR_YES, page="", of_a_turn=True)
    focus: str = _option("any", tr_later("Practise"), _FOCUS)
    times_table: int = _option(2, tr_later("Which times table"), Count(2, 12))
    questions: int | None = _option(10, tr_later("How many sums"), Count(1, MOST_QUESTIONS, unlimited=True))
    dice: int = _option(3, tr_later("How many dice"), Count(1, MOST_FREE_DICE), of_a_turn=True)
    sides: int = _option(6, tr_later("Sides"), _SIDES, of_a_turn=True)
    faces: tuple[int, ...] = _option((), tr_later("Other dice"), FaceList(), of_a_turn=True)
    keep: str = _option("highest", tr_later("After each roll, keep"), _KEEP, of_a_turn=True)
    score: str = _option("add", tr_later("Work out the score"), _SCORE, of_a_turn=True)
    wins: str = _option("highest", tr_later("Best score"), _WINS, of_a_turn=True)
    match: str = _option("round-wins", tr_later("Match"), _MATCH)
    rounds: int | None = _option(3, tr_later("Rounds"), Count(1, 100, unlimited=True))
    rounds_to_win: int | None = _option(5, tr_later("Rounds to win"), Count(1, 100, unlimited=True))
    race_to: int = _option(100, tr_later("Race to"), Count(1, 100_000))
    counters: int = _option(10, tr_later("Counters each"), Count(1, 100))
    together: bool = _option(False, tr_later("Teams play"), _TOGETHER, page="")
    wipe: bool = _option(True, tr_later("Two 1s"), _WIPE)
    own_scores: bool = _option(False, tr_later("Scores are kept"), _OWN_SCORES)
    must_keep: tuple[int, ...] = _option(
        (), tr_later("Faces that must stay"), FaceSet(), "more", of_a_turn=True
    )
    zero_faces: tuple[int, ...] = _option((), tr_later("Faces worth zero"), FaceSet(), "more", of_a_turn=True)
    max_rolls: int | None = _option(
        None, tr_later("Rolls at most"), Count(1, 6, unlimited=True), "more", of_a_turn=True
    )
    turns: int = _option(1, tr_later("Best of how many turns"), Count(1, 5), "more", of_a_turn=True)
    starter: str = _option("roll-off", tr_later("Who starts"), _STARTER, "more")
    rotate_starter: bool = _option(False, tr_later("Each round, the starter"), _ROTATE, "more")
    hat: tuple[HatDice, ...] = _option((), tr_later("The hat"), HatKind(), "hat", of_a_turn=True)
    target: int | str = _option(24, tr_later("Target"), Goal(Count(1, 100_000)))
    operations: str = _option("+-*/", tr_later("Signs"), _SIGNS)
    fractions: bool = _option(False, tr_later("Fractions on the way"), _NO_OR_YES)
    tiles: int = _option(0, tr_later("How many tiles"), _TILES, of_a_turn=True)
    boxes: str = _option("###", tr_later("Boxes"), _GRIDS)
    bins: int = _option(0, tr_later("Bins"), Count(0, 2))
    words: tuple[str, ...] = ()  # `faces` moves here if it is not all numbers

    def __post_init__(self) -> None:
        for key in OPTIONS:
            if key == "faces":  # `play` has been read by now.
                self._take_words(self.words if self.faces == () else self.faces)
            object.__setattr__(self, key, kind_of(self, key).read(key, getattr(self, key)))
        for reason in chain(MODES[self.play].conflicts(self), _conflicts(self)):
            raise RulesError(reason)

    def _take_words(self, faces: object) -> None:
        word = first_word(faces)
        if word is not None and not MODES[self.play].takes_words:
            raise RulesError(
                tr(
                    "A face in faces can't be {value}. "
                    "Use a whole number from {low} to {high}; only Just dice takes words.",
                    value=quoted(word),
                    low=LOWEST_FACE,
                    high=HIGHEST_FACE,
                )
            )
        object.__setattr__(self, "words", () if word is None else word_faces("faces", faces))
        object.__setattr__(self, "faces", faces if word is None else ())

    @property
    def die(self) -> Faces:
        """The faces of each die. A word goes by its place in the list, from 1."""
        return self.faces or numbered(len(self.words) or self.sides)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules) if each.metadata}
# The options that came after the first release.
_LATER = ("faces", "together", "tiles", "target", "operations", "fractions", "boxes", "bins")


def kind_of(rules: Rules, key: str) -> Kind:
    """The option's kind, with any choices that the mode adds."""
    kind = OPTIONS[key].kind
    if isinstance(kind, Focus):
        return kind.beside(rules.focus)
    if isinstance(kind, Choice) and (more := MODES[rules.play].more_choices.get(key)):
        return Choice({**kind.labels, **more})
    return kind


def checked_rules(given: object) -> Rules:
    if isinstance(given, Rules):
        return given
    if given is Rules:  # The first release took the class for its defaults.
        return Rules()
    if isinstance(given, dict):
        raise wrong_argument("rules", given, "Use Rules(**options).")
    game = quoted(given if isinstance(given, str) else "boston")
    raise wrong_argument("rules", given, f"Use a Rules, or load_rules({game}) from classroom_dice.storage.")


def options_in_use(rules: Rules) -> list[str]:
    """The keys that make a difference to this game, in the panel's order."""
    in_use = MODES[rules.play].options(rules)
    return [key for key in OPTIONS if key in in_use]


def has_plain_dice(rules: Rules) -> bool:
    """Ordinary white dice with no special faces, where the highest score wins."""
    return not (rules.faces or rules.must_keep or rules.zero_faces or rules.hat) and rules.wins == "highest"


def formula_of(rules: Rules) -> Formula | None:
    """None where the score has a name, such as `add`."""
    return None if rules.score in _SCORE.labels else parse(rules.score)


def _conflicts(rules: Rules) -> Iterator[str]:
    for key in ("must_keep", "zero_faces"):
        if lacking := set(getattr(rules, key)) - set(rules.die):
            yield tr(
                "{key} has a {face}, which these dice lack. Use faces from {faces}.",
                key=key,
                face=plain(max(lacking)),
                faces=described(rules.die),
            )
    if rules.hat and (held := len(contents(rules.hat))) < rules.dice:
        yield tr(
            "A turn draws {dice} dice, but the hat would hold {held}. Add some, or use fewer dice.",
            dice=rules.dice,
            held=held,
        )
    if (formula := formula_of(rules)) is not None and (used := dice_in(formula)) != rules.dice:
        yield tr_count(
            "The formula is for {count} die, not {dice}. Set dice = {count}, or give each die a letter.",
            "The formula is for {count} dice, not {dice}. Set dice = {count}, or give each die a letter.",
            used,
            dice=rules.dice,
        )


def option_key(raw: str, others: tuple[str, ...] = ()) -> str:
    """The option that a written key means."""
    key = spelling(raw).replace("-", "_")
    if key not in OPTIONS and key not in others:
        raise RulesError(_no_option(raw, suggestion(key, [*OPTIONS, *others])))
    return key


def read_rules(table: Mapping[str, Any]) -> Rules:
    return Rules(**{option_key(key): value for key, value in table.items()})


def write_rules(rules: Rules) -> dict[str, Any]:
    """Newer options are left out unless they are used, so that the first release can open the file."""
    keys = (key for key in OPTIONS if key not in _LATER or getattr(rules, key) != getattr(Rules, key))
    table = {key: OPTIONS[key].write(getattr(rules, key)) for key in keys}
    return table | ({"faces": list(rules.words)} if rules.words else {})


def turn_options(rules: Rules, keys: Collection[str] = OPTIONS) -> dict[str, Any]:
    """The values of those options that bear on a turn's score."""
    bearing = (key for key in keys if OPTIONS[key].of_a_turn and not (key == "sides" and rules.faces))
    return {key: getattr(rules, key) for key in bearing}


def adjusted(rules: Rules, key: str, value: Any) -> Rules:
    """The rules with one option changed, and with the others that have to follow it."""
    if key == "faces" and first_word(value) is not None:
        return replace(rules, faces=value)
    changes: dict[str, Any] = {key: kind_of(rules, key).read(key, value)}
    if key in ("sides", "faces"):
        changes["words"] = ()
        die = changes.setdefault("faces", ()) or numbered(changes.get("sides", rules.sides))
        for faces in ("must_keep", "zero_faces"):
            changes[faces] = [face for face in getattr(rules, faces) if face in die]
    if key == "score" and changes[key] not in _SCORE.labels:
        changes["dice"] = dice_in(parse(changes[key]))
    return replace(rules, **changes)


def best_of(rules: Rules) -> Callable[..., Any]:
    return max if rules.wins == "highest" else min


def worst_of(rules: Rules) -> Callable[..., Any]:
    return min if rules.wins == "highest" else max


def beats(rules: Rules, score: int, target: int) -> bool:
    return score > target if rules.wins == "highest" else score < target
