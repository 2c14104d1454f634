"""Dealing a class into teams, and picking who answers."""

import re
from collections import Counter
from collections.abc import Mapping
from random import Random

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.built_in import built_in
from classroom_dice.lesson.pupils.classes import Class, Team
from classroom_dice.lesson.pupils.names import ANIMALS, spoken, unaccented
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count

TEAM_IDS = tuple(ANIMALS)
MOST_TEAMS = len(ANIMALS)


def team_names(count: int) -> tuple[str, ...]:
    return tuple(map(built_in, ANIMALS.values()))[:count]


def animal_of(name: str) -> str | None:
    """The id of a built-in team. Its name may have been saved in English, or in today's language."""
    return next((animal for animal, english in ANIMALS.items() if name in (english, tr(english))), None)


def with_spoken_names(group: Class) -> Class:
    [title], names = spoken([group.title]), spoken([team.name for team in group.teams])
    return group._replace(title=title, teams=tuple(map(Team, dict(group.teams), names)))


def alphabetical(names: Mapping[int, str]) -> list[int]:
    """The keys, in the order of their names. Émile comes among the Es, and Team 2 before Team 10."""

    def spelling(key: int) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(9), unaccented(names[key]))

    return sorted(names, key=spelling)


def deal(group: Class, count: int, today: str, random: Random) -> dict[str, str]:
    """A team for each pupil who is here, by id. The sizes differ by one at most."""
    here = group.present(today)
    if count > len(here):
        raise IllegalMove(
            tr_count(
                "{count} team needs a pupil who is here today.",
                "{count} teams need at least {count} pupils who are here today.",
                count,
            )
        )
    shuffled = random.sample(here, len(here)) if count else []
    return {pupil.id: TEAM_IDS[place % count] for place, pupil in enumerate(shuffled)}


def with_teams(group: Class, count: int, places: Mapping[str, str]) -> Class:
    """A team that has been renamed keeps its name."""
    names = dict(group.teams)
    return group._replace(
        teams=tuple(Team(id, names.get(id, built_in(ANIMALS[id]))) for id in TEAM_IDS[:count]),
        pupils=tuple(pupil._replace(team=places.get(pupil.id, "")) for pupil in group.pupils),
    )


def with_everyone_seated(group: Class, today: str) -> Class:
    """Whoever is here with no team, being new or back from an absence, joins the smallest."""
    ids, here = [team.id for team in group.teams], group.present(today)
    sizes = Counter(pupil.team for pupil in here)
    for pupil in here:
        if ids and pupil.team not in ids:
            sizes[smallest := min(ids, key=sizes.__getitem__)] += 1
            group = group.with_pupil(pupil.id, team=smallest)
    return group


def with_team_renamed(group: Class, id: str, name: str) -> Class:
    return group._replace(teams=tuple(Team(id, name) if team.id == id else team for team in group.teams))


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


class Go(NamedTuple):
    """A pupil's turn to answer, by id."""

    pupil: str
    afresh: tuple[str, ...]  # those who have all had a go, and so start again

    def taken_in(self, group: Class) -> Class:
        for pupil in self.afresh:
            group = group.with_pupil(pupil, had_a_go=False)
        return group.with_pupil(self.pupil, had_a_go=True)


def next_go(group: Class, team: str, today: str, random: Random, last: str = "") -> Go:
    """Within the team, or the class if it is no team, everyone gets a go before anyone gets two."""
    here = group.present(today)
    pool = [pupil for pupil in here if team and pupil.team == team] or here
    if not pool:
        raise IllegalMove(tr("Everyone in this class is marked as away."))
    if waiting := [pupil.id for pupil in pool if not pupil.had_a_go]:
        return Go(random.choice(waiting), ())
    everyone = tuple(pupil.id for pupil in pool)
    return Go(random.choice([id for id in everyone if id != last] or everyone), everyone)
