"""Dealing a class into teams, and picking who answers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from random import Random

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.classes import Class
from classroom_dice.messages import tr, tr_count, tr_later

_NAMES = {
    "fox": tr_later("Foxes"),
    "owl": tr_later("Owls"),
    "otter": tr_later("Otters"),
    "bee": tr_later("Bees"),
    "hare": tr_later("Hares"),
    "seal": tr_later("Seals"),
    "robin": tr_later("Robins"),
    "frog": tr_later("Frogs"),
}
MOST_TEAMS = len(_NAMES)


def team_names(count: int) -> tuple[str, ...]:
    return tuple(map(tr, _NAMES.values()))[:count]


def animal_of(name: str) -> str | None:
    """The id of a built-in team. Its name may have been saved in English, or in today's language."""
    return next((animal for animal, english in _NAMES.items() if name in (english, tr(english))), None)


def alphabetical(names: Mapping[int, str]) -> list[int]:
    """The keys, in the order of their names. Émile comes among the Es, and Team 2 before Team 10."""

    def spelling(key: int) -> str:
        bare = "".join(c for c in unicodedata.normalize("NFKD", names[key]) if not unicodedata.combining(c))
        return re.sub(r"\d+", lambda digits: digits[0].zfill(9), bare.casefold())

    return sorted(names, key=spelling)


def dealt(group: Class, count: int, today: str, random: Random) -> Class:
    """Those who are here, in teams whose sizes differ by one at most. With no teams, nobody has one."""
    here = group.present(today)
    if count > len(here):
        raise IllegalMove(
            tr_count(
                "{count} team needs a pupil who is here today.",
                "{count} teams need at least {count} pupils who are here today.",
                count,
            )
        )
    teams = team_names(count)
    seats = {
        index: teams[place % count] for place, index in enumerate(random.sample(here, len(here))) if teams
    }
    pupils = tuple(pupil._replace(team=seats.get(index, "")) for index, pupil in enumerate(group.pupils))
    return group._replace(pupils=pupils, teams=teams)


def with_absence_toggled(group: Class, index: int, today: str) -> Class:
    pupil = group.pupils[index]
    return with_everyone_seated(
        group.with_pupil(index, pupil._replace(away_on="" if pupil.away_on == today else today)), today
    )


def with_everyone_seated(group: Class, today: str) -> Class:
    """Whoever is here with no team, being new or back from an absence, joins the smallest."""
    for index in group.present(today):
        if group.teams and group.pupils[index].team not in group.teams:
            sizes = Counter(group.pupils[each].team for each in group.present(today))
            group = group.with_pupil(
                index, group.pupils[index]._replace(team=min(group.teams, key=sizes.__getitem__))
            )
    return group


def with_team_renamed(group: Class, old: str, new: str) -> Class:
    if old not in group.teams or new in group.teams:
        return group
    pupils = tuple(pupil._replace(team=new) if pupil.team == old else pupil for pupil in group.pupils)
    return group._replace(pupils=pupils, teams=tuple(new if team == old else team for team in group.teams))


def who_answers(
    group: Class, team: str, today: str, random: Random, last: int | None = None
) -> tuple[Class, int]:
    """A pupil of the team, or of the class if it is no team. Everyone gets a go before anyone gets two."""
    here = group.present(today)
    pool = [index for index in here if team and group.pupils[index].team == team] or here
    if not pool:
        raise IllegalMove(tr("Everyone in this class is marked as away."))
    waiting = [index for index in pool if not group.pupils[index].had_a_go]
    if not waiting:
        for index in pool:
            group = group.with_pupil(index, group.pupils[index]._replace(had_a_go=False))
        waiting = [index for index in pool if index != last] or pool
    chosen = random.choice(waiting)
    return group.with_pupil(chosen, group.pupils[chosen]._replace(had_a_go=True)), chosen
