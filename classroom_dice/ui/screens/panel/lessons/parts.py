"""What a lesson's page and a step's page have in common."""

from classroom_dice.app.duration import Estimate, estimate
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.plans.plan import LessonStep, StepKind
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.common.frame import TOUCH, Frame
from classroom_dice.ui.screens.panel.tab import labelled
from classroom_dice.ui.screens.teacher.screen import NOTE
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.widgets import SIZE

KINDS = {
    StepKind.LED: tr_later("On the screen"),
    StepKind.TABLES: tr_later("At tables"),
    StepKind.PRACTICE: tr_later("Tricky facts"),
}


def bands(page: Page, refusal: str) -> Frame:
    """A refusal goes between the body and the bar."""
    heading, rest = page.area.inset(4, 1.6).cut_top(6.4, 1.6)
    bar, rest = rest.cut_bottom(page.roomy(TOUCH))
    status, body = rest.cut_bottom(4.4 if refusal else 1.8)
    page.label(status, refusal, SIZE, page.theme.accent, "centre", id="prompt")
    return Frame(heading, body, bar)


def heading(page: Page, area: Area, title: str, remark: str, warning: bool = False) -> None:
    colour = page.theme.accent if warning else page.theme.soft
    size = page.fitting(remark, area.w * 0.6, (SIZE,))
    _, area = area.cut_end(page.text(area, remark, size, colour, "end", id="how-long").w, 4)
    page.text(area, title, 3.4, bold=True)


def note_field(page: Page, area: Area, note: str, change: Action) -> None:
    area = labelled(page, area, tr("Note"))
    page.box(area, page.theme.page, 1.5)
    page.target(area, change, "note")
    words = note or tr("Tap to say what to have ready, and what to ask.")
    as_much_as_fits(page, area.inset(1.8, 1), words, NOTE, faint=not note)


def as_much_as_fits(page: Page, area: Area, words: str, size: float, faint: bool) -> None:
    """The last line is cut short if there is more."""
    lines, room = page.lines(words, size, area.w - 0.5), max(1, int(area.h / (size * LINE)))
    for line in (*lines[: room - 1], " ".join(lines[room - 1 :])):
        row, area = area.cut_top(size * LINE)
        page.text(row, own(line), size, page.theme.soft if faint else None)


def settings_of(step: LessonStep, settings: Settings) -> Settings:
    return step.applied_to(settings)._replace(minutes=step.minutes)


def how_long(page: Page, step: LessonStep, settings: Settings) -> Estimate:
    """For today's players, at their pace. Only a step on the screen can be tried out beforehand."""
    led = step.kind is StepKind.LED
    return (estimate(step.game, settings_of(step, settings), page.ask) if led else None) or Estimate("")
