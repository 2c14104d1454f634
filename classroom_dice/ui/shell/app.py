"""Routes events to the windows' screens, and saves after each action. Time is passed in."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from classroom_dice.app.jobs import Wishes
from classroom_dice.app.session import Session
from classroom_dice.engine.errors import IllegalMove, RulesError
from classroom_dice.messages import language, tr, tr_later
from classroom_dice.storage.crash_log import record_error
from classroom_dice.storage.files import StorageError
from classroom_dice.ui.screens.common.dialogs import Blank, Dialog, Trouble, notice
from classroom_dice.ui.screens.play.class_view import ClassView
from classroom_dice.ui.shell import display
from classroom_dice.ui.shell.held_key import HeldKey
from classroom_dice.ui.shell.lesson_slot import LessonSlot
from classroom_dice.ui.shell.window_stack import WindowStack
from classroom_dice.ui.shell.windows import Windows
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.motion import Cue
from classroom_dice.ui.toolkit.screen import Screen

if TYPE_CHECKING:
    from classroom_dice.ui.shell.sound import Speaker

_UNREADABLE_DROP = tr_later(
    "What was dropped has letters that can't be read. "
    "Paste the names instead, or choose the file in the teacher panel."
)


class App:
    """The screens' `Host`."""

    def __init__(self, session: Session, window: pygame.Window, fullscreen: bool = False) -> None:
        self.session = session
        self.windows = Windows(self, window, fullscreen)
        self.stack = self.windows.main
        self.speaker: Speaker | None = None
        self.running = True
        self._acting = self.stack  # where the latest input went, and so where a question to the teacher goes
        self._cue: Cue | None = None
        self._typing: bool | None = None
        self._held: HeldKey | None = None
        self._dragged_lines: list[str] = []
        self._lesson_page = LessonSlot(self)
        self._language = language()
        self.show_class()

    @property
    def teachers_stack(self) -> WindowStack:
        return self.windows.stacks[-1]

    @property
    def has_no_speaker(self) -> bool:
        return self.speaker is not None and self.speaker.failed

    def open(self, screen: Screen) -> None:
        acting = self._acting if self._acting in self.windows.stacks else self.stack
        stack = (
            self.stack if screen.for_the_class else self.teachers_stack if screen.for_the_teacher else acting
        )
        stack.screens.append(screen)

    def close(self, screen: Screen) -> None:
        for stack in self.windows.stacks:
            if screen in stack.screens[1:]:
                stack.screens.remove(screen)

    def show_class(self) -> None:
        self.class_view = ClassView(self)
        self.stack.screens = [self.class_view]
        del self.teachers_stack.screens[1:]

    def open_panel(self, tab: str = "") -> None:
        from classroom_dice.ui.screens.panel import Panel  # Late, to keep the start quick.

        screens = self.teachers_stack.screens
        panel = next((screen for screen in screens if isinstance(screen, Panel)), None) or Panel(self)
        screens[1:] = [panel]
        if tab:
            panel.turn_to(tab)

    def toggle_blank(self) -> None:
        if isinstance(self.stack.top, Blank):
            self.stack.top.close()
        else:
            self.open(Blank(self))

    def bring_in(self, dropped: Path | str) -> None:
        """A backup, a lesson, a game or a class list as a file, or a class list as text."""
        from classroom_dice.storage.backup.layout import looks_like_a_backup
        from classroom_dice.ui.screens.class_import import bringing_in
        from classroom_dice.ui.screens.lesson import arriving

        self._acting = self.teachers_stack
        if isinstance(dropped, str):
            bringing_in.text(self, dropped)
        elif looks_like_a_backup(dropped):
            from classroom_dice.ui.screens import backup

            backup.take_file(self, dropped)
        elif not arriving.take_file(self, dropped):
            bringing_in.file(self, dropped)

    def quit(self) -> None:
        self.running = False

    def animate(self, cue: Cue) -> None:
        self._cue = cue

    def pass_through(self) -> None:
        self.stack.pass_through(self.session.settings, self.session.jobs.result)

    def sound(self, name: str) -> None:
        if self.speaker and self.session.settings.sound:
            self.speaker.play(name)

    def tend_speaker(self) -> None:
        """There is one only while sound is wanted."""
        wanted = self.running and self.session.settings.sound
        if wanted and not self.speaker:
            from classroom_dice.ui.shell.sound import Speaker  # Late, to keep the start quick.

            self.speaker = Speaker()
        elif self.speaker and not wanted:
            self.speaker.close()
            self.speaker = None

    def take_events(self, now: float) -> list[pygame.Event]:
        try:
            return pygame.event.get()
        except (SystemError, UnicodeDecodeError) as error:  # pygame can't pass on a drop that is not UTF-8.
            if not isinstance(error.__cause__ or error, UnicodeDecodeError):
                raise
        pygame.event.clear((pygame.DROPFILE, pygame.DROPTEXT))
        self._dragged_lines.clear()
        self.session.notices.append(tr(_UNREADABLE_DROP))
        self.guarded(lambda: self._present(now), now)
        return []

    def handle(self, event: pygame.Event, now: float) -> None:
        def act() -> None:
            new_minute = self.session.clock.tick(now)
            if (stack := self.windows.stack_of(event)) and self._acted_on(event, stack, now):
                self.refresh(now)
            elif new_minute:
                self._present(now)

        self.guarded(act, now)

    def draw(self, now: float) -> None:
        def frame() -> None:
            if self._held and self._held.repeats(self._keyboards_stack("").top, now):
                self._press(self._held.key, now)
                self.refresh(now)
            news = self.session.clock.tick(now) | self.session.jobs.take_news()
            news |= self.windows.tick(now)
            for stack in self.windows.stacks:
                news |= stack.top.tick(now)
            if news:
                self._present(now)
            for stack in self.windows.stacks:
                stack.draw(self.session.settings, now)

        self.guarded(frame, now)

    def refresh(self, now: float) -> None:
        """Saves first, so that the action is on the disk before anything moves."""
        self.session.keep_time(now)
        self.session.save()
        self._present(now)

    def _present(self, now: float) -> None:
        self._update_and_lay_out(now)
        if self.session.notices:
            self.teachers_stack.screens.append(notice(self, *self.session.notices))
            self.session.notices.clear()
            self._update_and_lay_out(now)

    def _update_and_lay_out(self, now: float) -> None:
        cue, self._cue = self._cue, None
        if self._language != language():
            self._reword()
        wishes = Wishes(self.session.jobs)
        self._lesson_page.keep_in(self.stack.screens)
        for stack in self.windows.stacks:
            stack.top.update(wishes)
        for stack in self.windows.stacks:
            stack.lay_out(self.session.settings, wishes.ask, now, cue if stack is self.stack else None)
        wishes.want(self.session.shelve, self.session.file.path)  # Last, so that it holds nothing up.
        self.session.jobs.want_only(wishes.wanted)
        self._tell_the_input_method(self._keyboards_stack(""))

    def _tell_the_input_method(self, stack: WindowStack) -> None:
        if caret := stack.caret:
            pygame.key.set_text_input_rect(caret)  # Its list of choices opens beside this.
        if self._typing != (typing := stack.needs_text_input):
            self._typing = typing
            # Outside a field, an input method would swallow the shortcuts.
            pygame.key.start_text_input() if typing else pygame.key.stop_text_input()

    def _reword(self) -> None:
        self._language = language()
        for stack in self.windows.stacks:
            stack.screens[1:] = [screen for screen in stack.screens[1:] if not screen.holds_words]
        if presenter := self.windows.presenter:
            presenter.window.title = display.presenter_title()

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
            self._update_and_lay_out(now)

    def _refuse(self, reason: str) -> None:
        """A short reason takes the place of the prompt; a long one needs a dialog."""
        top = (self._acting if self._acting.screens[1:] else self.stack).top
        if len(reason) <= top.longest_refusal:
            top.refusal = reason
        else:
            self.session.notices.append(reason)

    def _acted_on(self, event: pygame.Event, stack: WindowStack, now: float) -> bool:
        match event.type:
            case pygame.WINDOWCLOSE if stack is not self.stack:
                self.windows.close_presenter()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN if key := keys.name_of(event):
                top = self._keyboards_stack(key).top
                self._held = None if top.composing else HeldKey(key, top, now)
                self._press(key, now)
            case pygame.KEYUP:  # SDL also sends one for each key that is down as the window loses the focus.
                self._held = None
                return False
            case pygame.TEXTEDITING:
                self._keyboards_stack("").top.compose(event.text)
            case pygame.TEXTINPUT:
                self._acting = self._keyboards_stack("")
                self._acting.top.type(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                stack.pointer_down(event.pos)
                return False
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._acting, self.stack.top.refusal = stack, ""
                stack.pointer_up(event.pos, now)
            case pygame.MOUSEMOTION:
                return stack.pointer_moved(event.pos)
            case pygame.MOUSEWHEEL:
                stack.wheel(-event.y)
            case pygame.DROPFILE:
                self.bring_in(Path(event.file))
            case pygame.DROPTEXT:
                self._dragged_lines.append(event.text)
                return False
            case pygame.DROPCOMPLETE if self._dragged_lines:
                from classroom_dice.ui.shell.dragged_text import put_together

                lines, self._dragged_lines = self._dragged_lines, []
                self.bring_in(put_together(lines))
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.WINDOWFOCUSGAINED:
                stack.expose()
            case _:
                return False
        return True

    def _keyboards_stack(self, key: str) -> WindowStack:
        """From either window, keys go to what is open on the laptop, but a clicker leads the class."""
        opened = self.teachers_stack.screens[1:]
        clicker = key in ("page down", "page up") and not (opened and isinstance(opened[-1], Dialog))
        return self.teachers_stack if opened and not clicker else self.stack

    def _press(self, key: str, now: float) -> None:
        self._acting = stack = self._keyboards_stack(key)
        if key == "ctrl+q":
            self.quit()
        elif key in ("f11", "ctrl+f"):  # macOS keeps F11 for itself
            self.windows.set_fullscreen(not self.windows.fullscreen)
        elif stack.top.composing:  # The key was for the input method, but macOS passes it on as well.
            if key == "escape":
                stack.top.compose("")
        elif isinstance(stack.top, Blank) or (key in ("b", ".") and not stack.top.typing):
            self.toggle_blank()
        elif key == "ctrl+v" and not stack.top.typing:
            from classroom_dice.ui.screens.class_import import bringing_in

            self._acting = self.teachers_stack
            bringing_in.paste(self)
        else:
            stack.press(key, now)
