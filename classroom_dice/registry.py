"""A layer's list of modes, or of turn rules."""

from collections.abc import Iterator, Mapping, MutableMapping
from importlib import import_module
from typing import TypeVar

Part = TypeVar("Part")


class Registry(MutableMapping[str, Part]):
    """Each mode's part in one layer, by the value of `play`.

    A module calls its part `name`. It is loaded when first played, so no game slows another's start.
    """

    def __init__(self, name: str = "MODE") -> None:
        self._name = name
        self._parts: dict[str, Part | str] = {}

    def include(self, package: str, modules: Mapping[str, str]) -> None:
        self._parts |= {play: f"{package}.{module}" for play, module in modules.items()}

    def __getitem__(self, play: str) -> Part:
        if isinstance(part := self._parts[play], str):
            loaded: Part = getattr(import_module(part), self._name)
            part = self._parts[play] = loaded
        return part

    def __setitem__(self, play: str, part: Part) -> None:
        self._parts[play] = part

    def __delitem__(self, play: str) -> None:
        del self._parts[play]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)
