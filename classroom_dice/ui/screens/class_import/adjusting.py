"""The preview's controls for how a list is read. Each appears only where there is a choice to make."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_as
from classroom_dice.storage.class_lists import ENCODINGS, Column, Reading
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class Control(NamedTuple):
    """A label, and how to draw what goes under it."""

    label: str
    draw: Callable[[Page, Area], None]


def controls(host: Host, reading: Reading, adopt: Callable[[Reading], None]) -> list[Control]:
    def menu(
        label: str, id: str, labels: Mapping[str, str], now: str, change: Callable[[str], Reading]
    ) -> Control:
        entries = [
            (words, partial(lambda value: adopt(change(value)), value)) for value, words in labels.items()
        ]
        button = Button(id, own(labels.get(now, now)), lambda: host.open(Menu(host, label, entries)))
        return Control(label, partial(button.draw, on_card=True))

    def choice(
        label: str, id: str, labels: Mapping[Any, str], now: object, change: Callable[[Any], Reading]
    ) -> Control:
        def draw(page: Page, area: Area) -> None:
            widgets.segmented(
                page, area, id, labels, [now], lambda value: adopt(change(value)), size=SIZE - 0.2
            )

        return Control(label, draw)

    def each() -> Iterator[Control]:
        if len(reading.sheets) > 1:
            yield menu(
                tr_as("of a spreadsheet", "Sheet"),
                "sheet",
                {name: name for name in reading.sheets},
                reading.sheet,
                reading.with_sheet,
            )
        if len(reading.groups) > 1 and reading.choices.group is not None:
            groups = {**{name: name for name in reading.groups}, "": tr("All of them")}
            yield menu(tr("Class"), "group", groups, reading.choices.group, reading.with_group)
        if encodings := _encodings(reading):
            yield menu(
                tr("Letters (encoding)"), "encoding", encodings, reading.encoding, reading.with_encoding
            )
        if reading.family_first is not None:
            yield choice(
                tr("Which comes first?"), "order", _orders(), reading.family_first, reading.with_order
            )
        if len(reading.columns) > 1:
            for column in reading.columns:
                change = partial(reading.with_role, column.number)
                yield choice(
                    _label(column),
                    f"column-{column.number}",
                    _roles(column.is_preferred and reading.roles.get(column.number) != "whole"),
                    reading.roles.get(column.number),
                    change,
                )

    return list(each())


def _orders() -> dict[bool, str]:
    return {False: tr("Given name"), True: tr("Family name")}


def _roles(preferred: bool) -> dict[str | None, str]:
    whole, known_as = tr_as("part of a name", "Whole"), tr_as("part of a name", "Known as")
    return {
        "given": tr_as("part of a name", "Given"),
        "family": tr_as("part of a name", "Family"),
        "preferred" if preferred else "whole": known_as if preferred else whole,
        None: tr_as("a column of a list", "Skip"),
    }


def _encodings(reading: Reading) -> dict[str, str]:
    """The likely ones first. Unicode says what it is, so there is nothing to choose."""
    likely = reading.source.encodings
    if not likely or next(iter(likely)).startswith("utf"):
        return {}
    return {name: ENCODINGS[name].label for name in (*likely, *ENCODINGS)}


def _label(column: Column) -> str:
    return tr(
        "Column {number}: {heading}",
        number=number(column.number + 1),
        heading=own(column.heading or ", ".join(column.examples)),
    )
