"""A game's rules in pupils' words, made from the rules in force."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from classroom_dice.engine.core.dice import Die, HatDice
from classroom_dice.engine.core.steps import Choose, Done
from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.strategy import sensible_keep
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes import skunk
from classroom_dice.lesson.questions import practice
from classroom_dice.lesson.wording.phrases import counted, dice, listed
from classroom_dice.messages import number

_SCORING = {
    "add": "Add up your dice.",
    "multiply": "Multiply your dice.",
    "add-then-multiply": "Add all but the last die, then multiply by the last.",
}
_STARTING = {
    "roll-off": "The highest roll starts.",
    "first": "",
    "random": "Who starts is picked at random.",
}


def sentences(rules: Rules) -> list[str]:
    if rules.play == "quick-fire":
        return _quick_fire_sentences(rules)
    if rules.play == "shared":
        return skunk.sentences(rules)
    starting = _STARTING[rules.starter] if rules.play == "turns" else ""
    return [each for each in (starting, *turn_sentences(rules), *_match_sentences(rules)) if each]


def _quick_fire_sentences(rules: Rules) -> list[str]:
    count = f"There {'is' if rules.questions == 1 else 'are'} {counted(rules.questions, 'sum')}."
    rolling = list(turn_sentences(replace(QuickFire.opening(rules).rules, keep="all")))
    picked = [] if rules.focus == "any" else [f"The dice are picked to practise {_focus(rules)}."]
    return [*rolling, *picked, "Work it out in your head. Then we see how.", count]


def _focus(rules: Rules) -> str:
    names = {"make-ten": "making ten", "times-table": f"the {rules.times_table} times table"}
    return names.get(rules.focus, rules.focus.replace("-", " "))


def turn_sentences(rules: Rules) -> Iterator[str]:
    some_dice = dice(rules.dice) if rules.sides == 6 else f"{dice(rules.dice)} with {rules.sides} sides"
    yield f"Draw {some_dice} from the hat, and roll." if rules.hat else f"Roll {some_dice}."
    if rules.crew:
        yield from _crew_sentences(rules)
        return
    if rules.play == "free":
        yield "Tap a die to hold it. Tap again to free it."
    elif rules.dice > 1 and rules.keep != "all" and rules.max_rolls != 1:
        yield from _keeping_sentences(rules)
    if rules.zero_faces:
        yield f"Every {listed(rules.zero_faces)} counts zero."
    yield from filter(None, map(colour_sentence, rules.hat))
    if rules.dice > 1:
        yield _SCORING[rules.score]


def _crew_sentences(rules: Rules) -> Iterator[str]:
    yield f"You have {counted(rules.max_rolls or 1, 'roll')} to find a 6, then a 5, then a 4."
    yield "They are your ship, captain and crew. Without all three you score 0."
    yield f"The rest is your cargo: {'multiply it' if rules.score == 'multiply' else 'add it up'}."
    yield "With a roll to spare, you may roll the cargo again."


def _keeping_sentences(rules: Rules) -> Iterator[str]:
    if rules.must_keep:
        yield f"Every {listed(rules.must_keep)} must stay."
    if rules.keep == "choose":
        yield "Keep at least one die from each roll."
    else:
        yield f"If none must stay, keep the {rules.keep}." if rules.must_keep else f"Keep the {rules.keep}."
    if rules.max_rolls and rules.max_rolls < rules.dice:
        yield f"Roll the rest. On roll {rules.max_rolls}, every die stays."
    else:
        yield "Roll the rest until all are kept."


def colour_sentence(rule: HatDice) -> str:
    colour = rule.colour.capitalize()
    return {
        "plain": "",
        "zero": f"{colour} counts zero.",
        "double": f"{colour} counts double.",
        "plus": f"{colour} counts {rule.plus} more.",
        "doubles-roll": f"{colour} doubles all you keep with it.",
    }[rule.effect]


def _match_sentences(rules: Rules) -> Iterator[str]:
    if rules.play == "free":
        return
    if rules.turns > 1:
        yield f"Take {rules.turns} turns. Only your best counts."
    yield from _goal(rules)
    if rules.rotate_starter:
        yield "Each round, the next player starts."


def _goal(rules: Rules) -> list[str]:
    best, worst = ("highest", "lowest") if rules.wins == "highest" else ("lowest", "highest")
    match rules.match:
        case "total" if rules.rounds:
            return [f"The {best} total after {counted(rules.rounds, 'round')} wins."]
        case "total":
            return [f"The {best} total wins when we stop."]
        case "race":
            return [
                f"The last round is when a total reaches {number(rules.race_to)}.",
                f"The {best} total wins.",
            ]
        case "counters":
            return [
                f"Start with {counted(rules.counters, 'counter')}. The {worst} score puts one in the middle.",
                "The last player with counters wins.",
            ]
    return [f"The {best} score wins the round.", f"Be first to win {counted(rules.rounds_to_win, 'round')}."]


def reminders(rules: Rules) -> list[str]:
    """The heart of the rules for the top of the screen, most telling first, to show as many as fit."""
    sum_word = {"add": "add", "multiply": "multiply", "add-then-multiply": "add and multiply"}[rules.score]
    if rules.crew or rules.play == "shared":
        return ["Find a 6, a 5 and a 4." if rules.crew else "Sit down before a 1 comes."]
    found = ["Tap a die to hold it."] if rules.play == "free" else []
    if rules.play == "turns" and rules.keep in ("highest", "lowest") and rules.dice > 1:
        found.append(f"Keep the {rules.keep}, then {sum_word}.")
    if 0 < len(rules.zero_faces) <= 3:
        found.append(f"Every {listed(rules.zero_faces)} counts zero.")
    if rules.play == "turns" and (rules.wins == "lowest" or not found or rules.zero_faces):
        found.insert(0 if rules.wins == "lowest" else len(found), f"{rules.wins.capitalize()} wins.")
    return found


@lru_cache(maxsize=16)  # The panel asks at every layout.
def example(rules: Rules, avoid: frozenset[int] = frozenset()) -> Turn:
    """A turn that shows the rules at work. It steers clear of scores that are being asked for."""
    if rules.play == "quick-fire" and rules.focus != "any":
        quick_fire, game = QuickFire.opening(rules), Game("", "", rules)
        rolls = (practice.next_sum(game, quick_fire, seed).faces for seed in range(4))
        turns = [Turn.of_one_roll(quick_fire.rules, tuple(map(Die, faces))) for faces in rolls]
    else:
        turns = [_sensible_turn(rules, Random(seed)) for seed in range(12)]
    return max(turns, key=lambda turn: (turn.score not in avoid, turn.score > 0, _variety(turn)))


def _variety(turn: Turn) -> tuple[int, ...]:
    kept = [die for roll in turn.kept for die in roll]
    special = {die.face for die in kept} & {*turn.rules.zero_faces, *turn.rules.must_keep}
    return len({die.colour for die in kept}), bool(special), -abs(len(turn.rolls) - 3), len(set(kept))


def _sensible_turn(rules: Rules, random: Random) -> Turn:
    if rules.play == "quick-fire":
        rules = QuickFire.opening(rules).rules
    turn = Turn(rules if rules.play == "turns" else replace(rules, keep="all"))
    while not isinstance(step := turn.step, Done):
        turn = turn.apply(sensible_keep(turn, step) if isinstance(step, Choose) else step.sample(random))
    return turn
