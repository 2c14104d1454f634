"""Choosing a language: at the first start, in the panel and with a flag. Nothing that is saved changes."""

import ctypes
import json
import plistlib
import re
import tomllib
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from layout_rules import check
from pseudo_language import PseudoLanguage, disguised
from teacher import EVERY_QUESTION, plain

from classroom_dice.app.platform import language as system
from classroom_dice.cli import main
from classroom_dice.languages import LANGUAGES
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.messages import language, tr, tr_count
from classroom_dice.storage import catalogues
from classroom_dice.storage.folders import ASSETS
from classroom_dice.storage.lessons.store import MyLessons, built_in_lesson
from classroom_dice.storage.shipped_words import shipped_or_own
from classroom_dice.ui.shell import launch

PREFERRED = system._preferred
FOXES, OWLS = disguised("Foxes"), disguised("Owls")
PUPILS = [Pupil(name, "Орлова") for name in ("Аня", "Боря", "Вера", "Глеб")]


@pytest.fixture
def french(monkeypatch):
    """The pseudo-language stands in for it, so that any English that is left stands out."""
    real, pseudo = catalogues._shipped, PseudoLanguage()
    monkeypatch.setattr(catalogues, "_shipped", lambda code: pseudo if code == "fr" else real(code))


@pytest.fixture
def set_to(monkeypatch):
    """What a Linux desktop's settings come to."""

    def set_to(**variables):
        monkeypatch.setattr(system, "_preferred", PREFERRED)
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform="linux"))
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_to


@pytest.fixture
def restart(start):
    """As a new process does, it begins in English."""
    return lambda *arguments, **options: catalogues.speak("en") or start(*arguments, **options)


@pytest.fixture
def run(monkeypatch):
    """Plays from the command line, as far as the first frame."""
    monkeypatch.setattr(launch, "_loop", lambda app: None)
    return lambda *words: catalogues.speak("en") or main(["--windowed", "800x600", *words])


def switch(teacher, code):
    teacher.press("t")
    click = teacher.click_on_laptop if teacher.laptop else teacher.click
    click("tab-language", f"language={code}", "close")
    teacher.wait()


def english_on(teacher):
    return [text for text in (*teacher.texts(), *(teacher.laptop or ())) if re.search("[A-Za-z]{2}", text)]


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt"),
        ({"LANG": "de_DE@euro", "LC_MESSAGES": "uk_UA"}, "uk"),
        ({"LANG": "de_DE", "LC_ALL": "C", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "it_IT"}, "en"),
        ({}, "en"),
    ],
)
def test_the_language_of_linux(set_to, variables, code):
    set_to(**variables)
    assert system.system_language() == code


def test_the_language_of_macos(set_to, monkeypatch, tmp_path):
    set_to(LANG="pl_PL")
    monkeypatch.setattr(system.sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (path := tmp_path / "Library/Preferences/.GlobalPreferences.plist").parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "zh-Hans-CN"]}, fmt=plistlib.FMT_BINARY))
    assert system.system_language() == "zh"
    path.write_bytes(b"<?xml <")
    assert system.system_language() == "pl"


def test_the_language_of_windows(set_to, monkeypatch):
    def name_of(id, buffer, room, flags):
        buffer.value = {0x0C01: "ar-EG"}[id]

    set_to()
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C01, LCIDToLocaleName=name_of)
    monkeypatch.setattr(system.sys, "platform", "win32")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system.system_language() == "ar"


def test_a_new_installation_takes_the_systems_language_and_keeps_it(french, set_to, restart):
    set_to(LANG="fr_CA.UTF-8")
    teacher = restart()
    assert FOXES in teacher.words and not english_on(teacher)
    teacher.press("space")
    set_to(LANG="de_DE.UTF-8")
    assert not english_on(restart())


@pytest.mark.parametrize("stored", ["matches", "classes", "games", "lessons", "results", "settings.json"])
def test_an_existing_installation_stays_in_english(french, set_to, restart, home, stored):
    set_to(LANG="fr_FR")
    home.mkdir()
    (home / stored).write_text('{"version": 1}') if "." in stored else (home / stored).mkdir()
    assert "Foxes" in restart().words and "Foxes" in restart().words


def test_a_language_from_a_later_release_is_english_here_and_stays_saved(start, home):
    teacher = start("threes", language="cy")
    assert "Foxes" in teacher.words and json.loads((home / "settings.json").read_text())["language"] == "cy"


def test_the_flag_is_for_one_start(run):
    assert (run("--language", "PT_br"), language().code) == (0, "pt")
    assert (run(), language().code) == (0, "en")


def test_the_panel_outranks_the_flag(french, start):
    teacher = start(language_flag="fr")
    assert FOXES in teacher.words
    switch(teacher, "en")
    assert "Foxes" in teacher.words


@pytest.mark.parametrize("command", [[], ["sheet", "boston", "-o", "sheet.pdf"]])
def test_an_unknown_code_gets_the_list(capsys, command):
    assert main([*command, "--language", "tlh"]) == 2
    said = capsys.readouterr().err
    assert all(f"{each.code} ({each.name})" in said for each in LANGUAGES.values())


def test_a_sheet_is_in_the_language_of_its_flag(french, monkeypatch, tmp_path):
    papers = []
    monkeypatch.setattr("classroom_dice.cli.sheet.pdf_of", lambda paper: papers.append(paper) or b"%PDF")
    for flag in (["--language", "fr"], []):
        assert main(["sheet", "boston", "-o", str(tmp_path / "sheet.pdf"), *flag]) == 0
    assert [plain(paper.title) for paper in papers] == [disguised("Going to Boston"), "Going to Boston"]


def test_the_tab_has_each_language_under_its_own_name(french, start):
    teacher = start(language="fr")
    teacher.press("t")
    teacher.click("tab-language")
    assert {each.name for each in LANGUAGES.values()} <= {*teacher.texts()}
    teacher.click("English")
    assert "Teacher panel" in teacher.texts()
    check(teacher)


@pytest.mark.parametrize("game", ["boston", "threes", "skunk", "shut-the-box", "target", "times-tables"])
def test_a_change_mid_match_leaves_no_english_and_loses_nothing(french, start, projector, game):
    teacher = start(game, size=None, chances=True, **EVERY_QUESTION)
    for _ in range(3):
        teacher.press(*["page down"] * 3)
        teacher.press(*"9" * teacher.asking)
        teacher.wait()
        before = teacher.words, teacher.laptop, teacher.match_files[0].read_bytes().split(b"\n")[0]
        switch(teacher, "fr")
        assert not english_on(teacher)
        switch(teacher, "en")
        assert (teacher.words, teacher.laptop, teacher.match_files[0].read_bytes().split(b"\n")[0]) == before


def test_a_change_mid_lesson(french, start, projector, screens):
    teacher = start(size=None, lesson=built_in_lesson("tricky-facts"))
    teacher.press(*["page down"] * 4)
    teacher.click("bar-more", "skip-step")
    switch(teacher, "fr")
    assert screens.windows[1].title == tr("{app}: presenter", app="Classroom Dice")
    for _ in built_in_lesson("tricky-facts").steps[1:]:
        assert not english_on(teacher)
        teacher.click("bar-more", "skip-step")
    assert teacher.next_label == tr("End the lesson") and not english_on(teacher)


@pytest.mark.parametrize("key", ["r", "p", "o", "?"])
def test_what_is_open_for_the_class_follows(french, start, projector, key):
    teacher = start("boston", size=None)
    teacher.press(key)
    teacher.click_on_laptop("teacher")
    teacher.click_on_laptop("tab-language", "language=fr", "close")
    assert not english_on(teacher)


def test_the_panel_follows_with_its_teams_and_old_matches(french, start):
    teacher = start("boston", pupils=PUPILS, size=(1280, 720))
    teacher.press("space", "t")
    teacher.click("tab-class", "deal=2", "tab-players", "computer=easy", "tab-results")
    teacher.wait()
    teacher.click("tab-language", "language=fr")
    for place in ("tab-game", "rules", "tab-players", "which=now", "tab-class", "tab-results"):
        teacher.click(place)
        teacher.wait()
        assert not english_on(teacher)
    teacher.click("tab-players")
    assert {disguised("Class"), disguised("Computer")} <= {*teacher.texts()}
    assert json.loads((teacher.folder / "settings.json").read_text())["players"] == ["Class", "Computer"]


def test_a_name_that_was_typed_stays_and_two_players_never_become_one(french, restart):
    teacher = restart("boston", players=["Foxes", FOXES, "Owls"])
    teacher.press("space")
    switch(teacher, "fr")
    assert teacher.saved().log.names == ("Foxes", FOXES, OWLS) and OWLS in teacher.words
    switch(teacher, "en")
    assert teacher.saved().log.names == ("Foxes", FOXES, "Owls")


def test_every_shipped_title_and_note_is_known_again_and_no_other(french):
    catalogues.speak("fr")
    tables = [tomllib.loads(path.read_text(encoding="utf-8")) for path in ASSETS.glob("*/*.toml")]
    tables += [step for table in tables for step in table.get("step", ())]
    for words in {table[key] for table in tables for key in ("title", "teaches", "note") if key in table}:
        assert (shipped_or_own(words), in_english(shipped_or_own(words))) == (disguised(words), words)
    assert shipped_or_own("Close") == "Close"


def test_files_and_exports_are_the_same_in_every_language(french, restart, monkeypatch, tmp_path):
    def day_in(code):
        folder, numbers = tmp_path / code, count()
        monkeypatch.setenv("CLASSROOM_DICE_HOME", str(folder))
        monkeypatch.setattr("os.urandom", lambda size: next(numbers).to_bytes(size))
        monkeypatch.setattr("time.strftime", lambda form: "2027-01-04 09:00:00"[: len(form) + 2])
        monkeypatch.setattr("classroom_dice.app.session.roster.Random", lambda: Random(1))
        teacher = restart("boston", "rounds_to_win=1", language=code, pips=False, size=(1280, 720))
        teacher.drop("Ana\nBen\nCy\nDi")
        teacher.click("accept")
        teacher.press("escape", "t")
        teacher.click("tab-class", "deal=2", "tab-players", "computer=easy", "close")
        teacher.play_to_question()
        teacher.press("k")
        teacher.play_until(lambda: teacher.wait() or teacher.over)
        MyLessons(folder, print).save(lesson := built_in_lesson("tricky-facts"))
        teacher.quit()
        teacher = restart(lesson=lesson)
        teacher.press(*["page down"] * 4)
        teacher.quit()
        catalogues.speak("en")
        files = {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        settings = json.loads(files.pop(Path("settings.json"))) | {"language": ""}
        return files, settings, teacher.exported()

    english = day_in("en")
    assert {path.parts[0] for path in english[0]} >= {
        "matches",
        "classes",
        "lessons",
        "lesson.json",
        "practice",
    }
    assert day_in("fr") == english


def improve(home, code, translations):
    catalog = Catalog(code, fuzzy=False)
    for english, text in translations.items():
        catalog.add(english, text)
    (home / "languages").mkdir(parents=True)
    with (home / "languages" / f"{code}.mo").open("wb") as file:
        write_mo(file, catalog)
    return home / "languages" / f"{code}.mo"


def test_a_teachers_own_translation_comes_first(french, start, home):
    dice = ("un dé", "{count} de dés", "{count} dés")
    improve(home, "fr", {"Foxes": "Goupils", ("{count} die", "{count} dice"): dice})
    teacher = start(language="fr")
    assert "Goupils" in teacher.words and OWLS in teacher.words and teacher.on_class_view
    assert [tr_count("{count} die", "{count} dice", each) for each in (1, 2)] == ["un dé", "2 dés"]


@pytest.mark.parametrize(
    ("english", "text"),
    [("Foxes", "{renards}"), ("Foxes", "{"), ("Foxes", "R" * 61), ("Pupil {number}", "Élève")],
)
def test_a_slip_in_it_is_named_and_left_out(french, start, home, english, text):
    improve(home, "fr", {english: text, "Owls": "Hiboux"})
    assert text[:9] in start(language="fr").words
    assert (tr(english), tr("Owls")) == (disguised(english), "Hiboux")


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:40], lambda data: b'msgid "Foxes"'])
def test_a_damaged_one_is_named_and_left_alone(french, start, home, damage):
    path = improve(home, "fr", {"Foxes": "Goupils"})
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert "fr.mo" in "".join(start(language="fr").texts())
    assert tr("Foxes") == FOXES and path.read_bytes() == damaged
