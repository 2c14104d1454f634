"""The monkey, and its days at the app."""

import tempfile
import time
from collections import Counter, deque
from pathlib import Path
from random import Random

import pygame
from mixes import random_boxes, random_open_rules, random_rules, random_together_rules
from teacher import EVERY_QUESTION, key_event

from classroom_dice.lesson.game import Game
from classroom_dice.storage.games.store import presets
from classroom_dice.storage.lessons.store import built_in_lessons
from classroom_dice.ui.screens.common.dialogs import Trouble
from classroom_dice.ui.screens.reopening import Opening
from classroom_dice.ui.shell.launch import Launch, open_app
from classroom_dice.ui.toolkit.screen import Screen
from monkey import checks, gestures
from monkey.room import room_in

DAY = 2500  # events
PAINTED = 0.02  # the share of gestures after which a frame is drawn
THOUGHT = 0.002  # seconds for the worker before such a frame
PLAYERS = [None, None, ("Class",), ("Class", "Computer"), tuple(f"Team {each}" for each in "ABCDEFGH")]
# The ways through the panel to its far screens. Each step is how the id of something to tap begins.
ERRANDS = [
    "tab-game rules",
    "tab-game all-games shelf=lessons new-lesson step-",
    "tab-game all-games shelf=lessons look-lesson-",
    "tab-game all-games shelf=lessons lesson-",
    "tab-class table-groups",
    "tab-class deal= show-teams",
    "tab-results tricky-facts",
    "tab-settings back-up menu-",
    "tab-settings restore",
]


class Tally:
    def __init__(self):
        self.done, self.screens, self.games = Counter(), Counter(), Counter()

    def unreached(self):
        reached = {kind for screen in self.screens for kind in screen.__mro__}
        screens = sorted(map(_name, set(_screens(Screen)) - reached - {Trouble}))
        return screens + [game.id for game in presets() if game.id not in self.games]

    def __str__(self):
        screens = Counter({_name(kind): count for kind, count in self.screens.items()})
        parts = {"Done": self.done, "Screens": screens, "Games": self.games}
        lines = [f"{name}: {dict(counts.most_common())}" for name, counts in parts.items()]
        return "\n".join([*lines, f"Not reached: {self.unreached()}"])


def _name(kind):
    return f"{kind.__module__.split('.')[-2]}.{kind.__name__}"


def _screens(kind):
    for each in kind.__subclasses__():
        yield each
        yield from _screens(each)


class Monkey:
    def __init__(self, room, seed, tally, thought):
        self.room, self.random, self.tally, self.thought = room, Random(seed), tally, thought
        self.now, self.app, self.recent = 0.0, None, deque(maxlen=5)

    def start(self):
        self.leave()
        random, projector = self.random, self.random.choice([False, False, True])
        self.room.screens.plug_in() if projector else self.room.screens.unplug()
        mix = Game(
            "mix",
            "A mix",
            random.choice([random_rules, random_open_rules, random_together_rules, random_boxes])(random),
        )
        game = random.choice([None, None, mix, mix, mix, *random.sample(presets(), 3)])
        size = None if projector else random.choice(gestures.SIZES[:3])
        launch = Launch(game, game and random.choice(PLAYERS), random.getrandbits(32), size)
        if game and random.random() < 0.25:
            launch = launch._replace(lesson=random.choice(built_in_lessons()))
        self.app = open_app(launch, self.now)
        if game and not launch.lesson and random.random() < 0.4:
            self.app.session.change(
                **EVERY_QUESTION,
                chances=True,
                computer=random.choice(["easy", "best"]),
                computer_seat=random.choice([None, 0, 1]),
            )
            self.app.session.start(game)
            self.app.refresh(self.now)
        self.tally.done["starts"] += 1

    def leave(self):
        if self.app:
            for stack in self.app.windows.stacks:
                stack.window.destroy()
            self.app = None

    def play(self, until):
        self.start()
        while self.tally.done["events"] < until:
            mood = self.random.choice(gestures.MOODS)
            self.wander()
            for _ in range(self.random.randint(10, 90)):
                self.act(mood)
            checks.saves_replay(self.app.session)
            self.tally.done["saves replayed"] += 1
            if self.random.random() < 0.5:
                checks.not_stuck(self.app, self.send, lambda: self.frame(None))
                self.tally.done["checks for being stuck"] += 1
            if self.random.random() < 0.12:
                self.start()

    def wander(self):
        """Chance alone seldom gets to the far screens, or has a class to work on."""
        chance = self.random.random()
        if chance < 0.1:
            self.send(key_event("o"))
        elif chance < 0.14:
            self.send(*gestures.drop(self.random, self.app.stack, self.room), key_event("enter"))
        elif chance < 0.16:  # A list that is nearly the same offers to update the class.
            for last in ("Eve", "Finn"):
                names = pygame.Event(pygame.DROPTEXT, text=f"Ana\nBen\nCora\nDev\nGus\nHana\n{last}")
                self.send(names, pygame.Event(pygame.DROPCOMPLETE), key_event("enter"))
        elif chance < 0.4:
            self.send(key_event("t"))
            for step in ("tab-" if chance < 0.28 else self.random.choice(ERRANDS)).split():
                self.send(*gestures.tap(self.random, self.app.teachers_stack, step))
        elif chance < 0.5 and (lesson := self.app.session.lesson) and lesson.playing:
            self.send(key_event("f5"))
            self.send(*gestures.tap(self.random, self.app.stack, "skip-step"))
        elif chance > 0.97:
            self.send(pygame.Event(pygame.DROPFILE, file=str(self.room.home / "Downloads/backup.zip")))
            self.send(pygame.Event(pygame.DROPCOMPLETE))
            self.frame(None)

    def act(self, mood):
        random, stacks = self.random, self.app.windows.stacks
        stack = random.choice([*stacks, *(each for each in stacks if each.screens[1:]), stacks[-1]])
        mood = gestures.AT_A_FIELD if stack.top.typing else mood
        [gesture] = random.choices(list(mood), list(mood.values()))
        self.send(*gesture(random, stack, self.room), wait=random.choice([0.02, 0.3, 2, 2, 2, 2, 9]))
        self.tally.done[gesture.__name__] += 1
        if not self.app.running:
            self.start()
        elif random.random() < (0.5 if isinstance(self.app.stack.top, Opening) else PAINTED):
            self.frame(self.thought)

    def send(self, *events, wait=2.0):
        self.recent.append((type(self.app.teachers_stack.top).__name__, events))
        for event in events:
            pygame.event.post(event)
        for event in pygame.event.get():
            self.app.handle(event, self.now)
        self.now += wait
        self.tally.done["events"] += len(events)
        self.look()

    def frame(self, thought):
        self.app.session.jobs.run_for(thought)
        self.app.draw(self.now)
        self.tally.done["frames"] += 1
        self.look()

    def look(self):
        self.tally.games[self.app.session.game.id if not self.app.session.game.mine else "mine"] += 1
        for stack in self.app.windows.stacks:
            if any(isinstance(screen, Trouble) for screen in stack.screens):
                raise AssertionError((self.room.data / "errors.log").read_text(encoding="utf-8"))
            self.tally.screens.update({type(stack.top), type(getattr(stack.top, "tab", stack.top))})
            self.tally.done["equations checked"] += checks.true_equations(stack)


def day(seed, events, tally, thought=THOUGHT):
    """With no limit on `thought`, the worker always finishes, so nothing depends on the machine's speed."""
    with tempfile.TemporaryDirectory() as home, room_in(Path(home), seed) as room:
        monkey = Monkey(room, seed, tally, thought)
        try:
            monkey.play(tally.done["events"] + events)
        except Exception as error:
            error.add_note("\n".join([f"On day {seed}, after:", *map(str, monkey.recent)]))
            raise
        finally:
            monkey.leave()


def main(events, seed=1):
    tally, began = Tally(), time.monotonic()
    try:
        while (left := events - tally.done["events"]) > 0:
            day(seed, min(DAY, left), tally)
            seed += 1
    finally:
        print(f"{tally}\n{time.monotonic() - began:.0f} s; the next seed is {seed}")
