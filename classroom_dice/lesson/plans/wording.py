"""Where the class is in a lesson, in words."""

from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans.plan import LessonPlan, LessonStep, StepKind
from classroom_dice.messages import number, tr, tr_count


def place(plan: LessonPlan, at: int) -> str:
    return tr("Step {number} of {all}", number=number(at + 1), all=number(len(plan.steps)))


def onward(plan: LessonPlan, at: int) -> str:
    """For the button that leads on from this step."""
    if at + 1 < len(plan.steps):
        return tr("On to step {number}", number=number(at + 2))
    return tr("See the recap")


def name(step: LessonStep) -> str:
    """Pairs usually play what the class has just played, so its title would not tell the two apart."""
    return tr("At your tables") if step.kind is StepKind.TABLES else step.title


def how(step: LessonStep, game: Game) -> str:
    """`game` is the one that is about to be played."""
    stands_in = step.kind is StepKind.PRACTICE and not game.sums
    way = name(step) if step.kind is StepKind.TABLES else tr("All together")
    return " · ".join(
        filter(None, (tr("No tricky facts are due") if stands_in else way, length(step.minutes)))
    )


def length(minutes: int) -> str:
    return tr_count("{count} minute", "{count} minutes", minutes) if minutes else ""
