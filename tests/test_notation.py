"""The school's signs and number marks, on screens and sheets, and as they are typed."""

import re
from fractions import Fraction

import pygame
import pytest
from mixes import PRESETS
from sheet_rules import words_on
from teacher import EVERY_QUESTION, key_event

from classroom_dice.engine.core.parsing import parse
from classroom_dice.engine.rules.rules import OPTIONS
from classroom_dice.languages import LANGUAGES
from classroom_dice.lesson.wording.chance_words import decimal
from classroom_dice.lesson.wording.phrases import ordinal, own
from classroom_dice.messages import grouped, number, prefer_signs
from classroom_dice.notation import written
from classroom_dice.sheets.modes import draw_sheet
from classroom_dice.sheets.paper import Paper
from classroom_dice.storage.catalogues import speaking
from classroom_dice.storage.class_lists import read_text
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.games.store import preset
from classroom_dice.ui.screens.common.entering import keyboards
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.items import RestingDie

CONTINENTAL = {"times_sign": "dot", "divide_sign": "colon"}
FOREIGN = re.compile(r"[×÷·]|\d: \d")  # another school's sign, or punctuation that would read as this one's


@pytest.mark.parametrize(
    ("code", "text", "shown"),
    [
        ("en", "Round 2 · 6 × 4 ÷ 3: 8", "Round 2 · 6 × 4 ÷ 3: 8"),
        ("de", "Runde 2 · 6 × 4 ÷ 3", "Runde 2 | 6 ⋅ 4 ∶ 3"),
        ("de", "Würfel 2: 6, noch 1:30, Summe: 8", "Würfel 2 → 6, noch 1:30, Summe: 8"),
        ("uk", f"{own('2×3 · 4: 5')} 2 × 3", f"{own('2×3 · 4: 5')} 2 ⋅ 3"),
        ("fr", "« 35 % »", "«\xa035\xa0%\xa0»"),
        ("de", "النرد 2: 6", "النرد 2 ← 6"),
        ("zh", "掷骰子。 算一算。", "掷骰子。算一算。"),
    ],
)
def test_a_text_takes_the_languages_signs_once(code, text, shown):
    with speaking(code):
        assert written(text) == shown == written(shown)


def test_the_teacher_overrides_each_sign_by_itself():
    prefer_signs(times="×")
    with speaking("de"):
        assert written("6 × 4 ÷ 3") == "6 × 4 ∶ 3"


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("en", "9999 −12,345 1,000 12,345.7"),
        ("de", "9999 −12\xa0345 1\xa0000 12\xa0345,7"),
        ("pt", "9999 −12.345 1.000 12.345,7"),
    ],
)
def test_numbers_take_the_languages_marks(code, shown):
    with speaking(code):
        assert f"{number(9999)} {number(-12345)} {grouped(1000)} {decimal(Fraction(123457, 10))}" == shown


def test_a_limit_takes_the_languages_marks():
    with speaking("pt"), pytest.raises(StorageError, match=r" 2\.000 "):
        read_text("Ana Silva\n" * 2001)


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("en", "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 101st 111th"),
        ("fr", "1er 2e 3e 4e 11e 12e 13e 21e 22e 23e 101e 111e"),
    ],
)
def test_only_english_ordinals_go_by_the_last_digit(code, shown):
    with speaking(code):
        assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 101, 111))) == shown


def test_the_panel_changes_the_signs_mid_question_and_they_last_but_the_match_file_keeps_ours(start):
    teacher = start("boston-multiply")
    teacher.play_to_question()
    before, saved = teacher.sum, [path.read_bytes() for path in teacher.match_files]
    teacher.press("t")
    teacher.click("tab-language", "times_sign=dot")
    assert {"7 × 8", "7 ⋅ 8"} <= set(teacher.texts())
    teacher.press("escape")
    assert "×" in before and teacher.sum == before.replace("×", "⋅")
    assert [path.read_bytes() for path in teacher.match_files] == saved
    teacher.quit()
    prefer_signs()
    start()
    assert written("×") == "⋅"


@pytest.mark.parametrize(
    "game", ["boston-add-multiply", "biggest-product", "divide", "fractions-of", "times-tables", "target"]
)
def test_no_screen_keeps_the_other_signs(start, game):
    teacher, seen = start(game, **CONTINENTAL, **EVERY_QUESTION), set()
    for key in [*["page down"] * 8, "k", "h", "m", "r", "escape", "o", "escape", "t"]:
        teacher.press(key)
        teacher.wait()
        seen.update(teacher.texts())
    teacher.click("tab-results")
    teacher.click(*filter(teacher.find, ["tricky-facts"]))
    seen.update(teacher.texts())
    assert any("⋅" in text or "∶" in text for text in seen)
    assert not [*filter(FOREIGN.search, seen)]


def test_no_sheet_keeps_the_other_signs():
    prefer_signs("·", ":")
    seen = set()
    for game in PRESETS:
        draw_sheet(paper := Paper(), preset(game), 1)
        seen.update(words for page in paper.pages for words in words_on(page))
    assert set("⋅∶") <= set("".join(seen))
    assert not [*filter(FOREIGN.search, seen)]


def test_a_die_of_signs_takes_the_schools_but_a_word_stays(start):
    teacher = start("dice", "faces=×,÷,a×b", **CONTINENTAL)
    teacher.press("space")
    dice = [item.content for item in teacher.items if isinstance(item.content, RestingDie)]
    assert {die.look.words for die in dice} == {("▢⋅▢", "▢∶▢", "a×b")}


@pytest.mark.parametrize(
    "typed", ["(a+b)·10", "(a+b)⋅10", "\uff08a\uff0bb\uff09\uff0a10", "(a+b)\u0445\u0661\u0660"]
)
def test_a_formula_comes_from_any_keyboard(typed):
    assert parse(typed) == parse("(a + b) × 10")


def test_a_games_signs_may_be_the_schools():
    assert OPTIONS["operations"].kind.read("signs", "· :") == "*/"


def test_a_typed_colon_divides_but_a_french_clickers_still_blanks_the_screen(start):
    teacher = start("target", **CONTINENTAL)
    teacher.press("page down", "page down")
    teacher.send(key_event("6"), key_event("shift+.", unicode=":"), key_event("2"))
    assert any("6 ∶ 2" in text for text in teacher.texts())
    clicker = pygame.Event(
        pygame.KEYDOWN, key=pygame.K_COLON, mod=0, unicode=":", scancode=pygame.KSCAN_PERIOD
    )
    assert keys.name_of(clicker) == "."


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"zh"}))
def test_the_keyboard_on_the_screen_can_spell_its_language(code):
    with speaking(code):
        letters = "".join(keyboards.rows("-."))
    assert len(set(letters)) == len(letters)
    assert set(LANGUAGES[code].name.lower()) <= set(letters)
