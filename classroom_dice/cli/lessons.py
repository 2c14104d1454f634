"""`classroom-dice lessons`."""

from argparse import Namespace

from classroom_dice.cli.console import warn
from classroom_dice.cli.parser import Parser
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.lessons.store import MyLessons, built_in_lessons


def add_arguments(parser: Parser) -> None:
    """There are none."""


def run(arguments: Namespace) -> int:
    plans = [*built_in_lessons(), *MyLessons(data_folder(), warn).all()]
    id_width = max((len(plan.id) for plan in plans), default=0)
    title_width = max((len(plan.title) for plan in plans), default=0)
    for plan in plans:
        print(f"{plan.id:{id_width}}  {plan.title:{title_width}}  {_about(plan)}")
    return 0


def _about(plan: LessonPlan) -> str:
    parts = plan.mine and "my lesson", plan.age and f"age {plan.age}", plan.minutes and f"{plan.minutes} min"
    return ", ".join(str(part) for part in parts if part) or "built in"
