"""All teams at once gives what playing in turn gives."""

from collections import Counter, deque
from dataclasses import astuple, replace
from random import Random

import pytest
from mixes import PRESETS, random_rules_without_choices

from classroom_dice.engine import IllegalMove, Match, Rules, RulesError, odds
from classroom_dice.engine.core.events import Drew, Joined, Left, Rolled, Skipped
from classroom_dice.engine.core.steps import Choose, Over
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.records import finished_turns, record_of
from classroom_dice.engine.modes.in_turns import Stage, TurnEnded

TEAMS = ["Foxes", "Owls", "Otters", "Bees", "Hares", "Seals"]


def without_choices(seed):
    return replace(random_rules_without_choices(Random(seed)), starter="first", rotate_starter=False)


def played_out(rules, names, seed):
    log = Log(rules, names, seed)
    while not isinstance(log.state.step, Over):
        log.play(log.next_event())
    return log


def rows(log):
    return sorted(map(astuple, map(record_of, finished_turns(log.outcomes))))


@pytest.mark.parametrize("seed", range(60))
def test_the_same_dice_give_the_same_match_in_turn(seed):
    rules, names = without_choices(seed), TEAMS[: 2 + seed % 5]
    together = played_out(replace(rules, together=True), names, seed)
    turns = {name: deque() for name in names}
    for finished in finished_turns(together.outcomes):
        turns[finished.player].append(finished.turn)
    in_turn = Log(rules, names, 0)
    while not isinstance(in_turn.state.step, Over):
        turn = turns[names[in_turn.state.turn.player]].popleft()
        if turn.drawn:
            in_turn.play(Drew(turn.drawn))
        for roll in turn.rolls:
            in_turn.play(Rolled(tuple(die.face for die in roll)))
            if isinstance(in_turn.state.step, Choose):
                in_turn.play(in_turn.next_event())
    assert (in_turn.state.players, in_turn.state.step) == (together.state.players, together.state.step)
    assert rows(in_turn) == rows(together)


def chi_square(counts, chances):
    total = counts.total()
    return sum((counts[each] - total * chance) ** 2 / (total * chance) for each, chance in chances.items())


def test_every_seat_has_the_odds_of_playing_in_turn_and_wins_as_often():
    rules = Rules(together=True, match="total", rounds=100)
    logs = [played_out(rules, TEAMS[:4], seed) for seed in range(8)]
    exact = Counter()
    for score, chance in odds(Rules()).distribution.items():
        exact[max(7, score)] += float(chance)  # The rarest scores are pooled.
    assert odds(rules) == odds(Rules())
    for name in TEAMS[:4]:
        turns = (each for log in logs for each in finished_turns(log.outcomes) if each.player == name)
        assert (
            chi_square(Counter(max(7, each.turn.score) for each in turns), exact) < 31.3
        )  # 0.1%, 11 degrees
    wins = Counter({at: sum(log.state.players[at].wins for log in logs) for at in range(4)})
    assert chi_square(wins, dict.fromkeys(range(4), 0.25)) < 16.3  # 0.1%, 3 degrees


def test_one_roll_is_for_everyone_and_there_is_no_roll_off():
    match = Match(Rules(together=True), ["Ana", "Ben"])
    assert match.player is None
    for faces in ([6, 2, 3, 1, 1, 2], [4, 1, 5, 5], [5, 3]):
        match.roll(faces)
    assert [(turn.player, turn.working) for turn in match.turns] == [
        ("Ana", "6 + 4 + 5 = 15"),
        ("Ben", "2 + 5 + 3 = 10"),
    ]
    with pytest.raises(IllegalMove, match="6 in all"):
        match.roll([1, 2, 3])


def test_only_those_tied_roll_again():
    match = Match(Rules(together=True, dice=1), TEAMS[:3])
    match.roll([5, 2, 5])
    match.roll([1, 4])
    assert match.standings == [("Foxes", 0), ("Owls", 0), ("Otters", 1)]


@pytest.mark.parametrize("game", ["threes", "ship-captain-crew", "skunk", "roller"])
def test_it_needs_turns_with_no_real_choice(game):
    with pytest.raises(RulesError, match="together"):
        replace(PRESETS[game], together=True)


@pytest.mark.parametrize("players", [1, 7])
def test_it_takes_two_to_six(players):
    with pytest.raises(RulesError, match="two to six"):
        Match(Rules(together=True), list("ABCDEFG")[:players])


@pytest.mark.parametrize("seed", range(80))
def test_corrections_at_any_point_leave_a_match_that_ends(seed):
    random = Random(seed)
    log = Log(replace(without_choices(seed % 20), together=True), TEAMS[: 2 + seed % 4], seed)
    while not isinstance((state := log.state).step, Over):
        assert log.cursor < 3000
        assert {turn.player for turn in state.at_once} <= set(state.queue) <= set(state.playing)
        corrections = [Skipped(state.queue[0])]
        corrections += [Left(random.choice(state.playing))] * (len(state.playing) > 1)
        corrections += [Joined("Late")] * (len(state.playing) < 6)
        log.play(random.choice(corrections) if random.random() < 0.2 else log.next_event())
    ended = [each for each in log.outcomes if isinstance(each, TurnEnded) and each.state.stage is Stage.ROUND]
    assert (
        max(Counter((each.state.round, each.turn.player) for each in ended).values(), default=0)
        <= log.rules.turns
    )
