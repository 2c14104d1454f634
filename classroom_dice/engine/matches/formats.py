"""The match formats: what a round is worth, who leads, and when it all ends."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.rules.rules import Rules, best_of, worst_of
from classroom_dice.engine.turns.ties import only_score

Scores = Mapping[int, int]


def holders(scores: Scores, pick: Callable[..., Any]) -> tuple[int, ...]:
    """The players who share the score that `pick` finds."""
    wanted = pick(scores.values(), default=None)
    return tuple(player for player, score in scores.items() if score == wanted)


class Total:
    """The best total after some rounds wins. The other formats change what they need to."""

    option = "rounds"  # the key of the option that sets its length
    only_counts = True  # whether that length is a mere count, which a clock can stand in for
    breaks_round_ties = False
    breaks_match_ties = False

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def singled_out(self, scores: Scores) -> tuple[int, ...]:
        return holders(scores, best_of(self.rules))

    def reward(self, player: Player) -> Player:
        """What happens to the player that a round singles out."""
        return player._replace(wins=player.wins + 1)

    def standing(self, player: Player) -> int:
        return player.total

    def rank(self, player: Player) -> int:
        """Higher is better."""
        return player.total if self.rules.wins == "highest" else -player.total

    def finished(self, players: Sequence[Player], rounds: int) -> bool:
        return rounds == self.rules.rounds


class Race(Total):
    """It ends with the round in which a total reaches the goal."""

    option = "race_to"
    only_counts = False
    breaks_match_ties = True

    def finished(self, players: Sequence[Player], rounds: int) -> bool:
        best = max(each.total for each in players if each.playing)
        # Scores that are mostly below zero may never reach the goal, so it also ends
        # when everyone has gone as far the other way.
        return abs(best) >= self.rules.race_to or only_score(self.rules) == 0


class RoundWins(Total):
    """The first to win some rounds wins."""

    option = "rounds_to_win"
    breaks_round_ties = True

    def standing(self, player: Player) -> int:
        return player.wins

    rank = standing

    def finished(self, players: Sequence[Player], rounds: int) -> bool:
        goal = self.rules.rounds_to_win
        return goal is not None and any(each.playing and each.wins >= goal for each in players)


class Counters(Total):
    """The worst score of each round costs a counter, and the last player with any wins."""

    option = "counters"
    only_counts = False
    breaks_round_ties = True

    def singled_out(self, scores: Scores) -> tuple[int, ...]:
        return holders(scores, worst_of(self.rules))

    def reward(self, player: Player) -> Player:
        return player._replace(counters=player.counters - 1)

    def standing(self, player: Player) -> int:
        return player.counters

    rank = standing

    def finished(self, players: Sequence[Player], rounds: int) -> bool:
        return sum(each.playing for each in players) <= (len(players) > 1)


_FORMATS = {"total": Total, "round-wins": RoundWins, "race": Race, "counters": Counters}


def format_of(rules: Rules) -> Total:
    return _FORMATS[rules.match](rules)
