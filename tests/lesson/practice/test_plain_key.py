from random import Random

from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation, value
from classroom_dice.lesson.practice.keys import key_of, plain_key
from classroom_dice.lesson.questions.facts import Fact, Form


def test_the_quick_way_gives_the_same_key():
    random = Random(1)
    for operator in (PLUS, TIMES) * 100:
        working = Operation(operator, tuple(random.choices(range(15), k=random.randint(2, 10))))
        assert plain_key(operator, working.terms) == key_of(Fact(Form.SUM, value(working), working))
