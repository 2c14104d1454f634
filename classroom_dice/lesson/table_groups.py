"""Changes to a class's teams that the teacher makes by hand."""

from collections.abc import Mapping

from classroom_dice.lesson.classes import Class
from classroom_dice.lesson.teams import TEAM_IDS, with_teams


def with_pupil_moved(group: Class, pupil: str, team: str) -> Class:
    """Nobody moves to a team that has gone."""
    return group.with_pupil(pupil, team=team) if team in dict(group.teams) else group


def with_team_count(group: Class, count: int) -> Class:
    """The teams that remain keep their pupils."""
    return with_teams(
        group, count, {each.id: each.team for each in group.pupils if each.team in TEAM_IDS[:count]}
    )


def with_pupils_unseated(group: Class, places: Mapping[str, str]) -> Class:
    """`places` has a team for each pupil's id. One who has moved from it since then stays put."""
    pupils = (each._replace(team="") if places.get(each.id) == each.team else each for each in group.pupils)
    return group._replace(pupils=tuple(pupils))
