"""The rules of Ship, Captain and Crew."""

import pytest

from classroom_dice.engine import Match, RulesError
from classroom_dice.storage import load_rules


@pytest.mark.parametrize(
    ("rolls", "working"),
    [
        ([(6, 5, 4, 6, 3)], "6 + 3 = 9"),
        ([(5, 4, 1, 1, 2), (6, 4, 4, 2, 2), (4, 5, 1, 2)], "1 + 2 = 3"),
        ([(6, 5, 4, 1, 1), (1, 2), (2, 2)], "2 + 2 = 4"),
        ([(6, 5, 1, 1, 1), (6, 5, 3), (6, 6, 6)], "0"),
    ],
)
def test_ship_captain_and_crew(rolls, working):
    match = Match(load_rules("ship-captain-crew"))
    for faces in rolls:
        match.roll(faces)
        if match.choices:
            match.advance()
    assert [turn.working for turn in match.turns] == [working]


@pytest.mark.parametrize("change", [{"dice": 3}, {"max_rolls": "none"}])
def test_a_crew_needs_cargo_and_an_end(change):
    with pytest.raises(RulesError, match="four dice or more, and a limit"):
        load_rules("ship-captain-crew", **change)
