"""A match played in turns: who is next, and how rounds and ties are settled."""

from collections import Counter
from enum import Enum

from classroom_dice.engine.core.events import Event, Finished, Joined, Left, Rolled, Skipped, Started
from classroom_dice.engine.core.steps import Done, Over, PickStarter, Roll, Step
from classroom_dice.engine.errors import IllegalMove, RulesError
from classroom_dice.engine.matches.formats import Counters, Scores, Total, format_of, holders
from classroom_dice.engine.matches.outcomes import FinishedTurn, Tell
from classroom_dice.engine.matches.players import Player, after_leaving, check_room, clean_name, still_playing
from classroom_dice.engine.rules.rules import Rules, best_of, worst_of
from classroom_dice.engine.turns.side_by_side import Turns, all_after, all_done, shared_step
from classroom_dice.engine.turns.ties import only_score
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

_NO_SCORES: Scores = {}
TOGETHER = range(2, 7)  # how many can play at once
MOST_TIE_BREAKS = 20  # turns each; then the result is shared


class Stage(Enum):
    """A decider is a tie-break for the whole match."""

    START = "start"
    ROUND = "round"
    TIE_BREAK = "tie-break"
    DECIDER = "decider"
    OVER = "over"


class TurnMatch(NamedTuple):
    """The state of a match in turns. `queue` has a player for each turn that is left in this stage."""

    rules: Rules
    players: tuple[Player, ...]
    turn: Turn
    stage: Stage = Stage.START
    contenders: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()
    starter: int = 0
    round: int = 1
    whole_rounds: int = 0
    scores: Scores = _NO_SCORES
    tie_scores: Scores = _NO_SCORES
    at_once: Turns = ()  # where teams play together, the turns that are under way
    tie_breaks: int = 0  # how many turns each this tie has been given
    uncapped: bool = False  # only while an older save is replayed

    @classmethod
    def opening(cls, rules: Rules, names: tuple[str, ...]) -> "TurnMatch":
        if rules.together and len(names) not in TOGETHER:
            raise RulesError(
                tr("All at once takes two to six players. Change the players, or set together = false.")
            )
        players = tuple(Player(name, counters=rules.counters) for name in names)
        state = cls(rules, players, Turn(rules), contenders=tuple(range(len(names))))
        # Dice with one number on every face could never settle a roll-off.
        settled = rules.starter == "first" or (rules.starter == "roll-off" and len(set(rules.die)) == 1)
        return state._open_round(0) if settled or rules.together or len(names) == 1 else state

    @property
    def format(self) -> Total:
        return format_of(self.rules)

    @property
    def playing(self) -> tuple[int, ...]:
        return still_playing(self.players)

    @property
    def stage_scores(self) -> Scores:
        return self.tie_scores if self.stage in (Stage.TIE_BREAK, Stage.DECIDER) else self.scores

    @property
    def attempt(self) -> int:
        """Which of its turns this round the player is on."""
        return self.rules.turns - self.queue.count(self.turn.player) + 1 if self.stage is Stage.ROUND else 1

    @property
    def side_by_side(self) -> Turns:
        """Where teams play together: the turns under way, or else the next for each who has one left."""
        return self.at_once or tuple(Turn(self.rules, player) for player in dict.fromkeys(self.queue))

    @property
    def step(self) -> Step:
        if self.stage is Stage.OVER:
            return Over(self.contenders)
        if self.rules.together:
            return shared_step(self.side_by_side)
        if self.stage is not Stage.START:
            return self.turn.step
        if self.rules.starter == "random":
            return PickStarter(self.contenders)
        return Roll(len(self.contenders), self.rules.die)

    def score_to_beat(self, player: int) -> int | None:
        """The best that another player has; with counters the worst, since that is the one that pays."""
        others = {index: score for index, score in self.stage_scores.items() if index != player}
        return others[self.format.singled_out(others)[0]] if others else None

    @property
    def still_to_beat(self) -> int | None:
        """For the turn in play; None once an earlier turn of the player's has beaten it."""
        target, own = self.score_to_beat(self.turn.player), self.stage_scores.get(self.turn.player)
        beaten = target is not None and own is not None and best_of(self.rules)(own, target) != target
        return None if beaten else target

    def apply(self, event: Event, tell: Tell) -> "TurnMatch":
        if self.stage is Stage.OVER:
            raise IllegalMove(tr("The match is over."))
        match event:
            case Joined(name):
                return self._join(clean_name(name))
            case Left(player):
                return self._without_turn(player)._leave(player, tell)._end_turns(tell)
            case Skipped(player):
                return self._without_turn(player)._skip(player, tell)._end_turns(tell)
            case Finished():
                return self._finish()
        if self.stage is Stage.START:
            return self._seek_starter(event, tell)
        if self.rules.together:
            return self._replace(at_once=all_after(self.side_by_side, event))._end_turns(tell)
        turn = self.turn.apply(event)
        return self._end_turn(turn, tell) if isinstance(turn.step, Done) else self._replace(turn=turn)

    def _without_turn(self, player: int) -> "TurnMatch":
        return self._replace(at_once=tuple(turn for turn in self.at_once if turn.player != player))

    def _end_turns(self, tell: Tell) -> "TurnMatch":
        """Turns that were played at once end one after another, just as if they had been played in turn."""
        if not all_done(self.at_once):
            return self
        players = tuple(turn.player for turn in self.at_once)
        state = self._replace(queue=(*players, *(Counter(self.queue) - Counter(players)).elements()))
        for turn in self.at_once:
            state = state._replace(turn=turn)._end_turn(turn, tell)
        return state._replace(at_once=())

    def _seek_starter(self, event: Event, tell: Tell) -> "TurnMatch":
        match self.step, event:
            case Roll() as roll, Rolled():
                roll.check(event)
                faces = dict(zip(self.contenders, event.faces, strict=True))
                leaders = holders(faces, max)
            case PickStarter(players), Started(player) if player in players:
                faces, leaders = {}, (player,)
            case _:
                raise IllegalMove(tr("Find out who starts first."))
        tell(StarterSought(self, faces, leaders))
        return self._replace(contenders=leaders)._carry_on(tell)

    def _open_round(self, starter: int) -> "TurnMatch":
        order = tuple(sorted(self.playing, key=lambda player: (player - starter) % len(self.players)))
        queue = tuple(player for player in order for _ in range(self.rules.turns))
        return self._replace(
            stage=Stage.ROUND,
            contenders=order,
            queue=queue,
            turn=Turn(self.rules, order[0]),
            starter=order[0],
            round=self.whole_rounds + 1,
            scores={},
            tie_scores={},
            at_once=(),
            tie_breaks=0,
        )

    def _end_turn(self, turn: Turn, tell: Tell) -> "TurnMatch":
        score = turn.score
        best = best_of(self.rules)(score, self.stage_scores.get(turn.player, score))
        scores = {**self.stage_scores, turn.player: best}
        scored = (
            self._replace(scores=scores) if self.stage is Stage.ROUND else self._replace(tie_scores=scores)
        )
        tell(TurnEnded(self, scored, turn))
        return scored._replace(queue=self.queue[1:])._carry_on(tell)

    def _carry_on(self, tell: Tell) -> "TurnMatch":
        if self.stage is Stage.START:
            return self._open_round(self.contenders[0]) if len(self.contenders) == 1 else self
        if self.queue:
            return self._replace(turn=Turn(self.rules, self.queue[0]))
        singled_out = self.format.singled_out(self.stage_scores)
        if not singled_out and self.stage is not Stage.ROUND:
            return self._settle(self.contenders, tell)  # No tie-break turn was taken, so it is shared.
        if self._can_break(singled_out) and (self.format.breaks_round_ties or self.stage is Stage.DECIDER):
            if self.tie_breaks < MOST_TIE_BREAKS or self.uncapped:
                stage = Stage.TIE_BREAK if self.stage is Stage.ROUND else self.stage
                return self._break_tie(stage, singled_out, tell)
            tell(Tied(self, singled_out, shared=True))
        return self._settle(singled_out, tell)

    def _can_break(self, tied: tuple[int, ...]) -> bool:
        return len(tied) > 1 and only_score(self.rules) is None

    def _break_tie(self, stage: Stage, tied: tuple[int, ...], tell: Tell) -> "TurnMatch":
        order = tuple(sorted(tied, key=lambda player: (player - self.starter) % len(self.players)))
        state = self._replace(
            stage=stage, contenders=order, queue=order, turn=Turn(self.rules, order[0]), at_once=()
        )
        tell(Tied(state, order))
        return state._replace(tie_scores={}, tie_breaks=self.tie_breaks + 1)

    def _settle(self, singled_out: tuple[int, ...], tell: Tell) -> "TurnMatch":
        if self.stage is Stage.DECIDER:
            return self._end(singled_out)
        if self._unopposed() and isinstance(self.format, Counters):
            singled_out = ()
        added = self._round_points()
        players = tuple(
            (self.format.reward(player) if index in singled_out else player)._replace(
                total=player.total + added.get(index, 0)
            )
            for index, player in enumerate(self.players)
        )
        state = self._replace(players=players, whole_rounds=self.round)
        tell(RoundEnded(state, singled_out, added))
        if not self.format.finished(players, self.round):
            return state._open_round(self.starter + self.rules.rotate_starter)
        leaders = state.leaders(self.playing)
        if self.format.breaks_match_ties and self._can_break(leaders):
            return state._break_tie(Stage.DECIDER, leaders, tell)
        return state._end(leaders)

    def _unopposed(self) -> bool:
        """Whether skips or leavers have left one score with no other to be compared with."""
        alone_in_round = len(self.scores) == 1 < len(self.players)
        return alone_in_round or len(self.tie_scores) == 1 < len(self.contenders)

    def _round_points(self) -> Scores:
        """Missing a round must not help. So where nothing would beat the worst score, it adds that score."""
        worst = worst_of(self.rules)(self.scores.values(), default=0)
        if not self.scores or (self.rules.wins == "highest" and worst >= 0):
            return self.scores
        return dict.fromkeys(self.playing, worst) | dict(self.scores)

    def leaders(self, among: tuple[int, ...]) -> tuple[int, ...]:
        return holders({index: self.format.rank(self.players[index]) for index in among}, max)

    def _finish(self) -> "TurnMatch":
        if self.stage is Stage.DECIDER:
            # Totals can't tell those still tied from a latecomer, or from one already beaten.
            return self._end(self.contenders)
        return self._end(self.leaders(self.playing) if self.whole_rounds else ())

    def _end(self, winners: tuple[int, ...]) -> "TurnMatch":
        return self._replace(stage=Stage.OVER, contenders=tuple(sorted(winners)), queue=(), at_once=())

    def _skip(self, player: int, tell: Tell) -> "TurnMatch":
        if self.queue[:1] != (player,):
            raise IllegalMove(tr("Only the player whose turn it is can be skipped."))
        return self._replace(queue=_without(self.queue, player))._carry_on(tell)

    def _join(self, name: str) -> "TurnMatch":
        check_room(self.players)
        if self.rules.together and len(self.playing) == TOGETHER[-1]:
            raise IllegalMove(tr("Six teams at most can play at once."))
        last = min((self.players[index] for index in self.playing), key=self.format.rank)
        state = self._replace(players=(*self.players, last._replace(name=name, wins=0)))
        new = len(self.players)
        if self.stage is Stage.ROUND:
            return state._replace(
                contenders=(*self.contenders, new), queue=self.queue + (new,) * self.rules.turns
            )
        if self.stage is Stage.START and self.contenders == self.playing:
            return state._replace(contenders=state.playing)
        return state

    def _leave(self, player: int, tell: Tell) -> "TurnMatch":
        state = self._replace(
            players=after_leaving(self.players, player),
            contenders=_without(self.contenders, player),
            queue=_without(self.queue, player),
            scores={each: score for each, score in self.scores.items() if each != player},
            tie_scores={each: score for each, score in self.tie_scores.items() if each != player},
        )
        if state.queue and player == self.starter == self.queue[0] and not self.scores:
            # The next player opens this round after all, so a rotating start moves on from them.
            state = state._replace(starter=state.queue[0])
        if self.stage is not Stage.ROUND and len(state.contenders) == 1:
            return state._replace(queue=())._carry_on(tell)
        return state._carry_on(tell) if self.queue[:1] == (player,) else state


def _without(players: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple(player for player in players if player != gone)


class StarterSought(NamedTuple):
    """A roll-off, or with no faces a pick at random. Several leaders roll again."""

    state: TurnMatch
    faces: Scores
    leaders: tuple[int, ...]
    finished: tuple[()] = ()


class TurnEnded(NamedTuple):
    """With the match as it was before the turn's last event, and with its score."""

    before: TurnMatch
    state: TurnMatch
    turn: Turn

    @property
    def finished(self) -> tuple[FinishedTurn]:
        state, turn = self.state, self.turn
        kind = "turn" if state.stage is Stage.ROUND else "tie-break"
        return (FinishedTurn(state.round, state.players[turn.player].name, turn, turn.working, kind),)


class Tied(NamedTuple):
    """These players are about to take tie-break turns, or have had their last and share the result."""

    state: TurnMatch
    players: tuple[int, ...]
    shared: bool = False
    finished: tuple[()] = ()


class RoundEnded(NamedTuple):
    """`singled_out` won the round, or with counters pay for it."""

    state: TurnMatch
    singled_out: tuple[int, ...]
    scores: Scores
    finished: tuple[()] = ()
