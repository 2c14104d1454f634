"""The folder `2-boxes` holds a match of Boxes with a bin, in its second round. Never change it."""

import shutil
from pathlib import Path


def test_it_carries_on_from_a_digit_that_one_team_has_placed(home, start):
    shutil.copytree(Path(__file__).with_name("2-boxes"), home)
    teacher = start()
    teacher.play_until(lambda: teacher.on_class_view)
    assert (teacher.prompt, teacher.texts("digit")) == ("Where will you put the 6?", ["6"])
    assert [(row["player"], row["working"], row["score"]) for row in teacher.exported()] == [
        ("Foxes", "100 − (47 + 52) = 1", "1"),
        ("Owls", "74 + 95 − 100 = 69", "69"),
    ]
