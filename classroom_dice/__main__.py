"""`python -m classroom_dice`, and the start of the standalone program."""

import sys

if __name__ == "__main__":
    # A standalone build has no Python to open a workbook with, so it starts a second copy of itself.
    if sys.argv[1:2] == ["--read-workbook"]:
        from classroom_dice.storage.class_lists.formats.sheet_reader import serve

        serve(*map(int, sys.argv[2:]))
    else:
        from classroom_dice.cli import main

        raise SystemExit(main())
