"""One lesson file: TOML, with a game file's limits and its patience."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from classroom_dice.engine.errors import quoted, suggestion
from classroom_dice.engine.rules.options import Choice, Count, OneOf, spelling
from classroom_dice.engine.rules.rules import OPTIONS, Rules, read_rules, write_rules
from classroom_dice.lesson.built_in import built_in, in_english
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans.plan import (
    LONGEST_NOTE,
    LONGEST_STEP_NOTE,
    MOST_MINUTES,
    MOST_STEPS,
    LessonPlan,
    LessonStep,
    StepKind,
)
from classroom_dice.lesson.settings import QUESTIONS
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.files import StorageError, explained, read_at_most, text_of
from classroom_dice.storage.games.game_file import (
    LARGEST_FILE,
    LONGEST_TITLE,
    clean_words,
    glance_at,
    has_steps,
    is_game_file,
    parse_toml,
    refuse_newer,
    stem_of,
)
from classroom_dice.storage.games.store import preset, preset_ids
from classroom_dice.storage.shipped_words import UNTITLED_GAME, shipped_or_own

VERSION = 1
_LESSON_KEYS = ("version", "title", "age", "note", "step")
_STEP_KEYS = ("game", "title", "kind", "minutes", "note", "rules", "questions")
_OWN_GAME = "lesson-game"  # the id of a game that is only the rules in its step

Table = dict[str, Any]


def is_lesson_file(path: Path) -> bool:
    """By what is in it, whatever it is called."""
    return has_steps(glance_at(path))


def read_lesson_file(path: Path, mine: bool = False) -> LessonPlan:
    try:
        text = text_of(read_at_most(path, LARGEST_FILE))
        if not (has_steps(text) or is_game_file(path)):
            raise ValueError(tr("It is not a lesson. If it is a class list, use --class."))
        return read_lesson(parse_toml(text), stem_of(path), mine)
    except OSError as error:
        raise StorageError(
            tr("Can't read the lesson file {path}: {problem}", path=path, problem=explained(error))
        ) from error
    except (ValueError, StorageError) as error:
        raise StorageError(
            tr("Can't use the lesson file {path}: {problem}", path=path, problem=error)
        ) from error


def lesson_file_bytes(plan: LessonPlan) -> bytes:
    """Raises StorageError for a lesson that could not be read back."""
    import tomli_w  # Only saving needs it.

    table = write_lesson(plan)
    steps = table.pop("step")
    # Each step is written apart, since the library would squeeze short ones into one line.
    parts = (tomli_w.dumps({"step": step}).replace("[step]", "[[step]]", 1) for step in steps)
    text = "\n".join((tomli_w.dumps(table), *parts))
    try:
        read_lesson(parse_toml(text), plan.id)
    except ValueError as error:
        raise StorageError(str(error)) from error
    return text.encode()


def read_lesson(written: Table, id: str, mine: bool = False) -> LessonPlan:
    """Raises ValueError or StorageError, in words for the lesson's author."""
    refuse_newer(written, VERSION)
    keys = {_key(raw) for raw in written}
    if "step" not in keys and keys & OPTIONS.keys():
        raise ValueError(tr("It is a game, not a lesson. Drop it on the window, or use --game."))
    table = _checked(written, _LESSON_KEYS)
    return LessonPlan(
        id=id,
        title=_words(table, "title", LONGEST_TITLE) or id[:LONGEST_TITLE],
        steps=_steps(table.get("step", [])),
        age=Count(1, 99).read("age", table["age"]) if "age" in table else None,
        note=_words(table, "note", LONGEST_NOTE),
        mine=mine,
    )


def write_lesson(plan: LessonPlan) -> Table:
    about = {
        "version": VERSION,
        "title": in_english(plan.title),
        "age": plan.age,
        "note": in_english(plan.note),
    }
    return _filled(about) | {"step": [_write_step(step) for step in plan.steps]}


def read_questions(written: object) -> Table:
    table = _checked(_section("questions", written), QUESTIONS)
    return {key: Choice(QUESTIONS[key].choices).read(key, value) for key, value in table.items()}


def _words(table: Table, key: str, longest: int) -> str:
    return shipped_or_own(clean_words(key, table.get(key, ""), longest))


def _key(raw: str) -> str:
    key = spelling(raw).replace("-", "_")
    return "step" if key == "steps" else key


def _checked(written: Table, known: Collection[str]) -> Table:
    table: Table = {}
    for raw, value in written.items():
        if (key := _key(raw)) not in known:
            raise ValueError(tr("There is no option {key}. {fix}", key=quoted(raw), fix=_fix(key, known)))
        if key in table:
            raise ValueError(tr("It sets {key} twice. Keep just one.", key=key))
        table[key] = value
    return table


def _fix(key: str, known: Collection[str]) -> str:
    """A real option is easily put under the wrong heading."""
    if key in ("players", "pupils", "names", "class"):
        return tr("A lesson holds no names. Choose the players in the app.")
    for heading, keys in (
        ("[[step]]", _STEP_KEYS),
        ("[step.rules]", OPTIONS),
        ("[step.questions]", QUESTIONS),
    ):
        if key in keys:
            return tr("Put it straight under {heading}.", heading=heading)
    return tr("Put it above the first step.") if key in _LESSON_KEYS else suggestion(key, known)


def _section(key: str, raw: object) -> Table:
    if isinstance(raw, dict):
        return raw
    if key == "questions" and isinstance(raw, int):  # A quick-fire has a rule of the same name.
        raise ValueError(tr("For the number of sums, put questions under [step.rules]."))
    fix = tr("Write its options under {heading}.", heading="[[step]]" if key == "step" else f"[step.{key}]")
    raise ValueError(tr("{key} can't be {value}. {fix}", key=key, value=quoted(raw), fix=fix))


def _steps(raw: object) -> tuple[LessonStep, ...]:
    listed = raw if isinstance(raw, list) else [raw]
    if not listed:
        raise ValueError(
            tr('It has no steps. Add a line [[step]], and under it one such as game = "boston".')
        )
    if len(listed) > MOST_STEPS:
        raise ValueError(
            tr_count(
                "It has too many steps. Use {count} step at most.",
                "It has too many steps. Use {count} steps at most.",
                MOST_STEPS,
            )
        )
    return tuple(_numbered_step(number, each) for number, each in enumerate(listed, 1))


def _numbered_step(number: int, raw: object) -> LessonStep:
    try:
        return _step(_checked(_section("step", raw), _STEP_KEYS))
    except (ValueError, StorageError) as error:
        raise ValueError(tr("Step {number}: {problem}", number=number, problem=error)) from error


def _step(table: Table) -> LessonStep:
    kind = StepKind(OneOf(dict.fromkeys(StepKind)).read("kind", table.get("kind", StepKind.LED)))
    if kind is StepKind.PRACTICE and not table.keys() & {"game", "rules"}:
        table["game"] = "quick-fire"
    return LessonStep(
        game=_game(table),
        minutes=Count(0, MOST_MINUTES).read("minutes", table.get("minutes", 0)) or 0,
        questions=read_questions(table.get("questions", {})),
        note=_words(table, "note", LONGEST_STEP_NOTE),
        kind=kind,
    )


def _game(table: Table) -> Game:
    """A preset with any changes, or else rules in full, so that the file needs no other."""
    if "game" in table:
        game = preset(OneOf(dict.fromkeys(preset_ids())).read("game", table["game"]))
    elif "rules" in table:
        game = Game(_OWN_GAME, built_in(UNTITLED_GAME), Rules())
    else:
        raise ValueError(tr('It has no game. Add a line such as game = "boston".'))
    changes = _checked(_section("rules", table.get("rules", {})), OPTIONS)
    instead: Table = {"faces": ()} if "sides" in changes else {}
    return game._replace(
        title=_words(table, "title", LONGEST_TITLE) or game.title,
        rules=read_rules(_every_rule(game.rules) | instead | changes),
    )


def _write_step(step: LessonStep) -> Table:
    game = step.game
    base = preset(game.id) if game.id in preset_ids() and not game.mine else None
    before, now = _every_rule(base.rules if base else Rules()), _every_rule(game.rules)
    changed = {key for key in now if now[key] != before[key]}
    if "sides" in changed and now["faces"]:
        changed.add("faces")
    if not base:
        changed.add("dice")  # A step with neither a game nor a rule would be a mistake.
    return _filled(
        {
            "game": base and base.id,
            "title": "" if base and base.title == game.title else in_english(game.title),
            "kind": "" if step.kind is StepKind.LED else step.kind.value,
            "minutes": step.minutes,
            "note": in_english(step.note),
            "rules": {key: value for key, value in now.items() if key in changed},
            "questions": dict(step.questions),
        }
    )


def _every_rule(rules: Rules) -> Table:
    return {key: option.write(getattr(rules, key)) for key, option in OPTIONS.items()} | write_rules(rules)


def _filled(table: Mapping[str, object]) -> Table:
    return {key: value for key, value in table.items() if value}
