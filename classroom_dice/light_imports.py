"""Importing a library without the slow modules that it asks for and seldom uses."""

import sys
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from types import ModuleType


def import_lightly(library: str, later: Mapping[str, Iterable[str]], never: Iterable[str] = ()) -> None:
    """Only this library is affected: afterwards, any of the modules can be imported as usual.

    A module in `later` is loaded when the library first uses it. Beside it stand the functions that the
    library takes by name. One in `never` seems to be missing, so the library must be able to do without it.
    """
    if library in sys.modules:
        return
    wanted = {name: _stand_in(name, functions) for name, functions in later.items()} | dict.fromkeys(never)
    placed = {name: module for name, module in wanted.items() if name not in sys.modules}
    sys.modules.update(placed)  # type: ignore[arg-type]
    try:
        import_module(library)
    finally:
        for name, module in placed.items():
            _withdraw(name, module)


def _stand_in(name: str, functions: Iterable[str]) -> ModuleType:
    def real(attribute: str) -> Callable[..., object]:
        if attribute == "__path__":  # Every `from … import` asks, to see whether it is a package.
            raise AttributeError(attribute)
        _withdraw(name, module)
        return getattr(import_module(name), attribute)  # type: ignore[no-any-return]

    def forwarded(function: str) -> Callable[..., object]:
        return lambda *arguments, **options: real(function)(*arguments, **options)

    module = ModuleType(name)
    vars(module).update({function: forwarded(function) for function in functions}, __getattr__=real)
    return module


def _withdraw(name: str, module: ModuleType | None) -> None:
    if name in sys.modules and sys.modules[name] is module:
        del sys.modules[name]
