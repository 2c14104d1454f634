"""The kinds of option. Each reads a value as people write it, and gives it back as plain data."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from classroom_dice.engine.core.dice import COLOURS, EFFECTS, Hat, HatDice
from classroom_dice.engine.errors import RulesError, quoted, suggestion, text_of

NO_LIMIT = "none"


def spelling(value: object) -> str:
    return text_of(value).strip().lower().replace("_", "-").replace(" ", "-")


class Choice(NamedTuple):
    labels: Mapping[Any, str]

    def read(self, key: str, raw: object) -> Any:
        values = {spelling(value): value for value in self.labels}
        if spelling(raw) not in values:
            raise RulesError(f"{key} can't be {quoted(raw)}. {suggestion(spelling(raw), values)}")
        return values[spelling(raw)]


class Count(NamedTuple):
    low: int
    high: int
    unlimited: bool = False

    def read(self, key: str, raw: object) -> int | None:
        word = spelling(raw)
        if self.unlimited and word == NO_LIMIT:
            return None
        if word.isdecimal() and len(word) < 10 and self.low <= int(word) <= self.high:
            return int(word)
        no_limit = f", or {NO_LIMIT!r} for no limit" if self.unlimited else ""
        raise RulesError(
            f"{key} can't be {quoted(raw)}. Use a whole number from {self.low} to {self.high}{no_limit}."
        )


class FaceSet:
    def read(self, key: str, raw: object) -> tuple[int, ...]:
        if spelling(raw) in (NO_LIMIT, ""):
            return ()
        if isinstance(raw, str):
            raw = raw.split(",")
        faces = raw if isinstance(raw, list | tuple | set | frozenset) else [raw]
        return tuple(sorted({Count(1, 20).read(f"A face in {key}", face) or 0 for face in faces}))


class HatKind:
    NUMBER = Count(0, 20)
    EFFECT = Choice(EFFECTS)
    PLUS = Count(1, 20)

    def read(self, key: str, raw: object) -> Hat:
        if isinstance(raw, tuple) and all(isinstance(dice, HatDice) for dice in raw):
            raw = self.write(raw)
        if spelling(raw) == NO_LIMIT:
            return ()
        if not isinstance(raw, Mapping):
            raise RulesError(f"{key} can't be {quoted(raw)}. List its colours, as in {key}.red.count = 3.")
        hat = (self._read_colour(key, colour, dice) for colour, dice in raw.items())
        by_colour = {dice.colour: dice for dice in hat if dice.number}
        return tuple(by_colour[colour] for colour in COLOURS if colour in by_colour)

    def _read_colour(self, key: str, colour: str, raw: object) -> HatDice:
        colour = Choice(dict.fromkeys(COLOURS, "")).read(f"A colour in the {key}", colour)
        key = f"{key}.{colour}"
        given = raw if isinstance(raw, Mapping) else {"count": raw}
        part = Choice(dict.fromkeys(("count", "effect", "plus"), ""))
        parts = {part.read(f"A key of {key}", name): value for name, value in given.items()}
        if "count" not in parts:
            raise RulesError(f"{key} has no count. Add one, as in {key}.count = 3.")
        effect = self.EFFECT.read(
            f"{key}.effect", parts.get("effect", "plus" if "plus" in parts else "plain")
        )
        plus = self.PLUS.read(f"{key}.plus", parts.get("plus", 1)) or 1
        number = self.NUMBER.read(f"{key}.count", parts["count"]) or 0
        return HatDice(colour, number, effect, plus if effect == "plus" else 1)

    @staticmethod
    def write(hat: Hat) -> dict[str, dict[str, object]]:
        return {
            dice.colour: {"count": dice.number, "effect": dice.effect}
            | ({"plus": dice.plus} if dice.effect == "plus" else {})
            for dice in hat
        }


Kind = Choice | Count | FaceSet | HatKind


class Option(NamedTuple):
    """One option, declared once for game files, `--set` and the panel."""

    label: str
    kind: Kind
    applies: Callable[[Any], bool]
    basic: bool

    def write(self, value: Any) -> object:
        if isinstance(self.kind, HatKind):
            return self.kind.write(value)
        if isinstance(self.kind, FaceSet):
            return list(value)
        return NO_LIMIT if value is None else value
