"""The parts that every screen for the class shares: the heading, the prompt and the buttons."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from classroom_dice import notation
from classroom_dice.drawing.area import Area
from classroom_dice.drawing.breaks import same_words, unbreakable
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_as
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.items import Action, Item
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button

SMALL = 3.0  # the least for anything that pupils must read
SCORE = 4.0
BUTTON = 2.6
TOUCH = 6.2  # the least side of anything that is tapped, before `Page.roomy`
PROMPT = 9.8  # the height of two lines of it
_PROMPT_PITCH = 1.38  # from one line to the next, in capitals
_NO_BREAK = "\u00a0"
_BIG_VIEW = 1.25
_GAP = 1.3
_LEAST_TITLE = 16


class Frame(NamedTuple):
    """The three bands of a screen, from the top down."""

    heading: Area
    body: Area
    bar: Area


def frame(page: Page) -> Frame:
    margin = 4 if page.area.w > 165 else 2.5
    heading, rest = page.area.inset(margin, 1.3).cut_top(5, 0.5)
    bar, body = rest.cut_bottom(page.roomy(TOUCH), 1.2)
    return Frame(heading, body, bar)


def enlarged(page: Page, size: float) -> float:
    """A size on the class view, which the big view makes larger."""
    return size * _BIG_VIEW if page.settings.big_view else size


def heading(
    page: Page, area: Area, title: str, reminders: Sequence[str] = (), status: str = "", lit: bool = False
) -> None:
    size = enlarged(page, 3.2)
    while " · " in status and page.width(status, SMALL) > area.w - 45:
        status = status.partition(" · ")[2]  # Its last part is the news.
    if status:
        corner = page.text(
            area,
            status,
            size if page.width(status, size) <= area.w - 45 else page.fitting(status, area.w, (SMALL,)),
            page.theme.accent if lit else page.theme.soft,
            "end",
        )
        _, area = area.cut_end(corner.w, 4)
    if area.w < _LEAST_TITLE:  # A long status takes its place.
        return
    _, area = area.cut_start(page.text(area, own(title), size, page.theme.soft, bold=True).w, 3.5)
    # The larger size is tried first, so that the start need not open a font for the smaller.
    for count, smaller in product(range(len(reminders), 0, -1), (size, SMALL)):
        if page.width(line := " ".join(reminders[:count]), smaller) <= area.w:
            page.text(area, line, smaller, page.theme.soft)
            return


def prompt(page: Page, area: Area, words: str, refusal: str = "", cue: str = "") -> None:
    """A refusal takes the words' place, and a cue stands out above them. Two lines are `PROMPT` high."""
    words, cue = ("", refusal) if refusal else (words, cue)
    lines = [(line, page.theme.accent, "prompt") for line in prompt_lines(page, cue, area.w)]
    lines += [
        (line, page.theme.ink, "question" if cue else "prompt") for line in prompt_lines(page, words, area.w)
    ]
    tallest = min(enlarged(page, 5.4), area.h / (1 + _PROMPT_PITCH * (len(lines) - 1)))
    sizes = (*(size for size in (6.7, 6, 5.4, 4.8, 4.4) if size <= tallest), SCORE)
    size = min((page.fitting(line, area.w, sizes, bold=True) for line, _, _ in lines), default=SCORE)
    y = area.cy - len(lines) * size * _PROMPT_PITCH / 2
    for at, (line, colour, id) in enumerate(lines):
        row = Area(area.x, y + at * size * _PROMPT_PITCH, area.w, size * _PROMPT_PITCH)
        page.text(row, line, size, colour, "centre", bold=True, id=id)


def prompt_lines(page: Page, words: str, room: float) -> list[str]:
    """Of about one length. Very long names are shortened, to keep to two."""
    apart = re.split(r"(?<=\d\.) (?=−?\d)", words, maxsplit=1)  # or "Not 2. 5 + 5" would read as 2.5 + 5
    if all(page.width(each, SCORE, True) <= room for each in apart):
        return apart if words else []
    words = page.shortened(words, SCORE, 1.5 * room, bold=True)
    whole = re.sub(f" ([+×÷−=≈{notation.DOT}{notation.COLON}]) ", rf"{_NO_BREAK}\1{_NO_BREAK}", words)
    if all(page.width(each, SCORE, True) <= room - 1 for each in _unbreakable(whole)):
        words = whole  # The part of an equation that began a line would read as a false one.
    lines = page.lines(words, SCORE, room, bold=True)
    even = page.lines(words, SCORE, min(room, page.width(words, SCORE, True) / len(lines) + 14), bold=True)
    return [
        line.replace(_NO_BREAK, " ")
        for line in (even if len(even) == len(lines) and same_words(even, lines) else lines)
    ]


def _unbreakable(line: str) -> list[str]:
    return [part for word in line.split(" ") for part in unbreakable(word)]


def bar(
    page: Page,
    area: Area,
    start: Sequence[Button],
    main: Button | None,
    end: Sequence[Button],
    extras: Sequence[Button] = (),
) -> None:
    """The main button stays near the middle, and the extras follow `start`.

    When room is short, key captions go, and then the last extras.
    """
    size, middle = (2.5, 52) if area.w > 160 else (2.4, 42)

    def fits(*buttons: Button) -> bool:
        return sum(button.width(page, size) + _GAP for button in buttons) + middle * bool(main) <= area.w

    if not fits(*start, *extras, *end):
        start, end, extras = ([each._replace(key="") for each in side] for side in (start, end, extras))
    start = [*start, *(each for at, each in enumerate(extras) if fits(*start, *extras[: at + 1], *end))]
    cells, rest = [], area
    for button in start:
        cell, rest = rest.cut_start(button.width(page, size), _GAP)
        cells.append((button, cell))
    for button in reversed(end):
        cell, rest = rest.cut_end(button.width(page, size), _GAP)
        cells.append((button, cell))
    if main:
        wide = min(rest.w, max(middle, page.width(main.label, SMALL, True) + 6))
        x = min(max(area.cx - wide / 2, rest.x), rest.end - wide)
        cells.append((main._replace(primary=True), area._replace(x=x, w=wide)))
    for button, cell in sorted(cells, key=lambda each: each[1].x):
        sizes = (SMALL, BUTTON, size) if button.primary else (size,)
        fitted = page.fitting(button.label, cell.w - 3, sizes, button.primary)
        button._replace(id=f"bar-{button.id}").draw(page, cell, fitted, radius=4)


def teacher_button(host: Host) -> Button:
    return Button("teacher", tr_as("the button that opens the panel", "Teacher"), host.open_panel, "t")


def blank_button(host: Host) -> Button:
    return Button("blank", tr("Blank the screen"), host.toggle_blank, "b")


def shortcuts(buttons: Iterable[Button]) -> dict[str, Action]:
    return {each.key: each.action for each in buttons if each.key and each.action}


def page_turner(arrows: Iterable[Item | None]) -> list[Button]:
    """A clicker's way to press the first of these arrows that is there."""
    return [Button("turn-page", tr("Turn the page"), arrow.action) for arrow in arrows if arrow][:1]


def more_then_close(page: Page, area: Area, arrow: str, last: Button, end: Sequence[Button] = ()) -> None:
    """A bar whose main button turns the page while the arrow with this id can, and then becomes `last`."""
    onward = page.item(arrow)
    button = last._replace(label=tr("More"), action=onward.action) if onward else last
    bar(page, area, [], button, end)
    if button.action:
        page.keys |= dict.fromkeys((*keys.NEXT, "enter"), button.action)
