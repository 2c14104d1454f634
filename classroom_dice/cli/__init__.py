"""The command line."""

import gc
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from classroom_dice.light_imports import import_lightly

import_lightly("dataclasses", later={"inspect": (), "copy": ()})
import_lightly("pathlib", later={"urllib.parse": ["quote_from_bytes"]})


def main(argv: Sequence[str] | None = None) -> int:
    status: int = _loaded("commands").run(argv, _loaded)
    return status


def _loaded(name: str) -> ModuleType:
    """Modules are never garbage, so the collector is kept off them, as they load and at the exit."""
    gc.disable()
    try:
        return import_module(f"{__name__}.{name}")
    finally:
        gc.freeze()
        gc.enable()
