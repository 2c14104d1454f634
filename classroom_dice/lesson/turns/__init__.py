"""What each turn rule asks and says."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.crew import Crew
from classroom_dice.engine.turns.tiles import Tiles
from classroom_dice.engine.turns.turn_rule import TurnRule, turn_rule
from classroom_dice.lesson.turns.crew import CrewWords
from classroom_dice.lesson.turns.keeping import TurnWords
from classroom_dice.lesson.turns.tiles import TilesWords

_WORDS: dict[type[TurnRule], TurnWords] = {Crew: CrewWords(), Tiles: TilesWords()}
_USUAL = TurnWords()


def words_for(rules: Rules) -> TurnWords:
    return _WORDS.get(type(turn_rule(rules)), _USUAL)
