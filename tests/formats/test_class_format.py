"""The folder `2-class` has a class in format 2, part of the way through a removal. Never change it."""

import shutil
from pathlib import Path

import pytest
from failing_disk import stored_bytes

from classroom_dice.app.session import Session


@pytest.fixture
def session(home, calendar):
    shutil.copytree(Path(__file__).with_name("2-class"), home)
    yield (session := Session(home))
    assert not session.notices


def test_the_class_and_who_plays_next(session):
    group = session.roster.current
    assert (group.title, group.teams) == ("Year 3", (("fox", "Foxes"), ("owl", "Owls")))
    assert [pupil.away_on for pupil in group.pupils] == ["", "", "", "2026-12-25"]
    assert session.settings.players == ("Zoë", "Sam Marsh", "Sam Martin", "Ömer")


def test_the_matches_know_their_class_teams_pupils_and_latecomers(session):
    pupils, teams = (session.matches.open(path)[0] for path in session.matches.paths())
    assert pupils.class_id == teams.class_id == session.roster.current.id
    assert [seat.team for seat in teams.seats] == ["fox", "owl"] and teams.log.rules.together
    names = ("Zoë", "Sam Marsh", "Sam Martin", "Pupil 4", "Ömer Vale", "Teacher")
    assert tuple(player.name for player in pupils.log.state.players) == names
    assert session.matches.latest().players == names and len(pupils.log.state.scores) == 3


def test_the_removal_is_finished(session, home):
    assert b"Wren" in stored_bytes(home)
    session.close()
    assert b"Wren" not in stored_bytes(home) and len(session.roster.current.pupils) == 4
