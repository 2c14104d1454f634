"""Gathers the licences of what a standalone build carries."""

import hashlib
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
from importlib import metadata
from pathlib import Path
from urllib.request import urlopen

# An SBOM names the libraries that are compiled into a package, each with its licence.
_NOTICE = re.compile(r"licen[cs]e|copying|/sboms/", re.IGNORECASE)
_INDEX = """\
Classroom Dice is under the MIT licence. Each folder here has the licences of one of its parts.

pygame-ce {version} is under the LGPL. It is unchanged, and its files may be replaced with your own.
Its source: {source}

fpdf2 {fpdf_version} is under the LGPL too, and unchanged.
Its files are in the folder "fpdf", and may be replaced.
Its source: {fpdf_source}
"""


def gather(target: Path, root: Path, work: Path) -> None:
    _copy([root / "LICENSE"], target / "classroom-dice")
    # pygame-ce carries these libraries but has no notice for them, so Debian's are used.
    _copy(sorted((root / ".ci" / "notices").iterdir()), target / "pygame-ce-libraries")
    _copy(list((root / "assets" / "fonts").glob("*.txt")), target / "fonts")
    _copy(_of_python(), target / "python")
    # fpdf2 brings fontTools, and PyInstaller supplies the file that starts the program.
    for name in (*_dependencies(), "fonttools", "pyinstaller"):
        if name != "pygame-ce":
            _copy(_of_package(name), target / name)
    version, source, digest = _locked(root, "pygame-ce")
    _unpack_pygames(_fetched(source, digest, work), target / "pygame-ce")
    _copy_systems(target.parent / "_internal", target / "system")
    fpdf_version, fpdf_source, _ = _locked(root, "fpdf2")
    index = _INDEX.format(version=version, source=source, fpdf_version=fpdf_version, fpdf_source=fpdf_source)
    (target / "README.txt").write_text(index, encoding="utf-8")
    shutil.copy(root / ".ci" / "notices" / "harfbuzz.txt", target / "uharfbuzz")  # which is compiled into it


def _copy(files: list[Path], folder: Path) -> None:
    if not files:
        sys.exit(f"No licence was found for {folder.name}, so the build must not be passed on.")
    folder.mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)


def _dependencies() -> list[str]:
    return [re.split(r"[^\w.-]", line)[0] for line in metadata.requires("classroom-dice") or ()]


def _of_package(name: str) -> list[Path]:
    about = [file for file in metadata.files(name) or () if file.parts[0].endswith(".dist-info")]
    return [Path(str(file.locate())) for file in about if _NOTICE.search(file.as_posix())]


def _of_python() -> list[Path]:
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return [place / "LICENSE.txt" for place in places if (place / "LICENSE.txt").is_file()][:1]


def _locked(root: Path, name: str) -> tuple[str, str, str]:
    lock = tomllib.loads((root / "uv.lock").read_text(encoding="utf-8"))
    entry = next(package for package in lock["package"] if package["name"] == name)
    return entry["version"], entry["sdist"]["url"], entry["sdist"]["hash"].removeprefix("sha256:")


def _fetched(url: str, digest: str, work: Path) -> Path:
    """pygame-ce's wheel leaves out the licences of SDL and its other libraries; its source has them."""
    archive = work / f"{digest}.tar.gz"
    if not archive.exists():
        with urlopen(url, timeout=60) as reply:
            data = reply.read()
        if hashlib.sha256(data).hexdigest() != digest:
            sys.exit(f"{url} is not the file that uv.lock describes.")
        archive.write_bytes(data)
    return archive


def _unpack_pygames(archive: Path, folder: Path) -> None:
    folder.mkdir()
    with tarfile.open(archive) as source:
        for member in source:
            wanted = re.fullmatch(r"[^/]+/docs/(?:licenses/)?((?:LGPL|LICENSE)[\w.-]*)", member.name)
            if wanted and (file := source.extractfile(member)):
                (folder / wanted[1]).write_bytes(file.read())


def _copy_systems(libraries: Path, folder: Path) -> None:
    """On Linux a few of the system's libraries come along. Debian and Ubuntu can say whose they are."""
    if not shutil.which("dpkg-query"):
        return
    patterns = [f"*/{library.name}" for library in libraries.glob("lib*.so*")]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    for package in {line.partition(":")[0] for line in owners.splitlines()}:
        if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            _copy([notice], folder / package)
