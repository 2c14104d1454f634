"""What a backup holds besides matches, and how each kind of file is laid over one that is here already."""

import json
import re
from collections import Counter
from collections.abc import Collection
from typing import Any

import tomli_w

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.pupils.classes import Class, Pupil
from classroom_dice.storage import improved, pooled
from classroom_dice.storage.classes import store as classes
from classroom_dice.storage.classes.class_format import read_class, write_class
from classroom_dice.storage.files import one_line, text_of, unused_title
from classroom_dice.storage.games import game_file
from classroom_dice.storage.practice import record_file
from classroom_dice.storage.stored import check_version, typed


class Kind:
    """The files of one folder. What it doesn't know how to merge is taken whole."""

    def __init__(self, folder: str, endings: tuple[str, ...], largest: int) -> None:
        self.folder, self.endings, self.largest = folder, endings, largest

    def checked(self, name: str, data: bytes) -> bytes | None:
        """As it goes into a backup, or None if it should not. Raises whatever garbage happens to cause."""
        return data

    def title(self, name: str, data: bytes) -> str:
        return ""

    def amount(self, data: bytes) -> int:
        """What to count, where there is no title to show."""
        return 1

    def told_apart(self, name: str, data: bytes, titles: Collection[str]) -> bytes:
        """With a title that is none of these."""
        return data

    def laid_over(self, name: str, theirs: bytes, ours: bytes) -> bytes | None:
        """What the file becomes if the backup's is preferred. None if that would change nothing."""
        return None if theirs == ours else theirs


class _Translations(Kind):
    """A language reports its own damaged file, and falls back on the shipped one."""

    def title(self, name: str, data: bytes) -> str:
        return name


class _Classes(Kind):
    """A class is known by its id, whatever it is called."""

    def checked(self, name: str, data: bytes) -> bytes | None:
        group = _class(name, data)
        return None if group.deleted else write_class(group._replace(leavers=()))

    def title(self, name: str, data: bytes) -> str:
        return _class(name, data).title

    def told_apart(self, name: str, data: bytes, titles: Collection[str]) -> bytes:
        group = _class(name, data)
        return write_class(group._replace(title=unused_title(group.title, titles, LONGEST_NAME)))

    def laid_over(self, name: str, theirs: bytes, ours: bytes) -> bytes | None:
        """No pupil goes, since matches here know them by id. Today's absences and goes stay as they are."""
        new, old = _class(name, theirs), _class(name, ours)
        coming, here = ({pupil.id: pupil for pupil in group.pupils} for group in (new, old))
        teams = {team.id for team in new.teams}
        pupils = [
            _updated(pupil, coming.get(id) or pupil._replace(team=pupil.team if pupil.team in teams else ""))
            for id, pupil in here.items()
        ]
        merged = Class(
            old.id,
            old.title if _is_copy_of(old.title, new.title) else new.title,
            tuple(pupils),
            new.teams,
            tuple(pupil for pupil in old.leavers if pupil.id not in coming),
        ).joined_by([pupil for id, pupil in coming.items() if id not in here])
        return None if merged == old else write_class(merged)


def _class(name: str, data: bytes) -> Class:
    return read_class(name.removesuffix(".json"), data)


def _updated(old: Pupil, new: Pupil) -> Pupil:
    """Deleting a pupil has to find every name that they went by."""
    earlier = (*old.once_called, *new.once_called, old.given) if new.given != old.given else old.once_called
    return new._replace(away_on=old.away_on, had_a_go=old.had_a_go, once_called=tuple(dict.fromkeys(earlier)))


class _Written(Kind):
    """Games or lessons. Teachers write these by hand, so one with a mistake in it is carried as it is."""

    def title(self, name: str, data: bytes) -> str:
        title = _table(data).get("title")
        return one_line(title if isinstance(title, str) else name.partition(".toml")[0])

    def told_apart(self, name: str, data: bytes, titles: Collection[str]) -> bytes:
        table, title = _table(data), self.title(name, data)
        unused = unused_title(title, titles, game_file.LONGEST_TITLE)
        return (
            tomli_w.dumps(table | {"title": unused}).encode()
            if "title" in table and unused != title
            else data
        )

    def laid_over(self, name: str, theirs: bytes, ours: bytes) -> bytes | None:
        title, own_title = self.title(name, theirs), self.title(name, ours)
        retitled = _is_copy_of(own_title, title) and _table(ours) == _table(theirs) | {"title": own_title}
        return None if retitled or text_of(theirs) == text_of(ours) else theirs


def _table(data: bytes) -> dict[str, Any]:
    try:
        return game_file.parse_toml(text_of(data))
    except ValueError:
        return {}


class _TrickyFacts(Kind):
    """Merged fact by fact."""

    def checked(self, name: str, data: bytes) -> bytes | None:
        record_file.read_record(_record(data))
        return data

    def laid_over(self, name: str, theirs: bytes, ours: bytes) -> bytes | None:
        """Each fact is as it stood when it was last answered, on whichever computer that was."""

        def lateness(entry: list[Any]) -> tuple[str, int]:
            _, day, well, missed, _ = entry
            return day, well + missed

        record = _record(ours)
        here = {str(entry[0]): entry for entry in record["facts"]}
        coming = {str(entry[0]): entry for entry in _record(theirs)["facts"]}
        later = {
            fact: entry
            for fact, entry in coming.items()
            if fact not in here or lateness(entry) > lateness(here[fact])
        }
        return _json(record | {"facts": sorted((here | later).values(), key=lateness)}) if later else None


class _EnteredScores(Kind):
    """Merged score by score."""

    def amount(self, data: bytes) -> int:
        return len(_record(data)["entered"])

    def checked(self, name: str, data: bytes) -> bytes | None:
        check_version(record := _record(data), pooled.VERSION)
        for field, kind in pooled.Pool.__annotations__.items():
            typed(record[field], kind)
        return data

    def laid_over(self, name: str, theirs: bytes, ours: bytes) -> bytes | None:
        """The scores that both have may be the same ones, so they count once."""
        record = _record(ours)
        more = list((Counter(_record(theirs)["entered"]) - Counter(record["entered"])).elements())
        return _json(record | {"entered": record["entered"] + more}) if more else None


def _record(data: bytes) -> Any:
    return json.loads(text_of(data))


def _json(record: object) -> bytes:
    return f"{json.dumps(record, separators=(',', ':'))}\n".encode()


def _is_copy_of(own: str, title: str) -> bool:
    """Whether an earlier restore may have made the one title out of the other."""
    found = re.fullmatch(r"(.+) \(\d+\)", own)
    cuts = (title[: longest - 6].strip() for longest in (LONGEST_NAME, game_file.LONGEST_TITLE))
    return found is not None and found[1] in cuts


# Classes come first, since the records name them.
KINDS: dict[str, Kind] = {
    kind.folder: kind
    for kind in (
        _Classes("classes", (".json",), classes.LARGEST_FILE),
        _Written("games", game_file.ENDINGS, game_file.LARGEST_FILE),
        _Written("lessons", game_file.ENDINGS, game_file.LARGEST_FILE),
        _TrickyFacts("practice", (".json",), record_file.LARGEST_FILE),
        _EnteredScores("results", (".json",), pooled.LARGEST_FILE),
        _Translations("languages", (".mo", ".po"), improved.LARGEST_FILE),
    )
}
