"""Times-table facts that are worked out from easier ones. Each picture keeps both factors in sight."""

from collections.abc import Iterator

from classroom_dice.engine.core.expressions import written
from classroom_dice.lesson.methods.method import Array, Number, Picture
from classroom_dice.lesson.methods.pictures import fits_an_array, in_parts
from classroom_dice.lesson.methods.plan import Plan, minus, times
from classroom_dice.messages import number, numerals, tr

_LAST_TABLE = 12


def from_easier_facts(large: int, small: int) -> Iterator[Plan]:
    """The best first."""
    other = {large: small, small: large}
    for factor, way in (
        (5, _counting),
        (9, _ten_less_one),
        (3, _counting),
        (4, _doubling),
        (8, _doubling),
        (5, _tens),
    ):
        if other.get(factor, 0) > 2:
            yield from way(factor, other[factor])


def _counting(stride: int, count: int) -> Iterator[Plan]:
    if count <= _LAST_TABLE:
        totals = tuple(Number(stride * at) for at in range(1, count + 1))
        array = Array((Number(stride),), (Number(1),) * count, totals)
        title = tr("Count in {stride}s", stride=number(stride))
        yield Plan("skip-counting", title, times(max(stride, count), min(stride, count)), picture=array)


def _ten_less_one(nine: int, each: int) -> Iterator[Plan]:
    if each <= _LAST_TABLE and each != 10:
        array = Array((Number(each),), (Number(nine),), crossed_out=True)
        title = tr("Ten {each}s, less one {each}", each=number(each))
        yield Plan("ten-less-one", title, minus(times(10, each), each), picture=array)


def _doubling(factor: int, each: int) -> Iterator[Plan]:
    if factor == 4:
        title, note, bands = tr("Double, then double again"), tr("4 is 2 × 2."), [2, 2]
    else:
        title, note, bands = tr("Double three times"), tr("8 is 2 × 2 × 2."), [2, 2, 4]
    *earlier, last = (times(each * 2**at, 2) for at in range(len(bands)))
    picture: Picture = in_parts(each, bands)
    if fits_an_array(factor, each):
        picture = Array(tuple(Number(band, tint) for tint, band in enumerate(bands)), (Number(each),))
    yield Plan("doubling", title, last, tuple(earlier), note, picture)


def _tens(five: int, even: int) -> Iterator[Plan]:
    if even % 2 == 0 and 4 < even != 10:
        half, numeral = even // 2, numerals([five * even])
        note = tr("{whole} is {sum}.", whole=numeral(even), sum=written(times(2, half), numeral))
        picture = in_parts(five, [2] * half) if fits_an_array(five, even) else None
        yield Plan("pair-to-ten", tr("Find a 10"), times(10, half), (times(five, 2),), note, picture)
