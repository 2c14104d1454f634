"""Whether a tie can ever break."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations_with_replacement
from random import Random

from classroom_dice.engine.core.dice import Die, HatDice
from classroom_dice.engine.core.events import Drew, Rolled
from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.core.steps import Choose, Done, Draw, Roll
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.scoring import worth
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.engine.turns.turn_rule import turn_rule

_RANDOM_TRIES = 300


@lru_cache(maxsize=32)
def only_score(rules: Rules) -> int | None:
    """The score of every turn, where no other can be found. Saves replay by this, so it must not change."""
    rule = turn_rule(rules)
    if rule.can_vary:
        return None
    turn = Turn(_with_fewest_colours(rules))
    scores: Iterator[int] = (score for face in telling_faces(rules) for score in _scores(turn, face, set()))
    if not rule.grows_with_faces:  # In a − b, equal dice say nothing about the others.
        random = Random(0)
        scores = chain((_at_random(Turn(rules), random) for _ in range(_RANDOM_TRIES)), scores)
    first = next(scores)
    return first if all(score == first for score in scores) else None


def _with_fewest_colours(rules: Rules) -> Rules:
    """Colours that score alike count as one, which saves seconds of search with a full hat."""
    alike: dict[object, HatDice] = {}
    for dice in rules.hat:
        points = tuple(value(worth(rules, Die(face, dice.colour))) for face in rules.die)
        sort = (points, dice.effect == "doubles-roll")
        known = alike.get(sort, dice._replace(number=0))
        alike[sort] = known._replace(number=min(known.number + dice.number, rules.dice))
    return replace(rules, hat=tuple(alike.values()))


def telling_faces(rules: Rules) -> list[int]:
    """The ends of each sort of face. Where a score grows with its faces, they stand for the rest."""
    sorts: dict[tuple[bool, bool], list[int]] = {}
    for face in sorted(rules.die):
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
            so_far = (turn.hand, turn.score, turn.rules.max_rolls and len(turn.rolls))
            if so_far not in seen:
                seen.add(so_far)
                yield from _scores(turn.apply(Rolled((face,) * number)), face, seen)
        case Choose(_, moves):
            for move in moves:
                yield from _scores(turn.apply(turn.keeping(move)), face, seen)
        case _:
            yield turn.score


def _at_random(turn: Turn, random: Random) -> int:
    """Every different face is as likely here, so that a rare one is tried too."""
    faces = tuple(sorted(set(turn.rules.die)))
    while not isinstance(step := turn.step, Done):
        if isinstance(step, Choose):
            turn = turn.apply(turn.keeping(random.choice(step.moves)))
        else:
            turn = turn.apply((step._replace(faces=faces) if isinstance(step, Roll) else step).sample(random))
    return turn.score
