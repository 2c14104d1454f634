"""The players for the next match and, while one is on, those in it."""

from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.engine.matches.players import MOST_PLAYERS, clean_name
from classroom_dice.lesson.pupils import names
from classroom_dice.lesson.pupils.seats import Seat
from classroom_dice.lesson.pupils.teams import team_names, with_team_renamed
from classroom_dice.lesson.settings import COMPUTER
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import tr, tr_count, tr_later
from classroom_dice.ui.screens.panel.players_tab.this_match import ThisMatch
from classroom_dice.ui.screens.panel.tab import Tab, choice_row, team_counts, translated
from classroom_dice.ui.screens.teacher.screen import CONTROL, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class PlayersTab(Tab):
    id = "players"
    title = tr_later("Players")

    def update(self) -> None:
        if self.session.unstarted:
            self.panel.turn_to(self.id)
        self.has_start = not self.panel.part

    @property
    def players(self) -> tuple[str, ...]:
        return self.session.settings.players

    @property
    def seats(self) -> dict[int, Seat]:
        return dict(enumerate(self.session.settings.seats))

    def lay_out(self, page: Page, area: Area) -> None:
        if not self.session.unstarted:
            switch, area = area.cut_top(CONTROL + 1.2, 1.2)
            self._which_match(page, switch)
        if self.panel.part:
            ThisMatch(self.panel).lay_out(page, area)
        else:
            self._next_match(page, area)

    def _which_match(self, page: Page, area: Area) -> None:
        page.box(area, page.theme.card, 2.1)
        parts = {"": tr("Next match"), "now": tr("This match")}
        widgets.segmented(
            page,
            area.inset(0.6),
            "which",
            parts,
            [self.panel.part],
            lambda part: self.panel.turn_to(f"players/{part}"),
        )

    def _next_match(self, page: Page, area: Area) -> None:
        listing, side = area.shared([90, 76], 2.2)
        listing = card(page, listing, tr_count("{count} player", "{count} players", len(self.players)))
        add, listing = listing.cut_bottom(CONTROL + 0.6, 1.2)
        rows = widgets.scrolled(
            page, self.panel, "players", listing, [page.roomy(CONTROL)] * len(self.players), on_card=True
        )
        for index, row in rows:
            self._player(page, row, index)
        adding = partial(self.ask_for, tr("A name for the new player"), self._add)
        Button("add-player", tr("Add a player"), adding if len(self.players) < MOST_PLAYERS else None).draw(
            page, add, on_card=True
        )
        self._quick_set_ups(page, card(page, side, tr("Quick set-ups")))

    def _player(self, page: Page, area: Area, index: int) -> None:
        name = self.players[index]
        badge, area = area.cut_start(4, 1.6)
        page.badge(badge, index, name)
        first, last = (max(16, page.width(words, SIZE - 0.2) + 2.5) for words in (tr("Rename"), tr("Remove")))
        controls, area = area.cut_end(first + last + 14, 1)
        page.text(area, phrases.own(name), SIZE + 0.2)
        rename, up, down, remove = controls.shared([first, 6.5, 6.5, last], 0.8)
        renaming = partial(self.ask_for, tr("A new name"), partial(self._rename, index), name)
        Button(f"rename-{index}", tr("Rename"), renaming).draw(page, rename, on_card=True)
        for cell, direction, to in ((up, "up", index - 1), (down, "down", index + 1)):
            move = partial(self._move, index, to, direction) if 0 <= to < len(self.players) else None
            widgets.arrow(page, cell, direction, move, f"{direction}-{index}", on_card=True)
        removing = partial(self._remove, index)
        Button(f"remove-{index}", tr("Remove"), removing if self.players[1:] else None).draw(
            page, remove, on_card=True
        )

    def _quick_set_ups(self, page: Page, area: Area) -> None:
        def use_teams(count: int) -> None:
            self.session.use_players(team_names(count))

        counts = team_counts()
        chosen = next((count for count in counts if team_names(count) == self.players), None)
        area = choice_row(page, area, tr("Teams"), "teams", counts, chosen, use_teams, gap=2)
        for id, label, players in (
            ("v-teacher", tr("Class v teacher"), (names.CLASS, names.TEACHER)),
            ("class-alone", tr("The class on its own"), (names.CLASS,)),
        ):
            row, area = area.cut_top(page.roomy(CONTROL), 1.2)
            Button(id, label, partial(self.session.use_players, players)).draw(page, row, on_card=True)
        levels, level = translated(COMPUTER.choices), self.session.settings.computer
        choice_row(page, area, tr(COMPUTER.label), "computer", levels, level, self._seat_computer, gap=0)

    def _seat_computer(self, level: str) -> None:
        seat = self.session.settings.computer_seat
        self.session.change(computer=level)
        if level != "none" and seat is None:
            self.session.use_players((names.CLASS, names.COMPUTER), 1)
        elif level == "none" and seat is not None:
            self._remove(seat)

    def _remove(self, index: int) -> None:
        others = {at: seat for at, seat in self.seats.items() if at != index}
        self.session.rearrange_players(others) if others else self.session.use_players([names.CLASS])

    def _add(self, name: str) -> None:
        self.session.rearrange_players(self.seats | {len(self.seats): Seat(clean_name(name))})
        self.panel.scrolls["players"] = len(self.players)

    def _rename(self, index: int, name: str) -> None:
        seat = Seat(clean_name(name), team=self.seats[index].team if index in self.seats else "")
        if seat.team and (group := self.session.roster.current):
            self.session.roster.change(group.id, partial(with_team_renamed, id=seat.team, name=seat.name))
        self.session.rearrange_players(self.seats | {index: seat})

    def _move(self, index: int, to: int, direction: str) -> None:
        players = list(self.seats.items())
        players.insert(to, players.pop(index))
        self.session.rearrange_players(dict(players))
        if self.panel.focus:
            self.panel.focus = f"{direction}-{to}"
