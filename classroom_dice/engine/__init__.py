"""Play any of the games, or work out their odds, from Python. These names are the whole public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from classroom_dice.engine import modes as modes  # This makes them known to `Rules`.
from classroom_dice.engine.errors import IllegalMove, RulesError
from classroom_dice.engine.rules.rules import Rules

if TYPE_CHECKING:
    from classroom_dice.engine.chances import Odds, odds, simulate
    from classroom_dice.engine.match import Match

__all__ = ["IllegalMove", "Match", "Odds", "Rules", "RulesError", "odds", "simulate"]

# Loaded on first use, so that the app starts without the solver and the solver without the match.
_HOMES = {"Match": "match", "Odds": "chances", "odds": "chances", "simulate": "chances"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
