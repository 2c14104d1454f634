"""What is said in a match in turns: whose turn it is, how a round went, and the rules."""

from collections.abc import Iterator
from typing import cast

from classroom_dice.engine.core.steps import PickStarter, Roll
from classroom_dice.engine.matches.formats import Counters
from classroom_dice.engine.modes.in_turns import RoundEnded, Stage, StarterSought, Tied, TurnEnded, TurnMatch
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn_rule import turn_rule
from classroom_dice.lesson.beats.beat import Beat, named
from classroom_dice.lesson.beats.progress import Phase
from classroom_dice.lesson.turns import words_for
from classroom_dice.lesson.wording.goals import best_total, first_to_win, round_goes_to
from classroom_dice.messages import number, tr, tr_count


def prompt(beat: Beat, state: TurnMatch) -> str:
    player = named(state, [beat.turn.player])
    match beat.outcome or beat.step:
        case TurnEnded() if beat.position.phase is Phase.TOTAL:
            return tr("The new total for {player}", player=player)
        case TurnEnded(_, _, turn):
            return words_for(state.rules).scored(turn, player)
        case StarterSought(_, _, [starter]):
            return tr("First to play: {player}", player=named(state, [starter]))
        case StarterSought(_, _, leaders):
            return tr("A tie! {players} roll again", players=named(state, leaders))
        case Tied(shared=True):
            return tr_count(
                "Still level after {count} tie-break, so the result is shared",
                "Still level after {count} tie-breaks, so the result is shared",
                state.tie_breaks,
            )
        case Tied(_, players):
            return tr("A tie! One more turn for {players}", players=named(state, players))
        case RoundEnded(_, singled_out):
            return _round_result(state, singled_out)
        case PickStarter():
            return tr("Who will start?")
        case Roll() if state.stage is Stage.START:
            return tr("Who starts? The highest roll goes first")
    return words_for(state.rules).prompt(beat.turn, beat.step, player)


def _round_result(state: TurnMatch, singled_out: tuple[int, ...]) -> str:
    if not singled_out or len(state.players) == 1:
        return tr("That was round {round}", round=state.round)
    players = named(state, singled_out)
    if isinstance(state.format, Counters) and len(singled_out) > 1:
        return tr("{players} each put a counter in the middle", players=players)
    if isinstance(state.format, Counters):
        return tr("A counter from {players} goes in the middle", players=players)
    if not state.format.breaks_round_ties:
        leaders = named(state, state.leaders(state.playing))
        return tr("In the lead after round {round}: {players}", round=state.round, players=leaders)
    if len(singled_out) > 1:
        return tr("{players} share round {round}", players=players, round=state.round)
    return tr("Round {round} goes to {player}!", round=state.round, player=players)


def onward_label(beat: Beat, following: Beat) -> str:
    """Empty where there is nothing special to say."""
    state = cast(TurnMatch, following.state)
    if isinstance(following.outcome, Tied | RoundEnded):
        return tr("See the round")
    if isinstance(following.outcome, TurnEnded):
        return tr("Add it to the total")
    if state.stage in (Stage.START, Stage.OVER):
        return ""
    if isinstance(beat.outcome, RoundEnded):
        return tr("Start round {round}", round=state.round)
    player = named(state, [state.turn.player])
    if isinstance(beat.outcome, StarterSought | Tied):
        return tr("Start with {player}", player=player)
    return tr("Next: {player}", player=player)


def sentences(rules: Rules) -> Iterator[str]:
    if start := " ".join(_starting(rules)):
        yield start
    yield from words_for(rules).sentences(rules)
    if rules.turns > 1:
        yield tr_count("Take {count} turn.", "Take {count} turns. Only your best counts.", rules.turns)
    yield from _GOALS[rules.match](rules, rules.wins == "highest")


def _starting(rules: Rules) -> Iterator[str]:
    if rules.match == "counters":
        yield tr_count("Start with {count} counter.", "Start with {count} counters.", rules.counters)
    if rules.together:
        yield tr("Every team has its own dice, and all roll at once.")
        return
    if rules.starter == "roll-off":
        yield tr("The highest roll starts.")
    elif rules.starter == "random":
        yield tr("Who starts is picked at random.")
    yield tr("Take turns.")
    if rules.rotate_starter:
        yield tr("Each round, the next player starts.")


def _with_ties(sentence: str) -> str:
    return " ".join((sentence, tr("A tie? Take one more turn each.")))


def _total(rules: Rules, highest: bool) -> Iterator[str]:
    yield tr("Add your score to your total.")
    yield best_total(rules)


def _race(rules: Rules, highest: bool) -> Iterator[str]:
    yield tr("Add your score to your total.")
    yield tr("When a total reaches {goal}, finish the round.", goal=number(rules.race_to))
    if turn_rule(rules).bounds()[0] < 0:
        yield tr("We also stop if everyone falls to {goal}.", goal=number(-rules.race_to))
    yield tr("The highest total wins.") if highest else tr("The lowest total wins.")


def _counters(rules: Rules, highest: bool) -> Iterator[str]:
    yield _with_ties(
        tr("The lowest score puts a counter in the middle.")
        if highest
        else tr("The highest score puts a counter in the middle.")
    )
    yield tr("The last player with counters wins.")


def _round_wins(rules: Rules, highest: bool) -> Iterator[str]:
    yield _with_ties(round_goes_to(rules))
    yield first_to_win(rules)


_GOALS = {"total": _total, "race": _race, "counters": _counters, "round-wins": _round_wins}
