"""`classroom-dice solve`."""

import json
import sys
from argparse import Namespace

from classroom_dice.cli.parser import Parser, UsageError, whole_number
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.making.search import solve
from classroom_dice.engine.making.ways import Allowed, equation

_FEWEST, _MOST = 3, 5
_MOST_WAYS = 10


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "dice", nargs="*", type=whole_number("A die", 0, 9999), metavar="DIE", help="what each die shows"
    )
    parser.add_argument(
        "--target", type=whole_number("--target", 0, 100_000), metavar="N", help="the number to make"
    )
    parser.add_argument("--fractions", action="store_true", help="let a step leave a fraction")
    parser.add_argument("--json", action="store_true", help="give the easiest way as JSON")


def run(arguments: Namespace) -> int:
    if not _FEWEST <= len(arguments.dice) <= _MOST:
        raise UsageError(f"Give {_FEWEST} to {_MOST} dice together, as in: solve 6 2 5 3 --target 24")
    if arguments.target is None:
        raise UsageError("There is no target. Add one, as in --target 24.")
    value, ways = finished(
        solve(tuple(arguments.dice), arguments.target, Allowed(fractions=arguments.fractions))
    )
    if arguments.json:
        answer = {"value": value, "working": equation(ways[0])}
        print(json.dumps(answer, ensure_ascii=not _has_every_sign()))
        return 0
    if value != arguments.target:
        print(f"These dice can't make {arguments.target}. The closest is {value}.")
    lines = "\n".join(map(equation, ways[:_MOST_WAYS]))
    print(lines if _has_every_sign() else lines.translate(str.maketrans("−×÷", "-*/")))
    if len(ways) > _MOST_WAYS:
        print(f"and {len(ways) - _MOST_WAYS} more")
    return 0


def _has_every_sign() -> bool:
    """Older consoles would print a question mark for some."""
    return (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")
