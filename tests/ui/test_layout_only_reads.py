"""Laying out changes nothing: not a screen, the session, the jobs or a file."""

from functools import cached_property, partial
from types import FunctionType, MethodType

import pytest
from layout_rules import laid_out
from mixes import PRESETS
from teacher import EVERY_QUESTION

from classroom_dice.ui.screens.keys_page import KeysPage
from classroom_dice.ui.shell.app import App
from classroom_dice.ui.shell.window_stack import WindowStack

FORTY = [f"Pupil {number}" for number in range(40)]
ENDINGS = ("a", "ia", "ina", "o", "io", "ino", "ette", "ise")


def state_of(thing, seen):
    """A deep copy to compare, of all that can be reached from a screen, short of the shell."""
    if isinstance(thing, App | type | FunctionType | MethodType | partial) or id(thing) in seen:
        return None
    if isinstance(thing, tuple | list):
        return [state_of(each, seen) for each in thing]
    if isinstance(thing, dict):
        return [(key, state_of(value, seen)) for key, value in thing.items()]
    if isinstance(thing, set):
        return set(thing)
    home = type(thing).__module__
    if not (home.startswith("classroom_dice") and hasattr(thing, "__dict__")):
        return thing
    seen.add(id(thing))
    # What the engine and the lesson cache is worked out from the rest, with no files.
    pure = home.split(".")[1] in ("engine", "lesson")
    return {
        name: state_of(value, seen)
        for name, value in vars(thing).items()
        if not (pure and isinstance(getattr(type(thing), name, None), cached_property))
    }


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def looks(page):
    items = [(item.rect, item.content, item.id, bool(item.action), bool(item.scroll)) for item in page.items]
    return items, list(page.keys)


@pytest.fixture
def watched(start, monkeypatch):
    """Opens the app, and checks each layout that it makes from then on."""

    def watched(*arguments, **options):
        teacher, lay_out = start(*arguments, **options), WindowStack.lay_out
        teacher.faults, teacher.seen = set(), set()

        def checked(stack, *arguments):
            screen, folder = stack.top, teacher.folder
            state, files = state_of(screen, set()), files_in(folder)
            first, _, second = (
                laid_out(teacher, size, screen) for size in ((800, 600), (1366, 768), (800, 600))
            )
            same = {
                "items": looks(first) == looks(second),
                "state": state == state_of(screen, set()),
                "files": files == files_in(folder),
            }
            teacher.seen.add(name := type(screen).__name__)
            teacher.faults |= {(name, what) for what in same if not same[what]}
            lay_out(stack, *arguments)

        monkeypatch.setattr(WindowStack, "lay_out", checked)
        return teacher

    return watched


@pytest.mark.parametrize(
    "game", {rules.play: game for game, rules in PRESETS.items() if not rules.tiles}.values()
)
def test_each_way_to_play(watched, game):
    teacher = watched(game, chances=True, **EVERY_QUESTION)
    teacher.press("n", *["space", "m"] * 8, "r", "escape", "f5", "page up", "escape", "?", "escape", "b")
    assert teacher.seen == {"ClassView", "RulesPage", "More", "KeysPage", "Blank"}
    assert not teacher.faults


def test_tiles_and_all_their_ways(watched):
    teacher = watched("shut-the-box", "starter=first")
    teacher.press("space", "1", "m", "escape", "r", "p", "space")
    assert teacher.seen == {"ClassView", "WaysPage", "RulesPage", "TablesScreen"}
    assert not teacher.faults


def test_hints_the_computers_turn_and_the_presenter(watched, projector):
    teacher = watched("threes", "starter=first", "rounds=1", size=None, computer="best", computer_seat=1)
    teacher.play_until(lambda: teacher.next_label == "Suggest a keep")
    teacher.press("h")
    teacher.wait()
    teacher.click("hints-later")
    teacher.play_until(lambda: teacher.prompt == "The computer is thinking…")
    teacher.wait()
    assert teacher.prompt == "The computer has chosen" and "Presenter" in teacher.seen
    assert not teacher.faults


def test_the_panel_with_damaged_files_long_lists_and_dialogs(watched, home):
    teacher = watched("boston", players=FORTY)
    teacher.press("space")
    (home / "classes").mkdir()
    for damaged in ("classes/torn.json", "matches/000000-abcdef.jsonl"):
        (home / damaged).write_text("{\n")
    teacher.press("t")
    teacher.click("OK", "game-boston-multiply", "rules", "rules-more", "Save as my game", "Cancel")
    teacher.choose_game("threes-high")
    teacher.click("tab-players", "players-down", "which=now", "playing-down", "tab-class")
    teacher.click("tab-questions", "tab-settings", "tab-results", "OK", "Recap", "Back")
    teacher.drop("\n".join(f"{start}{end}" for start in ("Al", "Bel", "Cor", "Dan", "El") for end in ENDINGS))
    teacher.click("accept")
    teacher.click("tab-class", "deal=8", "pupil-0", "Cancel", "Choose a file", "Cancel", "Show the teams")
    teacher.drop("Ana\nBen")
    assert teacher.seen >= {"Panel", "TextEntry", "Dialog", "QuestionsPage", "Menu", "TeamsPage", "Preview"}
    assert not teacher.faults


def test_making_a_lesson(watched):
    teacher = watched("boston")
    teacher.click("bar-more", "another-game", "Lessons", "look-lesson-make-ten", "down-0", "step-0")
    teacher.click("part=questions", "note", "key-a", "OK", "Done", "bar-save", "Close")
    assert teacher.seen >= {"Chooser", "LessonEditor", "StepEditor", "NoteEntry"}
    assert not teacher.faults


def test_a_formula_and_a_list_of_faces(watched):
    teacher = watched("boston")
    teacher.press("t")
    teacher.click(
        "rules", "Formula", "key-a", "key-+", "OK", "key-b", "OK", "Other…", "key-1", "OK", "usual-0", "OK"
    )
    assert teacher.seen == {"Panel", "FormulaEntry", "FacesEntry"}
    assert not teacher.faults


def test_the_odds(watched):
    teacher = watched("boston")
    teacher.press("o", "7", "enter", "9", "9", "enter")
    teacher.wait()
    teacher.click("Done", "Show the odds", "view=table", "view=faces", "Simulate", "100")
    teacher.wait()
    teacher.picture()
    assert "Simulated" in teacher.words
    teacher.press("escape", "escape", "o")
    teacher.wait()
    assert "Our class, 1 turn: average 7.0" in teacher.texts()
    assert not teacher.faults


@pytest.mark.parametrize(
    ("fault", "meddle"),
    [
        ("state", lambda screen, page: screen.scrolls.update(keys=0)),
        ("state", lambda screen, page: screen.session.change(pips=not screen.session.settings.pips)),
        ("state", lambda screen, page: screen.session.jobs.want_only([(print, ())])),
        ("files", lambda screen, page: (screen.session.folder / "note").touch()),
        ("items", lambda screen, page: page.add(page.area, object())),
    ],
)
def test_the_check_can_fail(watched, monkeypatch, fault, meddle):
    teacher = watched("boston")
    monkeypatch.setattr(KeysPage, "lay_out", meddle)
    teacher.press("?")
    assert teacher.faults == {("KeysPage", fault)}
