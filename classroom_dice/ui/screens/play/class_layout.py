"""Where everything goes on the class view. What the first screen does not need is imported late."""

from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.flow import on_show, prompts, time_left
from classroom_dice.lesson.questions.facts import Verdict
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.entering import number_pad
from classroom_dice.ui.screens.play import buttons, dice_tray
from classroom_dice.ui.screens.play.controls import Controls
from classroom_dice.ui.screens.play.modes import BOARDS
from classroom_dice.ui.screens.play.modes.board import STRIP_HEIGHT
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

BACKGROUND = "background"


class ClassLayout:
    """Made afresh for each layout."""

    def __init__(self, page: Page, controls: Controls) -> None:
        self.page, self.controls, self.screen = page, controls, controls.screen
        self.flow = controls.flow
        self.beat = controls.flow.beat
        self.state = self.beat.state
        self.board = BOARDS[self.state.rules.play](page, self.screen, controls.tap)
        self.hint_words = ""

    def lay_out(self) -> None:
        page = self.page
        heading, body, bar = frame.frame(page)
        if page.settings.big_view:
            heading, body, bar = self._without_the_bar(heading, bar)
        body = self._strip(body)
        if self.flow.tricky:
            heading = self._flag(heading)
        if self.flow.way is not None:
            self._heading_or_cue(heading)
            self._method(body)
        elif not self.board.has_prompt:
            self._heading_or_cue(heading)
            self.board.middle(body)
        else:
            prompt, body = body.cut_top(page.roomy(frame.PROMPT))
            self.board.middle(body)
            self._top(heading, prompt.cut_bottom(frame.PROMPT)[0])
        page.keys |= self.board.keys()
        buttons.lay_out(page, self.controls, bar, self.board)

    def _without_the_bar(self, heading: Area, bar: Area) -> frame.Frame:
        """A tap on the background is the next step, and a corner of the heading leads to all the rest."""
        self.page.target(self.page.area, self.controls.next, BACKGROUND)
        wide = buttons.corner_width(self.page, self.controls)
        corner, heading = heading._replace(y=0.6, h=bar.h).cut_end(wide, 1.5)
        return frame.Frame(
            heading, Area(bar.x, corner.bottom + 0.2, bar.w, bar.bottom - corner.bottom), corner
        )

    def _flag(self, heading: Area) -> Area:
        """Returns the rest of the heading."""
        page, size = self.page, frame.enlarged(self.page, 3.2)
        words = page.text(heading, tr("Tricky"), size, page.theme.accent, "end", True, "flag")
        flag, rest = heading.cut_end(words.w, 1)[1].cut_end(size * 1.2, 3)
        page.icon(flag, "flag", page.theme.accent)
        return rest

    def _heading(self, area: Area, titled: bool = True) -> None:
        game, status = self.controls.session.game, time_left.status(self.flow, self._remark())
        if lesson := self.controls.session.lesson:
            status = " · ".join(filter(None, (lesson.place, status)))
        reminders = self.flow.mode.reminders(game, self.state) if titled else []
        frame.heading(
            self.page, area, game.title if titled else "", reminders, status, time_left.is_ending(self.flow)
        )

    def _heading_or_cue(self, area: Area) -> None:
        if words := self.screen.refusal or self._over_to():
            size = self.page.fitting(words, area.w, (frame.SCORE,), bold=True)
            self.page.text(area, words, size, self.page.theme.accent, "centre", True, "prompt")
        else:
            self._heading(area)

    def _remark(self) -> str:
        if not self.flow.settings.chances:
            return ""
        from classroom_dice.app import advice

        return advice.remark(self.flow, self.page.ask)

    def _top(self, heading: Area, area: Area) -> None:
        """The title gives way to the timer or a second line of prompt, and the status to a third."""
        page, cue = self.page, self.screen.refusal or self._over_to()
        words = "" if self.screen.refusal else self.hint_words or prompts.prompt(self.flow)
        both = heading._replace(h=area.bottom - heading.y)
        if taken := self._timer(both):
            spare = area.w - taken - 2 - max(page.width(each, 5.4, True) for each in (words, cue))
            area = area.cut_start(taken, 2)[1].cut_end(max(0, min(taken + 2, spare)))[1]
        if (lines := self._lines(area, words, cue)) > 2:
            area = both._replace(x=area.x, w=min(area.end, both.end) - area.x)
        else:
            self._heading(heading, titled=not taken and lines < 2)
            if lines == 2:  # They move up, to keep clear of the board.
                area = area._replace(y=max(heading.bottom, area.y - 0.9))
        with page.fleeting(not self.board.sum_outlives_a_roll):
            frame.prompt(page, area, words, cue="" if self._lines(area, words, cue) > 3 and words else cue)

    def _lines(self, area: Area, *sentences: str) -> int:
        return sum(len(frame.prompt_lines(self.page, each, area.w)) for each in sentences)

    def _timer(self, area: Area) -> float:
        """Returns the width that it takes. It goes once an answer has been given."""
        question, flow = self.controls.open_question, self.flow
        if not (question and flow.settings.think_seconds) or flow.verdict is not None or flow.typed:
            return 0
        return self.controls.timer.lay_out(self.page, area, question)

    def _over_to(self) -> str:
        quiet = not self.flow.typed and self.flow.verdict is not False
        return (
            tr("Over to you, {pupil}", pupil=phrases.own(self.controls.leader.answering))
            if self.controls.leader.answering and quiet
            else ""
        )

    def _strip(self, body: Area) -> Area:
        """The pad, the scoreboard or the roller's controls. Returns the room above."""
        page = self.page
        strip, rest = body.cut_bottom(page.roomy(STRIP_HEIGHT))
        if self.beat.asking and self.beat.question and self.controls.pads["answer"]:
            self._answer_pad(strip)
        elif self.flow.roll and self.controls.pads["dice"]:
            faces = sorted(set(self.flow.roll.faces))
            numbers = [
                Button(str(face), number(face), partial(self.controls.enter_face, face)) for face in faces
            ]
            number_pad.lay_out(
                page,
                strip,
                numbers,
                [Button("delete", tr("Delete"), self.flow.erase)] if len(faces) < 20 else [],
            )
        elif self.controls.leader.hint:
            from classroom_dice.ui.screens.play import hint_strip

            self.hint_words, hints = self.controls.leader.hints(page.ask)
            strip, rest = body.cut_bottom(hint_strip.HEIGHT)
            hint_strip.lay_out(page, self.screen, strip, hints, self.flow.keep, self.flow.pick)
        else:
            strip, rest = body.cut_bottom(self.board.strip_height(body.w))
            return rest if self.board.strip(strip) else body
        return rest

    def _answer_pad(self, area: Area) -> None:
        numbers = [Button(digit, digit, partial(self.screen.press, digit)) for digit in "1234567890"]
        words = [Button("delete", tr("Delete"), self.flow.erase)]
        if self.beat.question and self.beat.question.kind is Kind.NEEDED:
            words = [
                Button("cant", tr("Can't"), partial(self.controls.answer, Verdict.CANT)),
                Button("already", tr("Already have"), partial(self.controls.answer, Verdict.ALREADY)),
            ]
        if self.flow.may_be_negative:
            numbers.append(Button("minus", "−", partial(self.screen.press, "-")))
        if self.flow.may_have_remainder:
            words.insert(0, Button("remainder", tr("Remainder"), partial(self.controls.type, "r")))
        number_pad.lay_out(self.page, area, numbers, words)

    def _method(self, area: Area) -> None:
        from classroom_dice.ui.screens.method import card as method_card

        page, ways, way = self.page, self.flow.explaining.methods, self.flow.way or 0
        dice, tally = on_show.dice_row(self.flow), self.board.tally()
        assert tally
        faces, fleeting = self.state.rules.die, not self.board.sum_outlives_a_roll
        card = dice_tray.above_a_method(page, area, dice, faces, self.controls.tap, tally, fleeting)
        with page.fleeting():
            method_card.lay_out(page, self.screen, card.cut_bottom(1.2)[1], ways[way], way, len(ways))
