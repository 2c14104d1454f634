"""Lists that don't have one pupil on each row. Every name is invented."""

import pytest

from classroom_dice.storage.class_lists import read_text

GIVEN = ["Tegan", "Ben", "Nia", "Osian", "Ava", "Wilf"]
WHOLE = ["Tegan Holt", "Ben Vorra", "Nia Fenn", "Osian Pryce", "Ava Quint", "Wilf Garrod"]


def found(text):
    reading = read_text(text)
    assert not reading.doubts
    return [pupil.full for pupil in reading.pupils]


def found_and_nothing_else(text):
    assert all(row.ticked for row in read_text(text).rows)
    return found(text)


@pytest.mark.parametrize(
    "markers",
    [
        *(
            [bullet] * 6
            for bullet in ("➢ ", "→", "✓ ", "\uf0d8\t", "\uf0a7 ", "o\t", "o ", "§ ", "Ø\t", "v ")
        ),
        *(
            [bullet] * 6
            for bullet in ("> ", "+ ", "* [ ] ", "[x] ", "☑\ufe0f ", "👩🏽\u200d🎓 ", "・", "  ‣\t")
        ),
        "①②③④⑤⑥",
        [f"{letter}. " for letter in "ABCDEF"],
        [f"({letter})\t" for letter in "abcdef"],
        [f"{numeral}. " for numeral in ("I", "II", "III", "IV", "V", "VI")],
        [f"{numeral}.\t" for numeral in ("i", "ii", "iii", "iv", "v", "vi")],
        *([form.format(n) for n in range(1, 7)] for form in ("[{}] ", "1.{} ", "{}\ufe0f\u20e3 ", "No. {} ")),
        ["•\t", "o\t", "", "- ", "▪ ", "•"],
    ],
)
def test_any_bullet_or_numbering(markers):
    assert found_and_nothing_else("\n".join(map("".join, zip(markers, WHOLE, strict=True)))) == WHOLE


@pytest.mark.parametrize(
    "pupils",
    [
        ["A. Holt", "B. Vorra", "N. Fenn"],
        ["O Briain", "Tegan Holt", "Ben Vorra"],
        ["Tegan Page", "Ben Side", "Tegan Page", "Nia Green"],
        ["Juan Carlos Souto Paz", "Ana Belén Ortega y Gasset", "Iria Noa Rego Lago"],
        ["Tegan M Holt", "Ben M Vorra", "Nia F Fenn", "Osian M Pryce"],
        ["Tegan M", "Ben F", "Nia M", "Osian W"],
        ["Tegan", "Ben", "Tegan", "Ben", "Sam 1", "Sam 2"],
    ],
)
def test_what_only_looks_like_a_layout_is_left_alone(pupils):
    assert [pupil.full for pupil in read_text("\n".join(pupils)).pupils] == pupils


def test_namesakes_under_a_heading_are_not_a_second_column():
    pupils = ["Osian", "Wilf", "Bryn", "Tegan", "Bryn", "Carys", "Bryn", "Nia", "Bryn"]
    assert found("\n".join(["Name", *pupils])) == pupils


@pytest.mark.parametrize("link", ["s/o", "d/o", "S/O", "A/L", "A/P", "a/l"])
def test_a_slash_inside_a_name(link):
    reading = read_text(f"Arun {link} Muthu\nTegan Holt\nMeena Devi {link} Velu")
    assert [pupil.given for pupil in reading.pupils] == ["Arun", "Tegan", "Meena Devi"]
    assert found(f"Arun {link} Muthu / Tegan Holt / Ben Vorra") == [f"Arun {link} Muthu", *WHOLE[:2]]


@pytest.mark.parametrize(
    "form",
    [
        "{}, {}, {},\n{}, {}, {}",
        "{}, {}, {}, {}\n{} and {}.",
        "{}; {}; {}; {};\n{}; {}",
        "{}، {}، {}، {}، {}، {}",
        "{} / {} / {} / {} / {} / {}",
        "• {} • {} • {} • {} • {} • {}",
        "1. {} 2. {} 3. {} 4. {} 5. {} 6. {}",
        "Names: {}, {}, {}, {}, {}, and {}",
        "Red table: {}, {} and {}\nBlue table: {}, {} & {}",
        "Red table: {}\t{} and {}\nBlue table: {}\t{} and {}",
        "Table 1 - {}, {}\nTable 2 - {}, {}, {}\nTable 3 - {}",
        "Otters: {}, {}, {}\n\nHerons: {}, {}, {}",
        "Otters\n{}, {}, {}\n\nHerons\n{}, {}, {}",
        "• Boys: {}, {}, {}\n• Girls: {}, {}, {}",
        "Group 1\t{}\t{}\t{}\nGroup 2\t{}\t{}\t{}",
        "Otters\t{}, {}, {}\nHerons\t{}, {}, {}",
        "Table\tPupils\nOtters\t{}, {} and {}\nHerons\t{}, {} and {}",
        "Red\tBlue\tGreen\n{0}\t{2}\t{4}\n{1}\t{3}\t{5}",
        "Table 1,Table 2\n{0},{4}\n{1},{5}\n{2},\n{3},",
    ],
)
@pytest.mark.parametrize("pupils", [GIVEN, WHOLE])
def test_several_names_on_a_line(form, pupils):
    assert found_and_nothing_else(form.format(*pupils)) == pupils


def test_lines_of_known_given_names_are_not_columns():
    assert found("Ava, Ben, Cleo\nDan, Eve, Finn") == ["Ava", "Ben", "Cleo", "Dan", "Eve", "Finn"]


def test_a_message_with_a_name_that_wraps():
    text = "Hello Jo, here they are:\n{}, {}, Nia\nFenn, {}, {} and {}.".format(*WHOLE[:2], *WHOLE[3:])
    assert found_and_nothing_else(text) == WHOLE


def test_a_line_for_each_class_lets_one_be_chosen():
    reading = read_text("Class 3A: Tegan, Ben, Nia\nClass 3B: Osian, Ava, Wilf")
    assert [pupil.full for pupil in reading.with_group("Class 3B").pupils] == GIVEN[3:]


def test_a_group_of_adults_is_left_out():
    assert (
        found("Teachers: Jo Fox, Al Reed\nRed table: Tegan, Ben, Nia\nBlue table: Osian, Ava, Wilf") == GIVEN
    )


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Tegan Bryn Wilf Osian Carys", ["Tegan", "Bryn", "Wilf", "Osian", "Carys"]),
        ("Ava Quint Ben Vorra Emma Fenn", ["Ava Quint", "Ben Vorra", "Emma Fenn"]),
    ],
)
def test_names_parted_only_by_spaces_come_with_a_warning(text, pupils):
    reading = read_text(text)
    assert [pupil.full for pupil in reading.pupils] == pupils
    assert "spaces" in reading.doubts[0].words


@pytest.mark.parametrize(
    "text",
    [
        "Tegan Holt, Jo Holt, Al Holt\nBen Vorra, Di Vorra, Ed Vorra",
        "Tegan Holt: Jo Holt, Al Holt\nBen Vorra: Emma Vorra, Dan Vorra",
        "1,Tegan Holt,1,Present\n2,Ben Vorra,2,Present",
        "Tegan Holt\tOak\tJo Fox\nBen Vorra\tnut allergy\tAl Reed",
        "Green, Tegan, Mair\nVorra, Ben, Huw",
        "Tegan Holt - Asthma, Eczema\nBen Vorra - Nuts, Eggs",
        "Pupil\t\tParent\t\nName\tAge\tName\tAge\nTegan Holt\t7\tJo Fox\t40\nBen Vorra\t7\tAl Reed\t41",
    ],
)
def test_parents_and_details_are_not_more_pupils(text):
    reading = read_text(text)
    assert any(doubt.open for doubt in reading.doubts) or [each.full for each in reading.pupils] == WHOLE[:2]


@pytest.mark.parametrize(
    "form",
    [
        "1\t{0}\t4\t{3}\n2\t{1}\t5\t{4}\n3\t{2}\t6\t{5}",
        "1\t{0}\t5\t{3}\n2\t{1}\t6\t{4}\n4\t{2}\t7\t{5}",
        "1,{},2,{}\n3,{},4,{}\n5,{},6,{}",
        "1. {0}\t5. {4}\n2. {1}\t6. {5}\n3. {2}\n4. {3}",
        "1. {0}      3. {2}     5. {4}\n2. {1}     4. {3}    6. {5}",
        "1 {0} 4 {3}\n2 {1} 5 {4}\n3 {2} 6 {5}",
        "No;Name;;No;Name\n1;{0};;5;{4}\n2;{1};;6;{5}\n3;{2};;7;\n4;{3};;8;",
        "Name,Score,Name,Score\n{0},9,{3},4\n{1},7,{4},8\n{2},7,{5},2",
    ],
)
def test_tables_side_by_side(form):
    assert found_and_nothing_else(form.format(*WHOLE)) == WHOLE


@pytest.mark.parametrize(
    "summary",
    [
        "Topic,Host,Participants\nShapes,jo@school.example,6\n\n",
        "Quiz,Students,Average\nShapes,6,71%\n",
        "Name,Questions,Played\nTimes tables,10,3 May\n\n",
        "Class,Pupils\n4A,3\n4B,3\n\n",
    ],
)
def test_a_summary_above_the_list(summary):
    assert (
        found_and_nothing_else(summary + "Name,Score\n" + "".join(f"{each},5\n" for each in WHOLE)) == WHOLE
    )


def test_a_summary_above_a_list_with_no_header():
    assert found("Topic,Participants\nShapes,6\n\n" + "\n".join(WHOLE)) == WHOLE


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Forename|Surname", "{given}|{family}"),
        ("Class 4 list||No.|Surname|First name", "{n}|{family}|{given}"),
        ("Name|Date of birth|Gender", "{given} {family}|0{n}/03/2018|F"),
        ("Name|Reading band", "{family}, {given}|Gold"),
        ("First name|Last name|Notes", "{given}|{family}|"),
        ("Name|Spelling", "{given} {family}|1{n}"),
        ("", "{n}|{given} {family}"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n\r\n", "\n\t"])
def test_a_cell_on_each_line(header, row, end):
    rows = [row.format(n=n, given=each.split()[0], family=each.split()[1]) for n, each in enumerate(WHOLE, 1)]
    assert found("|".join([header, *rows]).replace("|", end)) == WHOLE


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Name Gender DOB", "{family}, {given} F 0{n}/03/2018"),
        ("No. Surname Forename Date of Birth", "{n} {family} {given} {n} Mar 2018"),
        ("Adm No Student Name Sex", "00412{n} {given} {family} Male"),
        ("First name Last name Email", "{given} {family} p{n}@school.example"),
        ("Name Class Born", "{given} {family} Otters 0{n}/03/2018"),
        ("BIL NAMA JANTINA", "{n} {given} {family} L"),
        ("Name", "{given} {family}"),
        ("", "{n}. {given} {family} 4A 9{n}%"),
        ("", "{given} {family}"),
    ],
)
def test_pages_copied_from_a_pdf(header, row):
    rows = [row.format(n=n, given=each.split()[0], family=each.split()[1]) for n, each in enumerate(WHOLE, 1)]
    pages = (
        ["Fernbank Academy", header, *part, f"Printed 03/05/2026 Page {page} of 2"]
        for page, part in enumerate((rows[:4], rows[4:]), 1)
    )
    assert found_and_nothing_else("\n".join(line for page in pages for line in page if line)) == WHOLE
