"""Uses the real app through real input events, on a clock of its own."""

import pygame

from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.game import Game
from classroom_dice.storage.games.store import preset, with_settings
from classroom_dice.ui.screens.common.dialogs import Trouble
from classroom_dice.ui.shell.launch import Launch, open_app
from classroom_dice.ui.toolkit.items import RestingDie, Text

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


class Teacher:
    def __init__(self, game=None, *changes, players=None, seed=1, size=(800, 600), **settings):
        if isinstance(game, Rules):
            game = Game("mix", "A mix", game)
        elif game:
            game = with_settings(preset(game), changes)
        self.now = 0.0
        self.expects_trouble = False
        self.app = open_app(Launch(game, players and tuple(players), seed, size), self.now)
        if settings:
            self.session.change(**settings)
            self.app.refresh(self.now)

    def leave(self):
        self.app.stack.window.destroy()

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
        found = (item for item in self.items if isinstance(item.content, Text) and id in (None, item.id))
        return [plain(item.content.words) for item in found]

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

    def send(self, *events, wait=2.0):
        pygame.event.clear()
        for event in events:
            pygame.event.post(event)
        for event in pygame.event.get():
            self.app.handle(event, self.now)
        self.now += wait
        if isinstance(self.screen, Trouble) and not self.expects_trouble:
            raise AssertionError((self.session.folder / "errors.log").read_text())

    def press(self, *chords, wait=2.0):
        for chord in chords:
            self.send(key_event(chord), wait=wait)

    def wait(self):
        """Let the solver finish."""
        for _ in range(500):
            self.app.session.jobs.run_for(None)
            if not self.app.session.jobs.take_news():
                break
            self.app.refresh(self.now)
        self.send()

    def type(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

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
            assert target, f"no {what!r} among {[item.id for item in self.items if item.action]}"
            self.click_at(target.rect.center, wait)

    def click_at(self, position, wait=2.0):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(pygame.Event(kind, pos=position, button=1) for kind in kinds), wait=wait)

    def choose_by_clicker(self, label):
        """Opens More, moves to the button with these words and presses it."""
        self.press("f5")
        place = [plain(button.label) for button in self.screen.buttons].index(label)
        self.press(*["page up"] * place, "page down")

    def roll(self, *faces):
        """Load the dice for one roll."""
        self.flow.play(Rolled(faces))
        self.app.refresh(self.now)

    def play_until(self, done, limit=5000):
        for _ in range(limit):
            if done():
                return
            self.press("page down")
        raise AssertionError("it never got there")

    def finish_match(self):
        self.play_until(lambda: self.flow.over)

    def picture(self):
        self.app.draw(self.now)
        return self.app.stack.window.get_surface().copy()
