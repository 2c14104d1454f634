"""A plan regroups the numbers of a working. Each operation in it becomes one step."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from classroom_dice.engine.core.expressions import MINUS, PLUS, TIMES, Expression, Operation
from classroom_dice.lesson.methods.method import Picture
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, numerals, tr, tr_count

Pair = tuple[int, int]


class Plan(NamedTuple):
    """One way to regroup a sum or a product, before it is made into a `Method`."""

    kind: str
    title: str
    last: Operation  # what the picture shows
    earlier: tuple[Operation, ...] = ()  # their results are plain numbers in what follows
    note: str = ""
    picture: Picture | None = None  # where the last operation alone would lose sight of the question


def plus(*terms: Expression) -> Operation:
    return Operation(PLUS, terms)


def minus(*terms: Expression) -> Operation:
    return Operation(MINUS, terms)


def times(*terms: Expression) -> Operation:
    return Operation(TIMES, terms)


def without(numbers: Sequence[int], taken: Iterable[int]) -> list[int]:
    rest = list(numbers)
    for each in taken:
        rest.remove(each)
    return rest


def paired(numbers: Sequence[int], suits: Callable[[int, int], bool]) -> tuple[list[Pair], list[int]]:
    """As many suitable pairs as there are, and the numbers left over."""
    pairs, rest = [], list(numbers)
    while pair := next((pair for pair in combinations(rest, 2) if suits(*pair)), None):
        pairs.append(pair)
        rest = without(rest, pair)
    return pairs, rest


def places(whole: int) -> list[int]:
    """305 is 300 and 5."""
    digits = str(whole)
    return [int(digit) * 10 ** (len(digits) - at) for at, digit in enumerate(digits, 1) if digit != "0"]


def split_note(whole: int, parts: Iterable[int], largest: int) -> str:
    """Digits are grouped as they are in the largest number of the method."""
    numeral = numerals([whole, largest])
    return tr("Split {whole} into {parts}.", whole=numeral(whole), parts=listed(map(numeral, parts)))


def lots_note(count: int, each: int) -> str:
    shown = numerals([count * each])(each)
    return tr_count("There is {count} lot of {each}.", "There are {count} lots of {each}.", count, each=shown)


def bridge_title(tens: int) -> str:
    return tr("Bridge through ten") if tens == 10 else tr("Bridge through {tens}", tens=number(tens))
