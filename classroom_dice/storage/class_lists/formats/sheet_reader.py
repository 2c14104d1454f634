"""Workbook in, JSON out. Run as a program of its own, so it imports nothing from the package."""

import io
import json
import sys
from contextlib import suppress

_MOST_MEMORY = 600 * 1024 * 1024


def answer(data: bytes, most_rows: int, most_columns: int) -> str:
    """The visible sheets by name; or the rows and columns of one that is too large; or what went wrong."""
    # Only the process that opens the workbook should load calamine.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                rows, columns = (last + 1 for last in sheet.end or (0, 0))
                if rows > most_rows or columns > most_columns:
                    return json.dumps([rows, columns])
                sheets[about.name] = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    except BaseException as error:  # calamine is written in Rust, whose panics are not Exceptions.
        return json.dumps(type(error).__name__)
    return json.dumps(sheets)


def _text(value: object) -> str:
    return str(value).removesuffix(".0")[:200]


def serve(most_rows: int, most_columns: int) -> None:
    if sys.platform == "linux":
        import resource  # Windows has none.

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    print(answer(sys.stdin.buffer.read(), most_rows, most_columns))


if __name__ == "__main__":
    serve(*map(int, sys.argv[1:]))
