"""Nothing of the teacher's moves to the projector unasked."""

import pygame
import pytest

from classroom_dice.ui.shell import display

LIST = "Zelda\tQuill\tasthma\nYorick\tMarsh\tepilepsy\nAna\tThorne\tnut allergy\n"


def preview(teacher, click):
    teacher.drop(LIST)


def panel(teacher, click):
    teacher.press("t")


def dialog_on_the_panel(teacher, click):
    teacher.press("t")
    click("save")


def file_chooser(teacher, click):
    teacher.press("t")
    click("tab-class", "choose-file")


def close_the_window(teacher, window, monkeypatch):
    teacher.send(pygame.Event(pygame.WINDOWCLOSE, window=window))


def unplug(teacher, window, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 1)


def mirror(teacher, window, monkeypatch):
    monkeypatch.setattr(display, "overlap", lambda *windows: True)


def meet_an_error(teacher, window, monkeypatch):
    teacher.expects_trouble = True
    monkeypatch.setattr(display, "overlap", lambda *windows: 1 / 0)


PRIVATE = [preview, panel, dialog_on_the_panel, file_chooser]


@pytest.fixture(autouse=True)
def any_screen(monkeypatch):
    """The tests' driver has one screen, so a window only pretends to move."""
    monkeypatch.setattr(display, "place", lambda *where: None)
    monkeypatch.setattr(display, "holding", lambda window: 0)


@pytest.mark.parametrize("change", [close_the_window, unplug, mirror, meet_an_error])
@pytest.mark.parametrize("open_it", PRIVATE)
def test_what_was_open_on_the_laptop_closes(start, laptop_windows, monkeypatch, open_it, change):
    teacher = start("boston", size=None)
    open_it(teacher, teacher.click_on_laptop)
    assert teacher.on_class_view and "On the class screen" not in teacher.laptop
    change(teacher, laptop_windows[0], monkeypatch)
    for _ in range(2):
        teacher.now += 1
        teacher.picture()
    if change is not close_the_window:
        teacher.click("Carry on" if change is meet_an_error else "OK")
    assert teacher.laptop is None and teacher.on_class_view


@pytest.mark.parametrize("open_it", PRIVATE)
def test_going_fullscreen_on_the_projector_leaves_them_behind(start, laptop_windows, open_it):
    teacher = start("boston")
    open_it(teacher, teacher.click)
    assert not teacher.on_class_view
    teacher.press("f11")
    assert teacher.on_class_view


@pytest.mark.parametrize("button", ["swap", "display=0"])
def test_the_panel_does_not_follow_the_presenter_to_the_other_screen(start, laptop_windows, button):
    teacher = start("boston", size=None)
    teacher.press("t")
    teacher.click_on_laptop("tab-screen", button)
    assert teacher.on_class_view and "On the class screen" in teacher.laptop


def test_choosing_another_screen_with_no_presenter_closes_the_panel(start, laptop_windows):
    teacher = start("boston", size=None, presenter=False, display=0)
    teacher.press("t")
    teacher.click("tab-screen", "display=1")
    assert teacher.on_class_view


def test_turning_the_presenter_off_closes_the_panel_until_it_is_asked_for(start, laptop_windows):
    teacher = start("boston", size=None)
    teacher.press("t")
    teacher.click_on_laptop("tab-screen", "presenter=False")
    assert teacher.laptop is None and teacher.on_class_view
    teacher.press("t")
    assert "How it plays" in teacher.texts()


def test_with_one_screen_the_panel_stays_through_fullscreen(start):
    teacher = start("boston")
    teacher.press("t", "f11")
    assert "How it plays" in teacher.texts()
