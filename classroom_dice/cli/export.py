"""`classroom-dice export`."""

from argparse import Namespace
from pathlib import Path

from classroom_dice.cli.console import warn, write_utf8
from classroom_dice.cli.parser import Parser
from classroom_dice.engine.matches.records import finished_turns
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.storage.disk.operations import open_file
from classroom_dice.storage.files import StorageError, explained
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.matches.export import FILE_ENCODING, match_csv
from classroom_dice.storage.matches.store import Matches


def add_arguments(parser: Parser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", default="-", help="write to this file")


def run(arguments: Namespace) -> int:
    text = match_csv(_latest_played(Matches(data_folder(), warn)))
    if arguments.output == "-":
        write_utf8(text)
        return 0
    try:
        with open_file(Path(arguments.output), "wb") as file:
            file.write(text.encode(FILE_ENCODING))
    except OSError as error:
        raise StorageError(f"Can't write {arguments.output!r}: {explained(error)}") from error
    return 0


def _latest_played(matches: Matches) -> Progress:
    """One press too many after "play again" must not hide the match that was really played."""
    barely_started = None
    for path in matches.newest_first():
        try:
            progress, _ = matches.open(path)
        except StorageError as error:
            warn(str(error))
            continue
        if any(finished_turns(progress.log.outcomes)):
            return progress
        barely_started = barely_started or progress
    if barely_started is None:
        raise StorageError("There is no match to export yet. Play one first: run classroom-dice.")
    return barely_started
