"""What must the last roll bring to beat the score in front?"""

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.turns.scoring import working_of, worth
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number

CANT = "can't"
ALREADY = "already have"


def needed_question(turn: Turn, target: int) -> Question | None:
    rules = turn.rules
    last_roll = len(turn.hand) == 1 or turn.on_last_roll
    if not (turn.keeps and last_roll) or rules.crew:
        return None
    have, goal = number(turn.score), number(target)
    answers, tells = _answer(turn, target)
    more = rules.wins == "highest"
    return Question(
        Kind.NEEDED,
        f"To beat {goal} from {have}, {'at least' if more else 'at most'}",
        answers,
        asks=f"you have {have}. What must you roll to beat {goal}?",
        tells=tells,
        hint=f"What would just match {goal}? Then go {'higher' if more else 'lower'}.",
    )


def _answer(turn: Turn, target: int) -> tuple[tuple[str, ...], str]:
    goal = number(target)
    extremes = [_extreme(turn, highest) for highest in (False, True)]
    winning = [_beats(turn, roll, target) for roll in extremes]
    edge = _edge(turn, target)  # a right answer even where no die can show it
    if not any(winning):
        return (CANT, str(edge)), f"No roll can beat {goal} this time"
    if all(winning):
        return (ALREADY, str(edge)), f"Any roll beats {goal}"
    side = "more" if turn.rules.wins == "highest" else "less"
    if len(turn.hand) > 1:
        return (str(edge),), f"These dice must make {number(edge)} or {side} to beat {goal}"
    dice = [Die(face, turn.hand[0]) for face in range(1, turn.rules.sides + 1)]
    winners = [die for die in dice if _beats(turn, (die,), target)]
    if all(_points(turn, (die,)) == die.face for die in dice):
        return (str(edge),), f"{edge} or {side} beats {goal}" if winners[1:] else f"Only {edge} beats {goal}"
    # Points and faces differ here, so the face that only just does it is a right answer too.
    hardest = min(winners, key=lambda die: abs(_points(turn, (die,)) - edge))
    points = phrases.counted(edge, "point")
    tells = f"{points} or {side} beats {goal}" if edge else f"Only 0 points beats {goal}"
    if len(winners) <= 4:
        tells = f"{phrases.listed([die.face for die in winners], 'or')} beats {goal}"
    return (str(edge), str(hardest.face)), tells


def _edge(turn: Turn, target: int) -> int:
    """The least, or where lowest wins the most, that the last roll may come to."""
    have, more = turn.score, turn.rules.wins == "highest"
    if turn.rules.score == "add":
        return target - have + (1 if more else -1)
    if not have:
        return -1  # Zero times anything is zero, so no number is the edge.
    return target // have + 1 if more else (target - 1) // have


def _extreme(turn: Turn, highest: bool) -> Dice:
    """The roll that comes to the most, or the least."""
    pick, faces = max if highest else min, range(1, turn.rules.sides + 1)
    return tuple(
        pick((Die(face, colour) for face in faces), key=lambda die: value(worth(turn.rules, die)))
        for colour in turn.hand
    )


def _points(turn: Turn, roll: Dice) -> int:
    return value(working_of(turn.rules, [roll]))


def _beats(turn: Turn, roll: Dice, target: int) -> bool:
    score = value(working_of(turn.rules, [*turn.kept, roll]))
    return score > target if turn.rules.wins == "highest" else score < target
