"""Hit the target: everyone has the same dice, and uses each once to make a number or come close."""

from collections.abc import Collection, Iterator, Mapping
from random import Random

from classroom_dice.engine.core.dice import Faces
from classroom_dice.engine.core.events import Event, Finished, Joined, Left, Rolled, Skipped
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.core.steps import Choose, Forced, Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.making.checking import NoWay, checked, spaced
from classroom_dice.engine.making.search import nearest, random_target
from classroom_dice.engine.making.ways import SIGNS, Allowed, Way, made_by
from classroom_dice.engine.matches.formats import Scores, holders
from classroom_dice.engine.matches.mode import Mode
from classroom_dice.engine.matches.outcomes import FinishedTurn, Tell
from classroom_dice.engine.matches.players import (
    Player,
    after_leaving,
    check_joining,
    clean_name,
    still_playing,
)
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

FEWEST_DICE, MOST_DICE = 3, 5
HIGHEST_FACE = 100
LONGEST_ANSWER = 30
_CLAIMS = 9  # how many of the nearest numbers a clicker offers


class Aimed(NamedTuple):
    """This round's random target."""

    target: int


class Wrote(NamedTuple):
    """The answer that is being put together now reads like this."""

    text: str


class Checked(NamedTuple):
    """The answer is handed in."""

    text: str


class Claimed(NamedTuple):
    """The player made this number, in a way that is not written down."""

    made: int


class Revealed(NamedTuple):
    """The screen shows this one of the solutions, counting from 1."""

    way: int


class MovedOn(NamedTuple):
    """This round is over."""

    round: int


class Answer(NamedTuple):
    """What a player made, or with no player what the class found."""

    player: int | None
    made: int | None  # None for no answer
    way: Way | None = None
    working: str = ""  # as they wrote it


class Hunt(NamedTuple):
    """The state of a match of Hit the target."""

    rules: Rules
    players: tuple[Player, ...]
    turn: Turn
    round: int = 1
    aimed: int | None = None
    draft: str = ""
    faulty: bool = False  # whether the draft has been checked, and is no way
    answers: tuple[Answer, ...] = ()
    revealed: int = 0
    rounds: tuple[Scores, ...] = ()
    winners: tuple[int, ...] | None = None

    @property
    def allowed(self) -> Allowed:
        return allowed_by(self.rules)

    @property
    def faces(self) -> Faces:
        return tuple(die.face for roll in self.turn.rolls for die in roll)

    @property
    def target(self) -> int | None:
        return self.rules.target if isinstance(self.rules.target, int) else self.aimed

    @property
    def puzzle(self) -> tuple[Faces, int, Allowed] | None:
        """What the solver needs, once there are dice and a target."""
        return (self.faces, self.target, self.allowed) if self.faces and self.target is not None else None

    @property
    def playing(self) -> tuple[int, ...]:
        return still_playing(self.players)

    @property
    def takes_answers(self) -> bool:
        return bool(self.puzzle) and not self.revealed and self.winners is None

    @property
    def up(self) -> int | None:
        """The player whose answer comes next."""
        answered = {answer.player for answer in self.answers}
        return next((each for each in self.playing if each not in answered and self.takes_answers), None)

    @property
    def may_write(self) -> bool:
        return self.up is not None if self.players else self.takes_answers

    @property
    def fault(self) -> str:
        """Why the draft is no way; empty if it is one."""
        try:
            checked(self.draft, self.faces, self.allowed)
        except NoWay as fault:
            return str(fault)
        return ""

    def distance(self, answer: Answer) -> int:
        """No answer counts as making 0."""
        return abs((self.target or 0) - (answer.made or 0))

    @property
    def step(self) -> Roll | Forced | Choose | Over:
        if self.winners is not None:
            return Over(self.winners)
        if not self.faces:
            return Roll(self.rules.dice, self.rules.die)
        if self.target is None:
            return Forced(Aimed(random_target(self.faces, self.allowed, Random(f"{self.round}{self.faces}"))))
        if self.draft:
            return Forced(Wrote("") if self.faulty else Checked(self.draft))
        if self.up is not None:
            return Choose(self.up, (Wrote, Claimed, Skipped))
        return Forced(MovedOn(self.round) if self.revealed else Revealed(1))

    def apply(self, event: Event, tell: Tell) -> "Hunt":
        match self.step, event:
            case Over(), _:
                raise IllegalMove(tr("The match is over."))
            case Roll() as roll, Rolled(faces):
                roll.check(event)
                return self._replace(turn=Turn.of_faces(self.rules, faces))._set(tell)
            case Forced(Aimed()), Aimed(target) if target >= 0:
                return self._replace(aimed=target)._set(tell)
            case _, Wrote(text) if self.may_write:
                if len(text) > LONGEST_ANSWER:
                    raise IllegalMove(tr("That is as long as an answer can be."))
                return self._replace(draft=text, faulty=False)
            case Forced(Checked()), Checked(self.draft):
                return self._check(tell)
            case Choose(), Claimed(made) if made >= 0:
                return self._answer(Answer(self.up, made), tell)
            case _, Skipped(player) if player == self.up:
                return self._answer(Answer(player, None), tell)
            case Forced(Revealed() | MovedOn()), Revealed(way) if way > 0:
                return self._replace(revealed=way)
            case Forced(Revealed() | MovedOn()), MovedOn(self.round):
                return self._end_round(tell)
            case _, Joined(name):
                return self._join(clean_name(name))
            case _, Left(player):
                return self._without(player)
            case _, Finished():
                return self._end()
        raise IllegalMove(tr("Roll the dice, then give each answer in turn."))

    def _set(self, tell: Tell) -> "Hunt":
        if self.puzzle:
            tell(PuzzleSet(self))
        return self

    def _check(self, tell: Tell) -> "Hunt":
        try:
            way = checked(self.draft, self.faces, self.allowed)
        except NoWay:
            return self._replace(faulty=True)
        return self._answer(Answer(self.up, int(made_by(way)), way, spaced(self.draft)), tell)

    def _answer(self, answer: Answer, tell: Tell) -> "Hunt":
        after = self._replace(answers=(*self.answers, answer), draft="", faulty=False)
        name = "" if answer.player is None else self.players[answer.player].name
        written = " = ".join(str(each) for each in (answer.working, answer.made) if each not in ("", None))
        row = FinishedTurn(
            self.round, name, self.turn, self.distance(answer), own_dice=False, written=written
        )
        tell(Judged(after, answer, (row,)))
        return after

    def _end_round(self, tell: Tell) -> "Hunt":
        given = {each.player: self.distance(each) for each in self.answers}
        worst = max(given.values(), default=0)  # for a latecomer who came after the solutions
        scores = {player: given.get(player, worst) for player in self.playing}
        players = tuple(
            each._replace(total=each.total + scores.get(at, 0)) for at, each in enumerate(self.players)
        )
        ended = self._replace(players=players, rounds=(*self.rounds, scores))
        if players:
            tell(RoundScored(ended))
        if self.round == self.rules.rounds:
            return ended._end()
        return Hunt(self.rules, players, Turn(self.rules), self.round + 1, rounds=ended.rounds)

    def _join(self, name: str) -> "Hunt":
        check_joining(self.players)
        last = max(self.players[each].total for each in self.playing)
        return self._replace(players=(*self.players, Player(name, last)))

    def _without(self, player: int) -> "Hunt":
        left = self._replace(players=after_leaving(self.players, player))
        return left._replace(draft="", faulty=False) if player == self.up else left

    def _end(self) -> "Hunt":
        totals = {player: self.players[player].total for player in self.playing}
        return self._replace(winners=holders(totals, min) if self.rounds else ())


class PuzzleSet(NamedTuple):
    """The dice and the target are there for everyone to think about."""

    state: Hunt
    finished: tuple[()] = ()


class Judged(NamedTuple):
    """An answer has been taken."""

    state: Hunt
    answer: Answer
    finished: tuple[FinishedTurn, ...]


class RoundScored(NamedTuple):
    """Each player's distance has been added to their total."""

    state: Hunt
    finished: tuple[()] = ()


def allowed_by(rules: Rules) -> Allowed:
    return Allowed("".join(SIGNS[each] for each in rules.operations), rules.fractions)


class TargetMode(Mode[Hunt]):
    events: Mapping[str, type[Event]] = {
        "aimed": Aimed,
        "wrote": Wrote,
        "checked": Checked,
        "claimed": Claimed,
        "revealed": Revealed,
        "moved-on": MovedOn,
    }
    most_dice = MOST_DICE
    has_rounds = True

    def opening(self, rules: Rules, names: tuple[str, ...]) -> Hunt:
        players = () if rules.own_scores else tuple(map(Player, names))
        return Hunt(rules, players, Turn(rules))

    def options(self, rules: Rules) -> Collection[str]:
        return {"dice", "sides", "faces", "target", "operations", "fractions", "rounds", "own_scores"}

    def conflicts(self, rules: Rules) -> Iterator[str]:
        if not FEWEST_DICE <= rules.dice <= MOST_DICE:
            yield tr("Hitting a target takes {low} to {high} dice.", low=FEWEST_DICE, high=MOST_DICE)
        if min(rules.die) < 0 or max(rules.die) > HIGHEST_FACE:
            yield tr("To hit a target, use faces from 0 to {high}.", high=HIGHEST_FACE)
        if rules.score != "add" or rules.hat or rules.zero_faces or rules.must_keep:
            yield tr("Hitting a target takes plain dice. Leave out score, hat, zero_faces and must_keep.")
        if not {"+", "*"} & set(rules.operations):
            yield tr("With only − and ÷, some rolls make nothing at all. Allow + or × too.")
        yield from self.turn_conflicts(rules)

    def length_option(self, rules: Rules) -> str:
        return "rounds"

    def whose_turn(self, state: Hunt) -> int | None:
        return state.up

    def moves(self, state: Hunt, choice: Choose) -> Iterator[Event]:
        """Only the numbers that can be made, since offering the ways would give them away."""
        assert state.puzzle
        yield from map(Claimed, finished(nearest(*state.puzzle))[:_CLAIMS])
        yield Skipped(choice.player)

    def faces(self, state: Hunt) -> Faces:
        return state.faces

    def why_no_odds(self, rules: Rules) -> str:
        return tr("Hitting the target is up to the players, so there are no odds to give. Try solve.")


MODE = TargetMode()
