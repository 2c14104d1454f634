"""`classroom-dice lessons`."""

from argparse import Namespace

from classroom_dice.cli.console import print_list, warn
from classroom_dice.cli.parser import Parser
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.lessons.store import MyLessons, built_in_lessons


def add_arguments(parser: Parser) -> None:
    """There are none."""


def run(arguments: Namespace) -> int:
    plans = [*built_in_lessons(), *MyLessons(data_folder(), warn).all()]
    print_list([(plan.id, plan.title, _about(plan)) for plan in plans])
    return 0


def _about(plan: LessonPlan) -> str:
    parts = plan.mine and "my lesson", plan.age and f"age {plan.age}", plan.minutes and f"{plan.minutes} min"
    return ", ".join(str(part) for part in parts if part) or "built in"
