"""`classroom-dice sheet`."""

import errno
import os
import sys
from argparse import Namespace
from pathlib import Path
from random import getrandbits

from classroom_dice.app.platform.printing import usual_paper
from classroom_dice.cli.console import warn, write_bytes
from classroom_dice.cli.game_arguments import add_game_arguments, chosen_game
from classroom_dice.cli.parser import Parser, UsageError, language_code
from classroom_dice.engine.errors import quoted
from classroom_dice.sheets.modes import draw_sheet
from classroom_dice.sheets.paper import SIZES, Paper
from classroom_dice.sheets.paper.saving import pdf_of
from classroom_dice.storage.catalogues import speaking, take_improvements
from classroom_dice.storage.disk.operations import check_name, refusal
from classroom_dice.storage.files import StorageError, explained, write_atomically
from classroom_dice.storage.folders import data_folder


def add_arguments(parser: Parser) -> None:
    add_game_arguments(parser)
    add = parser.add_argument
    add("--paper", metavar="a4|letter", type=_paper, help="the default is the usual size where you are")
    parser.add_seed("repeat the same questions")
    add("--language", metavar="CODE", type=language_code("--language"), default="en", help="of the sheet")
    add("--second-language", metavar="CODE", type=language_code("--second-language"), help="beside the first")
    add("-o", "--output", metavar="FILE", help="write the PDF to this file")


def run(arguments: Namespace) -> int:
    game, output = chosen_game(arguments), arguments.output
    if not output:
        raise UsageError("Say where the sheet should go, as in -o sheet.pdf.")
    take_improvements(data_folder(), warn)
    with speaking(arguments.language):
        paper = Paper(arguments.paper or usual_paper(), arguments.second_language or "")
        draw_sheet(paper, game.reworded(), getrandbits(16) if arguments.seed is None else arguments.seed)
        pdf = pdf_of(paper)
    if output == "-":
        _pipe(pdf)
        return 0
    try:
        _write(output, pdf)
    except OSError as error:
        raise StorageError(f"Can't write {output!r}: {explained(error)}") from error
    return 0


def _paper(text: str) -> str:
    if (size := text.strip().lower()) not in SIZES:
        raise UsageError(f"--paper can't be {quoted(text)}. Use a4 or letter.")
    return size


def _pipe(pdf: bytes) -> None:
    if not sys.stdout or sys.stdout.isatty():
        raise UsageError("A PDF can't be shown here. Name a file, as in -o sheet.pdf.")
    write_bytes(pdf)


def _write(name: str, pdf: bytes) -> None:
    """Whole or not at all, but otherwise as any program writes: through links, and making no folders."""
    check_name(Path(name))
    if name.endswith(("/", os.sep)) or Path(name).is_dir():
        raise refusal(errno.EISDIR)
    if Path(name).exists() and not Path(name).is_file():  # A pipe or a device must not be replaced.
        Path(name).write_bytes(pdf)
        return
    path = Path(os.path.realpath(name))
    if not path.parent.is_dir():
        raise refusal(errno.ENOTDIR if path.parent.exists() else errno.ENOENT)
    if path.exists() and not os.access(path, os.W_OK):
        raise refusal(errno.EACCES)
    write_atomically(path, pdf)
