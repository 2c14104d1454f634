"""The dice that are picked at a choice, before the keep is confirmed."""

from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.turns.keeping import positions_of, why_not
from classroom_dice.engine.turns.turn import Turn

Places = tuple[int, ...]


def locked(turn: Turn) -> Places:
    if turn.rules.crew and turn.showing:
        return positions_of(turn.showing, turn.moves_from(turn.showing)[0])
    return tuple(place for place, die in enumerate(turn.showing) if die.face in turn.rules.must_keep)


def only_keep(turn: Turn, choice: Choose) -> Places | None:
    """The keep that the rules make, where they leave no choice."""
    return positions_of(turn.showing, choice.moves[0]) if len(choice.moves) == 1 else None


def after_tap(turn: Turn, choice: Choose, picked: Places, place: int) -> Places:
    die = turn.showing[place]
    if turn.rules.crew:
        if place in locked(turn) or len(choice.moves) == 1:
            raise IllegalMove("The 6, 5 and 4 stay, in that order.")
        return positions_of(turn.showing, choice.moves[place not in picked])
    if place in locked(turn):
        raise IllegalMove(f"Every {die.face} must stay.")
    if turn.rules.keep == "choose":
        return toggled(picked or locked(turn), place)
    wanted = tuple(sorted((*locked(turn), place)))
    dice = tuple(sorted(turn.showing[each] for each in wanted))
    if dice not in choice.moves:
        raise IllegalMove(why_not(turn.rules, turn.showing, dice))
    return wanted


def toggled(picked: Places, place: int) -> Places:
    return tuple(sorted(set(picked) ^ {place}))
