"""The pseudo-language, in which `test_every_screen.py` looks for English."""

from gettext import NullTranslations

import pytest
from misfits import Untranslated
from monkey import days
from pseudo_language import PseudoLanguage

from classroom_dice import messages
from classroom_dice.cli import main
from classroom_dice.lesson.flow import prompts
from classroom_dice.messages import tr, tr_count


@pytest.fixture
def language():
    messages.use(PseudoLanguage())
    yield
    messages.use(NullTranslations())


def test_the_check_can_fail(start, monkeypatch):
    english = Untranslated(monkeypatch)
    monkeypatch.setattr(prompts, "prompt", lambda flow: f"{tr('Roll')} now")
    start("boston").press("space")
    assert english == {"‹Ŕóĺĺ› now"}


def test_a_message_that_no_translator_is_offered_is_found(monkeypatch):
    english = Untranslated(monkeypatch)
    unmarked = "Never marked"
    tr(unmarked)
    assert english == {unmarked}


def test_the_language_keeps_placeholders_and_has_three_plurals(language):
    forms = [tr_count("{count} die", "{count} dice", count) for count in (1, 2, 5)]
    assert forms == ["‹1 ďíé›", "‹2 ďíçé›", "‹5 ďíçéú›"]


def test_the_monkey_breaks_nothing(language, estimates):
    days.day(4, 600, tally := days.Tally(), thought=None)
    assert tally.done["saves replayed"]


@pytest.mark.parametrize(
    "words",
    [["games"], ["odds", "boston"], ["odds", "bostn"], ["simulate", "boston"], ["export"], ["--help"]],
)
def test_the_command_line_never_chooses_a_language(monkeypatch, capsys, words):
    monkeypatch.setattr(messages, "_catalogue", english := NullTranslations())
    main(words)
    assert any(capsys.readouterr()) and messages._catalogue is english
