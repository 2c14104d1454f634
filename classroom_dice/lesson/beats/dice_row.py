"""The dice of a beat, in a row, and the tally under them."""

from enum import Enum, auto

from classroom_dice.engine.core.expressions import Expression, Formula, filled, value, written
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.facts import Fact, Form, answer_words, numerals_of, unsolved
from classroom_dice.lesson.wording.colours import note_under
from classroom_dice.light_tuples import NamedTuple

Places = tuple[int, ...]  # of some dice in a roll


class Status(Enum):
    """A locked die is one that the rules have picked."""

    LOOSE = auto()
    PICKED = auto()
    LOCKED = auto()
    KEPT = auto()


class RowDie(NamedTuple):
    """One die in the row that the class sees."""

    identity: int  # the same all through a turn, so that a die can be seen to move
    face: int | None
    colour: str = "white"
    status: Status = Status.LOOSE
    note: str = ""
    place: int | None = None  # where it lies in the roll, if it can be tapped
    covered: bool = False
    faces: tuple[int, ...] = ()  # where it is not one of the game's usual dice
    words: tuple[str, ...] = ()  # printed in place of the faces 1, 2 and so on
    spots: bool = False  # even where the settings ask for numerals


class Tally(NamedTuple):
    """An equation with one number singled out. That number is None while it is being asked for.

    A formula that still waits for some dice has nothing to single out, and an empty answer.
    """

    before: str
    answer: str | None
    after: str = ""
    dice: tuple[int | None, ...] = ()  # for each number of the working, the identity of its die if it has one


def toggled(picked: Places, place: int) -> Places:
    return tuple(sorted(set(picked) ^ {place}))


def kept_row(turn: Turn) -> tuple[list[RowDie], list[int]]:
    """The kept dice in the order of their working, and the identities of the rest."""
    if turn.rule.tiles:
        return [], list(range(len(turn.hand)))
    loose = list(range(turn.rules.dice))
    row = []
    for keep, places in zip(turn.kept, turn.keeps, strict=True):
        for at in turn.rule.scorer.order(keep):
            row.append(RowDie(loose[places[at]], *keep[at], Status.KEPT, note_under(turn.rules, *keep[at])))
        loose = [identity for place, identity in enumerate(loose) if place not in places]
    return row, loose


def tally_of(working: Expression) -> Tally:
    numeral = numerals_of(working, value(working))
    before = "" if isinstance(working, int) else f"{written(working, numeral)} ="
    return Tally(before, numeral(value(working)))


def open_tally(formula: Formula) -> Tally:
    """One that is not worked out."""
    return Tally(written(formula, numerals_of(formula)), "")


def dice_behind(turn: Turn, row: list[RowDie]) -> tuple[int | None, ...]:
    """`Tally.dice` for the turn's working. It is empty unless the row has the same dice in the same order."""
    kept = row[: sum(map(len, turn.keeps))]
    counted = kept[len(kept) - len(turn.counted) :]
    if not counted or [(die.face, die.colour) for die in counted] != list(turn.counted):
        return ()
    return tuple(None if at is None else counted[at].identity for at in turn.rule.sources(turn.kept))


def tally_for(fact: Fact, hidden: bool) -> Tally:
    numeral = numerals_of(fact.formula, 0 if hidden else fact.answer, *fact.numbers)
    if fact.form is Form.COUNT and not hidden:
        return tally_of(filled(fact.formula, {}))
    before, _, after = unsolved(fact, numeral).partition("?")
    answer = answer_words(fact.answer, numeral)
    if not hidden and answer.startswith("−") and before.strip()[-1:] not in ("", "=", "("):
        answer = f"({answer})"  # Two signs never stand side by side.
    return Tally(before.strip(), None if hidden else answer, after.strip())
