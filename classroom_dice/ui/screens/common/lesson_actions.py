"""What can be done from any step of a lesson."""

from functools import partial

from classroom_dice.app.session.lesson_run import LessonRun
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.dialogs import Dialog, confirm
from classroom_dice.ui.screens.common.printing import print_lesson
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button


def notes(host: Host, lesson: LessonRun) -> list[Button]:
    def show() -> None:
        printing = tr("Print a note"), partial(print_lesson, host, lesson.plan)
        host.open(Dialog(host, tr("For the teacher"), paragraphs, [(tr("OK"), None), printing]))

    paragraphs = [note for note in (lesson.plan.note, lesson.step.note) if note]
    return [Button("notes", tr("Lesson note"), show)] if paragraphs else []


def ways_out(host: Host, lesson: LessonRun) -> list[Button]:
    leave = partial(
        confirm,
        host,
        tr("Leave the lesson?"),
        tr("What was played stays in Results. Your own question settings come back."),
        tr("Leave"),
        host.session.end_lesson,
    )
    return [
        Button("skip-step", lesson.onward, partial(lesson.go_to, lesson.at + 1)),
        Button("leave-lesson", tr("Leave the lesson"), leave),
    ]
