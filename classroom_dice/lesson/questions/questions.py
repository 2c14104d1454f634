"""The questions that the class can be asked. Each is None where it would make no sense."""

from enum import StrEnum, auto
from typing import NamedTuple

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.expressions import PLUS, Expression, Operation, value, written
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.matches.outcomes import TurnEnded
from classroom_dice.engine.modes.in_turns import Stage
from classroom_dice.engine.turns.scoring import counted, working_of
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number

_COVERED = 987_654_321  # stands for the hidden face while the working is written out


class Kind(StrEnum):
    SUM = auto()
    MISSING = auto()
    TOTAL = auto()
    NEEDED = auto()
    KEEP = auto()


class Question(NamedTuple):
    """It reads `before`, then the answer, then `after`."""

    kind: Kind
    before: str
    answers: tuple[str, ...]  # the first is the one that is shown; any is right
    after: str = ""
    working: Expression | None = None  # the sum behind it, which has methods and can be practised
    dice: Dice = ()
    asks: str = ""
    tells: str = ""
    hint: str = ""

    @property
    def text(self) -> str:
        return f"{self.before} ? {self.after}".strip()

    @property
    def solved(self) -> str:
        answer = self.answers[0]
        return (
            f"{self.before} {answer} {self.after}".strip() if answer.isdigit() else f"{self.text} ({answer})"
        )


def sum_question(working: Expression, turn: Turn) -> Question | None:
    if isinstance(working, int):
        return None
    dice = counted(turn.rules, turn.kept)
    return Question(Kind.SUM, f"{written(working)} =", (str(value(working)),), working=working, dice=dice)


def missing_question(turn: Turn) -> Question | None:
    """Asked only where one face fits, and where that face itself stands in the sum."""
    whole = sum_question(turn.working, turn)
    if whole is None or len(whole.dice) < 2:
        return None
    *earlier, last = turn.kept

    def with_face(face: int) -> Expression:
        return working_of(turn.rules, [*earlier, (*last[:-1], last[-1]._replace(face=face))])

    fitting = [face for face in range(1, turn.rules.sides + 1) if value(with_face(face)) == turn.score]
    before, stands_in_it, after = written(with_face(_COVERED)).partition(str(_COVERED))
    if len(fitting) > 1 or not stands_in_it or last[-1].face in turn.rules.zero_faces:
        return None
    after = f"{after} = {number(turn.score)}".strip()
    hint = "Work out the dice that you can see first."
    return whole._replace(
        kind=Kind.MISSING, before=before.strip(), answers=(str(last[-1].face),), after=after, hint=hint
    )


def total_question(ended: TurnEnded) -> Question | None:
    table, player = ended.table, ended.turn.player
    running = table.rules.match in ("total", "race") and table.stage is Stage.ROUND
    if not running or table.attempt < table.rules.turns or not table.players[player].total:
        return None
    working = Operation(PLUS, (table.players[player].total, table.scores[player]))
    return Question(Kind.TOTAL, f"{written(working)} =", (str(value(working)),), working=working)


def keep_question(turn: Turn, choice: Choose) -> Question | None:
    faces = [die.face for die in turn.showing]
    by_rule = turn.rules.keep in ("highest", "lowest") and not set(faces) & set(turn.rules.must_keep)
    if not by_rule or turn.rules.crew or len(set(faces)) == 1:
        return None
    asks = f"Which die is the {turn.rules.keep}?"
    hint = "Look for the biggest number." if turn.rules.keep == "highest" else "Look for the smallest number."
    before = f"The {turn.rules.keep} of {phrases.listed(faces)} is"
    return Question(Kind.KEEP, before, (str(choice.moves[0][0].face),), asks=asks, hint=hint)
