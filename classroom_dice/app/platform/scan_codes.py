"""Keys from a software remote, which Windows passes on with no scan code. SDL would drop them."""

import sys

_KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)  # down and up, without Alt and with it
_ON_EACH_MESSAGE = 3  # WH_GETMESSAGE
_SCAN_CODE, _EXTENDED = 0xFF << 16, 1 << 24  # their bits in a message
_ALSO_ON_THE_PAD = (*range(0x21, 0x29), 0x2D, 0x2E)  # Page Up to the down arrow, Insert and Delete
_hooks: list[object] = []  # Windows calls them for as long as the app runs.


def fill_in_scan_codes() -> None:
    """From now on, this thread's windows get each key as if it came from the keyboard."""
    if sys.platform == "win32" and not _hooks:
        import ctypes
        from ctypes.wintypes import HHOOK, LPARAM, LPMSG, WPARAM

        windows = ctypes.WinDLL("user32")
        windows.CallNextHookEx.argtypes = HHOOK, ctypes.c_int, WPARAM, LPMSG
        windows.CallNextHookEx.restype = LPARAM

        def fill_in(code: int, removed: int, pointer: LPMSG) -> int:
            is_key = code >= 0 and (sent := pointer.contents).message in _KEY_MESSAGES
            if is_key and not sent.lParam & _SCAN_CODE:
                sent.lParam |= windows.MapVirtualKeyW(sent.wParam, 0) << 16
                sent.lParam |= _EXTENDED * (sent.wParam in _ALSO_ON_THE_PAD)
            return int(windows.CallNextHookEx(None, code, removed, pointer))

        _hooks.append(hook := ctypes.WINFUNCTYPE(LPARAM, ctypes.c_int, WPARAM, LPMSG)(fill_in))
        windows.SetWindowsHookExW(_ON_EACH_MESSAGE, hook, None, ctypes.windll.kernel32.GetCurrentThreadId())
