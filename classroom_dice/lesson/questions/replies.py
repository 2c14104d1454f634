"""What the class was asked and what it answered. It names no pupil, and never touches a score."""

from collections.abc import Iterable

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.expressions import written
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.facts import Answer, Fact, with_remainder
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count

_LONGEST_ANSWER = 15


class Reply(NamedTuple):
    """One try at a question, or the teacher's marking of it as tricky."""

    outcome: int  # the place in the log's outcomes of the turn in which it was asked
    fact: Fact
    typed: Answer | None  # None where the teacher simply showed the answer
    right: bool
    sum: Posed | None
    trail: tuple[int, ...] = ()
    marked: bool = False

    @property
    def shows(self) -> bool:
        """Whether the class saw the answer after it."""
        return not self.missed

    @property
    def missed(self) -> bool:
        return self.marked or not (self.right or self.typed is None)


class ReplyChange(NamedTuple):
    """A reply that has been made, or taken back."""

    reply: Reply
    taken_back: bool = False


class Asked(NamedTuple):
    """One question, with every try at it."""

    first: Reply
    typed: tuple[Answer, ...]
    shown: bool = False  # whether the class has seen the answer
    marked: bool = False

    @property
    def missed(self) -> bool:
        """Whether the first try was a wrong answer."""
        return self.first.typed is not None and not self.first.right

    @property
    def tricky(self) -> bool:
        return self.missed or self.marked


def trail(turn: Turn) -> tuple[int, ...]:
    """The player and every face so far, which tell a turn from one that was undone or skipped."""
    return turn.player, *(die.face for roll in turn.rolls for die in roll)


def reply_to(question: Question, outcome: int, turn: Turn, typed: Answer | None = None) -> Reply:
    faces, colours = tuple(die.face for die in question.dice), tuple(die.colour for die in question.dice)
    focus = turn.rules.focus if question.topic else ""
    posed = None if question.working is None else Posed(written(question.working), faces, colours, focus)
    return Reply(outcome, question.fact, typed, typed in question.answers, posed, trail(turn))


def asked(replies: Iterable[Reply]) -> list[Asked]:
    """Answers that are typed after the right one has been shown do not count."""
    found: dict[tuple[int, Fact], Asked] = {}
    for reply in replies:
        key = reply.outcome, reply.fact
        earlier = found.setdefault(key, Asked(reply, ()))
        if reply.marked:
            found[key] = earlier._replace(marked=True)
        elif not earlier.shown:
            typed = earlier.typed if reply.typed is None else (*earlier.typed, reply.typed)
            found[key] = Asked(
                reply if earlier.first.marked else earlier.first, typed, reply.shows, earlier.marked
            )
    return list(found.values())


def right_first_time(questions: list[Asked]) -> str:
    if not (typed := [each for each in questions if each.typed]):
        return ""
    return tr_count(
        "{right} of {count} typed answer right first time",
        "{right} of {count} typed answers right first time",
        len(typed),
        right=sum(not each.missed for each in typed),
    )


def missed_sums(questions: list[Asked]) -> tuple[Posed, ...]:
    return tuple(dict.fromkeys(each.first.sum for each in questions if each.tricky and each.first.sum))


def with_key(typed: str, key: str) -> str:
    """A number as it is being typed. A minus sign goes in front, and a second one takes it off again."""
    if key == "-":
        return typed[1:] if typed.startswith("-") else f"-{typed}"
    if key == "r" and not typed.isdecimal():
        return typed
    return (typed + key)[:_LONGEST_ANSWER]


def typed_answer(typed: str) -> Answer:
    whole, sign, left = typed.partition("r")
    if whole == "-":
        raise IllegalMove(tr("Type the number after the minus sign."))
    if sign and not left:
        raise IllegalMove(tr("Type the remainder."))
    return with_remainder(int(whole), int(left or 0))


def typed_words(typed: str) -> str:
    whole, sign, left = typed.replace("-", "−").partition("r")
    return tr("{whole} r {left}", whole=whole, left=left or "…") if sign else whole
