"""The shapes that class lists come in. Every name is invented."""

import json
from pathlib import Path

import pytest

from classroom_dice.cli import main
from classroom_dice.storage.class_lists import read_file, read_text
from classroom_dice.storage.class_lists.sources import read_bytes

LISTS = Path(__file__).parents[1] / "class_lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
TWO = ["Tegan/Holt", "Bryn/de la Vorra"]
WHOLE = ["Tegan/Holt", "Bryn/Vorra"]


def found(reading):
    assert not any(doubt.open for doubt in reading.doubts)
    return [f"{pupil.given}/{pupil.family}".strip("/") for pupil in reading.pupils]


@pytest.mark.parametrize("name", EXPECTED)
def test_the_command_prints_the_pupils_of_each_export(name, capsys):
    assert main(["names", str(LISTS / name)]) == 0
    assert capsys.readouterr().out.splitlines() == EXPECTED[name]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", " | ", ":", "    ", "，"])
def test_any_separator_line_end_and_kind_of_unicode(separator):
    rows = [("No", "Surname", "Forename"), ("1", "Holt", "Tegan"), ("2", "de la Vorra", "Bryn")]
    for end in ("\n", "\r\n", "\r", "\r\r\n", "\u2028"):
        text = end.join(map(separator.join, rows))
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
            assert found(read_bytes(text.encode(encoding))) == TWO


@pytest.mark.parametrize(
    "header",
    """Last Name;First Name|last_name;first_name|familyName;givenName|SURNAME;FORENAME(S)|Surname;Name
    Student Last Name;Student's first name|Legal Surname;Legal Forename|LASTNAME *;FIRSTNAME *|Name;Vorname
    Nachname des Schülers;Vorname des Schülers|NOM;PRENOM|Nom de l'élève;Prénom de l'élève|Apellidos;Nombre
    Cognome;Nome|Sobrenome;Nome|Achternaam;Roepnaam|Nazwisko;Imię|Příjmení;Jméno|Efternamn;Förnamn
    Soyadı;Adı|ФАМИЛИЯ;имя|Прізвище;Ім’я|Επώνυμο;Όνομα|姓;名|user.lastname;user.firstname
    Last name 1;First name 1""".replace("\n    ", "|").split("|"),
)
def test_headings_in_any_language_and_spelling(header):
    reading = read_text(f"{header}\nHolt;Tegan\nde la Vorra;Bryn")
    assert (found(reading), reading.doubts) == (TWO, ())


SHAPES = [
    ("sep=;\nFirst;Last\nTegan;Holt\nBryn;de la Vorra", TWO),
    ("1. Tegan Holt\n2) Bryn de la Vorra", TWO),
    ("• Tegan Holt\n- Bryn de la Vorra", TWO),
    ("1\tTegan Holt\n2\tBryn de la Vorra", TWO),
    ("Tegan Holt, Bryn de la Vorra", TWO),
    ("Tegan Holt <t@school.example>; Bryn de la Vorra <b@school.example>", TWO),
    ("Tegan, Bryn, Nia and Osian", ["Tegan", "Bryn", "Nia", "Osian"]),
    ("王伟、李娜、张敏", ["王伟", "李娜", "张敏"]),
    ("Holt, Tegan", TWO[:1]),
    ("Name\nHolt, Tegan\nde la Vorra, Bryn", TWO),
    ("Name,Class\nHolt, Tegan,4A\nde la Vorra, Bryn,4A", TWO),
    ("Holt, Tegan\nBryn de la Vorra", TWO),
    ("Last name, First name\nHolt, Tegan\nde la Vorra, Bryn", TWO),
    ("First name, Last name\nTegan, Holt\nBryn, de la Vorra", TWO),
    ("Nom et prénom\nHolt Tegan\nde la Vorra Bryn", TWO),
    ("Name (Last First);Form\nHolt Tegan;4\nde la Vorra Bryn;4", TWO),
    ("Tegan HOLT\nVORRA Bryn\nTJ Hill", ["Tegan/HOLT", "Bryn/VORRA", "TJ/Hill"]),
    ("Holt, Jr., Tegan\nBryn Vorra, Jr.", ["Tegan/Holt Jr.", "Bryn/Vorra Jr."]),
    ("№;Ф.И.О. ученика\n1;Жуков Глеб Ильич\n2;Белых Злата", ["Глеб/Жуков", "Злата/Белых"]),
    ("Жуков Иван\nЮдина Анна", ["Иван/Жуков", "Анна/Юдина"]),
    ("序号,学生姓名,性别\n1,王伟,男\n2,李娜,女", ["王伟", "李娜"]),
    ("Nombre;Apellido 1;Apellido 2\nIria;Souto;Paz", ["Iria/Souto Paz"]),
    ("Voornaam;Tussenvoegsel;Achternaam\nFenna;van der;Wal\nTies;;Bos", ["Fenna/van der Wal", "Ties/Bos"]),
    ("Name,First name\nTegan Holt,Tegan\nBryn de la Vorra,Bryn", TWO),
    ("Parent name,Teacher,Pupil name\nAl Holt,Jo Fox,Tegan Holt\nDi Vorra,Jo Fox,Bryn de la Vorra", TWO),
    ("Student,Name\n101,Tegan Holt\n102,Bryn de la Vorra", TWO),
    ("Class 4A\nTeacher: Jo Fox\n3 May 2026\n\nTegan Holt\nBryn de la Vorra\nTotal: 2", TWO),
    ("Mrs Fox\nTegan Holt\nAl Reed (teacher)\nBryn de la Vorra (new)\nTest Student", TWO),
    ("Name:,Class 4\n\nFirst,Last\nTegan,Holt\n\nFirst,Last\nBryn,de la Vorra\nAverage,", TWO),
    ("Name,Role\nJo Fox,Non-editing teacher\nTegan Holt,Student\nBryn de la Vorra,Student", TWO),
    ("Jo Fox,teacher\nTegan Holt,student\nBryn de la Vorra,student", TWO),
    ("Name;Status\nTegan Holt;active\nAl Reed;withdrawn\nBryn de la Vorra;active", TWO),
    ("Jina;Alama\nTegan Holt;4\nBryn de la Vorra;5", TWO),
    ('First,Last,Notes\nTegan,Holt,"two\nlines; here"\nBryn,de la Vorra,', TWO),
    ('First,Last\nTegan,"Holt\nBryn,de la Vorra', TWO),
    ("Spring trip\n\nTegan Holt\nBryn de la Vorra\nNia Fox", [*TWO, "Nia/Fox"]),
    ("Values\nHolt, Tegan\nde la Vorra, Bryn\nFox, Nia", [*TWO, "Nia/Fox"]),
    ("```txt\n**Tegan Holt**\n<b>Bryn</b>&nbsp;de la Vorra\n```", TWO),
    ("Tegan Holt;NaN;2016\nBryn de la Vorra;4;2016", TWO),
    ("Students\nTegan Holt\nBryn de la Vorra\n\nTeachers\nJo Fox", TWO),
    ("Tegan Holt t@school.example\nBryn de la Vorra - 01/02/2016", TWO),
    ("Ava Ben Tegan Dan", ["Ava", "Ben", "Tegan", "Dan"]),
    ("Surname, forename\nHolt Tegan\nde la Vorra Bryn", TWO),
    ("Name (Last),Name (First)\nHolt,Tegan\nde la Vorra,Bryn", TWO),
    ("Tegan, 4A\nBryn, 4A", ["Tegan", "Bryn"]),
    ("Holt;Emma;f\nVorra;Noah;m", ["Emma/Holt", "Noah/Vorra"]),
    (
        "Nan\nNone\nTrue\nMay\nNull\nMary Beth\nSam 2",
        ["Nan", "None", "True", "May", "Null", "Mary Beth", "Sam 2"],
    ),
    ("First,Last\n=1+1,Holt\nMay,Child\nAd,Parent\nSuri,", ["=1+1/Holt", "May/Child", "Ad/Parent", "Suri"]),
    ("Name\nTegan\n=1+1\nBryn", ["Tegan", "=1+1", "Bryn"]),
    ("Tegan\nAd\nBryn\nNia", ["Tegan", "Ad", "Bryn", "Nia"]),
    (
        "Tegan Room\nBryn Points\nNia List\nOsian Holt",
        ["Tegan/Room", "Bryn/Points", "Nia/List", "Osian/Holt"],
    ),
    ("tegan holt\nbryn vorra", ["tegan/holt", "bryn/vorra"]),
    ("| First | Last |\n|---|---|\n| Tegan | Holt |\n| Bryn | de la Vorra |", TWO),
    ("<html><table><tr><th>First<th>Last<tr><td><b>Tegan</b><td>Holt<tr><td>Bryn<td>de&nbsp;la Vorra", TWO),
    (
        '<?xml version="1.0"?><Workbook><Table><Row><Cell ss:Index="2"><Data>Name</Data></Cell></Row>'
        "<Row><Cell/><Cell><Data>Tegan Holt</Data></Cell></Row></Table></Workbook>",
        TWO[:1],
    ),
]


@pytest.mark.parametrize(("text", "pupils"), SHAPES)
def test_shapes(text, pupils):
    assert found(read_text(text)) == pupils


@pytest.mark.parametrize(
    ("encodings", "names"),
    [
        ("cp1252 mac-roman cp850", "Maëlys Brûlé,Gaël Lefèvre,Noé Côté,Loïc Bérard"),
        ("cp1252 mac-roman cp850", "Jörn Müller,Käthe Groß,Sören Bäcker,Änne Weiß"),
        ("cp1250 iso8859-2", "Błażej Wójcik,Żaneta Dąbrowska,Józef Woźniak,Staś Król"),
        ("cp1250", "Vojtěch Dvořák,Růžena Černá,Zdeněk Šťastný,Aleš Kříž"),
        ("cp1251 koi8-r cp866 mac-cyrillic", "Глеб Жуков,Злата Белых,Фёдор Чернов,Ярослав Цой"),
        ("cp1253", "Θάνος Παππάς,Ζωή Βλάχου,Φώτης Ρήγας"),
        ("cp1254", "Barış Yılmaz,Tuğba Şahin,Işıl Çelik,Doğan Öztürk"),
        ("cp1255", "יעל כהן,איתי לוי,שירה מזרחי,עומר פרץ,רוני ביטון"),
        ("cp1256", "خالد حسن,نور سعيد,هدى صالح,زياد منصور"),
        ("cp1257", "Līga Bērziņa,Mārtiņš Kalniņš,Kārlis Liepa,Dace Krūmiņa"),
        ("cp874", "สมชาย ใจดี,มาลี สุขใส,อนันต์ ทองคำ"),
        ("gbk", "王伟,李娜,欧阳雪,袁子涵"),
        ("big5", "陳怡君,林志豪,黃雅婷,蕭家瑋"),
        ("cp932 euc_jp", "佐藤花子,高橋翔太,森川ひなせ,長谷川蓮,岡本結衣"),
        ("cp949", "김민준,이서연,한도율,문하은"),
    ],
)
def test_code_pages_are_told_apart(encodings, names):
    for encoding in encodings.split():
        reading = read_bytes(names.replace(",", "\r\n").encode(encoding))
        assert [pupil.full for pupil in reading.pupils] == names.split(",")


def test_an_encoding_in_doubt_is_named_and_can_be_changed_without_losing_ticks():
    reading = read_bytes("Enikő Tóth\nRéka Papp".encode("cp1250")).with_tick(1, False)
    assert "Central European" in reading.doubts[0].words
    settled = reading.with_encoding("cp1250")
    assert (found(settled), settled.doubts) == (["Enikő/Tóth"], ())


@pytest.mark.parametrize("name", ["ZoÃ« Holt", "Ma?gorzata Holt", "Zo\ufffd Holt"])
def test_letters_that_another_program_spoiled_are_pointed_out(name):
    assert "damaged" in read_text(f"Name\nBryn Vorra\n{name}").doubts[0].words


@pytest.mark.parametrize(
    "text",
    [
        "Holt;Tegan\nVorra;Bryn",
        "Ava Holt\tBen Fox\nCleo Reed\tDan Vorra",
        "Name;Meals\n;Packed Lunch\n;Hot Dinner",
        "Ava, Holt\nBen, Vorra",
        "Ava\tBen\nCleo\tDan",
        "First,Last,First,Last\nAva,Holt,Ben,Holt",
    ],
)
def test_unclear_columns_are_asked_about(text):
    assert [doubt.about for doubt in read_text(text).doubts if doubt.open] == ["columns"]


def test_the_command_names_the_flag_that_settles_a_doubt(tmp_path, capsys):
    (path := tmp_path / "list.csv").write_text("Holt;Tegan\nVorra;Bryn")
    assert main(["names", str(path)]) == 2
    said = capsys.readouterr()
    assert not said.out and "--columns" in said.err and "2 (Tegan)" in said.err
    for columns, printed in (("2,1", "Tegan Holt\nBryn Vorra\n"), ("all", "Holt\nTegan\nVorra\nBryn\n")):
        assert main(["names", str(path), "--columns", columns]) == 0
        assert capsys.readouterr() == (printed, "")
    for wrong in ("--columns=3", "--columns=1,1", "--columns=", "--encoding=klingon", "--encoding=rot13"):
        assert main(["names", str(path), wrong]) == 2
        assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize(
    "text",
    [
        "Name,Password,Born,Town\nTegan Holt,Sunshine,May,Ely\nBryn Vorra,Rainbow,June,Rye",
        "Tegan Holt,sunshine,1/2/2016,t@school.example\nBryn Vorra,rainbow,3/4/2016,b@school.example",
        "Tegan Holt,TigerMoon\nBryn Vorra,BlueFrog",
    ],
)
def test_private_columns_are_not_offered(text):
    reading = read_text(text)
    assert (found(reading), len(reading.columns)) == (WHOLE, 1)


def test_a_private_cell_among_the_names_is_not_kept_even_to_show():
    reading = read_text("Name\nTegan Holt\nt@school.example\n07700 900123\nBryn Vorra").with_tick(1, True)
    assert [row.pupil.full for row in reading.rows] == ["Tegan Holt", "", "", "Bryn Vorra"]
    assert found(reading) == WHOLE


def test_an_old_workbook():
    reading = read_file(LISTS / "old_excel.xls")
    assert (reading.title, found(reading)) == ("old excel", ["Jördis/Quellhorst", "Tamme/Umbach"])
