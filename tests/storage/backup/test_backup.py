import json
import shutil
import stat
import struct
import zipfile
from collections import Counter
from datetime import date
from itertools import islice
from pathlib import Path

import pytest
from failing_disk import FULL, Disk
from teacher import complain

from classroom_dice.engine.core.expressions import TIMES
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.practice.keys import pair
from classroom_dice.lesson.practice.record import Note
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.backup import layout, restoring, writing
from classroom_dice.storage.backup.restoring import State
from classroom_dice.storage.classes.store import Classes, new_class
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.games.store import MyGames
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.pooled import Pool, PoolFile
from classroom_dice.storage.practice.record_file import RecordFile

FORMATS = Path(__file__).parents[2] / "formats"
CLASS = "bd5753c7"
MONDAY = date(2027, 1, 4).toordinal()


@pytest.fixture
def old(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda handle: None)
    for sample in ("1-practice", "1-lesson", "2", "2-shelved", "2-class"):
        shutil.copytree(FORMATS / sample, tmp_path / "old", dirs_exist_ok=True)
    change_class(tmp_path / "old", lambda group: group._replace(leavers=()))
    return tmp_path / "old"


@pytest.fixture
def new(tmp_path):
    return tmp_path / "new"


def back_up(folder):
    (stick := folder.parent / "stick").mkdir(exist_ok=True)
    return finished(writing.back_up(folder, stick, list)).path


def compare(folder, path):
    return finished(restoring.compare(folder, path, list))


def restore(folder, path, prefer_backup=False):
    finished(restoring.restore(folder, compare(folder, path), prefer_backup, list))


def states(folder, path):
    return {state for state in State if compare(folder, path).has(state)}


def everything(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def contents(folder):
    """Matches get new names, and settings and an unfinished lesson stay behind."""
    return Counter((name.split("/")[0], data) for name, data in everything(folder).items() if "/" in name)


def classes(folder):
    return Classes(folder, complain).all()


def change_class(folder, change):
    (store := Classes(folder, complain)).change(CLASS, change)
    store.save()


def rezipped(path, change):
    """`change` gets the entries as a dict, and returns pairs."""
    with zipfile.ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(other := path.with_name("other.zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in change(entries):
            archive.writestr(name, data)
    return other


def test_everything_arrives_and_a_second_restore_changes_nothing(old, new):
    (old / "languages").mkdir()
    (old / "languages/de.mo").write_bytes(b"theirs")
    path = back_up(old)
    assert states(new, path) == {State.NEW} and not new.exists()
    restore(new, path)
    assert contents(new) == contents(old) and len(Matches(new, complain).paths()) == 9
    before = everything(new)
    restore(new, path, prefer_backup=True)
    assert states(new, path) == states(old, path) == {State.HERE} and everything(new) == before


def test_a_backup_never_replaces_another(old):
    assert back_up(old) != back_up(old) and len(everything(old.parent / "stick")) == 2


def test_namesakes_are_both_kept_and_only_once(old, new):
    [theirs], [game] = classes(old), MyGames(old, complain).all()
    (store := Classes(new, complain)).add(new_class(theirs.title, [Pupil("Zoë")]))
    store.save()
    MyGames(new, complain).save(game.title, Rules(dice=5))
    restore(new, path := back_up(old))
    assert [each.title for each in classes(new)] == [theirs.title, f"{theirs.title} (2)"]
    assert MyGames(new, complain).all()[1] == game._replace(title=f"{game.title} (2)")
    assert states(new, path) == {State.HERE}


def test_a_class_that_differs_is_kept_or_merged_and_no_pupil_goes(old):
    [then], path = classes(old), back_up(old)
    first, second, *_ = then.pupils
    change_class(old, lambda group: group._replace(pupils=(first, *group.pupils[2:], Pupil("新", id="n"))))
    change_class(old, lambda group: group.with_pupil(first.id, given="Renamed", away_on="2027-01-04"))
    before = everything(old)
    restore(old, path)
    assert State.DIFFERENT in states(old, path) and everything(old) == before
    restore(old, path, prefer_backup=True)
    pupils = {pupil.id: pupil for pupil in classes(old)[0].pupils}
    assert pupils[second.id] == second and pupils["n"].given == "新"
    assert pupils[first.id][:3] == (first.given, first.family, "2027-01-04")
    assert "Renamed" in pupils[first.id].once_called
    assert everything(old)[f"set-aside/{CLASS}.json"] == before[f"classes/{CLASS}.json"]
    assert states(old, path) == {State.HERE}


def test_what_changed_after_the_preview_is_not_overwritten(old, new):
    comparison = compare(new, back_up(old))
    (new / "games").mkdir(parents=True)
    (game := new / "games/my-through-zero.toml").write_text("dice = 4")
    finished(restoring.restore(new, comparison, True, list))
    assert game.read_text() == "dice = 4"


def test_records_from_both_computers_are_merged(old, new):
    def work(folder, notes, scores):
        (record := RecordFile(folder, complain, "")).waiting += notes
        record.save()
        (pool := PoolFile(folder, complain, Rules(dice=6))).change(lambda _: Pool(scores))
        pool.save()
        return record, pool

    a, b, c = (pair(TIMES, 12, each) for each in (7, 8, 9))
    work(old, [Note(a, MONDAY + 1, True), Note(b, MONDAY, True)], (7, 7, 8))
    record, pool = work(
        new, [Note(a, MONDAY, False), Note(b, MONDAY + 2, False), Note(c, MONDAY, True)], (7, 9)
    )
    restore(new, path := back_up(old), prefer_backup=True)
    assert [record.current()[fact].day - MONDAY for fact in (a, b, c)] == [1, 2, 0]
    assert pool.current().entered == (7, 9, 7, 8) and states(new, path) == {State.HERE}


def test_a_match_is_added_only_if_the_backup_has_play_that_is_not_here(old):
    match = old / "matches/000001-f305e2.jsonl"
    whole, further = match.read_bytes(), back_up(old)
    lines = whole.splitlines(keepends=True)
    last_event = max(at for at, line in enumerate(lines) if b'"events":[[' in line)
    match.write_bytes(begun := b"".join(lines[:last_event]))
    earlier = back_up(old)
    restore(old, further)
    assert match.read_bytes() == begun and contents(old)["matches", whole] == 1
    match.unlink()
    assert states(old, earlier) == {State.HERE}


def test_names_in_any_script_and_names_that_windows_refuses(old, new):
    names = ["кости.toml", "骰子" * 35 + ".toml", "لعبة.toml.txt", "cafe\u0301.toml"]
    if Path("a\\b").name == "a\\b":  # Only Windows can't make these.
        names += ["con.toml", "a:b?.toml", "a\\b.toml"]
    for dice, name in enumerate(names, 1):
        (old / "games" / name).write_text(f"dice = {dice}")
    restore(new, path := back_up(old))
    arrived = {each.name for each in (new / "games").iterdir()}
    assert {"кости.toml", "لعبة.toml.txt", "caf\xe9.toml"} < arrived and contents(new) == contents(old)
    assert not any(set(name) & set(":?\\") or name == "con.toml" for name in arrived)
    assert all(name.isascii() for name in zipfile.ZipFile(path).namelist())
    assert states(old, path) == {State.HERE}


def test_damaged_files_and_leavers_stay_out(old, new):
    [group] = classes(old)
    change_class(old, lambda group: group.without([group.pupils[0].id]))
    for name in ("classes/torn.json", "matches/000099-torn.jsonl", "practice/class-torn.json"):
        (old / name).write_text('{"version": 1')
    saved = finished(writing.back_up(old, old.parent, list))
    restore(new, saved.path)
    assert saved.left_out == 3 and classes(new) == [group._replace(pupils=group.pupils[1:])]


@pytest.mark.parametrize("top", ["", "Classroom Dice backup/", "Копия\\inner\\"])
def test_it_may_be_unzipped_and_zipped_again(old, new, top):
    def change(entries):
        yield from ((f"{top}games/", b""), (f"{top}.DS_Store", b"\0"), (f"{top}games/desktop.ini", b"x"))
        for name, data in reversed(entries.items()):
            yield top + (name.replace("/", "\\") if "\\" in top else name), data
            yield f"__MACOSX/{top}._{name}", b"\0\5\x16\7"

    restore(new, rezipped(back_up(old), change))
    assert contents(new) == contents(old)


def with_entry(name, data):
    def change(entries):
        return (entries | {next((each for each in entries if each.startswith(name)), name): data}).items()

    return lambda path: rezipped(path, change)


def with_contents(**fields):
    def change(entries):
        return (
            entries | {layout.CONTENTS: json.dumps(json.loads(entries[layout.CONTENTS]) | fields)}
        ).items()

    return lambda path: rezipped(path, change)


def with_bytes(change):
    return lambda path: (path.write_bytes(change(bytearray(path.read_bytes()))), path)[1]


def with_size(by):
    def change(data):
        at = data.rindex(layout.MATCHES.encode()) - 22  # its unpacked size, in the zip's list
        struct.pack_into("<I", data, at, struct.unpack_from("<I", data, at)[0] + by)
        return data

    return with_bytes(change)


def with_a_link(path):
    link = zipfile.ZipInfo("games/link.toml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return rezipped(path, lambda entries: [*entries.items(), (link, "elsewhere")])


GAME = "games/2-my-through-zero.toml"
REFUSED = {
    "cut short": (with_bytes(lambda data: data[:-300]), "damaged"),
    "empty": (with_bytes(lambda data: b""), "damaged"),
    "a wrong byte": (
        with_bytes(lambda data: data[:-1500] + bytes([data[-1500] ^ 1]) + data[-1499:]),
        "damaged",
    ),
    "says it is smaller": (with_size(-1), "damaged"),
    "says it is larger": (with_size(1), "damaged"),
    "says it is vast": (with_size(layout.MOST_BYTES), "too large"),
    "a link": (with_a_link, "damaged"),
    "a path upwards": (with_entry("../settings.json", "{}"), "damaged"),
    "a path from the top": (with_entry("/games/a.toml", ""), "damaged"),
    "a drive": (with_entry("C:\\a.toml", ""), "damaged"),
    "a name upwards": (with_contents(files={GAME: "../a.toml"}), "damaged"),
    "a device's name": (with_contents(files={GAME: "NUL.toml"}), "damaged"),
    "a program's name": (with_contents(files={GAME: "a.exe"}), "damaged"),
    "a missing file": (with_contents(files={"games/gone.toml": "gone.toml"}), "damaged"),
    "missing matches": (with_contents(matches=10), "damaged"),
    "a bad class": (with_entry("classes/", '{"version": 2}'), "damaged"),
    "bad facts": (with_entry("practice/", '{"version": 1, "facts": [1]}'), "damaged"),
    "bad results": (with_entry("results/", '{"version": 1, "entered": ["a"], "dropped": []}'), "damaged"),
    "a large game": (with_entry("games/", " " * 100_000), "too large"),
    "a large match": (with_entry(layout.MATCHES, "1 999999999\n"), "too large"),
    "a long list": (
        lambda path: rezipped(path, lambda _: ((f"{n:5000}", "") for n in range(250))),
        "too large",
    ),
    "newer": (with_contents(version=2, files=None), "newer"),
    "a newer class": (with_entry("classes/", '{"version": 3}'), "newer"),
    "another zip": (lambda path: rezipped(path, lambda _: [("photo.jpg", "")]), "not a Classroom Dice"),
    "no zip": (lambda path: FORMATS / "2/settings.json", "not a Classroom Dice"),
    "gone": (lambda path: path.with_name("gone.zip"), "No such file"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_file_is_refused_with_nothing_changed(old, new, fault):
    spoil, reason = REFUSED[fault]
    path = spoil(back_up(old))
    before = everything(old.parent)
    with pytest.raises(StorageError, match=reason):
        restore(new, path)
    assert everything(old.parent) == before and not new.exists()


def test_a_file_that_was_swapped_after_the_preview_is_refused(old, new):
    comparison = compare(new, path := back_up(old))
    with_entry("games/", "dice = 1")(path).replace(path)
    with pytest.raises(StorageError, match="has changed"):
        finished(restoring.restore(new, comparison, False, list))
    assert not new.exists()


def test_a_full_disk_leaves_no_half_backup_and_no_half_file(old, new, monkeypatch):
    path, disk = back_up(old), Disk(monkeypatch)
    disk.fault = FULL
    for work in (lambda: back_up(old), lambda: restore(new, path)):
        with pytest.raises(StorageError, match="No space"):
            work()
    assert list(everything(path.parent)) == [path.name] and not everything(new)


def test_a_backup_that_is_stopped_has_no_name_and_the_next_clears_it_away(old, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    job = writing.back_up(old, stick, list)
    list(islice(job, 20))
    [(name, data)] = everything(stick).items()
    job.close()
    assert name.endswith(".tmp") and not everything(stick)
    (stick / name).write_bytes(data)  # as a kill would leave it
    assert [back_up(old).name] == list(everything(stick))


def test_a_restore_can_stop_at_any_step_and_be_finished_later(old, new):
    path = back_up(old)
    steps = len(list(restoring.restore(new, compare(new, path), False, list)))
    for stop in range(1, steps, 4):
        shutil.rmtree(new)
        list(islice(restoring.restore(new, compare(new, path), False, list), stop))
        assert contents(new) < contents(old)
        restore(new, path)
        assert contents(new) == contents(old)
