"""A score that a teacher wrote as a formula: each die once, as a letter."""

from collections.abc import Iterator

from classroom_dice.engine.core.expressions import Formula, leaves, written
from classroom_dice.engine.core.parsing import LETTERS, BadFormula, parse
from classroom_dice.messages import tr

LONGEST_FORMULA = 80
LARGEST_NUMBER = 1_000_000


def dice_in(formula: Formula) -> int:
    return sum(isinstance(leaf, str) for leaf in leaves(formula))


def checked_formula(text: str) -> str:
    """The formula in its standard spelling. Raises BadFormula."""
    if len(text) > LONGEST_FORMULA:
        raise BadFormula(tr("It is too long. Use {most} characters at most.", most=LONGEST_FORMULA))
    formula = parse(text)
    for reason in _faults(list(leaves(formula))):
        raise BadFormula(reason)
    # The standard spelling of 2(a+b) is longer, and whatever is saved has to be readable again.
    return standard if len(standard := written(formula)) <= LONGEST_FORMULA else " ".join(text.split())


def _faults(parts: list[int | str]) -> Iterator[str]:
    letters = [part for part in parts if isinstance(part, str)]
    if not letters:
        yield tr("It uses no dice. Write a for the first die, b for the second, as in a − b.")
    for letter in LETTERS[: len(set(letters))]:
        if letters.count(letter) > 1:
            yield tr("It has {letter} more than once. Use each die once; twice a is 2a.", letter=letter)
        if letter not in letters:
            yield tr("It leaves out {letter}. Use the letters in turn, from a.", letter=letter)
    if any(isinstance(part, int) and abs(part) > LARGEST_NUMBER for part in parts):
        yield tr("A number in it is too large. Use {most} at most.", most=LARGEST_NUMBER)
