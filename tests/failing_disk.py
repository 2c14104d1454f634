"""A disk that can fill up or refuse writes, failing the calls that a real one would.

File permissions would not stop root.
"""

import errno
import io
import os
import stat

FULL, READ_ONLY, DENIED = errno.ENOSPC, errno.EROFS, errno.EACCES


class Disk:
    def __init__(self, monkeypatch):
        self.fault = None
        real_open = io.open

        def opened(file, mode="r", *rest, **options):
            is_pipe = isinstance(file, int) and stat.S_ISFIFO(os.fstat(file).st_mode)
            writing = bool(set(mode) & set("wxa+")) and not is_pipe
            if writing:
                self._refuse()
            handle = real_open(file, mode, *rest, **options)
            return _Full(handle) if writing and self.fault == FULL else handle

        def opened_low(path, flags, *rest, real=os.open, **options):  # as locks and `touch` do
            if flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT):
                self._refuse()
            return real(path, flags, *rest, **options)

        monkeypatch.setattr(io, "open", opened)
        monkeypatch.setattr(os, "open", opened_low)
        for name in ("mkdir", "rename", "replace", "rmdir", "unlink"):
            monkeypatch.setattr(os, name, self._unless_refused(getattr(os, name)))

    def _refuse(self):
        if self.fault in (READ_ONLY, DENIED):
            raise OSError(self.fault, os.strerror(self.fault))

    def _unless_refused(self, call):
        return lambda *arguments, **options: self._refuse() or call(*arguments, **options)


class _Full:
    """An open file that has room for only a few more bytes."""

    def __init__(self, file):
        self._file = file

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._file.close()

    def __getattr__(self, name):
        return getattr(self._file, name)

    def write(self, data):
        self._file.write(data[:7])
        raise OSError(FULL, os.strerror(FULL))


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
