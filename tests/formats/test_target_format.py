"""The folder `2-target` holds a match of Hit the target with each of its events. Never change it."""

import shutil
from pathlib import Path


def test_it_carries_on_from_half_an_answer(home, start):
    shutil.copytree(Path(__file__).with_name("2-target"), home)
    teacher = start()
    teacher.play_until(lambda: teacher.on_class_view)
    assert (teacher.faces, teacher.texts("target"), teacher.sum) == ([1, 2, 3, 4], ["10"], "4 + 3")
    assert [(row["player"], row["working"], row["score"]) for row in teacher.exported()] == [
        ("Foxes", "6 × 5 − 3 × 2 = 24", "0"),
        ("Owls", "21", "3"),
        ("Bees", "", "24"),
    ]
