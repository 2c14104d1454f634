"""Mixed times tables. The first die picks the table."""

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.expressions import TIMES, Operation
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.topics.topic import Level, Topic
from classroom_dice.messages import tr, tr_later


def _product(table: int, count: int) -> Fact | None:
    """Times 1 is left out, since the other die would show the answer."""
    return None if count == 1 else Fact(Form.SUM, table * count, Operation(TIMES, (table, count)))


TOPIC = Topic(
    rules=(tr_later("The first die picks the times table."), tr_later("Multiply it by the other die.")),
    levels=(
        Level(tr_later("2, 5 and 10"), ((2, 5, 10), numbered(12)), _product),
        Level(tr_later("3, 4 and 8"), ((3, 4, 8), numbered(12)), _product),
        Level(tr_later("All to 12"), ((*range(2, 13), 12), numbered(12)), _product),
    ),
    asks=lambda fact: tr("What does it make?"),
)
