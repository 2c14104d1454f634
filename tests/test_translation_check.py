"""`.ci/languages` finds every message, and fails on whatever a translation can get wrong."""

import runpy
import sys

import finding
import pytest
from po_files import left_to_do

ROOT = finding.ROOT
SOURCE = """
TABLE = {1: tr_later("Roll")}
def f(name, n):
    # Translators: after a turn.
    tr("{player} scored {score}", player=own(name), score=n)
    tr_as("noun", "Roll")
    tr_count("{count} point", "{count} points", n)
"""
POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\\n"

msgid "Roll"
msgstr "Rzuć"

msgid "{player} scored {score}"
msgstr "{score} dla: {player}"

msgctxt "noun"
msgid "Roll"
msgstr "Rzut"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "jeden punkt"
msgstr[1] "{count} punkty"
msgstr[2] "{count} punktów"
"""


@pytest.fixture
def found_in(tmp_path, monkeypatch):
    def found_in(text, path="classroom_dice/lesson/play.py"):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
        monkeypatch.setattr(finding, "ROOT", tmp_path)
        return finding.template()

    return found_in


@pytest.fixture
def polish(tmp_path, found_in):
    """Complete and compiled."""
    (path := tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    assert left_to_do(path, found_in(SOURCE), updating=True) == []
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def ids(messages):
    return [message.id for message in messages if message.id]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Rzuć"', '""', "missing"),
        ('"{count} punktów"', '""', "missing"),
        ('msgid "Roll"', '#, fuzzy\nmsgid "Roll"', "fuzzy"),
        ('msgid "Roll"', 'msgid "Gone"\nmsgstr "Nie ma"\n\nmsgid "Roll"', "stale"),
        ('msgctxt "noun"', 'msgctxt "verb"', "stale"),
        ('msgid_plural "{count} points"', 'msgid_plural "{count} dots"', "stale"),
        ("{score} dla", "{wynik} dla", "placeholders differ"),
        ("{score} dla", "dla", "placeholders differ"),
        ("{score} dla", "{score dla", "placeholders differ"),
        ("{score} dla", "{score:d} dla", "placeholders differ"),
        ("{score} dla", "{scor!e} dla", "placeholders differ"),
        ("Rzuć", "Rzuć {dice}", "placeholders differ"),
        ("{count} punkty", "punkty", "placeholders differ"),
        ("Rzuć", "Rzucaj", "not compiled"),
        ("n%10<=4", "n%10<=5", "not compiled"),
        ('msgstr "Rzuć"', "Rzuć", "can't be read"),
    ],
)
def test_each_fault_is_found_and_checking_changes_nothing(polish, old, new, fault):
    edit(polish, old, new)
    before = polish.read_bytes(), polish.with_suffix(".mo").read_bytes()
    assert any(each.startswith(fault) for each in left_to_do(polish, finding.template(), updating=False))
    assert (polish.read_bytes(), polish.with_suffix(".mo").read_bytes()) == before


@pytest.mark.parametrize("left", [None, b"", b"\xde\x12\x04\x95"])
def test_a_lost_or_damaged_mo(polish, left):
    polish.with_suffix(".mo").unlink() if left is None else polish.with_suffix(".mo").write_bytes(left)
    assert left_to_do(polish, finding.template(), updating=False) == ["not compiled"]


def test_an_update_drops_the_old_wording_and_keeps_the_rest(polish, found_in):
    reworded = found_in(SOURCE.replace("scored", "got"))
    assert left_to_do(polish, reworded, updating=True) == ["missing: ('{player} got {score}',)"]
    assert "Rzuć" in polish.read_text("utf-8") and "dla:" not in polish.read_text("utf-8")


def test_a_new_language_starts_with_its_own_plurals(tmp_path, found_in):
    assert len(left_to_do(tmp_path / "ar.po", found_in(SOURCE), updating=True)) == 4
    assert "msgstr[5]" in (tmp_path / "ar.po").read_text("utf-8")


def test_a_form_for_whole_millions_is_no_fault(polish):
    edit(polish, "n%10>=2 && n%10<=4", "n!=0 && n%1000000==0")
    assert left_to_do(polish, finding.template(), updating=True) == []


def test_notes_say_who_reads_it_and_what_fills_it(found_in):
    notes = found_in(SOURCE)["{player} scored {score}"].auto_comments
    assert [note[:10] for note in notes] == ["For pupils", "after a tu", "{player}: "]


def test_each_branch_and_each_asset_is_found_but_not_the_command_line(found_in):
    found_in('tr("Usage")', "classroom_dice/cli/play.py")
    found_in('title = "A"\n[[step]]\ngame = "boston"\nnote = "B"', "assets/lessons/one.toml")
    assert ids(found_in('messages.tr("C" if a else b or "D")')) == ["A", "B", "C", "D"]


def test_two_plurals_of_one_singular_are_refused(found_in):
    with pytest.raises(ValueError, match="Reword one"):
        found_in('tr_count("die", "dice", n); tr_count("die", "dies", n)')


def test_the_command_fails_on_a_language_with_no_file_and_a_file_with_no_language(
    polish, monkeypatch, capsys
):
    def status(*codes):
        monkeypatch.setattr(sys, "argv", ["languages", "--check", "--folder", str(polish.parent), *codes])
        with pytest.raises(SystemExit) as end:
            runpy.run_path(str(ROOT / ".ci/languages/__main__.py"), run_name="__main__")
        return end.value.code

    assert not status("pl")
    polish.with_stem("xx").touch()
    assert status()
    assert {"de.po: there is no such file", "xx.po: it has no line in classroom_dice/languages.py"} <= {
        *capsys.readouterr().out.splitlines()
    }
