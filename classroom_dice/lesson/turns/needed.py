"""What must the last roll bring to beat the score in front?"""

from collections.abc import Callable

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.rules.rules import beats
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.facts import Answer, Fact, Form, Verdict
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.wording.phrases import either
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_count, tr_later


class _Needed(NamedTuple):
    """The right answers, and the sentence that gives the first."""

    answers: tuple[Answer, ...]
    tells: str
    more: bool  # whether higher rolls do it, or lower ones


def needed_question(turn: Turn, target: int, player: str) -> Question | None:
    """None where no one number is the answer, as when both high and low rolls would do."""
    if not (turn.keeps and (len(turn.hand) == 1 or turn.on_last_roll)) or turn.so_far is None:
        return None
    if (needed := (_by_points if turn.rule.grows_with_faces else _by_face)(turn, target)) is None:
        return None
    goal, (answer, *also_right) = number(target), needed.answers
    if needed.more:
        hint = tr("What would just match {goal}? Then go higher.", goal=goal)
    else:
        hint = tr("What would just match {goal}? Then go lower.", goal=goal)
    asks = tr(
        "{player}, you have {have}. What must you roll to beat {goal}?",
        player=player,
        have=number(turn.score),
        goal=goal,
    )
    fact = Fact(Form.AT_LEAST if needed.more else Form.AT_MOST, answer, numbers=(target, turn.score))
    praise = tr("Yes! {answer}", answer=needed.tells)
    return Question(
        Kind.NEEDED, fact, tuple(also_right), asks=asks, tells=needed.tells, hint=hint, praise=praise
    )


def _by_face(turn: Turn, target: int) -> _Needed | None:
    """Where a higher roll can lower the score, every face has to be tried."""
    if len(turn.hand) > 1:
        return None
    faces = sorted(set(turn.rules.die))
    scores = [_score(turn, (Die(face, turn.hand[0]),)) for face in faces]
    if scores not in (sorted(scores), sorted(scores, reverse=True)):
        return None
    more = (scores[0] <= scores[-1]) == (turn.rules.wins == "highest")
    winners = [face for face, score in zip(faces, scores, strict=True) if beats(turn.rules, score, target)]
    if len(winners) in (0, len(faces)):
        return _foregone(bool(winners), target, more)
    edge = winners[0] if more else winners[-1]
    return _Needed((edge,), _faces_that_beat(edge, len(winners), target, more), more)


def _by_points(turn: Turn, target: int) -> _Needed:
    goal, more = number(target), turn.rules.wins == "highest"
    winning = [beats(turn.rules, _score(turn, _extreme(turn, pick)), target) for pick in (min, max)]
    if not turn.score and turn.rules.score != "add":  # Zero times anything is zero, so there is no edge.
        return _foregone(all(winning), target, more)
    edge = _edge(turn, target)  # a right answer even where no die can show it
    if all(winning) or not any(winning):
        return _foregone(all(winning), target, more, edge)
    if len(turn.hand) > 1:
        words = (
            tr_later("These dice must make {edge} or more to beat {goal}")
            if more
            else tr_later("These dice must make {edge} or less to beat {goal}")
        )
        return _Needed((edge,), tr(words, edge=number(edge), goal=goal), more)
    dice = [Die(face, turn.hand[0]) for face in sorted(set(turn.rules.die))]
    winners = [die for die in dice if beats(turn.rules, _score(turn, (die,)), target)]
    # Where points and faces differ, or the faces have gaps, the face that only just does it is right too.
    hardest = min(winners, key=lambda die: abs(_points(turn, (die,)) - edge)).face
    if all(_points(turn, (die,)) == die.face for die in dice):
        return _Needed((hardest, edge), _faces_that_beat(hardest, len(winners), target, more), more)
    if len(winners) <= 4:
        tells = tr("{faces} beats {goal}", faces=either(die.face for die in winners), goal=goal)
    else:
        tells = _points_that_beat(edge, goal, more)
    return _Needed((edge, hardest), tells, more)


def _foregone(wins: bool, target: int, more: bool, *also_right: int) -> _Needed:
    if wins:
        return _Needed((Verdict.ALREADY, *also_right), tr("Any roll beats {goal}", goal=number(target)), more)
    return _Needed(
        (Verdict.CANT, *also_right), tr("No roll can beat {goal} this time", goal=number(target)), more
    )


def _faces_that_beat(edge: int, how_many: int, target: int, more: bool) -> str:
    if how_many == 1:
        return tr("Only {face} beats {goal}", face=number(edge), goal=number(target))
    if more:
        return tr("{face} or more beats {goal}", face=number(edge), goal=number(target))
    return tr("{face} or less beats {goal}", face=number(edge), goal=number(target))


def _points_that_beat(edge: int, goal: str, more: bool) -> str:
    if not edge:
        return tr("Only 0 points beats {goal}", goal=goal)
    if more:
        return tr_count(
            "{count} point or more beats {goal}", "{count} points or more beats {goal}", edge, goal=goal
        )
    return tr_count(
        "{count} point or less beats {goal}", "{count} points or less beats {goal}", edge, goal=goal
    )


def _edge(turn: Turn, target: int) -> int:
    """The least, or where lowest wins the most, that the last roll may come to."""
    have, more = turn.score, turn.rules.wins == "highest"
    if turn.rules.score == "add":
        return target - have + (1 if more else -1)
    return target // have + 1 if more else (target - 1) // have


def _extreme(turn: Turn, pick: Callable[..., Die]) -> Dice:
    """The roll that comes to the most, or the least."""
    points = turn.rule.scorer.points
    return tuple(pick((Die(face, colour) for face in turn.rules.die), key=points.get) for colour in turn.hand)


def _points(turn: Turn, roll: Dice) -> int:
    return value(turn.rule.working([roll]) or 0)


def _score(turn: Turn, roll: Dice) -> int:
    return value(turn.rule.working([*turn.kept, roll]) or 0)
