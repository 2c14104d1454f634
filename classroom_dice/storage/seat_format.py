"""A player in a stored file: a bare name, or a record with an id. A pupil's own name is never in it."""

from typing import Any

from classroom_dice.engine.matches.players import clean_name, clean_names
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.pupils.seats import Seat
from classroom_dice.storage.stored import typed


def write_seat(seat: Seat) -> object:
    if seat.pupil:
        return {"pupil": seat.pupil} | ({"name": seat.name} if seat.typed else {})
    name = in_english(seat.name)
    return {"team": seat.team, "name": name} if seat.team else name


def read_seat(raw: Any) -> Seat:
    """A pupil's has no name until a `Register` gives it one."""
    if isinstance(raw, str):
        return Seat(clean_name(raw))
    pupil = typed(typed(raw, dict).get("pupil", ""), str)
    if pupil and "name" not in raw:
        return Seat("", pupil)
    return Seat(clean_name(typed(raw["name"], str)), pupil, typed(raw.get("team", ""), str), bool(pupil))


def read_players(raw: Any) -> tuple[Seat, ...]:
    seats = tuple(map(read_seat, typed(raw, list)))
    clean_names(seat.name or seat.pupil for seat in seats)  # which refuses too few or too many
    return seats
