"""Every translation can be drawn on a computer with no fonts of its own, and Chinese breaks well."""

import unicodedata

import pytest
from babel.messages.pofile import read_po

from classroom_dice.drawing import font_files, system_fonts
from classroom_dice.drawing.breaks import unbreakable
from classroom_dice.languages import LANGUAGES
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.notation import COLON, DOT
from classroom_dice.sheets.paper import lettering
from classroom_dice.storage.folders import ASSETS
from classroom_dice.ui.toolkit import text
from classroom_dice.ui.toolkit.text import fonts


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(system_fonts, "candidates", lambda script: [])


def undrawable(characters):
    """On the screen or on paper, in either weight."""

    def everywhere(file, character):
        weights = filter(None, (file, font_files.bold_of(file)))
        return all(has(each, character) for each in weights for has in (fonts._has, lettering._has))

    visible = {c for c in characters if unicodedata.category(c) not in ("Cc", "Cf")}
    return "".join(sorted(c for c in visible if font_files.choose(c, everywhere)[1] == "\ufffd"))


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_the_shipped_fonts_cover_the_translation(code):
    with (ASSETS / "languages" / f"{code}.po").open("rb") as file:
        said = ["".join(message.string) for message in read_po(file) if message.id]
    assert not undrawable("".join(said) + LANGUAGES[code].name), "for Chinese, run docs/make_fonts.py"


def test_a_character_outside_the_subset_is_noticed():
    assert undrawable(f"中龘{DOT}{COLON}|→") == "龘"


def test_the_dot_is_heavier_than_a_full_stop_and_level_with_plus():
    (dot, (_, dot_top)), (stop, _), (plus, (_, plus_top)) = (
        text.draw(sign, 100, True, (0, 0, 0)) for sign in (DOT, ".", "+")
    )
    assert dot.height >= 1.25 * stop.height
    assert dot_top + dot.height / 2 == pytest.approx(plus_top + plus.height / 2, abs=2)


def test_chinese_keeps_punctuation_numbers_and_names_with_their_neighbours():
    parts = unbreakable(f"{own('小明')}，第12轮得（3分）用Tab键。")
    assert parts == [f"{own('小明')}，", "第12轮", "得", "（3分）", "用", "Tab", "键。"]


@pytest.mark.parametrize("room", range(3, 12))
def test_chinese_fills_its_lines_and_never_starts_one_with_a_stop(room):
    sentence = "简体中文。" * 2 + " 12 " + "简体中文。" * 2
    em = text.width("中", 30)
    for lines in (text.wrap(sentence, 30, False, room * em), lettering.wrapped(sentence, room, False)):
        assert "".join(lines).replace(" ", "") == sentence.replace(" ", "")
        assert not any(line.startswith("。") for line in lines)
        assert all(len(line) >= room - 2 for line in lines[:-1])
