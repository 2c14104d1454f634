"""The dice and the tally as they stand, with real dice that are being entered and a hidden answer covered."""

from itertools import zip_longest

from classroom_dice.lesson.beats.dice_row import RowDie, Tally, dice_behind, open_tally, tally_for
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.questions.questions import Kind


def dice_row(flow: LessonFlow) -> list[RowDie]:
    beat, row = flow.beat, flow.mode.dice_row(flow.beat, flow.beat.state, flow.picked)
    if entered := flow.entry.faces:
        faces = dict(zip_longest(flow.mode.about_to_roll(beat.state), entered))
        if not flow.mode.dice_stay_out:
            row = [RowDie(identity, None) for identity in faces]
        return [
            RowDie(die.identity, faces[die.identity], die.colour) if die.identity in faces else die
            for die in row
        ]
    if beat.question and beat.question.kind is Kind.TOTAL:  # Its numbers would seem to be the dice's.
        return []
    if beat.asking and beat.question and beat.question.kind is Kind.MISSING:
        row[-1] = row[-1]._replace(face=1, covered=True)
    return [die._replace(covered=True) for die in row] if flashed(flow) else row


def flashed(flow: LessonFlow) -> bool:
    """Whether the dice have had their moment. After a wrong answer they stay in sight, to be counted."""
    return flow.flash.covered and not flow.wrong_answers


def tally(flow: LessonFlow) -> Tally | None:
    beat, question = flow.beat, flow.beat.question
    if flow.entry.faces and not flow.mode.dice_stay_out:
        return None
    if question and question.topic:
        return tally_for(question.fact, beat.asking)
    working = question.working if question else None
    found = _unasked(flow) if question is None or working is None else tally_for(question.fact, beat.asking)
    if found is None or (question and question.kind is Kind.TOTAL) or working not in (None, beat.turn.so_far):
        return found
    return found._replace(dice=dice_behind(beat.turn, flow.mode.dice_row(beat, beat.state, flow.picked)))


def _unasked(flow: LessonFlow) -> Tally | None:
    turn, found = flow.beat.turn, flow.mode.tally(flow.beat)
    if found and turn.hand and turn.so_far is not None and not flow.settings.subtotal:
        return open_tally(turn.so_far)
    return found
