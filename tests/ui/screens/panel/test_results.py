"""Results: the week's matches, the grids and the tricky facts. The calendar's 4 January is a Monday."""

import re
import shutil
import subprocess

import pytest
from layout_rules import SIZES, check

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.lessons.store import built_in_lessons
from classroom_dice.storage.matches.store import Matches


def results(teacher):
    teacher.press("t")
    teacher.click("tab-results")
    return teacher


def rows(teacher):
    return [id for id in teacher.ids if id.endswith(".jsonl")]


def shaded(teacher, standing):
    return {item.id.split()[1] for item in teacher.items if item.id.startswith(f"{standing} ")}


def answer(teacher, faces, typed):
    teacher.roll(*faces)
    teacher.press(*str(typed), "enter")
    teacher.press_until("page down", lambda: not teacher.asking)


def roller(start, *changes, **options):
    return start("roller", "dice=2", "sides=12", *changes, **options)


def test_a_row_has_its_day_class_and_topic(start, calendar):
    start("quick-fire", "focus=doubles", pupils=[Pupil("Ana")]).press("space")
    start("quick-fire", "focus=times-table", "times_table=7").press("space")
    calendar.day = 6
    start("bonds", "focus=bonds-3").press("space")
    teacher = results(start("quick-fire"))
    assert {"This week", "Doubles", "The 7 times table", "Make 20", "Wed 6, 09:00"} <= {*teacher.texts()}
    assert teacher.texts("whose") == ["2"] * 3
    assert teacher.texts("played") == ["2 matches", "–", "1 match", "–", "–"]


def test_a_match_of_a_lesson_says_so_even_after_it_is_reopened(start):
    teacher = start(lesson=(plan := built_in_lessons()[0]))
    teacher.play_until(lambda: teacher.match_files, 10)
    teacher = results(start("boston"))
    teacher.click("Reopen")
    assert teacher.saved().lesson == plan.title
    assert results(teacher).texts("whose")[0].startswith(f"Lesson: {plan.title[:8]}")


def test_earlier_weeks_are_a_press_away_and_holidays_are_skipped(start, calendar):
    for calendar.day, game in ((4, "threes"), (10, "skunk"), (19, "boston")):
        start(game).press("space")
    calendar.day = 25
    teacher = results(start("bonds"))
    assert "Last week" in teacher.texts() and len(rows(teacher)) == 1
    teacher.click("week-earlier")
    assert {"Week of 4 Jan 2027", "Sun 10"} <= {*teacher.texts()} and "week-earlier" not in teacher.ids
    teacher.click("weeks", "This week")
    assert "No matches in this week." in teacher.texts() and "week-later" not in teacher.ids
    teacher.click("weeks", "Week of 4 Jan 2027", "day-2027-01-04", "Reopen")
    assert teacher.saved().game.id == "threes"


def test_every_match_of_a_full_week_can_be_chosen_with_no_replay(start, calendar, monkeypatch, home):
    start("threes").press("space")
    [first] = (home / "matches").iterdir()
    for number in range(2, 41):
        first.with_name(f"{number:06}-abcdef.jsonl").write_bytes(first.read_bytes())
    with monkeypatch.context() as patch:
        patch.delattr(Matches, "replay")
        teacher, seen = results(start("boston")), set()
        while len(seen) < 40:
            seen |= {*rows(teacher)}
            teacher.click(last := rows(teacher)[-1])
            assert last in teacher.ids and "match-export" in teacher.ids
            teacher.click(*{"results-down"} & {*teacher.ids})
    teacher.click("Export", "OK", "Delete", "choice-1")
    assert len(teacher.match_files) == 39 and first.name not in [each.name for each in teacher.match_files]
    assert len([*home.glob("exports/*.csv")]) == 1


def test_the_grids_and_the_list_show_what_was_hard_but_no_answer(start, calendar):
    teacher = roller(start, "score=multiply")
    answer(teacher, (3, 4), 12)
    answer(teacher, (7, 8), 54)
    teacher = start("roller", "dice=2", "sides=20")
    answer(teacher, (17, 9), 25)
    results(teacher)
    assert (shaded(teacher, "tricky"), shaded(teacher, "secure")) == ({"7×8", "8×7"}, {"3×4", "4×3"})
    assert len(shaded(teacher, "unmet")) == 100 + 144 - 4
    assert {*teacher.texts("tricky")} == {"8 × 7", "17 + 9"} and not {"56", "26"} & {*teacher.words.split()}
    assert "None due today" in teacher.texts()
    teacher.click("tricky-facts")
    assert teacher.texts().count("Tomorrow") == 2
    calendar.day += 1
    teacher.press("page down")
    assert "2 due today" in teacher.texts()


def test_another_class_is_only_looked_at_until_its_practice_starts(start, calendar):
    answer(first := roller(start, pupils=[Pupil("Ana")]), (7, 8), 14)
    theirs = first.settings.class_id
    calendar.day += 1
    teacher = start("threes", class_id="")
    teacher.press("space")
    assert not shaded(results(teacher), "tricky") and "todays-practice" not in teacher.ids
    teacher.click("Another class", "2")
    assert shaded(teacher, "tricky") == {"7+8", "8+7"} and len(rows(teacher)) == 2
    teacher.click("Only 2")
    assert len(rows(teacher)) == 1 and teacher.settings.class_id == ""
    teacher.click("Today's practice")
    teacher.press("space")
    assert (teacher.saved().class_id, teacher.saved(1).class_id) == (theirs, "")
    assert any(sorted(each.faces) == [7, 8] for each in teacher.saved().game.sums)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext reads the PDF back")
def test_the_sheet_has_the_tricky_facts_of_the_class_on_show(start, viewed):
    answer(roller(start, "score=multiply", pupils=[Pupil("Ana")]), (12, 11), 121)
    teacher = results(start("threes", class_id=""))
    assert "print-practice" not in teacher.ids
    teacher.click("Another class", "2", "Print a sheet")
    teacher.wait()
    [path] = viewed
    text = subprocess.run(["pdftotext", path, "-"], capture_output=True, check=True).stdout.decode()
    assert re.search(r"(12 × 11|11 × 12) = 132", text)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_long_names_and_more_tricky_facts_than_fit(start, calendar, theme):
    start("threes").press("space")
    teacher = start("roller", "dice=8", "sides=20", pupils=[Pupil("Ana")], theme=theme)
    teacher.press("t")
    teacher.click("Class", "Rename the class")
    teacher.type("W" * 39)
    teacher.press("enter", "escape")
    for _ in range(16):
        teacher.play_to_question()
        teacher.press("1", "enter", "page down")
    check(results(teacher), SIZES[::2])
    [total] = (int(each.split()[0]) for each in teacher.texts() if each.endswith("tricky facts"))
    assert f"{total - len(teacher.texts('tricky'))} more" in teacher.texts()
    teacher.click("tricky-facts")
    check(teacher, SIZES[::2])
