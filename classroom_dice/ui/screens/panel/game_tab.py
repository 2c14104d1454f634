"""Choosing a game and its rules."""

from functools import partial

from classroom_dice.app import advice
from classroom_dice.engine.core.expressions import equation
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.lesson.beats.dice_row import kept_row, tally_of
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes import example, lesson_of
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.storage.games.store import presets
from classroom_dice.ui.screens.common import sum_line
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.panel.rules_editor import RulesEditor
from classroom_dice.ui.screens.panel.tab import ENTRY, NOTE, Tab, TabHolder, card, list_entry
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.widgets import Button


class GameTab(Tab):
    id = "game"
    title = "Game"

    def __init__(self, panel: TabHolder) -> None:
        super().__init__(panel)
        self._editor = RulesEditor(self)
        self._list_games()

    def _list_games(self) -> None:
        self._games = [*presets(), *self.session.my_games.all()]
        place = next((at for at, game in enumerate(self._games) if game.id == self.panel.draft.id), 0)
        self.panel.scrolls["games"] = place if place > 7 else 0

    def update(self) -> None:
        self._editor.update()

    def lay_out(self, page: Page, area: Area) -> None:
        games, options, preview = area.shared([53, 68, 44], 2)
        for index, row in widgets.scrolled(page, self.panel, "games", games, [ENTRY] * len(self._games)):
            self._game(page, row, self._games[index])
        self._editor.lay_out(page, card(page, options))
        start, preview = preview.cut_bottom(8, 1.6)
        keeping, preview = preview.cut_bottom(6.4, 1.6)
        self._how_it_plays(page, card(page, preview, "How it plays"))
        mine = (
            [Button("rename", "Rename", self._rename), Button("delete", "Delete", self._delete)]
            if self.panel.draft.mine
            else []
        )
        widgets.button_row(
            page, keeping, [Button("save", "Save" if mine else "Save as my game", self._save), *mine]
        )
        self.panel.start_button(page, start)

    def enter(self) -> None:
        self.panel.start()

    def _game(self, page: Page, area: Area, game: Game) -> None:
        teaches = own(game.teaches or "My game")
        about = f"{teaches} · age {game.age}+" if game.age else teaches
        choose = partial(setattr, self.panel, "draft", game)
        list_entry(page, area, f"game-{game.id}", game.title, about, game.id == self.panel.draft.id, choose)

    def _how_it_plays(self, page: Page, area: Area) -> None:
        rules = self.panel.draft.rules
        turn = example(rules, self.session.flow.hidden)
        figures, area = area.cut_bottom((2 if rules.score == "add" else 3) * NOTE * LINE)
        picked = lesson_of(rules).picks_dice(self.panel.draft)
        outline = None if picked else page.ask(advice.outline, odds_rules(rules))
        for words in outline or ():
            line, figures = figures.cut_top(NOTE * LINE)
            page.text(line, words, page.fitting(words, line.w, (NOTE, 1.7)), page.theme.soft)
        total, area = area.cut_bottom(7)
        dice, area = area.cut_bottom(7, 1.2)
        lines = page.lines(" ".join(lesson_of(rules).sentences(rules)), NOTE, area.w)
        for index, row in widgets.scrolled(
            page, self.panel, "how", area, [NOTE * LINE] * len(lines), 0, True
        ):
            page.text(row, lines[index], NOTE)
        kept = kept_row(turn)[0]
        size = min(7, dice.w / len(kept) / 1.15)
        for die, cell in zip(
            kept, dice.centred(size * 1.15 * len(kept), size).columns(len(kept)), strict=True
        ):
            page.die(cell.centred(size, size), Look.of(turn.rules.die, die.face, die.colour))
        if page.width(f"{equation(turn.working)} = {turn.score}", 1.7, True) < 1.6 * total.w:
            sum_line.lay_out(page, total, tally_of(turn.working), (3.4, 3, 2.6, 2.2))

    def _save(self) -> None:
        draft = self.panel.draft
        self.ask_for("A title for your game", self._save_as, draft.title if draft.mine else "")

    def _save_as(self, title: str) -> None:
        draft = self.panel.draft

        def save() -> None:
            self._adopt(self.session.my_games.save(title, draft.rules))

        if any(game.mine and game.id != draft.id and game.title == title.strip() for game in self._games):
            confirm(self.host, "Replace that game?", f"You already have one called {title}.", "Replace", save)
        else:
            save()

    def _rename(self) -> None:
        draft = self.panel.draft

        def rename(title: str) -> None:
            self._adopt(self.session.my_games.rename(draft, title)._replace(rules=draft.rules))

        self.ask_for("A new title for your game", rename, draft.title)

    def _delete(self) -> None:
        draft = self.panel.draft

        def delete() -> None:
            self.session.my_games.delete(draft)
            self._adopt(presets()[0])

        confirm(
            self.host, "Delete this game?", f"Matches of {draft.title} stay under Results.", "Delete", delete
        )

    def _adopt(self, game: Game) -> None:
        self.panel.draft = game
        self._list_games()
