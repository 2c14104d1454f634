"""Messages can be translated: checks over the source, and the catalogue's own behaviour."""

import ast
import gettext
import io
import struct
from pathlib import Path
from string import Formatter

import pytest

import classroom_dice
from classroom_dice import messages
from classroom_dice.messages import cached, number, tr, tr_as, tr_count, tr_later
from classroom_dice.storage.class_lists import read_file, read_text
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.games.store import preset

PACKAGE = Path(classroom_dice.__file__).parent
# Files and folders below the package.
CHECKED = ["."]

# Which of each function's arguments the catalogue looks up.
LOOKED_UP = {"tr": slice(0, 1), "tr_count": slice(0, 2), "tr_as": slice(0, 2), "tr_later": slice(0, 1)}
TRANSLATING = {"tr", "tr_count", "tr_as"}
SHOWN_ERRORS = {"RulesError", "IllegalMove", "StorageError", "BadFormula", "NoDisplay"}
CASE_CHANGES = {"lower", "upper", "capitalize", "title", "casefold", "swapcase"}


def is_call(node, names):
    return isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in names


def calls(tree, names):
    return (node for node in ast.walk(tree) if is_call(node, names))


def alternatives(node):
    """Each value that `a if b else c` or `a or b` may have."""
    if isinstance(node, ast.IfExp):
        return [*alternatives(node.body), *alternatives(node.orelse)]
    if isinstance(node, ast.BoolOp):
        return [each for value in node.values for each in alternatives(value)]
    return [node]


def looked_up(call):
    arguments = call.args[LOOKED_UP[getattr(call.func, "id", None) or call.func.attr]]
    return [each for argument in arguments for each in alternatives(argument)]


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_built(node):
    return isinstance(node, ast.JoinedStr | ast.BinOp) or is_call(node, {"format", "join"})


def is_message(node):
    return any(is_call(each, TRANSLATING) for each in alternatives(node))


def placeholders(text):
    """Their names, or None if any is more than a plain name in braces."""
    try:
        fields = [field[1:] for field in Formatter().parse(text) if field[1] is not None]
    except ValueError:
        return None
    plain = all(name.isidentifier() and not style and not conversion for name, style, conversion in fields)
    return {name for name, _, _ in fields} if plain else None


def wrong_placeholders(tree):
    for call in calls(tree, LOOKED_UP):
        found = [placeholders(each.value) for each in looked_up(call) if is_literal(each)]
        given = {keyword.arg for keyword in call.keywords}
        implicit = {"count"} if is_call(call, {"tr_count"}) else set()
        filled_here = found and None not in given and not is_call(call, {"tr_later"})
        if None in found or given & implicit or (filled_here and set().union(*found) - implicit != given):
            yield call


def built_messages(tree):
    return (call for call in calls(tree, LOOKED_UP) if any(map(is_built, looked_up(call))))


def altered_parts(node):
    """The values that this node glues to something, or changes the case of."""
    match node:
        case ast.BinOp(op=ast.Add() | ast.Mod()):
            return [node.left, node.right]
        case ast.AugAssign(op=ast.Add()) | ast.FormattedValue():
            return [node.value]
        case ast.Attribute(attr=method) if method in CASE_CHANGES:
            return [node.value]
    return []


def altered_messages(tree):
    """Also by way of a variable of the same function."""
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    yield from (part for node in ast.walk(tree) for part in altered_parts(node) if is_message(part))
    for function in functions:
        nodes = list(ast.walk(function))
        assigned = (node for node in nodes if isinstance(node, ast.Assign) and is_message(node.value))
        held = {target.id for node in assigned for target in node.targets if isinstance(target, ast.Name)}
        yield from (part for node in nodes for part in altered_parts(node) if getattr(part, "id", "") in held)


def bare_errors(tree):
    for call in calls(tree, SHOWN_ERRORS):
        texts = (each for argument in call.args for each in alternatives(argument))
        if any(is_literal(each) or is_built(each) for each in texts):
            yield call


def translated_at_import(node):
    """A function's body waits until it is called, but its defaults and decorators do not."""
    if is_call(node, TRANSLATING):
        yield node
    children = ast.iter_child_nodes(node)
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", ())]
    for child in children:
        yield from translated_at_import(child)


FAULTS = {
    wrong_placeholders: [
        'tr("{} won", name)',
        'tr("{0} won")',
        'tr("{name} won")',
        'tr("{name won", name=a)',
        'tr("{name} won", name=a, score=b)',
        'tr("{team.name} won", team=a)',
        'tr("{share:.1%}", share=a)',
        'messages.tr("{name!r}", name=a)',
        'tr("Won" if a else "{name} won")',
        'tr_count("{count} die", "{count} {colour} dice", n)',
        'tr_count("{count} die", "{count} dice", n, count=n)',
        'tr_as("verb", "Roll {dice}")',
        'tr_later("{} won")',
    ],
    built_messages: [
        'tr(f"{name} won")',
        'tr(name + " won")',
        'tr("%s won" % name)',
        'tr("{} won".format(name))',
        'tr_count("die", f"{n} dice", n)',
        'tr_as("verb", a if b else f"Roll {n}")',
        'tr_later(f"{name} won")',
    ],
    altered_messages: [
        'tr("Team") + "s"',
        'name + (tr("won") if a else "")',
        'words += tr("Again")',
        "f\"{name} {tr('won')}\"",
        'tr("Roll").lower()',
        'tr_count("die", "dice", n).capitalize()',
        'def f():\n word = tr("Roll")\n return word.upper()',
    ],
    bare_errors: [
        'raise RulesError("Too many dice.")',
        'raise errors.IllegalMove(f"{name} has left.")',
        'raise StorageError(tr("Full.") if a else "Locked.")',
        'raise BadFormula("No " + sign)',
        'def f(): return NoDisplay("No screen.")',
    ],
    translated_at_import: [
        'TITLE = tr("Dice")',
        'class A:\n title = tr_as("noun", "Roll")',
        "TITLES = [tr(each) for each in ALL]",
        'def f(title=tr("Dice")): pass',
    ],
}
SOUND = """
TABLE = {"won": tr_later("{name} won"), "lost": lambda: tr("Lost")}
def f(name, n):
    tr(TABLE["won"], name=name)
    tr_count("One die for {name}", "{count} dice for {name}", n + 1, name=name.upper())
    raise RulesError(tr_as("verb", "Roll {n}", n=f"{n}"))
"""
every_check = pytest.mark.parametrize("check", FAULTS, ids=lambda check: check.__name__)


@pytest.fixture(scope="module")
def source():
    found = [sorted(path.rglob("*.py")) or [path] for path in map(PACKAGE.joinpath, CHECKED)]
    return {path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for paths in found for path in paths}


@every_check
def test_the_source_passes(check, source):
    faults = [
        f"{path}:{node.lineno}: {ast.unparse(node)}"
        for path, tree in source.items()
        if path.parts[0] != "cli"  # The command line stays English.
        for node in check(tree)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("check", "code"), [(check, code) for check in FAULTS for code in FAULTS[check]])
def test_a_check_finds_its_fault(check, code):
    assert list(check(ast.parse(code)))


@every_check
def test_a_check_lets_sound_code_through(check):
    assert not list(check(ast.parse(SOUND)))


POLISH = {
    "": "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; "
    "plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\n",
    "{count} point\0{count} points": "{count} punkt\0{count} punkty\0{count} punktów",
    "{player} scored {score}": "{score} dla: {player}",
    "verb\4Roll": "Rzuć",
    "noun\4Roll": "Rzut",
    "Going to Boston": "Jedziemy do Bostonu",
    "Add three numbers": "Dodaj trzy liczby",
    "My class": "Moja klasa",
    "an adult": "osoba dorosła",
    "Can't use {name}. {problem}": "Nie można użyć {name}. {problem}",
    "It is a folder. Choose the file that has the names in it.": "To folder.",
}


def catalogue(entries):
    """By way of the bytes of a .mo file."""
    texts = [text.encode() for text in (*entries, *entries.values())]
    head = struct.pack("<7I", 0x950412DE, 0, len(entries), 28, 28 + 8 * len(entries), 0, 0)
    index, body = b"", b""
    for text in texts:
        index += struct.pack("<2I", len(text), len(head) + 8 * len(texts) + len(body))
        body += text + b"\0"
    return gettext.GNUTranslations(io.BytesIO(head + index + body))


@pytest.fixture
def polish():
    messages.use(catalogue(POLISH))
    yield
    messages.use(gettext.NullTranslations())


def points(*counts):
    return [tr_count("{count} point", "{count} points", count) for count in counts]


def test_english_needs_no_catalogue():
    assert points(0, 1, -1, 2) == ["0 points", "1 point", "−1 point", "2 points"]
    assert tr("{player} scored {score}", player="{Ava}", score=3) == "{Ava} scored 3"
    assert tr("Write {a}") == "Write {a}"


def test_three_plural_forms(polish):
    assert points(1, 2, 5, 12, 22) == ["1 punkt", "2 punkty", "5 punktów", "12 punktów", "22 punkty"]
    assert points(0, -3, 10_000) == ["0 punktów", "−3 punkty", "10,000 punktów"]


def test_a_translation_may_reorder_and_tell_meanings_apart(polish):
    assert tr("{player} scored {score}", player="Ava", score=3) == "3 dla: Ava"
    assert (tr_as("verb", "Roll"), tr_as("noun", "Roll")) == ("Rzuć", "Rzut")


def test_what_the_catalogue_lacks_stays_english(polish):
    assert (tr("Roll"), tr_as("other", "Roll"), tr("")) == ("Roll", "Roll", "")
    assert tr_count("{count} die", "{count} dice", 5) == "5 dice"


def test_a_marked_message_waits_until_it_is_shown(polish):
    assert (tr_later("My class"), tr(tr_later("My class"))) == ("My class", "Moja klasa")


def test_a_change_of_language_empties_caches(polish):
    title = cached(1)(lambda: [tr("My class")])
    assert title() is title()
    assert title() == ["Moja klasa"]
    messages.use(gettext.NullTranslations())
    assert title() == ["My class"]


def test_numbers():
    assert [number(each) for each in (0, -7, 9999, -10_000)] == ["0", "−7", "9999", "−10,000"]


def test_presets_follow_the_language(polish):
    assert (preset("boston").title, preset("boston").teaches) == ("Jedziemy do Bostonu", "Dodaj trzy liczby")
    messages.use(gettext.NullTranslations())
    assert preset("boston").title == "Going to Boston"


def test_a_class_list_is_read_the_same_in_any_language(polish, tmp_path):
    reading = read_text("Ava Hill\nMrs Jane Holt\nBen Cole")
    assert reading.title == "Moja klasa"
    assert [(row.reason, row.why) for row in reading.rows if not row.ticked] == [("adult", "osoba dorosła")]
    with pytest.raises(StorageError, match=r"^Nie można użyć .* To folder\.$"):
        read_file(tmp_path)
