"""Which tests run in which languages: a few each day, or all of them with `--languages`.

A test that uses the `misfits` fixture is collected once for each language, and most are then dropped.
"""

import os
from datetime import date
from random import Random

import pytest

from classroom_dice.languages import LANGUAGES

PSEUDO = "pseudo"
SAMPLE = 8
# Kept in the environment, so that workers which start after midnight collect the same tests.
DAY = os.environ.setdefault("CLASSROOM_DICE_TEST_DAY", date.today().isoformat())


def pytest_addoption(parser):
    about = "only check that screens and sheets fit in these languages, such as de,uk or all"
    parser.addoption("--languages", metavar="CODES", help=about)


def _asked_for(config):
    asked = config.getoption("languages")
    codes = [*LANGUAGES] if asked == "all" else asked.split(",") if asked else []
    if unknown := [code for code in codes if code not in LANGUAGES]:
        raise pytest.UsageError(f"No language {unknown[0]!r}. Use all, or some of {','.join(LANGUAGES)}.")
    return codes


def pytest_configure(config):
    _asked_for(config)
    config.addinivalue_line("markers", "pseudo: runs in the pseudo-language too, every time")


def pytest_report_header(config):
    return None if _asked_for(config) else f"languages: the sample for CLASSROOM_DICE_TEST_DAY={DAY}"


def pytest_generate_tests(metafunc):
    if "misfits" in metafunc.fixturenames:
        pseudo = [PSEUDO] * bool(metafunc.definition.get_closest_marker("pseudo"))
        metafunc.parametrize("code", [*pseudo, *LANGUAGES])


def code_of(item):
    return item.callspec.params["code"] if "misfits" in getattr(item, "fixturenames", ()) else None


def sample(names, day):
    """The next few of one fixed shuffle, so that every test has its day."""
    order = sorted(names)
    Random(0).shuffle(order)
    first = date.fromisoformat(day).toordinal() * SAMPLE
    return {order[at % len(order)] for at in range(first, first + SAMPLE)} if order else set()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if codes := _asked_for(config):
        items[:] = [item for code in codes for item in items if code_of(item) == code]
    else:
        today = sample([item.nodeid for item in items if code_of(item) in LANGUAGES], DAY)
        items[:] = [item for item in items if code_of(item) not in LANGUAGES or item.nodeid in today]


def pytest_terminal_summary(terminalreporter):
    """Each message that does not fit, once, for whoever will shorten it."""
    found = {}
    for report in terminalreporter.stats.get("failed", []):
        for name, value in report.user_properties:
            if name == "misfit":
                found.setdefault(tuple(value[:2]), (value[2], report.nodeid))
    if found:
        terminalreporter.section(f"{len(found)} messages do not fit")
    for (code, message), (fault, test) in sorted(found.items()):
        terminalreporter.line(f"{code}: {message}\n      {fault}")
        terminalreporter.line(f"      pytest --languages {code} '{test}'")


@pytest.fixture
def misfits(code, request, monkeypatch):
    """Speaks the language, and gathers what is wrong on every screen that the test comes to."""
    from misfits import Misfits, Untranslated

    return Untranslated(monkeypatch) if code == PSEUDO else Misfits(code, request.node, monkeypatch)
