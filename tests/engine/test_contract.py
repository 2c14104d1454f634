"""What holds for every game file and any mix of options, whatever the class and the teacher do."""

import os
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st
from mixes import PRESETS, random_boxes, random_open_rules, random_roller, random_rules
from oracle import Oracle

from classroom_dice.engine import IllegalMove, Rules
from classroom_dice.engine.core.dice import SIDES, positions_of
from classroom_dice.engine.core.events import (
    Chance,
    Drew,
    Finished,
    Joined,
    Kept,
    Left,
    Rolled,
    Skipped,
    Started,
)
from classroom_dice.engine.core.steps import Choose, Draw, Over, Roll
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.players import MOST_PLAYERS
from classroom_dice.engine.matches.records import finished_turns, record_of
from classroom_dice.engine.modes.boxes import Boxes, Placed
from classroom_dice.engine.modes.in_turns import RoundEnded, Stage, TurnEnded, TurnMatch
from classroom_dice.engine.modes.just_dice import Counted, Covered, JustDice, Moved, Swapped
from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.engine.modes.roller import Changed, Held, Roller
from classroom_dice.engine.modes.skunk import Sitting, Skunk
from classroom_dice.engine.modes.target import Hunt, MovedOn, Revealed, Wrote
from classroom_dice.engine.rules.rules import best_of, read_rules, write_rules
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.game import Game
from classroom_dice.storage.matches.store import Matches

SEEDS = st.integers(0, 2**32)
MOST_EVENTS = 10_000
ROLLER_EVENTS = 30


def examples(number):
    # A smaller seed is no simpler a match, so shrinking would only take time.
    return settings(
        max_examples=number,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def shortened(rules):
    return replace(rules, rounds=1, rounds_to_win=1, race_to=min(rules.race_to, 10), counters=1)


def new_log(rules, players, seed):
    return Log(rules, [f"Zoë {number}" for number in range(players)], seed)


def legal_events(log, random, meddling):
    """Events for the caller to play, to the end of the match. The roller has no end, so it is cut off."""
    if isinstance(log.state, Roller):
        yield from (roller_event(log, random) for _ in range(ROLLER_EVENTS))
        return
    if isinstance(log.state, JustDice):
        yield from (table_event(log, random) for _ in range(ROLLER_EVENTS))
        return
    while not isinstance(step := log.state.step, Over):
        assert log.cursor < MOST_EVENTS, "The match does not end."
        # The rare stages are where corrections can go wrong, so they get more of them.
        if isinstance(log.state, QuickFire):
            yield Finished() if log.cursor and random.random() < meddling else log.next_event()
        elif isinstance(log.state, Hunt):
            yield hunt_event(log, random, meddling)
        elif isinstance(log.state, Boxes):
            yield grid_event(log, random, meddling)
        elif isinstance(log.state, Skunk):
            yield pot_event(log, random, meddling)
        elif random.random() < meddling * (1 if log.state.stage is Stage.ROUND else 3):
            yield correction(log.state, random)
        elif isinstance(step, Choose) and random.random() < 0.8:
            yield Kept(step.player, positions_of(log.state.turn.showing, random.choice(step.moves)))
        else:
            yield log.next_event()


def grid_event(log, random, meddling):
    state = log.state
    if random.random() < meddling and log.cursor:
        return random.choice(
            [
                Finished(),
                *[Joined("Late")] * len(state.playing),
                *map(Left, state.playing * bool(state.playing[1:])),
            ]
        )
    if state.waiting and random.random() < 0.8:
        grid = random.choice(state.waiting)
        boxes = set(range(state.rules.boxes.count("#") + state.rules.bins)) - {box for (box,) in grid.keeps}
        return Placed(grid.player, random.choice(sorted(boxes)))
    return log.next_event()


def roller_event(log, random):
    showing = range(len(log.state.showing))
    if not log.state.step.number or random.random() < 0.3:
        return Held(tuple(random.sample(showing, random.randint(0, len(showing)))))
    if random.random() < 0.2:
        scores = ["add", "multiply", log.state.rules.score]
        return Changed(random.randint(1, 10), random.choice([0, *SIDES]), random.choice(scores))
    return log.next_event()


def table_event(log, random):
    table = log.state
    places = range(len(table.dice))
    some = tuple(random.sample(places, random.randint(0, len(places))))
    if table.free and random.random() < 0.4:
        return log.next_event()
    return random.choice(
        [
            Held(tuple(place for place in some if table.dice[place].face is not None)),
            Covered(some),
            Moved(random.choice(places), random.choice(places)),
            Counted(random.randint(1, 10)),
            Swapped(some, random.choice(table.kinds)),
        ]
    )


def pot_event(log, random, meddling):
    pot = log.state
    if random.random() < meddling and log.cursor:
        return random.choice([Finished(), Joined("Late"), *map(Left, pot.playing[1:])])
    if pot.rolls and pot.still_in and random.random() < 0.4:
        return Sitting((*pot.just_sat, random.choice(pot.still_in)))
    return log.next_event()


def hunt_event(log, random, meddling):
    hunt = log.state
    if random.random() < meddling and log.cursor:
        return random.choice(
            [Finished(), *[Joined("Late")] * bool(hunt.players), *map(Left, hunt.playing[1:])]
        )
    if hunt.may_write and not hunt.draft and random.random() < 0.6:
        return Wrote("".join(f"{random.choice('++×−÷')}{face}" for face in hunt.faces)[1:])
    if isinstance(hunt.step, Choose):
        return random.choice([*log.mode.moves(hunt, hunt.step)])
    return log.next_event()


def correction(table, random):
    choices = [Finished()]
    if table.queue:
        choices += [Skipped(table.queue[0])] * 12
    if len(table.playing) > 1:
        choices += [Left(random.choice(table.playing)), Left(random.choice(table.contenders))] * 3
    if sum(not player.left for player in table.players) < MOST_PLAYERS:
        choices += [Joined(f"Late {len(table.players)}")] * 5
    return random.choice(choices)


def illegal_events(state):
    step = state.step
    die = step.faces if isinstance(step, Roll) and step.number else state.rules.die
    events = [Rolled(()), Drew(()), Started(-1), Skipped(-1), Left(-1), Kept(-1, (0,)), Held((10,))]
    if isinstance(state, Boxes) and isinstance(step, Choose):
        events += [Rolled(die[:1]), Placed(-1, 0), Placed(step.player, -1), Placed(step.player, 11)]
        return events + [Placed(step.player, *taken) for taken in state.turn.keeps]
    if isinstance(step, Roll):
        events += [Rolled((face,) * (step.number or 1)) for face in (min(die) - 1, max(die) + 1, 1.5)]
        events += [Rolled(die[:1] * (step.number + 1)), Kept(state.turn.player, (0,))]
    elif isinstance(step, Draw):
        events += [Drew(("pink",) * step.number), Rolled(die[:1] * step.number)]
    elif isinstance(state, Hunt) and isinstance(step, Choose):
        events += [Kept(step.player, (0,)), Rolled(state.faces), Revealed(1), MovedOn(state.round)]
    elif isinstance(step, Choose):
        may_keep_none = state.rules.crew or step.moves == ((),)
        events += [
            Kept(step.player, places)
            for places in [
                (-1,) if may_keep_none else (),
                (0, 0),
                (12,) if state.rules.tiles else (6,),
                *broken_keeps(state.turn),
            ]
        ]
        events.append(Rolled(die[:1] * len(state.turn.showing)))
    elif isinstance(step, Over):
        events += [Finished(), Joined("Late"), Left(0), Skipped(0)]
    if isinstance(state, TurnMatch):
        events += [Skipped(player) for player in state.playing if player not in state.queue[:1]]
        events += [Left(index) for index, player in enumerate(state.players) if not player.playing]
    return events


def broken_keeps(turn):
    """Worked out from the rules alone, so as not to trust the engine's own list of moves."""
    rules, faces = turn.rules, [die.face for die in turn.showing]
    places = range(len(faces))
    if rules.tiles:
        return [(at,) for at in places if faces[at] != sum(die.face for die in turn.roll)]
    if rules.crew:
        return [(at,) for at in places if faces[at] < 4]
    if forced := [at for at in places if faces[at] in rules.must_keep]:
        return [tuple(at for at in places if at != forced[0])]
    if rules.keep == "choose":
        return []
    wanted = max(faces) if rules.keep == "highest" else min(faces)
    return [(0, 1), *((at,) for at in places if faces[at] != wanted)]


def snapshot(log):
    events = [(type(event), event) for event in log.events[: log.cursor]]
    return log.state, events, list(log.outcomes)


def play_and_check(log, event, random):
    before, redoable = snapshot(log), list(log.events)
    for illegal in random.sample(illegal_events(log.state), 3):
        with pytest.raises(IllegalMove):
            log.play(illegal)
    assert (snapshot(log), log.events) == (before, redoable)
    log.play(event)
    after = snapshot(log)
    log.undo()
    assert snapshot(log) == before
    if isinstance(event, Chance):
        assert log.next_event() == event
    log.redo()
    assert snapshot(log) == after


def expected_score(turn):
    """The score straight from the rules of the game, with no use of the engine's working."""
    rules = turn.rules
    if rules.play == "boxes":
        text = rules.boxes.replace("×", "*").replace("−", "-")
        for _, (die,) in sorted(zip(turn.keeps, turn.rolls, strict=True)):
            text = text.replace("#", str(die.face), 1)
        made = eval(" ".join(str(int(part)) if part.isdigit() else part for part in text.split()))
        return abs(made - rules.target) if rules.wins == "closest" else made
    if rules.play == "shared":
        return sum(die.face for roll in turn.rolls for die in roll) * (len(turn.rolls) == len(turn.keeps))
    if rules.tiles:
        return sum(range(rules.tiles + 1)) - sum(
            die.face for roll in turn.rolls[: sum(map(bool, turn.keeps))] for die in roll
        )
    if rules.crew:
        wanted = [6, 5, 4]
        for kept in turn.kept:
            while wanted and wanted[0] in [die.face for die in kept]:
                wanted.pop(0)
        return 0 if wanted else sum(die.face for kept in turn.kept for die in kept) - 15
    score = rules.score.replace("×", "*").replace("−", "-")
    return Oracle(write_rules(rules) | {"score": score}).score(turn.kept)


def check_workings(log):
    for outcome in finished_turns(log.outcomes):
        record, rules = record_of(outcome), outcome.turn.rules
        if rules.play == "just-dice":
            assert (record.working, record.score, len(record.rolls[0])) == ("", None, rules.dice)
            continue
        if rules.play == "target":
            sides = record.working.translate(str.maketrans("×−÷", "*-/")).split(" = ")
            [made] = {round(eval(side or "0"), 6) for side in sides}
            assert rules.target == "random" or record.score == abs(made - rules.target)
            continue
        sides = record.working.replace("×", "*").replace("−", "-").split(" = ")
        assert {eval(side) for side in sides} == {record.score} == {expected_score(outcome.turn)}
        if rules.play not in ("shared", "boxes") and not rules.tiles:
            assert sum(map(len, record.kept)) == rules.dice
            assert len(record.rolls) <= (rules.max_rolls or rules.dice)


class Scorekeeper:
    """Keeps the totals from the turns alone, as a pupil with a pencil would."""

    def __init__(self, log):
        self.log, self.rules = log, log.rules
        self.totals, self.scores = Counter(), {}

    def follow(self, before, event):
        table = self.log.state
        if isinstance(event, Joined):
            self.totals[len(before.players)] = table.players[-1].total
            assert table.players[-1].total in [before.players[index].total for index in before.playing]
        if isinstance(event, Left):
            self.scores.pop(event.player, None)
        for outcome in self.log.outcomes[self.log.older_outcomes :]:
            if isinstance(outcome, TurnEnded) and not record_of(*outcome.finished).tie_break:
                self.scores.setdefault(outcome.turn.player, []).append(outcome.turn.score)
            if isinstance(outcome, RoundEnded):
                self.add_round([index for index in before.playing if not table.players[index].left])
        assert [player.total for player in table.players] == [
            self.totals[at] for at in range(len(table.players))
        ]
        assert all(player.counters >= 0 for player in table.players)
        assert set(table.queue) <= set(table.playing)

    def add_round(self, players):
        assert all(len(scores) <= self.rules.turns for scores in self.scores.values())
        best = {player: best_of(self.rules)(scores) for player, scores in self.scores.items()}
        missed = max(best.values(), default=0) if self.rules.wins == "lowest" else min([0, *best.values()])
        self.totals.update({player: best.get(player, missed) for player in players})
        self.scores = {}


def check_winners(table):
    winners = table.step.winners
    assert bool(winners) == bool(table.whole_rounds)
    best = max(table.format.rank(player) for player in table.players if not player.left)
    for winner in (table.players[index] for index in winners):
        assert not winner.left
        assert table.format.rank(winner) == best


def check_match(rules, players, seed, meddling, share_probed=1.0):
    log, random = new_log(rules, players, seed), Random(seed)
    opening, keeper, in_turns = snapshot(log), Scorekeeper(log), rules.play == "turns"
    for event in legal_events(log, random, meddling):
        before = log.state
        if random.random() < share_probed:
            play_and_check(log, event, random)
        else:
            log.play(event)
        if in_turns:
            keeper.follow(before, event)
    check_workings(log)
    if in_turns:
        check_winners(log.state)
    for illegal in illegal_events(log.state):
        with pytest.raises(IllegalMove):
            log.play(illegal)
    end, length = snapshot(log), log.cursor
    for _ in range(length):
        log.undo()
    assert snapshot(log) == opening
    for _ in range(length):
        log.redo()
    assert snapshot(log) == end


@pytest.mark.parametrize("game", PRESETS)
@examples(2)
@given(seed=SEEDS, players=st.integers(1, 3))
@example(seed=1, players=2)
def test_a_game_file(game, seed, players):
    check_match(PRESETS[game], players, seed, meddling=0.02 * (seed != 1), share_probed=0.2)


@examples(120)
@given(seed=SEEDS, players=st.integers(1, 4), meddling=st.sampled_from([0.1, 0.25, 0]))
def test_a_mix(seed, players, meddling):
    rules = random_rules(Random(seed))
    assert read_rules(write_rules(rules)) == rules
    check_match(rules, players, seed, meddling, share_probed=0.5)


@examples(40)
@given(seed=SEEDS, players=st.integers(1, 4), meddling=st.sampled_from([0.1, 0.25, 0]))
def test_an_open_mix(seed, players, meddling):
    rules = random_open_rules(Random(seed))
    assert read_rules(write_rules(rules)) == rules
    check_match(rules, players, seed, meddling, share_probed=0.3)


def with_no_players(play, seed):
    """The dice and the score of an open mix, in the roller or a quick-fire."""
    random = Random(seed)
    while (mix := random_open_rules(random)).dice == 1 or mix.score == "add-then-multiply":
        pass
    return Rules(play=play, dice=mix.dice, faces=mix.faces, score=mix.score, zero_faces=mix.zero_faces)


@pytest.mark.parametrize("play", ["free", "quick-fire"])
@examples(6)
@given(seed=SEEDS)
def test_an_open_mix_with_no_players(check_saves, play, seed):
    check_match(with_no_players(play, seed), 1, seed, meddling=0.02)
    check_saves(with_no_players(play, seed), 1, seed)


@pytest.mark.parametrize("wins", ["highest", "lowest"])
@pytest.mark.parametrize("match", ["total", "round-wins", "race", "counters"])
@pytest.mark.parametrize("faces", [(-3, -2, -1), (-4, -1, 0, 5)])
def test_scores_below_zero(faces, match, wins):
    rules = Rules(dice=2, faces=faces, wins=wins, match=match, race_to=12, rounds_to_win=2, counters=2)
    for seed in range(2):
        check_match(rules, 3, seed, meddling=0.1, share_probed=0.1)


@examples(6)
@given(seed=SEEDS, players=st.integers(5, MOST_PLAYERS))
@example(seed=1, players=MOST_PLAYERS)
def test_a_mix_for_a_whole_class(seed, players):
    rules = replace(shortened(random_rules(Random(seed))), turns=1)
    check_match(rules, players, seed, meddling=0.03, share_probed=0.05)


@examples(12)
@given(seed=SEEDS, players=st.integers(1, 4))
def test_a_mix_of_boxes(check_saves, seed, players):
    rules = random_boxes(Random(seed))
    assert read_rules(write_rules(rules)) == rules
    check_match(rules, players, seed, meddling=0.05, share_probed=0.3)
    check_saves(shortened(rules), 2, seed)


@examples(5)
@given(seed=SEEDS)
def test_a_roller(seed):
    check_match(random_roller(Random(seed)), 1, seed, meddling=0)


@pytest.mark.parametrize("faces", [(), (-1, 0, 1), ("Yes", "No"), ("نعم", "是", 3)])
@pytest.mark.parametrize("seed", range(2))
def test_just_dice(check_saves, faces, seed):
    rules = Rules(play="just-dice", faces=faces)
    assert read_rules(write_rules(rules)) == rules
    check_match(rules, 1, seed, meddling=0)
    check_saves(rules, 1, seed)


@pytest.mark.parametrize(
    "options",
    [
        {"dice": 3, "target": "random", "operations": "+-"},
        {"dice": 4, "faces": range(10), "target": 10, "fractions": True, "own_scores": True},
        {"dice": 5, "sides": 12, "target": "random"},
    ],
)
def test_hitting_a_target(check_saves, options):
    rules = Rules(play="target", rounds=2, **options)
    assert read_rules(write_rules(rules)) == rules
    check_match(rules, 3, 1, meddling=0.05)
    check_saves(rules, 2, 2)


@pytest.fixture
def check_saves(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    matches = Matches(tmp_path, pytest.fail)

    def check(rules, players, seed):
        log, random, file = new_log(rules, players, seed), Random(seed), matches.new()

        def save_and_load():
            file.save(Progress(Game("mix", "Mix", rules), log, Position()))
            loaded = matches.open(file.path)[0].log
            assert (snapshot(loaded), loaded.events, loaded.seed) == (snapshot(log), log.events, log.seed)

        for event in legal_events(log, random, meddling=0.1):
            log.play(event)
            save_and_load()
        log.undo()
        save_and_load()

    return check


@pytest.mark.parametrize("game", PRESETS)
def test_save_then_load_agrees_after_every_event_of_a_game_file(check_saves, game):
    check_saves(shortened(PRESETS[game]), 2, seed=list(PRESETS).index(game))


@examples(15)
@given(seed=SEEDS, players=st.integers(1, 3))
def test_save_then_load_agrees_after_every_event_of_a_mix(check_saves, seed, players):
    check_saves(shortened(random_rules(Random(seed))), players, seed)


@examples(8)
@given(seed=SEEDS, players=st.integers(1, 3))
def test_save_then_load_agrees_after_every_event_of_an_open_mix(check_saves, seed, players):
    check_saves(shortened(random_open_rules(Random(seed))), players, seed)
