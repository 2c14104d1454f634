"""What the solver can tell the class during play. While a question is up, it tells nothing."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from classroom_dice.engine import chances
from classroom_dice.engine.chances.staying import staying
from classroom_dice.engine.dice import WHITE, Dice
from classroom_dice.engine.keeping import positions_of
from classroom_dice.engine.moments import TurnEnded
from classroom_dice.engine.pot import Pot
from classroom_dice.engine.rules import Rules
from classroom_dice.engine.steps import Choose, Close, Roll
from classroom_dice.engine.table import Stage, Table
from classroom_dice.lesson import chance_words, computer, phrases
from classroom_dice.lesson.director import Director
from classroom_dice.lesson.picking import Places
from classroom_dice.lesson.prompts import keep_label
from classroom_dice.lesson.questions import Kind
from classroom_dice.ui.worker import Worker


class Hint(NamedTuple):
    rank: str
    keep: str
    worth: str
    places: Places


def target(director: Director) -> int | None:
    """The score to beat, unless chances against it would answer "what is needed?" before it is asked."""
    table, question = director.beat.state, director.beat.question
    if not isinstance(table, Table) or table.stage in (Stage.START, Stage.OVER) or director.beat.step is None:
        return None
    if (
        director.settings.ask_needed
        and not table.rules.crew
        and not (question and question.kind is Kind.NEEDED)
    ):
        return None
    return table.still_to_beat


def hints(
    director: Director, worker: Worker, aim: int | None, private: bool = False
) -> tuple[str, list[Hint]]:
    """The aim in words, and the keeps from best to worst."""
    turn = director.beat.turn
    advice = worker.get(chances.ranked_keeps, turn, aim)
    if advice is None:
        return "Working it out…", []

    def worth_words(dice: Dice, worth: Fraction) -> str:
        if aim is not None:
            return chance_words.per_cent(worth)
        is_the_answer = len(dice) == len(turn.showing) and director.settings.ask != "never" and not private
        return "ends the turn" if is_the_answer else f"average {chance_words.decimal(worth, 2)}"

    ranks = [keep.rank for keep in advice.keeps]
    found = [
        Hint(
            f"{'=' if ranks.count(rank) > 1 else ''}{phrases.ordinal(rank)}",
            keep_label(turn, positions_of(turn.showing, dice)) if turn.rules.crew else _keep_words(dice),
            worth_words(dice, worth),
            positions_of(turn.showing, dice),
        )
        for rank, dice, worth in advice.keeps
    ]
    words = f"the {turn.rules.wins} average" if aim is None else f"beating {phrases.number(aim)}"
    return f"The best keeps for {words}" if advice.exact else f"Estimate, for {words}", found


def _keep_words(dice: Dice) -> str:
    words = [str(die.face) if die.colour == WHITE else f"{die.colour} {die.face}" for die in dice]
    return f"Keep {', '.join(words)}"


def computer_keep(director: Director, worker: Worker) -> Places | None:
    """None while it is still thinking."""
    table, choice, seat = director.beat.state, director.beat.step, director.progress.computer
    assert isinstance(table, Table) and isinstance(choice, Choose) and seat
    if seat.level == "easy":
        return computer.easy_keep(table.turn, choice, Random(f"{director.log.seed}/{director.log.cursor}"))
    by_average = worker.get(chances.ranked_keeps, table.turn, None)
    by_aim = worker.get(chances.ranked_keeps, table.turn, computer.aim(table))
    if by_average is None or by_aim is None:
        return None
    best = [keep.dice for keep in by_aim.keeps if keep.rank == 1]
    return positions_of(
        table.turn.showing, next((keep.dice for keep in by_average.keeps if keep.dice in best), best[0])
    )


def remark(director: Director, worker: Worker) -> str:
    """The live chance of beating the score in front, or after a turn how rare its score was."""
    beat = director.beat
    if isinstance(beat.state, Pot):
        return "".join(staying_words(director, worker)[1:]).lower()
    if isinstance(beat.moment, TurnEnded) and not beat.asking:
        return (
            worker.get(_rarity, chances.turn_rules(replace(beat.turn.rules, turns=1)), beat.turn.score) or ""
        )
    if (aim := target(director)) is not None and (
        chance := worker.get(chances.chance_to_beat, beat.turn, aim)
    ) is not None:
        this_turn = " now" if beat.turn.rules.turns > 1 else ""
        return f"chance to beat {phrases.number(aim)}{this_turn}: {chance_words.per_cent(chance, 0)}"
    return ""


def staying_words(director: Director, worker: Worker) -> list[str]:
    """The chance that the next shared roll is safe, and once the pot is known, what staying in is worth."""
    pot = director.beat.state
    assert isinstance(pot, Pot)
    deciding = isinstance(director.beat.step, Roll | Close) and bool(pot.rolls)
    found = worker.get(staying, pot if deciding else Pot.opening(pot.rules, ("",)))
    if found is None:
        return []
    low, high = (chance_words.signed(pick(found.gains.values())) for pick in (min, max))
    odds = f"{found.safe.numerator} times in {found.safe.denominator}"
    safe = f"The next roll is safe {odds}: {chance_words.per_cent(found.safe)}"
    return [safe, f"Staying in gains {low if low == high else f'{low} to {high}'} on average"][: 1 + deciding]


def _rarity(rules: Rules, score: int, pause: Callable[[], None]) -> str:
    odds = chances.odds(rules, pause)
    chance = odds.distribution.get(score)
    if not odds.exact or not chance:
        return ""
    return f"{phrases.number(score)} comes up {chance_words.one_in(chance)}{' turns' * (chance <= 0.95)}"


def outline(rules: Rules, pause: Callable[[], None]) -> list[str]:
    """The figures for the panel's "how it plays"."""
    odds, (low, high) = chances.odds(rules, pause), chances.score_range(rules, pause)
    about = "" if odds.exact else "about "
    lines = [
        f"Scores {phrases.number(low)} to {phrases.number(high)}",
        f"Average {about}{chance_words.decimal(odds.mean)}",
    ]
    if rules.play == "shared":
        lines[0] = f"One roll adds {low} to {high}"
    if rules.score != "add" and high > 100:
        share = sum((chance for score, chance in odds.distribution.items() if score > 100), Fraction(0))
        lines.append(f"Scores over 100: {about}{chance_words.per_cent(share, 0)}")
    return lines
