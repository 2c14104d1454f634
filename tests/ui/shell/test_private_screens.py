"""Nothing of the teacher's moves to the projector unasked."""

import pygame
import pytest
from teacher import key_event

from classroom_dice.ui.screens.common.dialogs import notice
from classroom_dice.ui.screens.play.class_view import ClassView
from classroom_dice.ui.shell import display

LIST = "Zelda\tQuill\tasthma\nYorick\tMarsh\tepilepsy\nAna\tThorne\tnut allergy\n"


def preview(teacher):
    teacher.drop(LIST)


def dialog_on_the_preview(teacher):
    preview(teacher)
    teacher.app.open(notice(teacher.app, "Is Zelda a first name?"))


def panel(teacher):
    teacher.press("t")


def file_chooser(teacher):
    from classroom_dice.ui.screens.class_import import bringing_in

    bringing_in.choose_file(teacher.app)


def close_the_window(teacher, monkeypatch):
    teacher.send(pygame.Event(pygame.WINDOWCLOSE, window=teacher.app.windows.presenter.window))


def unplug(teacher, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 1)


def mirror(teacher, monkeypatch):
    monkeypatch.setattr(display, "overlap", lambda *windows: True)


def swap(teacher, monkeypatch):
    teacher.app.windows.swap()


def meet_an_error(teacher, monkeypatch):
    teacher.expects_trouble = True
    teacher.app.guarded(lambda: 1 / 0, teacher.now)


PRIVATE = [preview, dialog_on_the_preview, panel, file_chooser]


@pytest.fixture(autouse=True)
def any_screen(monkeypatch):
    """The tests' driver has one screen, so a window only pretends to move."""
    monkeypatch.setattr(display, "place", lambda *where: None)
    monkeypatch.setattr(display, "holding", lambda window: 0)


@pytest.mark.parametrize("change", [close_the_window, unplug, mirror, swap, meet_an_error])
@pytest.mark.parametrize("open_it", PRIVATE)
def test_what_was_open_on_the_laptop_closes(start, laptop_windows, monkeypatch, open_it, change):
    teacher = start("boston", size=None)
    open_it(teacher)
    private = teacher.app.windows.presenter.screens[1:]
    assert private
    change(teacher, monkeypatch)
    for _ in range(2):
        teacher.now += 1
        teacher.picture()
    assert not [
        screen for stack in teacher.app.windows.stacks for screen in stack.screens if screen in private
    ]


@pytest.mark.parametrize("open_it", PRIVATE)
def test_going_fullscreen_on_the_projector_leaves_them_behind(start, laptop_windows, open_it):
    teacher = start("boston")
    open_it(teacher)
    assert not isinstance(teacher.screen, ClassView)
    teacher.press("f11")
    assert teacher.on_class_view


def test_choosing_another_screen_with_no_presenter_closes_the_panel(start, laptop_windows):
    teacher = start("boston", size=None, presenter=False, display=0)
    teacher.press("t")
    teacher.click("tab-screen", "display=1")
    assert teacher.on_class_view


def test_turning_the_presenter_off_closes_the_panel_until_it_is_asked_for(start, laptop_windows):
    teacher = start("boston", size=None)
    teacher.app.open_panel("screen")
    teacher.app.refresh(teacher.now)
    [off] = [
        item for item in teacher.app.windows.presenter.items if item.id == "presenter=False" and item.action
    ]
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    teacher.send(
        *(pygame.Event(kind, pos=off.rect.center, button=1, window=laptop_windows[0]) for kind in kinds)
    )
    assert teacher.laptop is None and teacher.on_class_view
    teacher.send(key_event("t"))
    assert "How it plays" in teacher.texts()


def test_with_one_screen_the_panel_stays_through_fullscreen(start):
    teacher = start("boston")
    teacher.press("t", "f11")
    assert "How it plays" in teacher.texts()
