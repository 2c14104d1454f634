"""Remake the pictures in docs/pictures/ from the real app: uv run python docs/make_pictures.py"""

import os
import sys
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

import pygame  # noqa: E402
from teacher import Teacher  # noqa: E402

TEAMS = ("Foxes", "Owls", "Otters", "Bees")


def app(game: str, *changes: str, **settings: object) -> Teacher:
    os.environ["CLASSROOM_DICE_HOME"] = tempfile.mkdtemp(dir=scratch)
    return Teacher(game, *changes, players=TEAMS, seed=3, size=(1280, 720), **settings)


def save(teacher: Teacher, name: str) -> None:
    pygame.image.save(teacher.picture(), DOCS / "pictures" / f"{name}.png")


def asking() -> None:
    teacher = app("boston")
    teacher.play_until(lambda: "Round 3 ·" in teacher.words and teacher.director.beat.asking)
    save(teacher, "asking")


def panel() -> None:
    teacher = app("boston-multiply")
    teacher.press("t")
    save(teacher, "panel")


if __name__ == "__main__":
    (DOCS / "pictures").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for picture in (asking, panel):
            picture()
