"""The games that are nearest to hand, or the rules of one, beside how it plays."""

from functools import partial
from itertools import islice

from classroom_dice.app import advice
from classroom_dice.drawing.area import Area
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes import example, lesson_of, rules_in_words
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.games.game_file import clean_title
from classroom_dice.storage.games.store import presets
from classroom_dice.ui.screens.chooser import Chooser, cards, catalogue, pictures
from classroom_dice.ui.screens.common import worked_example
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.common.printing import print_button
from classroom_dice.ui.screens.panel.lessons.lesson_editor import open_lesson
from classroom_dice.ui.screens.panel.rules_editor import RulesEditor
from classroom_dice.ui.screens.panel.tab import ENTRY, Tab, TabHolder, list_entry
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_SMALL = 1.7
_ACROSS = 2
_ON_SHOW = 10  # games, without scrolling


class GameTab(Tab):
    id = "game"
    title = tr_later("Game")
    has_start = True

    def __init__(self, panel: TabHolder) -> None:
        super().__init__(panel)
        self._editor = RulesEditor(self)
        self._list_round_the_draft()

    def _list_games(self) -> None:
        familiar = catalogue.familiar(self.session.settings.recent, self.session.my_games.all())
        others = {game.id: game for game in self._near if game not in familiar}
        self._games = [*familiar, *islice(others.values(), max(1, _ON_SHOW - len(familiar)))]

    def _list_round_the_draft(self) -> None:
        """The list is made here and not at each tap, so that it stays still under a finger."""
        self._near = catalogue.near(self.panel.draft)
        self._list_games()
        place = next((at for at, game in enumerate(self._games) if game.is_same_as(self.panel.draft)), 0)
        self.panel.scrolls["games"] = max(0, place // _ACROSS - 3)

    def update(self) -> None:
        self._list_games()
        self._editor.update()

    def lay_out(self, page: Page, area: Area) -> None:
        main, preview = area.shared([100, 66], 2.2)
        buttons, main = main.cut_bottom(page.roomy(CONTROL + 0.4), 1.2)
        if self.panel.part == "rules":
            self._editor.lay_out(page, card(page, main))
        else:
            self._list(page, main)
        widgets.button_row(page, buttons, self._buttons())
        printing, preview = preview.cut_bottom(buttons.h, 1.2)
        self._how_it_plays(page, card(page, preview, tr("How it plays")))
        print_button(self.host, self.panel.draft).draw(page, printing)

    def _buttons(self) -> list[Button]:
        turn_to, mine = self.panel.turn_to, self.panel.draft.mine
        if self.panel.part == "rules":
            buttons = [
                Button("rules", tr("Back"), partial(turn_to, "game")),
                Button("save", tr("Save") if mine else tr("Save as my game"), self._save),
            ]
        else:
            buttons = [Button("rules", tr("Change the rules"), partial(turn_to, "game/rules"))]
        if mine:
            buttons += [
                Button("rename", tr("Rename"), self._rename),
                Button("delete", tr("Delete"), self._delete),
            ]
        return buttons

    def _list(self, page: Page, area: Area) -> None:
        everything, area = area.cut_top(page.roomy(ENTRY), 1.4)
        page.box(everything, page.theme.card, 1.8, page.theme.ink, 0.25)
        page.label(everything.inset(2, 0), tr("Games and lessons ›"), 3, align="centre", bold=True)
        page.target(everything, self._open_chooser, "all-games")
        for index, cell in widgets.scrolled_grid(
            page, self.panel, "games", area, len(self._games), _ACROSS, page.roomy(ENTRY + 1), (1.2, 1.2)
        ):
            self._game(page, cell, self._games[index])

    def _game(self, page: Page, area: Area, game: Game) -> None:
        copied = sum(other.mine and other.title == game.title for other in self._games) > 1
        about = own(game.id) if copied and game.mine else cards.about(game)
        with_age = tr("{teaches} · age {age}+", teaches=about, age=game.age) if game.age else about
        about = with_age if page.width(with_age, 1.9) <= area.w - 4 else about
        choose = partial(setattr, self.panel, "draft", game)
        list_entry(
            page, area, f"game-{game.id}", game.title, about, game.is_same_as(self.panel.draft), choose
        )

    def _open_chooser(self) -> None:
        self.host.open(Chooser(self.host, self._adopt, open_lesson, from_panel=True))

    def _how_it_plays(self, page: Page, area: Area) -> None:
        settings, hidden = self.panel.settings, self.session.flow.hidden
        rules = self.panel.game(self.panel.together).rules_in_play(len(settings.players), settings.minutes)
        if not lesson_of(rules).has_sum:
            picture, area = area.cut_bottom(page.roomy(14), 1.2)
            pictures.draw(page, picture.inset(4, 2), pictures.of_game(self.panel.draft))
            self._in_words(page, area, " ".join(lesson_of(rules).sentences(rules)))
            return
        area = self._figures(page, area)
        total, area = area.cut_bottom(7)
        dice, area = area.cut_bottom(page.roomy(9), 1.2)
        self._in_words(page, area, " ".join(rules_in_words(rules, settings.minutes)))
        turn = example(rules, hidden)
        worked_example.dice(page, dice, turn)
        worked_example.equation(page, total, turn, hidden, (3.4, 3, 2.6, 2.2))

    def _in_words(self, page: Page, area: Area, words: str) -> None:
        fitting = (
            size for size in (SIZE, NOTE, 1.9) if len(page.lines(words, size, area.w)) * size * LINE <= area.h
        )
        size = next(fitting, _SMALL)
        lines = page.lines(words, size, area.w)
        for index, row in widgets.scrolled(
            page, self.panel, "how", area, [size * LINE] * len(lines), 0, True
        ):
            page.text(row, lines[index], size)

    def _figures(self, page: Page, area: Area) -> Area:
        """Returns the room above them. Their usual room is kept while they are being worked out."""
        draft = self.panel.draft
        picked = lesson_of(draft.rules).picks_dice(draft)
        outline = None if picked else page.ask(advice.outline, odds_rules(draft.rules))
        lines = [line for words in outline or () for line in page.lines(words, _SMALL, area.w)]
        usual = 2 if draft.rules.score == "add" else 3
        figures, area = area.cut_bottom(max(usual, len(lines)) * NOTE * LINE)
        for line in lines:
            row, figures = figures.cut_top(NOTE * LINE)
            page.text(row, line, page.fitting(line, row.w, (NOTE, _SMALL)), page.theme.soft)
        return area

    def _save(self) -> None:
        draft = self.panel.draft
        self.ask_for(tr("A title for your game"), self._save_as, draft.title if draft.mine else "")

    def _save_as(self, title: str) -> None:
        draft, title = self.panel.game(self.panel.together), clean_title(title)

        def save() -> None:
            self._adopt(saved := self.session.my_games.save(title, draft.rules, draft))
            self.session.change(game=saved)

        titled = [game for game in self.session.my_games.all() if game.title == title]
        if titled and not any(game.is_same_as(draft) and game.edition == draft.edition for game in titled):
            confirm(
                self.host,
                tr("Replace that game?"),
                tr("You already have one called {title}.", title=own(title)),
                tr("Replace"),
                save,
            )
        else:
            save()

    def _rename(self) -> None:
        draft = self.panel.draft

        def rename(title: str) -> None:
            self.session.my_games.rename(draft, title)
            self._adopt(self.session.my_games.current(draft))

        self.ask_for(tr("A new title for your game"), rename, draft.title)

    def _delete(self) -> None:
        draft = self.panel.draft

        def delete() -> None:
            self.session.my_games.delete(draft)
            self._adopt(presets()[0])
            if (last := self.session.settings.game) and last.is_same_as(draft):
                self.session.change(game=self.panel.draft)

        confirm(
            self.host,
            tr("Delete this game?"),
            tr("Matches of {game} stay under Results.", game=own(draft.title)),
            tr("Delete"),
            delete,
        )

    def _adopt(self, game: Game) -> None:
        self.panel.draft = game
        self._list_round_the_draft()
