"""`classroom-dice` with no command: open the class view."""

import gc
import re
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from classroom_dice.cli.console import warn
from classroom_dice.cli.parser import Parser, UsageError, language_code, whole_number
from classroom_dice.engine.errors import quoted
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.matches.players import clean_names
from classroom_dice.engine.rules.options import spelling
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.game import Game
from classroom_dice.storage.folders import (
    FolderNote,
    account_folder,
    data_folder,
    pooled_folder,
    released_folder,
)
from classroom_dice.storage.games.game_file import glance_at, has_steps
from classroom_dice.storage.games.store import MyGames, find_game, first_game, with_settings
from classroom_dice.storage.settings import SettingsFile

if TYPE_CHECKING:
    from classroom_dice.lesson.plans.plan import LessonPlan

USUAL_WINDOW = (1280, 720)
SMALLEST_WINDOW = (800, 600)
LARGEST_WINDOW = (7680, 4320)


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("--game", metavar="ID|FILE", help="start a new match of this game, or of a game file")
    add("--lesson", metavar="ID|FILE", help="start this lesson, or a lesson file")
    parser.add_rule_changes()
    add("--players", metavar='"Ana,Ben"', help="1 to 40 names, with commas between")
    add("--class", dest="class_list", metavar="FILE", type=Path, help="bring in a class list")
    parser.add_seed()
    add(
        "--windowed",
        metavar="WxH",
        nargs="?",
        const=USUAL_WINDOW,
        type=_window_size,
        help="play in a window, 1280x720 unless a size is given",
    )
    add("--display", metavar="N", type=whole_number("--display", 0, 99), help="which screen; the first is 0")
    add("--language", metavar="CODE", type=language_code("--language"), help="the language on the screen")


def run(arguments: Namespace) -> int:
    gc.disable()  # Loading makes many objects and no garbage. The first frame turns it on again.
    try:
        return _play(arguments)
    finally:
        gc.enable()


def _play(arguments: Namespace) -> int:
    note = _move_in()
    lesson = _lesson(arguments)
    game = _game(arguments.game, arguments.set)
    players = None if arguments.players is None else clean_names(arguments.players.split(","))
    if game and players and any(spelling(each.partition("=")[0]) == "together" for each in arguments.set):
        _check_together(game.rules, len(players))
    if arguments.class_list:
        from classroom_dice.storage.class_lists import read_file

        if has_steps(glance_at(arguments.class_list)):
            raise UsageError(
                f"{quoted(str(arguments.class_list))} is a lesson, not a class list. Use --lesson."
            )
        read_file(arguments.class_list)
    # Only now, so that a mistake is answered without the wait for pygame.
    from classroom_dice.ui.shell.launch import Launch, NoDisplay, run

    try:
        return run(
            Launch(
                game,
                players,
                arguments.seed,
                arguments.windowed,
                arguments.display,
                arguments.class_list,
                lesson,
                arguments.language,
                note,
                arguments.dropped,
            )
        )
    except NoDisplay as error:
        raise UsageError(str(error)) from error


def _move_in() -> FolderNote | None:
    """Before anything is looked up in the data folder."""
    local, pooled = released_folder(), pooled_folder()
    if not (folder := local or pooled):
        return None
    from classroom_dice.storage.moving_in import bring_along, tell_of_pooling  # Late, as it is rare.

    return bring_along(folder, account_folder()) if local else tell_of_pooling(folder)


def _lesson(arguments: Namespace) -> "LessonPlan | None":
    if arguments.lesson is None:
        return None
    if arguments.game is not None or arguments.set:
        raise UsageError("A lesson has its own games and rules. Use --lesson without --game and --set.")
    from classroom_dice.storage.lessons.store import MyLessons, find_lesson

    return find_lesson(arguments.lesson, MyLessons(data_folder(), warn))


def _game(id_or_file: str | None, settings: list[str]) -> Game | None:
    if id_or_file is not None:
        return with_settings(find_game(id_or_file, MyGames(data_folder(), warn)), settings)
    if settings:
        return with_settings(SettingsFile(data_folder(), warn).load().game or first_game(), settings)
    return None


def _check_together(rules: Rules, players: int) -> None:
    if rules.together and not mode_of(rules).may_play_together(rules, players):
        raise UsageError(f"together is for 2 to 6 players, not {players}. Change --players, or leave it out.")


def _window_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text):
        size = int(found[1]), int(found[2])
        if all(SMALLEST_WINDOW[side] <= size[side] <= LARGEST_WINDOW[side] for side in (0, 1)):
            return size
    limits = "{}x{} to {}x{}".format(*SMALLEST_WINDOW, *LARGEST_WINDOW)
    raise UsageError(f"--windowed can't be {quoted(text)}. Use a size from {limits}, such as 1280x720.")
