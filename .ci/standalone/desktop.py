"""Working a program on Windows' desktop from outside: its windows, its keys and its details."""

import ctypes
import sys
import time
from collections.abc import Callable, Iterator
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

SPACE, ENTER = 0x20, 0x0D
_CLOSE, _KEY_DOWN, _KEY_UP = 0x10, 0x100, 0x101
_ONLY_TO_ASK = 0x1000
_TARGET_IN_A_SHORTCUT = 78  # bytes from its start
_PATIENCE = 120  # seconds
_user, _kernel, _version = ctypes.windll.user32, ctypes.windll.kernel32, ctypes.windll.version


def wait_until(what: str, has_happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not has_happened():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting until {what}.")
        time.sleep(0.2)
    print(f"  {what}", flush=True)


def windows_of(program: Path) -> list[int]:
    return [window for window in _pygame_windows() if _program_of(window) == program]


def press(program: Path, key: int) -> None:
    scan_code = _user.MapVirtualKeyW(key, 0)
    for window in windows_of(program)[:1]:
        _user.PostMessageW(window, _KEY_DOWN, key, wintypes.LPARAM(1 | scan_code << 16))
        _user.PostMessageW(window, _KEY_UP, key, wintypes.LPARAM(0xC0000001 | scan_code << 16))
    time.sleep(0.15)


def close(program: Path) -> None:
    for window in windows_of(program):
        _user.PostMessageW(window, _CLOSE, 0, 0)


def is_running(program: Path) -> bool:
    """In any process, with or without a window. Windows lets nobody write to a program that is."""
    try:
        program.open("r+b").close()
    except OSError as error:
        return isinstance(error, PermissionError)
    return False


def version_of(program: Path) -> str:
    """As the file's Properties show it."""
    size = _version.GetFileVersionInfoSizeW(str(program), None)
    details, numbers = ctypes.create_string_buffer(size), ctypes.POINTER(wintypes.WORD)()
    if not _version.GetFileVersionInfoW(str(program), 0, size, details):
        return ""
    _version.VerQueryValueW(details, "\\", ctypes.byref(numbers), ctypes.byref(wintypes.UINT()))
    minor, major, _, patch = numbers[4:8]
    return f"{major}.{minor}.{patch}"


def has_icon(program: Path) -> bool:
    return bool(ctypes.windll.shell32.ExtractIconExW(str(program), -1, None, None, 0))


def target_of(shortcut: Path) -> Path:
    """Wine can't open a shortcut to a path with a letter outside its code page, but it can read this."""
    path = ctypes.create_unicode_buffer(1024)
    ctypes.windll.shell32.SHGetPathFromIDListW(shortcut.read_bytes()[_TARGET_IN_A_SHORTCUT:], path)
    return Path(path.value)


def _pygame_windows() -> Iterator[int]:
    window = None
    while window := _user.FindWindowExW(None, window, "pygame", None):
        if _user.IsWindowVisible(window):
            yield window


def _program_of(window: int) -> Path:
    number, name = wintypes.DWORD(), ctypes.create_unicode_buffer(1024)
    _user.GetWindowThreadProcessId(window, ctypes.byref(number))
    process = _kernel.OpenProcess(_ONLY_TO_ASK, False, number)
    _kernel.QueryFullProcessImageNameW(process, 0, name, ctypes.byref(wintypes.DWORD(len(name))))
    _kernel.CloseHandle(process)
    return Path(name.value)
