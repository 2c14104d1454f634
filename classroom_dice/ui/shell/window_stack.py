"""One window: its stack of screens, its layout, and the pointer and keys that act on them."""

import pygame

from classroom_dice.engine.core.slow import Ask
from classroom_dice.lesson.settings import Settings
from classroom_dice.ui.shell import focus
from classroom_dice.ui.shell.carry import Carry
from classroom_dice.ui.shell.painter import Painter
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.items import Action, Box, Item
from classroom_dice.ui.toolkit.motion import Cue, Motion
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.theme import THEMES

DOUBLED_TOUCH = 0.15  # some whiteboards send one touch as two clicks
DOUBLE_CLICK = 0.5  # a habit with a mouse, which on the main button would flash an answer past
WOBBLE = 1 / 30  # of the window's height: a finger that moves no further has only tapped
Point = tuple[float, float]


class WindowStack:
    """A window and the screens open in it, of which only the top one shows."""

    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self.screens: list[Screen] = []
        self.items: list[Item] = []
        self._keys: dict[str, Action] = {}
        self.motion: Motion | None = None
        self._on_the_way: list[Item] | None = None
        self._painter = Painter()
        self._unpainted = True
        self._laid_out: tuple[Screen, tuple[int, int]] | None = None
        self._pointer: Point = (0, 0)
        self._pressed_at: Point | None = None
        self._dragged = False
        self._carry: Carry | None = None
        self._last_click: tuple[float, Point] = (-1, (0, 0))

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def size(self) -> tuple[int, int]:
        return self.window.get_surface().get_size()

    @property
    def needs_text_input(self) -> bool:
        """Without it, a key that is pressed with Shift does not say which sign it makes."""
        return self.top.typing or "(" in self._keys

    @property
    def caret(self) -> pygame.Rect | None:
        """In the window's own measure."""
        rect = next((item.rect for item in self.items if item.id == "caret"), None)
        return rect and pygame.Rect([side * self.window.size[0] // self.size[0] for side in rect])

    def lay_out(self, settings: Settings, ask: Ask, now: float, cue: Cue | None = None) -> None:
        page = Page(self.size, settings, self.top.least_width, ask)
        self.top.fill(page)
        same_screen = self._laid_out == (self.top, self.size)
        if cue is not None and same_screen and settings.motion:
            self.motion = Motion(self.items, page.items, cue, now, self._on_the_way)
        elif not same_screen:
            self.motion = None
        self.items, self._laid_out, self._unpainted = page.items, (self.top, self.size), True
        self._carry = self._carry if same_screen else None
        self._keys, self._on_the_way = page.keys, None

    def pass_through(self, settings: Settings, ask: Ask) -> None:
        if settings.motion:
            self.top.lay_out(page := Page(self.size, settings, self.top.least_width, ask))
            self._on_the_way = page.items

    def expose(self) -> None:
        self._painter.forget()
        self._unpainted = True

    def shown(self, settings: Settings, now: float) -> list[Item]:
        if self.motion and not self.motion.over(now):
            return self.motion.items(now)
        if self._carry:
            return self._carry.shown(self.items, THEMES[settings.theme].accent)
        if not (focused := focus.holder(self.items, self.top.focus)):
            return self.items
        line = max(2, self.size[1] // 220)
        ring = Box(None, 5 * line, THEMES[settings.theme].accent, line)
        return [*self.items, Item(focused.rect.inflate(3 * line, 3 * line), ring)]

    def draw(self, settings: Settings, now: float) -> None:
        if not (self._unpainted or self.motion):
            return
        items = self.shown(settings, now)
        if self.motion and self.motion.over(now):
            self.motion = None
        self._unpainted = False
        if self._painter.paint(
            self.window.get_surface(), items, self.top.backdrop or THEMES[settings.theme].page
        ):
            self._flip()

    def _flip(self) -> None:
        """A window loses its surface while a display is being changed; the next frame gets a new one."""
        try:
            self.window.flip()
        except pygame.error:
            self.expose()

    def cut_motion_short(self, now: float) -> bool:
        moving = self.motion is not None and not self.motion.over(now)
        self.motion, self._unpainted = None, True
        return moving

    def press(self, key: str, now: float) -> None:
        if self.cut_motion_short(now) and key in (*keys.NEXT, "enter"):
            return
        screen = self.top
        screen.refusal = ""
        focused = focus.holder(self.items, screen.focus)
        if key in ("tab", "shift+tab") or (key in focus.ARROWS and screen.arrows_move_focus):
            screen.focus = focus.moved(self.items, screen.focus, key)
        elif focused and focused.action and (key == "enter" or (key == "space" and screen.arrows_move_focus)):
            focused.action()
        elif key in self._keys:
            self._keys[key]()
        else:
            screen.press(key)

    def pointer_down(self, position: Point) -> None:
        self._pressed_at, self._dragged, self._carry = self._in_pixels(position), False, None

    def pointer_moved(self, position: Point) -> bool:
        """Carries an item, or drags a list by whole rows. Returns whether the layout is out of date."""
        self._pointer = self._in_pixels(position)
        if self._pressed_at is None:
            return False
        if (item := self._target_at(self._pressed_at)) and item.drop:
            way = pygame.Vector2(self._pointer) - self._pressed_at
            if self._dragged or way.length() > WOBBLE * self.size[1]:
                self._carry = Carry(item, (round(way.x), round(way.y)))
                self._dragged, self.motion, self._unpainted = True, None, True
            return False
        x, y = self._pressed_at
        row = self.size[1] / 12
        rows = int((y - self._pointer[1]) / row)
        listing = self._list_at((x, y))
        if not (rows and listing and listing.scroll):
            return False
        listing.scroll(rows)
        area = listing.rect
        self._pressed_at, self._dragged = (x, min(max(y - rows * row, area.top), area.bottom - 1)), True
        return True

    def pointer_up(self, position: Point, now: float) -> None:
        start, end, self._pressed_at = self._pressed_at, self._in_pixels(position), None
        if carry := self._carry:
            # What was carried slides on from where it was let go.
            self._carry, onto, self.items = None, carry.onto(self.items), carry.moved(self.items)
            if onto and carry.item.drop:
                carry.item.drop(onto.id)
        then, where = self._last_click
        target = start and self._target_at(start)
        too_soon = DOUBLE_CLICK if target and target.id == "bar-next" else DOUBLED_TOUCH
        doubled = now - then < too_soon and pygame.Vector2(where).distance_to(end) < self.size[1] / 20
        if start is None or self._dragged or doubled:
            return
        self._last_click = now, end
        if self.cut_motion_short(now) and not (
            target and target.id.startswith("bar-") and target.id != "bar-next"
        ):
            return
        if target and target.action and target.rect.inflate(20, 20).collidepoint(end):
            self.top.focus = self.top.refusal = ""
            target.action()

    def wheel(self, rows: int) -> None:
        if (listing := self._list_at(self._pointer)) and listing.scroll:
            listing.scroll(rows)

    def _target_at(self, point: Point) -> Item | None:
        return next(
            (item for item in reversed(self.items) if item.action and item.rect.collidepoint(point)), None
        )

    def _list_at(self, point: Point) -> Item | None:
        return next((item for item in self.items if item.scroll and item.rect.collidepoint(point)), None)

    def _in_pixels(self, position: Point) -> Point:
        """On a Retina screen the pointer is measured in points, which are larger than pixels."""
        scale = self.size[0] / max(1, self.window.size[0])
        return position[0] * scale, position[1] * scale
