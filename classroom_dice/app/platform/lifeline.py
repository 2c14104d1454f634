"""Ending a second process with the app, even while it is stuck in a library and no Python can run."""

import ctypes
import os
import signal
import sys

_SYNCHRONIZE, _FOR_EVER, _ONLY_ONCE = 0x100000, 0xFFFFFFFF, 8  # as Windows numbers them
_SET_PARENT_DEATH_SIGNAL = 1  # as Linux does


def end_with(app: int) -> None:
    """Has the system end this process when the one with that id ends. macOS has no such service."""
    if sys.platform == "win32":
        windows, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        windows.OpenProcess.restype = windows.GetCurrentProcess.restype = handle
        windows.RegisterWaitForSingleObject(
            ctypes.byref(handle()),
            handle(windows.OpenProcess(_SYNCHRONIZE, False, app)),
            windows.TerminateProcess,  # which Windows calls with the next argument
            handle(windows.GetCurrentProcess()),
            ctypes.c_ulong(_FOR_EVER),
            _ONLY_ONCE,
        )
    elif sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGKILL))
        if os.getppid() != app:  # It ended while this process was starting.
            os._exit(0)
