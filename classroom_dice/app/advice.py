"""What the solver can tell the class during play. While a question is up, it tells nothing."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from classroom_dice.engine.core.dice import Dice, positions_of
from classroom_dice.engine.core.slow import Ask, Job
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.distribution import odds
from classroom_dice.engine.solver.prospects import chance_to_beat, ranked_keeps
from classroom_dice.engine.solver.reach import score_range
from classroom_dice.lesson.beats.computer import easy_move
from classroom_dice.lesson.beats.dice_row import Places
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.wording.chance_words import decimal, per_cent, rarity
from classroom_dice.lesson.wording.phrases import ordinal
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_as, tr_later


class Hint(NamedTuple):
    """One keep, in words."""

    rank: str
    keep: str
    worth: str
    places: Places


def hints(flow: LessonFlow, ask: Ask, aim: int | None, private: bool = False) -> tuple[str, list[Hint]]:
    """The aim in words, and the keeps from best to worst."""
    turn = flow.beat.turn
    advice = ask(ranked_keeps, turn, aim)
    if advice is None:
        return tr("Working it out…"), []

    def worth_words(dice: Dice, worth: Fraction) -> str:
        if aim is not None:
            return per_cent(worth)
        is_the_answer = not turn.after(turn.roll, dice).hand and flow.settings.ask != "never" and not private
        return tr("ends the turn") if is_the_answer else tr("average {score}", score=decimal(worth, 2))

    ranks = [keep.rank for keep in advice.keeps]
    found = [
        Hint(
            tr_as("a shared rank", "={rank}", rank=ordinal(rank)) if ranks.count(rank) > 1 else ordinal(rank),
            flow.turn_words.hint_label(turn, dice),
            worth_words(dice, worth),
            positions_of(turn.showing, dice),
        )
        for rank, dice, worth in advice.keeps
    ]
    return tr(_AIMS[turn.rules.wins if aim is None else "beat"][advice.exact], goal=number(aim or 0)), found


# Each as an estimate, and exactly.
_AIMS = {
    "highest": (
        tr_later("Estimate, for the highest average"),
        tr_later("The best keeps for the highest average"),
    ),
    "lowest": (
        tr_later("Estimate, for the lowest average"),
        tr_later("The best keeps for the lowest average"),
    ),
    "beat": (tr_later("Estimate, for beating {goal}"), tr_later("The best keeps for beating {goal}")),
}


def computer_keep(flow: LessonFlow, ask: Ask) -> Places | None:
    """None while it is still thinking."""
    turn, choice, seat = flow.beat.turn, flow.beat.step, flow.progress.computer
    assert isinstance(choice, Choose) and seat
    if seat.level == "easy":
        return positions_of(
            turn.showing, easy_move(turn, choice, Random(f"{flow.log.seed}/{flow.log.cursor}"))
        )
    by_average = ask(ranked_keeps, turn, None)
    by_aim = ask(ranked_keeps, turn, flow.mode.computers_aim(flow.beat.state))
    if by_average is None or by_aim is None:
        return None
    best = [keep.dice for keep in by_aim.keeps if keep.rank == 1]
    return positions_of(
        turn.showing, next((keep.dice for keep in by_average.keeps if keep.dice in best), best[0])
    )


def remark(flow: LessonFlow, ask: Ask) -> str:
    """The live chance of beating the score in front, or after a turn how rare its score was."""
    beat = flow.beat
    if notes := flow.chance_notes(ask):
        return notes.remark
    if beat.outcome and not beat.asking and flow.whose_turn is not None and beat.ended_turn:
        found = ask(odds, odds_rules(replace(beat.turn.rules, turns=1)))
        chance = found.distribution.get(beat.turn.score) if found and found.exact else None
        return rarity(beat.turn.score, chance) if chance else ""
    if (aim := flow.score_to_beat) is None or (chance := ask(chance_to_beat, beat.turn, aim)) is None:
        return ""
    if beat.turn.rules.turns > 1:
        return tr("chance to beat {goal} now: {share}", goal=number(aim), share=per_cent(chance, 0))
    return tr("chance to beat {goal}: {share}", goal=number(aim), share=per_cent(chance, 0))


def outline(rules: Rules) -> Job[list[str]]:
    """The figures for the panel's "how it plays", for rules as `odds_rules` gives them."""
    found, reach = (yield from odds(rules)), (yield from score_range(rules))
    lines = [lesson_of(rules).range_words(number(reach.low), number(reach.high))] if reach.reached else []
    mean = decimal(found.mean)
    lines.append(
        tr("Average {score}", score=mean) if found.exact else tr("Average about {score}", score=mean)
    )
    if rules.score != "add" and max(found.distribution) > 100:
        share = per_cent(
            sum((each for score, each in found.distribution.items() if score > 100), Fraction(0)), 0
        )
        words = (
            tr_later("Scores over 100: {share}")
            if found.exact
            else tr_later("Scores over 100: about {share}")
        )
        lines.append(tr(words, share=share))
    return lines
