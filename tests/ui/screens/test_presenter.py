"""The presenter's window."""

import pygame
import pytest
from layout_rules import SIZES, faults
from teacher import key_event


@pytest.fixture
def two_screens(start, projector):
    teacher = start("boston", "starter=first", "keep=all", "sides=20", size=None)
    teacher.roll(17, 19, 20)
    return teacher


def test_only_the_presenter_has_the_answer_and_its_method(two_screens):
    assert {"56", "Show the answer"} <= set(two_screens.laptop)
    assert any(words.endswith("= 56") for words in two_screens.laptop)
    assert "56" not in two_screens.words
    for size in SIZES:
        page = two_screens.laptop_page(size)
        assert not [fault for fault in faults(page, size, for_pupils=False) if not fault.startswith("small")]


def test_the_panel_opens_on_the_laptop_while_the_clicker_leads_the_class(two_screens, screens):
    _, laptop = screens.windows
    two_screens.press("t")
    two_screens.send(key_event("page down", window=laptop))
    assert "How it plays" in two_screens.laptop and two_screens.sum == "17 + 19 + 20 = 56"


def test_closing_the_presenter_loses_nothing(two_screens, screens):
    two_screens.send(pygame.Event(pygame.WINDOWCLOSE, window=screens.windows[1]))
    assert two_screens.running and two_screens.laptop is None
    assert two_screens.sum == "17 + 19 + 20 = ?"


def test_the_presenter_goes_when_the_class_could_see_it(two_screens, screens):
    screens.plug_in(mirrored=True)
    for _ in range(2):
        two_screens.now += 1
        two_screens.picture()
    assert two_screens.laptop is None and "56" not in two_screens.words
