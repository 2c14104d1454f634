"""Odds, best moves and simulations for any rules.

Slow functions call `pause` about every millisecond. It may block, or raise to cancel.
"""

from classroom_dice.engine.solver.distribution import Odds, odds
from classroom_dice.engine.solver.prospects import Advice, RankedKeep, chance_to_beat, ranked_keeps
from classroom_dice.engine.solver.reach import can_score, score_range
from classroom_dice.engine.solver.search_model import odds_rules
from classroom_dice.engine.solver.simulation import scores, simulate
from classroom_dice.engine.solver.work import Pause

__all__ = [
    "Advice",
    "Odds",
    "Pause",
    "RankedKeep",
    "can_score",
    "chance_to_beat",
    "odds",
    "odds_rules",
    "ranked_keeps",
    "score_range",
    "scores",
    "simulate",
]
