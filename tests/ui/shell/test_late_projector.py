"""A projector that comes or goes while the app is open."""

import pygame
import pytest

OFFER = "Another screen is plugged in"


def notice_the_change(teacher):
    for _ in range(2):
        teacher.now += 1
        teacher.picture()


@pytest.fixture
def teacher(screens, start):
    teacher = start("boston", size=None)
    teacher.press("space", "space")
    return teacher


def test_one_press_moves_the_match_there_and_opens_the_presenter(teacher, screens):
    before = teacher.faces, teacher.moves
    screens.plug_in()
    notice_the_change(teacher)
    assert OFFER in teacher.texts() and [window.display for window in screens.windows] == [0]
    teacher.press("page down")
    notice_the_change(teacher)
    assert [window.display for window in screens.windows] == [1, 0]
    assert teacher.on_class_view and "On the class screen" in teacher.laptop
    assert (teacher.faces, teacher.moves) == before and teacher.settings.display is None


def test_after_a_no_it_stays_until_the_screens_are_swapped(teacher, screens):
    screens.plug_in()
    notice_the_change(teacher)
    teacher.press("escape", "f11", "f11")
    notice_the_change(teacher)
    assert teacher.on_class_view and [window.display for window in screens.windows] == [0]
    teacher.press("t")
    teacher.click("tab-settings", "swap")
    assert [window.display for window in screens.windows] == [1, 0]


def test_the_panel_does_not_go_along(teacher, screens):
    teacher.press("t")
    screens.plug_in()
    notice_the_change(teacher)
    teacher.click("Move it")
    assert teacher.on_class_view and "How it plays" not in teacher.laptop


def test_the_panel_closes_if_the_system_moves_the_window(teacher, screens):
    teacher.press("t")
    screens.plug_in()
    screens.windows[0].display = 1
    notice_the_change(teacher)
    assert OFFER in teacher.texts() and teacher.laptop is None
    teacher.press("escape")
    assert teacher.on_class_view


def test_a_mirror_is_not_offered(teacher, screens):
    screens.plug_in(mirrored=True)
    notice_the_change(teacher)
    assert teacher.on_class_view and teacher.laptop is None


def test_the_offer_goes_with_the_projector(teacher, screens):
    for change in (screens.plug_in, screens.unplug):
        change()
        notice_the_change(teacher)
    assert teacher.on_class_view


def test_a_loose_cable_is_offered_again_and_leaves_no_stale_message(teacher, screens):
    screens.plug_in()
    notice_the_change(teacher)
    teacher.press("space")
    screens.unplug()
    notice_the_change(teacher)
    assert "no second screen" in teacher.words and teacher.laptop is None
    screens.plug_in()
    notice_the_change(teacher)
    teacher.click("Move it")
    assert teacher.on_class_view and [window.display for window in screens.windows] == [1, 0]


def test_a_blank_screen_stays_blank_and_the_offer_waits(teacher, screens):
    teacher.press("b")
    screens.plug_in()
    notice_the_change(teacher)
    assert not teacher.texts()
    teacher.press("b")
    assert OFFER in teacher.texts()


def test_on_x11_the_first_frame_comes_before_fullscreen(screens, start, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    filled_at_a_flip = []
    monkeypatch.setattr(pygame.Window, "flip", lambda window: filled_at_a_flip.append(window.fills_screen))
    teacher = start(size=None)
    [window] = screens.windows
    assert filled_at_a_flip == [False] and window.fills_screen
    teacher.press("f11")
    assert not window.fills_screen
