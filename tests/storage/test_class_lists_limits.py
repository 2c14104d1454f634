"""Workbooks, files that are too large or no list, and arbitrary bytes."""

import io
import os
import zipfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom_dice.storage.class_lists import read_file, read_text
from classroom_dice.storage.class_lists.sources import read_bytes
from classroom_dice.storage.files import StorageError

LISTS = Path(__file__).parents[1] / "class_lists"
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(**cells):
    with zipfile.ZipFile(LISTS / "moodle_gradebook.xlsx") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    row = "".join(f'<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>' for at, text in cells.items())
    sheet = f"<worksheet><sheetData><row>{row}</row></sheetData></worksheet>"
    return packed(parts | {"xl/worksheets/sheet1.xml": sheet})


def ods(repeats=1, **sheets):
    row = (
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        "</table:table-row>"
    )
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row.format, cells))}</table:table>'
        for name, cells in sheets.items()
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return packed({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": f"<d>{tables}</d>"})


def test_one_of_several_sheets_is_read_and_the_others_are_offered():
    reading = read_bytes(ods(Notes=["2026"], Oak=["Name", "Tegan"], Elm=["Name", "Bryn"]))
    assert (reading.sheets, reading.pupils[0].full) == (("Oak", "Elm"), "Tegan")
    assert "Only 'Oak' was read" in reading.doubts[0].words
    other = reading.with_sheet("Elm")
    assert (other.title, other.pupils[0].full, other.doubts) == ("Elm", "Bryn", ())


REFUSALS = [
    ("10 MB", lambda: b"a" * (10 * 2**20 + 1)),
    ("2,000 rows", lambda: b"Tegan\n" * 2001),
    ("2,000 rows", lambda: b"A\n" * 5_000_000),
    ("2,000 rows", lambda: b"<table>" + b"<tr><td>Tegan" * 100_000),
    ("2,000 rows", lambda: xlsx(A1="Name", XFD1048576="Tegan")),
    ("2,000 rows", lambda: ods(repeats=5000, Oak=["Tegan"])),
    ("(2,000 rows|spread too far)", lambda: ods(repeats=2**31, Oak=["Tegan"])),
    ("1,000 columns", lambda: xlsx(A1="Name", XFD2="Tegan")),
    ("long lines", lambda: b"a," * 1_000_000),
    ("unpacked", lambda: xlsx(A1="a" * 11 * 2**20)),
    ("damaged", lambda: xlsx(A1="Tegan")[:900]),
    ("damaged", lambda: (LISTS / "old_excel.xls").read_bytes()[:1500]),
    ("password", lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")),
    ("Word document is damaged", lambda: packed({"word/document.xml": "Tegan"})),
    ("zip archive", lambda: packed({"list.csv": "Tegan"})),
    ("PDF", lambda: b"%PDF-1.7\nTegan"),
    ("picture", lambda: b"\x89PNG\r\n\x1a\n"),
    ("kind of data", lambda: Random(1).randbytes(3000)),
    ("no table", lambda: b"<!DOCTYPE html><p>Please sign in</p>"),
    ("empty", lambda: b"\xef\xbb\xbf \r\n"),
    ("No names", lambda: b"First name,Last name\n"),
    ("No names", lambda: b"Student,ID,Section,Final Score"),
    ("No names", lambda: b"1,2,3\n4,5,6\n"),
    ("No names", lambda: b"t@school.example\nb@school.example"),
    ("No names", lambda: b'{"name": "Tegan",\n "age": 9}'),
    (
        "No names",
        lambda: b"Dear parents,\nThe trip is on Friday, so bring a coat.\nWe will be back by four.\n",
    ),
    ("No names", lambda: b"It rained all day, and the wind blew, but we went out, as we always do."),
    (
        "No names",
        lambda: b"import os\nimport sys\n\ndef main():\n    print(os.name, sys.argv)\n    return 0\n",
    ),
]


@pytest.mark.parametrize(("cause", "contents"), REFUSALS)
def test_refusals_name_the_file_and_the_cause(cause, contents, tmp_path):
    (path := tmp_path / "list.xls").write_bytes(contents())
    with pytest.raises(StorageError, match=f"'list.xls'.*{cause}"):
        read_file(path)


def test_the_longest_list_is_read():
    assert len(read_text("Tegan Holt\n\n" * 2000).pupils) == 2000


def test_what_is_no_file_is_refused_without_waiting(tmp_path):
    causes = {tmp_path: "a folder", tmp_path / "lost.csv": "Check the name"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        causes[tmp_path / "pipe"] = "a pipe"
    for path, cause in causes.items():
        with pytest.raises(StorageError, match=cause):
            read_file(path)


def is_refused_or_gives_clean_names(read, given):
    with suppress(StorageError):
        first = read(given)
        changed = [first.with_role(each.number, "given") for each in first.columns[:2]]
        for reading in (first, first.with_order(True), first.with_roles({}), *changed):
            for pupil in reading.pupils:
                assert 0 < len(pupil.full.encode().decode()) <= 121
                assert min(pupil.full) >= " " and "@" not in pupil.full


@SEEDED
@given(
    st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04", b"<table><tr><td>", b"Name,"]), st.binary(max_size=200)
)
def test_arbitrary_bytes(start, rest):
    is_refused_or_gives_clean_names(read_bytes, start + rest)


def test_arbitrary_text_made_of_what_lists_are_made_of():
    pieces = [*'\n\n\n,,;\t" (). 1@\0\ud800', "Name", "First", "Last", "Ava", "HOLT", "Student", "sep=", "王"]
    random = Random(1)
    for _ in range(1000):
        is_refused_or_gives_clean_names(read_text, "".join(random.choices(pieces, k=random.randint(1, 25))))


@pytest.mark.parametrize("path", sorted(LISTS.glob("[a-z]*")), ids=lambda path: path.name)
def test_damaged_copies(path):
    random = Random(path.name)
    for _ in range(6):
        data = bytearray(path.read_bytes())
        for _ in range(random.randint(1, 12)):
            data[random.randrange(len(data))] = random.randrange(256)
        is_refused_or_gives_clean_names(read_bytes, bytes(data))
