"""Word documents, and the rows that a workbook hides. Every name is invented."""

import io
import zipfile
from pathlib import Path

import pytest

from classroom_dice.storage.class_lists import read_file
from classroom_dice.storage.class_lists.sources import read_bytes
from classroom_dice.storage.files import StorageError

PUPILS = TEGAN, BEN, NIA, OSIAN = ["Tegan Holt", "Ben Vorra", "Nia Fenn", "Osian Pryce"]


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def docx(*blocks):
    def part(content):
        return f'<w:document xmlns:w="urn:word"><w:body>{content}</w:body></w:document>'

    others = {f"word/{name}.xml": part(p("Jo Fox")) for name in ("header1", "footer1", "comments")}
    return packed({"word/document.xml": part("".join(blocks)), **others})


def r(text, style=""):
    signs = text.replace("\v", "</w:t><w:br/><w:t>").replace("\t", "</w:t><w:tab/><w:t>")
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{signs}</w:t></w:r>"


def p(*lines):
    layout = "<w:pPr><w:tabs><w:tab/></w:tabs><w:numPr/></w:pPr>"
    return "".join(f"<w:p>{layout}{line if line.startswith('<') else r(line)}</w:p>" for line in lines)


def table(*rows):
    cells = ("".join(f"<w:tc>{c if c.startswith('<') else p(c)}</w:tc>" for c in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


LISTED = table(["Name", "Age"], *([each, "7"] for each in PUPILS))
DOCUMENTS = {
    "paragraphs": [p(*PUPILS)],
    "line breaks": [p("\v".join(PUPILS))],
    "a name in several runs": [p(r("Te") + r("gan ", "<w:b/>") + r("Holt"), *PUPILS[1:])],
    "tabs": [p("Surname\tForename", *("\t".join(each.split()[::-1]) for each in PUPILS))],
    "groups": [p(f"Red table: {TEGAN} and {BEN}", f"Blue table: {NIA} and {OSIAN}")],
    "a table between paragraphs": [p("Kestrels", "Autumn"), LISTED, p("Bring a coat on Friday.")],
    "a form above the table": [table(["Teacher:", "Jo Fox", "Room:", "Oak"]), LISTED],
    "a form above paragraphs": [table(["Teacher:", "Jo Fox"]), p(*PUPILS)],
    "a table in a table": [table([LISTED])],
    "a table in two parts": [table(["Name"], [TEGAN], [BEN]), p(""), table(["Name"], [NIA], [OSIAN])],
    "a table for each group": [p("Red table"), table([TEGAN], [BEN]), p("Blue table"), table([NIA], [OSIAN])],
    "a list in each cell": [table([p("Red table", TEGAN, BEN), p("Blue table", NIA, OSIAN)])],
    "a cell for each group": [table(["Table", "Pupils"], ["1", f"{TEGAN}\v{BEN}"], ["2", p(NIA, OSIAN)])],
    "names that wrap": [table(["Name"], *([each.replace(" ", "\v")] for each in PUPILS))],
    "a remark under a name": [table(["Name"], [p(TEGAN, "Asthma")], [BEN], [NIA], [OSIAN])],
    "parents on two lines": [table(["Name", "Parents"], *([each, p("Jo Fox", "Al Fox")] for each in PUPILS))],
    "merged cells": [
        table(
            ['<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + p("No."), "Name"],
            *(["1", "2", each] for each in PUPILS),
        )
    ],
    "tracked changes": [
        p(TEGAN, "<w:del><w:r><w:delText>Al Reed</w:delText></w:r></w:del>", f"<w:ins>{r(BEN)}</w:ins>"),
        p(f"<w:moveFrom>{r(OSIAN)}</w:moveFrom>", NIA, f"<w:moveTo>{r(OSIAN)}</w:moveTo>"),
    ],
    "a deleted row": [
        LISTED.replace(
            "</w:tbl>", f"<w:tr><w:trPr><w:del/></w:trPr><w:tc>{p('Al Reed')}</w:tc></w:tr></w:tbl>"
        )
    ],
    "hidden and crossed out": [p(*PUPILS, r("Al Reed", "<w:vanish/>"), r("Di Reed", "<w:strike/>"))],
    "a text box": [p(f"<w:r><w:Choice>{p(*PUPILS)}</w:Choice><w:Fallback>{p(*PUPILS)}</w:Fallback></w:r>")],
}


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_document(kind):
    reading = read_bytes(docx(*DOCUMENTS[kind]))
    assert ([row.pupil.full for row in reading.rows if row.ticked], reading.doubts) == (PUPILS, ())


def test_tables_under_different_captions_are_offered_one_at_a_time():
    oak, elm = table(["Name"], [TEGAN], [BEN]), table(["Name"], [NIA], [OSIAN])
    reading = read_bytes(docx(p("Oak"), oak, p("Elm"), elm))
    assert reading.sheets == ("Oak", "Elm")
    assert [pupil.full for pupil in reading.with_sheet("Elm").pupils] == [NIA, OSIAN]


@pytest.mark.parametrize(
    ("cause", "contents"),
    [
        ("unpacked", lambda: docx(p("a" * 11 * 2**20))),
        ("2,000 rows", lambda: docx(p(TEGAN) * 2001)),
        ("2,000 rows", lambda: docx(table([TEGAN]) * 2001)),
        ("1,000 columns", lambda: docx(table([TEGAN] * 1001))),
        ("far too long", lambda: docx("<w:p/>" * 10**6)),
        ("damaged", lambda: docx(p(TEGAN))[:200]),
        ("damaged", lambda: docx("<w:p>")),
        ("damaged", lambda: docx("<w:sdt>" * 5000, "</w:sdt>" * 5000)),
        ("damaged", lambda: packed({"word/document.xml": '<!DOCTYPE d [<!ENTITY a "Ava">]><d>&a;</d>'})),
        ("password", lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")),
        ("Save it as docx", lambda: b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le")),
        ("No names", lambda: docx()),
        ("No names", lambda: docx(p("Dear parents,", "The trip is on Friday, so bring a coat."))),
    ],
)
def test_refusals_name_the_file_and_the_cause(cause, contents, tmp_path):
    (path := tmp_path / "list.docx").write_bytes(contents())
    with pytest.raises(StorageError, match=f"'list.docx'.*{cause}"):
        read_file(path)


def xlsx(cells, hidden):
    with zipfile.ZipFile(Path(__file__).parents[1] / "class_lists" / "moodle_gradebook.xlsx") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    rows = "".join(
        f'<row r="{n}" hidden="{int(text in hidden)}">'
        f'<c r="A{n}" t="inlineStr"><is><t>{text}</t></is></c></row>'
        for n, text in enumerate(cells, 3)
    )
    return packed(
        parts | {"xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"}
    )


def ods(cells, hidden):
    rows = '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>' + "".join(
        f'<table:table-row table:visibility="{"filter" if text in hidden else "visible"}">'
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        "</table:table-row>"
        for text in cells
    )
    spaces = 'xmlns:table="urn:table" xmlns:office="urn:office" xmlns:text="urn:text"'
    content = f'<d {spaces}><table:table table:name="Oak">{rows}</table:table></d>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return packed({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_rows_that_a_filter_hides_are_offered_unticked(workbook):
    reading = read_bytes(workbook(["Name", *PUPILS], hidden=[TEGAN, NIA]))
    assert [pupil.full for pupil in reading.pupils] == [BEN, OSIAN]
    assert [(row.number, row.pupil.full) for row in reading.rows if row.why] == [(4, TEGAN), (6, NIA)]
