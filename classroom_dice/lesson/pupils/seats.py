"""Who a player is: a pupil or a team, known by id, or only a name."""

from collections.abc import Iterable, Sequence

from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.pupils.classes import Class, Team, could_be
from classroom_dice.lesson.pupils.names import spoken
from classroom_dice.lesson.pupils.teams import animal_of
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr


class Seat(NamedTuple):
    """A player. A pupil's name is looked up in their class, unless it was typed some other way."""

    name: str
    pupil: str = ""
    team: str = ""
    typed: bool = False


def seats_for(names: Iterable[str]) -> tuple[Seat, ...]:
    return tuple(map(Seat, names))


def spoken_seats(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """With the built-in names in the language of the moment. A pupil may be called Robins, and stays so."""
    seats = tuple(seats)
    names = spoken([seat.name for seat in seats])
    return tuple(
        seat if seat.pupil else seat._replace(name=name) for seat, name in zip(seats, names, strict=True)
    )


def nameless(place: int) -> str:
    """For a pupil who has been deleted. Places count from 0."""
    return tr("Pupil {number}", number=place + 1)


def place_of(team: Team, group: Class, seats: Sequence[Seat]) -> int:
    """Where the team comes among the players, which gives it its colour."""
    return next((at for at, seat in enumerate(seats) if seat.team == team.id), group.teams.index(team))


class Register:
    """Everyone in every class, at one moment."""

    def __init__(self, classes: Sequence[Class]) -> None:
        self.classes = {group.id: group for group in classes if not group.deleted}
        self.leavers = [pupil for group in classes for pupil in group.leavers]
        self._names = {id: name for group in classes for id, name in group.names().items()}
        self._teams = {team.name for group in classes for team in group.teams}
        self._in_use = set(self._names.values())

    def has_gone(self, seat: Seat) -> bool:
        return bool(seat.pupil) and seat.pupil not in self._names

    def named(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """With the names as they are now."""
        return spoken_seats(
            seat
            if not seat.pupil or (seat.typed and not self.has_gone(seat))
            else Seat(self._names.get(seat.pupil) or nameless(place), seat.pupil)
            for place, seat in enumerate(seats)
        )

    def identified(self, seat: Seat, class_id: str) -> Seat:
        """A bare name gets the id of the team or pupil that it stands for, looking in this class first."""
        if seat.pupil or seat.team:
            return seat
        name, own = seat.name, [group for group in self.classes.values() if group.id == class_id]
        for team in (
            team for group in own for team in group.teams if in_english(team.name) == in_english(name)
        ):
            return Seat(name, team=team.id)
        for pupil in (pupil for group in own for pupil in group.pupils if self._names[pupil.id] == name):
            return Seat(name, pupil.id)
        if self._is_a_team(name):
            return seat
        pupils = [pupil for group in (*own, *self.classes.values()) for pupil in group.pupils]
        pupils = pupils if name in self._in_use else [*self.leavers, *pupils]
        return next((Seat(name, pupil.id, typed=True) for pupil in pupils if could_be(name, pupil)), seat)

    def is_a_leavers(self, name: str) -> bool:
        """For a name with no id. One that a team or a remaining pupil goes by is not."""
        in_use = name in self._in_use or self._is_a_team(name)
        return not in_use and any(could_be(name, pupil) for pupil in self.leavers)

    def _is_a_team(self, name: str) -> bool:
        return name in self._teams or animal_of(name) is not None
