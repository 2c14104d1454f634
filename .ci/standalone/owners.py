"""Finds whose each file in a build is, and where that owner keeps its licences."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from standalone import HERE, ROOT, WORK

# An SBOM names the libraries that are compiled into a package, each with its licence.
_NOTICE = re.compile(r"licen[cs]e|copying|/sboms/", re.IGNORECASE)


class Owner(NamedTuple):
    name: str
    files: set[Path]
    licences: list[Path]


def of(sources: set[Path]) -> list[Owner]:
    """Stops the build if a file has no owner."""
    left, found = {source.resolve() for source in sources}, []
    for find in (_packages, _conda_packages, _python, _app, _debian_packages):
        owners = [owner for owner in find(left) if owner.files & left]
        left -= {file for owner in owners for file in owner.files}
        found += owners
    if left:
        sys.exit(f"No licence is known for {', '.join(map(str, sorted(left)))}.")
    return found


def _packages(wanted: set[Path]) -> Iterator[Owner]:
    for package in metadata.distributions():
        site, files = Path(str(package.locate_file(""))).resolve(), package.files or []
        about = [file for file in files if file.parts[0].endswith(".dist-info")]
        licences = [site / file for file in about if _NOTICE.search(file.as_posix())]
        yield Owner(package.name.lower().replace("_", "-"), {site / file for file in files}, licences)


def _conda_packages(wanted: set[Path]) -> Iterator[Owner]:
    """Each library of conda's Python is a package, whose licences stay where it was unpacked."""
    home = Path(sys.base_prefix).resolve()
    for record in home.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        notices = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        licences = [path for path in notices if path.is_file() and path.suffix not in (".RTF", ".DOCX")]
        yield Owner(package["name"], {home / file for file in package["files"]}, licences)


def _python(wanted: set[Path]) -> Iterator[Owner]:
    home, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib"))
    licences = [path for place in (home, library) if (path := place / "LICENSE.txt").is_file()]
    yield Owner("python", {file for file in wanted if file.is_relative_to(home)}, licences[:1])


def _app(wanted: set[Path]) -> Iterator[Owner]:
    fonts = ROOT / "assets" / "fonts"
    yield Owner("fonts", set(fonts.iterdir()), list(fonts.glob("*.txt")))
    ours = [ROOT / "classroom_dice", ROOT / "assets", HERE, WORK]
    files = {file for file in wanted if any(map(file.is_relative_to, ours))}
    yield Owner("classroom-dice", files, [ROOT / "LICENSE"])


def _debian_packages(wanted: set[Path]) -> Iterator[Owner]:
    """On Linux a few of the system's libraries come along."""
    for file in wanted if shutil.which("dpkg-query") else ():
        asked = subprocess.run(["dpkg-query", "--search", f"*/{file.name}"], capture_output=True, text=True)
        if name := asked.stdout.partition(":")[0]:
            yield Owner(name, {file}, [Path("/usr/share/doc", name, "copyright")])
