"""What a pair writes down as they play, before it is fitted to a page."""

from classroom_dice.engine.core.expressions import leaves
from classroom_dice.engine.rules.rules import Rules, formula_of
from classroom_dice.engine.turns.scoring import scorer_of
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.cells import Cells

# By score, the effect of a colour that changes the shape of the sum, and not just a number in it.
_RESHAPING = {"add": "minus", "add-then-multiply": "minus", "multiply": "doubles-roll"}


class Record(NamedTuple):
    """One round of a recording grid. The last cell of a player's last line is the score."""

    lines: tuple[Cells, ...]  # for each player
    shared: Cells = ()  # before the players' parts, such as dice that both use
    after: Cells = ()  # after each player's last line
    verdict: Cells = ()  # after both players
    rounds: tuple[str, ...] = ()  # their names, where a total follows the last
    advice: str = ""  # on filling it in

    def with_running_total(self) -> "Record":
        return self._with_column(tr("Total so far"))

    def with_total_after(self, rounds: int | None) -> "Record":
        if rounds is None:
            return self.with_running_total()
        return self._replace(rounds=tuple(map(str, range(1, rounds + 1))))

    def for_the_match(self, rules: Rules) -> "Record":
        """With room for whatever the match is judged by."""
        if rules.match == "total":
            return self.with_total_after(rules.rounds)
        if rules.match == "round-wins":
            return self._replace(verdict=(cells.ring(tr("Who won?")),))
        return (
            self._with_column(tr("Counters left")) if rules.match == "counters" else self.with_running_total()
        )

    def _with_column(self, caption: str) -> "Record":
        width = min(2.6, max(1.5, self.lines[-1][-1].width))
        return self._replace(after=(cells.gap(0.3), cells.slot(width=width, caption=caption)), rounds=())


def scored(rules: Rules) -> Record:
    """The working of a score from its dice."""
    scorer = scorer_of(rules)
    digits, effects = cells.digits_in(scorer.bounds()), {dice.effect for dice in rules.hat} - {"plain"}
    if _RESHAPING.get(rules.score) in effects:
        return Record((cells.open_working(digits),))
    width = max(1, 0.33 * cells.digits_in(scorer.points.values()))
    formula = "a" if rules.dice == 1 and formula_of(rules) is None else scorer.formula
    lettered = formula_of(rules) is not None and [*leaves(formula)] != ["a", "b"]
    line = cells.working(formula, digits, lettered, width)
    return Record((line,), advice=tr("Write what each die is worth.") if effects or rules.zero_faces else "")
