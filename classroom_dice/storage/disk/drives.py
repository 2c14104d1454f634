"""Telling a network drive, which many teachers may open, from one that is plugged in."""

import sys
from pathlib import Path

_REMOTE = 4  # as Windows numbers the kinds of drive
_MOUNTS = Path("/proc/mounts")
_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afs", "fuse.sshfs", "fuse.gvfsd-fuse")


def is_on_a_network(folder: Path) -> bool:
    """The path must be resolved. macOS has no quick way to ask, so there it is never."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _REMOTE)
    try:
        mounts = [line.split() for line in _MOUNTS.read_text("utf-8", "surrogateescape").splitlines()]
    except OSError:
        return False
    systems = {Path(place.replace("\\040", " ")): system for _, place, system, *_ in mounts}
    nearest = next((systems[each] for each in (folder, *folder.parents) if each in systems), "")
    return nearest.startswith(_NETWORK_SYSTEMS)
