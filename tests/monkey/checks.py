"""What must hold whatever has been pressed."""

import json
import re
from fractions import Fraction
from functools import lru_cache
from io import BytesIO
from zipfile import ZipFile

from teacher import complain, key_event, plain

from classroom_dice.lesson.pupils.seats import Register
from classroom_dice.lesson.pupils.teams import with_spoken_names
from classroom_dice.messages import tr
from classroom_dice.notation import COLON, DOT
from classroom_dice.storage.backup.layout import CONTENTS
from classroom_dice.storage.classes.store import Classes
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.settings import SettingsFile
from classroom_dice.ui.toolkit.items import Text
from monkey.room import BACKUP

_NUMBER = r"(?:−?\()*−?\d+(?:,\d{3})*(?:/\d+)?\)*"
_SIDE = rf"{_NUMBER}(?: [+×÷−] {_NUMBER})*"
# Only whole equations: one with a hidden number in it, or a line that is part of one, can't be judged.
_EQUATION = re.compile(rf"(?<![+×÷−=] )(?<![\d(,./…−]){_SIDE}(?: = {_SIDE})+(?![\d)/…]|[,.]\d| ?[+×÷−=…])")


@lru_cache(maxsize=4096)
def equations_in(words):
    """Each, with whether it is true."""
    words = words.replace(DOT, "×").replace(COLON, "÷")
    words = re.sub(r"(?<=\d)[\xa0.](?=\d{3}\b)", ",", words)  # other languages' thousands
    words = re.sub(r"(?<=\d) of (?=\d+ =)", " × ", words)  # as in 2/3 of 12 = 8
    found = [each for each in _EQUATION.findall(words) if each.count("(") == each.count(")")]
    return [(each, len({_value(side) for side in each.split(" = ")}) == 1) for each in found]


def _value(side):
    """Python's arithmetic, so that the app does not mark its own work."""
    exact = re.sub(r"\d+(/\d+)?", r"Fraction('\g<0>')", side.replace(",", ""))
    return eval(exact.translate(str.maketrans("×÷−", "*/-")), {"Fraction": Fraction})


def true_equations(stack):
    """Returns how many there were."""
    texts = [item for item in stack.items if isinstance(item.content, Text)]
    tally = " ".join(item.content.words for item in texts if item.id == "sum")
    lines = [tally, *(item.content.words for item in texts if item.id != "sum")]
    found = [each for words in lines if "=" in words for each in equations_in(plain(words))]
    assert all(true for _, true in found), f"a false equation: {found}"
    return len(found)


def _whole(progress):
    log = progress.log
    match = log.names, log.seed, repr(log.events), log.cursor, log.state, log.outcomes
    return progress.game, progress.position, progress.replies, progress.computer, progress.seats, *match


def _is_restorable(path):
    """Whether the monkey's backup has a file of that name."""
    with ZipFile(BytesIO(BACKUP)) as archive:
        names = json.loads(archive.read(CONTENTS))["files"].values()
    return any(path.name.startswith(name.partition(".")[0]) for name in names)


def saves_replay(session):
    register, stored = (
        Register([*map(with_spoken_names, Classes(session.folder, complain).all())]),
        SettingsFile(session.folder, complain).load(),
    )
    assert stored._replace(seats=register.named(stored.seats)) == session.own_settings, "the settings differ"
    for path in session.folder.glob("set-aside/*"):  # A restore leaves copies there of what it replaces.
        assert _is_restorable(path), f"the app set {path.name} aside"
    assert list(register.classes.values()) == session.roster.classes, "the classes differ"
    if not session.unstarted:
        matches = Matches(session.folder, complain)
        assert matches.summary(session.file.path), "the match is not saved"
        for saved, live in zip(
            _whole(matches.open(session.file.path)[0]), _whole(session.flow.progress), strict=True
        ):
            assert saved == live, f"the save has {saved!r:.300}, not {live!r:.300}"


def not_stuck(app, send, settle):
    """Esc gets back to the class view, and from there the next key moves the match on."""

    def place():
        flow = app.session.flow
        return app.stack.top, flow, flow.log.cursor, flow.beat.position

    def escape():
        for _ in range(40):
            if any(stack.screens[1:] for stack in app.windows.stacks):
                send(key_event("escape"))
            for stack in app.windows.stacks:  # Esc asks about an unsaved lesson, and never drops it.
                if tr("Don't save") in dict(getattr(stack.top, "choices", ())):
                    stack.top.close()
                    stack.top.close()

    escape()
    for _ in range(40):  # A lesson's own pages go by the next key, and not by Esc.
        if app.session.lesson and not app.session.lesson.playing:
            send(key_event("page down"))
            escape()
    assert all(len(stack.screens) == 1 for stack in app.windows.stacks), "Esc does not close it"
    assert app.stack.top is app.class_view
    for _ in range(40):
        if app.session.flow.entry.started or app.session.flow.typed:  # Next waits for what is half typed,
            send(key_event("backspace"))
        elif getattr(app.session.flow.beat.step, "number", None) == 0:  # and for a held die to be freed
            send(key_event("page up"))
    before = place()
    for _ in range(4):
        if app.session.flow.computers_turn:
            settle()
        send(key_event("page down"))
        if place() != before:
            return
    raise AssertionError(
        f"the next key makes no progress in {app.session.game.title}: {app.stack.top.refusal}"
    )
