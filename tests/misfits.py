"""Watches a tour of the app in one language, and keeps what is wrong. Each is true if it found anything."""

import re
from ast import literal_eval
from functools import cache
from unittest.mock import patch

import layout_rules
import sheet_rules
from finding import template
from pseudo_language import PseudoLanguage
from teacher import Teacher, texts_of

from classroom_dice import messages
from classroom_dice.drawing.letters import drawable
from classroom_dice.notation import written
from classroom_dice.sheets.paper import Paper
from classroom_dice.storage.catalogues import speak
from classroom_dice.ui.screens.presenter import Presenter
from classroom_dice.ui.toolkit.page import Page

SIZES = [(1024, 768), (1920, 1080)]
PATH = re.compile(r"\S*[/\\]\S*|\S+\.(?:csv|json|jsonl|toml|log|pdf|zip|png|xlsx|txt)\b")
WORD = re.compile(r"[A-Za-z]{2,}")  # A letter by itself is in a formula, or on a key.
_SPELT = re.compile(r"\b[^\W\d\u2e80-\uffff]{2,30}\b")  # a word, but not in Chinese, which breaks anywhere
_STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_QUOTED = re.compile(rf"(?:words=|text=|room for |into |^)({_STRING})")
_known_faults = {}  # Tours cross the same screens again and again.


def _after_every_action(monkeypatch, look):
    send = Teacher.send

    def send_and_look(teacher, *events, **options):
        send(teacher, *events, **options)
        look(teacher)

    monkeypatch.setattr(Teacher, "send", send_and_look)


@cache
def _offered_to_translators():
    return {message.id[0] if message.pluralizable else message.id for message in template()}


class Untranslated(set):
    """In the pseudo-language: each text with English in it, from both windows.

    That includes any message that is looked up, but that `.ci/languages` does not find for the .po files.
    """

    def __init__(self, monkeypatch):
        look_up = PseudoLanguage.gettext

        def look_up_and_check(catalogue, message):
            if message not in _offered_to_translators() and WORD.search(message):
                self.add(message)
            return look_up(catalogue, message)

        monkeypatch.setattr(PseudoLanguage, "gettext", look_up_and_check)
        messages.use(PseudoLanguage())
        _after_every_action(monkeypatch, self._read)

    def _read(self, teacher):
        texts = [*texts_of(teacher.items), *(teacher.laptop or ())]
        self.update(text for text in texts if WORD.search(PATH.sub("", text)))


def _faults(teacher, screen, size):
    """The presenter's picture of the class screen is left out: that is checked at its own size."""
    wrapped, wrap = [], Page.lines

    def wrap_and_note(page, words, *more, **named):
        wrapped.append((words, lines := wrap(page, words, *more, **named)))
        return lines

    with patch.object(Presenter, "_preview", lambda *_: None), patch.object(Page, "lines", wrap_and_note):
        page = layout_rules.laid_out(teacher, size, screen)
    yield from layout_rules.faults(page, size, for_pupils=screen.least_width <= 150)
    shown = {*map(drawable, texts_of(page.items))}
    for words, lines in wrapped:
        if lines[1:] and shown.issuperset(map(drawable, lines)):
            yield from _broken_words(words, lines)


def _broken_words(words, lines):
    if not all(any(word in line for line in lines) for word in _SPELT.findall(PATH.sub("", words))):
        yield f"broken word: words={words!r}"


class Misfits:
    """In a real language: each message that breaks the layout rules."""

    def __init__(self, code, test, monkeypatch):
        self._code, self._test, self.found = code, test, {}
        speak(code)
        monkeypatch.setitem(Teacher.__init__.__kwdefaults__, "language_flag", code)
        _after_every_action(monkeypatch, self._look)
        write = Paper._write

        def write_and_read(paper, area, words, size, align, bold):
            for fault in _broken_words(str(words), paper.lines(words, size, area.w, bold)):
                self._note(fault, f"the sheet {drawable(paper.title)!r}")
            return write(paper, area, words, size, align, bold)

        monkeypatch.setattr(Paper, "_write", write_and_read)

    def __bool__(self):
        return bool(self.found)

    def __repr__(self):
        return f"<{len(self.found)} messages, listed at the end, that do not fit in {self._code}>"

    def _look(self, teacher):
        for stack in teacher.app.windows.stacks:
            shown = teacher.items if stack is teacher.app.stack else stack.items
            name = type(stack.top).__name__
            for size in SIZES:
                kind = self._code, name, size, len(shown), re.sub(r"\d", "0", "|".join(texts_of(shown)))
                if kind not in _known_faults:
                    _known_faults[kind] = [*_faults(teacher, stack.top, size)]
                for fault in _known_faults[kind]:
                    self._note(fault, "{} at {}x{}".format(name, *size))

    def read(self, paper):
        for fault in sheet_rules.faults(paper):
            self._note(fault, f"the sheet {drawable(paper.title)!r}")

    def _note(self, fault, where):
        texts = [drawable(literal_eval(each)) for each in _QUOTED.findall(fault)]
        kind = fault.partition(":")[0] if ": " in fault[:30] else "no room"
        worded = [text for text in texts if re.search(r"[^\W\d]", text)]
        for message in [message_behind(text, self._code) for text in worded] or [re.sub(r"\d+", "0", fault)]:
            if message not in self.found:
                self.found[message] = f"{kind}, on {where}: {' and '.join(map(repr, texts))}"
                self._test.user_properties.append(("misfit", (self._code, message, self.found[message])))


@cache
def _translations(code):
    """Each with its English, and the words between its placeholders."""
    return [
        (key[0] if isinstance(key, tuple) else key, words, re.split(r"\{\w+\}", drawable(written(words))))
        for key, words in getattr(messages.catalogue(), "_catalog", {}).items()
        if key
    ]


@cache
def message_behind(line, code):
    """The English and its translation: one that makes the whole line, or else has most of it."""

    def likeness(parts):
        if all(part in line for part in parts):
            return sum(map(len, parts))
        return max(len(part) if part in line else len(line) if line in part else 0 for part in parts) - 0.5

    english, words, parts = max(
        _translations(code), key=lambda each: likeness(each[2]), default=("", "", [""])
    )
    if likeness(parts) < len(line) / 3:
        return repr(line)
    return f"{english.replace(chr(4), ' | ')!r} -> {words!r}"
