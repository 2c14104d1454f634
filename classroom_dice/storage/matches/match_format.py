"""The lines of a match file: a header, then an entry for each saved action. Nothing here touches a disk.

The readers raise whatever garbage happens to cause; `Matches` turns that into a plain message.
"""

import json
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from classroom_dice.engine.core.events import TAGS, Event, Joined
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.matches.players import clean_name
from classroom_dice.engine.rules.rules import Rules, read_rules, write_rules
from classroom_dice.lesson.beats.computer import Computer
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.pupils.seats import Register, Seat, seats_for, spoken_seats
from classroom_dice.lesson.questions.replies import Reply
from classroom_dice.lesson.timing import Timing
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.matches.reply_format import read_reply, write_reply
from classroom_dice.storage.seat_format import read_players, read_seat, write_seat
from classroom_dice.storage.shipped_words import shipped_or_own
from classroom_dice.storage.stored import check_version, counted, read_game, typed, words, write_game

VERSION = 3
_A_DAY = 24 * 60  # minutes


class Header(NamedTuple):
    """The first line of a match file."""

    version: int
    game: Game
    seats: tuple[Seat, ...]
    latecomers: tuple[Seat, ...]
    class_id: str
    seed: int
    started: datetime
    computer: Computer | None
    chosen: Rules  # for playing again: the game's rules before they were fitted to the players and the clock
    uncapped: int | None  # as in `Log`; None in a file from before the limit, where it is every event
    lesson: str

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def latecomer(self, raw: object) -> str:
        """Later lines give a place among the latecomers. In version 1 they gave the name."""
        return clean_name(raw) if isinstance(raw, str) else self.latecomers[counted(raw)].name


class Summary(NamedTuple):
    """A stored match in brief, for a list."""

    path: Path
    title: str
    players: tuple[str, ...]
    started: datetime
    round: int
    turns: int
    over: bool
    winners: tuple[str, ...]
    free: bool  # of players
    game: Game
    lesson: str

    @property
    def rules(self) -> Rules:
        return self.game.rules


def who_plays(progress: Progress) -> dict[str, object]:
    """The header is the only line that says."""
    players, latecomers = progress.seats[: len(progress.log.names)], progress.latecomers
    record: dict[str, object] = {"latecomers": [*map(write_seat, latecomers)], "class": progress.class_id}
    return {"players": [*map(write_seat, players)]} | {key: value for key, value in record.items() if value}


def header_line(progress: Progress, started: datetime) -> bytes:
    log, chosen = progress.log, progress.game.rules
    return _line(
        version=VERSION,
        game=write_game(progress.game._replace(rules=log.rules)),
        **who_plays(progress),
        seed=log.seed,
        uncapped=log.uncapped,
        computer=progress.computer,
        started=started.isoformat(timespec="seconds"),
        **({} if chosen == log.rules else {"chosen": write_rules(chosen)}),
        **({"lesson": in_english(progress.lesson)} if progress.lesson else {}),
    )


def entry_line(
    progress: Progress,
    turns: int,
    unchanged: int | None = None,
    replies: Sequence[Reply] = (),
    withdrawn: int = 0,
) -> bytes:
    """Where the match stands. With `unchanged`, also the events that follow that many saved ones.

    The last `withdrawn` of the saved replies go, and `replies` follow the rest.
    """
    log, (outcome, phase) = progress.log, progress.position
    news: dict[str, object] = (
        {} if unchanged is None else {"from": unchanged, "events": _write_events(progress, unchanged)}
    )
    if withdrawn:
        news["withdrawn"] = withdrawn
    if replies:
        news["replies"] = [write_reply(reply) for reply in replies]
    if timing := progress.timing:
        news["clock"] = [*map(int, timing), progress.last_round]
    return _line(**news, cursor=log.cursor, at=(outcome, phase.name.lower()), summary=_brief(progress, turns))


def _line(**record: object) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _write_events(progress: Progress, first: int) -> list[list[object]]:
    tags = {kind: tag for tag, kind in _kinds(progress.log).items()}
    return [
        [tags[type(event)], *([_latecomer(progress, event.name)] if isinstance(event, Joined) else event)]
        for event in progress.log.events[first:]
    ]


def _latecomer(progress: Progress, name: str) -> int | str:
    return next((at for at, seat in enumerate(progress.latecomers) if seat.name == name), name)


def _kinds(log: Log) -> dict[str, type[Event]]:
    return {**TAGS, **log.mode.events}


def _brief(progress: Progress, turns: int) -> dict[str, object]:
    """What the class has seen. It is on every line, so it leaves out the names that the header has."""
    log, state = progress.log, progress.log.state
    if not log.mode.has_rounds:
        over = progress.caught_up and isinstance(state.step, Over)
        return {"round": max(turns, 1), "turns": turns} | ({"winners": ()} if over else {})
    shown = None if progress.caught_up else log.outcomes[progress.position.outcome].state
    brief: dict[str, object] = {
        "round": (shown or state).round,
        "turns": turns,
    }
    if joined := [_latecomer(progress, player.name) for player in state.players[len(log.names) :]]:
        brief["joined"] = joined
    if left := [index for index, player in enumerate(state.players) if player.left]:
        brief["left"] = left
    if progress.caught_up and isinstance(step := state.step, Over):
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


def read_header(line: bytes, register: Callable[[], Register]) -> Header:
    record = json.loads(line)
    check_version(record, VERSION)
    game = read_game(record["game"])
    players = read_players(record["players"])
    seats = (*players, *map(read_seat, typed(record.get("latecomers", []), list)))
    seats = register().named(seats) if any(seat.pupil for seat in seats) else spoken_seats(seats)
    return Header(
        record["version"],
        game,
        seats[: len(players)],
        seats[len(players) :],
        typed(record.get("class", ""), str),
        typed(record["seed"], int),
        _started(record),
        typed(record["computer"], Computer | None),
        read_rules(typed(record["chosen"], dict)) if "chosen" in record else game.rules,
        typed(record.get("uncapped"), int | None),
        shipped_or_own(words(record.get("lesson", ""))),
    )


def read_when_and_whose(line: bytes) -> tuple[datetime, str]:
    """The start and the class's id, at a fraction of the cost of the whole header."""
    record = json.loads(line)
    check_version(record, VERSION)
    return _started(record), typed(record.get("class", ""), str)


def _started(header: dict[str, Any]) -> datetime:
    return datetime.fromisoformat(header["started"]).replace(tzinfo=None)


def read_summary(path: Path, header: Header, last_line: bytes) -> Summary:
    brief = json.loads(last_line)["summary"]
    names = (*header.players, *map(header.latecomer, typed(brief.get("joined", []), list)))
    rules = header.game.rules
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
        free=not mode_of(rules).opening(rules, header.players).players,
        game=header.game,
        lesson=header.lesson,
    )


def read_progress(header: Header, lines: Sequence[bytes]) -> Job[Progress]:
    """Replay every event, the undone ones too, so that the engine vouches for them all."""
    log = Log(header.game.rules, header.players, header.seed)
    kinds = _kinds(log)
    replies: list[Reply] = []
    events: list[Event] = []
    for line in lines:
        yield
        entry = json.loads(line)
        if "events" in entry:
            if counted(entry["from"]) > len(events):
                raise ValueError("events are missing")
            del events[entry["from"] :]
        for tag, *values in entry.get("events", ()):
            yield
            joined = kinds[tag] is Joined
            events.append(Joined(header.latecomer(*values)) if joined else typed(values, kinds[tag]))
        for _ in range(counted(entry.get("withdrawn", 0))):
            replies.pop()
        for reply in entry.get("replies", ()):
            yield
            replies.append(read_reply(reply, header.version))
    log.uncapped = len(events) if header.uncapped is None else header.uncapped
    for event in events:
        yield
        log.play(event)
    last = json.loads(lines[-1])
    if (cursor := counted(last["cursor"])) > log.cursor:
        raise ValueError("events are missing")
    while log.cursor > cursor:
        log.undo()
    outcome, phase = typed(last["at"], tuple[int, str])
    position = Position(min(counted(outcome), len(log.outcomes)), Phase[phase.upper()])
    game = header.game._replace(rules=header.chosen)
    spelt = {event.name for event in events if isinstance(event, Joined)} - {
        each.name for each in header.latecomers
    }
    seats = (*header.seats, *header.latecomers, *seats_for(sorted(spelt)))
    return Progress(
        game,
        log,
        position,
        replies,
        header.computer,
        *_read_clock(last),
        header.class_id,
        seats,
        header.lesson,
    )


def _read_clock(entry: dict[str, Any]) -> tuple[Timing | None, int | None]:
    if "clock" not in entry:
        return None, None
    minutes, seconds, busy, furthest, last_round = entry["clock"]
    if not (0 < counted(minutes) <= _A_DAY and counted(furthest)):
        raise ValueError("no such clock")
    timing = Timing(minutes, float(counted(seconds)), float(counted(busy)), furthest)
    return timing, None if last_round is None else counted(last_round)
