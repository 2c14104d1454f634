"""A lesson or a game that comes from a file, or from the last time that the app ran."""

from functools import partial
from pathlib import Path

from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans import wording
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.games.game_file import is_game_file, read_game_file
from classroom_dice.storage.lessons.bookmark import Bookmark, BookmarkFile
from classroom_dice.storage.lessons.lesson_file import is_lesson_file, read_lesson_file
from classroom_dice.ui.screens.common.dialogs import Choice, Dialog, Offer
from classroom_dice.ui.toolkit.screen import Host


def take_file(host: Host, path: Path) -> bool:
    """False for a file that is neither a lesson nor a game. Nothing starts unasked, as a match may be on."""
    if is_lesson_file(path):
        _offer_lesson(host, host.session.my_lessons.bring_in(read_lesson_file(path)))
    elif is_game_file(path):
        _offer_game(host, read_game_file(path))
    else:
        return False
    return True


def _offer_lesson(host: Host, plan: LessonPlan) -> None:
    size = tr_count("{count} step", "{count} steps", len(plan.steps)), wording.length(plan.minutes)
    about = [own(plan.title), " · ".join(filter(None, size)), tr("It is with your lessons now.")]
    choices: list[Choice] = [(tr("Start the lesson"), partial(_start, host, plan)), (tr("Later"), None)]
    host.open(Offer(host, tr("Start this lesson?"), about, choices))


def _offer_game(host: Host, game: Game) -> None:
    def play() -> None:
        host.session.start(game)
        host.show_class()

    about = [own(game.title), tr("To keep it, save it in the teacher panel.")]
    host.open(Offer(host, tr("Play this game?"), about, [(tr("Play"), play), (tr("Cancel"), None)]))


def offer_to_carry_on(host: Host) -> bool:
    """Returns whether there is a lesson to carry on with."""
    file = BookmarkFile(host.session.folder, host.session.notices.append)
    if mark := file.load():
        about = [own(mark.plan.title), wording.place(mark.plan, mark.at)]
        choices: list[Choice] = [
            (tr("Carry on"), partial(_start, host, mark.plan, mark)),
            (tr("Leave the lesson"), partial(host.session.try_to_save, partial(file.save, None))),
        ]
        host.open(Dialog(host, tr("Carry on with the lesson?"), about, choices))
    return mark is not None


def _start(host: Host, plan: LessonPlan, mark: Bookmark | None = None) -> None:
    host.session.start_lesson(plan, mark)
    host.show_class()
