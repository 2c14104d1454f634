"""From a table to the pupils that the teacher meant. Every name is invented."""

import pytest

from classroom_dice.cli import main
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.class_lists import read_text
from classroom_dice.storage.class_lists.sources import read_bytes

THREE = "Tegan/Holt Bryn/Vorra Nia/Fox"
SCHOOL = "Forename,Surname,Reg\nTegan,Holt,4A\nBryn,Vorra,4B\nNia,Fox,4a\nNia,Reed,4A"


def read(lines):
    return read_text(lines.replace("|", "\n"))


def found(reading):
    return " ".join(f"{pupil.given}/{pupil.family}".strip("/") for pupil in reading.pupils)


def reasons(reading):
    return [row.why for row in reading.rows if not row.ticked]


@pytest.mark.parametrize(
    ("lines", "pupils"),
    [
        ("Tanuló neve;Anyja neve|Dudás Villő;Bán Éva|Rácz Hunor;Sós Ida", "Villő/Dudás Hunor/Rácz"),
        ("STT,Họ và tên|1,Lương Văn Khoa|2,Tạ Thị Diệp", "Khoa/Lương Văn Diệp/Tạ Thị"),
        ("Họ đệm,Tên|Lương Văn,Khoa|Tạ Thị,Diệp", "Khoa/Lương Văn Diệp/Tạ Thị"),
        ("No;Öğrencinin Adı;Öğrencinin Soyadı;Baba Adı|1;Tuna;Erk;Ali", "Tuna/Erk"),
        ("No,Nama Peserta Didik,Nama Ayah|1,Bayu Lestari,Joko|2,Intan Sari,Eko", "Bayu/Lestari Intan/Sari"),
        ("م,اسم الطالبة,اسم ولي الأمر|1,ريم الحربي,سعد الحربي", "ريم/الحربي"),
        ("שם התלמיד/ה|הילה ברק|עידו שחר", "הילה/ברק עידו/שחר"),
        ("Ονοματεπώνυμο μαθητή|Θάνος Ρήγας", "Θάνος/Ρήγας"),
        ("Név|Bíró Csongor Áron|Gál Emese", "Csongor Áron/Bíró Emese/Gál"),
        (
            "Idil Omar|Hodan Ahmed|Sagal Warsame|Ayan Dirie|Liban Elmi",
            "Idil/Omar Hodan/Ahmed Sagal/Warsame Ayan/Dirie Liban/Elmi",
        ),
        ("Name,Preferred name (if any)|Teagan Holt,Tegan|Bryn Vorra,|Nia Fox,", THREE),
        ("First,Last|Riya,Sen|Bryn,Vorra|Nia,Fox", "Riya/Sen Bryn/Vorra Nia/Fox"),
        ("Name|Riya Sen|Bryn Vorra|Nia Fox", "Riya/Sen Bryn/Vorra Nia/Fox"),
        ("Name|Tegan Holt SEN|Bryn Vorra|Nia Fox", THREE),
        ("Ho, Tegan|Vorra, Neve", "Tegan/Ho Neve/Vorra"),
        ("Mary Beth Holt|Juan Pablo Soto|Oliver Jack Fox", "Mary Beth/Holt Juan Pablo/Soto Oliver/Jack Fox"),
        ("María del Carmen Paz|Ana Souto Paz|Mary Rose", "María del Carmen/Paz Ana/Souto Paz Mary/Rose"),
        ("Abdul Karim Dar|Nor Izzah binti Omar", "Abdul Karim/Dar Nor Izzah/binti Omar"),
        ("نور الدين حداد|عبد العزيز|ريم محمد", "نور الدين/حداد عبد العزيز ريم/محمد"),
        ("First,Last,Known as|Teagan,Holt,Tegan|Bryn,Vorra,|Nia,Fox,n/a", THREE),
        ("Name,Preferred name|Teagan Holt,Tegan Holt|Bryn Vorra,|Nia Fox,-", THREE),
        ("Legal first name,Surname,Preferred last name|Tegan,Ash,Holt|Bryn,Vorra,|Nia,Fox,", THREE),
        ("Name;Vorname;Rufname|Holt;Ada Tegan;Tegan|Vorra;Bryn;|Fox;Nia;", THREE),
        ("Nom;Nom d'usage;Prénom|Holt;;Tegan|Ash;Vorra;Bryn|Fox;;Nia", THREE),
        ("Second name,Surname,Forename|,Holt,Tegan|Huw,Vorra,Bryn|,Fox,Nia", THREE),
        ("Name,Forename,Surname|Tegan Holt,,|Bryn Vorra,Bryn,Vorra|Nia Fox,,", THREE),
        ("Riya SEN|Léa MOREL|Jean Paul ROY", "Riya/SEN Léa/MOREL Jean Paul/ROY"),
        ("Riya Sen|Sam B|Tom Holt III", "Riya/Sen Sam/B Tom/Holt III"),
        ("Tegan SEN|Bryn EAL|Nia", "Tegan Bryn Nia"),
        ("First,Last|Tegan (EAL),Holt|Bryn,Vorra SEN|Nia - asthma,Fox PP", THREE),
        ("Name,Table,Group|Tegan Holt,1,Red|Bryn Vorra,2,Blue|Nia Fox,1,Red", THREE),
        ("Name,Hand,End date|Tegan Holt,Left,1/7/30|Bryn Vorra,Left,1/7/30|Nia Fox,Left,", THREE),
        ("Class ID,Name|7,Nia Fox|7,Nia Fox|7,Bryn Vorra", "Nia/Fox Nia/Fox Bryn/Vorra"),
        ("ID,Name|7,Nia Fox|8,Nia Fox", "Nia/Fox Nia/Fox"),
    ],
)
def test_a_clean_list_is_read_without_a_word(lines, pupils):
    reading = read(lines)
    assert (found(reading), reading.doubts, reasons(reading)) == (pupils, (), [])


@pytest.mark.parametrize(
    "note",
    """ - EAL| – needs a TA|—hearing aid|- Mother collects| (left-handed)| [SEN, PP]| (new| EAL| SEN/PP
     HA|-EAL
    , FSM| nut allergy| Nut Allergy| sits at the front|: Speech| * see file| ⭐
     - 1:1 TA| (a (b) c)""".replace("\n    ", "|").split("|"),
)
@pytest.mark.parametrize("heading", ["", "Name|"])
def test_a_note_is_no_part_of_a_name(heading, note):
    reading = read(f"{heading}Tegan Holt|Bryn Vorra{note}|Nia Fox")
    assert (found(reading), reading.doubts) == (THREE, ())


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (
            "Name,Pupil status|Tegan Holt,Current|Al Ash,Off roll|Bryn Vorra,Transferred in|Nia Fox,",
            "has left",
        ),
        ("Name,Date of leaving|Tegan Holt,|Al Ash,3/2/26|Bryn Vorra,|Nia Fox,", "has left"),
        ("Name,Active|Tegan Holt,1|Al Ash,0|Bryn Vorra,1|Nia Fox,1", "has left"),
        ("Name,Notes|Tegan Holt,left handed|Al Ash,Left in May|Bryn Vorra,|Nia Fox,", "has left"),
        ("Tegan Holt|Al Ash - moved school|Bryn Vorra|Nia Fox", "has left"),
        ("Tegan Holt|Al Ash (LEFT)|Bryn Vorra|Nia Fox", "has left"),
        ("UPN,Name,Club|A1,Tegan Holt,Art|A2,Bryn Vorra,Art|A1,Tegan Holt,Chess|A3,Nia Fox,", "a repeat"),
        ("501,Tegan Holt|501,Tegan Holt|502,Bryn Vorra|503,Nia Fox", "a repeat"),
        ("First,Last|Required,Required|Tegan,Holt|Bryn,Vorra|Nia,Fox", "an instruction"),
        ("First,Last|e.g. Jo,e.g. Bloggs|Tegan,Holt|Bryn,Vorra|Nia,Fox", "an instruction"),
        ("Name|One pupil to each row|Tegan Holt|Bryn Vorra|Nia Fox", "an instruction"),
        ("First,Last|Pupil's first name,Pupil's last name|Tegan,Holt|Bryn,Vorra|Nia,Fox", "a heading"),
        ("Name,Notes|Jo,Example|Tegan Holt,|Bryn Vorra,Moved seat|Nia Fox,", "an instruction"),
        ("STUDENTID,Name|A1,Tegan Holt|A1,Tegan Holt|A2,Bryn Vorra|A3,Nia Fox", "a repeat"),
        ("Tegan Holt|Ruby Group|Bryn Vorra|Nia Fox", "not a name"),
        ("Otters|Tegan Holt|Bryn Vorra|Nia Fox", "a heading"),
        ("MAPLE||Tegan Holt|Bryn Vorra|Nia Fox", "a heading"),
        ("Tegan Holt|Bryn Vorra|Nia Fox|Jo Ash - class teacher", "an adult"),
    ],
)
def test_a_row_is_left_out_with_its_reason(lines, why):
    reading = read(lines)
    assert (found(reading), reading.doubts, reasons(reading)) == (THREE, (), [why])


@pytest.mark.parametrize(
    ("lines", "question", "first", "answer", "then"),
    [
        ("Holt Maisie|Vorra Reuben|Fox Nia", "Holt a first name", "Maisie", "Yes", "Holt"),
        ("Ash Wyn|Birk Tegan|Coe Bryn|Dunn Nia|Eyre Cai", "Ash a first name", "Ash", "No", "Wyn"),
        ("Ash Wyn|Birk Tegan|Coe Ava|Dunn Nia|Eyre Cai", "Ash a first name", "Wyn", "No", "Wyn"),
        ("ΑΛΕΞΙΟΥ ΜΥΡΤΩ|ΠΕΤΡΑΚΗΣ ΦΟΙΒΟΣ", "ΑΛΕΞΙΟΥ a first name", "ΜΥΡΤΩ", "No", "ΜΥΡΤΩ"),
        ("Tan Wei Ling|Lim Jun Hao", "Tan a first name", "Wei Ling", "Yes", "Tan"),
        ("Holt;Tegan|Vorra;Bryn", "Vorra a first name", "Holt", "No", "Tegan"),
        ("James|Tegan Holt|Bryn Vorra|Nia Fox", "James a pupil", "James", "Yes", "James"),
        ("Maple|Tegan Holt|Bryn Vorra|Nia Fox", "Maple a pupil", "Maple", "No", "Tegan"),
        ("Mighty Oak||Tegan Holt|Bryn Vorra|Nia Fox", "Mighty Oak a pupil", "Mighty", "Yes", "Mighty"),
        (SCHOOL, "Which class?", "Tegan", "4B", "Bryn"),
        ("Tegan Holt,4A|Nia Fox,4A|Bryn Vorra,4B|Al Ash,4B", "Which class?", "Tegan", "4B", "Bryn"),
        ("Oak Class|Tegan Holt|Nia Fox||Elm Class|Bryn Vorra", "Which class?", "Tegan", "Elm Class", "Bryn"),
        ("4A|First,Last|Tegan,Holt||4B|First,Last|Bryn,Vorra", "Which class?", "Tegan", "4B", "Bryn"),
    ],
)
def test_one_answer_settles_a_doubt(lines, question, first, answer, then):
    reading = read(lines)
    assert question in plain(reading.question.words) and reading.pupils[0].given == first
    settled = reading.with_choices(
        next(it for label, it in reading.question.answers if plain(label) == answer)
    )
    assert (settled.pupils[0].given, settled.doubts) == (then, ())


def test_a_note_with_commas_does_not_make_columns():
    assert found(read("Holt, Tegan EAL|Vorra, Bryn - asthma, inhaler|Fox, Nia (PP, SEN)")) == THREE


def test_an_encoding_is_chosen_by_a_spelling():
    reading = read_bytes("Enikő Rácz\nVillő Papp".encode("cp1250"))
    answers = {plain(label): choices for label, choices in reading.question.answers}
    assert found(reading.with_choices(answers["Enikő"])) == "Enikő/Rácz Villő/Papp"


def plain(words):
    return "".join(filter(str.isprintable, words))


def test_a_spelling_outlasts_an_answer():
    reading = read(SCHOOL).with_name(2, Pupil("Nina", "Fox")).with_tick(3, False).with_group("4A")
    assert (reading.title, found(reading)) == ("4A", "Tegan/Holt Nina/Fox")
    assert reasons(reading) == ["", "another class"]


def test_the_command_reads_one_class_as_the_screen_shows_it(tmp_path, capsys):
    (path := tmp_path / "school.csv").write_text(SCHOOL)
    assert main(["names", str(path)]) == 0
    said = capsys.readouterr()
    assert said.out.count("\n") == 4 and "--group: 4A, 4B." in said.err
    assert main(["names", str(path), "--group", "4a", "--shown"]) == 0
    assert capsys.readouterr() == ("Tegan\nNia F.\nNia R.\n", "")
    assert main(["names", str(path), "--group", "5C"]) == 2
    assert "Choose from: 4A, 4B." in capsys.readouterr().err
