"""Random things to do. Each gives the events that SDL would send for it."""

import contextlib

import pygame
from teacher import key_event

KEYS = [
    *["space", "page down", "right", "enter", "page up", "tab"] * 4,
    *["left", "up", "down", "shift+tab", "backspace", "escape", "t", "h", "m"] * 2,
    *["ctrl+z", "cmd+z", "ctrl+y", "ctrl+shift+z", "ctrl+a", "delete", "home", "end", "f1", "f5"],
    *"0123456789123456oprnwdb.,+---x",
]
WORDS = [
    *["Ana", "ana", "Ben", "Foxes", "Computer", "Class", "Pupil 1", "7", "12", "0", "", " ", "{name}", "%s"],
    *[
        "Zoë",
        "李小龍",
        "محمد",
        "שרה",
        "अनु",
        "🎲",
        "e\u0301",
        "\u0301",
        "\u202e",
        "\u200b",
        "²",
        "٣",
        "../x",
        '"',
    ],
    *["a + b - c", "a - b", "(a - b) * c", "a +", "-3", "0 1 2", "-2, -1, 0, 1", "10 20 30"],
    *["W" * 31, "Maximiliane-Wilhelmina"],
]
PASTES = [
    *WORDS,
    "Ana\nBen\nCy\nDi\nEd",
    "Li, Ana\r\nLi, Ben\r\nRoy, Ana",
    "First name\tSurname\tClass\nAna\tLi\t2A\nBen\tRoy\t2B\nCy\t\t2B",
    "\t\n\x01\n",
    "word " * 900,
]
SIZES = [(800, 600), (1024, 768), (1366, 768), (1920, 1080), (800, 1280), (2560, 600)]


def anywhere(random, stack):
    return tuple(random.randrange(-5, side + 5) for side in stack.size)


def on(random, items):
    return random.choice(items).rect.center


def button(kind, position, stack, number=1):
    return pygame.Event(kind, pos=position, button=number, window=stack.window)


def motion(position, stack):
    return pygame.Event(pygame.MOUSEMOTION, pos=position, window=stack.window)


def in_a_list(random, stack):
    lists = [item for item in stack.items if item.scroll]
    return on(random, lists) if lists else anywhere(random, stack)


def key(random, stack, room):
    yield key_event(random.choice(KEYS), window=stack.window)


def onward(random, stack, room):
    yield key_event("page down")


def rare_key(random, stack, room):
    yield key_event(random.choice(["f11", "f11", "ctrl+f", "ctrl+q"]))


def click(random, stack, room):
    targets = [item for item in stack.items if item.action]
    position = on(random, targets) if targets and random.random() < 0.9 else anywhere(random, stack)
    number = 1 if random.random() < 0.98 else 3
    yield button(pygame.MOUSEBUTTONDOWN, position, stack, number)
    yield button(pygame.MOUSEBUTTONUP, position, stack, number)


def tap(random, stack, id_begins):
    if targets := [item for item in stack.items if item.action and item.id.startswith(id_begins)]:
        position = on(random, targets)
        yield button(pygame.MOUSEBUTTONDOWN, position, stack)
        yield button(pygame.MOUSEBUTTONUP, position, stack)


def drag(random, stack, room):
    x, y = in_a_list(random, stack)
    yield button(pygame.MOUSEBUTTONDOWN, (x, y), stack)
    for _ in range(random.randint(1, 6)):
        x, y = x + random.randint(-40, 40), y + random.randint(-90, 60)
        yield motion((x, y), stack)
    if random.random() < 0.9:  # A finger can slide off the board.
        yield button(pygame.MOUSEBUTTONUP, (x, y), stack)


def wheel(random, stack, room):
    yield motion(in_a_list(random, stack), stack)
    yield pygame.Event(pygame.MOUSEWHEEL, y=random.choice([-30, -5, -1, 1, 5]), window=stack.window)


def typing(random, stack, room):
    kind = pygame.TEXTEDITING if random.random() < 0.15 else pygame.TEXTINPUT
    yield pygame.Event(kind, text=random.choice(WORDS), window=stack.window)


def paste(random, stack, room):
    with contextlib.suppress(pygame.error):
        pygame.scrap.put_text(random.choice(PASTES))
    yield key_event("ctrl+v")


def drop(random, stack, room):
    if random.random() < 0.8:
        yield pygame.Event(pygame.DROPFILE, file=str(random.choice(room.files)), window=stack.window)
    else:
        yield pygame.Event(pygame.DROPTEXT, text=random.choice(PASTES), window=stack.window)
    yield pygame.Event(pygame.DROPCOMPLETE, window=stack.window)


def resize(random, stack, room):
    stack.window.size = random.choice([*SIZES, (random.randint(800, 1500), random.randint(600, 1000))])
    yield pygame.Event(pygame.WINDOWSIZECHANGED, window=stack.window)


def replug(random, stack, room):
    room.screens.unplug() if room.screens.places[1:] else room.screens.plug_in(random.random() < 0.2)
    yield pygame.Event(pygame.WINDOWEXPOSED, window=stack.window)


def close_window(random, stack, room):
    yield pygame.Event(pygame.WINDOWCLOSE, window=stack.window)


_NOW_AND_THEN = {drag: 6, wheel: 3, typing: 2, paste: 0.3, drop: 0.4, resize: 0.2}
_RARE = {rare_key: 0.05, replug: 0.03, close_window: 0.02}
# Even odds for everything would hardly ever finish a match, or get far into a screen.
MOODS = [
    {key: 45, click: 40, onward: 5} | _NOW_AND_THEN | _RARE,
    {key: 8, click: 80} | _NOW_AND_THEN | _RARE,
    {click: 80, drag: 15, wheel: 5},
    {key: 6, click: 6, onward: 88},
    {key: 80, onward: 20},
]
AT_A_FIELD = {typing: 10, key: 10, click: 3, paste: 2, drop: 0.1}
