"""A disk that can fill up or become read-only, failing the calls that a real one would."""

import errno
import io
import os

FULL, READ_ONLY = errno.ENOSPC, errno.EROFS


class Disk:
    def __init__(self, monkeypatch):
        self.fault = None
        real_open = io.open

        def opened(file, mode="r", *rest, **options):
            writing = bool(set(mode) & set("wxa+"))
            self._refuse(READ_ONLY if writing else 0)
            handle = real_open(file, mode, *rest, **options)
            return _Full(handle) if writing and self.fault == FULL else handle

        monkeypatch.setattr(io, "open", opened)
        for name in ("replace", "unlink"):
            monkeypatch.setattr(os, name, self._unless_read_only(getattr(os, name)))

    def _refuse(self, fault):
        if self.fault == fault:
            raise OSError(fault, os.strerror(fault))

    def _unless_read_only(self, call):
        return lambda *arguments, **options: self._refuse(READ_ONLY) or call(*arguments, **options)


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
