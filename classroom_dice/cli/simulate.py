"""`classroom-dice simulate`."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from random import Random
from time import monotonic

from classroom_dice.cli.game_arguments import add_game_arguments, chosen_game
from classroom_dice.cli.parser import Parser, UsageError, whole_number
from classroom_dice.cli.score_table import table
from classroom_dice.engine.chances import with_odds
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.solver.simulation import scores
from classroom_dice.lesson.game import Game

MOST_TURNS = 10_000_000
_BATCH = 200
_QUIET_SECONDS = 0.5
_BAR = 30


def add_arguments(parser: Parser) -> None:
    add_game_arguments(parser)
    parser.add_argument("--json", action="store_true", help="answer in JSON")
    parser.add_argument(
        "--turns", metavar="N", type=whole_number("--turns", 1, MOST_TURNS), help=f"1 to {MOST_TURNS}"
    )
    parser.add_seed()


def run(arguments: Namespace) -> int:
    game, turns = chosen_game(arguments), arguments.turns
    if turns is None:
        raise UsageError("Say how many turns to play, as in --turns 1000.")
    counts = _count(finished(scores(with_odds(game.rules), Random(arguments.seed))), turns)
    print(json.dumps({"turns": turns, "counts": counts}) if arguments.json else _as_text(game, counts, turns))
    return 0


def _count(stream: Iterator[int], turns: int) -> dict[int, int]:
    counts: Counter[int] = Counter()
    watched = bool(sys.stderr and sys.stderr.isatty())
    due, shown = monotonic() + _QUIET_SECONDS, ""
    try:
        for done in range(0, turns, _BATCH):
            if watched and monotonic() >= due:
                due = monotonic() + 0.1
                shown = f"[{'#' * (_BAR * done // turns):{_BAR}}] {100 * done // turns:2}%"
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
            counts.update(islice(stream, min(_BATCH, turns - done)))
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
    return dict(sorted(counts.items()))


def _as_text(game: Game, counts: dict[int, int], turns: int) -> str:
    shares = {score: Fraction(count, turns) for score, count in counts.items()}
    mean = sum(score * count for score, count in counts.items()) / turns
    title = f"{game.title}: 1 simulated turn" if turns == 1 else f"{game.title}: {turns:,} simulated turns"
    rows = table(shares, game.rules.wins != "highest", ["Share", "Count"], counts)
    return "\n".join([title, "", *rows, "", f"Average: {mean:.3f}"])
