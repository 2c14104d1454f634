"""What Boxes asks and says, and where the computer puts its digits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from classroom_dice.engine.core.events import Event
from classroom_dice.engine.core.expressions import MINUS, Expression, combine, value
from classroom_dice.engine.core.slow import Ask, finished
from classroom_dice.engine.core.steps import Choose, Over
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.matches.outcomes import Outcome
from classroom_dice.engine.matches.records import finished_turns
from classroom_dice.engine.modes.boxes import Boxes, Compared, Filled, Placed, RoundScored
from classroom_dice.engine.rules.grids import grid_of
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.boxes import ranked_boxes
from classroom_dice.engine.turns.boxes import GridTurn, box_of, size_of, target_of
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.beat import Beat, named
from classroom_dice.lesson.beats.dice_row import Places, RowDie, tally_of
from classroom_dice.lesson.beats.example import Example, Line, Secrets, pictured
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.beats.results import Column, Results, results, round_column
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes.mode import EXAMPLES, ChanceNotes, LessonMode
from classroom_dice.lesson.questions.questions import Question, sum_question
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns.sentences import rolling
from classroom_dice.lesson.wording.chance_words import decimal
from classroom_dice.lesson.wording.goals import (
    best_total,
    first_to_win,
    round_goes_to,
    round_of,
    standing_title,
)
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_count, tr_later

_PUT = (
    tr_later("Put it in the ones"),
    tr_later("Put it in the tens"),
    tr_later("Put it in the hundreds"),
    tr_later("Put it in the thousands"),
)
_DECIDING = (
    tr_later("The ones decide it."),
    tr_later("The tens decide it."),
    tr_later("The hundreds decide it."),
    tr_later("The thousands decide it."),
)
_AIMS = {
    "highest": tr_later("Make the biggest number you can."),
    "lowest": tr_later("Make the smallest number you can."),
    "closest": tr_later("Get as close to {target} as you can."),
}
_WHO = {
    "highest": tr_later("Who has made the biggest number?"),
    "lowest": tr_later("Who has made the smallest number?"),
    "closest": tr_later("Who is closest to {target}?"),
}


class BoxHint(NamedTuple):
    """What a box is worth for the digit in hand."""

    box: int
    best: bool
    average: str


class BoxesLesson(LessonMode[Boxes]):
    picks_by_face = False

    def beats(self, index: int, outcome: Outcome, now: Boxes, settings: Settings) -> Iterator[Beat]:
        match outcome:
            case Filled(state, grid) if _first_alike(state, grid) is grid:
                question = sum_question(grid.made)
                if question and settings.ask != "never":
                    yield Beat(Position(index, Phase.ASK), state, outcome, question, grid)
                if question and (settings.ask != "never" or settings.methods == "always"):
                    yield Beat(Position(index, Phase.ANSWER), state, outcome, question, grid)
            case Compared(state):
                yield Beat(Position(index, Phase.ANSWER), state, outcome)
                yield Beat(Position(index, Phase.SHOW), state, outcome)
            case RoundScored(state) if state.players:
                yield Beat(Position(index, Phase.SHOW), state, outcome)

    def live_beats(self, log: Log, state: Boxes, settings: Settings) -> Iterator[Beat]:
        yield Beat(Position(len(log.outcomes), Phase.SHOW), state)

    def dice_row(self, beat: Beat, state: Boxes, picked: Places) -> list[RowDie]:
        """The last digit has nothing to do with the method for a sum."""
        asked_about = beat.question and not beat.asking
        return [] if asked_about else [RowDie(0, state.digits[-1] if state.digits else None)]

    def about_to_roll(self, state: Boxes) -> list[int]:
        return [0]

    def next_event(self, progress: Progress, state: Boxes) -> Event:
        """The easy computer guesses half of the time."""
        log, seat, step = progress.log, progress.computer, state.step
        if not (seat and isinstance(step, Choose) and log.mode.whose_turn(state) == seat.player):
            return log.next_event()
        if seat.level != "easy":
            advice = finished(ranked_boxes(state.turn.facing(state.digits[-1])))
            return Placed(seat.player, box_of(advice.keeps[0].dice))
        random = Random(f"{log.seed}/{log.cursor}")
        return log.next_event() if random.random() < 0.5 else Placed(seat.player, random.choice(step.moves))

    def asking(self, beat: Beat, state: Boxes, question: Question) -> str:
        if not state.players:
            return tr("What does our grid make?")
        return tr("{player}: what does it make?", player=named(state, [beat.turn.player]))

    def prompt(self, beat: Beat, state: Boxes) -> str:
        match beat.outcome or beat.step:
            case Filled(_, grid):
                return tr("It makes {value}", value=number(value(grid.made)))
            case Compared() if not is_comparing(beat):
                return (
                    _aiming(_WHO, state.rules)
                    if len(state.grids) != 1 or not state.players
                    else tr("The boxes are full")
                )
            case Compared(_, best) if len(best) == 1 < len(state.grids):
                return tr("The round goes to {player}!", player=named(state, best))
            case Compared(_, best) if len(best) > 1:
                return tr("{players} share the round!", players=named(state, best))
            case Compared():
                return tr("What is each digit worth?")
            case RoundScored():
                return tr_count("After {count} round", "After {count} rounds", state.round)
            case Choose():
                return tr("Where will you put the {digit}?", digit=number(state.digits[-1]))
        return tr("Ready for the next digit") if state.digits else _aiming(_AIMS, state.rules)

    def status(self, beat: Beat, state: Boxes, remark: str = "") -> str:
        if isinstance(beat.step, Over):
            return ""
        where = round_of(state.round, state.rules.rounds if state.format.option == "rounds" else None)
        if beat.outcome or not state.digits:
            return where
        roll = tr("roll {roll} of {rolls}", roll=len(state.digits), rolls=size_of(state.rules))
        return " · ".join((where, roll))

    def move_label(self, progress: Progress, state: Boxes) -> str:
        return tr("Computer chooses") if state.waiting else tr("Roll")

    def offer_label(self, state: Boxes, move: Event) -> str:
        return put_label(state.rules, move[1])

    def onward_label(self, beat: Beat, following: Beat) -> str:
        if is_comparing(following):
            return tr("Compare")
        if isinstance(following.outcome, RoundScored):
            return tr("See the scores")
        if following.outcome or isinstance(following.step, Over):
            return super().onward_label(beat, following)
        return tr("Next round")

    def sentences(self, rules: Rules) -> list[str]:
        return [tr("We all share each roll."), *_filling(rules), _how_it_is_won(rules)]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        return [
            tr_count(
                "Each of you needs {count} box, as in the example.",
                "Each of you needs {count} boxes, as in the example.",
                grid_of(rules.boxes).boxes,
            ),
            " ".join((rolling(replace(rules, dice=1)), tr("You both use it."))),
            *_filling(rules),
            _how_it_is_won(replace(rules, own_scores=False, match="total") if rules.own_scores else rules),
        ]

    def worked_example(self, rules: Rules, secrets: Secrets) -> Example:
        grid = max(
            (_filled(rules, Random(seed)) for seed in range(EXAMPLES)),
            key=lambda each: (
                not secrets.answers & {value(each.made), each.score},
                value(each.made) > 0,
                -each.score if rules.wins == "closest" else 0,
                list(each.keeps) != sorted(each.keeps),  # so that it shows a choice being made
                len(set(each.rolls)),
            ),
        )
        shape, digits = grid_of(rules.boxes), grid.digits
        boxes: list[int | str] = []
        for part in shape.parts:
            boxes += [part] if isinstance(part, str) else [digits[box] for box in part]
        lines = [Line(pictured(sum(grid.rolls, ()), rules.die)), Line(boxes=tuple(boxes))]
        if binned := [digits[box] for box in range(shape.boxes, size_of(rules))]:
            lines.append(Line(note=tr("In the bin: {digits}", digits=listed(binned))))
        if (target := target_of(rules)) is None:
            return Example(tuple(lines), tally_of(grid.made))
        made = number(value(grid.made))
        caption = tr("How far is {made} from {target}?", made=made, target=number(target))
        distance = combine(MINUS, sorted((value(grid.made), target), reverse=True))
        return Example(tuple(lines), tally_of(distance), caption)

    def reminders(self, game: Game, state: Boxes) -> list[str]:
        return [_aiming(_AIMS, state.rules)] if state.digits else []

    def examples(self, rules: Rules) -> list[Turn]:
        boxes = grid_of(rules.boxes).boxes
        shown = Rules(play="free", dice=boxes, faces=rules.die, boxes=rules.boxes)
        rolls = (Random(seed).choices(rules.die, k=boxes) for seed in range(EXAMPLES))
        return [_Example.of_faces(shown, tuple(faces)) for faces in rolls]

    def chance_notes(self, beat: Beat, state: Boxes, ask: Ask) -> ChanceNotes | None:
        if not isinstance(beat.step, Choose):
            return None
        title, hints = box_hints(state, ask)
        lines = [
            tr("Box {box}: average {score}", box=hint.box + 1, score=hint.average)
            if hint.box < grid_of(state.rules.boxes).boxes
            else tr("The bin: average {score}", score=hint.average)
            for hint in hints
        ]
        return ChanceNotes(title, lines)

    def tries(self, rules: Rules, count: int) -> str:
        return tr_count("{count} grid", "{count} grids", count)

    def played_scores(self, progress: Progress, rules: Rules) -> list[int]:
        log = progress.log
        seen = log.outcomes[: progress.revealed] if odds_rules(log.rules) == rules else []
        return [each.turn.score for each in finished_turns(seen)]


class _Example(Turn):
    """The dice of a full grid, side by side in the order of their boxes."""

    @property
    def so_far(self) -> Expression:
        return grid_of(self.rules.boxes).working([die.face for die in self.rolls[0]])


def _aiming(words: dict[str, str], rules: Rules) -> str:
    return tr(words[rules.wins], target=number(target_of(rules) or 0))


def _filled(rules: Rules, random: Random) -> GridTurn:
    grid = GridTurn(rules)
    for digit in random.choices(rules.die, k=size_of(rules)):
        grid = grid.placing(digit, box_of(grid.facing(digit).sensible_move))
    return grid


def _filling(rules: Rules) -> Iterator[str]:
    yield tr("Put the digit in an empty box before the next roll. It has to stay there.")
    if rules.bins:
        yield tr_count(
            "{count} digit goes in the bin, and counts for nothing.",
            "{count} digits go in the bins, and count for nothing.",
            rules.bins,
        )
    yield _aiming(_AIMS, rules)
    if rules.wins == "closest":
        yield tr("Your score is how far away you are.")


def _how_it_is_won(rules: Rules) -> str:
    if rules.own_scores:
        return tr("Draw the boxes on your whiteboard, and keep your own score.")
    if rules.match == "round-wins":
        return " ".join((round_goes_to(rules), first_to_win(rules)))
    return best_total(rules)


def _first_alike(state: Boxes, grid: GridTurn) -> GridTurn:
    """Teams with the same sum are asked it once."""
    return next(each for each in state.grids if each.made == grid.made)


def is_comparing(beat: Beat) -> bool:
    return isinstance(beat.outcome, Compared) and beat.position.phase is Phase.SHOW


def is_worked_out(beat: Beat, state: Boxes, grid: GridTurn) -> bool:
    """Whether the class may see what this grid makes."""
    if not isinstance(beat.outcome, Filled):
        return isinstance(beat.outcome, Compared)
    return _first_alike(state, grid).player < beat.turn.player + (not beat.asking)


def put_label(rules: Rules, box: int) -> str:
    place = grid_of(rules.boxes).place_of(box)
    if place is None:
        return tr("Put it in the bin")
    return tr(_PUT[place]) if place < len(_PUT) else tr("Put it here")


def box_hints(state: Boxes, ask: Ask) -> tuple[str, list[BoxHint]]:
    """What the figures mean, and the boxes from best to worst."""
    if (advice := ask(ranked_boxes, state.turn.facing(state.digits[-1]))) is None:
        return tr("Working it out…"), []
    if state.rules.wins == "closest":
        title = tr("Average distance from there") if advice.exact else tr("Estimated distance from there")
    else:
        title = tr("Average score from there") if advice.exact else tr("Estimated score from there")
    return title, [BoxHint(box_of(dice), rank == 1, decimal(worth)) for rank, dice, worth in advice.keeps]


def deciding_place(state: Boxes) -> int | None:
    """The highest place in which the best number differs from the next best."""
    values = sorted({value(grid.made) for grid in state.grids}, reverse=state.rules.wins == "highest")
    if state.rules.wins == "closest" or len(values) < 2 or min(values[:2]) < 0:
        return None
    return max(at for at in range(10) if values[0] // 10**at != values[1] // 10**at)


def deciding_words(place: int | None) -> str:
    return tr(_DECIDING[place]) if place is not None and place < len(_DECIDING) else ""


def boxes_results(beat: Beat, state: Boxes) -> Results:
    found = results(beat, standing_title(state.rules), partial(_rounds, state))
    if isinstance(beat.outcome, RoundScored):
        return found._replace(winners=beat.outcome.best, opens_on=beat.outcome.best)
    return found


def _rounds(state: Boxes) -> Iterator[Column]:
    for at, scores in reversed(list(enumerate(state.scores, 1))):
        yield round_column(at, scores, state.format.singled_out(scores))


MODE = BoxesLesson()
