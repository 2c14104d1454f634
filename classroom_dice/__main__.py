"""`python -m classroom_dice`, and the start of the standalone program."""

import sys

if __name__ == "__main__":
    # A standalone build has no Python for work that needs another process, so it starts itself again.
    if sys.argv[1:2] == ["--read-workbook"]:
        from classroom_dice.storage.class_lists.formats.sheet_reader import serve

        serve(*map(int, sys.argv[2:]))
    elif sys.argv[1:] == ["--write-pdf"]:
        from classroom_dice.sheets.paper import pdf_writer

        pdf_writer.serve()
    elif sys.argv[1:2] == ["--play-sounds"]:
        from classroom_dice.ui.shell import sound_process

        sound_process.serve(*map(int, sys.argv[2:]))
    else:
        from classroom_dice.cli import main

        raise SystemExit(main())
