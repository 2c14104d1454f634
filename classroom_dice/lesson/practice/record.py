"""What is remembered of a class: an entry for each fact, however often it has been met."""

from collections.abc import Iterable, Mapping

from classroom_dice.lesson.practice.keys import in_a_grid, keys_for
from classroom_dice.lesson.practice.schedule import Day, FactState, after
from classroom_dice.lesson.questions.facts import Fact
from classroom_dice.light_tuples import NamedTuple

MOST_OTHERS = 200  # facts outside the grids; those met longest ago give way


class Entry(NamedTuple):
    """The last day's answers are counted apart, so that any of them can be taken back."""

    day: Day
    well: int = 0
    missed: int = 0
    before: FactState | None = None

    @property
    def state(self) -> FactState | None:
        return after(self.before, self.day, self.missed > 0) if self.well or self.missed else self.before


class Note(NamedTuple):
    """One answer, or the taking back of one."""

    fact: Fact
    day: Day
    missed: bool
    taken_back: bool = False


Record = Mapping[Fact, Entry]


def states_in(record: Record) -> dict[Fact, FactState]:
    return {key: state for key, entry in record.items() if (state := entry.state)}


def with_notes(record: Record, notes: Iterable[Note]) -> Record:
    entries = dict(record)
    for note in notes:
        for key in keys_for(note.fact, note.missed):
            # Put back at the end, so that the entries are in the order that they were last met.
            entry = _noted(entries.pop(key, Entry(note.day)), note)
            if entry.state and (in_a_grid(key) or _is_still_needed(entry)):
                entries[key] = entry
    for key in [key for key in entries if not in_a_grid(key)][:-MOST_OTHERS]:
        del entries[key]
    return entries


def _noted(entry: Entry, note: Note) -> Entry:
    if entry.day != note.day and not note.taken_back:
        entry = Entry(note.day, before=entry.state)
    step = -1 if note.taken_back else 1
    if note.missed:
        return entry._replace(missed=max(0, entry.missed + step))
    return entry._replace(well=max(0, entry.well + step))


def _is_still_needed(entry: Entry) -> bool:
    """No screen shows a secure fact that is outside the grids."""
    return bool(entry.missed or (entry.before and entry.before.tricky))
