"""An argument parser whose every complaint is one line with a fix."""

import argparse
import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NoReturn

from classroom_dice import __version__
from classroom_dice.engine.errors import quoted
from classroom_dice.languages import LANGUAGES, code_in

PROGRAM = "classroom-dice"

# The command line is always in English, and argparse's search for translations would slow the start.
vars(argparse)["_"] = str


class UsageError(Exception):
    """One line naming the cause and the fix."""


class Parser(argparse.ArgumentParser):
    def __init__(self, program: str, about: str, commands: Mapping[str, str] | None = None) -> None:
        self._commands = commands or {}
        listed = "".join(f"\n  {name:<10}{does}" for name, does in self._commands.items())
        super().__init__(
            prog=program,
            description=about,
            epilog=f"commands (each has its own --help):{listed}" if listed else None,
            # With a width given, argparse need not load shutil to ask for one.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=100),
            allow_abbrev=False,  # An abbreviation would stop working when another option is added.
        )
        self.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")

    def add_rule_changes(self) -> None:
        about = "change a rule, as in --set dice=4"
        self.add_argument("--set", metavar="KEY=VALUE", action="append", default=[], help=about)

    def add_seed(self, about: str = "repeat the same rolls") -> None:
        self.add_argument("--seed", metavar="N", type=whole_number("--seed", -(2**64), 2**64), help=about)

    def read(self, words: list[str]) -> argparse.Namespace:
        arguments, extra = self.parse_known_args(words)
        if extra:
            raise UsageError(self._unexpected(extra[0]))
        return arguments

    def error(self, message: str) -> NoReturn:
        flag, _, cause = message.removeprefix("argument ").partition(": ")
        action = self._option_string_actions.get(flag.split("/")[-1])
        if action and cause == "expected one argument":
            raise UsageError(f"{flag} needs a value. Write {action.option_strings[0]} {action.metavar}.")
        raise UsageError(f"{message}. See {self.prog} --help.")

    def _print_message(self, message: str, file: Any = None) -> None:
        if file or sys.stderr:  # A windowed build has no streams, which early releases of Python 3.11 forget.
            super()._print_message(message, file)

    def _unexpected(self, word: str) -> str:
        if word.startswith("-"):
            flag = word.partition("=")[0]
            return f"There is no option {quoted(flag)}. {self._nearest_flag(flag)}"
        if word in self._commands:
            return f"The command {quoted(word)} has to come first. See {self.prog} {word} --help."
        return f"{quoted(word)} was not expected. Put quotes round a value with spaces, or see --help."

    def _nearest_flag(self, flag: str) -> str:
        from difflib import get_close_matches

        # Compared without the dashes, which make every option look alike.
        flags = {each.lstrip("-"): each for each in self._option_string_actions if each.startswith("--")}
        if nearest := get_close_matches(flag.lstrip("-")[:60].lower(), flags, n=1):
            return f"Did you mean {flags[nearest[0]]!r}?"
        return f"Choose from: {', '.join(flags.values())}."


def whole_number(flag: str, low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().removeprefix("-")
        if digits.isdecimal() and len(digits) < 100 and low <= int(text) <= high:
            return int(text)
        raise UsageError(f"{flag} can't be {quoted(text)}. Use a whole number from {low} to {high}.")

    return read


def language_code(flag: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if (code := code_in(text)) in LANGUAGES:
            return code
        listed = ", ".join(f"{each.code} ({each.name})" for each in LANGUAGES.values())
        raise UsageError(f"{flag} can't be {quoted(text)}. Choose from: {listed}.")

    return read
