"""Keeps the translations in step with the source.

`python .ci/languages [CODE]...` brings each .po file up to date, begins one for a new code, and compiles
them. With `--check` it changes nothing. Either way it lists what is left to do, and fails if there is any.
"""

import argparse
import sys
from pathlib import Path

from finding import ROOT, template
from po_files import left_to_do

from classroom_dice.languages import ENGLISH, LANGUAGES


def main() -> int:
    parser = argparse.ArgumentParser("python .ci/languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--folder", type=Path, default=ROOT / "assets/languages")
    given, messages, failed = parser.parse_args(), template(), False
    spoken = LANGUAGES.keys() - {ENGLISH.code}
    for code in given.codes or sorted(spoken | {path.stem for path in given.folder.glob("*.po")}):
        for fault in (
            left_to_do(given.folder / f"{code}.po", messages, updating=not given.check)
            if code in spoken
            else ["it has no line in classroom_dice/languages.py"]
        ):
            print(f"{code}.po: {fault}")
            failed = True
    return failed


if __name__ == "__main__":
    sys.exit(main())
