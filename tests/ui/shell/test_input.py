"""Keys that are held, input methods, software remotes, and things that are dropped."""

import ctypes
import os
import struct
import subprocess
import sys

import pygame
import pytest
from teacher import key_event, texts_of

from classroom_dice.cli import main
from classroom_dice.ui.shell import launch
from classroom_dice.ui.shell.dragged_text import put_together

# Windows' own queue of keys, with no scan codes in it.
REMOTE = """
import ctypes, time
from classroom_dice.ui.shell import launch
import pygame
app = launch.open_app(launch.Launch(players=("Ana",), windowed=(800, 600)), 0)
app.session.change(sound=False)
app._press = lambda key, now: print(key) or (key == "b" and app.quit())
keys, draw, end = [0x20, 0x22, 0x21, 0x74, 0x42], app.draw, time.monotonic() + 10
def send(now):
    draw(now)
    for key in keys:
        for message, flags in ((0x100, 1), (0x101, 0xC0000001)):
            window = ctypes.windll.user32.FindWindowW(None, "Remote")
            ctypes.windll.user32.PostMessageW(window, message, key, ctypes.c_size_t(flags))
    keys.clear()
    app.running &= now < end
app.stack.window.title, app.draw = "Remote", send
launch._loop(app)
"""


@pytest.fixture
def typist(start):
    """At an empty field, for a game's title."""
    teacher = start("boston")
    teacher.press("t")
    teacher.click("rules", "save")
    teacher.press("backspace")
    return teacher


def hold(teacher, key, seconds):
    teacher.send(down := key_event(key), wait=0)
    for _ in range(int(seconds * 16)):
        teacher.now += 1 / 16
        teacher.picture()
    teacher.send(pygame.Event(pygame.KEYUP, down.dict))
    teacher.picture()


def compose(teacher, text):
    teacher.send(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))


def field(teacher):
    return "".join(teacher.texts("field"))


@pytest.mark.parametrize(("seconds", "left"), [(0.4, "abcdefghi"), (0.7, "abcde"), (2, "")])
def test_a_held_backspace_goes_on_after_a_pause(typist, seconds, left):
    typist.type("abcdefghij")
    hold(typist, "backspace", seconds)
    assert field(typist) == left


def test_a_held_arrow_goes_on(typist):
    typist.type("nastasia")
    hold(typist, "left", 2)
    typist.type("A")
    assert field(typist) == "Anastasia"


@pytest.mark.parametrize("key", ["space", "page down", "right", "left"])
def test_a_held_key_takes_one_step_in_a_game(start, key):
    once, held = start("boston"), start("boston")
    for teacher in (once, held):
        teacher.press("space", "space", "space")
    once.press(key)
    hold(held, key, 3)
    assert held.words == once.words


def test_a_key_that_is_held_as_its_field_closes_does_nothing_more(typist):
    typist.send(key_event("left"), wait=0)
    typist.click("Cancel")
    typist.picture()
    assert typist.focus == ""


def test_an_input_methods_letters_show_at_the_caret_until_it_is_done(typist, monkeypatch):
    monkeypatch.setattr(pygame.key, "set_text_input_rect", (places := []).append)
    typist.type("AB")
    typist.press("left")
    compose(typist, "wang")
    marks = {item.id: item.rect for item in typist.items}
    assert field(typist) == "AwangB" and abs(marks["composing"].right - marks["caret"].left) <= 1
    assert places[-1] == marks["caret"] and os.environ["SDL_IME_SHOW_UI"] == "1"
    typist.type("王")
    assert field(typist) == "A王B" and not any(item.id == "composing" for item in typist.items)


def test_keys_belong_to_the_input_method_while_it_composes(typist):
    typist.type("Ana")
    compose(typist, "li")
    typist.press("backspace", "enter", "escape")
    assert field(typist) == "Ana"


def test_a_tap_on_ok_keeps_an_open_syllable(typist):
    typist.type("민")
    compose(typist, "수")
    typist.click("OK")
    assert "민수" in typist.words


def test_composing_outside_a_field_blocks_no_key(start):
    teacher = start("boston")
    compose(teacher, "t")
    teacher.press("t")
    assert not teacher.on_class_view


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows sends such keys")
def test_keys_with_no_scan_code_arrive():
    environment = os.environ | {"SDL_VIDEODRIVER": "windows"}
    done = subprocess.run(
        [sys.executable, "-c", REMOTE], env=environment, input="", capture_output=True, text=True
    )
    if "NoDisplay" in done.stderr or "pygame.error" in done.stderr:
        pytest.skip("there is no desktop")
    assert done.stdout.splitlines() == ["space", "page down", "page up", "f5", "b"], done.stderr


def test_dragged_lines_make_one_preview(start):
    teacher = start("boston")
    teacher.drop("Ana\nZoë\n\nБоря")
    assert {"Ana", "Zoë", "Боря"} <= set(teacher.texts())
    teacher.press("escape")
    assert teacher.on_class_view


def test_only_the_numbers_of_real_letters_are_spelt_back():
    assert put_together([r"\U00020bb7\u7530", r"\ud800 \Uffffffff C:\users"]).splitlines() == [
        "𠮷田",
        r"\ud800 \Uffffffff C:\users",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' drops are always in UTF-8")
@pytest.mark.parametrize("kind", [pygame.DROPTEXT, pygame.DROPFILE])
@pytest.mark.parametrize("others", [0, 300])
def test_a_drop_that_pygame_cannot_decode_is_refused_whole(start, kind, others):
    teacher = start("boston")
    sdl = ctypes.CDLL(pygame.event.__file__)  # pygame itself can't post such an event.
    sdl.SDL_strdup.restype = ctypes.c_void_p
    for text in [*[b"Ana"] * others, "Zoë".encode("latin-1"), *[b"Ben"] * others]:
        assert sdl.SDL_PushEvent(struct.pack("IIP40x", kind, 0, sdl.SDL_strdup(text))) == 1
    pygame.event.post(pygame.Event(pygame.DROPCOMPLETE))
    for _ in range(2):
        teacher.deliver_events()
    assert "can't be read" in teacher.words
    teacher.press("space")
    assert teacher.on_class_view


FILES = {
    "class.csv": ("Ana\nBen\nCleo\n", "Cleo"),
    "game.toml": ("dice = 4\n", "Play this game?"),
    "lesson.toml": ('[[step]]\ngame = "dice"\n', "Start this lesson?"),
    "empty.csv": ("", "Just so you know"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_on_the_icon_opens_as_it_would_on_the_window(start, tmp_path, monkeypatch, name):
    content, words = FILES[name]
    (path := tmp_path / f"Zoë's {name}").write_text(content)
    shown = []
    with monkeypatch.context() as patch:
        patch.setattr(launch, "_loop", lambda app: shown.extend(texts_of(app.stack.items)))
        assert main([str(path), "--windowed", "800x600"]) == 0
    teacher = start()
    teacher.drop(path)
    assert words in shown and shown == teacher.texts()


def test_a_typed_name_or_a_missing_file_is_still_no_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text("dice = 4\n")
    assert main(["mine.toml"]) == main([str(tmp_path / "gone.csv")]) == 2
    said = capsys.readouterr().err
    assert said.count("There is no command") == 2 and "use --game mine.toml" in said
