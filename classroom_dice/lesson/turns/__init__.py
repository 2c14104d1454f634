"""What each turn rule asks and says."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.turns.keeping import TurnWords
from classroom_dice.registry import Registry

_WORDS: Registry[TurnWords] = Registry("WORDS")
_WORDS.include(__name__, {"crew": "crew", "tiles": "tiles"})
_USUAL = TurnWords()


def words_for(rules: Rules) -> TurnWords:
    return next((_WORDS[key] for key in _WORDS if getattr(rules, key)), _USUAL)
