"""The lines of a match file: a header, then an entry for each saved action. Nothing here touches a disk.

The readers raise whatever garbage happens to cause; `Matches` turns that into a plain message.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, get_args

from classroom_dice.engine.core.events import Event
from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.matches.log import Contest, Log
from classroom_dice.engine.matches.outcomes import Tallied
from classroom_dice.engine.matches.players import clean_name, clean_names
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.computer import Computer
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.questions.replies import Reply
from classroom_dice.storage.stored import check_version, checked_sum, counted, read_game, typed, write_game

VERSION = 1

# The names of the event classes and the order of their fields are part of the format.
_KINDS = {kind.__name__.lower(): kind for kind in get_args(Event)}


class Header(NamedTuple):
    game: Game
    players: tuple[str, ...]
    seed: int
    started: datetime
    computer: Computer | None


class Summary(NamedTuple):
    path: Path
    title: str
    players: tuple[str, ...]
    started: datetime
    round: int
    turns: int
    over: bool
    winners: tuple[str, ...]
    free: bool
    rules: Rules


def header_line(progress: Progress, started: datetime) -> bytes:
    log = progress.log
    return _line(
        version=VERSION,
        game=write_game(progress.game._replace(rules=log.rules)),
        players=log.names,
        seed=log.seed,
        computer=progress.computer,
        started=started.isoformat(timespec="seconds"),
    )


def entry_line(
    progress: Progress, turns: int, unchanged: int | None = None, replies: Sequence[Reply] = ()
) -> bytes:
    """Where the match stands. With `unchanged`, also the events that follow that many saved ones."""
    log, (outcome, phase) = progress.log, progress.position
    news: dict[str, object] = (
        {} if unchanged is None else {"from": unchanged, "events": _write_events(log.events[unchanged:])}
    )
    if replies:
        news["replies"] = replies
    return _line(**news, cursor=log.cursor, at=(outcome, phase.name.lower()), summary=_brief(progress, turns))


def _line(**record: object) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _write_events(events: Iterable[Event]) -> list[list[object]]:
    return [[type(event).__name__.lower(), *event] for event in events]


def _brief(progress: Progress, turns: int) -> dict[str, object]:
    """What the class has seen. It is on every line, so it leaves out the names that the header has."""
    log, table = progress.log, progress.log.state
    if not isinstance(table, Contest):
        over = progress.caught_up and isinstance(table.step, Over)
        return {"round": max(turns, 1), "turns": turns} | ({"winners": ()} if over else {})
    shown = None if progress.caught_up else log.outcomes[progress.position.outcome]
    brief: dict[str, object] = {
        "round": table.round if shown is None or isinstance(shown, Tallied) else shown.table.round,
        "turns": turns,
    }
    if joined := [player.name for player in table.players[len(log.names) :]]:
        brief["joined"] = joined
    if left := [index for index, player in enumerate(table.players) if player.left]:
        brief["left"] = left
    if progress.caught_up and isinstance(step := table.step, Over):
        brief["winners"] = step.winners
    return brief


def whole_lines(data: bytes) -> list[bytes]:
    """A last line that a crash cut short is left out: that action never finished."""
    *lines, last = data.split(b"\n")
    try:
        json.loads(last)
    except ValueError:
        last = b""
    return [line for line in (*lines, last) if line.strip()]


def read_header(line: bytes) -> Header:
    record = json.loads(line)
    check_version(record, VERSION)
    return Header(
        read_game(record["game"]),
        clean_names(typed(record["players"], tuple[str, ...])),
        typed(record["seed"], int),
        datetime.fromisoformat(record["started"]).replace(tzinfo=None),
        typed(record["computer"], Computer | None),
    )


def read_summary(path: Path, header: Header, last_line: bytes) -> Summary:
    brief = json.loads(last_line)["summary"]
    names = (*header.players, *map(clean_name, typed(brief.get("joined", []), tuple[str, ...])))
    left = typed(brief.get("left", []), tuple[int, ...])
    return Summary(
        path=path,
        title=header.game.title,
        players=tuple(name for index, name in enumerate(names) if index not in left),
        started=header.started,
        round=counted(brief["round"]),
        turns=counted(brief["turns"]),
        over="winners" in brief,
        winners=tuple(names[counted(index)] for index in brief.get("winners", [])),
        free=header.game.rules.play in ("free", "quick-fire") or header.game.rules.own_scores,
        rules=header.game.rules,
    )


def read_progress(header: Header, lines: Sequence[bytes], pause: Callable[[], None]) -> Progress:
    """Replay every event, the undone ones too, so that the engine vouches for them all."""
    log = Log(header.game.rules, header.players, header.seed)
    entries = [json.loads(line) for line in lines]
    for event in _events(entries):
        pause()
        log.play(event)
    last = entries[-1]
    if (cursor := counted(last["cursor"])) > log.cursor:
        raise ValueError("events are missing")
    while log.cursor > cursor:
        log.undo()
    outcome, phase = typed(last["at"], tuple[int, str])
    position = Position(min(counted(outcome), len(log.outcomes)), Phase[phase.upper()])
    replies = [typed(reply, Reply) for entry in entries for reply in entry.get("replies", [])]
    for reply in replies:
        if not "".join((reply.question, reply.solved, reply.typed)).isprintable():
            raise ValueError("a reply is garbled")
        if reply.sum:
            checked_sum(reply.sum)
    return Progress(header.game, log, position, replies, header.computer)


def _events(entries: Iterable[Any]) -> list[Event]:
    events: list[Event] = []
    for entry in entries:
        if "events" in entry:
            if counted(entry["from"]) > len(events):
                raise ValueError("events are missing")
            events[entry["from"] :] = map(_read_event, entry["events"])
    return events


def _read_event(raw: Any) -> Event:
    name, *values = raw
    event: Event = typed(values, _KINDS[name])
    return event
