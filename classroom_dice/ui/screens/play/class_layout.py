"""Where everything goes on the class view. What the first screen does not need is imported late."""

from functools import partial

from classroom_dice.lesson.flow import on_show, prompts, time_left
from classroom_dice.lesson.questions.facts import Verdict
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common import frame, number_pad, sum_line
from classroom_dice.ui.screens.play import buttons, dice_tray
from classroom_dice.ui.screens.play.controls import Controls
from classroom_dice.ui.screens.play.modes import BOARDS
from classroom_dice.ui.screens.play.modes.board import STRIP_HEIGHT
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

_RING = 15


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
        heading, body, bar = frame.frame(self.page)
        if self.page.settings.big_view:
            body = body._replace(h=bar.bottom - body.y)
            bar, heading = heading._replace(y=0.4, h=bar.h).cut_end(32, 1)
        self._heading(heading)
        body = self._strip(body)
        if self.flow.way is not None:
            self._method(body)
        elif not self.board.has_prompt:
            self.board.middle(body)
        else:
            prompt, body = body.cut_top(frame.PROMPT)
            self.board.middle(body)
            self._prompt(prompt)
        self.page.keys |= self.board.keys()
        buttons.lay_out(self.page, self.controls, bar, self.board)

    def _heading(self, area: Area) -> None:
        no_prompt = self.flow.way is not None or not self.board.has_prompt
        if no_prompt and (words := self.screen.refusal or self._over_to()):
            self.page.text(area, words, frame.SCORE, self.page.theme.accent, "centre", id="prompt")
        else:
            status = time_left.status(self.flow, self._remark())
            game = self.controls.session.game
            frame.heading(self.page, area, game.title, self.flow.mode.reminders(game, self.state), status)

    def _remark(self) -> str:
        if not self.flow.settings.chances:
            return ""
        from classroom_dice.app import advice

        return advice.remark(self.flow, self.page.ask)

    def _prompt(self, area: Area) -> None:
        words = self.hint_words or prompts.prompt(self.flow)
        cue = self.screen.refusal or self._over_to()
        timer, question = self.controls.timer, self.controls.open_question
        if question and self.flow.settings.think_seconds:
            if not timer.steps(question) and self.flow.verdict is None and not self.flow.typed:
                cue = cue or tr("Show me!")
            if (ring := self._beside_the_sum(area.end)) is None:
                ring, area = area.cut_end(8.6, 1)
                area = area.cut_start(min(9.6, max(0, area.w - self.page.width(words, 4.8, True))))[1]
            timer.lay_out(self.page, ring.centred(ring.w, ring.w), question)
        with self.page.fleeting(not self.board.sum_outlives_a_roll):
            frame.prompt(self.page, area, words, cue)

    def _beside_the_sum(self, edge: float) -> Area | None:
        """Room for a large ring, if the sum leaves any."""
        parts = [item.rect for item in self.page.items if item.id == "sum"]
        start = max((rect.right for rect in parts), default=0) / self.page.unit + 9
        if not parts or start + _RING > edge:
            return None
        return Area(start, parts[-1].centery / self.page.unit - _RING / 2, _RING, _RING)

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
        if self.beat.asking and self.controls.pads["answer"]:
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
        number_pad.lay_out(self.page, area, numbers, words)

    def _method(self, area: Area) -> None:
        from classroom_dice.ui.screens.method import card as method_card

        page, ways, way = self.page, self.flow.explaining.methods, self.flow.way or 0
        top, card = area.cut_bottom(2)[1].cut_top(max(26, area.h * 0.37), 1)
        self._dice_beside_sum(top)
        with page.fleeting():
            method_card.lay_out(page, self.screen, card, ways[way], way, len(ways))

    def _dice_beside_sum(self, area: Area) -> None:
        page, tally = self.page, self.board.tally()
        assert tally and self.beat.question
        dice = [] if self.beat.question.kind is Kind.TOTAL else on_show.dice_row(self.flow)
        size = next(
            (each for each in (10, 7) if area.w - sum_line.width(page, tally, each) > 17 * len(dice) + 4), 0
        )
        if size:
            wide = sum_line.width(page, tally, size)
            pitch = min(area.h - 2, (area.w - wide - 4) / max(1, len(dice)))
            dice_area, sum_area = area.centred(pitch * len(dice) + wide + 4, area.h).cut_start(
                pitch * len(dice), 4 * bool(dice)
            )
        else:
            fits_a_line = sum_line.width(page, tally, 7) <= area.w
            sum_area, dice_area = area.cut_bottom(12 if fits_a_line else 17.6)
            dice_area = dice_area.centred(min(area.w, dice_area.h * len(dice)), dice_area.h)
        if dice:
            dice_tray.compact(page, dice_area, dice, self.state.rules.die, self.controls.tap)
        with page.fleeting(not self.board.sum_outlives_a_roll):
            sum_line.lay_out(page, sum_area.inset(-0.05, 0), tally)
