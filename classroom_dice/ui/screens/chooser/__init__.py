"""Finding a game or a lesson among the picture cards."""

from collections.abc import Callable
from functools import partial

from classroom_dice.app.jobs import Wishes
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.games.store import presets
from classroom_dice.storage.lessons.store import built_in_lessons
from classroom_dice.ui.screens.chooser import cards, catalogue
from classroom_dice.ui.screens.chooser.cards import Card
from classroom_dice.ui.screens.chooser.catalogue import Family
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import LEAST, Page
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
_SHELVES = {"games": tr_later("Games"), "lessons": tr_later("Lessons")}
_ACROSS = 4  # of the low cards, and of those that scroll
_MOST_AT_ONCE = 20  # of lessons, and of the teacher's own games; more of them scroll
_GAP = 1.5
_BACK = "bar-back"


class Offer(NamedTuple):
    """A card, what pressing it does, and what its side does if it has one."""

    card: Card
    press: Action
    look: Action | None = None


class Chooser(Screen):
    """A clicker's back moves the ring on and its forward presses. The ring starts on the way out."""

    least_width = 176

    def __init__(
        self,
        host: Host,
        choose: Callable[[Game], object],
        open_lesson: Callable[[Host, LessonPlan | None], object] | None = None,
        from_panel: bool = False,
    ) -> None:
        """`open_lesson` shows a lesson, or a new one for None. Without it, there are only games."""
        super().__init__(host)
        self._choose, self._open_lesson, self._from_panel = choose, open_lesson, from_panel
        self.for_the_teacher = self.arrows_move_focus = from_panel
        self._shelf = "lessons" if self.session.lesson and not from_panel else "games"
        self._filter = "all"
        self._opened: Family = ()
        self._row: dict[str, Offer] = {}
        self._cards: dict[str, Offer] = {}

    def update(self, wishes: Wishes) -> None:
        if self._opened:
            self._row, self._cards = {}, self._families([[game] for game in self._opened])
        elif self._shelf == "lessons":
            self._gather_lessons()
        else:
            self._gather_games()

    def _gather_games(self) -> None:
        mine, recent = self.session.my_games.all(), self.session.settings.recent
        if self._filter == "mine":
            self._row, self._cards = {}, self._families([[game] for game in mine])
            return
        row = self._practice(always=False) if self._open_lesson else {}
        for game in catalogue.familiar(recent, mine)[: _ACROSS - len(row)]:
            card = Card.of(game)._replace(about=tr("Played lately") if game.id in recent else tr("My game"))
            row[f"recent-{game.id}"] = Offer(card, partial(self._pick, [game]))
        suited = (game for game in presets() if catalogue.suits(game, *_AGES[self._filter]))
        self._row, self._cards = row, self._families(catalogue.families(suited))

    def _families(self, families: list[Family]) -> dict[str, Offer]:
        return {
            f"{'family' if each[1:] else 'game'}-{each[0].id}": Offer(
                Card.of(each[0])._replace(pile=len(each) > 1), partial(self._pick, each)
            )
            for each in families
        }

    def _gather_lessons(self) -> None:
        plans = self.session.my_lessons.all()
        if self._filter != "mine":
            youngest, oldest = _AGES[self._filter]
            plans = [
                each for each in (*plans, *built_in_lessons()) if youngest <= (each.age or youngest) <= oldest
            ]
        self._row = self._practice(always=True) | {
            "new-lesson": Offer(cards.new_lesson(), partial(self._look, None))
        }
        self._cards = {
            f"lesson-{plan.id}": Offer(
                cards.lesson(plan), partial(self._start_lesson, plan), partial(self._look, plan)
            )
            for plan in plans
        }

    def _practice(self, always: bool) -> dict[str, Offer]:
        due = len(self.session.practice.due(self.session.settings.class_id))
        return {"todays-practice": Offer(cards.practice(due), self._start_practice)} if due or always else {}

    def lay_out(self, page: Page) -> None:
        heading, body = page.area.inset(4, 1.6).cut_top(6.6, 1.8)
        bar, body = body.cut_bottom(page.roomy(frame.TOUCH), 1.8)
        self._heading(page, heading)
        if self._row:
            row, body = body.cut_top(page.roomy(8), _GAP)
            for (id, offer), cell in zip(self._row.items(), row.columns(_ACROSS, _GAP), strict=False):
                cards.strip(page, cell, offer.card)
                page.target(cell, offer.press, id)
        self._grid(page, body)
        self._bar(page, bar)

    def _heading(self, page: Page, area: Area) -> None:
        if self._opened:
            title = own(self._opened[0].title)
            page.text(area, title, page.fitting(title, area.w, (4,), bold=True), bold=True)
            return
        filters, area = area.cut_end(96, 2)
        if self._open_lesson:
            shelves = {key: tr(label) for key, label in _SHELVES.items()}
            _pills(page, area._replace(w=60).columns(2), "shelf", shelves, self._shelf, self._use_shelf, 3.2)
        else:
            title = tr("What shall we play?")
            page.text(area, title, page.fitting(title, area.w, (4,), bold=True), bold=True)
        ages = {key: tr(label) if key.isalpha() else label for key, label in _FILTERS.items()}
        _pills(
            page, filters.shared([1.35, 1, 1, 1, 1, 1.1]), "age", ages, self._filter, self._use_filter, 2.5
        )

    def _grid(self, page: Page, area: Area) -> None:
        shown = list(self._cards.items())
        if not shown:
            words = (
                tr("Make a lesson, or drop a colleague's on this window, and it will be here.")
                if self._shelf == "lessons"
                else tr("Change the rules of any game and save it, and it will be here.")
            )
            page.text(area, words, page.fitting(words, area.w, (frame.SMALL,)), page.theme.soft, "centre")
            return
        if len(shown) > _MOST_AT_ONCE and (self._shelf == "lessons" or self._filter == "mine"):
            cells = widgets.scrolled_grid(page, self, "cards", area, len(shown), _ACROSS, 19.5, (_GAP, _GAP))
        else:
            cells = list(enumerate(cards.grid(area, len(shown), _GAP)))
        for index, cell in cells:
            id, offer = shown[index]
            face, side = cards.card(page, cell, offer.card, bool(offer.look))
            page.target(face, offer.press, id)
            if offer.look:
                page.target(side, offer.look, f"look-{id}")

    def _bar(self, page: Page, area: Area) -> None:
        back = Button("back", tr("All games") if self._opened else tr("Stay with this one"), self._back)
        lessons = self._shelf == "lessons"
        rules = (
            [] if self._from_panel or lessons else [Button("rules", tr("Change the rules"), self._open_panel)]
        )
        frame.bar(page, area, [], back, rules)
        lines = [
            tr("Tap a lesson to start it, or … to look first.") if lessons else tr("Tap a game to start it.")
        ]
        if not self._from_panel:
            lines.append(tr("Clicker: back moves on, forward chooses."))
        if lessons or not self._from_panel:
            room = area._replace(w=area.w / 2 - 27)
            size = max(LEAST, min(page.fitting(words, room.w, (1.9, 1.8)) for words in lines))
            lines = [line for words in lines for line in page.lines(words, size, room.w)]
            room = room.centred(room.w, max(room.h, len(lines) * size * 1.3))
            for words, row in zip(lines, room.rows(len(lines)), strict=True):
                page.text(row, words, size, page.theme.soft)

    def _use_shelf(self, key: str) -> None:
        self._shelf, self.scrolls = key, {}

    def _use_filter(self, key: str) -> None:
        self._filter, self.scrolls = key, {}

    def _pick(self, family: Family) -> None:
        if family[1:]:
            self._opened = family
            self.focus = self.focus and f"game-{family[0].id}"
        else:
            self.close()
            self._choose(family[0])

    def _start_lesson(self, plan: LessonPlan) -> None:
        self.session.start_lesson(plan)
        self.host.show_class()

    def _start_practice(self) -> None:
        self.session.start(self.session.practice.game(self.session.settings.class_id))
        self.host.show_class()

    def _look(self, plan: LessonPlan | None) -> None:
        if self._open_lesson:
            self._open_lesson(self.host, plan)

    def _back(self) -> None:
        if self._opened:
            self.focus, self._opened = self.focus and f"family-{self._opened[0].id}", ()
        else:
            self.close()

    def _open_panel(self) -> None:
        self.close()
        self.host.open_panel("game/rules")

    def _next_shelf(self) -> None:
        self._use_shelf(_after(self._shelf, list(_SHELVES)))
        self.focus = f"shelf={self._shelf}"

    def _next_filter(self) -> None:
        self._use_filter(_after(self._filter, list(_FILTERS)))
        self.focus = f"age={self._filter}"

    def _stops(self) -> dict[str, Action]:
        """Where a clicker's ring goes, in order. A row of pills is one stop, where forward takes the next."""
        stops: dict[str, Action] = {_BACK: self._back}
        if not self._opened:
            if self._open_lesson:
                stops[f"shelf={self._shelf}"] = self._next_shelf
            stops[f"age={self._filter}"] = self._next_filter
        return stops | {id: offer.press for id, offer in (self._row | self._cards).items()}

    def press(self, key: str) -> None:
        stops = self._stops()
        here = self.focus if self.focus in stops else _BACK
        if key in (*keys.NEXT, "enter"):
            stops[here]()
        elif key in keys.BACK:
            self._move_to(_after(here, list(stops)))
        elif key in ("up", "down"):  # Some clickers send left and right, but only a keyboard sends these.
            self.arrows_move_focus = True
            self._move_to(next(iter(self._cards), _BACK))
        elif key in ("escape", "f5"):
            self._back()

    def _move_to(self, id: str) -> None:
        self.focus = id
        if id in self._cards:
            self.scrolls["cards"] = list(self._cards).index(id) // _ACROSS


def _after(key: str, ring: list[str]) -> str:
    return ring[(ring.index(key) + 1) % len(ring)]


def _pills(
    page: Page,
    cells: list[Area],
    id: str,
    labels: dict[str, str],
    now: str,
    use: Callable[[str], None],
    size: float,
) -> None:
    theme, first = page.theme, cells[0]
    page.box(first._replace(w=cells[-1].end - first.x), theme.card, first.h / 2)
    for (key, words), cell in zip(labels.items(), cells, strict=True):
        if chosen := key == now:
            page.box(cell.inset(0.5), theme.ink, cell.h / 2)
        fitted = page.fitting(words, cell.w - 3, (size,), chosen)
        page.text(cell, words, fitted, theme.page if chosen else theme.soft, "centre", chosen)
        page.target(cell, partial(use, key), f"{id}={key}")
