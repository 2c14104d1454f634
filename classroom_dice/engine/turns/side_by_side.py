"""Several turns at once, each with its own dice. One event draws or rolls for them all."""

from itertools import islice

from classroom_dice.engine.core.dice import Faces
from classroom_dice.engine.core.events import Drew, Event, Rolled
from classroom_dice.engine.core.steps import Draw, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.messages import tr

Turns = tuple[Turn, ...]


def kept_by_rule(turn: Turn) -> Turn:
    """These turns have no real choice, so the one legal keep needs no event of its own."""
    return turn.apply(turn.keeping(turn.sensible_move)) if turn.showing else turn


def all_done(turns: Turns) -> bool:
    return bool(turns) and not any(turn.hand for turn in turns)


def shared_step(turns: Turns) -> Draw | Roll:
    if isinstance(draw := turns[0].step, Draw):
        return draw._replace(times=len(turns))
    return Roll(sum(len(turn.hand) for turn in turns), turns[0].rules.die)


def all_after(turns: Turns, event: Event) -> Turns:
    """The event's colours or faces are dealt out in the order of the turns."""
    match shared_step(turns), event:
        case Draw() as draw, Drew():
            draw.check(event)
            return tuple(map(Turn.apply, turns, map(Drew, draw.each(event))))
        case Roll() as roll, Rolled():
            roll.check(event)
            faces = iter(event.faces)
            return tuple(_rolled(turn, tuple(islice(faces, len(turn.hand)))) for turn in turns)
    raise IllegalMove(tr("All teams draw and roll at once, and the rules keep their dice."))


def _rolled(turn: Turn, faces: Faces) -> Turn:
    return kept_by_rule(turn.apply(Rolled(faces))) if faces else turn
