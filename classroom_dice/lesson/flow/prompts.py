"""What the screen says at each beat: whose turn it is, and what the next press does."""

from collections.abc import Iterable

from classroom_dice.engine.core.expressions import TIMES, Operation
from classroom_dice.engine.core.steps import Choose, Close, Draw, Over, PickStarter, Roll
from classroom_dice.engine.matches.formats import Counters
from classroom_dice.engine.matches.log import Contest
from classroom_dice.engine.matches.outcomes import PotBanked, RoundEnded, StarterSought, Tied, TurnEnded
from classroom_dice.engine.modes.in_turns import Stage, TurnMatch
from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.engine.modes.roller import Roller
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.engine.turns import crew
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats import computer
from classroom_dice.lesson.beats.beats import Beat
from classroom_dice.lesson.beats.progress import Phase
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.modes import skunk
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number


def prompt(flow: LessonFlow) -> str:
    """A typed answer goes here and not in the sum, where a wrong one would make a false equation."""
    beat, question = flow.beat, flow.beat.question
    if flow.typed:
        return f"Is it {flow.typed}?"
    if flow.entry.faces:
        return "Enter each real die, or press Undo"
    if question and beat.asking:
        return f"Not yet. {_hint(question)}" if flow.verdict is False else _asking(beat, question)
    if question and question.tells:
        return f"Yes! {question.tells}" if flow.verdict else question.tells
    if question and question.kind is Kind.KEEP and flow.verdict:
        return f"Yes! {question.answers[0]} is the {beat.turn.rules.keep}"
    if flow.computers_turn and flow.choosing:
        return "The computer has chosen" if flow.keep is not None else "The computer is thinking…"
    if isinstance(beat.state, Roller):
        return "Tap a die to hold it, or roll again" if beat.state.showing else "Ready to roll"
    if isinstance(beat.state, QuickFire):
        return "Well done, everyone!" if flow.over else "Ready?"
    if isinstance(step := beat.step, Over):
        return _match_result(beat.state, step.winners)
    return (
        skunk.prompt(beat, beat.state) if isinstance(beat.state, Skunk) else _table_prompt(beat, beat.state)
    )


def _hint(question: Question) -> str:
    from classroom_dice.lesson.methods import hint

    return question.hint or hint(question.working or 0)


def _asking(beat: Beat, question: Question) -> str:
    if question.kind is Kind.NEEDED and isinstance(beat.state, TurnMatch):
        return f"{_named(beat.state, [beat.turn.player])}, {question.asks}"
    if question.asks:
        return question.asks
    if question.kind is Kind.MISSING:
        return "What is on the hidden die?"
    if isinstance(beat.state, Skunk):
        return skunk.prompt(beat, beat.state)
    if not isinstance(beat.state, TurnMatch):
        multiplied = isinstance(question.working, Operation) and question.working.operator == TIMES
        return "What is the product?" if multiplied else "What is the total?"
    player = _named(beat.state, [beat.turn.player])
    if question.kind is Kind.TOTAL:
        return f"What is the new total for {player}?"
    return f"What did {player} score?" if beat.outcome else f"{player}, what do you have so far?"


def _table_prompt(beat: Beat, table: TurnMatch) -> str:
    player = _named(table, [beat.turn.player])
    match beat.outcome or beat.step:
        case TurnEnded() if beat.position.phase is Phase.TOTAL:
            return f"The new total for {player}"
        case TurnEnded(_, _, turn):
            return f"{player} scored {number(turn.score)}"
        case StarterSought(_, _, [starter]):
            return f"First to play: {_named(table, [starter])}"
        case StarterSought(_, _, leaders):
            return f"A tie! {_named(table, leaders)} roll again"
        case Tied(_, players):
            return f"A tie! One more turn for {_named(table, players)}"
        case RoundEnded(_, singled_out):
            return _round_result(table, singled_out)
        case PickStarter():
            return "Who will start?"
        case Roll() if table.stage is Stage.START:
            return "Who starts? The highest roll goes first"
    return _turn_prompt(beat, player)


def _turn_prompt(beat: Beat, player: str) -> str:
    turn = beat.turn
    match beat.step:
        case Roll() | Choose() if turn.rules.crew:
            return _crew_prompt(turn, player)
        case Draw(_, number):
            return f"{player}, draw {phrases.dice(number)} from the hat"
        case Roll(1) if turn.keeps:
            return f"{player}, roll the last die"
        case Roll(number) if turn.on_last_roll and turn.keeps:
            return f"{player}, last roll: all {number} dice will stay"
        case Roll(number):
            return f"{player}, roll {phrases.dice(number)}"
        case Choose(_, [only]) if only[0].face in turn.rules.must_keep:
            return f"{player}, every {phrases.listed(sorted({die.face for die in only}))} must stay"
        case Choose(_, [_]):
            return f"{player}, keep the {turn.rules.keep}"
        case _ if turn.rules.keep != "choose":
            return f"{player}, which die will you keep?"
    return f"{player}, which dice will you keep?"


def _crew_prompt(turn: Turn, player: str) -> str:
    before, now = (len(crew.aboard(kept)[0]) for kept in (turn.kept, (*turn.kept, turn.showing)))
    places = [name.lower() for name in crew.PLACES.values()]
    if not turn.showing:
        which = "last" if turn.on_last_roll else phrases.ordinal(len(turn.rolls) + 1)
        return f"{player}, your {which} roll"
    if now == len(places):
        return f"{player}, keep the cargo or roll it again?"
    return f"You found the {phrases.listed(places[before:now])}!" if now > before else f"No {places[now]} yet"


def _round_result(table: TurnMatch, singled_out: tuple[int, ...]) -> str:
    if not singled_out or len(table.players) == 1:
        return f"That was round {table.round}"
    if isinstance(table.format, Counters):
        return f"A counter from {_named(table, singled_out)} goes in the middle"
    if not table.format.breaks_round_ties:
        return f"In the lead after round {table.round}: {_named(table, table.leaders(table.playing))}"
    if len(singled_out) > 1:
        return f"{_named(table, singled_out)} share round {table.round}"
    return f"Round {table.round} goes to {_named(table, singled_out)}!"


def _match_result(table: Contest, winners: tuple[int, ...]) -> str:
    if len(table.players) == 1:
        return f"Well played, {_named(table, [0])}!"
    if not winners or len(winners) == len(table.playing) > 3:
        return "Well played, everyone!"
    if len(winners) > 1:
        return f"{_named(table, winners)} share the win!"
    return f"The match goes to {_named(table, winners)}!"


def next_label(flow: LessonFlow) -> str:
    beat = flow.beat
    if beat.asking:
        return "Check" if flow.typed else "Show the answer"
    if flow.entry.faces and flow.roll:
        return "Use these dice" if len(flow.entry.faces) == flow.roll.number else "Next die"
    if following := flow.following:
        return _leading_to(following, beat)
    match beat.step:
        case Over():
            return "Play again"
        case Draw():
            return "Draw"
        case PickStarter():
            return "Pick who starts"
        case Close():
            return "End the round"
        case Choose() if flow.keep is None:
            return "Thinking…" if flow.computers_turn else "Suggest a keep"
        case Choose():
            return keep_label(beat.turn, flow.picked)
    if isinstance(beat.state, Skunk) and computer.sitting(flow.progress.computer, beat.state):
        return "Computer sits"
    if isinstance(beat.state, QuickFire) and beat.state.done:
        return "Next sum"
    return "Roll the rest" if flow.picked else "Roll"


def keep_label(turn: Turn, places: Iterable[int]) -> str:
    faces = [turn.showing[place].face for place in places]
    if turn.rules.crew and turn.moves_from(turn.showing)[1:]:
        return "Keep the cargo" if len(faces) == len(turn.showing) else "Roll it again"
    if not faces:
        return "Next roll"
    if len(faces) == 1:
        return f"Keep the {faces[0]}"
    return f"Keep {phrases.listed(faces)}" if len(faces) <= 3 else f"Keep these {len(faces)} dice"


def _leading_to(following: Beat, beat: Beat) -> str:
    table = following.state
    match following.outcome or following.step:
        case Tied() | RoundEnded() | PotBanked():
            return "See the round"
        case TurnEnded():
            return "Add it to the total"
        case Over():
            return "See the result" if isinstance(table, Contest) else "See them all"
    if not isinstance(table, TurnMatch) or table.stage is Stage.START:
        return "Next"
    player = _named(table, [table.turn.player])
    if isinstance(beat.outcome, RoundEnded):
        return f"Start round {table.round}"
    return f"Start with {player}" if isinstance(beat.outcome, StarterSought | Tied) else f"Next: {player}"


def _named(table: Contest, players: Iterable[int]) -> str:
    return phrases.names(table.players[index].name for index in players)
