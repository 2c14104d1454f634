"""The parts of the standalone build, and where it puts things."""

from pathlib import Path

from classroom_dice import __version__

NAME = "Classroom Dice"
HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
FOLDER = ROOT / "dist" / NAME
WORK = ROOT / "dist" / "work"
DOWNLOADS = ROOT / "dist" / "downloads"  # what a release offers
WORKBOOK = ROOT / "tests" / "class_lists" / "moodle_gradebook.xlsx"


def download(ending: str) -> Path:
    """No spaces, since GitHub would turn them into full stops."""
    return DOWNLOADS / f"Classroom-Dice-{__version__}-{ending}"
