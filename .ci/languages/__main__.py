"""Keeps the translations in step with the source.

`python .ci/languages [CODE]...` brings each .po file up to date, begins one for a new code, and compiles
them. With `--check` it changes nothing. Either way it lists what is left to do, and fails if there is any.
"""

import argparse
import sys
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from checking import faults
from finding import ROOT, template


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem, header_comment="", project="Classroom Dice", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, language: Catalog, messages: Catalog) -> None:
    language.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    language.obsolete.clear()
    with path.open("wb") as file:
        write_po(file, language, width=0, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(language))


def compiled(language: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, language)
    return file.getvalue()


def translations(data: bytes) -> dict[object, str]:
    """Without the header, which Poedit writes in its own way."""
    return {key: text for key, text in vars(GNUTranslations(BytesIO(data)))["_catalog"].items() if key}


def is_compiled(path: Path, language: Catalog) -> bool:
    beside = path.with_suffix(".mo")
    return beside.exists() and translations(beside.read_bytes()) == translations(compiled(language))


def main() -> int:
    parser = argparse.ArgumentParser("python .ci/languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--folder", type=Path, default=ROOT / "assets/languages")
    given, messages, failed = parser.parse_args(), template(), False
    for path in [given.folder / f"{code}.po" for code in given.codes] or sorted(given.folder.glob("*.po")):
        language = read(path)
        if not given.check:
            update(path, language, messages)
        for fault in [*faults(language, messages), *["not compiled"] * (not is_compiled(path, language))]:
            print(f"{path.name}: {fault}")
            failed = True
    return failed


if __name__ == "__main__":
    sys.exit(main())
