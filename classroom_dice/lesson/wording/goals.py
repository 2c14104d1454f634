"""Rounds, and how they and a match are won, in words. Where the closest wins, that is the lowest score."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.messages import tr, tr_count


def round_of(round: int, rounds: int | None) -> str:
    if rounds:
        return tr("Round {round} of {rounds}", round=round, rounds=rounds)
    return tr("Round {round}", round=round)


def standing_title(rules: Rules) -> str:
    return {"round-wins": tr("Wins"), "counters": tr("Counters")}.get(rules.match, tr("Total"))


def round_goes_to(rules: Rules) -> str:
    if rules.wins == "highest":
        return tr("The highest score wins the round.")
    return tr("The lowest score wins the round.")


def first_to_win(rules: Rules) -> str:
    if goal := rules.rounds_to_win:
        return tr_count("Be first to win {count} round.", "Be first to win {count} rounds.", goal)
    return tr("Win the most rounds.")


def best_total(rules: Rules) -> str:
    highest = rules.wins == "highest"
    if not rules.rounds:
        return (
            tr("The highest total wins when we stop.")
            if highest
            else tr("The lowest total wins when we stop.")
        )
    if highest:
        return tr_count(
            "The highest total after {count} round wins.",
            "The highest total after {count} rounds wins.",
            rules.rounds,
        )
    return tr_count(
        "The lowest total after {count} round wins.",
        "The lowest total after {count} rounds wins.",
        rules.rounds,
    )
