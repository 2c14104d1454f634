"""From the command line's wishes to a running window."""

import gc
import os
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from classroom_dice.app.session import Session
from classroom_dice.lesson.game import Game
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.crash_log import record_error
from classroom_dice.storage.files import discard
from classroom_dice.storage.folders import BOOKMARK, FolderNote, data_folder, is_standalone
from classroom_dice.ui.screens.common.dialogs import trouble_text
from classroom_dice.ui.shell import display
from classroom_dice.ui.shell.app import App
from classroom_dice.ui.shell.display import NoDisplay
from classroom_dice.ui.toolkit.motion import FRAME

if TYPE_CHECKING:
    from classroom_dice.lesson.plans.plan import LessonPlan

__all__ = ["Launch", "NoDisplay", "open_app", "run"]

IDLE_FRAME = 1 / 30
IDLE_AFTER = 2.0  # seconds without input, by which time every motion has ended


class Launch(NamedTuple):
    """What the command line asked for."""

    game: Game | None = None
    players: tuple[str, ...] | None = None
    seed: int | None = None
    windowed: tuple[int, int] | None = None
    display: int | None = None
    class_list: Path | None = None
    lesson: "LessonPlan | None" = None
    language: str | None = None
    note: FolderNote | None = None
    dropped: tuple[Path, ...] = ()  # on the app's icon


def run(launch: Launch) -> int:
    try:
        _loop(open_app(launch, time.monotonic()))
    except NoDisplay:
        raise
    except Exception as error:  # The app could not even show its own message.
        message = trouble_text(record_error(data_folder(), error))
        if not is_standalone():  # The standalone app shows every NoDisplay in a box itself.
            display.show_error(message)
        raise NoDisplay(message) from error
    finally:
        display.stop()
    return 0


def open_app(launch: Launch, now: float) -> App:
    display.start()
    if launch.display is not None and launch.display >= display.count():
        raise NoDisplay(
            tr(
                "There is no display {number}. Use 0 to {last}.",
                number=launch.display,
                last=display.count() - 1,
            )
        )
    session = Session(data_folder(), launch.seed, launch.language)
    if launch.note:
        session.notices.append(tr(launch.note.message, folder=launch.note.folder))
    if launch.display is not None:
        session.change(display=launch.display)
    # An ordinary window opens where the teacher is sitting.
    screen_number = display.for_the_class(
        (session.settings.display or 0) if launch.windowed else session.settings.display
    )
    window = display.open_first_window(screen_number, launch.windowed)
    app = App(session, window, fullscreen=not launch.windowed)
    if not launch.windowed:
        app.windows.open_presenter()
    if launch.class_list:
        app.guarded(partial(app.bring_in, launch.class_list), now)
    if launch.game or launch.players:
        discard(session.folder / BOOKMARK)  # Another match leaves a lesson, here as at any time.
        session.start(launch.game or session.game, launch.players)
    if launch.lesson:
        app.guarded(partial(session.start_lesson, launch.lesson), now)
    elif not (launch.game or launch.players or launch.class_list):
        app.guarded(partial(_offer_to_carry_on, app), now)
    for path in launch.dropped:
        app.guarded(partial(app.bring_in, path), now)
    app.guarded(partial(app.refresh, now), now)
    app.draw(now)
    display.finish_opening(window)
    return app


def _offer_to_carry_on(app: App) -> None:
    if os.path.exists(app.session.folder / BOOKMARK):  # noqa: PTH110 - Path's raises in a locked folder
        from classroom_dice.ui.screens.lesson import arriving

        if arriving.offer_to_carry_on(app):
            return
    if unfinished := app.session.unfinished():
        from classroom_dice.ui.screens import reopening

        reopening.offer(app, unfinished)


def _loop(app: App) -> None:
    """Polling costs less when idle than `event.wait` does."""
    gc.freeze()  # What has been loaded stays for good, so no collection need pause to look through it.
    gc.enable()
    from classroom_dice.app.platform.scan_codes import fill_in_scan_codes  # Late, to keep the start quick.

    fill_in_scan_codes()
    with_icon: list[pygame.Window] = []
    last_input = 0.0
    while app.running:
        # Each new window comes with pygame's icon, which on macOS also takes over the Dock.
        if with_icon != (windows := [stack.window for stack in app.windows.stacks]):
            with_icon = windows
            for window in windows:
                display.set_icon(window)
        now = time.monotonic()
        for event in app.take_events(now):
            last_input = now
            app.handle(event, now)
        app.draw(time.monotonic())
        app.tend_speaker()
        frame = FRAME if now - last_input < IDLE_AFTER else IDLE_FRAME
        app.session.roster.forget_for(frame / 2)
        app.session.jobs.run_for(now + frame - time.monotonic())
        time.sleep(max(0, now + frame - time.monotonic()))
    display.stop()
    app.session.close()
