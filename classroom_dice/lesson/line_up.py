"""Keeping the players of this match and the next in step with the classes."""

from collections.abc import Sequence

from classroom_dice.engine.matches.players import MOST_PLAYERS
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.pupils.classes import Class
from classroom_dice.lesson.pupils.seats import Register, Seat, seats_for
from classroom_dice.lesson.pupils.teams import team_names
from classroom_dice.lesson.settings import Settings


def lined_up(settings: Settings, register: Register, today: str) -> Settings:
    """The players of the next match, as the classes have them today."""
    group = register.classes.get(settings.class_id)
    seats = [register.identified(seat, settings.class_id) for seat in settings.seats]
    computer = next((seat for at, seat in enumerate(seats) if at == settings.computer_seat), None)
    each_plays = _is_whole_class(seats, group) if settings.each_plays is None else settings.each_plays
    if each_plays and group and (here := [pupil.id for pupil in group.present(today)]):
        seats = _with_only(here, seats)
    seats = [seat for seat in seats if not register.has_gone(seat)]
    computer_seat = next((at for at, seat in enumerate(seats) if seat is computer), None)
    teams = dict(group.teams) if group else {}
    named = tuple(seat._replace(name=teams.get(seat.team, seat.name)) for seat in register.named(seats))
    return settings._replace(
        class_id=group.id if group else "",
        seats=named or seats_for(team_names(2)),
        computer_seat=computer_seat,
        each_plays=each_plays and any(seat.pupil for seat in seats),
    )


def _is_whole_class(seats: Sequence[Seat], group: Class | None) -> bool:
    seated = {seat.pupil for seat in seats}
    return bool(
        group and "" not in seated and all(each.id in seated or each.away_on for each in group.pupils)
    )


def _with_only(pupils: Sequence[str], seats: Sequence[Seat]) -> list[Seat]:
    """The teacher's order stands. Anyone new sits after whoever comes before them in the class."""
    kept, at = [seat for seat in seats if not seat.pupil or seat.pupil in pupils], 0
    for pupil in pupils:
        seated = [seat.pupil for seat in kept]
        if pupil in seated:
            at = seated.index(pupil) + 1
        elif len(kept) < MOST_PLAYERS:
            kept.insert(at, Seat("", pupil))
            at += 1
    return kept


def rename_players(progress: Progress, register: Register) -> bool:
    """Gives a match its pupils' names as they are now. Returns whether any has changed."""
    log, first = progress.log, len(progress.log.names)
    known = {seat.name for seat in progress.latecomers}
    joined = dict.fromkeys(player.name for player in log.state.players[first:] if player.name not in known)
    before = (*progress.seats, *seats_for(joined))
    progress.seats = register.named(register.identified(seat, progress.class_id) for seat in before)
    old, new = ([seat.name for seat in seats] for seats in (before, progress.seats))
    if old != new:
        log.rename(new[:first], dict(zip(old[first:], new[first:], strict=True)))
    return old != new
