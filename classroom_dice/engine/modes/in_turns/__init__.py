"""Play in turns: which options apply, and what the other layers may ask of its match."""

from collections.abc import Collection, Iterator

from classroom_dice.engine.matches.formats import format_of
from classroom_dice.engine.matches.mode import Mode
from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.modes.in_turns.match import (
    TOGETHER,
    RoundEnded,
    Stage,
    StarterSought,
    Tied,
    TurnEnded,
    TurnMatch,
)
from classroom_dice.engine.rules.rules import Rules, turn_options
from classroom_dice.engine.turns.keeping import Keeping
from classroom_dice.engine.turns.registry import TURN_RULES
from classroom_dice.engine.turns.side_by_side import all_done
from classroom_dice.engine.turns.turn_rule import TurnRule, turn_rule
from classroom_dice.messages import tr

__all__ = ["MODE", "RoundEnded", "Stage", "StarterSought", "Tied", "TurnEnded", "TurnMatch"]


def _has_choices(rules: Rules) -> bool:
    return turn_rule(Rules(**turn_options(rules))).has_choices


class InTurnsMode(Mode[TurnMatch]):
    has_rounds = True

    def opening(self, rules: Rules, names: tuple[str, ...]) -> TurnMatch:
        return TurnMatch.opening(rules, names)

    def options(self, rules: Rules) -> Collection[str]:
        of_the_match = {"match", format_of(rules).option, "turns"}
        of_the_match |= set() if rules.together else {"starter", "rotate_starter"}
        return of_the_match | self.turn_rule(rules).options(rules)

    def turn_conflicts(self, rules: Rules) -> Iterator[str]:
        if len(keys := [key for key in TURN_RULES if getattr(rules, key)]) > 1:
            yield tr(
                "{first} and {second} are different games. Leave one out.", first=keys[0], second=keys[1]
            )
        yield from self.turn_rule(rules).conflicts(rules)
        if rules.together and _has_choices(rules):
            yield tr("Teams can't play at once where they choose what to keep. Set together = false.")

    def may_play_together(self, rules: Rules, players: int) -> bool:
        return players in TOGETHER and not _has_choices(rules)

    def turn_rule(self, rules: Rules) -> type[TurnRule]:
        return next((TURN_RULES[key] for key in TURN_RULES if getattr(rules, key)), Keeping)

    def odds_rules(self, rules: Rules) -> Rules:
        return turn_rule(rules).odds_rules()

    def length_option(self, rules: Rules) -> str | None:
        return format_of(rules).option if format_of(rules).only_counts else None

    def uncapped(self, state: TurnMatch, uncapped: bool) -> TurnMatch:
        return state if state.uncapped == uncapped else state._replace(uncapped=uncapped)

    def between_tie_breaks(self, state: TurnMatch) -> bool:
        return state.stage in (Stage.TIE_BREAK, Stage.DECIDER) and not (state.tie_scores or state.turn.rolls)

    def whose_turn(self, state: TurnMatch) -> int | None:
        everyones = state.rules.together and not all_done(state.at_once)
        return state.queue[0] if state.queue and not everyones else None

    def standing(self, state: TurnMatch, player: Player) -> int:
        return state.format.standing(player)


MODE = InTurnsMode()
