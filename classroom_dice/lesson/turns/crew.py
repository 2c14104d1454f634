"""Picking dice and talking about a turn of Ship, Captain and Crew."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import Dice, positions_of
from classroom_dice.engine.core.steps import Choose, Step
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.crew import PLACES, aboard
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.dice_row import Places, RowDie, Status, Tally, tally_of
from classroom_dice.lesson.beats.example import Example
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.lesson.turns.keeping import TurnWords
from classroom_dice.lesson.turns.sentences import rolling
from classroom_dice.lesson.wording.phrases import ordinal
from classroom_dice.messages import tr, tr_count, tr_later

_NAMES = tr_later("Ship"), tr_later("Captain"), tr_later("Crew")
_STILL_MISSING = tr_later("No ship yet"), tr_later("No captain yet"), tr_later("No crew yet")
# By how many places were filled before the roll, and after it.
_FOUND = {
    (0, 1): tr_later("You found the ship!"),
    (0, 2): tr_later("You found the ship and captain!"),
    (1, 2): tr_later("You found the captain!"),
}


class CrewWords(TurnWords):
    may_keep_none = True
    asks_what_is_needed = False

    def locked(self, turn: Turn) -> Places:
        return positions_of(turn.showing, turn.moves_from(turn.showing)[0]) if turn.showing else ()

    def after_tap(self, turn: Turn, choice: Choose, picked: Places, place: int) -> Places:
        if place in self.locked(turn) or len(choice.moves) == 1:
            raise IllegalMove(tr("The 6, 5 and 4 stay, in that order."))
        return positions_of(turn.showing, choice.moves[place not in picked])

    def arranged(self, turn: Turn, kept: list[RowDie]) -> list[RowDie]:
        """The dice that fill places come first, in their order."""
        placed, rest = [], list(kept)
        for (face, _), name in zip(aboard(turn.kept)[0], _NAMES, strict=False):
            placed.append(rest.pop([each.face for each in rest].index(face))._replace(note=tr(name)))
        if turn.counted:
            return placed + [die._replace(note=tr("Cargo")) for die in rest]
        return placed + [die._replace(status=Status.LOOSE) for die in rest]

    def tally(self, turn: Turn) -> Tally | None:
        return None if turn.hand else tally_of(turn.working)

    def goals(self, turn: Turn) -> list[tuple[str, bool]]:
        found = len(aboard((*turn.kept, turn.showing))[0])
        return [
            (tr("{face} {place}", face=face, place=tr(name)), at < found)
            for at, (face, name) in enumerate(zip(PLACES, _NAMES, strict=True))
        ]

    def keep_question(self, turn: Turn, choice: Choose) -> Question | None:
        return None

    def prompt(self, turn: Turn, step: Step | None, player: str) -> str:
        if not turn.showing and turn.on_last_roll:
            return tr("{player}, your last roll", player=player)
        if not turn.showing:
            return tr("{player}, your {nth} roll", player=player, nth=ordinal(len(turn.rolls) + 1))
        before, now = (len(aboard(kept)[0]) for kept in (turn.kept, (*turn.kept, turn.showing)))
        if now == len(PLACES):
            return tr("{player}, keep the cargo or roll it again?", player=player)
        return tr(_FOUND.get((before, now), _STILL_MISSING[now]))

    def keep_label(self, turn: Turn, places: Places) -> str:
        if not turn.moves_from(turn.showing)[1:]:
            return super().keep_label(turn, places)
        return tr("Keep the cargo") if len(places) == len(turn.showing) else tr("Roll it again")

    def hint_label(self, turn: Turn, keep: Dice) -> str:
        return self.keep_label(turn, positions_of(turn.showing, keep))

    def sentences(self, rules: Rules) -> Iterator[str]:
        yield rolling(rules)
        yield tr_count(
            "You have {count} roll to find a 6, then a 5, then a 4.",
            "You have {count} rolls to find a 6, then a 5, then a 4.",
            rules.max_rolls or 1,
        )
        yield tr("Keep them as your ship, captain and crew. Without all three you score 0.")
        if rules.score == "multiply":
            yield tr("The rest is your cargo: multiply it.")
        else:
            yield tr("The rest is your cargo: add it up.")
        if rules.max_rolls != 1:
            yield tr("With a roll to spare, you may roll all the cargo again.")

    def example(self, turn: Turn) -> Example:
        return super().example(turn)._replace(caption=tr("The cargo:") if turn.counted else "")

    def reminders(self, rules: Rules) -> list[str]:
        return [tr("Find a 6, a 5 and a 4.")]


WORDS = CrewWords()
