"""Remake docs/pictures/ from the real app: uv run --with pillow python docs/make_pictures.py"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import strftime
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = "dummy"
DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

import pygame  # noqa: E402
from PIL import Image  # noqa: E402
from screens import simulated_screens  # noqa: E402
from teacher import Teacher  # noqa: E402

from classroom_dice.lesson.pupils.classes import Pupil  # noqa: E402
from classroom_dice.sheets import lesson_note  # noqa: E402
from classroom_dice.sheets.modes import draw_sheet  # noqa: E402
from classroom_dice.sheets.paper import Paper  # noqa: E402
from classroom_dice.sheets.paper.saving import pdf_of  # noqa: E402
from classroom_dice.storage.games.store import preset  # noqa: E402
from classroom_dice.storage.lessons.store import built_in_lesson  # noqa: E402

TEAMS = ("Foxes", "Owls", "Otters", "Bees")


def app(game: str, *changes: str, size: tuple[int, int] | None = (1280, 720)) -> Teacher:
    os.environ["CLASSROOM_DICE_HOME"] = tempfile.mkdtemp(dir=scratch)
    return Teacher(game, *changes, players=TEAMS, seed=3, size=size)


def save(teacher: Teacher, name: str) -> None:
    pygame.image.save(teacher.picture(), DOCS / "pictures" / f"{name}.png")


def to_a_good_turn(teacher: Teacher) -> None:
    """The start of a turn in which the dice make ten, late enough for the scoreboard to have filled."""
    flow = teacher.flow
    teacher.play_until(
        lambda: (
            flow.log.state.round > 1 and "score to beat" in teacher.words and "Make ten" in teacher.texts()
        )
    )
    teacher.press(*["left"] * 4)


def turn() -> None:
    teacher = app("boston", size=(1068, 600))
    to_a_good_turn(teacher)
    frames, lengths = [], []

    def film(seconds: float) -> None:
        picture = teacher.picture()
        frames.append(Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")))
        lengths.append(seconds * 1000)
        teacher.now += seconds

    for pause in (1.0, 1.0, 1.0, 2.2):
        film(pause)
        teacher.press("space", wait=0)
        while teacher.app.stack.motion:
            film(0.06)
    film(3.5)
    first, *rest = (frame.quantize(64, dither=Image.Dither.NONE) for frame in frames)
    first.save(DOCS / "pictures" / "turn.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def method() -> None:
    teacher = app("boston")
    to_a_good_turn(teacher)
    teacher.press(*["space"] * 4)
    save(teacher, "method")


def together() -> None:
    teacher = app("boston-race", "together=true")
    teacher.press(*["space"] * 12)
    save(teacher, "together")


def panel() -> None:
    teacher = app("boston-multiply")
    teacher.press("t")
    teacher.wait()
    save(teacher, "panel")


def chooser() -> None:
    teacher = app("boston")
    teacher.click("bar-more", "another-game")
    save(teacher, "chooser")
    teacher.click("Lessons")
    save(teacher, "lessons")
    teacher.click("look-lesson-make-ten")
    save(teacher, "lesson-editor")


def odds() -> None:
    teacher = app("boston", "match=total", "rounds=35")
    teacher.finish_match()
    teacher.press("o", "space")
    teacher.wait()
    save(teacher, "odds")


def presenter() -> None:
    with simulated_screens() as screens:
        screens.plug_in()
        teacher = app("boston-multiply", size=None)
        laptop = teacher.app.windows.presenter.window
        laptop.size = 1280, 720
        teacher.send(pygame.Event(pygame.WINDOWSIZECHANGED, window=laptop))
        teacher.play_to_question()
        teacher.picture()
        pygame.image.save(laptop.get_surface(), DOCS / "pictures" / "presenter.png")
        teacher.leave()


def results() -> None:
    """A week of real play, in which every fifth answer is typed wrongly."""
    os.environ["CLASSROOM_DICE_HOME"] = tempfile.mkdtemp(dir=scratch)
    week = [("quick-fire", "dice=2", "sides=10"), ("times-tables",), ("quick-fire", "focus=make-ten")]
    week += [("times-tables", "focus=times-tables-2"), ("divide",), ("quick-fire", "focus=doubles")]
    for at, game in enumerate(week):
        when = (2027, 1, 4 + min(at, 4), 9 + at // 5, 15, 0, 0, 1, 0)
        with patch("time.strftime", lambda form, given=when: strftime(form, given)):
            teacher = Teacher(*game, seed=at, size=(1280, 720), pupils=[] if at else [Pupil("Ana")])
            teacher.session.roster.change(teacher.settings.class_id, lambda each: each._replace(title="Oak"))
            for question in range(10):
                teacher.play_to_question()
                teacher.press(*(["9", "9", "9", "enter"] if question % 5 == 4 else []), "space")
            teacher.finish_match()
            teacher.press("t")
            teacher.click("tab-results")
            save(teacher, "results")


def sheets() -> None:
    pages = []
    for game in ("boston", "shut-the-box", "target"):
        draw_sheet(paper := Paper(), preset(game))
        pages.append(paper)
    printed("sheets", *pages)


def worksheets() -> None:
    draw_sheet(questions := Paper(), preset("quick-fire"), seed=7)
    lesson_note.draw(note := Paper(), built_in_lesson("make-ten"))
    printed("worksheets", questions, note)


def printed(name: str, *papers: Paper) -> None:
    """Three pages in a row. Needs pdftoppm, from Poppler."""
    for place, paper in enumerate(papers):
        stem = Path(scratch, f"{name}-page-{place}")
        subprocess.run(["pdftoppm", "-png", "-r", "150", "-", stem], input=pdf_of(paper), check=True)
    row = Image.new("RGB", (3 * 424, 594), "gray")
    for place, page in enumerate(sorted(Path(scratch).glob(f"{name}-page-*.png"))):
        row.paste(Image.open(page).resize((414, 584)), (place * 424 + 5, 5))
    row.convert("L").save(DOCS / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for make in (turn, method, together, panel, chooser, odds, presenter, results, sheets, worksheets):
            make()
