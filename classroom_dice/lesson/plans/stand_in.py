"""What a stand-in teacher is told about a lesson, having never seen the app."""

from collections.abc import Iterator

from classroom_dice.lesson.how_to_play import steps_for_pairs
from classroom_dice.lesson.modes import lesson_of, rules_in_words
from classroom_dice.lesson.plans import wording
from classroom_dice.lesson.plans.plan import LessonPlan, LessonStep, StepKind
from classroom_dice.lesson.settings import MORE_QUESTIONS, Settings
from classroom_dice.lesson.wording.phrases import own, with_commas
from classroom_dice.messages import number, tr, tr_as, tr_count, tr_later

_WAYS = {
    StepKind.LED: tr_later("All together, at the screen"),
    StepKind.PRACTICE: tr_later("All together, at the screen"),
    StepKind.TABLES: tr_later("In pairs, with real dice"),
}


def about(plan: LessonPlan) -> str:
    """A step with no minutes has no known length, and then neither has the lesson."""
    timed = all(step.minutes for step in plan.steps)
    return _dotted(
        tr("A note for whoever teaches it"),
        tr("Age {age}", age=number(plan.age)) if plan.age else "",
        wording.length(plan.minutes) if timed else "",
    )


def running(plan: LessonPlan) -> list[tuple[str, str]]:
    """What to do, and how."""
    return [
        (
            tr("To start"),
            tr(
                "Open Classroom Dice. Press F5, and choose “{button}”. Under “{tab}”, choose “{title}”.",
                button=tr("Games and lessons"),
                tab=tr("Lessons"),
                title=own(plan.title),
            ),
        ),
        (tr("To go on"), tr("Press Space, or forward on the clicker. It leads through the whole lesson.")),
        (tr("At a question"), tr("Wait until everyone has an answer. The next press shows it.")),
        (
            tr("At a choice"),
            tr("Tap what the class chooses. Or press Space for a suggestion, and again to take it."),
        ),
        (tr("If it was hard"), tr("Press K to mark it as tricky. It will come back on another day.")),
        (tr("To go back"), tr("Press Page Up, or back on the clicker. Nothing is lost.")),
        (tr("If time is short"), tr("Press F5 to go on to the next step, or to leave the lesson.")),
    ]


def title(step: LessonStep) -> str:
    has_a_focus = step.kind is not StepKind.PRACTICE and step.game.rules.focus != "any"
    return _dotted(own(step.title), lesson_of(step.game.rules).topic(step.game) if has_a_focus else "")


def how(step: LessonStep) -> str:
    return _dotted(tr(_WAYS[step.kind]), wording.length(step.minutes))


def rules(step: LessonStep) -> str:
    if step.kind is StepKind.PRACTICE:
        return tr(
            "The screen asks the facts that this class found hard, with some easy ones. "
            "If none are due, the class plays “{game}”.",
            game=own(step.game.title),
        )
    if step.kind is StepKind.TABLES:
        sentences = steps_for_pairs(step.game.rules)
    else:
        in_play = step.game.rules_in_play(len(Settings().players), step.minutes)
        sentences = [*rules_in_words(in_play, step.minutes), *_asking(step)]
    return tr("How to play: {rules}", rules=" ".join(sentences))


def _asking(step: LessonStep) -> Iterator[str]:
    """Only what might surprise."""
    if seconds := step.questions.get("think_seconds"):
        yield tr_count(
            "A ring gives {count} second to think.", "A ring gives {count} seconds to think.", seconds
        )
    if more := [tr(each.label) for key, each in MORE_QUESTIONS.items() if step.questions.get(key)]:
        yield tr("The screen also asks: {questions}.", questions=with_commas(f"“{each}”" for each in more))


def _dotted(*parts: str) -> str:
    return tr_as("between details", " · ").join(filter(None, parts))
