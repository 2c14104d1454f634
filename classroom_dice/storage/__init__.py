"""Game files, saved matches, settings and exports. Only `load_rules` is public."""

from os import PathLike, fspath

from classroom_dice.engine import Rules, RulesError
from classroom_dice.engine.errors import wrong_argument
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.folders import data_folder
from classroom_dice.storage.games.rule_changes import changed_rules
from classroom_dice.storage.games.store import MyGames, find_game

__all__ = ["load_rules"]


def load_rules(id_or_file: str | PathLike[str], **changes: object) -> Rules:
    """The rules of a preset, a saved game or a game file, with any options changed. Raises RulesError."""
    name = fspath(id_or_file) if isinstance(id_or_file, PathLike) else id_or_file
    if not isinstance(name, str):
        raise wrong_argument(
            "id_or_file", id_or_file, "Use a game's id, such as 'boston', or the path of a game file."
        )
    try:
        game = find_game(name, MyGames(data_folder(), warn=lambda message: None))
    except StorageError as error:
        raise RulesError(str(error)) from error
    return changed_rules(game.rules, changes.items())
