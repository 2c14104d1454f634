"""Picking dice and talking about a turn. This is for the usual rule; another changes what differs."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.steps import Choose, Draw, Roll, Step
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.dice_row import Places, RowDie, Tally, open_tally, tally_of, toggled
from classroom_dice.lesson.beats.example import Example, example_of
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.turns.sentences import (
    keeping_reminder,
    rolling_and_keeping,
    scoring,
    scoring_reminders,
)
from classroom_dice.lesson.wording.colours import die_words
from classroom_dice.lesson.wording.phrases import listed, with_commas
from classroom_dice.messages import number, tr, tr_count


class TurnWords:
    """The lesson's part of a turn rule."""

    may_keep_none = False
    asks_what_is_needed = True
    hides_the_only_keep = False  # where finding it is the class's work

    def locked(self, turn: Turn) -> Places:
        """The dice that are in every legal keep."""
        return tuple(place for place, die in enumerate(turn.showing) if die.face in turn.rules.must_keep)

    def after_tap(self, turn: Turn, choice: Choose, picked: Places, place: int) -> Places:
        locked = self.locked(turn)
        if place in locked:
            raise IllegalMove(tr("Every {face} must stay.", face=number(turn.showing[place].face)))
        if turn.rules.keep == "choose":
            return toggled(picked or locked, place)
        wanted = tuple(sorted((*locked, place)))
        dice = tuple(sorted(turn.showing[each] for each in wanted))
        if dice not in choice.moves:
            raise IllegalMove(turn.rule.why_not(turn.showing, dice))
        return wanted

    def not_showing(self, face: str) -> str:
        """For a face that was typed."""
        return tr("No die shows {face}.", face=face)

    def arranged(self, turn: Turn, kept: list[RowDie]) -> list[RowDie]:
        return kept

    def tally(self, turn: Turn) -> Tally | None:
        if (so_far := turn.so_far) is not None:
            return tally_of(so_far)
        return open_tally(turn.rule.scorer.with_gaps(turn.kept)) if turn.keeps else None

    def goals(self, turn: Turn) -> list[tuple[str, bool]]:
        """What has to be found before there is a sum, each with whether it has been."""
        return []

    def keep_question(self, turn: Turn, choice: Choose) -> Question | None:
        rules, faces = turn.rules, tuple(die.face for die in turn.showing)
        if rules.keep not in ("highest", "lowest") or self.locked(turn) or len(set(faces)) == 1:
            return None
        face = number(answer := choice.moves[0][0].face)
        if rules.keep == "highest":
            asks, hint = tr("Which die is the highest?"), tr("Look for the biggest number.")
            form, praise = Form.HIGHEST, tr("Yes! {face} is the highest", face=face)
        else:
            asks, hint = tr("Which die is the lowest?"), tr("Look for the smallest number.")
            form, praise = Form.LOWEST, tr("Yes! {face} is the lowest", face=face)
        return Question(Kind.KEEP, Fact(form, answer, numbers=faces), asks=asks, hint=hint, praise=praise)

    def prompt(self, turn: Turn, step: Step | None, player: str) -> str:
        match step:
            case Draw(_, dice):
                return tr_count(
                    "{player}, draw {count} die from the hat",
                    "{player}, draw {count} dice from the hat",
                    dice,
                    player=player,
                )
            case Roll(1) if turn.keeps:
                return tr("{player}, roll the last die", player=player)
            case Roll(dice) if turn.on_last_roll and turn.keeps:
                return tr_count(
                    "{player}, last roll: {count} die will stay",
                    "{player}, last roll: all {count} dice will stay",
                    dice,
                    player=player,
                )
            case Roll(dice):
                return tr_count(
                    "{player}, roll {count} die", "{player}, roll {count} dice", dice, player=player
                )
            case Choose(_, [_]) if locked := self.locked(turn):
                faces = listed(sorted({turn.showing[place].face for place in locked}))
                return tr("{player}, every {faces} must stay", player=player, faces=faces)
            case Choose(_, [_]) if turn.rules.keep == "highest":
                return tr("{player}, keep the highest", player=player)
            case Choose(_, [_]):
                return tr("{player}, keep the lowest", player=player)
            case _ if turn.rules.keep != "choose":
                return tr("{player}, which die will you keep?", player=player)
        return tr("{player}, which dice will you keep?", player=player)

    def only_keep(self, turn: Turn, places: Places) -> str:
        """The prompt once a keep that was hidden is on offer."""
        return tr("This is the only way")

    def score_question(self, player: str) -> str:
        return tr("What did {player} score?", player=player)

    def scored(self, turn: Turn, player: str) -> str:
        return tr("{player} scored {score}", player=player, score=number(turn.score))

    def suggest_label(self) -> str:
        return tr("Suggest a keep")

    def keep_label(self, turn: Turn, places: Places) -> str:
        """For the button that makes this keep."""
        faces = [turn.showing[place].face for place in places]
        if not faces:
            return tr("Next roll")
        if len(faces) == 1:
            return tr("Keep the {face}", face=number(faces[0]))
        if len(faces) <= 3:
            return tr("Keep {faces}", faces=listed(faces))
        return tr_count("Keep this {count} die", "Keep these {count} dice", len(faces))

    def hint_label(self, turn: Turn, keep: Dice) -> str:
        return tr("Keep {faces}", faces=with_commas(map(die_words, keep)))

    def sentences(self, rules: Rules) -> Iterator[str]:
        yield from rolling_and_keeping(rules)
        yield from scoring(rules)

    def example(self, turn: Turn) -> Example:
        return example_of(turn)

    def reminders(self, rules: Rules) -> list[str]:
        found = [keeping_reminder(rules), *scoring_reminders(rules)]
        found = [each for each in found if each]
        if rules.wins == "lowest":
            return [tr("Lowest wins."), *found]
        return [*found, tr("Highest wins.")] if not found or rules.zero_faces else found
