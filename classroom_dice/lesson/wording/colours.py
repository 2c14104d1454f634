"""The hat's colours, and what each does."""

from classroom_dice.engine.core.dice import Die, Hat, HatDice
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.scoring import colour_rule
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.messages import number, tr, tr_count, tr_later

_NAMES = {
    "white": tr_later("White"),
    "red": tr_later("Red"),
    "blue": tr_later("Blue"),
    "green": tr_later("Green"),
    "yellow": tr_later("Yellow"),
}
_DICE = {
    "red": tr_later("red {face}"),
    "blue": tr_later("blue {face}"),
    "green": tr_later("green {face}"),
    "yellow": tr_later("yellow {face}"),
}
_EFFECTS = {
    "zero": tr_later("{colour} counts zero."),
    "double": tr_later("{colour} counts double."),
    "plus": tr_later("{colour} counts {plus} more."),
    "doubles-roll": tr_later("{colour} doubles all you keep with it."),
    "minus": tr_later("{colour} is taken away."),
}
_NOTES = {
    "zero": tr_later("Counts 0"),
    "double": tr_later("Double"),
    "plus": tr_later("Plus {plus}"),
    "doubles-roll": tr_later("Doubler"),
    "minus": tr_later("Minus"),
}


def colour_name(colour: str) -> str:
    return tr(_NAMES[colour])


def colour_sentence(dice: HatDice, adding: bool = True) -> str:
    """Empty for plain dice."""
    if dice.effect == "minus" and not adding:
        return tr("{colour} counts as a minus number.", colour=tr(_NAMES[dice.colour]))
    return tr(_EFFECTS.get(dice.effect, ""), colour=tr(_NAMES[dice.colour]), plus=dice.plus)


def how_many(dice: HatDice) -> str:
    count = dice.number
    return {
        "white": tr_count("{count} white", "{count} white", count),
        "red": tr_count("{count} red", "{count} red", count),
        "blue": tr_count("{count} blue", "{count} blue", count),
        "green": tr_count("{count} green", "{count} green", count),
        "yellow": tr_count("{count} yellow", "{count} yellow", count),
    }[dice.colour]


def filling_the_hat(hat: Hat) -> str:
    return tr("Put dice in a hat: {dice}. They go back after each turn.", dice=listed(map(how_many, hat)))


def die_words(die: Die) -> str:
    return tr(_DICE[die.colour], face=number(die.face)) if die.colour in _DICE else number(die.face)


def note_under(rules: Rules, face: int | None, colour: str) -> str:
    """Why a die brings something other than its face to the sum."""
    rule, is_zero = colour_rule(rules, colour), face in rules.zero_faces
    if rule.effect == "doubles-roll" and is_zero:
        return tr("0, doubler")
    effect = "zero" if is_zero and rule.effect in ("plain", "minus") else rule.effect
    return tr(_NOTES.get(effect, ""), plus=rule.plus)
