"""What the class has really rolled. Hidden answers and dice picked for practice are left out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.events import Changed, Rolled
from classroom_dice.engine.matches.outcomes import RoundEnded, TurnEnded
from classroom_dice.engine.rules.rules import Rules, adjusted
from classroom_dice.engine.solver import odds_rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.progress import Phase, Progress


def played_scores(progress: Progress, rules: Rules) -> list[int]:
    """The scores of this match that were made under the rules, which are as `turn_rules` gives them."""
    log = progress.log
    if log.rules.play != "turns":
        return [
            Turn.of_one_roll(in_force, tuple(map(Die, roll.faces))).score
            for in_force, roll in _rolls(progress)
            if len(roll.faces) == in_force.dice and odds_rules(in_force) == rules
        ]
    if odds_rules(log.rules) != rules:
        return []
    seen, computer = log.outcomes[: progress.revealed], progress.computer and progress.computer.player
    if rules.turns > 1:
        rounds = (outcome.table.scores for outcome in seen if isinstance(outcome, RoundEnded))
        return [score for scores in rounds for player, score in scores.items() if player != computer]
    return [
        outcome.turn.score
        for outcome in seen
        if isinstance(outcome, TurnEnded) and outcome.turn.player != computer
    ]


def faces_rolled(progress: Progress, sides: int) -> Counter[int]:
    """Every face that the app's own dice of this kind have shown."""
    rolls = (roll for rules, roll in _rolls(progress) if rules.sides == sides and not roll.by_hand)
    return Counter(face for roll in rolls for face in roll.faces)


def _rolls(progress: Progress) -> Iterator[tuple[Rules, Rolled]]:
    log, rules = progress.log, progress.log.rules
    rolls = []
    for event in log.events[: log.cursor]:
        if isinstance(event, Changed):
            rules = replace(adjusted(rules, "sides", event.sides), dice=event.dice, score=event.score)
        elif isinstance(event, Rolled):
            rolls.append((rules, event))
    asking = progress.revealed < len(log.outcomes) and progress.position.phase is Phase.ASK
    return iter(rolls[:-1] if asking else rolls)
