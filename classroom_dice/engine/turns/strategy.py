"""A sensible move that needs no search, for a clicker or a quick game from Python."""

from functools import lru_cache

from classroom_dice.engine.core.dice import COLOURS, WHITE, Dice, Die
from classroom_dice.engine.core.events import Kept
from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.rules.rules import Rules, best_of
from classroom_dice.engine.turns.crew import PLACES
from classroom_dice.engine.turns.keeping import positions_of
from classroom_dice.engine.turns.scoring import points_counter, worth
from classroom_dice.engine.turns.turn import Turn


def sensible_keep(turn: Turn, choice: Choose) -> Kept:
    return Kept(choice.player, positions_of(turn.showing, sensible_move(turn, turn.showing, choice.moves)))


def sensible_move(turn: Turn, roll: Dice, moves: tuple[Dice, ...]) -> Dice:
    """The keep that scores best if each die left over makes what another roll usually gives."""
    rules = turn.rules
    usual = _usual_by_colour(rules, len(roll) > 2 and len(turn.keeps) + 2 != rules.max_rolls)
    if rules.crew:
        average = _usual_points(rules, WHITE, second_chance=False)
        cargo = rules.dice - len(PLACES)
        another_roll = average**cargo if rules.score == "multiply" else average * cargo
        return moves[-1] if turn.after(roll, moves[-1]).score > another_roll else moves[0]
    points_of, multiply = points_counter(rules), rules.score == "multiply"

    def promise(move: Dice) -> float:
        points: float = points_of(move)
        left = list(roll)
        for die in move:
            left.remove(die)
        for _, colour in left:
            points = points * usual[colour] if multiply else points + usual[colour]
        return points

    best: Dice = best_of(rules)(moves, key=promise)
    return best


@lru_cache(maxsize=32)
def _usual_by_colour(rules: Rules, second_chance: bool) -> dict[str, float]:
    return {colour: _usual_points(rules, colour, second_chance) for colour in COLOURS}


def _usual_points(rules: Rules, colour: str, second_chance: bool) -> float:
    points = [value(worth(rules, Die(face, colour))) for face in range(1, rules.sides + 1)]
    average = sum(points) / rules.sides
    return sum(best_of(rules)(each, average) for each in points) / rules.sides if second_chance else average
