"""Workbook in, JSON out. Run as a program of its own, so it imports nothing from the package."""

import io
import json
import struct
import sys
from contextlib import suppress
from importlib import import_module

READY = "ready"  # the first line out, from which the workbook's time is counted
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


def limit_memory() -> None:
    """macOS has no limit that it keeps to."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    elif sys.platform == "win32":
        import ctypes

        # Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with all but the flags and one limit left empty.
        extended, limited_memory, no_crash_box = 9, 0x100, 0x400
        limits = struct.pack(
            "16xI2NINII0q48x4N", limited_memory | no_crash_box, *[0] * 6, _MOST_MEMORY, 0, 0, 0
        )
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, extended, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))


def serve(most_rows: int, most_columns: int) -> None:
    limit_memory()
    import_module("python_calamine")
    print(READY, flush=True)
    print(answer(sys.stdin.buffer.read(), most_rows, most_columns))


if __name__ == "__main__":
    serve(*map(int, sys.argv[1:]))
