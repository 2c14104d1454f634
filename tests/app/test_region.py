import csv
import sys
from types import SimpleNamespace

import pytest

from classroom_dice.app.platform import region
from classroom_dice.cli import main


def on_windows(monkeypatch, separator, decimal):
    monkeypatch.setattr(region, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(region, "windows_setting", {0xC: separator, 0xE: decimal}.get, raising=False)


@pytest.mark.parametrize(
    ("separator", "decimal", "wanted"),
    [(",", ".", ","), (";", ",", ";"), (";", ".", ";"), ("|", ".", "|"), (",", ",", ";"), ("", "", ",")],
)
def test_the_separator_is_the_one_that_excel_expects(monkeypatch, separator, decimal, wanted):
    on_windows(monkeypatch, separator, decimal)
    assert region.list_separator() == wanted


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows")
def test_windows_answers():
    assert region.windows_setting(0xC) == region.list_separator()


def test_the_panel_follows_the_region_and_the_command_does_not(start, home, monkeypatch, capsys):
    on_windows(monkeypatch, ";", ",")
    teacher = start("boston")
    teacher.finish_match()
    teacher.press("t")
    teacher.click("Results", "Export")
    (path,) = (home / "exports").iterdir()
    assert main(["export"]) == 0
    rows = list(csv.reader(capsys.readouterr().out.splitlines()))
    assert len(rows) > 1 and len(rows[0]) > 1
    assert list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=";")) == rows
