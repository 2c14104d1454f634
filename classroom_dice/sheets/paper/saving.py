"""From paper to a PDF file. A write that fails names its cause, and leaves nothing behind."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from classroom_dice.drawing.letters import drawable
from classroom_dice.engine.core.slow import Job
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.sheets.paper import pdf_writer
from classroom_dice.sheets.paper.paper import Paper
from classroom_dice.storage.files import StorageError, explained, name_from, write_new
from classroom_dice.storage.folders import export_folder, is_standalone

_PATIENCE = 60  # seconds


def pdf_of(paper: Paper) -> bytes:
    return pdf_writer.written(_order(paper))


def pdf_made_apart(paper: Paper) -> Job[bytes]:
    """In another process, so that the window keeps moving and the memory that it takes is given back."""
    writer = ["--write-pdf"] if is_standalone() else ["-P", pdf_writer.__file__]
    waiter = ThreadPoolExecutor(1)  # Windows cannot watch a pipe without waiting on it.
    running = waiter.submit(
        subprocess.run,
        [sys.executable, *writer],
        input=_order(paper),
        capture_output=True,
        timeout=_PATIENCE,
        check=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    waiter.shutdown(wait=False)
    while not wait([running], 0.002).done:
        yield
    try:
        pdf: bytes = running.result().stdout
    except subprocess.TimeoutExpired as error:
        raise StorageError(tr("The sheet took too long. Close other programs, then try again.")) from error
    except OSError as error:
        raise _unmade(explained(error)) from error
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").splitlines()
        raise _unmade(said[-1] if said else str(error.returncode)) from error
    return pdf


def _unmade(problem: str) -> StorageError:
    return StorageError(tr("Can't make the sheet: {problem}", problem=problem))


def _order(paper: Paper) -> bytes:
    pages = [[mark._asdict() for mark in page] for page in paper.pages]
    return json.dumps([drawable(paper.title), paper.size, pages]).encode()


def keep(pdf: bytes, title: str) -> Path:
    """Beside the exports, under a name that no other file has: a viewer may have the last one open."""
    folder = export_folder()
    try:
        return write_new(folder / f"{name_from(drawable(title))}-sheet.pdf", pdf)
    except OSError as error:
        raise StorageError(
            tr(
                "Can't save the sheet in {folder}: {problem}",
                folder=own(str(folder)),
                problem=explained(error),
            )
        ) from error
