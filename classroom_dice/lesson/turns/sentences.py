"""The rules of a turn in pupils' words."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import described
from classroom_dice.engine.core.expressions import Formula, written
from classroom_dice.engine.core.parsing import LETTERS, parse
from classroom_dice.engine.rules.rules import Rules, formula_of
from classroom_dice.lesson.wording.colours import colour_sentence
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.messages import number, tr, tr_count, tr_later

_SCORING = {
    "add": tr_later("Add up your dice."),
    "multiply": tr_later("Multiply your dice."),
    "add-then-multiply": tr_later("Add all but the last die, then multiply by the last."),
}
_DIFFERENCE = tr_later("Take the smaller from the larger.")
_KEEPING = {"highest": tr_later("Keep the highest."), "lowest": tr_later("Keep the lowest.")}
_OF_TWO = {
    "highest": tr_later("Roll the other 2. Keep the higher."),
    "lowest": tr_later("Roll the other 2. Keep the lower."),
}
_KEEPING_UNLESS = {
    "highest": tr_later("If none must stay, keep the highest."),
    "lowest": tr_later("If none must stay, keep the lowest."),
}
_KEEPING_THEN = {
    ("highest", "add"): tr_later("Keep the highest, then add."),
    ("highest", "multiply"): tr_later("Keep the highest, then multiply."),
    ("highest", "add-then-multiply"): tr_later("Keep the highest, then add and multiply."),
    ("lowest", "add"): tr_later("Keep the lowest, then add."),
    ("lowest", "multiply"): tr_later("Keep the lowest, then multiply."),
    ("lowest", "add-then-multiply"): tr_later("Keep the lowest, then add and multiply."),
}


def rolling(rules: Rules) -> str:
    dice, sides, faces = rules.dice, rules.sides, described(rules.die)
    if rules.hat and rules.faces:
        return tr_count(
            "Draw {count} die numbered {faces} from the hat, and roll.",
            "Draw {count} dice numbered {faces} from the hat, and roll.",
            dice,
            faces=faces,
        )
    if rules.hat and sides != 6:
        return tr_count(
            "Draw {count} die with {sides} sides from the hat, and roll.",
            "Draw {count} dice with {sides} sides from the hat, and roll.",
            dice,
            sides=sides,
        )
    if rules.hat:
        return tr_count(
            "Draw {count} die from the hat, and roll.", "Draw {count} dice from the hat, and roll.", dice
        )
    if rules.faces:
        return tr_count(
            "Roll {count} die numbered {faces}.", "Roll {count} dice numbered {faces}.", dice, faces=faces
        )
    if sides != 6:
        return tr_count(
            "Roll {count} die with {sides} sides.", "Roll {count} dice with {sides} sides.", dice, sides=sides
        )
    return tr_count("Roll {count} die.", "Roll {count} dice.", dice)


def rolling_and_keeping(rules: Rules) -> Iterator[str]:
    """A step for each roll where there are few, and they are all alike."""
    if rules.dice == 1 or rules.keep == "all" or rules.max_rolls == 1:
        yield rolling(rules)
        return
    yield " ".join((rolling(rules), *_keeping(rules)))
    one_a_roll = rules.keep != "choose" and not rules.must_keep
    if rules.max_rolls == 2 < rules.dice:
        yield tr("Roll the rest once more, and keep them all.")
    elif rules.max_rolls and rules.max_rolls < rules.dice:
        yield tr(
            "Roll the rest, and keep in the same way. On roll {last}, every die stays.", last=rules.max_rolls
        )
    elif one_a_roll and rules.dice <= 3:
        yield from [tr(_OF_TWO[rules.keep])] * (rules.dice == 3)
        yield tr("Roll the last die.")
    else:
        yield tr("Roll the rest, and keep in the same way, until all are kept.")


def _keeping(rules: Rules) -> Iterator[str]:
    if rules.must_keep:
        yield tr("Every {face} must stay.", face=listed(rules.must_keep))
    if rules.keep == "choose":
        yield tr("Keep at least one die.")
    else:
        yield tr((_KEEPING_UNLESS if rules.must_keep else _KEEPING)[rules.keep])


def scoring(rules: Rules) -> Iterator[str]:
    worth = [_zeros(rules)] if rules.zero_faces else []
    worth += filter(None, (colour_sentence(dice, adding=rules.score == "add") for dice in rules.hat))
    if worth:
        yield " ".join(worth)
    if _is_a_difference(rules):
        yield tr(_DIFFERENCE)
    elif (formula := formula_of(rules)) is not None:
        yield " ".join(_lettering(rules))
        yield _working_out(formula)
    else:
        yield tr(_SCORING[rules.score]) if rules.dice > 1 else tr("That is your score.")


def _is_a_difference(rules: Rules) -> bool:
    """A game for the youngest, so it is told without letters."""
    return rules.dice == 2 and rules.keep == "all" and formula_of(rules) == parse("a - b")


def _lettering(rules: Rules) -> Iterator[str]:
    letters = listed(LETTERS[: rules.dice])
    if rules.dice == 1:
        yield tr("Call your die {letter}.", letter=letters)
    elif rules.keep == "all" or rules.max_rolls == 1:
        yield tr("Call your dice {letters}, highest first.", letters=letters)
    else:
        yield tr("Call your dice {letters}, in the order you keep them.", letters=letters)
        if rules.keep == "choose" or rules.must_keep or (rules.max_rolls or rules.dice) < rules.dice:
            yield tr("From one roll, the highest comes first.")


def keeping_reminder(rules: Rules) -> str:
    if rules.dice == 1:
        return ""
    return tr(_KEEPING_THEN.get((rules.keep, rules.score)) or _KEEPING.get(rules.keep, ""))


def scoring_reminders(rules: Rules) -> Iterator[str]:
    if _is_a_difference(rules):
        yield tr(_DIFFERENCE)
    elif (formula := formula_of(rules)) is not None:
        yield _working_out(formula)
    if 0 < len(rules.zero_faces) <= 3:
        yield _zeros(rules)


def _working_out(formula: Formula) -> str:
    return tr("Work out {formula}.", formula=written(formula, number))


def _zeros(rules: Rules) -> str:
    return tr("Every {faces} counts zero.", faces=listed(rules.zero_faces))
