"""A class's file, which holds names and nothing else from the school's list."""

import json
from typing import Any

from classroom_dice.engine.matches.players import clean_name
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.pupils.classes import MOST_PUPILS, Class, Pupil, Team
from classroom_dice.lesson.pupils.teams import TEAM_IDS
from classroom_dice.storage.files import text_of
from classroom_dice.storage.stored import check_version, typed

VERSION = 2


def write_class(group: Class) -> bytes:
    record = {
        "version": VERSION,
        "title": in_english(group.title),
        "teams": [(id, in_english(name)) for id, name in group.teams],
        "pupils": [each._asdict() for each in group.pupils],
        "leavers": [each._asdict() for each in group.leavers],
        "deleted": group.deleted,
    }
    return f"{json.dumps(record, indent=1)}\n".encode()


def read_class(id: str, data: bytes) -> Class:
    """Raises whatever garbage happens to cause."""
    record = json.loads(text_of(data))
    check_version(record, VERSION)
    if record["version"] == 1:
        record = _with_ids(id, record)
    pupils, leavers = (tuple(map(_pupil, typed(record[key], list))) for key in ("pupils", "leavers"))
    if len(pupils) > MOST_PUPILS or len({pupil.id for pupil in pupils} - {""}) < len(pupils):
        raise ValueError("too many pupils, or not an id for each")
    teams = tuple(Team(team, clean_name(name)) for team, name in typed(record["teams"], tuple[Team, ...]))
    title = clean_name(typed(record["title"], str))
    return Class(id, title, pupils, teams, leavers, typed(record["deleted"], bool))


def _with_ids(id: str, record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had none. They go by place, so every copy of the app arrives at the same ones."""
    teams = dict(zip(map(clean_name, typed(record["teams"], tuple[str, ...])), TEAM_IDS, strict=False))
    pupils = [
        pupil | {"id": f"{id}-{place}", "team": teams.get(pupil.get("team"), "")}
        for place, pupil in enumerate(typed(record["pupils"], list))
    ]
    pairs = [[team, name] for name, team in teams.items()]
    return record | {"teams": pairs, "pupils": pupils, "leavers": [], "deleted": False}


def _pupil(record: dict[str, object]) -> Pupil:
    pupil = Pupil(
        **{key: typed(record[key], kind) for key, kind in Pupil.__annotations__.items() if key in record}
    )
    clean_name((pupil.given or pupil.family)[:40])
    return pupil
