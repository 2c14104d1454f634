"""Whether a tie can ever break."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement

from classroom_dice.engine.core.dice import Die, HatDice
from classroom_dice.engine.core.events import Drew, Kept, Rolled
from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.core.steps import Choose, Draw, Roll
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.keeping import positions_of
from classroom_dice.engine.turns.scoring import worth
from classroom_dice.engine.turns.turn import Turn


@lru_cache(maxsize=32)
def only_score(rules: Rules) -> int | None:
    """The score of every turn, where the rules allow no other."""
    if rules.crew:
        return None
    turn = Turn(_with_fewest_colours(rules))
    scores = (score for face in telling_faces(rules) for score in _scores(turn, face, set()))
    first = next(scores)
    return first if all(score == first for score in scores) else None


def _with_fewest_colours(rules: Rules) -> Rules:
    """Colours that score alike count as one, which saves seconds of search with a full hat."""
    alike: dict[object, HatDice] = {}
    for dice in rules.hat:
        points = tuple(value(worth(rules, Die(face, dice.colour))) for face in range(1, rules.sides + 1))
        sort = (points, dice.effect == "doubles-roll")
        known = alike.get(sort, dice._replace(number=0))
        alike[sort] = known._replace(number=min(known.number + dice.number, rules.dice))
    return replace(rules, hat=tuple(alike.values()))


def telling_faces(rules: Rules) -> list[int]:
    """A score only grows with a face, so the ends of each sort of face stand for the rest."""
    sorts: dict[tuple[bool, bool], list[int]] = {}
    for face in range(1, rules.sides + 1):
        sorts.setdefault((face in rules.zero_faces, face in rules.must_keep), []).append(face)
    return sorted({face for faces in sorts.values() for face in (faces[0], faces[-1])})


def _scores(turn: Turn, face: int, seen: set[object]) -> Iterator[int]:
    """The scores of the turns in which every die lands on this face."""
    match turn.step:
        case Draw(hat, number):
            for colours in combinations_with_replacement(dict.fromkeys(hat), number):
                if all(colours.count(colour) <= hat.count(colour) for colour in colours):
                    yield from _scores(turn.apply(Drew(colours)), face, seen)
        case Roll(number):
            model = (turn.hand, turn.score, turn.rules.max_rolls and len(turn.rolls))
            if model not in seen:
                seen.add(model)
                yield from _scores(turn.apply(Rolled((face,) * number)), face, seen)
        case Choose(player, moves):
            for move in moves:
                yield from _scores(turn.apply(Kept(player, positions_of(turn.showing, move))), face, seen)
        case _:
            yield turn.score
