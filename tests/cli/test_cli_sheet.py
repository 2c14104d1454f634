"""`classroom-dice sheet`, and the PDF that it writes."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from failing_disk import DENIED, FULL

from classroom_dice.cli import main

A4, LETTER = (595, 842), (612, 792)
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext reads the PDF back")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def quickly(monkeypatch):
    """For tests of where the file goes, the page's size stands in for the PDF."""
    monkeypatch.setattr("classroom_dice.cli.sheet.pdf_of", lambda paper: b"%d %d and more" % paper.size)


def text_of(name):
    return subprocess.run(["pdftotext", name, "-"], capture_output=True, check=True).stdout.decode()


@pytest.mark.parametrize(("paper", "size"), [("a4", A4), ("Letter", LETTER)])
def test_it_is_one_page_of_black_and_white_vectors(folder, capsys, paper, size):
    assert main(["sheet", "threes-colours", "--paper", paper, "-o", "s.pdf"]) == 0
    pdf = (folder / "s.pdf").read_bytes()
    assert (
        tuple(round(float(each)) for each in re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf).groups())
        == size
    )
    assert b"/Count 1\n" in pdf and b"/Subtype /Image" not in pdf
    assert capsys.readouterr() == ("", "") and os.listdir(folder) == ["s.pdf"]  # noqa: PTH208


@needs_poppler
def test_the_rules_in_force_and_any_title_can_be_searched_for(folder):
    title = "**{nb}** (x\\) Кости Ζάρια"
    (folder / "mine.toml").write_text(f"title = '{title}'", encoding="utf-8")
    assert main(["sheet", "mine.toml", "--set", "dice=4", "--set", "keep=lowest", "-o", "s.pdf"]) == 0
    assert title in text_of("s.pdf") and "Roll 4 dice. Keep the lowest." in text_of("s.pdf")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep their region elsewhere")
@pytest.mark.parametrize(
    ("variables", "width"),
    [
        ({"LANG": "en_US.UTF-8"}, b"215"),
        ({"LANG": "fr_CA"}, b"215"),
        ({"LANG": "es_ES@euro"}, b"210"),
        ({"LANG": "en_US", "LC_PAPER": "en_GB.UTF-8"}, b"210"),
        ({"LC_ALL": "es_MX.UTF-8", "LC_PAPER": "de_DE"}, b"215"),
        ({"LANG": "C.UTF-8"}, b"210"),
        ({}, b"210"),
    ],
)
def test_the_paper_goes_by_the_locale(quickly, folder, monkeypatch, variables, width):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    main(["sheet", "boston", "-o", "s.pdf"])
    assert (folder / "s.pdf").read_bytes().startswith(width)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["boston"], "-o sheet.pdf"),
        (["-o", "s.pdf"], "Name a game"),
        (["bostn", "-o", "s.pdf"], "boston"),
        (["boston", "--paper", "a3", "-o", "s.pdf"], "Use a4 or letter"),
        (["boston", "--set", "dice=99", "-o", "s.pdf"], "dice"),
        (["boston", "-o", "nowhere/s.pdf"], "No such file or directory"),
        (["boston", "-o", "."], "Is a directory"),
        (["boston", "-o", "new/"], "Is a directory"),
        (["boston", "-o", "x" * 300], "Can't write"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(quickly, folder, capsys, words, said):
    assert main(["sheet", *words]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert said in line and not list(folder.iterdir())


@pytest.mark.parametrize("fault", [FULL, DENIED])
def test_a_failed_write_names_the_cause_and_keeps_the_old_file(quickly, folder, capsys, disk, fault):
    (folder / "s.pdf").write_bytes(b"old")
    disk.fault = fault
    assert main(["sheet", "boston", "-o", "s.pdf"]) == 2
    assert os.strerror(fault) in capsys.readouterr().err
    assert [(path.name, path.read_bytes()) for path in folder.iterdir()] == [("s.pdf", b"old")]


@pytest.mark.skipif(sys.platform == "win32", reason="links and named pipes")
def test_a_link_or_a_pipe_is_written_through(quickly, folder):
    (folder / "link.pdf").symlink_to("real.pdf")
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert [main(["sheet", "boston", "-o", name]) for name in ("link.pdf", "pipe")] == [0, 0]
    assert os.read(reader, 99) == (folder / "real.pdf").read_bytes() != b""
    os.close(reader)


def test_a_dash_is_the_standard_output(quickly, capsysbinary):
    assert main(["sheet", "boston", "--paper", "a4", "-o", "-"]) == 0
    assert capsysbinary.readouterr().out == b"210 297 and more"
