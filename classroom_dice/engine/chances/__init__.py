"""Odds, best moves and simulations for any rules.

Slow functions call `pause` about every millisecond. It may block, or raise to cancel.
"""

from classroom_dice.engine.chances.advice import Advice, RankedKeep, chance_to_beat, ranked_keeps
from classroom_dice.engine.chances.distribution import Odds, odds
from classroom_dice.engine.chances.reach import can_score, score_range
from classroom_dice.engine.chances.simulation import scores, simulate
from classroom_dice.engine.chances.work import Pause
from classroom_dice.engine.outlook import turn_rules

__all__ = [
    "Advice",
    "Odds",
    "Pause",
    "RankedKeep",
    "can_score",
    "chance_to_beat",
    "odds",
    "ranked_keeps",
    "score_range",
    "scores",
    "simulate",
    "turn_rules",
]
