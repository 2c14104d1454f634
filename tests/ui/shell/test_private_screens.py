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
    click("rules", "save")


def file_chooser(teacher, click):
    teacher.press("t")
    click("tab-class", "choose-file")


def close_the_window(teacher, screens, monkeypatch):
    teacher.send(pygame.Event(pygame.WINDOWCLOSE, window=screens.windows[1]))


def unplug(teacher, screens, monkeypatch):
    screens.unplug()


def mirror(teacher, screens, monkeypatch):
    screens.plug_in(mirrored=True)


def meet_an_error(teacher, screens, monkeypatch):
    teacher.expects_trouble = True
    monkeypatch.setattr(display, "overlap", lambda *windows: 1 / 0)


PRIVATE = [preview, panel, dialog_on_the_panel, file_chooser]


@pytest.mark.parametrize("change", [close_the_window, unplug, mirror, meet_an_error])
@pytest.mark.parametrize("open_it", PRIVATE)
def test_what_was_open_on_the_laptop_closes(start, projector, screens, monkeypatch, open_it, change):
    teacher = start("boston", size=None)
    open_it(teacher, teacher.click_on_laptop)
    assert teacher.on_class_view and "On the class screen" not in teacher.laptop
    change(teacher, screens, monkeypatch)
    for _ in range(2):
        teacher.now += 1
        teacher.picture()
    if change is not close_the_window:
        teacher.click("Carry on" if change is meet_an_error else "OK")
    assert teacher.laptop is None and teacher.on_class_view


@pytest.mark.parametrize("open_it", PRIVATE)
def test_going_fullscreen_on_the_projector_leaves_them_behind(start, projector, open_it):
    teacher = start("boston")
    open_it(teacher, teacher.click)
    assert not teacher.on_class_view
    teacher.press("f11")
    assert teacher.on_class_view


@pytest.mark.parametrize("button", ["swap", "display=0"])
def test_the_panel_does_not_follow_the_presenter_to_the_other_screen(start, projector, button):
    teacher = start("boston", size=None)
    teacher.press("t")
    teacher.click_on_laptop("tab-settings", button)
    assert teacher.on_class_view and "On the class screen" in teacher.laptop


def test_choosing_another_screen_with_no_presenter_closes_the_panel(start, projector):
    teacher = start("boston", size=None, presenter=False, display=0)
    teacher.press("t")
    teacher.click("tab-settings", "display=1")
    assert teacher.on_class_view


def test_turning_the_presenter_off_closes_the_panel_until_it_is_asked_for(start, projector):
    teacher = start("boston", size=None)
    teacher.press("t")
    teacher.click_on_laptop("tab-settings", "presenter=False")
    assert teacher.laptop is None and teacher.on_class_view
    teacher.press("t")
    assert "How it plays" in teacher.texts()


def test_with_one_screen_the_panel_stays_through_fullscreen(start):
    teacher = start("boston")
    teacher.press("t", "f11")
    assert "How it plays" in teacher.texts()
