"""Gathers the licences of what a standalone build carries."""

import hashlib
import re
import shutil
import sys
import tarfile
import tomllib
from pathlib import Path
from urllib.request import urlopen

from standalone import HERE, ROOT, WORK, owners

# What a package leaves out: the notices of libraries compiled into it, or the GPL, which its LGPL builds on.
_NOTICES = HERE / "notices"
_INDEX = """\
Classroom Dice is under the MIT licence. Each folder here has the licences of one of its parts.

pygame-ce {version} is under the LGPL. It is unchanged, and its files may be replaced with your own.
Its source: {source}

fpdf2 {fpdf_version} is under the LGPL too, and unchanged.
Its files are in the folder "fpdf", and may be replaced.
Its source: {fpdf_source}
"""


def gather(target: Path, sources: set[Path]) -> None:
    version, source, digest = _locked("pygame-ce")
    for package in _NOTICES.iterdir():
        _copy(sorted(package.iterdir()), target / package.name)
    _unpack_pygames(_fetched(source, digest), target / "pygame-ce")
    for owner in owners.of(sources):
        if owner.name != "pygame-ce":
            _copy(owner.licences, target / owner.name)
    _copy([_NOTICES / "pygame-ce" / "harfbuzz.txt"], target / "uharfbuzz")
    fpdf_version, fpdf_source, _ = _locked("fpdf2")
    index = _INDEX.format(version=version, source=source, fpdf_version=fpdf_version, fpdf_source=fpdf_source)
    (target / "README.txt").write_text(index, encoding="utf-8")


def _copy(files: list[Path], folder: Path) -> None:
    if not files:
        sys.exit(f"No licence was found for {folder.name}, so the build must not be passed on.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)


def _locked(name: str) -> tuple[str, str, str]:
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    entry = next(package for package in lock["package"] if package["name"] == name)
    return entry["version"], entry["sdist"]["url"], entry["sdist"]["hash"].removeprefix("sha256:")


def _fetched(url: str, digest: str) -> Path:
    """pygame-ce's wheel leaves out the licences of SDL and its other libraries; its source has them."""
    archive = WORK / f"{digest}.tar.gz"
    if not archive.exists():
        with urlopen(url, timeout=60) as reply:
            data = reply.read()
        if hashlib.sha256(data).hexdigest() != digest:
            sys.exit(f"{url} is not the file that uv.lock describes.")
        archive.write_bytes(data)
    return archive


def _unpack_pygames(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as source:
        for member in source:
            wanted = re.fullmatch(r"[^/]+/docs/(?:licenses/)?((?:LGPL|LICENSE)[\w.-]*)", member.name)
            if wanted and (file := source.extractfile(member)):
                (folder / wanted[1]).write_bytes(file.read())
