"""What is written down in one turn, for the turn rules whose working is not simply that of their dice."""

from collections.abc import Callable

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.registry import Registry
from classroom_dice.sheets.pairs.record import Record, scored

_RECORDS: Registry[Callable[[Rules], Record]] = Registry("record")
_RECORDS.include(__name__, {"crew": "crew", "tiles": "tiles"})


def record_of_a_turn(rules: Rules) -> Record:
    return next((_RECORDS[key] for key in _RECORDS if getattr(rules, key)), scored)(rules)
