"""The dice of a beat, from left to right, and the tally under them."""

from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from classroom_dice.engine.core.expressions import written
from classroom_dice.engine.modes.in_turns import Stage, TurnMatch
from classroom_dice.engine.modes.roller import Roller
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns import crew
from classroom_dice.engine.turns.scoring import colour_rule
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats import picking
from classroom_dice.lesson.beats.beats import Beat
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.messages import number


class Status(Enum):
    LOOSE = auto()
    PICKED = auto()
    LOCKED = auto()
    KEPT = auto()


class RowDie(NamedTuple):
    identity: int  # the same all through a turn, so that a die can be seen to move
    face: int | None
    colour: str = "white"
    status: Status = Status.LOOSE
    note: str = ""
    place: int | None = None  # where it lies in the roll, if it can be tapped
    covered: bool = False


class Tally(NamedTuple):
    """An equation with one number singled out. That number is None while it is being asked for."""

    before: str
    answer: str | None
    after: str = ""


def dice_row(flow: LessonFlow) -> list[RowDie]:
    beat, row = flow.beat, _row(flow)
    if entered := flow.entry.faces:
        faces = dict(zip_longest(about_to_roll(beat), entered))
        if not isinstance(beat.state, TurnMatch | Roller):
            row = [RowDie(identity, None) for identity in faces]
        return [
            RowDie(die.identity, faces[die.identity], die.colour) if die.identity in faces else die
            for die in row
        ]
    if beat.asking and beat.question and beat.question.kind is Kind.MISSING:
        row[-1] = row[-1]._replace(face=1, covered=True)
    return row


def _row(flow: LessonFlow) -> list[RowDie]:
    beat = flow.beat
    if isinstance(beat.state, Roller):
        return _roller_row(beat.state)
    kept, loose = kept_row(beat.turn)
    if not isinstance(beat.state, TurnMatch):
        return [die._replace(status=Status.LOOSE) for die in kept] or [RowDie(each, None) for each in loose]
    return kept + [_loose(beat.turn, flow.picked, identity, place) for place, identity in enumerate(loose)]


def kept_row(turn: Turn) -> tuple[list[RowDie], list[int]]:
    """The kept dice, and the identities of the rest."""
    loose = list(range(turn.rules.dice))
    row = []
    for roll, places in zip(turn.rolls, turn.keeps, strict=False):
        for place in places:
            face, colour = roll[place]
            row.append(RowDie(loose[place], face, colour, Status.KEPT, _note(turn.rules, face, colour)))
        loose = [identity for place, identity in enumerate(loose) if place not in places]
    return (_aboard(turn, row) if turn.rules.crew else row), loose


def _aboard(turn: Turn, row: list[RowDie]) -> list[RowDie]:
    """The dice that fill places come first, in their order."""
    placed = []
    for face, _ in crew.aboard(turn.kept)[0]:
        die = row.pop([each.face for each in row].index(face))
        placed.append(die._replace(note=crew.PLACES[face]))
    if crew.cargo(turn.kept):
        return placed + [die._replace(note="Cargo") for die in row]
    return placed + [die._replace(status=Status.LOOSE) for die in row]


def about_to_roll(beat: Beat) -> list[int]:
    """The identities of the dice that the next roll throws."""
    state = beat.state
    if isinstance(state, Roller):
        return [place for place in range(state.rules.dice) if place not in state.held]
    if not isinstance(state, TurnMatch):
        return list(range(state.rules.dice))
    return list(state.contenders) if state.stage is Stage.START else kept_row(beat.turn)[1]


def _loose(turn: Turn, picked: picking.Places, identity: int, place: int) -> RowDie:
    colour = turn.hand[place]
    if not turn.showing:
        return RowDie(identity, None, colour, note=_note(turn.rules, None, colour))
    face = turn.showing[place].face
    if place in picking.locked(turn):
        return RowDie(identity, face, colour, Status.LOCKED, "Stays", place)
    if place in picked:
        return RowDie(identity, face, colour, Status.PICKED, "Keep", place)
    return RowDie(identity, face, colour, Status.LOOSE, _note(turn.rules, face, colour), place)


def _roller_row(roller: Roller) -> list[RowDie]:
    if not roller.showing:
        return [RowDie(place, None) for place in range(roller.rules.dice)]
    return [
        RowDie(place, face, colour, Status.PICKED, "Held", place)
        if place in roller.held
        else RowDie(place, face, colour, Status.LOOSE, _note(roller.rules, face, colour), place)
        for place, (face, colour) in enumerate(roller.showing)
    ]


def _note(rules: Rules, face: int | None, colour: str) -> str:
    """Why a die brings something other than its face to the sum."""
    rule = colour_rule(rules, colour)
    notes = {"zero": "Counts 0", "double": "Double", "plus": f"Plus {rule.plus}", "doubles-roll": "Doubler"}
    if rule.effect == "doubles-roll" and face in rules.zero_faces:
        return "0, doubler"
    return notes.get(rule.effect, "Counts 0" if face in rules.zero_faces else "")


def tally(flow: LessonFlow) -> Tally | None:
    beat = flow.beat
    question = beat.question
    if flow.entry.faces and not isinstance(beat.state, TurnMatch):
        return None
    if question is None or question.working is None:
        scores_yet = not beat.turn.hand if beat.turn.rules.crew else beat.turn.keeps
        return tally_of(beat.turn) if scores_yet and isinstance(beat.state, TurnMatch | Roller) else None
    if beat.asking:
        return Tally(question.before, None, question.after)
    return Tally(question.before, number(int(question.answers[0])), question.after)


def tally_of(turn: Turn) -> Tally:
    before = "" if isinstance(turn.working, int) else f"{written(turn.working)} ="
    return Tally(before, number(turn.score))
