"""A control for every option, made from the options' own declarations."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from math import ceil
from typing import Any

from classroom_dice import notation
from classroom_dice.drawing.area import Area
from classroom_dice.drawing.letters import breadth
from classroom_dice.engine.core.dice import COLOURS, EFFECTS, HatDice
from classroom_dice.engine.core.parsing import LETTERS
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.options import (
    RANDOM,
    Choice,
    Count,
    FaceList,
    FaceSet,
    Goal,
    HatKind,
    Score,
    Signs,
)
from classroom_dice.engine.rules.rules import OPTIONS, Rules, adjusted, formula_of, kind_of, options_in_use
from classroom_dice.engine.rules.topics import TOPIC_LEVELS, Focus
from classroom_dice.engine.turns.scoring import colour_rule
from classroom_dice.lesson.topics import topic_of
from classroom_dice.lesson.wording.phrases import own, with_commas
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_as, tr_count, tr_later
from classroom_dice.ui.screens.panel.entries.faces import FacesEntry
from classroom_dice.ui.screens.panel.entries.formula import FormulaEntry
from classroom_dice.ui.screens.panel.tab import Tab, beside, translated
from classroom_dice.ui.screens.teacher.screen import CONTROL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

Row = tuple[float, Callable[[Page, Area], None]]
_LINKS = {
    "main": tr_later("‹ Main rules"),
    "more": tr_later("More rules ›"),
    "hat": tr_later("Coloured dice ›"),
}
_LONGEST_LINE = 39  # characters in a row of choices, counting two for the space round each
_ROW = CONTROL + 0.2
_LABEL = 30  # its width
_IN_FORCE = 4  # the height of the line for a value that is not among the choices
_FEW = 12  # a count with no more values than this shows them all
_FORMULA, _OTHER = "formula", "other"
_USUAL_DICE = {
    "digits": (tr_later("0 to 9"), tuple(range(10))),
    "tens": (tr_later("10 to 60"), (10, 20, 30, 40, 50, 60)),
    "small": (tr_later("1 to 3"), (1, 2, 3)),
}


@lru_cache(maxsize=256)  # Every layout asks about every choice on show.
def _allowed(rules: Rules, key: str, value: object) -> bool:
    try:
        adjusted(rules, key, value)
    except RulesError:
        return False
    return True


class Choices(NamedTuple):
    """An option's values side by side, on as many lines as they need."""

    key: str
    labels: Mapping[Any, str]
    chosen: Sequence[object]
    choose: Callable[[Any], object]
    greyed: Sequence[object]

    def row(self, in_force: str = "") -> Row:
        """`in_force` is a value that is not among the choices."""
        lines = self._lines()

        def draw(page: Page, area: Area) -> None:
            if in_force:
                below, area = area.cut_bottom(_IN_FORCE)
                id = f"{self.key}-in-force"
                page.text(below, own(in_force), SIZE - 0.2, page.theme.accent, "end", bold=True, id=id)
            control = _beside(page, area, tr(OPTIONS[self.key].label))
            for line, row in zip(lines, control.rows(len(lines), 0.4), strict=True):
                widgets.segmented(page, row, self.key, line, self.chosen, self.choose, self.greyed)

        return _ROW * len(lines) + _IN_FORCE * bool(in_force), draw

    def _lines(self) -> list[dict[Any, str]]:
        entries = list(self.labels.items())
        characters = sum(breadth(words) + 2 for _, words in entries)
        length = ceil(len(entries) / ceil(characters / _LONGEST_LINE))
        return [dict(entries[first : first + length]) for first in range(0, len(entries), length)]


class RulesEditor:
    """It changes the draft: the panel's, or that of a lesson's step."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._panel = tab.panel
        self._game, self._part = "", "main"

    @property
    def rules(self) -> Rules:
        return self._panel.draft.rules

    def _parts(self) -> dict[str, list[str]]:
        """The keys of the options that apply, by the part of the editor that shows them."""
        parts: dict[str, list[str]] = {}
        for key in options_in_use(self.rules):
            if OPTIONS[key].page:
                parts.setdefault(OPTIONS[key].page, []).append(key)
        return parts

    def update(self) -> None:
        if self._game != self._panel.draft.id or self._part not in self._parts():
            self._game = self._panel.draft.id
            self._turn_to("main")

    def lay_out(self, page: Page, area: Area) -> None:
        link, area = area.cut_bottom(4.6, 0.4)
        parts = self._parts()
        rows = [row for key in parts[self._part] for row in self._rows(key)]
        heights = [page.roomy(height) for height, _ in rows]
        for index, cell in widgets.scrolled(page, self._panel, "options", area, heights, 0.8, on_card=True):
            rows[index][1](page, cell)
        others = [part for part in parts if part != self._part]
        for part, cell in zip(others, link.columns(2), strict=False):
            page.text(
                cell, tr(_LINKS[part]), SIZE, page.theme.accent, "start" if part == others[0] else "end"
            )
            page.target(cell, partial(self._turn_to, part), f"rules-{part}")

    def _turn_to(self, part: str) -> None:
        self._part = part
        self._panel.scrolls.pop("options", None)

    def _adopt(self, rules: Rules) -> None:
        self._panel.draft = self._panel.draft._replace(rules=rules)

    def _set(self, key: str, value: Any) -> None:
        if key == "dice" and value != self.rules.dice and formula_of(self.rules) is not None:
            raise RulesError(
                tr_count(
                    "The formula is for {count} die. For another number of dice, tap Formula and change it.",
                    "The formula is for {count} dice. For another number of dice, tap Formula and change it.",
                    self.rules.dice,
                )
            )
        self._adopt(adjusted(self.rules, key, value))

    def _rows(self, key: str) -> list[Row]:
        if self._panel.settings.minutes and key == mode_of(self.rules).length_option(self.rules):
            return [(_ROW, partial(_by_the_clock, key))]
        match kind_of(self.rules, key):
            case Focus(labels) if self.rules.focus in TOPIC_LEVELS:
                names = (tr(level.label) for level in topic_of(self.rules).levels)
                return [self._choice(key, dict(zip(labels, names, strict=True)))]
            case Choice(labels):
                return [self._choice(key, translated(labels))]
            case Score(labels):
                return [self._score(key, translated(labels))]
            case Count(low, high, unlimited) if high <= _FEW:
                high = mode_of(self.rules).most_dice if key == "dice" else high
                counts: dict[int | None, str] = {count: number(count) for count in range(low, high + 1)}
                return [self._choice(key, counts | ({None: tr("No limit")} if unlimited else {}))]
            case Count() as count:
                return [(_ROW, partial(self._count, key, count))]
            case Goal(numbers):
                return self._goal(key, numbers)
            case Signs(labels):
                return [self._signs(key, labels)]
            case FaceList():
                return [(_ROW, partial(self._other_dice, key))]
            case FaceSet():
                return [self._some_faces(key)]
        colours = [colour_rule(self.rules, colour) for colour in COLOURS] if self.rules.hat else []
        return [
            (_ROW, self._hat_switch),
            *((CONTROL, partial(self._hat_colour, each)) for each in colours),
        ]

    def _choice(self, key: str, labels: Mapping[Any, str]) -> Row:
        greyed = [value for value in labels if not _allowed(self.rules, key, value)]
        choices = Choices(key, labels, [getattr(self.rules, key)], partial(self._set, key), greyed)
        faces = self.rules.faces or self.rules.words
        if key == "sides" and faces:  # They have taken the place of the sides.
            listed = "" if self._usual_dice() else with_commas(map(_face, faces))
            return choices._replace(chosen=[]).row(listed)
        return choices.row()

    def _score(self, key: str, names: Mapping[str, str]) -> Row:
        """A game that refuses even the plainest formula takes none."""
        rules, plainest = self.rules, "+".join(LETTERS[: self.rules.dice])

        def choose(value: str) -> None:
            if value == _FORMULA:
                adjusted(rules, key, plainest)
                self._tab.host.open(FormulaEntry(self._tab.host, rules, self._adopt))
            else:
                self._set(key, value)

        labels = {**names, _FORMULA: tr("Formula")}
        greyed = [each for each in labels if not _allowed(rules, key, each if each in names else plainest)]
        named = rules.score in names
        choices = Choices(key, labels, [rules.score if named else _FORMULA], choose, greyed)
        return choices.row("" if named else notation.written(rules.score))

    def _goal(self, key: str, numbers: Count) -> list[Row]:
        """Its number, and a switch in the games that can pick one at random."""
        drawn = getattr(self.rules, key) == RANDOM
        labels = {False: tr("The same each round"), True: tr("At random")}

        def choose(draw: bool) -> None:
            if draw != drawn:
                self._set(key, RANDOM if draw else getattr(Rules, key))

        def switch(page: Page, area: Area) -> None:
            widgets.segmented(page, _beside(page, area, ""), key, labels, [drawn], choose)

        if drawn:
            return [Choices(key, labels, [drawn], choose, []).row()]
        return [
            (_ROW, partial(self._count, key, numbers)),
            *[(_ROW, switch)] * _allowed(self.rules, key, RANDOM),
        ]

    def _signs(self, key: str, labels: Mapping[str, str]) -> Row:
        chosen = frozenset(getattr(self.rules, key))
        greyed = [sign for sign in labels if not _allowed(self.rules, key, chosen ^ {sign})]
        return Choices(key, labels, list(chosen), lambda sign: self._set(key, chosen ^ {sign}), greyed).row()

    def _usual_dice(self) -> str:
        return next((name for name, (_, faces) in _USUAL_DICE.items() if faces == self.rules.faces), "")

    def _other_dice(self, key: str, page: Page, area: Area) -> None:
        """It has no label of its own, so that it reads as a second line of the sides."""

        def choose(name: str) -> None:
            if name == _OTHER:
                self._tab.host.open(FacesEntry(self._tab.host, self.rules, self._adopt))
            else:
                self._set(key, _USUAL_DICE[name][1])

        labels = {name: tr(label) for name, (label, _) in _USUAL_DICE.items()} | {_OTHER: tr("Other…")}
        chosen = [self._usual_dice() or _OTHER] if self.rules.faces or self.rules.words else []
        greyed = [name for name, (_, faces) in _USUAL_DICE.items() if not _allowed(self.rules, key, faces)]
        widgets.segmented(page, _beside(page, area, ""), key, labels, chosen, choose, greyed)

    def _some_faces(self, key: str) -> Row:
        chosen = frozenset(getattr(self.rules, key))
        labels = {face: number(face) for face in sorted(set(self.rules.die))}
        greyed = [face for face in labels if not _allowed(self.rules, key, chosen ^ {face})]
        return Choices(key, labels, list(chosen), lambda face: self._set(key, chosen ^ {face}), greyed).row()

    def _count(self, key: str, count: Count, page: Page, area: Area) -> None:
        value, label = getattr(self.rules, key), tr(OPTIONS[key].label)

        def step(by: int) -> None:
            stepped = _stepped(value or 0, by, count)
            self._set(key, None if count.unlimited and stepped < count.low else max(count.low, stepped))

        edit = partial(self._tab.ask_for, label, partial(self._set, key), str(value or ""))
        shown = number(value) if value else tr("No limit")
        widgets.stepper(page, _beside(page, area, label), key, shown, step, edit)

    def _hat_switch(self, page: Page, area: Area) -> None:
        starter = (HatDice("white", 6), HatDice("red", 3, "double"))

        def switch(on: bool) -> None:
            self._set("hat", (self.rules.hat or starter) if on else ())

        control = _beside(page, area, tr("Coloured dice"))
        labels = {False: tr_as("coloured dice", "None"), True: tr("Drawn from a hat")}
        widgets.segmented(page, control, "hat", labels, [bool(self.rules.hat)], switch)

    def _hat_colour(self, dice: HatDice, page: Page, area: Area) -> None:
        def change(**changes: Any) -> None:
            others = tuple(each for each in self.rules.hat if each.colour != dice.colour)
            self._set("hat", (*others, dice._replace(**changes)))

        die, area = area.cut_start(5.4, 1)
        page.die(die, Look.of(self.rules.die, None, dice.colour))
        count, area = area.cut_start(18, 1)
        id = f"hat-{dice.colour}"
        widgets.stepper(
            page,
            count,
            id,
            number(dice.number),
            lambda by: change(number=_within(dice.number + by, HatKind.NUMBER)),
        )
        if dice.effect == "plus":
            plus, area = area.cut_end(18, 1)
            widgets.stepper(
                page,
                plus,
                f"{id}-plus",
                number(dice.plus),
                lambda by: change(plus=_within(dice.plus + by, HatKind.PLUS)),
            )
        effects = list(EFFECTS)
        following = effects[(effects.index(dice.effect) + 1) % len(effects)]
        cycle = partial(change, effect=following) if dice.number else None
        Button(f"{id}-effect", tr("{choice} ›", choice=tr(EFFECTS[dice.effect])), cycle).draw(
            page, area, on_card=True
        )


def _beside(page: Page, area: Area, label: str) -> Area:
    return beside(page, area, label, area.w - _LABEL)


def _by_the_clock(key: str, page: Page, area: Area) -> None:
    room, words = _beside(page, area, tr(OPTIONS[key].label)), tr("Until the time is up")
    page.text(room, words, page.fitting(words, room.w, (SIZE,)), align="centre")


def _face(face: int | str) -> str:
    return notation.face(face) if isinstance(face, str) else number(face)


def _within(value: int, count: Count) -> int:
    return min(count.high, max(count.low, value))


def _stepped(value: int, by: int, count: Count) -> int:
    """Large numbers move in large steps."""
    size = 1 if count.high <= 100 else 10 ** max(1, len(str(value - (by < 0))) - 1)
    return min(count.high, (value // size + 1) * size if by > 0 else (value - 1) // size * size)
