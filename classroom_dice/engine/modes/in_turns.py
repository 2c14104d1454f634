"""A match played in turns: who is next, and how rounds and ties are settled."""

from enum import Enum
from typing import NamedTuple

from classroom_dice.engine.core.events import Event, Finished, Joined, Left, Rolled, Skipped, Started
from classroom_dice.engine.core.steps import Done, Over, PickStarter, Roll, Step
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.formats import Counters, Scores, Total, format_of, holders
from classroom_dice.engine.matches.outcomes import RoundEnded, StarterSought, Tell, Tied, TurnEnded
from classroom_dice.engine.matches.players import Player, check_leaving, check_room, clean_name
from classroom_dice.engine.rules.rules import Rules, best_of
from classroom_dice.engine.turns.ties import only_score
from classroom_dice.engine.turns.turn import Turn

_NO_SCORES: Scores = {}


class Stage(Enum):
    START = "start"
    ROUND = "round"
    TIE_BREAK = "tie-break"
    DECIDER = "decider"
    OVER = "over"


class TurnMatch(NamedTuple):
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

    @classmethod
    def opening(cls, rules: Rules, names: tuple[str, ...]) -> "TurnMatch":
        players = tuple(Player(name, counters=rules.counters) for name in names)
        table = cls(rules, players, Turn(rules), contenders=tuple(range(len(names))))
        return table._open_round(0) if rules.starter == "first" or len(names) == 1 else table

    @property
    def format(self) -> Total:
        return format_of(self.rules)

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(index for index, player in enumerate(self.players) if player.playing)

    @property
    def stage_scores(self) -> Scores:
        return self.tie_scores if self.stage in (Stage.TIE_BREAK, Stage.DECIDER) else self.scores

    @property
    def attempt(self) -> int:
        """Which of its turns this round the player is on."""
        return self.rules.turns - self.queue.count(self.turn.player) + 1 if self.stage is Stage.ROUND else 1

    @property
    def step(self) -> Step:
        if self.stage is Stage.OVER:
            return Over(self.contenders)
        if self.stage is not Stage.START:
            return self.turn.step
        if self.rules.starter == "random":
            return PickStarter(self.contenders)
        return Roll(len(self.contenders), self.rules.sides)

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
            raise IllegalMove("The match is over.")
        match event:
            case Joined(name):
                return self._join(clean_name(name))
            case Left(player):
                return self._leave(player, tell)
            case Skipped(player):
                return self._skip(player, tell)
            case Finished():
                return self._finish()
        if self.stage is Stage.START:
            return self._seek_starter(event, tell)
        turn = self.turn.apply(event)
        return self._end_turn(turn, tell) if isinstance(turn.step, Done) else self._replace(turn=turn)

    def _seek_starter(self, event: Event, tell: Tell) -> "TurnMatch":
        match self.step, event:
            case Roll() as roll, Rolled():
                roll.check(event)
                faces = dict(zip(self.contenders, event.faces, strict=True))
                leaders = holders(faces, max)
            case PickStarter(players), Started(player) if player in players:
                faces, leaders = {}, (player,)
            case _:
                raise IllegalMove("Find out who starts first.")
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
            return self._break_tie(
                Stage.TIE_BREAK if self.stage is Stage.ROUND else self.stage, singled_out, tell
            )
        return self._settle(singled_out, tell)

    def _can_break(self, tied: tuple[int, ...]) -> bool:
        return len(tied) > 1 and only_score(self.rules) is None

    def _break_tie(self, stage: Stage, tied: tuple[int, ...], tell: Tell) -> "TurnMatch":
        order = tuple(sorted(tied, key=lambda player: (player - self.starter) % len(self.players)))
        table = self._replace(stage=stage, contenders=order, queue=order, turn=Turn(self.rules, order[0]))
        tell(Tied(table, order))
        return table._replace(tie_scores={})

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
        table = self._replace(players=players, whole_rounds=self.round)
        tell(RoundEnded(table, singled_out, added))
        if not self.format.finished(players, self.round):
            return table._open_round(self.starter + self.rules.rotate_starter)
        leaders = table.leaders(self.playing)
        if self.format.breaks_match_ties and self._can_break(leaders):
            return table._break_tie(Stage.DECIDER, leaders, tell)
        return table._end(leaders)

    def _unopposed(self) -> bool:
        """Whether skips or leavers have left one score with no other to be compared with."""
        alone_in_round = len(self.scores) == 1 < len(self.players)
        return alone_in_round or len(self.tie_scores) == 1 < len(self.contenders)

    def _round_points(self) -> Scores:
        """Where the lowest total wins, missing a round must not help: it adds the round's highest score."""
        if self.rules.wins == "highest" or not self.scores:
            return self.scores
        return dict.fromkeys(self.playing, max(self.scores.values())) | dict(self.scores)

    def leaders(self, among: tuple[int, ...]) -> tuple[int, ...]:
        return holders({index: self.format.rank(self.players[index]) for index in among}, max)

    def _finish(self) -> "TurnMatch":
        if self.stage is Stage.DECIDER:
            # Totals can't tell those still tied from a latecomer, or from one already beaten.
            return self._end(self.contenders)
        return self._end(self.leaders(self.playing) if self.whole_rounds else ())

    def _end(self, winners: tuple[int, ...]) -> "TurnMatch":
        return self._replace(stage=Stage.OVER, contenders=tuple(sorted(winners)), queue=())

    def _skip(self, player: int, tell: Tell) -> "TurnMatch":
        if self.queue[:1] != (player,):
            raise IllegalMove("Only the player whose turn it is can be skipped.")
        return self._replace(queue=_without(self.queue, player))._carry_on(tell)

    def _join(self, name: str) -> "TurnMatch":
        check_room(self.players)
        last = min((self.players[index] for index in self.playing), key=self.format.rank)
        table = self._replace(players=(*self.players, last._replace(name=name, wins=0)))
        new = len(self.players)
        if self.stage is Stage.ROUND:
            return table._replace(
                contenders=(*self.contenders, new), queue=self.queue + (new,) * self.rules.turns
            )
        if self.stage is Stage.START and self.contenders == self.playing:
            return table._replace(contenders=table.playing)
        return table

    def _leave(self, player: int, tell: Tell) -> "TurnMatch":
        check_leaving(self.players, player)
        table = self._replace(
            players=tuple(
                each._replace(left=each.left or at == player) for at, each in enumerate(self.players)
            ),
            contenders=_without(self.contenders, player),
            queue=_without(self.queue, player),
            scores={each: score for each, score in self.scores.items() if each != player},
            tie_scores={each: score for each, score in self.tie_scores.items() if each != player},
        )
        if table.queue and player == self.starter == self.queue[0] and not self.scores:
            # The next player opens this round after all, so a rotating start moves on from them.
            table = table._replace(starter=table.queue[0])
        if self.stage is not Stage.ROUND and len(table.contenders) == 1:
            return table._replace(queue=())._carry_on(tell)
        return table._carry_on(tell) if self.queue[:1] == (player,) else table


def _without(players: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple(player for player in players if player != gone)
