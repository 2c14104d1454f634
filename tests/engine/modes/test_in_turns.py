"""Who plays when, the four match formats, and the teacher's corrections."""

from dataclasses import replace

import pytest
from mixes import PRESETS

from classroom_dice.engine import IllegalMove, Rules
from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.events import Finished, Joined, Kept, Left, Rolled, Skipped, Started
from classroom_dice.engine.core.steps import Over, PickStarter, Roll
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.records import finished_turns, record_of
from classroom_dice.engine.modes.in_turns import Stage

A, B, C, D = range(4)
SKIP = "skip"
EVERY_FACE = range(1, 21)


def start(players, **options):
    """A turn is one roll of a d20, so a script can give scores directly."""
    return Log(Rules(**{"dice": 1, "sides": 20, "starter": "first"} | options), list("ABCD"[:players]), 0)


def play(log, *script):
    for item in script:
        if item is SKIP:
            log.play(Skipped(log.state.queue[0]))
        else:
            log.play(Rolled((item,)) if isinstance(item, int) else item)
    return log.state


def preset(game, players):
    return Log(replace(PRESETS[game], starter="first"), list("ABCD"[:players]), 0)


def boston_turns(log, *faces):
    """Turns in which every die shows one face, and so score three times it."""
    for face in faces:
        for dice in (3, 2):
            log.play(Rolled((face,) * dice))
            log.play(log.next_event())
        log.play(Rolled((face,)))
    return log.state


def each(table, field):
    return [getattr(player, field) for player in table.players]


def winners(table):
    assert isinstance(table.step, Over)
    return list(table.step.winners)


class TestStarting:
    def test_the_highest_roll_starts_and_those_tied_roll_again(self):
        log = Log(PRESETS["boston"], list("ABCD"), 0)
        assert log.state.step == Roll(4, numbered(6))
        assert play(log, Rolled((2, 5, 5, 1))).contenders == (B, C)
        assert play(log, Rolled((3, 3)), Rolled((1, 2))).queue == (C, D, A, B)

    def test_the_lowest_game_also_starts_with_the_highest_roll(self):
        assert play(Log(PRESETS["boston-lowest"], list("AB"), 0), Rolled((1, 6))).queue == (B, A)

    def test_a_starter_at_random(self):
        log = start(3, starter="random")
        assert log.state.step == PickStarter((A, B, C))
        assert play(log, Started(B)).queue == (B, C, A)

    def test_one_player_needs_no_roll_off(self):
        assert start(1, starter="roll-off").state.queue == (A,)

    @pytest.mark.parametrize(("rotate", "starters"), [(False, [A, A, A]), (True, [B, C, A])])
    def test_the_starter_stays_or_moves_on(self, rotate, starters):
        log = start(3, rotate_starter=rotate)
        assert [play(log, 1, 2, 3).queue[0] for _ in starters] == starters

    def test_nobody_is_skipped_in_a_roll_off(self):
        with pytest.raises(IllegalMove):
            play(start(2, starter="roll-off"), Skipped(A))

    def test_leaving_a_tied_roll_off_lets_the_other_start(self):
        assert play(start(3, starter="roll-off"), Rolled((1, 9, 9)), Left(B)).queue == (C, A)

    def test_a_latecomer_joins_the_roll_off_only_until_somebody_is_beaten(self):
        log = start(2, starter="roll-off")
        assert play(log, Joined("C")).contenders == (A, B, C)
        assert play(log, Rolled((1, 9, 9)), Joined("D")).contenders == (B, C)
        assert play(log, Rolled((1, 2))).queue == (C, D, A, B)


class TestRoundWins:
    def test_boston_goes_to_the_first_with_five_rounds(self):
        log = preset("boston", 2)
        assert boston_turns(log, *[6, 1] * 4, *[1, 6] * 4).stage is Stage.ROUND
        table = boston_turns(log, 1, 6)
        assert (each(table, "wins"), winners(table)) == ([4, 5], [B])

    def test_the_lowest_score_wins_the_lowest_game(self):
        assert each(boston_turns(preset("boston-lowest", 2), 6, 1), "wins") == [0, 1]

    def test_those_tied_take_turns_as_often_as_needed_which_add_to_no_total(self):
        log = start(4)
        assert play(log, 9, 2, 9, 9).queue == (A, C, D)
        assert play(log, 1, 5, 5).queue == (C, D)
        table = play(log, 3, 4)
        assert (each(table, "wins"), each(table, "total")) == ([0, 0, 0, 1], [9, 2, 9, 9])
        assert [record_of(turn).tie_break for turn in finished_turns(log.outcomes)] == [False] * 4 + [
            True
        ] * 5

    def test_only_the_best_of_three_counts_and_a_tie_break_is_one_turn(self):
        log = preset("boston-best-of-three", 2)
        assert (boston_turns(log, 1, 5).attempt, log.state.queue) == (3, (A, B, B, B))
        table = boston_turns(log, 2, 5, 4, 4)
        assert (table.scores, table.queue) == ({A: 15, B: 15}, (A, B))
        assert each(boston_turns(log, 1, 2), "wins") == [0, 1]

    def test_the_best_of_two_is_the_lower_where_lowest_wins(self):
        assert play(start(2, turns=2, wins="lowest"), 3, 8).scores == {A: 3}


class TestTotal:
    @pytest.mark.parametrize(("game", "winner"), [("threes", A), ("threes-high", B)])
    def test_three_rounds_of_threes(self, game, winner):
        log = Log(PRESETS[game], list("ABC"), 0)
        scores = [[3, 5, 1], [9, 2, 6], [3, 7, 4]]
        pairs = {1: (1, 3), 2: (2, 3), 3: (1, 2), 4: (4, 3), 5: (5, 3), 6: (6, 3), 7: (6, 1), 9: (4, 5)}
        for number, order in enumerate([(A, B, C), (B, C, A), (C, A, B)]):
            assert log.state.queue == order
            for player in order:
                log.play(Rolled((3, 3, 3, *pairs[scores[player][number]])))
                log.play(Kept(player, tuple(range(5))))
        assert (each(log.state, "total"), winners(log.state)) == ([9, 17, 14], [winner])

    def test_a_tie_is_a_shared_win(self):
        assert winners(play(start(3, match="total", rounds=2), 5, 5, 1, 2, 2, 1)) == [A, B]

    def test_totals_change_only_at_the_end_of_a_round(self):
        log = start(2, match="total")
        assert each(play(log, 7), "total") == [0, 0]
        assert each(play(log, 4), "total") == [7, 4]

    def test_with_no_limit_only_the_teacher_ends_it(self):
        log = start(2, match="total", rounds=None)
        assert play(log, *[1, 2] * 101).round == 102
        assert winners(play(log, Finished())) == [B]


class TestRace:
    def test_boston_races_to_a_hundred(self):
        log = preset("boston-race", 2)
        assert boston_turns(log, *[6, 1] * 5, 3, 1).stage is Stage.ROUND
        table = boston_turns(log, 1, 1)
        assert (each(table, "total"), winners(table)) == ([102, 21], [A])

    def test_the_round_is_played_out_and_the_best_total_wins(self):
        log = start(2, match="race", race_to=10)
        assert play(log, 10).queue == (B,)
        assert winners(play(log, 11)) == [B]

    def test_the_lowest_total_wins_where_lowest_wins(self):
        assert winners(play(start(3, match="race", race_to=10, wins="lowest"), 10, 2, 3)) == [B]

    def test_a_tied_round_goes_on_but_a_tied_finish_is_broken(self):
        log = start(3, match="race", race_to=10)
        assert play(log, 5, 5, 1).round == 2
        assert play(log, 5, 5, 1).queue == (A, B)
        table = play(log, 4, 4, 1, 2)
        assert (each(table, "total"), winners(table)) == ([10, 10, 2], [B])

    def test_a_race_that_nobody_can_run_is_shared_after_one_round(self):
        assert winners(play(start(2, match="race", zero_faces=list(EVERY_FACE)), 1, 2)) == [A, B]

    @pytest.mark.parametrize(
        ("script", "expected"),
        [
            ([Finished()], [A, B, C]),
            ([5, 5, 1, Finished()], [A, B]),
            ([Joined("D"), Finished()], [A, B, C]),
            ([Joined("D"), 1, 3, 2], [B]),
            ([SKIP, 1, SKIP], [B]),
            ([SKIP, SKIP, SKIP], [A, B, C]),
            ([20, Left(A), 1, 2], [C]),
            ([Left(B), Left(A)], [C]),
        ],
    )
    def test_corrections_in_a_decider(self, script, expected):
        assert winners(play(start(3, match="race", race_to=10), 10, 10, 10, *script)) == expected


class TestCounters:
    def test_boston_starts_with_ten_and_the_worst_pays_one(self):
        assert each(boston_turns(preset("boston-counters", 3), 6, 1, 3), "counters") == [10, 9, 10]

    def test_the_highest_pays_where_lowest_wins(self):
        assert each(play(start(2, match="counters", wins="lowest"), 6, 1), "counters") == [9, 10]

    def test_those_tied_for_worst_break_the_tie(self):
        log = start(4, match="counters")
        assert play(log, 9, 2, 9, 2).queue == (B, D)
        assert each(play(log, 20, 19), "counters") == [10, 10, 10, 9]

    def test_a_player_with_none_is_out_and_the_last_with_any_wins(self):
        log = start(3, match="counters", counters=1)
        assert play(log, 1, 2, 3).queue == (B, C)
        assert winners(play(log, 5, 4)) == [B]

    @pytest.mark.parametrize(
        ("script", "counters"),
        [
            ([SKIP, 1, SKIP], [10, 10, 10]),
            ([1, Left(B), Left(C)], [10, 10, 10]),
            ([2, 2, 9, SKIP, 20], [10, 10, 10]),
            ([2, 2, 9, Left(C), Left(A)], [10, 10, 10]),
            ([2, 2, 9, Left(A)], [10, 9, 10]),
            ([2, 2, 9, SKIP, SKIP], [9, 9, 10]),
        ],
    )
    def test_nobody_pays_without_a_score_to_compare_with(self, script, counters):
        table = play(start(3, match="counters"), *script)
        assert (table.whole_rounds, each(table, "counters")) == (1, counters)


class TestEveryFormat:
    FORMATS = pytest.mark.parametrize("match", ["total", "round-wins", "race", "counters"])

    @FORMATS
    def test_one_player_alone_may_play(self, match):
        log = start(1, match=match, rounds=2, rounds_to_win=2, race_to=10, counters=2)
        assert play(log, 5).round == 2
        assert winners(play(log, 5)) == [A]

    @FORMATS
    def test_a_tie_that_can_never_break_is_shared(self, match):
        same = {"zero_faces": list(EVERY_FACE), "hat": {"red": {"count": 1, "plus": 5}}}
        log = start(3, match=match, rounds=2, rounds_to_win=2, race_to=10, counters=2, **same)
        for _ in range(2 * 3 * 2):
            log.play(log.next_event())
        assert winners(log.state) == [A, B, C]

    @FORMATS
    def test_finishing_early_is_judged_on_whole_rounds(self, match):
        assert winners(play(start(2, match=match), 1, 2, 20, Finished())) == [B]

    @FORMATS
    def test_finishing_with_no_whole_round_has_no_winners(self, match):
        assert winners(play(start(2, match=match), 20, Finished())) == []
        assert winners(play(start(2, match=match, starter="roll-off"), Finished())) == []

    @FORMATS
    def test_a_round_that_everyone_skips_passes_and_changes_no_standing(self, match):
        log = start(2, match=match, wins="lowest")
        before = log.state.players
        table = play(log, SKIP, SKIP)
        assert (table.round, table.players) == (2, before)


class TestCorrections:
    def test_a_skipped_player_takes_no_part_in_the_round(self):
        table = play(start(3, turns=2, wins="lowest"), SKIP, 9, 9, 5, 5)
        assert (each(table, "wins"), table.queue[0]) == ([0, 0, 1], A)

    def test_a_skip_leaves_the_turns_already_taken(self):
        assert each(play(start(2, turns=2), 9, SKIP, 5, 5), "wins") == [1, 0]

    def test_a_skip_drops_a_turn_that_is_under_way(self):
        table = play(preset("boston", 2), Rolled((6, 2, 3)), SKIP)
        assert (table.turn.player, table.step) == (B, Roll(3, numbered(6)))

    @pytest.mark.parametrize(("wins", "missed"), [("highest", 0), ("lowest", 9)])
    def test_missing_a_round_never_helps(self, wins, missed):
        assert each(play(start(3, match="total", wins=wins), 9, SKIP, 2), "total") == [9, missed, 2]

    @pytest.mark.parametrize(
        ("options", "field", "level"),
        [
            ({"match": "total"}, "total", 2),
            ({"match": "total", "wins": "lowest"}, "total", 9),
            ({"match": "race"}, "total", 2),
            ({"match": "counters"}, "counters", 9),
        ],
    )
    def test_a_latecomer_starts_level_with_the_last_placed(self, options, field, level):
        table = play(start(2, **options), 9, 2, Joined("C"))
        assert (each(table, field)[C], table.queue) == (level, (A, B, C))

    def test_a_latecomer_has_no_wins(self):
        assert each(play(start(2), 9, 2, 2, 9, Joined("C")), "wins") == [1, 1, 0]

    def test_a_latecomer_waits_out_a_tie_break(self):
        log = start(2)
        assert play(log, 5, 5, Joined("C")).queue == (A, B)
        assert play(log, 1, 2).queue == (A, B, C)

    def test_forty_players_is_the_limit_until_one_leaves(self):
        log = Log(Rules(), [f"P{number}" for number in range(40)], 0)
        with pytest.raises(IllegalMove, match="40 players"):
            play(log, Joined("Late"))
        assert len(play(log, Left(A), Joined("Late")).playing) == 40

    def test_a_leaver_wins_neither_the_round_nor_the_match(self):
        table = play(start(3, match="total", rounds=2), 20, 1, 2, 20, Left(A), 1, 2)
        assert (each(table, "total"), winners(table)) == ([20, 2, 4], [C])

    def test_another_player_leaving_does_not_disturb_a_turn(self):
        assert play(preset("boston", 3), Rolled((6, 2, 3)), Left(B)).turn.showing[0].face == 6

    @pytest.mark.parametrize(
        ("script", "wins"),
        [
            ([Left(A)], [0, 1, 0]),
            ([9, Left(A)], [0, 1, 0]),
            ([Left(C), 2, 1], [1, 0, 0]),
            ([SKIP, 1], [0, 1, 0]),
            ([SKIP, SKIP], [1, 1, 0]),
        ],
    )
    def test_corrections_in_a_tie_break(self, script, wins):
        table = play(start(3), 5, 5, 1, *script)
        assert (table.round, each(table, "wins")) == (2, wins)

    @pytest.mark.parametrize(("script", "starter"), [([1, Left(A), 2, 3], B), ([Left(A), 2, 3], C)])
    def test_nobody_starts_twice_running_when_a_rotating_starter_leaves(self, script, starter):
        assert play(start(3, rotate_starter=True), *script).queue[0] == starter

    def test_the_last_player_stays(self):
        with pytest.raises(IllegalMove, match="Finish the match instead"):
            play(start(2), Left(A), Left(B))

    def test_an_undone_finish_is_something_to_redo(self):
        log = start(2)
        play(log, Finished())
        log.undo()
        assert log.undone

    def test_events_of_different_kinds_are_not_mistaken_for_a_redo(self):
        log = start(2)
        play(log, Skipped(A))
        log.undo()
        play(log, Left(A))
        assert [type(event) for event in log.events] == [Left]
