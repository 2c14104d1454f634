"""What the class was asked and what it answered. It names no pupil, and never touches a score."""

from collections.abc import Iterable
from typing import NamedTuple

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.expressions import written
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.questions import Question


class Reply(NamedTuple):
    outcome: int  # that of the turn in which it was asked
    question: str
    solved: str
    typed: str  # empty where the teacher simply showed the answer
    right: bool
    sum: Posed | None
    turn: tuple[int, ...] = ()  # its trail, which tells it from a turn that was undone or skipped


class Asked(NamedTuple):
    """One question, with every try at it."""

    first: Reply
    typed: tuple[str, ...]
    shown: bool = False  # whether the class has seen the answer

    @property
    def missed(self) -> bool:
        return bool(self.first.typed) and not self.first.right


def trail(turn: Turn) -> tuple[int, ...]:
    return turn.player, *(die.face for roll in turn.rolls for die in roll)


def reply_to(question: Question, outcome: int, turn: Turn, typed: str = "") -> Reply:
    faces, colours = tuple(die.face for die in question.dice), tuple(die.colour for die in question.dice)
    posed = None if question.working is None else Posed(written(question.working), faces, colours)
    return Reply(
        outcome, question.text, question.solved, typed, typed in question.answers, posed, trail(turn)
    )


def asked(replies: Iterable[Reply]) -> list[Asked]:
    """Answers that are typed after the right one has been shown do not count."""
    found: dict[tuple[int, str], Asked] = {}
    for reply in replies:
        key = reply.outcome, reply.question
        earlier = found.setdefault(key, Asked(reply, ()))
        if not earlier.shown:
            typed = (*earlier.typed, reply.typed) if reply.typed else earlier.typed
            found[key] = Asked(earlier.first, typed, shown=reply.right or not reply.typed)
    return list(found.values())


def right_first_time(questions: list[Asked]) -> str:
    typed = [each for each in questions if each.typed]
    right = sum(not each.missed for each in typed)
    return f"{right} of {len(typed)} typed answers right first time" if typed else ""


def missed_sums(questions: list[Asked]) -> tuple[Posed, ...]:
    return tuple(dict.fromkeys(each.first.sum for each in questions if each.missed and each.first.sum))
