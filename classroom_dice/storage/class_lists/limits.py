"""How large a list may be, and the words for refusing a file."""

from classroom_dice.messages import grouped, tr, tr_count, tr_later
from classroom_dice.storage.files import StorageError

MOST_BYTES = 10 * 1024 * 1024
MOST_ROWS = 2000
MOST_COLUMNS = 1000

_OTHER_KINDS = {
    "pdf": tr_later("It is a PDF, not a class list."),
    "picture": tr_later("It is a picture, not a class list."),
    "video": tr_later("It is a photo or a video, not a class list."),
    "rtf": tr_later("It is a formatted document, not a class list."),
    "archive": tr_later("It is an archive, not a class list."),
    "zip": tr_later("It is a zip archive, not a class list."),
    "program": tr_later("It is a program, not a class list."),
    "slides": tr_later("It is a slide show, not a class list."),
    "iwork": tr_later("It is a Numbers or Pages file, not a class list."),
    "document": tr_later("It is a document, not a class list."),
    "long-lines": tr_later("It is text with very long lines, not a class list."),
    "no-table": tr_later("It is a web page or XML with no table in it, not a class list."),
    "binary": tr_later("It is some other kind of data, not a class list."),
}


def too_many_bytes() -> StorageError:
    return _too_large(tr("It has more than 10 MB of data."))


def too_many_bytes_unpacked() -> StorageError:
    return _too_large(tr("It has more than 10 MB of data once unpacked."))


def check_size(rows: int, columns: int = 0) -> None:
    if rows > MOST_ROWS:
        raise _too_large(
            tr_count(
                "It has more than {most} row.",
                "It has more than {most} rows.",
                MOST_ROWS,
                most=grouped(MOST_ROWS),
            )
        )
    if columns > MOST_COLUMNS:
        raise _too_large(
            tr_count(
                "It has more than {most} column.",
                "It has more than {most} columns.",
                MOST_COLUMNS,
                most=grouped(MOST_COLUMNS),
            )
        )


def _too_large(cause: str) -> StorageError:
    return StorageError(tr("{cause} Export just one class, or copy the names and paste them.", cause=cause))


def not_a_list(kind: str) -> StorageError:
    return _unreadable(tr(_OTHER_KINDS[kind]))


def damaged_workbook() -> StorageError:
    return _unreadable(tr("The workbook is damaged, or its cells are spread too far."))


def slow_workbook() -> StorageError:
    return _unreadable(tr("The workbook took too long to open."))


def no_reader() -> StorageError:
    return _unreadable(tr("The app's workbook reader did not start. A virus scanner may be holding it up."))


def damaged_document() -> StorageError:
    return _unreadable(tr("The Word document is damaged, or far too long."))


def old_document() -> StorageError:
    return StorageError(
        tr("It is an old kind of Word document. Save it as docx, or copy the names and paste them.")
    )


def locked() -> StorageError:
    return StorageError(tr("It has a password. Save a copy without one, or copy the names and paste them."))


def _unreadable(cause: str) -> StorageError:
    return StorageError(
        tr("{cause} Save the list as CSV, xlsx or docx, or copy the names and paste them.", cause=cause)
    )
