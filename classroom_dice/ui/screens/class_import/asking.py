"""What the preview asks the teacher: the question that settles a doubt, and a pupil's name."""

from collections.abc import Callable
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.engine.matches.players import clean_name
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.messages import tr
from classroom_dice.storage.class_lists import Choices, Question
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.screens.teacher.screen import CONTROL
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_GAP = 1.2
_NARROWEST = 11


def ask(page: Page, area: Area, host: Host, question: Question, settle: Callable[[Choices], None]) -> Area:
    """Answers that don't fit beside the question go in a menu. Returns the room left below."""
    box, area = area.cut_top(CONTROL + 3, 1.4)
    page.box(box, page.theme.page, 1.5, page.theme.accent, 0.25)
    line = box.inset(2, 1.5)
    entries = [(label, partial(settle, choices)) for label, choices in question.answers]
    buttons = [Button(f"answer-{at}", *entry) for at, entry in enumerate(entries)]
    room = line.w - min(line.w / 2, page.width(question.words, SIZE + 0.2, True)) - 2
    if sum(_width(page, button) + _GAP for button in buttons) > room:
        buttons = [Button("answers", tr("Choose"), lambda: host.open(Menu(host, question.words, entries)))]
    cells = []
    for button in reversed(buttons):
        cell, line = line.cut_end(_width(page, button), _GAP)
        cells.append(cell)
    for button, cell in zip(buttons, reversed(cells), strict=True):
        button.draw(page, cell)
    page.text(line, question.words, SIZE + 0.2, bold=True, id="doubt")
    return area


def _width(page: Page, button: Button) -> float:
    return max(_NARROWEST, button.width(page))


def ask_for_name(host: Host, pupil: Pupil, done: Callable[[Pupil], None]) -> None:
    """The two parts are typed in turn, so nothing has to be guessed."""

    def take_given(words: str) -> None:
        given = clean_name(words)
        family = _rest_of(pupil, given)
        done(Pupil(given, family))
        title = tr("The family name, which may be left empty")
        host.open(TextEntry(host, title, partial(take_family, given), family))

    def take_family(given: str, words: str) -> None:
        done(Pupil(given, clean_name(words) if words.strip() else ""))

    host.open(TextEntry(host, tr("The name that the class will see"), take_given, pupil.given))


def _rest_of(pupil: Pupil, given: str) -> str:
    """If the name was only cut in the wrong place, the family name is what is left of it."""
    parts, taken = pupil.full.split(), given.split()
    if set(taken) <= set(parts) and set(taken) & set(pupil.family.split()):
        return " ".join(part for part in parts if part not in taken)
    return pupil.family
