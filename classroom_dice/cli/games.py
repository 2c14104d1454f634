"""`classroom-dice games`."""

from argparse import Namespace

from classroom_dice.cli.console import print_list, warn
from classroom_dice.cli.parser import Parser
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.games.store import MyGames, presets


def add_arguments(parser: Parser) -> None:
    """There are none."""


def run(arguments: Namespace) -> int:
    games = [*presets(), *MyGames(data_folder(), warn).all()]
    print_list([(game.id, game.title, game.teaches or "My game") for game in games])
    return 0
