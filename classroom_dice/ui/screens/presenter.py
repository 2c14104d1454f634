"""The laptop's window: the class view in small, beside what only the teacher should know."""

from pygame import Rect

from classroom_dice.app import advice
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.lesson.flow import prompts
from classroom_dice.messages import number
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class Presenter(Screen):
    least_width = 176

    def lay_out(self, page: Page) -> None:
        app, view = self.app, self.app.class_view
        bar, body = page.area.inset(3, 2.6).cut_bottom(8, 2.4)
        private, preview = body.cut_end(54, 2.4)
        self._preview(page, preview)
        page.box(private, page.theme.card, 2.4)
        self._notes(page, private.inset(2.6, 1.8))
        buttons = [
            Button("Teacher panel", app.open_panel, "T"),
            Button("Who answers?", view.pick_pupil if self.session.settings.class_id else None, "W"),
            Button("Blank the screen", app.toggle_blank, "B"),
            Button("Swap screens", app.windows.swap),
        ]
        widgets.button_row(page, bar, buttons)

    def _preview(self, page: Page, area: Area) -> None:
        """The class's own layout at a smaller size, so its dice and buttons work from here too."""
        caption, area = area.cut_top(4.6, 0.6)
        page.text(caption, "On the class screen", SIZE, page.theme.soft)
        stack = self.app.stack
        room = page.rect(area.inset(0.6))
        frame = Rect((0, 0), stack.size).fit(room).move_to(top=room.top)
        small = Page(frame.size, page.settings, stack.top.least_width)
        scrolls = dict(stack.top.scrolls)
        stack.top.lay_out(small)
        stack.top.scrolls = scrolls
        outline = Area(*(length / page.unit for length in frame)).inset(-0.5)
        page.box(outline, stack.top.backdrop or page.theme.page, 1, page.theme.greyed, 0.3)
        page.items += [item._replace(rect=item.rect.move(frame.topleft)) for item in small.items]

    def _notes(self, page: Page, area: Area) -> None:
        lines: list[tuple[str, float]] = []
        for title, notes in self._sections().items():
            lines += [(title, 2.0)] * bool(notes)
            size = 5.0 if title == "The answer" and page.width(notes[0], 5, True) <= area.w else 2.6
            lines += [(line, size) for note in notes for line in page.lines(note, size, area.w, size > 3)]
        heights = [size * LINE + (1.6 if size == 2 else 0) for _, size in lines]
        for index, row in widgets.scrolled(page, self, "notes", area, heights, 0, on_card=True):
            words, size = lines[index]
            colour = page.theme.soft if size == 2 else page.theme.accent if size > 3 else None
            page.text(row.cut_bottom(size * LINE)[0], words, size, colour, bold=size > 3, id="private")

    def _sections(self) -> dict[str, list[str]]:
        flow = self.session.flow
        question = flow.beat.question
        sections = {
            "The next press": [
                prompts.next_label(flow)
                if self.app.stack.top is self.app.class_view
                else "Goes on with the page that is showing"
            ]
        }
        if question and flow.beat.asking:
            answer = question.answers[0]
            sections["The answer"] = [question.tells or number(int(answer))]
            for method in flow.explaining.methods[:1]:
                sections[method.title] = method.written.split("; ")
        if flow.choosing:
            for aim in dict.fromkeys((None, advice.target(flow))):
                title, hints = advice.hints(flow, self.app.jobs, aim, private=True)
                best = [f"{hint.keep}: {hint.worth}" for hint in hints if hint.rank == hints[0].rank]
                sections["Best for the average" if aim is None else f"Best to beat {number(aim)}"] = best[
                    :2
                ] or [title]
        if isinstance(flow.beat.state, Skunk) and not flow.over:
            sections["Stay or sit"] = advice.staying_words(flow, self.app.jobs)
        return sections
