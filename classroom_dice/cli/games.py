"""`classroom-dice games`."""

from argparse import Namespace

from classroom_dice.cli.console import warn
from classroom_dice.cli.parser import Parser
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.games.store import MyGames, presets


def add_arguments(parser: Parser) -> None:
    """There are none."""


def run(arguments: Namespace) -> int:
    games = [*presets(), *MyGames(data_folder(), warn).all()]
    id_width = max(len(game.id) for game in games)
    title_width = max(len(game.title) for game in games)
    for game in games:
        print(f"{game.id:{id_width}}  {game.title:{title_width}}  {game.teaches or 'My game'}")
    return 0
