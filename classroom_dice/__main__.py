"""`python -m classroom_dice`."""

from classroom_dice.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
