"""The board of Just dice: the dice take all the room, with two small buttons under each."""

from collections.abc import Callable
from functools import partial
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.engine.modes.just_dice import (
    COIN,
    OWN,
    SIGNS,
    Counted,
    Covered,
    JustDice,
    Kind,
    Moved,
    Swapped,
)
from classroom_dice.engine.modes.roller import Held
from classroom_dice.lesson.beats.dice_row import Places, toggled
from classroom_dice.lesson.flow import on_show
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.common.more import More
from classroom_dice.ui.screens.play.dice_tray import die_id
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.screens.play.modes.dice_chooser import DiceChooser, solids
from classroom_dice.ui.toolkit.dice.look import COIN_SIDES, Look
from classroom_dice.ui.toolkit.items import Action, Item
from classroom_dice.ui.toolkit.motion import Cue
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_GAP = 3.6  # from one die to the next
_RING = 1.4  # round a held die
_BUTTONS = 6.2  # the height of those under a die
_LOCK = 4


def _cells(area: Area, count: int, below: float) -> list[Area]:
    """A square for each die with room below it, in one row or two, whichever makes them larger."""

    def size_in(rows: int) -> float:
        return min(area.w / ceil(count / rows) - _GAP, area.h / rows - below - 2 * _RING - 0.8)

    rows = max((1, 2), key=size_in)
    size, across = size_in(rows), ceil(count / rows)
    pitch = min(area.w / across, size * 1.2 + _GAP)
    lines = area.centred(area.w, min(area.h, rows * (size + below + 5))).rows(rows)
    return [
        cell.centred(size, size + below + 0.4).cut_top(size)[0]
        for line, dice in zip(lines, (across, count - across), strict=False)
        for cell in line.centred(pitch * dice, line.h).columns(dice)
    ]


class JustDiceBoard(Board):
    has_prompt = False

    def __init__(self, page: Page, screen: Screen, tap: Callable[[int], object]) -> None:
        super().__init__(page, screen, tap)
        assert isinstance(self.beat.state, JustDice)
        self.table = self.beat.state
        self.places = tuple(range(len(self.table.dice)))
        self.chooser = DiceChooser(
            self.flow, lambda count: self.flow.play(Counted(count)), partial(self._swap, self.places)
        )
        self.cover_all = (
            Button("cover-all", tr("Uncover all"), partial(self.flow.play, Covered(())), "c")
            if self.table.covered == self.places
            else Button("cover-all", tr("Cover all"), partial(self.flow.play, Covered(self.places)), "c")
        )
        self.by_clicker = [
            self.cover_all,
            Button("cover-one", tr("Cover or show one…"), partial(self._ask_which, self._cover), "v"),
            Button("hold-one", tr("Hold or free one…"), partial(self._ask_which, self._hold), "h"),
            Button("swap-one", tr("Change one…"), partial(self._ask_which, lambda at: self._ask_kind((at,)))),
            Button("swap-all", tr("Change them all…"), partial(self._ask_kind, self.places)),
            Button("dice-more", tr("One more die"), partial(self.chooser.step, 1)),
            Button("dice-less", tr("One die fewer"), partial(self.chooser.step, -1)),
        ]

    def keys(self) -> dict[str, Action]:
        return self.chooser.keys() | super().keys()

    def strip(self, area: Area) -> bool:
        if self.page.settings.big_view:
            return False
        area = area.centred(min(area.w, 166), area.h)
        self.page.box(area, self.page.theme.card, 2.2)
        count, kind, cover = area.inset(0.7).shared([38, 88, 26], 1.4)
        kinds = {die.kind for die in self.table.dice}
        self.chooser.lay_out(self.page, count, kind, self._kinds(), [*kinds] if len(kinds) == 1 else [])
        self._button(cover, self.cover_all._replace(key=""), SMALL, on_card=True)
        return True

    def middle(self, area: Area) -> None:
        """In the big view, what the buttons do is left to More."""
        buttons = 0 if self.page.settings.big_view else self.page.roomy(_BUTTONS)
        cells = _cells(area, len(self.places), buttons + _RING / 2)
        with self.page.in_order(area):
            for place, (shown, cell) in enumerate(zip(on_show.dice_row(self.flow), cells, strict=True)):
                self._die(cell, place, shown.face)
                if buttons:
                    under = Area(cell.x, cell.bottom + _RING + 0.5, cell.w, buttons)
                    self._buttons(under.centred(min(under.w + 2, 40), under.h), place)

    def _die(self, cell: Area, place: int, face: int | None) -> None:
        page, table, die = self.page, self.table, self.table.dice[place]
        faces = table.faces_of(die)
        look = Look.of(
            faces, faces[0] if die.covered else face, covered=die.covered, words=table.words_on(die)
        )
        page.die(cell, look._replace(sides=COIN_SIDES) if die.kind == COIN else look, die_id(die.identity))
        hold, drop = partial(self._hold, place), partial(self._move, place)
        page.items.append(Item(page.items[-1].rect, None, hold, _target(place), drop=drop))
        if die.held:
            corner = cell.w * (0.5 if die.kind == COIN else 0.17)
            page.box(cell.inset(-_RING), None, corner + _RING, page.theme.accent, 0.8)

    def _buttons(self, area: Area, place: int) -> None:
        die = self.table.dice[place]
        cover, kind = area.columns(2, _LOCK if die.held else 1)
        label = tr("Show") if die.covered else tr("Cover")
        self._button(cover, Button(f"cover-{place}", label, partial(self._cover, place)))
        self._button(
            kind, Button(f"kind-{place}", self._kinds()[die.kind], partial(self._ask_kind, (place,)))
        )
        if die.held:
            self.page.icon(area.centred(_LOCK - 0.8, _LOCK - 0.8), "lock", self.page.theme.accent)

    def _button(self, area: Area, button: Button, size: float = SIZE, on_card: bool = False) -> None:
        button.draw(
            self.page, area, self.page.fitting(button.label, area.w - 2, (size, 2.1, 1.7)), on_card=on_card
        )

    def _kinds(self) -> dict[Kind, str]:
        labels = solids() | {COIN: tr("Coin"), SIGNS: tr("Signs"), OWN: tr("Mine")}
        return {kind: labels[kind] for kind in self.table.kinds}

    def _hold(self, place: int) -> None:
        self.flow.play(Held(toggled(self.table.held, place)))

    def _cover(self, place: int) -> None:
        self.flow.play(Covered(toggled(self.table.covered, place)))

    def _move(self, place: int, onto: str) -> None:
        self.flow.play(Moved(place, [*map(_target, self.places)].index(onto)))
        self.screen.host.animate(Cue())

    def _swap(self, places: Places, kind: Kind) -> None:
        if any(self.table.dice[place].kind != kind for place in places):
            self.flow.play(Swapped(places, kind))

    def _ask_which(self, choose: Callable[[int], object]) -> None:
        """The keys 1 to 9 and 0 choose too."""
        dice = [
            Button(f"which-{at}", tr("Die {place}", place=at + 1), partial(choose, at), str(at + 1)[-1])
            for at in self.places
        ]
        if len(dice) == 1:
            choose(0)
        else:
            self.screen.host.open(More(self.screen.host, dice, tr("Which die?")))

    def _ask_kind(self, places: Places) -> None:
        kinds = [
            Button(f"sides={kind}", label, partial(self._swap, places, kind))
            for kind, label in self._kinds().items()
        ]
        self.screen.host.open(More(self.screen.host, kinds, tr("Which kind?")))


def _target(place: int) -> str:
    return f"pick-{place}"


MODE = JustDiceBoard
