"""What a topic is made of."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from classroom_dice.engine.core.dice import Faces
from classroom_dice.lesson.questions.facts import Fact
from classroom_dice.light_tuples import NamedTuple

if TYPE_CHECKING:  # The first frame does without the methods.
    from classroom_dice.lesson.methods.method import Method, Picture

DIGITS = tuple(range(10))
TENS = tuple(range(0, 100, 10))


class Level(NamedTuple):
    """Some dice, and the question that each roll of them makes."""

    label: str  # from `tr_later`; short, for a button
    dice: tuple[Faces, ...]
    fact: Callable[..., Fact | None]  # given a face of each die; None for a roll that is not asked about
    signs: str = ""  # the keys that an answer may need besides digits: "-", or "r" before a remainder
    flash: float = 0  # seconds for which the dice show before they are covered
    colours: tuple[str, ...] = ()  # one for each die, where they have different jobs
    signed: bool = False  # whether the last die shows + as well as −


def _as_for_any_sum(fact: Fact) -> tuple[()]:
    return ()


class Topic(NamedTuple):
    """Where it gives no hint or method for a fact, those of an ordinary sum are used."""

    rules: tuple[str, ...]  # from `tr_later`, in pupils' words
    levels: tuple[Level, ...]
    asks: Callable[[Fact], str]
    # One for each wrong try, with the numbers that it shows. Any that shows the answer is left out.
    hints: Callable[[Fact], Iterable[tuple[str, Sequence[int]]]] = _as_for_any_sum
    methods: Callable[[Fact], Iterable["Method"]] = _as_for_any_sum  # the best first
    clue: Callable[[Fact], "Picture | None"] = lambda fact: None  # to count, after a wrong answer
    # For real dice, where `rules` leave something to the screen. It is given any one of the level's facts.
    for_pairs: Callable[[Level, Fact], Iterable[str]] | None = None
