"""The app layer can lead a whole lesson with no screen."""

import subprocess
import sys

from classroom_dice.app.jobs import Wishes
from classroom_dice.app.leader import Leader
from classroom_dice.app.session import Session
from classroom_dice.engine.core.events import Kept
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.games.store import preset, with_settings


def settle(session, update):
    """Updates until the jobs that it asks for are all done."""
    while True:
        wishes = Wishes(session.jobs)
        update(wishes.ask)
        session.jobs.want_only(wishes.wanted)
        session.jobs.run_for(None)
        if not session.jobs.take_news():
            return


def lead_until(session, leader, done):
    for _ in range(1000):
        settle(session, leader.update)
        if done():
            return
        leader.next()
        session.save()
    raise AssertionError("it never got there")


def against_the_computer():
    session = Session(data_folder(), seed=1)
    session.change(computer="best")
    session.use_players(("Class", "Computer"), computer_seat=1)
    session.start(with_settings(preset("threes"), ["rounds=2"]))
    return session, Leader(session)


def play_a_match():
    session, leader = against_the_computer()
    lead_until(session, leader, lambda: session.flow.over)
    assert {event.player for event in session.flow.log.events if isinstance(event, Kept)} == {0, 1}
    assert session.matches.latest().over


def test_a_whole_match_against_the_best_computer_needs_no_pygame():
    script = (
        f"import runpy, sys; runpy.run_path({__file__!r})['play_a_match'](); print('pygame' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() == "False", done.stderr


def test_next_plays_again_and_back_returns_to_the_result():
    session, leader = against_the_computer()
    lead_until(session, leader, lambda: session.flow.over)
    leader.next()
    assert session.unstarted and session.flow.log.names == ("Class", "Computer")
    leader.back()
    assert session.flow.over


def test_next_follows_the_hint_which_ends_with_the_keep():
    session, leader = against_the_computer()
    lead_until(session, leader, lambda: session.flow.choosing and not session.flow.computers_turn)
    leader.turn_hint()
    settle(session, leader.hints)
    leader.next()
    assert session.flow.keep == leader.hints(session.jobs.result)[1][0].places
    leader.next()
    assert leader.hint == ""


def test_a_pupil_answers_for_one_beat():
    session, leader = against_the_computer()
    session.roster.add("Year 2", [Pupil("Ana"), Pupil("Ben")])
    leader.pick_pupil()
    assert leader.answering in ("Ana", "Ben")
    leader.next()
    assert leader.answering == ""
