"""Routes events to the windows' screens, and saves after each action. Time is passed in."""

from collections.abc import Callable
from pathlib import Path

import pygame

from classroom_dice.engine.errors import IllegalMove, RulesError
from classroom_dice.storage.crash_log import record_error
from classroom_dice.storage.files import StorageError
from classroom_dice.ui import keys
from classroom_dice.ui.motion import Cue
from classroom_dice.ui.screen import Screen
from classroom_dice.ui.screens.dialogs import Blank, Dialog, Trouble, notice
from classroom_dice.ui.screens.play.class_view import ClassView
from classroom_dice.ui.session import Session
from classroom_dice.ui.sound import Speaker
from classroom_dice.ui.stage import Stage
from classroom_dice.ui.windows import Windows
from classroom_dice.ui.worker import Worker


class App:
    def __init__(self, session: Session, window: pygame.Window, fullscreen: bool = False) -> None:
        self.session = session
        self.windows = Windows(self, window, fullscreen)
        self.stage = self.windows.main
        self.speaker = Speaker()
        self.worker = Worker()
        self.running = True
        self._acting = self.stage  # where the latest input went, and so where a question to the teacher goes
        self._cue: Cue | None = None
        self._typing: bool | None = None
        self.show_class()

    @property
    def teachers_stage(self) -> Stage:
        return self.windows.stages[-1]

    def open(self, screen: Screen) -> None:
        acting = self._acting if self._acting in self.windows.stages else self.stage
        stage = (
            self.stage if screen.for_the_class else self.teachers_stage if screen.for_the_teacher else acting
        )
        stage.screens.append(screen)

    def close(self, screen: Screen) -> None:
        for stage in self.windows.stages:
            if screen in stage.screens[1:]:
                stage.screens.remove(screen)

    def show_class(self) -> None:
        self.class_view = ClassView(self)
        self.stage.screens = [self.class_view]
        del self.teachers_stage.screens[1:]

    def open_panel(self, tab: str = "") -> None:
        from classroom_dice.ui.screens.panel import Panel  # Late, to keep the start quick.

        screens = self.teachers_stage.screens
        panel = next((screen for screen in screens if isinstance(screen, Panel)), None) or Panel(self)
        screens[1:] = [panel]
        panel.turn_to(tab)

    def toggle_blank(self) -> None:
        if isinstance(self.stage.top, Blank):
            self.stage.top.close()
        else:
            self.open(Blank(self))

    def bring_in(self, dropped: Path | str) -> None:
        """A class list, as a file or as text."""
        from classroom_dice.ui.screens import bringing_in

        self._acting = self.teachers_stage
        bringing_in.file(self, dropped) if isinstance(dropped, Path) else bringing_in.text(self, dropped)

    def quit(self) -> None:
        self.running = False

    def animate(self, cue: Cue) -> None:
        self._cue = cue

    def sound(self, name: str) -> None:
        if self.session.settings.sound:
            self.speaker.play(name)

    def handle(self, event: pygame.Event, now: float) -> None:
        def act() -> None:
            if (stage := self.windows.stage_of(event)) and self._acted_on(event, stage, now):
                self.refresh(now)

        self.guarded(act, now)

    def draw(self, now: float) -> None:
        def frame() -> None:
            if self.windows.tick(now) | self.stage.top.tick(now) | self.worker.take_news():
                self._present(now)
            for stage in self.windows.stages:
                stage.draw(self.session.settings, now)

        self.guarded(frame, now)

    def refresh(self, now: float) -> None:
        """Commit, then animate: the action is on the disk before anything moves."""
        self.session.save()
        self._present(now)

    def _present(self, now: float) -> None:
        self._lay_out(now)
        if self.session.notices:
            self.teachers_stage.screens.append(notice(self, *self.session.notices))
            self.session.notices.clear()
            self._lay_out(now)

    def _lay_out(self, now: float) -> None:
        cue, self._cue = self._cue, None
        self.worker.begin_layout()
        for stage in self.windows.stages:
            stage.lay_out(self.session.settings, now, cue if stage is self.stage else None)
        if self._typing != (typing := self._keyboards_stage("").top.typing):
            self._typing = typing
            # Outside a field, an input method would swallow the shortcuts.
            pygame.key.start_text_input() if typing else pygame.key.stop_text_input()

    def guarded(self, work: Callable[[], object], now: float) -> None:
        try:
            try:
                work()
            except (IllegalMove, RulesError, StorageError) as refusal:
                self._refuse(str(refusal))
                self.refresh(now)
        except Exception as error:
            self.windows.close_presenter()
            self.show_class()
            self.open(Trouble(self, record_error(self.session.folder, error)))
            self._lay_out(now)

    def _refuse(self, reason: str) -> None:
        """A short reason takes the place of the prompt; a long one needs a dialog."""
        top = (self._acting if self._acting.screens[1:] else self.stage).top
        if len(reason) <= top.longest_refusal:
            top.refusal = reason
        else:
            self.session.notices.append(reason)

    def _acted_on(self, event: pygame.Event, stage: Stage, now: float) -> bool:
        match event.type:
            case pygame.WINDOWCLOSE if stage is not self.stage:
                self.windows.close_presenter()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN if key := keys.name_of(event):
                self._press(key, now)
            case pygame.TEXTINPUT:
                self._acting = self._keyboards_stage("")
                self._acting.top.type(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                stage.pointer_down(event.pos)
                return False
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._acting, self.stage.top.refusal = stage, ""
                stage.pointer_up(event.pos, now)
            case pygame.MOUSEMOTION:
                return stage.pointer_moved(event.pos)
            case pygame.MOUSEWHEEL:
                stage.wheel(-event.y)
            case pygame.DROPFILE:
                self.bring_in(Path(event.file))
            case pygame.DROPTEXT:
                self.bring_in(event.text)
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                stage.expose()
            case _:
                return False
        return True

    def _keyboards_stage(self, key: str) -> Stage:
        """From either window, keys go to what is open on the laptop, but a clicker leads the class."""
        opened = self.teachers_stage.screens[1:]
        clicker = key in ("page down", "page up") and not (opened and isinstance(opened[-1], Dialog))
        return self.teachers_stage if opened and not clicker else self.stage

    def _press(self, key: str, now: float) -> None:
        self._acting = stage = self._keyboards_stage(key)
        if key == "ctrl+q":
            self.quit()
        elif key in ("f11", "ctrl+f"):  # macOS keeps F11 for itself
            self.windows.set_fullscreen(not self.windows.fullscreen)
        elif isinstance(stage.top, Blank) or (key in ("b", ".") and not stage.top.typing):
            self.toggle_blank()
        elif key == "ctrl+v" and not stage.top.typing:
            from classroom_dice.ui.screens import bringing_in

            self._acting = self.teachers_stage
            bringing_in.paste(self)
        else:
            stage.press(key, now)
