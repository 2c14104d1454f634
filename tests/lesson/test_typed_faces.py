"""Typing real dice, and picking dice by their faces, where faces are not 1 to 6."""

import pytest

from classroom_dice.engine import IllegalMove, Rules
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.matches.log import Log
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow.face_typer import FaceTyper
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.settings import Settings

AROUND_ZERO = (-12, -3, -1, 0, 1, 3)
TENS = (10, 20, 30, 40, 50, 60)
LARGE = (1, 10, 100, 1000, 9999, -999)


def flow_with(faces):
    rules = Rules(faces=faces, keep="choose", starter="first")
    return LessonFlow(Progress(Game("mix", "Mix", rules), Log(rules, ["Ana"], 1), Position()), Settings())


def entered(faces, keys):
    """A space is Next, and < is Backspace."""
    flow = flow_with(faces)
    for key in keys:
        {" ": flow.next, "<": flow.erase}.get(key, lambda key=key: flow.entry.type(key, flow.roll))()
    return flow.entry.faces


@pytest.mark.parametrize(
    ("faces", "keys", "roll"),
    [
        (range(10), "090", [0, 9, 0]),
        (AROUND_ZERO, "-303", [-3, 0, 3]),
        (AROUND_ZERO, "-12-1-1", [-12, -1, -1]),
        (AROUND_ZERO, "-11", [-1, 1]),
        (AROUND_ZERO, "3-<1", [3, 1]),
        (AROUND_ZERO, "3--1", [3, 1]),
        (TENS, "106010", [10, 60, 10]),
        (TENS, "102<30", [10, 30]),
        (TENS, "1020<", [10]),
        (LARGE, "10009999-999", [1000, 9999, -999]),
        (LARGE, "1 10 100", [1, 10, 100]),
        (LARGE, "110100", [1, 10, 100]),
    ],
)
def test_real_dice(faces, keys, roll):
    assert entered(faces, keys) == roll


@pytest.mark.parametrize(
    ("faces", "keys", "face"), [(TENS, "15", "15"), (TENS, "7", "7"), (AROUND_ZERO, "-2", "−2")]
)
def test_a_face_that_the_dice_lack_is_refused(faces, keys, face):
    with pytest.raises(IllegalMove, match=f"so {face} can't come up"):
        entered(faces, keys)


def picked(faces, roll, keys):
    flow, typer = flow_with(faces), FaceTyper()
    flow.play(Rolled(roll))
    for key in keys:
        typer.type(flow, key)
    return [roll[place] for place in flow.picked]


@pytest.mark.parametrize(
    ("faces", "roll", "keys", "picks"),
    [
        (range(10), (0, 1, 5), "10", [0, 1]),
        (AROUND_ZERO, (3, -3, 0), "-3", [-3]),
        (AROUND_ZERO, (3, -3, 0), "30", [3, 0]),
        (AROUND_ZERO, (-1, -12, 1), "-12", [-12]),
        (AROUND_ZERO, (-1, -12, 1), "-11", [-1, 1]),
        (TENS, (10, 20, 20), "2020", [20, 20]),
        (LARGE, (1, 100, 1000), "1000", [1000]),
        (LARGE, (1, 100, 9999), "9999100", [100, 9999]),
    ],
)
def test_picking_by_face(faces, roll, keys, picks):
    assert picked(faces, roll, keys) == picks


@pytest.mark.parametrize(
    ("faces", "roll", "keys", "face"),
    [(TENS, (10, 20, 30), "40", "40"), (TENS, (10, 20, 30), "0", "0"), (AROUND_ZERO, (3, 1, 0), "-3", "−3")],
)
def test_a_face_that_is_not_showing_picks_no_other(faces, roll, keys, face):
    with pytest.raises(IllegalMove, match=f"No die shows {face}\\."):
        picked(faces, roll, keys)
