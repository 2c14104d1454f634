"""The manual's examples run, its links lead somewhere, and it names every game and option."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from mixes import PRESETS

from classroom_dice import engine
from classroom_dice.cli import main
from classroom_dice.cli.commands import COMMANDS
from classroom_dice.engine.rules.rules import OPTIONS
from classroom_dice.languages import LANGUAGES
from classroom_dice.storage import load_rules
from classroom_dice.storage.games.store import preset
from classroom_dice.storage.lessons.store import built_in_lessons

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", text(page), re.DOTALL)[1]


def test_the_python_examples():
    examples = doctest.DocTestParser().get_doctest(block("command-line.md", "pycon"), {}, "api", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried and not failed


@pytest.mark.parametrize("example", block("command-line.md", "console").split("$ classroom-dice ")[1:])
def test_the_command_examples(example, capsys):
    command, output = example.split("\n", 1)
    assert (main(shlex.split(command)), capsys.readouterr().out) == (0, output)


def test_the_example_game(tmp_path):
    (tmp_path / "sixes.toml").write_text(block("own-games.md", "toml"), encoding="utf-8")
    assert load_rules(tmp_path / "sixes.toml").hat[1] == ("green", 2, "plus", 3)


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("games.md", PRESETS),
        ("own-games.md", OPTIONS),
        ("languages.md", LANGUAGES),
        ("command-line.md", engine.__all__),
        ("command-line.md", [f"classroom-dice {command}" for command in COMMANDS]),
    ],
)
def test_nothing_is_left_out(page, names):
    assert not [name for name in names if not re.search(f"`{name}[` ]", text(page))]


def test_the_table_of_topics_names_presets_at_their_own_ages():
    rows = re.findall(r"^\| (\d+) \|(.*)", text("teachers-guide.md"), re.MULTILINE)
    ages = {id: int(age) for age, row in rows for id in re.findall("`(.*?)`", row)}
    assert ages and ages.keys() <= PRESETS.keys()
    assert ages == {id: preset(id).age for id in ages}


def test_the_table_of_lessons_names_each_at_its_own_age():
    rows = re.findall(r"^\| (.*) \(`(.*)`\) \| (\d+) \|", text("teachers-guide.md"), re.MULTILINE)
    assert rows == [(plan.title, plan.id, str(plan.age)) for plan in built_in_lessons()]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", text(page))
    assert not [link for link in links if not (PAGES[page].parent / link).exists()]
