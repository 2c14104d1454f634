"""Running a command, which is a module here with `add_arguments` and `run`, and a line in COMMANDS."""

import os
import sys
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from types import ModuleType

from classroom_dice.cli import console
from classroom_dice.cli.parser import PROGRAM, Parser, UsageError
from classroom_dice.engine.errors import RulesError, quoted, suggestion
from classroom_dice.storage.files import StorageError, explained
from classroom_dice.storage.games.game_file import ENDINGS
from classroom_dice.storage.games.store import preset_ids

# Only the chosen command is imported, so none of them slows the start of another.
COMMANDS = {
    "games": "list the games and what each teaches",
    "lessons": "list the lessons, with the age that each is for",
    "odds": "give the chance of each score in a game",
    "simulate": "play many turns of a game and count the scores",
    "export": "give the latest match as CSV, a row for each finished turn",
    "names": "print the pupils in a class list, one on each line",
    "solve": "find the ways to make a target from some dice",
    "sheet": "make a PDF of a game, to print for the class",
}
_REFUSED = 2
_INTERRUPTED = 130


def run(argv: Sequence[str] | None, load: Callable[[str], ModuleType]) -> int:
    console.tolerate_any_text()
    words = list(sys.argv[1:] if argv is None else argv)
    for_a_window = not words or words[0] not in COMMANDS
    try:
        status = _run(words, load)
        console.flush()
    except (UsageError, StorageError, RulesError) as error:
        console.refuse(str(error), for_a_window)
        return _REFUSED
    except OSError as error:
        console.abandon_output()
        if console.is_closed_pipe(error):  # The reader, such as `head`, has all that it wants.
            return 0
        console.refuse(f"Can't use {error.filename or 'the output'}: {explained(error)}", for_a_window)
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _run(words: list[str], load: Callable[[str], ModuleType]) -> int:
    dropped = tuple(map(Path, takewhile(_was_dropped, words)))
    del words[: len(dropped)]
    if words and not dropped and not words[0].startswith("-"):
        name = _command(words.pop(0))
        parser = Parser(f"{PROGRAM} {name}", COMMANDS[name])
    else:
        name = "play"
        parser = Parser(PROGRAM, "Large dice and a running tally for the classroom screen.", COMMANDS)
    command = load(name)
    command.add_arguments(parser)
    try:
        arguments = parser.read(words)
    except SystemExit:  # --help or --version has been answered.
        return 0
    arguments.dropped = dropped
    status: int = command.run(arguments)
    return status


def _was_dropped(word: str) -> bool:
    """What is dropped on the app's icon arrives as a whole path, which no mistyped command is."""
    return Path(word).is_absolute() and os.path.lexists(word)


def _command(word: str) -> str:
    if word in COMMANDS:
        return word
    is_game = word.lower() in preset_ids() or word.lower().endswith(ENDINGS)
    fix = (
        f"To play it, use --game {word}" if is_game else suggestion(word, [*COMMANDS, "--help", "--version"])
    )
    raise UsageError(f"There is no command {quoted(word)}. {fix}")
