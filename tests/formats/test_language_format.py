"""The folder `2-language` was saved while playing in German, in format 2. Never change it."""

import shutil
from pathlib import Path

from classroom_dice.messages import language, tr


def test_it_carries_on_in_german_from_files_in_english(home, start):
    shutil.copytree(Path(__file__).with_name("2-language"), home)
    assert b'"players":["Foxes","Owls"]' in next(home.glob("matches/*.jsonl")).read_bytes()
    teacher = start()
    teacher.play_until(lambda: teacher.on_class_view)
    assert language().code == "de" and teacher.moves
    assert tr("Foxes") in teacher.words and tr("Going to Boston") in teacher.words
    assert "Foxes" not in teacher.words and "Going to" not in teacher.words
