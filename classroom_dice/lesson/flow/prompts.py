"""What the screen says at each beat: whose turn it is, and what the next press does."""

from classroom_dice.engine.core.steps import Over
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.messages import tr


def prompt(flow: LessonFlow) -> str:
    """A typed answer goes here and not in the sum, where a wrong one would make a false equation."""
    beat, question = flow.beat, flow.beat.question
    if flow.typed:
        return tr("Is it {answer}?", answer=flow.typed.replace("-", "−"))
    if flow.entry.started:
        return tr("Enter each real die, or press Undo")
    if question and beat.asking:
        return (
            tr("Not yet. {hint}", hint=_hint(question)) if flow.verdict is False else _asking(flow, question)
        )
    if question and (words := (flow.verdict and question.praise) or question.tells):
        return words
    if flow.computers_turn and flow.choosing:
        return tr("The computer has chosen") if flow.keep is not None else tr("The computer is thinking…")
    if isinstance(step := beat.step, Over):
        return flow.mode.result(beat.state, step.winners)
    return flow.mode.prompt(beat, beat.state)


def _hint(question: Question) -> str:
    from classroom_dice.lesson.methods import hint  # The first frame does without the methods.

    return question.hint or hint(question.working or 0)


def _asking(flow: LessonFlow, question: Question) -> str:
    if question.kind is Kind.MISSING:
        return tr("What is on the hidden die?")
    return question.asks or flow.mode.asking(flow.beat, flow.beat.state, question)


def next_label(flow: LessonFlow) -> str:
    beat = flow.beat
    if beat.asking:
        return tr("Check") if flow.typed else tr("Show the answer")
    if flow.entry.started and flow.roll:
        return tr("Use these dice") if len(flow.entry.faces) == flow.roll.number else tr("Next die")
    if flow.way is not None and flow.explaining.unfinished:
        return tr("Next step")
    if following := flow.following:
        return flow.mode.onward_label(beat, following)
    if flow.over:
        return tr("Play again")
    if not flow.keeping:
        return flow.mode.move_label(flow.progress, beat.state)
    if flow.keep is None:
        return tr("Thinking…") if flow.computers_turn else tr("Suggest a keep")
    return flow.turn_words.keep_label(beat.turn, flow.picked)
