import csv
import io
from datetime import datetime

import pytest
from saved_play import begin, play

from classroom_dice.engine.core.events import Drew, Kept, Rolled
from classroom_dice.lesson.beats.progress import Phase, Position
from classroom_dice.storage.games.store import preset_ids
from classroom_dice.storage.matches.export import as_text, export_match, match_csv


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CLASSROOM_DICE_HOME", str(tmp_path))


def scripted(progress, *events):
    for event in events:
        progress.log.play(event)
    return progress


def boston_turn(name="Zoë"):
    events = Rolled((6, 2, 3)), Kept(0, (0,)), Rolled((4, 1)), Kept(0, (0,)), Rolled((5,))
    return scripted(begin(names=[name]), *events)


def rows(progress):
    return list(csv.DictReader(io.StringIO(match_csv(progress))))


def test_the_worked_example():
    assert match_csv(boston_turn()) == (
        "round,player,rolls,kept,working,score,kind,colours,method,answers\r\n"
        "1,Zoë,6 2 3 | 4 1 | 5,6 | 4 | 5,6 + 4 + 5 = 15,15,turn,,6 + 4 = 10; 10 + 5 = 15,\r\n"
    )


def test_an_undone_turn_is_left_out():
    (progress := boston_turn()).log.undo()
    assert rows(progress) == []


def test_tie_breaks_are_marked():
    progress = scripted(begin("boston", "dice=1", "starter=first"), *(Rolled((face,)) for face in (4, 4, 2)))
    assert [row["kind"] for row in rows(progress)] == ["turn", "turn", "tie-break"]


def test_colours_line_up_with_the_rolls():
    events = Drew(("red", "blue")), Rolled((2, 5)), Kept(0, (0,)), Rolled((6,))
    (row,) = rows(scripted(begin("threes-colours", "dice=2"), *events))
    assert (row["rolls"], row["colours"], row["score"]) == ("2 5 | 6", "red blue | blue", "4")


@pytest.mark.parametrize("game", preset_ids())
def test_no_cell_starts_like_a_formula(game):
    found = rows(play(begin(game, names=["=1+1", "-2"]), 60))
    assert found and not [cell for row in found for cell in row.values() if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("score", ["add", "multiply", "a - b - c", "-2a + b - c"])
def test_only_a_negative_score_starts_with_a_hyphen(score):
    found = rows(play(begin("boston", "faces=[-9,-5,-2,3]", f"score={score}"), 60))
    assert min(int(row.pop("score")) for row in found) < 0
    assert not [cell for row in found for cell in row.values() if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+Ana", "-x", "@home", "＝1", "\u200b=1", "#N/A", "TRUE"),
        *("007", "1e5", "50%", "(3)", "£5", "3/4", "1-2", "March 3", "2 may", "9:30 pm"),
    ],
)
def test_names_that_excel_would_change_stay_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Team 1", "3B", "4A", "3E", "May", "Maria 2", "Anne-Marie", 'A, "B"', "李"])
def test_other_names_are_left_alone(name):
    assert rows(boston_turn(name))[0]["player"] == name


def test_each_export_is_a_new_file_that_excel_reads_as_utf8(tmp_path):
    progress = boston_turn()
    progress.game = progress.game._replace(title="Boston: 1/2?")
    first, second = (export_match(progress, datetime(2026, 1, 5, 9, 30), False) for _ in range(2))
    assert first == tmp_path / "exports" / "2026-01-05 09.30 Boston 1 2.csv" != second
    assert first.read_bytes() == second.read_bytes() == b"\xef\xbb\xbf" + match_csv(progress).encode()


def test_a_hidden_answer_can_be_left_out():
    progress = boston_turn()
    assert b"= 15" not in export_match(progress, None, True).read_bytes()
    progress.position = Position(0, Phase.ANSWER)
    assert b"= 15" in export_match(progress, None, True).read_bytes()
