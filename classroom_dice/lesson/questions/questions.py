"""The questions that the class can be asked. Each is None where it would make no sense."""

from enum import StrEnum, auto

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.expressions import Expression, Formula, OpenOperation, filled, leaves, value
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.facts import GAP, Answer, Fact, Form
from classroom_dice.light_tuples import NamedTuple


class Kind(StrEnum):
    """Why a question is asked."""

    SUM = auto()
    MISSING = auto()
    TOTAL = auto()
    NEEDED = auto()
    KEEP = auto()


class Question(NamedTuple):
    """A fact as it is put to the class, with its words and its dice."""

    kind: Kind
    fact: Fact
    also_right: tuple[Answer, ...] = ()
    working: Expression | None = None  # the sum behind it, which has methods and can be practised
    dice: Dice = ()
    asks: str = ""
    tells: str = ""
    hint: str = ""
    praise: str = ""  # for a right answer, in place of `tells`
    topic: str = ""  # whose hints and methods it has
    signs: str = ""  # the keys that its answer may need besides digits: "-", or "r" before a remainder
    flash: float = 0  # seconds for which its dice show, if they are then covered

    @property
    def answers(self) -> tuple[Answer, ...]:
        """The first is the one that is shown; any is right."""
        return self.fact.answer, *self.also_right


def sum_question(working: Expression | None, dice: Dice = (), kind: Kind = Kind.SUM) -> Question | None:
    if working is None or isinstance(working, int):
        return None
    return Question(kind, Fact(Form.SUM, value(working), working), working=working, dice=dice)


class _Covered(int):
    """A face that can be told from its equals when it turns up in a working."""


def missing_question(turn: Turn) -> Question | None:
    """About the last die of the sum. Asked only where its face stands in the sum, and no other face fits."""
    whole = sum_question(turn.working, turn.counted)
    if whole is None or len(whole.dice) < 2 or (gapped := _with_a_gap(turn)) is None:
        return None
    if value(filled(gapped, {GAP: 0})) == value(filled(gapped, {GAP: 1})):
        return None
    face = whole.dice[-1].face
    if face == 0 and turn.rules.zero_faces:
        return None
    return whole._replace(kind=Kind.MISSING, fact=Fact(Form.MISSING, face, gapped, (turn.score,)))


def _with_a_gap(turn: Turn) -> Formula | None:
    *earlier, last = turn.kept
    for at, die in enumerate(last):
        kept = [*earlier, (*last[:at], die._replace(face=_Covered(die.face)), *last[at + 1 :])]
        if isinstance(turn.rule.counted(kept)[-1].face, _Covered):
            gapped = _gapped(turn.rule.working(kept) or 0)
            return gapped if GAP in leaves(gapped) else None
    return None


def _gapped(working: Expression) -> Formula:
    if isinstance(working, int):
        return GAP if isinstance(working, _Covered) else working
    return OpenOperation(working.operator, tuple(map(_gapped, working.terms)))
