"""Matches for the storage tests to save."""

from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.matches.log import Log
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.storage.games.store import preset, with_settings


def begin(game="boston", *settings, names=("Zoë", "Ben"), seed=1):
    chosen = with_settings(preset(game), settings)
    return Progress(chosen, Log(chosen.rules, names, seed), Position())


def play(progress, presses=1, file=None):
    """Take some steps with the class watching, saving after each if there is a file."""
    log = progress.log
    for _ in range(presses):
        if isinstance(log.state.step, Over):
            break
        log.play(log.next_event())
        progress.position = Position(len(log.outcomes))
        if file:
            file.save(progress)
    return progress


def everything(progress):
    """All that a save must keep. Events of different kinds can compare equal, so their reprs are used."""
    log = progress.log
    return progress.game, progress.position, log.names, log.seed, repr(log.events), log.cursor, log.state
