"""Where the odds screen gets a game's odds from. This is for a score that the dice settle."""

from collections.abc import Callable
from random import Random

from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.matches.mode import mode_of, odds_rules
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.distribution import Odds, odds
from classroom_dice.engine.solver.reach import can_score, score_range
from classroom_dice.engine.solver.simulation import scores
from classroom_dice.lesson.game import Game
from classroom_dice.messages import number, tr, tr_count


class OddsModel:
    """Its rules are as a mode's `odds_now` gives them."""

    open_ended = False  # whether a class can score more than the last bar
    shows_live_chances = True  # of the decision in hand

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @property
    def name(self) -> str:
        return tr("Exact odds")

    def higher_is_better(self, in_force: Rules) -> bool:
        return in_force.wins == "highest"

    def odds(self) -> Job[Odds]:
        return odds(self.rules)

    def ends(self, found: Odds) -> Job[list[int]]:
        """Scores that the chart has to reach."""
        low, high, reached = yield from score_range(self.rules)
        return [low, high] if reached else [*found.distribution]

    def summary(self, found: Odds) -> str:
        """Empty where the average and the likeliest score say it best."""
        return ""

    def simulate(self, record: Callable[[int], object], more: Callable[[], bool]) -> Job[None]:
        stream = yield from scores(self.rules, Random())
        while more():
            record(next(stream))
            yield

    def objection(self, score: int) -> Job[str]:
        """To a score that is typed in; empty if it is possible."""
        low, high, reached = yield from score_range(self.rules)
        if reached and not low <= score <= high:
            return tr(
                "{score} is not possible: scores go from {low} to {high}.",
                score=number(score),
                low=number(low),
                high=number(high),
            )
        if (yield from can_score(self.rules, score)):
            return ""
        return tr("{score} is not possible: these dice can't make it.", score=number(score))

    def comparisons(self, games: list[Game]) -> list[tuple[str, Rules]]:
        """Plain dice, and then each game that has other odds."""
        mine = self.rules
        plain = Rules(
            keep="all",
            dice=min(6, mine.dice),
            sides=mine.sides,
            faces=mine.faces,
            score="multiply" if "multiply" in mine.score else "add",
        )
        with_odds = (game for game in games if not mode_of(game.rules).why_no_odds(game.rules))
        others = [(game.title, odds_rules(game.rules)) for game in with_odds]
        return [
            (tr_count("{count} plain die", "{count} plain dice", plain.dice), odds_rules(plain)),
            *((title, rules) for title, rules in others if rules != mine),
        ]
