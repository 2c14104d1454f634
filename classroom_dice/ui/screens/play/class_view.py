"""What the class looks at: the match, one beat at a time."""

from functools import partial

from classroom_dice.app.jobs import Wishes
from classroom_dice.ui.screens.play.class_layout import ClassLayout
from classroom_dice.ui.screens.play.controls import Controls
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen


class ClassView(Screen):
    longest_refusal = 54

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.controls = Controls(self)

    def update(self, wishes: Wishes) -> None:
        self.controls.leader.update(wishes.ask)

    def lay_out(self, page: Page) -> None:
        ClassLayout(page, self.controls).lay_out()
        page.keys = {key: partial(self._shortcut, action) for key, action in page.keys.items()}

    def tick(self, now: float) -> bool:
        covered = self.session.flow.flash.tick(now)
        return covered | self.controls.timer.tick(
            self.controls.open_question, self.session.settings.think_seconds, now
        )

    def press(self, key: str) -> None:
        flow = self.session.flow
        remainder = key == "r" and flow.typed and flow.may_have_remainder  # Otherwise R is for the rules.
        if key.isdigit() or remainder or (key == "-" and flow.may_be_negative):
            self.controls.type(key)
        else:
            self._shortcut(self._shortcuts().get(key))

    def _shortcut(self, action: Action | None) -> None:
        """Any key but a digit ends the face that was being typed."""
        self.controls.faces.forget()
        if action:
            action()

    def _shortcuts(self) -> dict[str, Action]:
        controls = self.controls
        return {
            **dict.fromkeys((*keys.NEXT, "enter"), controls.next),
            **dict.fromkeys(keys.BACK, controls.back_or_another),
            "ctrl+z": controls.back,
            **dict.fromkeys(keys.REDO, controls.redo),
            "backspace": controls.flow.erase,
            ",": controls.flow.entry.end_face,
            "h": controls.turn_hint,
            "o": controls.open_odds,
            "k": controls.flow.mark,
            "m": controls.show_how,
            "n": partial(controls.toggle_pad, "answer"),
            "d": partial(controls.toggle_pad, "dice"),
            "t": self.host.open_panel,
            "w": controls.leader.pick_pupil,
            "p": controls.open_tables,
            "r": controls.open_rules,
            **dict.fromkeys("?/", controls.open_keys),
            "escape": controls.flow.clear_typing,
        }
