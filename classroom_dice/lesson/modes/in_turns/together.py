"""All teams at once: every table has its own sum, and the answers are shown a team at a time."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from classroom_dice.engine.core.steps import Draw, Roll
from classroom_dice.engine.modes.in_turns import TurnEnded, TurnMatch
from classroom_dice.engine.turns.side_by_side import Turns
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import RowDie, Tally, kept_row, tally_for, tally_of
from classroom_dice.lesson.beats.progress import Phase, Position
from classroom_dice.lesson.questions.questions import Kind, Question, missing_question, sum_question
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns import words_for
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

_IDENTITIES = 10  # set aside for each team's dice


class TeamSum(NamedTuple):
    """One team's dice and sum, as far as the class may know them."""

    player: int
    dice: list[RowDie]
    tally: Tally | None
    asked: bool = False  # whether its answer is the next to be shown
    just_answered: bool = False


def end_of_turn(index: int, ended: TurnEnded, settings: Settings) -> Iterator[Beat]:
    """One team's answer shows as the next is asked, so it has a beat of its own only for its method."""
    before, state, turn = ended
    question, later = _question(turn, settings), _still_hidden(state, turn.player)
    if question and _asks(question, settings):
        answers = (each.fact.answer for other in later if (each := _question(other, settings)))
        yield Beat(Position(index, Phase.ASK), before, ended, question, turn, also_hidden=tuple(answers))
    hidden = tuple(other.score for other in later)
    yield Beat(Position(index, Phase.ANSWER), state, ended, question, turn, True, bool(later), hidden)


def _question(turn: Turn, settings: Settings) -> Question | None:
    missing = missing_question(turn) if settings.ask_missing else None
    return missing or sum_question(turn.working, turn.counted)


def _asks(question: Question, settings: Settings) -> bool:
    return question.kind is Kind.MISSING or settings.ask != "never"


def _still_hidden(state: TurnMatch, player: int) -> Turns:
    """The turns that come after this player's."""
    return state.at_once[[turn.player for turn in state.at_once].index(player) + 1 :]


def is_first(beat: Beat, state: TurnMatch) -> bool:
    return state.at_once[0].player == beat.turn.player


def about_to_roll(state: TurnMatch) -> list[int]:
    return [turn.player * _IDENTITIES + each for turn in state.side_by_side for each in kept_row(turn)[1]]


def team_sums(beat: Beat, state: TurnMatch, settings: Settings, entered: list[int]) -> list[TeamSum]:
    """`entered` are the faces of the real dice so far."""
    if beat.outcome is None:
        faces = dict(zip_longest(about_to_roll(state), entered)) if entered else {}
        return [_rolling(turn, faces, settings) for turn in state.side_by_side]
    here = [turn.player for turn in state.at_once].index(beat.turn.player)
    shown = here + (not beat.asking)
    return [
        _ended(turn, settings, at >= shown)._replace(asked=at == shown, just_answered=at == shown - 1)
        for at, turn in enumerate(state.at_once)
    ]


def _rolling(turn: Turn, entered: Mapping[int, int | None], settings: Settings) -> TeamSum:
    """The dice that were not kept stay out until they are rolled again, so the keep can be checked."""
    kept, loose = kept_row(turn)
    left = (
        [die.face for at, die in enumerate(turn.rolls[-1]) if at not in turn.keeps[-1]] if turn.rolls else []
    )
    waiting = [RowDie(*each) for each in zip_longest(loose, left, turn.hand)]
    dice = [die._replace(face=entered.get(die.identity, die.face)) for die in _of_team(turn, kept + waiting)]
    tally = words_for(turn.rules).tally(turn)
    if tally and tally.before and not (settings.subtotal and turn.hand):
        tally = Tally(tally.before.removesuffix(" ="), "")
    return TeamSum(turn.player, dice, tally)


def _ended(turn: Turn, settings: Settings, hidden: bool) -> TeamSum:
    dice, question = _of_team(turn, kept_row(turn)[0]), _question(turn, settings)
    if question is None:
        return TeamSum(turn.player, dice, tally_of(turn.working))
    if hidden and question.kind is Kind.MISSING:
        dice[-1] = dice[-1]._replace(face=1, covered=True)
    return TeamSum(turn.player, dice, tally_for(question.fact, hidden))


def _of_team(turn: Turn, dice: list[RowDie]) -> list[RowDie]:
    return [die._replace(identity=turn.player * _IDENTITIES + die.identity) for die in dice]


def prompt(beat: Beat, state: TurnMatch) -> str:
    """Empty where playing in turn has the right words."""
    if isinstance(beat.step, Draw):
        return tr("Every team draws from its own hat")
    if isinstance(beat.outcome, TurnEnded) and not beat.aside:
        return (
            tr("Who has the highest score?")
            if state.rules.wins == "highest"
            else tr("Who has the lowest score?")
        )
    if not isinstance(beat.step, Roll):
        return ""
    if not state.at_once or not state.at_once[0].rolls:
        return tr("Every team rolls at once")
    if state.rules.must_keep:
        return tr("Now the rest are rolled")
    return (
        tr("Every team keeps its highest")
        if state.rules.keep == "highest"
        else tr("Every team keeps its lowest")
    )
