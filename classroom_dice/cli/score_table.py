"""What `odds` and `simulate` share: the game they are asked about, and a table with a bar chart."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from classroom_dice.cli.console import warn
from classroom_dice.cli.parser import Parser, UsageError
from classroom_dice.lesson.game import Game
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.games.store import MyGames, find_game, preset, preset_ids, with_settings

_BAR = 36


def add_game_arguments(parser: Parser, with_json: bool = True) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", nargs="?", help="the id of a game, or a game file")
    add("--set", metavar="KEY=VALUE", action="append", default=[], help="change a rule, as in --set dice=4")
    if with_json:
        add("--json", action="store_true", help="answer in JSON")


def chosen_game(arguments: Namespace) -> Game:
    if arguments.game is None:
        raise UsageError("Name a game, such as boston. To list them, run classroom-dice games.")
    name = arguments.game  # Finding the data folder takes longer than solving most presets.
    game = preset(name) if name in preset_ids() else find_game(name, MyGames(data_folder(), warn))
    return with_settings(game, arguments.set)


def per_cent(share: Fraction) -> str:
    """Never 0% for what can happen, or 100% for what may not."""
    if 0 < share < Fraction(1, 100_000):
        return "<0.001%"
    return ">99.999%" if Fraction(99_999, 100_000) < share < 1 else f"{float(share):.3%}"


def table(
    shares: Mapping[int, Fraction], lowest_wins: bool, headings: Sequence[str], more: Mapping[int, object]
) -> Iterator[str]:
    """A line for each score, in plain ASCII. `headings` name the share and the column of `more`."""
    rows = [["Score", headings[0], "At most" if lowest_wins else "At least", *headings[1:]]]
    below = Fraction(0)
    for score, share in shares.items():
        so_far = below + share if lowest_wins else 1 - below
        rows.append([str(score), per_cent(share), per_cent(so_far), *([str(more[score])] if more else [])])
        below += share
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    tallest = float(max(shares.values()))
    bars = ["", *("#" * round(_BAR * float(share) / tallest) for share in shares.values())]
    for row, bar in zip(rows, bars, strict=True):
        yield "  ".join([*map(str.rjust, row, widths), bar]).rstrip()
