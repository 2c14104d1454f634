"""The design's rules, read from the source. import-linter checks the layers and finds import circles."""

import ast
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path, PurePath

import pytest

import classroom_dice
from classroom_dice.engine.rules.rules import MODES

PACKAGE, TESTS = Path(classroom_dice.__file__).parent, Path(__file__).parent

MODE_NAMES = {"in_turns", "roller", "quick_fire", "skunk", "target", "just_dice"}
MODE_IDS = frozenset(MODES)
MODE_REGISTRIES = {
    "engine/modes/__init__.py",
    "lesson/modes/__init__.py",
    "sheets/modes/__init__.py",
    "ui/screens/play/modes/__init__.py",
}
TURN_REGISTRIES = {"engine/turns/registry.py", "lesson/turns/__init__.py"}
PLAIN_NAMES = {"Die", "Icon", "Pupil", "Ring", "Rolled", "Settings", "ThinkTimer"}
PLAIN_ENDINGS = ("Board", "Error", "Lesson", "Mode", "Page", "Parser", "Pooling", "Tab")
MOST_MODULES = 14

INSIDE = {"flow", "session", "screen", "app"}


@cache
def parsed(folder):
    return {path.relative_to(folder): ast.parse(path.read_bytes()) for path in sorted(folder.rglob("*.py"))}


def lies_in(parts, folders, names):
    return any(folder in folders and name in names for folder, name in pairwise(parts))


def is_a_modes(parts):
    return lies_in(parts, ("modes", "solver"), MODE_NAMES)


def is_the_crews(parts):
    return lies_in(parts, ("turns",), ("crew",))


def imported(node):
    """The dotted names that a statement imports, in parts."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return []
    return [f"{getattr(node, 'module', '')}.{alias.name}".split(".") for alias in node.names]


def reads(tree, name):
    """Of an attribute's value, other than to call it or to look it up in a registry."""
    nodes = list(ast.walk(tree))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    keys = [
        node.slice
        for node in nodes
        if isinstance(node, ast.Subscript) and getattr(node.value, "id", "").isupper()
    ]
    found = (node for node in nodes if isinstance(node, ast.Attribute) and node.attr == name)
    return [node for node in found if node not in called + keys]


def is_of_rules(attribute):
    """`flow.play` and `simulation.play` are methods, which may be handed on."""
    return not ast.unparse(attribute.value).endswith(("flow", "log", "simulation"))


def compared(node):
    """The constants that a comparison or a `case` tests something against."""
    sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
    sides += [node.value] if isinstance(node, ast.MatchValue) else []
    values = (each for side in sides for each in getattr(side, "elts", [side]))
    return {each.value for each in values if isinstance(each, ast.Constant)}


def asks_which_mode(path, tree):
    if not (is_a_modes(path.with_suffix("").parts) or path.as_posix() in MODE_REGISTRIES):
        yield from filter(is_of_rules, reads(tree, "play"))
        for node in ast.walk(tree):
            if any(map(is_a_modes, imported(node))) or compared(node) & MODE_IDS:
                yield node


def asks_about_the_crew(path, tree):
    if not (is_the_crews(path.with_suffix("").parts) or path.as_posix() in TURN_REGISTRIES):
        yield from reads(tree, "crew")
        yield from (node for node in ast.walk(tree) if any(map(is_the_crews, imported(node))))


def unexplained_classes(path, tree):
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    public = [node for node in classes if not node.name.startswith("_")]
    for node in classes:
        explained_above = public == [node] and ast.get_docstring(tree)
        plain = node.name in PLAIN_NAMES or node.name.endswith(PLAIN_ENDINGS)
        if not (ast.get_docstring(node) or explained_above or plain):
            yield node


def reaches_inside(path, tree):
    """A screen that a test has been handed is a unit, which it may look into."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr in INSIDE and ast.unparse(node.value) != "screen":
            yield node


def crowded(paths):
    counts = Counter(path.parent for path in paths if path.name != "__init__.py")
    return [folder for folder, count in counts.items() if count > MOST_MODULES]


@pytest.mark.parametrize(
    ("check", "folder"),
    [
        (asks_which_mode, PACKAGE),
        (asks_about_the_crew, PACKAGE),
        (unexplained_classes, PACKAGE),
        (reaches_inside, TESTS / "ui"),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_the_source_passes(check, folder):
    faults = [
        f"{path}:{node.lineno}: {ast.unparse(node).splitlines()[0]}"
        for path, tree in parsed(folder).items()
        for node in check(path, tree)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("check", "code", "allowed_in"),
    [
        (asks_which_mode, "from classroom_dice.engine.modes.skunk import Skunk", "engine/solver/skunk.py"),
        (asks_which_mode, "from classroom_dice.lesson.modes import roller", "lesson/modes/__init__.py"),
        (asks_which_mode, "import classroom_dice.engine.solver.skunk", "lesson/modes/skunk.py"),
        (asks_which_mode, "kind = game.rules.play", "lesson/modes/in_turns/asking.py"),
        (asks_which_mode, "titles[rules.play]", "engine/modes/roller.py"),
        (asks_which_mode, "kind == 'shared'", "engine/modes/skunk.py"),
        (asks_which_mode, "kind in ('free', 'other')", "engine/modes/roller.py"),
        (asks_which_mode, "match kind:\n case 'quick-fire': pass", "engine/modes/quick_fire.py"),
        (asks_about_the_crew, "if rules.crew: pass", "engine/turns/crew.py"),
        (asks_about_the_crew, "from classroom_dice.engine.turns import crew", "engine/turns/registry.py"),
    ],
)
def test_a_check_finds_its_fault_except_where_it_is_allowed(check, code, allowed_in):
    assert list(check(PurePath("ui/skunk.py"), ast.parse(code)))
    assert not list(check(PurePath(allowed_in), ast.parse(code)))


@pytest.mark.parametrize(
    "code", ["teacher.flow.over", "start().session.settings", "boston.screen", "later.app.running"]
)
def test_reaching_inside_is_found(code):
    assert list(reaches_inside(PurePath("test_layouts.py"), ast.parse(code)))


def test_a_registry_may_be_asked_and_a_move_played():
    assert not list(asks_which_mode(PurePath("app.py"), ast.parse("MODES[rules.play]; sound.play()")))


@pytest.mark.parametrize(
    ("code", "unexplained"),
    [
        ("class Beat: pass", ["Beat"]),
        ("'A beat.'\nclass Beat: pass\nclass _Part: pass", ["_Part"]),
        ("'Beats.'\nclass Beat: pass\nclass Bar:\n 'Four beats.'", ["Beat"]),
        ("class RulesError: pass", []),
    ],
)
def test_a_class_with_no_explanation_is_found(code, unexplained):
    assert [node.name for node in unexplained_classes(PurePath("beat.py"), ast.parse(code))] == unexplained


def test_no_folder_is_crowded():
    assert not crowded(PACKAGE.rglob("*.py"))


def test_a_crowded_folder_is_found():
    paths = [PurePath("ui", f"{number}.py") for number in range(MOST_MODULES + 1)]
    assert (crowded(paths), crowded(paths[1:])) == ([PurePath("ui")], [])
