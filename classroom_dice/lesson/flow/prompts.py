"""What the screen says at each beat: whose turn it is, and what the next press does."""

from classroom_dice.engine.core.steps import Over
from classroom_dice.lesson.beats.beat import named
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.questions.facts import Answer, WithRemainder, answer_words
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.questions.replies import typed_words
from classroom_dice.lesson.wording.phrases import either
from classroom_dice.messages import tr


def prompt(flow: LessonFlow) -> str:
    """A typed answer goes here and not in the sum, where a wrong one would make a false equation."""
    beat, question = flow.beat, flow.beat.question
    wrong = flow.wrong_answers if beat.asking else []
    if flow.typed:
        typed = typed_words(flow.typed)
        if question and wrong:
            return tr("Is it {answer}? {hint}", answer=typed, hint=_hint(question, wrong))
        return tr("Is it {answer}?", answer=typed)
    if flow.entry.started:
        return tr("Enter each real die, or press Undo")
    if question and beat.asking:
        return _try_again(question, wrong) if wrong else _asking(flow, question)
    if question and (words := (flow.verdict and question.praise) or question.tells):
        return words
    if flow.computers_turn and flow.choosing:
        return tr("The computer has chosen") if flow.keep is not None else tr("The computer is thinking…")
    if flow.offering and flow.keeping and len(flow.offering.moves) == 1:
        return flow.turn_words.only_keep(beat.turn, flow.picked)
    if offering := flow.offering:
        return tr("This one? Back shows another ({at} of {all})", at=offering.at + 1, all=len(offering.moves))
    if isinstance(step := beat.step, Over):
        return flow.mode.result(beat.state, step.winners)
    return flow.mode.prompt(beat, beat.state)


def _try_again(question: Question, wrong: list[Answer]) -> str:
    """The last two wrong numbers stay in sight, so that nobody offers them again."""
    numbers = [each for each in dict.fromkeys(wrong) if isinstance(each, int)][-2:]
    if isinstance(wrong[-1], WithRemainder):
        return tr("Not {wrong}. {hint}", wrong=answer_words(wrong[-1]), hint=_hint(question, wrong))
    if not numbers:
        return tr("Not yet. {hint}", hint=_hint(question, wrong))
    return tr("Not {wrong}. {hint}", wrong=either(numbers), hint=_hint(question, wrong))


def _hint(question: Question, wrong: list[Answer]) -> str:
    from classroom_dice.lesson.helping import help_with  # The first frame does without the methods.

    return help_with(question, len(wrong))


def _asking(flow: LessonFlow, question: Question) -> str:
    if question.kind is Kind.MISSING:
        return tr("What is on the hidden die?")
    return question.asks or flow.mode.asking(flow.beat, flow.beat.state, question)


def next_label(flow: LessonFlow) -> str:
    beat = flow.beat
    if beat.asking:
        return tr("Check") if flow.typed else flow.mode.answer_label(beat, beat.state)
    if flow.entry.started and flow.roll:
        return tr("Use these dice") if len(flow.entry.faces) == flow.roll.number else tr("Next die")
    if flow.way is not None and flow.explaining.unfinished:
        return tr("Next step")
    if flow.finishes_next:
        return tr("See the result")
    if (following := flow.following) and flow.is_passed_over(following):
        player = flow.log.mode.whose_turn(following.state)
        return (
            tr("Roll") if player is None else tr("Roll for {player}", player=named(following.state, [player]))
        )
    if following:
        return flow.mode.onward_label(beat, following)
    if flow.over:
        return tr("Play again")
    if flow.keep is not None:
        return flow.turn_words.keep_label(beat.turn, flow.picked)
    if flow.offering:
        return flow.mode.offer_label(beat.state, flow.offering.move)
    if flow.undecided:
        return flow.turn_words.suggest_label() if flow.keeping else flow.mode.undecided_label()
    return tr("Thinking…") if flow.keeping else flow.mode.move_label(flow.progress, beat.state)
