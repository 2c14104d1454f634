"""Two copies edit classes through failing saves, midnights and restarts. A model says what must be."""

import re
import sys
from copy import deepcopy
from itertools import count
from random import Random
from subprocess import PIPE, Popen

import pytest
from failing_disk import FULL, READ_ONLY, stored_bytes

from classroom_dice.app.leader import Leader
from classroom_dice.app.session import Session
from classroom_dice.app.session.roster import today
from classroom_dice.engine.core.events import Joined
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.pupils.seats import Seat
from classroom_dice.storage.classes.store import Classes
from classroom_dice.storage.games.store import preset, with_settings
from classroom_dice.storage.matches.store import Matches

GAME = with_settings(preset("boston"), ["match=total", "rounds=none", "starter=first"])


class School:
    """The model is {class id: {pupil id: {field: value}}}. A pupil's every name has their number in it."""

    def __init__(self, home, disk, calendar, seed):
        self.home, self.disk, self.calendar, self.random = home, disk, calendar, Random(seed)
        self.numbers, self.saved, self.waiting, self.moves = count(), {}, [[], []], {}
        self.copies = [self.opened(), self.opened()]

    def opened(self):
        session = Session(self.home, self.random.getrandbits(40))
        session.start(GAME)
        return session

    def step(self):
        self.at = self.random.randrange(2)
        self.session = self.copies[self.at]
        self.roster = self.session.roster
        # The screen that is acted on was laid out after this copy's last action, so it may be stale.
        group = self.roster.current
        actions = [self.add_class, self.choose, self.play, self.play, self.new_match, self.midnight]
        actions += [self.break_or_mend, self.restart]
        if group and group.pupils:
            self.group, self.pupil = group, self.random.choice(group.pupils)
            actions += [self.add_pupil, self.rename, self.mark_away, self.each_plays, self.type_names] * 2
            actions += [
                self.remove,
                self.remove,
                self.delete,
                self.latecomer,
                self.deal,
                self.pick,
                self.play,
            ]
        self.random.choice(actions)()
        self.save(self.at)
        if self.random.random() < 0.5:
            self.copies[self.at].roster.forget_for(None)
        self.check(self.at)

    def expect(self, change):
        self.waiting[self.at].append(change)

    def expect_of_pupil(self, **fields):
        group, pupil = self.group.id, self.pupil.id
        self.expect(lambda model: model.get(group, {}).get(pupil, {}).update(fields))

    def save(self, at):
        session = self.copies[at]
        assert session.save() or self.disk.fault
        if session.flow.log.events:
            self.moves[session.flow.log.seed] = session.flow.log.cursor
        if not self.disk.fault:
            self.saved, self.waiting[at] = self.as_seen_by(at), []

    def as_seen_by(self, at):
        model = deepcopy(self.saved)
        for change in self.waiting[at]:
            change(model)
        return model

    def newcomer(self):
        return Pupil(f"Given{(number := next(self.numbers))}x", f"Family{number}x")

    def add_class(self):
        self.roster.add("Year 2", [self.newcomer() for _ in range(3)])
        added = modelled([self.roster.current])
        self.expect(lambda model: model.update(deepcopy(added)))

    def choose(self):
        self.session.change(class_id=self.random.choice(["", *(each.id for each in self.roster.classes)]))

    def add_pupil(self):
        self.roster.add_pupils(group := self.group.id, [pupil := self.newcomer()])
        for id in (
            each.id for one in self.roster.classes for each in one.pupils if each.given == pupil.given
        ):
            self.expect(lambda model, id=id: model.get(group, {}).update({id: fields(pupil)}))

    def rename(self):
        id, given = self.pupil.id, self.pupil.family.replace("Family", self.random.choice(["Pet", "Nick"]))
        self.roster.change(self.group.id, lambda group: group.with_given_name(id, given))
        self.expect_of_pupil(given=given)

    def mark_away(self):
        self.roster.change_pupil(self.group.id, self.pupil.id, away_on=today())
        self.expect_of_pupil(away_on=today())

    def remove(self):
        group, pupil = self.group.id, self.pupil.id
        self.roster.remove_pupils(group, [pupil])
        self.expect(lambda model: model.get(group, {}).pop(pupil, None))

    def delete(self):
        self.roster.delete(group := self.group.id)
        self.expect(lambda model: model.pop(group, None))

    def each_plays(self):
        self.session.use_seats([Seat(self.pupil.given, self.pupil.id)], each_plays=True)

    def deal(self):
        self.roster.deal(self.group, min(2, len(self.group.present(today()))))

    def pick(self):
        if self.is_still_there() and self.roster.current.present(today()):
            Leader(self.session).pick_pupil()

    def is_still_there(self):
        self.session.refresh()
        return self.roster.current and self.pupil.id in self.roster.current.names()

    def type_names(self):
        if self.is_still_there():
            self.session.use_players([self.random.choice([self.pupil.given, self.pupil.full]), "Teacher"])

    def latecomer(self):
        if self.is_still_there():
            self.session.flow.correct(Joined(self.random.choice([self.pupil.given, self.pupil.full])))

    def play(self):
        for _ in range(3):
            Leader(self.session).next()

    def new_match(self):
        self.session.start(GAME)

    def midnight(self):
        self.calendar.day = self.calendar.day % 28 + 1

    def break_or_mend(self):
        self.disk.fault = None if self.disk.fault else self.random.choice([FULL, READ_ONLY])
        for at in self.random.sample(range(2), 2):
            self.save(at)

    def restart(self):
        """Without warning, and perhaps in the middle of forgetting."""
        if not self.disk.fault:
            self.copies[self.at] = self.opened()

    def check(self, at):
        session, expected = self.copies[at], self.as_seen_by(at)
        assert modelled(session.roster.classes) == expected
        here = [
            each["given"]
            for each in expected.get(session.settings.class_id, {}).values()
            if each["away_on"] != today()
        ]
        if session.settings.each_plays and here:
            assert sorted(session.settings.players) == sorted(here)
        names = [*session.settings.players, *(player.name for player in session.flow.log.state.players)]
        assert numbers_in(" ".join(names)) <= numbers_in(str(expected))
        assert not any(name.startswith("Pupil") for name in session.settings.players)
        if not self.disk.fault and not session.roster.register.leavers:
            self.check_disk()

    def check_disk(self):
        assert modelled(Classes(self.home, pytest.fail).all()) == self.saved
        assert numbers_in(stored_bytes(self.home).decode()) <= numbers_in(str(self.saved))

    def finish(self):
        if self.disk.fault:
            self.break_or_mend()
        for session in self.copies:
            session.close()
        self.check_disk()
        matches = Matches(self.home, pytest.fail)
        logs = [matches.open(path)[0].log for path in matches.paths()]
        assert sorted((log.seed, log.cursor) for log in logs) == sorted(self.moves.items())


def fields(pupil):
    return {"given": pupil.given, "family": pupil.family, "away_on": pupil.away_on}


def modelled(classes):
    return {group.id: {pupil.id: fields(pupil) for pupil in group.pupils} for group in classes}


def numbers_in(text):
    return set(re.findall(r"(?:Given|Family|Pet|Nick)(\d+)x", text))


@pytest.mark.parametrize("seed", [*range(5), 117, 144])
def test_no_finished_change_is_lost_and_no_deleted_name_is_on_the_disk(home, disk, calendar, seed):
    school = School(home, disk, calendar, seed)
    for _ in range(100):
        school.step()
    school.finish()


ADDING = """
import sys
from pathlib import Path
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.classes.store import Classes, with_ids
classes = Classes(Path(sys.argv[1]), sys.exit)
[group] = classes.all()
print(flush=True)
input()
for pupil in with_ids([Pupil("Ana")] * 40):
    classes.change(group.id, lambda group, pupil=pupil: group.joined_by([pupil]))
    while True:
        try:
            classes.save()
            break
        except TimeoutError:
            pass
"""


def test_two_processes_that_change_a_class_at_once_lose_nothing(home):
    (session := Session(home)).roster.add("Year 2", [Pupil("Ben")])
    session.save()
    command = [sys.executable, "-c", ADDING, home]
    with Popen(command, stdin=PIPE, stdout=PIPE) as first, Popen(command, stdin=PIPE, stdout=PIPE) as second:
        for process in (first, second):
            process.stdout.readline()
        for process in (first, second):
            process.stdin.write(b"\n")
            process.stdin.flush()
    assert len(Classes(home, pytest.fail).all()[0].pupils) == 81
