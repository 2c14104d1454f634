"""What the solver can tell the class during play. While a question is up, it tells nothing."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from classroom_dice.app.jobs import Ask
from classroom_dice.engine import solver
from classroom_dice.engine.core.dice import WHITE, Dice
from classroom_dice.engine.core.steps import Choose, Close, Roll
from classroom_dice.engine.matches.outcomes import TurnEnded
from classroom_dice.engine.modes.in_turns import Stage, TurnMatch
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.skunk import staying
from classroom_dice.engine.turns.keeping import positions_of
from classroom_dice.lesson.beats import computer
from classroom_dice.lesson.beats.picking import Places
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.flow.prompts import keep_label
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.lesson.wording import chance_words, phrases
from classroom_dice.messages import number


class Hint(NamedTuple):
    rank: str
    keep: str
    worth: str
    places: Places


def target(flow: LessonFlow) -> int | None:
    """The score to beat, unless chances against it would answer "what is needed?" before it is asked."""
    table, question = flow.beat.state, flow.beat.question
    if not isinstance(table, TurnMatch) or table.stage in (Stage.START, Stage.OVER) or flow.beat.step is None:
        return None
    if flow.settings.ask_needed and not table.rules.crew and not (question and question.kind is Kind.NEEDED):
        return None
    return table.still_to_beat


def hints(flow: LessonFlow, ask: Ask, aim: int | None, private: bool = False) -> tuple[str, list[Hint]]:
    """The aim in words, and the keeps from best to worst."""
    turn = flow.beat.turn
    advice = ask(solver.ranked_keeps, turn, aim)
    if advice is None:
        return "Working it out…", []

    def worth_words(dice: Dice, worth: Fraction) -> str:
        if aim is not None:
            return chance_words.per_cent(worth)
        is_the_answer = len(dice) == len(turn.showing) and flow.settings.ask != "never" and not private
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
    words = f"the {turn.rules.wins} average" if aim is None else f"beating {number(aim)}"
    return f"The best keeps for {words}" if advice.exact else f"Estimate, for {words}", found


def _keep_words(dice: Dice) -> str:
    words = [str(die.face) if die.colour == WHITE else f"{die.colour} {die.face}" for die in dice]
    return f"Keep {', '.join(words)}"


def computer_keep(flow: LessonFlow, ask: Ask) -> Places | None:
    """None while it is still thinking."""
    table, choice, seat = flow.beat.state, flow.beat.step, flow.progress.computer
    assert isinstance(table, TurnMatch) and isinstance(choice, Choose) and seat
    if seat.level == "easy":
        return computer.easy_keep(table.turn, choice, Random(f"{flow.log.seed}/{flow.log.cursor}"))
    by_average = ask(solver.ranked_keeps, table.turn, None)
    by_aim = ask(solver.ranked_keeps, table.turn, computer.aim(table))
    if by_average is None or by_aim is None:
        return None
    best = [keep.dice for keep in by_aim.keeps if keep.rank == 1]
    return positions_of(
        table.turn.showing, next((keep.dice for keep in by_average.keeps if keep.dice in best), best[0])
    )


def remark(flow: LessonFlow, ask: Ask) -> str:
    """The live chance of beating the score in front, or after a turn how rare its score was."""
    beat = flow.beat
    if isinstance(beat.state, Skunk):
        return "".join(staying_words(flow, ask)[1:]).lower()
    if isinstance(beat.outcome, TurnEnded) and not beat.asking:
        return ask(_rarity, solver.odds_rules(replace(beat.turn.rules, turns=1)), beat.turn.score) or ""
    if (aim := target(flow)) is not None and (
        chance := ask(solver.chance_to_beat, beat.turn, aim)
    ) is not None:
        this_turn = " now" if beat.turn.rules.turns > 1 else ""
        return f"chance to beat {number(aim)}{this_turn}: {chance_words.per_cent(chance, 0)}"
    return ""


def staying_words(flow: LessonFlow, ask: Ask) -> list[str]:
    """The chance that the next shared roll is safe, and once the pot is known, what staying in is worth."""
    pot = flow.beat.state
    assert isinstance(pot, Skunk)
    deciding = isinstance(flow.beat.step, Roll | Close) and bool(pot.rolls)
    found = ask(staying, pot if deciding else Skunk.opening(pot.rules, ("",)))
    if found is None:
        return []
    low, high = (chance_words.signed(pick(found.gains.values())) for pick in (min, max))
    odds = f"{found.safe.numerator} times in {found.safe.denominator}"
    safe = f"The next roll is safe {odds}: {chance_words.per_cent(found.safe)}"
    return [safe, f"Staying in gains {low if low == high else f'{low} to {high}'} on average"][: 1 + deciding]


def _rarity(rules: Rules, score: int, pause: Callable[[], None]) -> str:
    odds = solver.odds(rules, pause)
    chance = odds.distribution.get(score)
    if not odds.exact or not chance:
        return ""
    return f"{number(score)} comes up {chance_words.one_in(chance)}{' turns' * (chance <= 0.95)}"


def outline(rules: Rules, pause: Callable[[], None]) -> list[str]:
    """The figures for the panel's "how it plays"."""
    odds, (low, high) = solver.odds(rules, pause), solver.score_range(rules, pause)
    about = "" if odds.exact else "about "
    lines = [
        f"Scores {number(low)} to {number(high)}",
        f"Average {about}{chance_words.decimal(odds.mean)}",
    ]
    if rules.play == "shared":
        lines[0] = f"One roll adds {low} to {high}"
    if rules.score != "add" and high > 100:
        share = sum((chance for score, chance in odds.distribution.items() if score > 100), Fraction(0))
        lines.append(f"Scores over 100: {about}{chance_words.per_cent(share, 0)}")
    return lines
