"""What the screen says in SKUNK."""

from classroom_dice.engine.core.steps import Close
from classroom_dice.engine.matches.outcomes import Busted, PotBanked
from classroom_dice.engine.modes.skunk import LETTERS, Skunk
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.beats import Beat


def prompt(beat: Beat, pot: Skunk) -> str:
    letter = LETTERS[pot.round - 1]
    if beat.asking:
        return "What is in the pot now?"
    match beat.outcome or beat.step:
        case Busted(_, wipes=True):
            return "Two 1s! If you are standing, it is back to 0"
        case Busted():
            return "A 1! If you are standing, this round is 0"
        case PotBanked():
            return (
                f"That was round {pot.round}: {letter}"
                if pot.players
                else f"Write your score under {letter}, for round {pot.round}"
            )
        case Close():
            return "Everyone is sitting"
    return "Sit and keep the pot, or stay standing?" if pot.rolls else f"Round {letter}: everyone stand up!"


def sentences(rules: Rules) -> list[str]:
    return [
        "Everyone stands. We all share each roll.",
        "With no 1, add both dice to the pot.",
        "Sit down to keep what is in the pot.",
        "A 1 ends the round. If you are standing, you score 0 for it.",
        *["Two 1s take your earlier rounds too."] * rules.wipe,
        "Play a round for each letter of SKUNK. The highest total wins.",
    ]
