"""How large a list may be, and the words for refusing one."""

from classroom_dice.storage.files import StorageError

MOST_BYTES = 10 * 1024 * 1024
MOST_ROWS = 2000
MOST_COLUMNS = 1000
SAVE_AS = "Save the list as CSV or xlsx, or copy the names and paste them."


def too_large(what: str) -> StorageError:
    return StorageError(f"It has more than {what}. Export just one class, or copy the names and paste them.")


def too_many_bytes() -> StorageError:
    return too_large("10 MB of data")


def check_size(rows: int, columns: int = 0) -> None:
    if rows > MOST_ROWS:
        raise too_large(f"{MOST_ROWS:,} rows")
    if columns > MOST_COLUMNS:
        raise too_large(f"{MOST_COLUMNS:,} columns")


def not_a_list(kind: str) -> StorageError:
    return StorageError(f"It is {kind}, not a class list. {SAVE_AS}")
