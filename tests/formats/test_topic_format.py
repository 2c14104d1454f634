"""The folder `2-topic` holds a quick-fire on a topic, with a remainder typed in. Never change it."""

import shutil
from pathlib import Path


def test_it_carries_on_from_its_second_question(home, start):
    shutil.copytree(Path(__file__).with_name("2-topic"), home)
    teacher = start()
    teacher.play_until(lambda: teacher.on_class_view)
    assert teacher.asking and teacher.faces == [70, 6, 7]
    teacher.press("1", "0", "r", "6", "space")
    rows = [(row["working"], row["answers"].split(" → ")[1]) for row in teacher.exported()]
    assert rows == [("23 = 4 × 5 + 3", "99 r 1"), ("76 = 7 × 10 + 6", "10 r 6")]
