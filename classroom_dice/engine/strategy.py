"""A sensible move that needs no search, for a clicker or a quick game from Python."""

from classroom_dice.engine.dice import Dice, Die
from classroom_dice.engine.events import Kept
from classroom_dice.engine.keeping import positions_of
from classroom_dice.engine.rules import Rules, best_of
from classroom_dice.engine.scoring import working_of, worth
from classroom_dice.engine.steps import Choose
from classroom_dice.engine.turn import Turn
from classroom_dice.engine.working import value


def sensible_keep(turn: Turn, choice: Choose) -> Kept:
    """The keep that scores best if each die left over makes what another roll usually gives."""
    rules = turn.rules
    second_chance = len(turn.showing) > 2 and len(turn.rolls) + 1 != rules.max_rolls
    usual = {colour: _usual_points(rules, colour, second_chance) for colour in set(turn.hand)}

    def promise(move: Dice) -> float:
        points: float = value(working_of(rules, [move]))
        places = positions_of(turn.showing, move)
        for place, die in enumerate(turn.showing):
            if place not in places:
                points = (
                    points * usual[die.colour] if rules.score == "multiply" else points + usual[die.colour]
                )
        return points

    return Kept(choice.player, positions_of(turn.showing, best_of(rules)(choice.moves, key=promise)))


def _usual_points(rules: Rules, colour: str, second_chance: bool) -> float:
    points = [value(worth(rules, Die(face, colour))) for face in range(1, rules.sides + 1)]
    average = sum(points) / rules.sides
    return sum(best_of(rules)(each, average) for each in points) / rules.sides if second_chance else average
