"""Routes events to the window's screens, and saves after each action. Time is passed in."""

from collections.abc import Callable

import pygame

from classroom_dice.engine.errors import IllegalMove, RulesError
from classroom_dice.storage.crash_log import record_error
from classroom_dice.storage.files import StorageError
from classroom_dice.ui import display, keys
from classroom_dice.ui.motion import Cue
from classroom_dice.ui.screen import Screen
from classroom_dice.ui.screens.class_view import ClassView
from classroom_dice.ui.screens.dialogs import Blank, Trouble, notice
from classroom_dice.ui.session import Session
from classroom_dice.ui.sound import Speaker
from classroom_dice.ui.stage import Stage
from classroom_dice.ui.worker import Worker


class App:
    def __init__(self, session: Session, window: pygame.Window, fullscreen: bool = False) -> None:
        self.session = session
        self.stage = Stage(window)
        self.speaker = Speaker()
        self.worker = Worker()
        self.fullscreen = fullscreen
        self.running = True
        self._cue: Cue | None = None
        self._typing: bool | None = None
        self.class_view = ClassView(self)
        self.open(self.class_view)

    def open(self, screen: Screen) -> None:
        self.stage.screens.append(screen)

    def close(self, screen: Screen) -> None:
        if screen is not self.class_view and screen in self.stage.screens:
            self.stage.screens.remove(screen)

    def show_class(self) -> None:
        self.class_view = ClassView(self)
        self.stage.screens = [self.class_view]

    def quit(self) -> None:
        self.running = False

    def animate(self, cue: Cue) -> None:
        self._cue = cue

    def sound(self, name: str) -> None:
        if self.session.settings.sound:
            self.speaker.play(name)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        self.move_to(self.session.settings.display)

    def move_to(self, screen_number: int) -> None:
        self.session.change(display=screen_number)
        display.place(self.stage.window, screen_number, self.fullscreen)

    def handle(self, event: pygame.Event, now: float) -> None:
        def act() -> None:
            if self._acted_on(event, now):
                self.refresh(now)

        self.guarded(act, now)

    def draw(self, now: float) -> None:
        def frame() -> None:
            if self.stage.top.tick(now) | self.worker.take_news():
                self._present(now)
            self.stage.draw(self.session.settings, now)

        self.guarded(frame, now)

    def refresh(self, now: float) -> None:
        """Commit, then animate: the action is on the disk before anything moves."""
        self.session.save()
        self._present(now)

    def _present(self, now: float) -> None:
        self._lay_out(now)
        if self.session.notices:
            self.open(notice(self, *self.session.notices))
            self.session.notices.clear()
            self._lay_out(now)

    def _lay_out(self, now: float) -> None:
        cue, self._cue = self._cue, None
        self.worker.begin_layout()
        self.stage.lay_out(self.session.settings, now, cue)
        if self._typing != self.stage.top.typing:
            self._typing = self.stage.top.typing
            # Outside a field, an input method would swallow the shortcuts.
            pygame.key.start_text_input() if self._typing else pygame.key.stop_text_input()

    def guarded(self, work: Callable[[], object], now: float) -> None:
        try:
            try:
                work()
            except (IllegalMove, RulesError, StorageError) as refusal:
                self._refuse(refusal)
                self.refresh(now)
        except Exception as error:
            self.show_class()
            self.open(Trouble(self, record_error(self.session.folder, error)))
            self._lay_out(now)

    def _refuse(self, refusal: Exception) -> None:
        """A short reason takes the place of the prompt; a long one needs a dialog."""
        top = self.stage.top
        if len(str(refusal)) <= top.longest_refusal:
            top.refusal = str(refusal)
        else:
            self.session.notices.append(str(refusal))

    def _acted_on(self, event: pygame.Event, now: float) -> bool:
        stage = self.stage
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN if key := keys.name_of(event):
                self._press(key, now)
            case pygame.TEXTINPUT if stage.top.typing:
                stage.top.type(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                stage.pointer_down(event.pos)
                return False
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                stage.pointer_up(event.pos, now)
            case pygame.MOUSEMOTION:
                return stage.pointer_moved(event.pos)
            case pygame.MOUSEWHEEL:
                stage.wheel(-event.y)
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                stage.expose()
            case _:
                return False
        return True

    def _press(self, key: str, now: float) -> None:
        top = self.stage.top
        if key == "ctrl+q":
            self.quit()
        elif key in ("f11", "ctrl+f"):  # macOS keeps F11 for itself
            self.set_fullscreen(not self.fullscreen)
        elif isinstance(top, Blank):
            top.close()
        elif key in ("b", ".") and not top.typing:
            self.open(Blank(self))
        else:
            self.stage.press(key, now)
