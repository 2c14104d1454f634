"""Picking tiles and talking about a turn of Shut the Box."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.steps import Choose, Step
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.tiles import ONE_DIE_AT, sum_of, total
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.dice_row import Places, Tally, open_tally, tally_of, toggled
from classroom_dice.lesson.beats.example import Example, Line, pictured
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.lesson.turns.keeping import TurnWords
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.messages import number, tr, tr_count


def picked_tally(turn: Turn, places: Places) -> Tally | None:
    """The class works out whether the picked tiles are right, so their total shows only once they are."""
    tiles = tuple(turn.showing[place] for place in places)
    if len(tiles) < 2:
        return None
    return tally_of(sum_of(tiles)) if total(tiles) == total(turn.roll) else open_tally(sum_of(tiles))


def none_do(turn: Turn) -> str:
    return tr("No tiles make {roll}", roll=number(total(turn.roll)))


class TilesWords(TurnWords):
    asks_what_is_needed = False
    hides_the_only_keep = True

    def after_tap(self, turn: Turn, choice: Choose, picked: Places, place: int) -> Places:
        if (tile := turn.showing[place]) not in turn.open_tiles:
            raise IllegalMove(tr("The {tile} is already shut.", tile=number(tile.face)))
        return toggled(picked, place)

    def not_showing(self, face: str) -> str:
        return tr("There is no tile {face}.", face=face)

    def keep_question(self, turn: Turn, choice: Choose) -> Question | None:
        return None

    def tally(self, turn: Turn) -> Tally | None:
        return None if turn.hand else tally_of(turn.working)

    def prompt(self, turn: Turn, step: Step | None, player: str) -> str:
        if turn.roll:
            return tr("{player}, which tiles make {roll}?", player=player, roll=number(total(turn.roll)))
        return tr_count(
            "{player}, roll {count} die", "{player}, roll {count} dice", len(turn.hand), player=player
        )

    def only_keep(self, turn: Turn, places: Places) -> str:
        if places:
            return tr("This is the only way to make {roll}", roll=number(total(turn.roll)))
        return tr("No tiles make {roll}, so the turn ends", roll=number(total(turn.roll)))

    def score_question(self, player: str) -> str:
        return tr("{player}, add up the tiles that are left", player=player)

    def scored(self, turn: Turn, player: str) -> str:
        if turn.open_tiles:
            return super().scored(turn, player)
        return tr("{player} shut the box!", player=player)

    def suggest_label(self) -> str:
        return tr("Show a way")

    def keep_label(self, turn: Turn, places: Places) -> str:
        if not places:
            return tr("End the turn")
        if len(places) > 3:
            return tr_count("Shut this {count} tile", "Shut these {count} tiles", len(places))
        return tr("Shut {tiles}", tiles=listed(turn.showing[place].face for place in places))

    def hint_label(self, turn: Turn, keep: Dice) -> str:
        return tr("Shut {tiles}", tiles=listed(tile.face for tile in keep)) if keep else none_do(turn)

    def sentences(self, rules: Rules) -> Iterator[str]:
        yield tr("Start with tiles 1 to {last} open.", last=number(rules.tiles))
        yield tr("Roll two dice. Shut tiles that add up to the roll. Then roll again.")
        yield tr("Roll one die once the open tiles make {most} or less.", most=number(ONE_DIE_AT))
        yield tr("When no tiles make the roll, add up those left. That is your score.")

    def example(self, turn: Turn) -> Example:
        lines = (
            Line(
                pictured(roll, turn.rules.die),
                tr("Shut") if shut else tr("No way"),
                tuple(tile.face for tile in shut),
            )
            for roll, shut in zip(turn.rolls, turn.kept, strict=True)
        )
        return Example(tuple(lines), tally_of(turn.working), tr("Left open:") if turn.open_tiles else "")

    def reminders(self, rules: Rules) -> list[str]:
        goal = tr("Lowest wins.") if rules.wins == "lowest" else tr("Highest wins.")
        return [goal, tr("Shut tiles that make the roll.")]


WORDS = TilesWords()
