"""The laptop's window: the class view in small, beside what only the teacher should know."""

from collections.abc import Iterator

from pygame import Rect

from classroom_dice.app import advice
from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.slow import Ask
from classroom_dice.lesson.questions.facts import answer_words
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common.frame import blank_button
from classroom_dice.ui.screens.play.class_view import ClassView
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class _Section(NamedTuple):
    """A heading with its notes."""

    title: str
    notes: list[str]
    large: bool = False


class Presenter(Screen):
    least_width = 176

    def lay_out(self, page: Page) -> None:
        host, view = self.host, self.host.windows.main.screens[0]
        assert isinstance(view, ClassView)
        bar, body = page.area.inset(3, 2.6).cut_bottom(8, 2.4)
        private, preview = body.cut_end(54, 2.4)
        self._preview(page, preview)
        page.box(private, page.theme.card, 2.4)
        self._notes(page, private.inset(2.6, 1.8))
        buttons = [
            Button("teacher", tr("Teacher panel"), host.open_panel, "t"),
            Button(
                "who",
                tr("Who answers?"),
                view.controls.leader.pick_pupil if self.session.settings.class_id else None,
                "w",
            ),
            blank_button(host),
            Button("swap", tr("Swap screens"), host.windows.swap),
        ]
        widgets.button_row(page, bar, buttons)

    def _preview(self, page: Page, area: Area) -> None:
        """The class's own layout at a smaller size, so its dice and buttons work from here too."""
        caption, area = area.cut_top(4.6, 0.6)
        page.text(caption, tr("On the class screen"), SIZE, page.theme.soft)
        window = self.host.windows.main
        top = window.screens[-1]
        room = page.rect(area.inset(0.6))
        frame = Rect((0, 0), window.size).fit(room).move_to(top=room.top)
        small = Page(frame.size, page.settings, top.least_width, page.ask)
        top.fill(small)
        outline = page.placed(Area(*(length / page.unit for length in frame))).inset(-0.5)
        page.box(outline, top.backdrop or page.theme.page, 1, page.theme.greyed, 0.3)
        page.items += [item._replace(rect=item.rect.move(frame.topleft)) for item in small.items]

    def _notes(self, page: Page, area: Area) -> None:
        lines: list[tuple[str, float]] = []
        for title, notes, large in self._sections(page.ask):
            lines += [(title, 2.0)] * bool(notes)
            size = 5.0 if large and page.width(notes[0], 5, True) <= area.w else 2.6
            lines += [(line, size) for note in notes for line in page.lines(note, size, area.w, size > 3)]
        heights = [size * LINE + (1.6 if size == 2 else 0) for _, size in lines]
        for index, row in widgets.scrolled(page, self, "notes", area, heights, 0, on_card=True):
            words, size = lines[index]
            colour = page.theme.soft if size == 2 else page.theme.accent if size > 3 else None
            page.text(row.cut_bottom(size * LINE)[0], words, size, colour, bold=size > 3, id="private")

    def _sections(self, ask: Ask) -> Iterator[_Section]:
        flow, (view, *covered) = self.session.flow, self.host.windows.main.screens
        assert isinstance(view, ClassView)
        question = flow.beat.question
        next_press = (
            tr("Goes on with the page that is showing") if covered else view.controls.leader.next_label
        )
        yield _Section(tr("The next press"), [next_press])
        if question and flow.beat.asking:
            yield _Section(
                tr("The answer"), [question.tells or answer_words(question.fact.answer)], large=True
            )
            for method in flow.explaining.methods[:1]:
                yield _Section(method.title, method.written.split("; "))
        yield _Section(tr("Under cover"), flow.mode.under_cover(flow.beat.state))
        if flow.choosing:
            for aim in dict.fromkeys((None, flow.score_to_beat)):
                words, hints = advice.hints(flow, ask, aim, private=True)
                best = [f"{hint.keep}: {hint.worth}" for hint in hints if hint.rank == hints[0].rank]
                title = (
                    tr("Best for the average") if aim is None else tr("Best to beat {goal}", goal=number(aim))
                )
                yield _Section(title, best[:2] or [words])
        if notes := flow.chance_notes(ask):
            yield _Section(notes.title, notes.lines)
        if (lesson := self.session.lesson) and not lesson.finished:
            yield _Section(lesson.place, [note for note in (lesson.step.note, lesson.plan.note) if note])
