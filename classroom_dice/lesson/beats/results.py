"""The table by round, as far as the class has seen it."""

from collections.abc import Callable, Iterator

from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.matches.formats import Scores
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.wording.goals import round_of
from classroom_dice.light_tuples import NamedTuple


class Column(NamedTuple):
    """One round's scores, or the standings."""

    title: str
    scores: Scores
    marked: tuple[int, ...] = ()
    paid: bool = False  # whether the marked scores cost a counter, and so are no cause for gold
    struck: tuple[int, ...] = ()
    long_title: str = ""  # for when there is room


def round_column(round: int, scores: Scores, marked: tuple[int, ...]) -> Column:
    return Column(str(round), scores, marked, long_title=round_of(round, None))


class Results(NamedTuple):
    """The table of scores, after a round or at the end of the match."""

    names: dict[int, str]  # in the order of the list: nobody is ranked from the bottom
    columns_back: Callable[[], Iterator[Column]]  # the latest first, since there may be thousands
    standing: Column
    featured: tuple[int, ...]
    opens_on: tuple[int, ...]
    final: bool
    winners: tuple[int, ...]  # of the match if it is over, or else of the round


def results(beat: Beat, title: str, columns_back: Callable[[], Iterator[Column]]) -> Results:
    """With the winners featured, once there are any."""
    state, mode = beat.state, mode_of(beat.state.rules)
    present = {index: player for index, player in enumerate(state.players) if not player.left}
    standing = Column(title, {index: mode.standing(state, player) for index, player in present.items()})
    winners = beat.step.winners if isinstance(beat.step, Over) else ()
    names = {index: player.name for index, player in present.items()}
    return Results(names, columns_back, standing, winners, winners, isinstance(beat.step, Over), winners)
