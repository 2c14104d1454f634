import errno
import os
from pathlib import Path
from random import Random

import pytest
from saved_play import begin, everything, play

from classroom_dice.engine import IllegalMove
from classroom_dice.engine.core.events import TAGS, Finished, Joined, Left, Posed, Rolled, Skipped
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.matches.records import finished_turns
from classroom_dice.engine.modes.just_dice import Counted, Covered, Moved, Swapped
from classroom_dice.engine.modes.roller import Changed, Held
from classroom_dice.engine.modes.skunk import Closed, Sitting
from classroom_dice.engine.modes.target import Aimed, Checked, Claimed, MovedOn, Revealed, Wrote
from classroom_dice.engine.rules.rules import MODES
from classroom_dice.lesson.beats.progress import Phase, Position
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.games.store import preset_ids
from classroom_dice.storage.matches.store import Matches


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture
def said():
    return []


@pytest.fixture
def matches(tmp_path, said):
    return Matches(tmp_path, said.append)


def stored(matches, presses=6, progress=None):
    file = matches.new()
    return play(progress or begin(), presses, file), file


def reopened(matches, path):
    return everything(matches.open(path)[0])


def act(progress, random):
    log = progress.log
    corrections = [Skipped(0), Skipped(1), Joined("Ömer"), Left(1), Held((0,)), Changed(3, 8, "multiply")]
    try:
        match random.choices(["step", "undo", "redo", "correct", "look"], [10, 4, 2, 2, 1])[0]:
            case "step":
                log.play(log.next_event())
            case "undo":
                log.undo()
            case "redo":
                log.redo()
            case "correct":
                log.play(random.choice(corrections))
    except IllegalMove:
        pass
    progress.position = Position(random.randint(0, len(log.outcomes)), random.choice(list(Phase)))


@pytest.mark.parametrize("actions_a_save", [1, 7])
@pytest.mark.parametrize("game", preset_ids())
def test_save_then_load_agrees_after_every_action(matches, said, game, actions_a_save):
    random = Random(game)
    progress, file = stored(matches, 1, begin(game))
    for _ in range(40 if actions_a_save == 1 else 12):
        for _ in range(actions_a_save):
            act(progress, random)
        file.save(progress)
        loaded, loaded_file = matches.open(file.path)
        assert everything(loaded) == everything(progress)
        revealed = finished_turns(progress.log.outcomes[: progress.revealed])
        assert matches.summary(file.path).turns == len(list(revealed))
        if random.random() < 0.1:
            progress, file = loaded, loaded_file
    assert len(matches.paths()) == 1
    assert said == []


def test_every_kind_of_event_is_kept(matches):
    table = play(begin("threes-colours", "starter=random"), 4)
    for event in (Skipped(table.log.state.queue[0]), Joined("Cy"), Left(0), Finished()):
        table.log.play(event)
    roller = play(begin("roller"))
    for event in (Held((1,)), Changed(4, 12, "multiply")):
        roller.log.play(event)
    quick_fire = begin("quick-fire")
    quick_fire.log.play(Posed("2 × (1 + 2)", (1, 2), ("red", "white")))
    pot = begin("skunk")
    for event in (Rolled((4, 5)), Sitting(tuple(range(len(pot.log.names)))), Closed()):
        pot.log.play(event)
    loose = play(begin("dice"))
    for event in (
        Covered((0,)),
        Moved(0, 1),
        Counted(3),
        Swapped((2,), "coin"),
        Swapped((0, 1), 20),
    ):
        loose.log.play(event)
    grids, hunt = play(begin("biggest-number"), 2), begin("target", "target=random")
    for event in (Rolled((1, 2, 3, 4)), Aimed(24), Wrote("1×2×3×4"), Checked("1×2×3×4")):
        hunt.log.play(event)
    while isinstance(hunt.log.state.step, Choose):
        hunt.log.play(Claimed(23))
    for event in (Revealed(1), MovedOn(1)):
        hunt.log.play(event)
    played = table, roller, quick_fire, pot, loose, grids, hunt
    assert {type(event) for each in played for event in each.log.events} == {
        kind for mode in MODES.values() for kind in {**TAGS, **mode.events}.values()
    }
    for progress in played:
        (file := matches.new()).save(progress)
        assert reopened(matches, file.path) == everything(progress)


def test_the_match_goes_on_from_the_same_roll(matches):
    progress, file = stored(matches, progress=begin(seed=None))
    assert everything(play(matches.open(file.path)[0], 20)) == everything(play(progress, 20))


def test_an_event_object_played_again_after_a_change_does_not_hide_the_change(matches):
    progress, again, file = begin("roller"), Rolled((6, 6)), matches.new()
    for first in (Rolled((1, 2)), Rolled((3, 4))):
        while progress.log.cursor:
            progress.log.undo()
        progress.log.play(first)
        progress.log.play(again)
        file.save(progress)
    assert reopened(matches, file.path) == everything(progress)


def test_nothing_is_written_before_the_first_event(matches, tmp_path):
    (file := matches.new()).save(begin())
    assert (file.path, matches.latest(), list(tmp_path.glob("matches"))) == (None, None, [])


def test_another_match_in_the_same_file_object_keeps_the_first(matches):
    first, file = stored(matches)
    second = play(begin("threes"), 2, file)
    assert [reopened(matches, path) for path in matches.paths()] == [everything(second), everything(first)]


class Watched(list):
    """Counts the items that are looked at."""

    looks = 0

    def __getitem__(self, index):
        found = super().__getitem__(index)
        self.looks += len(found) if isinstance(index, slice) else 1
        return found

    def __iter__(self):
        self.looks += len(self)
        return super().__iter__()


def test_a_press_in_a_long_match_adds_one_short_line_and_looks_only_at_the_end(matches):
    progress = play(begin("roller"), 1000)
    (file := matches.new()).save(progress)
    path, before = file.path, file.path.read_bytes()
    log = progress.log
    log.events, log.outcomes = Watched(log.events), Watched(log.outcomes)
    play(progress, 1, file)
    file.save(progress)
    assert log.events.looks + log.outcomes.looks < 100
    added = path.read_bytes().removeprefix(before)
    assert added.count(b"\n") == 1 and len(added) < 150


def test_a_summary_reads_only_the_two_ends(matches):
    _, file = stored(matches, 200, begin("roller"))
    lines = file.path.read_bytes().splitlines(keepends=True)
    file.path.write_bytes(b"".join([lines[0], b"garbage\n", *lines[1:]]))
    summary = matches.summary(file.path)
    assert (summary.turns, summary.free, summary.title) == (200, True, "Dice roller")


def test_a_summary_copes_with_a_long_last_line(matches):
    progress, file = stored(matches, 1, begin("roller"))
    file.save(play(progress, 500))
    assert matches.summary(file.path).turns == 501


def test_a_summary_tells_no_result_before_the_class_sees_it(matches):
    progress, file = begin("threes", "rounds=1", "dice=1", "wins=highest"), matches.new()
    for event in (Joined("Cy"), Left(1), Rolled((2,)), Rolled((6,))):
        progress.log.play(event)
    seen = []
    for progress.position in (Position(1, Phase.ASK), Position(1, Phase.ANSWER), Position(3)):
        file.save(progress)
        summary = matches.latest()
        seen.append((summary.turns, summary.over, summary.winners))
    assert seen == [(1, False, ()), (2, False, ()), (2, True, ("Cy",))]
    assert (summary.players, summary.rules, summary.round) == (("Zoë", "Cy"), progress.game.rules, 1)


def test_the_newest_comes_first_and_playing_on_makes_a_match_the_newest(matches):
    first, second = (stored(matches)[1] for _ in range(2))
    (first.path.parent / "notes.txt").write_text("not a match")
    assert matches.paths() == [second.path, first.path]
    progress, file = matches.open(first.path)
    assert matches.paths() == [second.path, first.path]
    play(progress, 1, file)
    assert matches.paths() == [file.path, second.path]
    matches.delete(file.path)
    assert matches.latest().path == second.path


def test_the_start_time_survives_reopening(matches):
    path = stored(matches)[1].path
    path.write_bytes(path.read_bytes().replace(b'"started":"2', b'"started":"1'))
    progress, file = matches.open(path)
    file.save(progress)
    assert matches.latest().started.year < 2000


def test_the_order_holds_past_six_digits(matches):
    path = stored(matches)[1].path
    old = path.rename(path.with_name("999999-abcdef.jsonl"))
    new = stored(matches)[1].path
    assert matches.paths() == [new, old]


def test_every_prefix_opens_at_a_finished_action_or_is_set_aside(matches, tmp_path):
    progress, file, history = begin(), matches.new(), {}
    for _ in range(4):
        history[len(history) + 1] = everything(play(progress, 1, file))
    path, whole = file.path, file.path.read_bytes()
    for length in range(len(whole) + 1):
        path.write_bytes(whole[:length])
        # The header and a repeat of the first entry are lines too. A line may lack just its line end.
        lines = whole[: length + 1].count(b"\n")
        if lines >= 2:
            assert matches.summary(path)
            assert reopened(matches, path) == history[max(1, lines - 2)]
        else:
            with pytest.raises(StorageError, match="damaged"):
                matches.open(path)
            (aside,) = (tmp_path / "set-aside").iterdir()
            assert aside.read_bytes() == whole[:length] and not path.exists()
            aside.unlink()


def test_play_goes_on_after_a_torn_line(matches):
    path = stored(matches)[1].path
    path.write_bytes(path.read_bytes()[:-9] + bytes(40))
    progress, file = matches.open(path)
    play(progress, 3, file)
    assert [reopened(matches, path) for path in matches.paths()] == [everything(play(begin(), 8))]


@pytest.mark.parametrize("reader", ["open", "summary"])
def test_garbled_bytes_are_read_or_set_aside_whole(matches, tmp_path, reader):
    path = stored(matches, 8, begin("threes-colours"))[1].path
    whole, random, refused = path.read_bytes(), Random(reader), 0
    pieces = [b"", b"\0", b"\xff", b"\n", b"-1", b"9" * 5000, b"null", b"[" * 5000, b"{}", b'"', b"1.5", b"7"]
    for _ in range(300):
        at = random.randrange(len(whole))
        path.write_bytes(data := whole[:at] + random.choice(pieces) + whole[at + random.randint(0, 3) :])
        try:
            read = getattr(matches, reader)(path)
        except StorageError:
            read = None
        if read is None:
            refused += 1
            (aside,) = (tmp_path / "set-aside").iterdir()
            assert aside.read_bytes() == data
            aside.unlink()
        assert path.exists() == (read is not None)
    assert refused > 50


@pytest.mark.parametrize(
    "entry",
    [
        '"from":1,"events":[["rolled",[7,1]]],"cursor":2,"at":[0,"ask"]',
        '"from":1,"events":[["held",[true]]],"cursor":2,"at":[0,"ask"]',
        '"from":1,"events":[["held",[0],1]],"cursor":2,"at":[0,"ask"]',
        '"from":1,"events":[["juggled"]],"cursor":1,"at":[0,"ask"]',
        '"from":2,"events":[["rolled",[1,1]]],"cursor":1,"at":[0,"ask"]',
        '"cursor":2,"at":[0,"ask"]',
        '"cursor":-1,"at":[0,"ask"]',
        '"cursor":1,"at":[-1,"ask"]',
        '"cursor":1,"at":[0,"dance"]',
        '"replies":[[0,"1 + 1 = ?","1 + 1 = 2","\\ud800",false,null]],"cursor":1,"at":[0,"ask"]',
    ],
)
def test_well_formed_nonsense_is_damage(matches, entry):
    path = stored(matches, 1, begin("roller"))[1].path
    path.write_bytes(path.read_bytes() + f"{{{entry}}}\n".encode())
    with pytest.raises(StorageError, match="damaged"):
        matches.open(path)


def test_a_newer_file_is_set_aside_and_the_one_before_is_the_latest(matches, said, tmp_path):
    older, newer = (stored(matches)[1].path for _ in range(2))
    newer.write_bytes(data := b'{"version":4,"shape":"unknown"}\n')
    assert matches.latest().path == older
    assert (tmp_path / "set-aside" / newer.name).read_bytes() == data
    assert len(said) == 1 and "newer" in said[0] and "set-aside" in said[0]


def test_a_file_that_is_only_unreadable_stays_and_is_reported_once(matches, said, monkeypatch):
    path = stored(matches)[1].path

    def refuse(*arguments):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "open", refuse)
    assert matches.latest() is matches.latest() is None
    assert path.exists() and len(said) == 1 and "Permission denied" in said[0]


def test_a_file_that_has_gone_is_no_fault_in_a_listing(matches, said, tmp_path):
    assert (matches.summary(tmp_path / "gone.jsonl"), said) == (None, [])
    with pytest.raises(StorageError, match="Can't read"):
        matches.open(tmp_path / "gone.jsonl")


@pytest.mark.parametrize("order", ["abab", "baba", "aabb", "bbaa"])
def test_two_copies_playing_one_match_each_keep_their_own(matches, said, order):
    copies = {"a": stored(matches)}
    copies["b"] = matches.open(copies["a"][1].path)
    copies["b"][0].log.play(Joined("Cy"))
    for copy in order:
        play(copies[copy][0], 1, copies[copy][1])
        assert reopened(matches, copies[copy][1].path) == everything(copies[copy][0])
    for progress, file in copies.values():
        assert reopened(matches, file.path) == everything(progress)
    assert (len(matches.paths()), said) == (2, [])


def test_a_failing_disk_raises_and_the_next_save_mends_everything(matches, monkeypatch):
    progress, file = stored(matches)

    def full(handle):
        os.ftruncate(handle, os.fstat(handle).st_size - 20)
        raise OSError(errno.ENOSPC, "No space left on device")

    last_good = everything(progress)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for _ in ("the append", "the rewrite"):
            with pytest.raises(OSError, match="No space"):
                play(progress, 1, file)
            assert reopened(matches, file.path) == last_good
    play(progress, 1, file)
    assert list(file.path.parent.iterdir()) == [file.path]
    assert reopened(matches, file.path) == everything(progress)


def test_a_data_folder_that_is_a_file_lists_nothing_and_cannot_be_saved_to(tmp_path):
    (tmp_path / "file").touch()
    matches = Matches(tmp_path / "file", pytest.fail)
    assert matches.paths() == []
    with pytest.raises(OSError):
        stored(matches)
