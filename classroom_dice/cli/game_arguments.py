"""The game that `odds`, `simulate` and `sheet` are asked about."""

from argparse import Namespace

from classroom_dice.cli.console import warn
from classroom_dice.cli.parser import Parser, UsageError
from classroom_dice.lesson.game import Game
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.games.store import MyGames, find_game, preset, preset_ids, with_settings


def add_game_arguments(parser: Parser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help="the id of a game, or a game file")
    parser.add_rule_changes()


def chosen_game(arguments: Namespace) -> Game:
    if arguments.game is None:
        raise UsageError("Name a game, such as boston. To list them, run classroom-dice games.")
    name = arguments.game  # Finding the data folder takes longer than solving most presets.
    game = preset(name) if name in preset_ids() else find_game(name, MyGames(data_folder(), warn))
    return with_settings(game, arguments.set)
