"""A control for every option, made from the options' own declarations."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from classroom_dice.engine.core.dice import COLOURS, EFFECTS, HatDice
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.options import Choice, Count, FaceSet, HatKind, Score
from classroom_dice.engine.rules.rules import OPTIONS, Rules, adjusted, options_in_use
from classroom_dice.engine.turns.scoring import colour_rule
from classroom_dice.messages import number
from classroom_dice.ui.screens.panel.tab import CONTROL, LABELLED, Tab, labelled
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

Row = tuple[float, Callable[[Page, Area], None]]
_LINKS = {"main": "‹ Main rules", "more": "More rules ›", "hat": "Coloured dice ›"}
_LONGEST_LINE = 36  # characters in a row of choices
_FEW = 12  # a count with no more values than this shows them all


@lru_cache(maxsize=256)  # Every layout asks about every choice on show.
def _allowed(rules: Rules, key: str, value: object) -> bool:
    try:
        adjusted(rules, key, value)
    except RulesError:
        return False
    return True


class RulesEditor:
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
            if OPTIONS[key].page and key != "faces":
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
        for index, cell in widgets.scrolled(page, self._panel, "options", area, heights, 0.7, on_card=True):
            rows[index][1](page, cell)
        others = [part for part in parts if part != self._part]
        for part, cell in zip(others, link.columns(2), strict=False):
            page.text(cell, _LINKS[part], SIZE, page.theme.accent, "start" if part == others[0] else "end")
            page.target(cell, partial(self._turn_to, part), f"rules-{part}")

    def _turn_to(self, part: str) -> None:
        self._part = part
        self._panel.scrolls.pop("options", None)

    def _set(self, key: str, value: Any) -> None:
        self._panel.draft = self._panel.draft._replace(rules=adjusted(self.rules, key, value))

    def _rows(self, key: str) -> list[Row]:
        match OPTIONS[key].kind:
            case Choice(labels) | Score(labels):
                if sum(map(len, labels.values())) > _LONGEST_LINE:
                    return [(LABELLED + CONTROL, partial(self._choice, key, labels))]
                return [(LABELLED, partial(self._choice, key, labels))]
            case Count(low, high, unlimited) if high <= _FEW:
                high = mode_of(self.rules).most_dice if key == "dice" else high
                counts: dict[int | None, str] = {count: str(count) for count in range(low, high + 1)}
                return [
                    (LABELLED, partial(self._choice, key, counts | ({None: "No limit"} if unlimited else {})))
                ]
            case Count() as count:
                return [(CONTROL + 1, partial(self._count, key, count))]
            case FaceSet():
                return [(LABELLED + CONTROL * (self.rules.sides > 12), partial(self._faces, key))]
        colours = [colour_rule(self.rules, colour) for colour in COLOURS] if self.rules.hat else []
        return [
            (LABELLED, self._hat_switch),
            *((CONTROL, partial(self._hat_colour, each)) for each in colours),
        ]

    def _choice(self, key: str, labels: Mapping[Any, str], page: Page, area: Area) -> None:
        greyed = [value for value in labels if not _allowed(self.rules, key, value)]
        control = labelled(page, area, OPTIONS[key].label)
        entries = list(labels.items())
        lines = [entries[:3], entries[3:]] if sum(map(len, labels.values())) > _LONGEST_LINE else [entries]
        for line, row in zip(lines, control.rows(len(lines), 0.4), strict=True):
            widgets.segmented(
                page, row, key, dict(line), [getattr(self.rules, key)], partial(self._set, key), greyed
            )

    def _count(self, key: str, count: Count, page: Page, area: Area) -> None:
        value, label = getattr(self.rules, key), OPTIONS[key].label
        _, area = area.cut_top(1)
        control, caption = area.cut_end(30)
        page.text(caption, label, SIZE)

        def step(by: int) -> None:
            stepped = _stepped(value or 0, by, count)
            self._set(key, None if count.unlimited and stepped < count.low else max(count.low, stepped))

        edit = partial(self._tab.ask_for, label, partial(self._set, key), str(value or ""))
        widgets.stepper(page, control, key, number(value) if value else "No limit", step, edit)

    def _faces(self, key: str, page: Page, area: Area) -> None:
        chosen, faces = getattr(self.rules, key), range(1, self.rules.sides + 1)
        lines = [faces] if len(faces) <= 12 else [faces[:10], faces[10:]]

        def toggle(face: int) -> None:
            self._set(key, set(chosen) ^ {face})

        for line, row in zip(
            lines, labelled(page, area, OPTIONS[key].label).rows(len(lines), 0.4), strict=True
        ):
            greyed = [face for face in line if not _allowed(self.rules, key, frozenset(chosen) ^ {face})]
            widgets.segmented(page, row, key, {face: str(face) for face in line}, chosen, toggle, greyed)

    def _hat_switch(self, page: Page, area: Area) -> None:
        starter = (HatDice("white", 6), HatDice("red", 3, "double"))

        def switch(on: bool) -> None:
            self._set("hat", (self.rules.hat or starter) if on else ())

        control = labelled(page, area, "Coloured dice")
        labels = {False: "None", True: "Drawn from a hat"}
        widgets.segmented(page, control, "hat", labels, [bool(self.rules.hat)], switch)

    def _hat_colour(self, dice: HatDice, page: Page, area: Area) -> None:
        def change(**changes: Any) -> None:
            others = tuple(each for each in self.rules.hat if each.colour != dice.colour)
            self._set("hat", (*others, dice._replace(**changes)))

        die, area = area.cut_start(5.4, 1)
        page.die(die, Look(self.rules.sides, None, dice.colour))
        count, area = area.cut_start(18, 1)
        id = f"hat-{dice.colour}"
        widgets.stepper(
            page,
            count,
            id,
            str(dice.number),
            lambda by: change(number=_within(dice.number + by, HatKind.NUMBER)),
        )
        if dice.effect == "plus":
            plus, area = area.cut_end(18, 1)
            widgets.stepper(
                page,
                plus,
                f"{id}-plus",
                str(dice.plus),
                lambda by: change(plus=_within(dice.plus + by, HatKind.PLUS)),
            )
        effects = list(EFFECTS)
        following = effects[(effects.index(dice.effect) + 1) % len(effects)]
        cycle = partial(change, effect=following) if dice.number else None
        Button(f"{id}-effect", f"{EFFECTS[dice.effect]} ›", cycle).draw(page, area, on_card=True)


def _within(value: int, count: Count) -> int:
    return min(count.high, max(count.low, value))


def _stepped(value: int, by: int, count: Count) -> int:
    """Large numbers move in large steps."""
    size = 1 if count.high <= 100 else 10 ** max(1, len(str(value - (by < 0))) - 1)
    return min(count.high, (value // size + 1) * size if by > 0 else (value - 1) // size * size)
