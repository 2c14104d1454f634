"""What the chances say in SKUNK."""

import pytest

from classroom_dice.engine.core.events import Left, Rolled
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.modes.skunk import Sitting
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.settings import Settings
from classroom_dice.storage import load_rules

SAFE = "The next roll is safe 25 times in 36: 69.4%"


@pytest.mark.parametrize(
    ("events", "more"),
    [
        ([], ["Staying in gains 1.3 on average"]),
        ([Sitting((1,))], ["Staying in gains 1.3 on average"]),
        ([Left(1)], []),
        ([Sitting((1,)), Left(1)], []),
    ],
)
def test_staying_in_has_a_worth_only_while_somebody_can_stay(events, more):
    log = Log(load_rules("skunk"), ["Ana", "Ben"])
    for event in (Rolled((3, 4)), Sitting((0,)), Rolled((3, 4)), *events):
        log.play(event)
    mode = lesson_of(log.rules)
    [beat] = mode.live_beats(log, log.state, Settings())
    notes = mode.chance_notes(beat, log.state, lambda job, *given: finished(job(*given)))
    assert notes.lines == [SAFE, *more]
