"""The language of the screens and sheets. Its tab is a globe, so it can be found without reading."""

from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.languages import LANGUAGES
from classroom_dice.lesson.settings import SIGNS
from classroom_dice.messages import language, tr, tr_later
from classroom_dice.ui.screens.panel.tab import Tab
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, card
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button, scrolled_grid

_ACROSS = 3
_GAP = 1.4


class LanguageTab(Tab):
    id = "language"
    title = tr_later("Language")
    icon = "globe"

    def lay_out(self, page: Page, area: Area) -> None:
        first, beside = area.columns(2, 2.2)
        self._languages(page, card(page, first, tr(self.title)))
        signs, beside = beside.cut_bottom(page.roomy(2 * CONTROL + 4) + 5, 2.2)
        self._beside(page, beside)
        self.preferences(page, card(page, signs), "signs", SIGNS)

    def _languages(self, page: Page, area: Area) -> None:
        note, area = area.cut_bottom(7, 1)
        languages = [*LANGUAGES.values()]
        height = max(CONTROL, (area.h + _GAP) / -(-len(languages) // _ACROSS) - _GAP)
        for index, cell in scrolled_grid(
            page, self.panel, "languages", area, len(languages), _ACROSS, height, (_GAP, _GAP), on_card=True
        ):
            code, name = languages[index].code, languages[index].name
            choose = partial(self.session.use_language, code)
            button = Button(f"language={code}", name, choose, on=code == language().code)
            button.draw(page, cell, 2.8, on_card=True)
        words = tr("Model-translated. No native speaker has checked the translations.")
        page.paragraph(note, words, NOTE, page.theme.soft)

    def _beside(self, page: Page, area: Area) -> None:
        area = card(page, area, tr("Second language"))
        area = page.paragraph(
            area, tr("Beside the first, on the rules and the sheets."), NOTE, page.theme.soft
        )
        others = {code: each.name for code, each in LANGUAGES.items() if code != language().code}
        names = [("", tr("Off")), *others.items()]
        chosen = code if (code := self.session.settings.second_language) in others else ""
        area = area.cut_top(1)[1]
        height = (area.h - 2 * _GAP) / 3
        for index, cell in scrolled_grid(
            page, self.panel, "seconds", area, len(names), _ACROSS, height, (_GAP, _GAP), on_card=True
        ):
            code, name = names[index]
            choose = partial(self.panel.change, "second_language", code)
            Button(f"second={code}", name, choose, on=code == chosen).draw(page, cell, on_card=True)
