"""The check that everything fits in every language can fail, and says which message to shorten."""

from datetime import date, timedelta
from types import SimpleNamespace

from language_rota import SAMPLE, sample
from misfits import Misfits, _translations, message_behind

from classroom_dice import messages
from classroom_dice.sheets.paper import Area, Paper


def test_every_test_has_its_day_and_a_day_is_always_the_same():
    names = [f"test {each}" for each in range(10 * SAMPLE)]
    days = [(date(2027, 1, 4) + timedelta(each)).isoformat() for each in range(10)]
    assert sorted(name for day in days for name in sample(names, day)) == sorted(names)
    assert sample(names, days[0]) == sample(names[::-1], days[0])


def test_a_message_that_is_too_long_is_named_on_a_screen_and_on_a_sheet(start, monkeypatch):
    misfits = Misfits("de", test := SimpleNamespace(user_properties=[]), monkeypatch)
    monkeypatch.setitem(messages.catalogue()._catalog, "For example", long := "Beispiel" * 12)
    monkeypatch.setattr("misfits._translations", _translations.__wrapped__)
    monkeypatch.setattr("misfits.message_behind", message_behind.__wrapped__)
    teacher = start("boston")
    teacher.press("r")
    assert f"'For example' -> '{long}'" in misfits.found and test.user_properties
    misfits.found.clear()
    (paper := Paper()).text(Area(20, 20, 30, 8), long, 12)
    misfits.read(paper)
    assert [*misfits.found] == [f"'For example' -> '{long}'"]
