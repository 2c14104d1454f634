"""Finding a game among the picture cards."""

from collections.abc import Callable
from functools import partial

from classroom_dice.app.jobs import Wishes
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.games.store import presets
from classroom_dice.ui.screens.chooser import cards, catalogue
from classroom_dice.ui.screens.chooser.catalogue import Family
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_AGES = {"all": (0, 99), "4-6": (4, 6), "7-8": (7, 8), "9-10": (9, 10), "11+": (11, 99)}
_FILTERS = {
    "all": tr_later("All ages"),
    "4-6": "4–6",
    "7-8": "7–8",
    "9-10": "9–10",
    "11+": "11+",
    "mine": tr_later("Mine"),
}
_ACROSS = 4  # of the recent games, and of the teacher's own
_GAP = 1.5
_BACK = "bar-back"


class Chooser(Screen):
    """A clicker's back moves the ring on and its forward presses. The ring starts on the way out."""

    least_width = 176

    def __init__(self, host: Host, choose: Callable[[Game], object], from_panel: bool = False) -> None:
        super().__init__(host)
        self._choose, self._from_panel = choose, from_panel
        self.for_the_teacher = self.arrows_move_focus = from_panel
        self._filter = "all"
        self._opened: Family = ()
        self._mine: list[Game] = []

    def update(self, wishes: Wishes) -> None:
        self._mine = self.session.my_games.all()

    def _familiar(self) -> dict[str, Game]:
        if self._opened or self._filter == "mine":
            return {}
        games = catalogue.familiar(self.session.settings.recent, self._mine)
        return {f"recent-{game.id}": game for game in games[:_ACROSS]}

    def _cards(self) -> dict[str, Family]:
        if self._opened or self._filter == "mine":
            families: list[Family] = [[game] for game in self._opened or self._mine]
        else:
            ages = _AGES[self._filter]
            families = catalogue.families(game for game in presets() if catalogue.suits(game, *ages))
        return {f"{'family' if each[1:] else 'game'}-{each[0].id}": each for each in families}

    def lay_out(self, page: Page) -> None:
        heading, body = page.area.inset(4, 1.6).cut_top(6.6, 1.8)
        bar, body = body.cut_bottom(page.roomy(frame.TOUCH), 1.8)
        self._heading(page, heading)
        self._grid(page, self._recent_row(page, body))
        self._bar(page, bar)

    def _heading(self, page: Page, area: Area) -> None:
        if not self._opened:
            filters, area = area.cut_end(96, 2)
            self._filters(page, filters)
        title = own(self._opened[0].title) if self._opened else tr("What shall we play?")
        page.text(area, title, page.fitting(title, area.w, (4,), bold=True), bold=True)

    def _filters(self, page: Page, area: Area) -> None:
        theme = page.theme
        page.box(area, theme.card, area.h / 2)
        for (key, label), cell in zip(_FILTERS.items(), area.shared([1.35, 1, 1, 1, 1, 1.1]), strict=True):
            words, chosen = tr(label) if key.isalpha() else label, key == self._filter
            if chosen:
                page.box(cell.inset(0.5), theme.ink, cell.h / 2)
            size = page.fitting(words, cell.w - 3, (2.5,), chosen)
            page.text(cell, words, size, theme.page if chosen else theme.soft, "centre", chosen)
            page.target(cell, partial(self._use_filter, key), f"age={key}")

    def _recent_row(self, page: Page, area: Area) -> Area:
        """Returns the room below it."""
        if not (games := self._familiar()):
            return area
        row, rest = area.cut_top(page.roomy(8), _GAP)
        for (id, game), cell in zip(games.items(), row.columns(_ACROSS, _GAP), strict=False):
            recent = game.id in self.session.settings.recent
            cards.strip(page, cell, game, tr("Played lately") if recent else tr("My game"))
            page.target(cell, partial(self._pick, [game]), id)
        return rest

    def _grid(self, page: Page, area: Area) -> None:
        shown = list(self._cards().items())
        if not shown:
            words = tr("Change the rules of any game and save it, and it will be here.")
            page.text(area, words, page.fitting(words, area.w, (frame.SMALL,)), page.theme.soft, "centre")
            return
        if self._filter == "mine":
            cells = widgets.scrolled_grid(page, self, "mine", area, len(shown), _ACROSS, 23, (_GAP, _GAP))
        else:
            cells = list(enumerate(cards.grid(area, len(shown), _GAP)))
        for index, cell in cells:
            id, family = shown[index]
            cards.card(page, cell, family[0], len(family) > 1)
            page.target(cell, partial(self._pick, family), id)

    def _bar(self, page: Page, area: Area) -> None:
        back = Button("back", tr("All games") if self._opened else tr("Stay with this one"), self._back)
        rules = [] if self._from_panel else [Button("rules", tr("Change the rules"), self._open_panel)]
        frame.bar(page, area, [], back, rules)
        if not self._from_panel:
            lines = (tr("Tap a game to start it."), tr("Clicker: back moves on, forward chooses."))
            for words, row in zip(lines, area._replace(w=area.w / 2 - 27).rows(2), strict=True):
                page.text(row, words, page.fitting(words, row.w, (1.9, 1.8, 1.7)), page.theme.soft)

    def _use_filter(self, key: str) -> None:
        self._filter = key

    def _pick(self, family: Family) -> None:
        if family[1:]:
            self._opened = family
            self.focus = self.focus and next(iter(self._cards()))
        else:
            self.close()
            self._choose(family[0])

    def _back(self) -> None:
        if self._opened:
            self.focus, self._opened = self.focus and f"family-{self._opened[0].id}", ()
        else:
            self.close()

    def _open_panel(self) -> None:
        self.close()
        self.host.open_panel("game")

    def _next_filter(self) -> None:
        filters = list(_FILTERS)
        self._filter = filters[(filters.index(self._filter) + 1) % len(filters)]
        self.focus = f"age={self._filter}"

    def _stops(self) -> dict[str, Action]:
        """Where a clicker's ring goes, in order. The ages are one stop, at which forward takes the next."""
        ages = {} if self._opened else {f"age={self._filter}": self._next_filter}
        games = {id: [game] for id, game in self._familiar().items()} | dict(self._cards())
        return {_BACK: self._back, **ages, **{id: partial(self._pick, each) for id, each in games.items()}}

    def press(self, key: str) -> None:
        stops = self._stops()
        here = self.focus if self.focus in stops else _BACK
        if key in (*keys.NEXT, "enter"):
            stops[here]()
        elif key in keys.BACK:
            self._move_to([*stops, _BACK][list(stops).index(here) + 1])
        elif key in ("up", "down"):  # Some clickers send left and right, but only a keyboard sends these.
            self.arrows_move_focus = True
            self._move_to(next(iter(self._cards()), _BACK))
        elif key in ("escape", "f5"):
            self._back()

    def _move_to(self, id: str) -> None:
        self.focus = id
        if id in (ids := list(self._cards())):
            self.scrolls["mine"] = ids.index(id) // _ACROSS
