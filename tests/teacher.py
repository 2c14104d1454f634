"""Uses the real app through real input events, on a clock of its own.

Tests act as a teacher does, and read the screen and the disk. Only this file holds the app itself.
"""

import csv
import io
import os
import re
import shutil
import tempfile
import time
from contextlib import redirect_stdout
from unittest.mock import patch

import pygame
from layout_rules import laid_out

from classroom_dice.cli import main
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.pupils.seats import Register, seats_for
from classroom_dice.messages import tr
from classroom_dice.storage.classes.store import Classes, new_class
from classroom_dice.storage.folders import HOME_VARIABLE, data_folder
from classroom_dice.storage.games.store import preset, with_settings
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.settings import SettingsFile
from classroom_dice.ui.screens.common.dialogs import Trouble
from classroom_dice.ui.shell.launch import Launch, open_app
from classroom_dice.ui.toolkit.items import Box, RestingDie, Text

EVERY_QUESTION = {
    "ask": "die",
    "ask_keep": True,
    "ask_total": True,
    "ask_needed": True,
    "ask_missing": True,
    "think_seconds": 5,
}
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI}


def plain(words):
    return words.replace("\u2068", "").replace("\u2069", "")


def key_event(chord, **extra):
    *held, name = ["+"] if chord == "+" else chord.split("+")
    code = pygame.key.key_code({"enter": "return"}.get(name, name))
    return pygame.Event(pygame.KEYDOWN, key=code, mod=sum(MODIFIERS[each] for each in held), **extra)


def texts_of(items, id=None):
    found = (item for item in items if isinstance(item.content, Text) and id in (None, item.id))
    return [plain(item.content.words) for item in found]


def until(done, seconds=30):
    """Waits for another process."""
    deadline = time.monotonic() + seconds
    while not (result := done()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def complain(message):
    raise AssertionError(f"what was saved can't be read: {message}")


def _escaped(code):
    return f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


def _is_ring(item):
    return isinstance(item.content, Box) and item.content.fill is None


class Teacher:
    """`pupils` and the settings are on the disk before the app opens. With no `size`, it is fullscreen."""

    def __init__(
        self,
        game=None,
        *changes,
        players=None,
        seed=1,
        size=(800, 600),
        pupils=(),
        lesson=None,
        language_flag=None,
        **settings,
    ):
        if isinstance(game, Rules):
            game = Game("mix", "A mix", game)
        elif isinstance(game, str):
            game = with_settings(preset(game), changes)
        self.folder, self.now, self.expects_trouble = data_folder(), 0.0, False
        players = players and tuple(players)
        if pupils:
            classes = Classes(self.folder, complain)
            classes.add(group := new_class("2", pupils))
            classes.save()
            settings["class_id"] = group.id
        if players and "computer_seat" in settings:
            settings["seats"] = seats_for(players)
        if settings:
            SettingsFile(self.folder, complain).save(self.settings, self.settings._replace(**settings))
        self.app = open_app(
            Launch(game, players, seed, size, lesson=lesson, language=language_flag), self.now
        )
        pygame.scrap.put_text("")  # or one test would paste what another had copied

    def quit(self):
        """With the last save that the app makes when its loop ends."""
        self.press("ctrl+q")
        self.app.session.close()

    def leave(self):
        self.app.quit()
        self.app.tend_speaker()
        for stack in self.app.windows.stacks:
            stack.window.destroy()

    @property
    def session(self):
        return self.app.session

    @property
    def flow(self):
        return self.session.flow

    @property
    def screen(self):
        return self.app.stack.top

    @property
    def items(self):
        return self.app.stack.shown(self.session.settings, self.now)

    def texts(self, id=None):
        return texts_of(self.items, id)

    @property
    def words(self):
        return " ".join(self.texts())

    @property
    def prompt(self):
        return " ".join(self.texts("prompt"))

    @property
    def sum(self):
        return " ".join(self.texts("sum"))

    @property
    def faces(self):
        dice = (item for item in self.items if isinstance(item.content, RestingDie))
        return [item.content.look.face for item in sorted(dice, key=lambda item: item.rect.x)]

    @property
    def ids(self):
        """Of all that can be pressed."""
        return [item.id for item in self.items if item.action]

    @property
    def scores(self):
        return self.texts("score")

    @property
    def next_label(self):
        button = self.find("bar-next")
        inside = [item for item in self.items if button and button.rect.collidepoint(item.rect.center)]
        return next(iter(texts_of(inside)), "")

    @property
    def asking(self):
        return self.next_label.startswith((tr("Show the answer"), tr("Check")))

    @property
    def over(self):
        return self.next_label == tr("Play again")

    @property
    def on_class_view(self):
        return "bar-teacher" in self.ids

    @property
    def way(self):
        """Which method is on show, from 0, or None. A method's card takes the place of the prompt."""
        if numbered := re.search(r"Way (\d+) of", self.words):
            return int(numbered[1]) - 1
        return 0 if self.sum and not self.prompt else None

    @property
    def picked(self):
        """The places of the dice that have a ring, whether they were chosen or must stay."""
        rings = [item.rect for item in self.items if _is_ring(item) and item.fleeting]
        dice = (item for item in self.items if item.id.startswith("pick-"))
        return tuple(int(die.id[5:]) for die in dice if any(ring.contains(die.rect) for ring in rings))

    @property
    def focus(self):
        """The id of what has the keyboard's ring."""
        *items, last = self.items
        ringed = (item for item in items if item.action and last.rect.contains(item.rect))
        return next((item.id for item in ringed if _is_ring(last)), "")

    @property
    def running(self):
        return self.app.running

    @property
    def laptop(self):
        """The texts in the presenter's window, or None if there is none."""
        presenter = self.app.windows.presenter
        return presenter and texts_of(presenter.items)

    def laptop_page(self, size):
        return laid_out(self, size, self.app.windows.presenter.top)

    @property
    def settings(self):
        stored = SettingsFile(self.folder, complain).load()
        return stored._replace(seats=Register(self.classes).named(stored.seats))

    @property
    def settings_in_force(self):
        """In a lesson, these are not the ones on the disk."""
        return self.flow.settings

    @property
    def classes(self):
        return Classes(self.folder, complain).all()

    @property
    def match_files(self):
        """Newest first."""
        return Matches(self.folder, complain).paths()

    def saved(self, age=0):
        """A match as its file has it."""
        return Matches(self.folder, complain).open(self.match_files[age])[0]

    @property
    def moves(self):
        return self.saved().log.cursor if self.match_files else 0

    def exported(self):
        """The rows that the command line prints for the newest match."""
        printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="")
        with redirect_stdout(printed):
            assert main(["export"]) == 0
        printed.seek(0)
        return list(csv.DictReader(printed))

    @property
    def would_carry_on(self):
        """Whether a new start, on a copy of the data folder, goes on from the same screen."""
        with tempfile.TemporaryDirectory() as copy, patch.dict(os.environ, {HOME_VARIABLE: copy}):
            shutil.copytree(self.folder, copy, dirs_exist_ok=True)
            later = Teacher()
            later.play_until(lambda: later.on_class_view)
            same = (later.words, later.faces) == (self.words, self.faces)
            later.leave()
        return same

    def send(self, *events, wait=2.0):
        pygame.event.clear()
        for event in events:
            pygame.event.post(event)
        self.deliver_events(wait)

    def deliver_events(self, wait=2.0):
        for event in self.app.take_events(self.now):
            self.app.handle(event, self.now)
        self.now += wait
        if isinstance(self.screen, Trouble) and not self.expects_trouble:
            raise AssertionError((self.session.folder / "errors.log").read_text())

    def press(self, *chords, wait=2.0):
        for chord in chords:
            down = key_event(chord)
            self.send(down, pygame.Event(pygame.KEYUP, down.dict), wait=wait)

    def wait(self):
        """Let the solver and other slow work finish."""
        self.app.session.roster.forget_for(None)
        for _ in range(500):
            self.app.session.jobs.run_for(None)
            if not self.app.session.jobs.take_news():
                break
            self.app.refresh(self.now)
        self.send()

    def type(self, text):
        """SDL sends text only while the app has asked for it."""
        self.send(*[pygame.Event(pygame.TEXTINPUT, text=text)] if self.app._typing else [])

    def drop(self, what):
        """A file by its path, or some text, which GTK sends in ASCII and SDL cuts into lines."""
        if isinstance(what, str):
            sent = "".join(c if c.isascii() else _escaped(ord(c)) for c in what)
            parts = [pygame.Event(pygame.DROPTEXT, text=line) for line in re.findall(r"[^\r\n]+", sent)]
        else:
            parts = [pygame.Event(pygame.DROPFILE, file=str(what))]
        self.send(pygame.Event(pygame.DROPBEGIN), *parts, pygame.Event(pygame.DROPCOMPLETE))

    def tab_to(self, id):
        self.press_until("tab", lambda: self.focus == id, 200)

    def let_work_finish(self):
        """As the app's loop does between presses: the jobs run, and then a frame is drawn."""
        self.app.session.jobs.run_for(None)
        self.picture()

    def wait_for_speaker(self):
        """Until the sound process has given up."""
        self.app.tend_speaker()
        until(lambda: self.app.has_no_speaker)

    def find(self, what):
        """What can be pressed, by its id or by the words on it."""
        targets = [item for item in self.items if item.action]
        places = [
            item.rect.center
            for item in self.items
            if isinstance(item.content, Text) and plain(item.content.words) == what
        ]
        named = [item for item in targets if item.id == what]
        labelled = [item for item in targets if any(map(item.rect.collidepoint, places))]
        return next(iter(named + labelled), None)

    def click(self, *whats, wait=2.0):
        for what in whats:
            target = self.find(what)
            assert target, f"no {what!r} among {self.ids}"
            self.click_at(target.rect.center, wait)

    def click_on_laptop(self, *ids):
        for id in ids:
            presenter = self.app.windows.presenter
            [target] = [item for item in presenter.items if item.action and item.id == id]
            self.click_at(target.rect.center, window=presenter.window)

    def click_at(self, position, wait=2.0, **where):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(pygame.Event(kind, pos=position, button=1, **where) for kind in kinds), wait=wait)

    def choose_game(self, id):
        """From the panel, where it becomes the draft, or from the class view, where it starts.

        Returns how many taps that took, not counting a look into the wrong family.
        """
        way_in = ["bar-more", "another-game"] if self.on_class_view else ["tab-game", "all-games"]
        self.click(*way_in)
        for way in [[], *([each] for each in self.ids if each.startswith("family-")), ["age=mine"]]:
            self.click(*way)
            if f"game-{id}" in self.ids:
                self.click(f"game-{id}")
                return len(way_in) + len(way) + 1
            self.click(*["bar-back"] * len(way))
        raise AssertionError(f"no game {id!r}")

    def choose_by_clicker(self, label):
        """Opens More, moves to the button with these words and presses it."""
        self.press("f5")
        if not self.find(label):
            self.move_to_and_press("other")
        self.move_to_and_press(label)

    def move_to_and_press(self, label):
        self.press_until("page up", lambda: self._is_lit(label), 100)
        self.press("page down")

    def _is_lit(self, label):
        """Whether it is the one button of its colour."""
        boxes = [item for item in self.items if isinstance(item.content, Box) and item.content.fill]
        fills = {
            button.id: next((box.content.fill for box in boxes if box.rect == button.rect), None)
            for button in self.items
            if button.action and not button.id.startswith("bar-")
        }
        target = self.find(label)
        return bool(target) and list(fills.values()).count(fills[target.id]) == 1

    @property
    def _has_pad(self):
        return any(id.startswith("pad-") for id in self.ids)

    @property
    def can_roll(self):
        """Whether real dice could be entered now. Their key works even when the bar is full."""
        if self.asking or self._has_pad:
            return not self.asking
        if "bar-dice" in self.ids:
            return True
        self.press("d")
        shown = self._has_pad
        self.press("d")
        return shown

    def roll(self, *faces):
        """Goes on to the next roll, and enters it as real dice."""
        self.play_until(lambda: self.can_roll, 30)
        toggle = [] if self._has_pad else ["d"]
        self.press(*toggle)
        self.click(*(f"pad-{face}" for face in faces))
        self.press("page down", *toggle)

    def play_turn(self, *rolls):
        """Keeps what is offered after each roll but the last."""
        for faces in rolls:
            self.roll(*faces)

    def press_until(self, key, done, limit=5000):
        for _ in range(limit):
            if done():
                return
            self.press(key)
        raise AssertionError(f"it never got there: {self.words}")

    def play_until(self, done, limit=5000):
        self.press_until("page down", done, limit)

    def play_to_roll(self):
        self.play_until(lambda: self.can_roll)

    def play_to_question(self):
        self.play_until(lambda: self.asking)

    def finish_match(self):
        self.play_until(lambda: self.over)

    def picture(self):
        self.app.draw(self.now)
        return self.app.stack.window.get_surface().copy()
