"""Worksheets are read back from the marks on the paper, and marked with arithmetic of the test's own."""

import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest
from mixes import random_open_options, random_rules
from pseudo_language import PseudoLanguage
from sheet_rules import faults, words_on

from classroom_dice import messages
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.practice.keys import key_of
from classroom_dice.lesson.practice.schedule import after
from classroom_dice.lesson.practice.todays import todays_game
from classroom_dice.lesson.questions.facts import Fact, Form, WithRemainder
from classroom_dice.lesson.worksheets.tricky import tricky_worksheet
from classroom_dice.sheets import worksheet
from classroom_dice.sheets.modes import draw_sheet
from classroom_dice.sheets.paper import Paper
from classroom_dice.sheets.paper.marks import Shape, Words

FOCUSES = [
    "any",
    "make-ten",
    "doubles",
    "near-doubles",
    "times-table",
    "within-10",
    "within-20",
    *TOPIC_LEVELS,
]
LABEL, NUMBER = re.compile(r"\d+\)"), re.compile(r"\d+")


class Printed(NamedTuple):
    question: str  # with ? for each box
    boxes: list[float]  # their widths
    spots: int
    above: list[str]  # the dice's numerals, and any note
    answer: str


def sheet(size="a4", seed=1, title="Sums", **options):
    draw_sheet(paper := Paper(size), Game("sums", title, Rules(play="quick-fire", **options)), seed)
    return paper


def tricky_sheet(*facts, seed=1):
    worksheet.draw(paper := Paper(), tricky_worksheet([*map(key_of, facts)], "Owls", seed))
    return paper


def a_sum(text):
    return Fact(Form.SUM, worked_out(text), parsed(text))


def read(paper):
    *pages, last = paper.pages
    labels = [mark for mark in last if isinstance(mark, Words) and LABEL.fullmatch(mark.text)]
    labels = [mark for mark in labels if mark.size <= 9]
    answers = {}
    for mark in last[last.index(labels[0]) :]:
        if mark in labels:
            answers[place := mark.text] = ""
        elif isinstance(mark, Words):
            answers[place] += mark.text
    found = [printed for page in pages for printed in _questions(page, answers)]
    assert list(answers) == [f"{place})" for place in range(1, len(found) + 1)]
    return found


def _questions(page, answers):
    for cell in (mark.area for mark in page if isinstance(mark, Shape) and mark.area.w > 40 and mark.radius):
        inside = [m for m in page if cell.x < m.area.x < cell.end and cell.y < m.area.y < cell.bottom]
        label, *words = [mark for mark in inside if isinstance(mark, Words)]
        boxes = [mark for mark in inside if isinstance(mark, Shape) and mark.weight == 0.5]
        if boxes:
            line = [mark for mark in words + boxes if abs(mark.area.cy - boxes[0].area.cy) < 1]
            question = " ".join(getattr(m, "text", "?") for m in sorted(line, key=lambda m: m.area.x))
            spots = sum(isinstance(mark, Shape) and mark.fill == 0 for mark in inside)
            above = [mark.text for mark in words if mark not in line]
            yield Printed(question, [box.area.w for box in boxes], spots, above, answers[label.text])


def worked_out(text):
    text = text.translate(str.maketrans("−×÷", "-*/", ","))
    assert re.fullmatch(r"[-+*/() \d]+", text), text
    exact = eval(NUMBER.sub(r"Fraction(\g<0>)", text), {"Fraction": Fraction})
    return int(exact) if exact.denominator == 1 else exact


def is_true(printed, instructions):
    answer = printed.answer.replace(",", "")
    numbers = [*map(int, NUMBER.findall(answer))]
    if re.fullmatch(r"\d+ spots?", answer):
        return numbers == [printed.spots]
    if re.fullmatch(r"\d+ ÷ \d+ is \d+ r \d+", answer):
        return divmod(*numbers[:2]) == tuple(numbers[2:])
    if re.fullmatch(r"\d+/\d+ of \d+ is \d+", answer):
        return Fraction(*numbers[:2]) * numbers[2] == numbers[3]
    if re.fullmatch(r"\d+ ≈ \d+", answer):
        [unit] = map(int, re.findall(r"nearest (\d+)", " ".join([instructions, *printed.above])))
        return numbers[1] % unit == 0 and -unit < 2 * (numbers[1] - numbers[0]) <= unit
    one, other = answer.split(" = ")
    return worked_out(one) == worked_out(other)


def check(paper, count=20):
    """Every answer is true, and is its question with the boxes filled. Nothing else is in the question."""
    assert not faults(paper)
    found = read(paper)
    assert len(found) == count
    said = words_on(paper.pages[0])
    instructions = said[said.index("Date:") + 1]
    assert instructions.endswith(".") and instructions not in words_on(paper.pages[-1])
    for printed in found:
        assert is_true(printed, instructions), printed
        if printed.question == "?":
            assert NUMBER.findall(printed.answer)[-1] == str(printed.spots)
            assert not any(map(NUMBER.search, printed.above))
        else:
            pattern = re.escape(printed.question.replace(",", "")).replace(r"\?", r"−?\d+")
            assert re.fullmatch(pattern, printed.answer.replace(",", "")), printed
    assert len({round(width, 3) for printed in found for width in printed.boxes}) == 1
    return found


def shown_by_the_dice(printed):
    """Their numerals, and all that they add up to."""
    faces = [int(each.lstrip("+−")) for each in printed.above if NUMBER.fullmatch(each.lstrip("+−"))]
    return faces, sum(faces) + printed.spots


@pytest.mark.parametrize("focus", FOCUSES)
def test_every_topic_and_level_has_twenty_questions_and_true_answers(focus):
    paper = sheet("letter" if len(focus) % 2 else "a4", seed=len(focus), focus=focus)
    found = check(paper)
    assert len(paper.pages) == 2
    if focus.startswith("bonds"):  # 3 + ? = 10 would answer 7 + ? = 10.
        parts = [set(NUMBER.findall(printed.answer)) for printed in found]
        assert all(one != other for one, other in pairwise(parts))
    for printed in found:
        faces, total = shown_by_the_dice(printed)
        asked = [*map(int, NUMBER.findall(printed.question))]
        # The dice show the question's own numbers and nothing more, so they cannot show its answer.
        if focus.startswith("rounding"):
            assert "".join(map(str, faces)) == str(asked[0])
        elif focus.startswith("bonds") or focus == "fractions-of":
            assert total == sum(asked[:-1])
        elif asked:
            assert total == sum(asked)


def test_the_marking_can_fail():
    wrong = ["3 + 4 = 8", "4 spots", "58 ÷ 7 is 7 r 9", "3/4 of 12 is 8", "45 ≈ 40", "44 ≈ 44", "7 ÷ 2 = 3"]
    assert not any(is_true(Printed("", [], 3, [], answer), "nearest 10") for answer in wrong)


def test_mixes_of_rules_with_hats_and_formulas():
    random, made = Random(5), 0
    while made < 8:
        options = random_open_options(random) if made % 2 else vars(random_rules(random))
        keys = ("dice", "sides", "faces", "score", "hat", "zero_faces")
        try:
            paper = sheet(seed=made, **{key: options[key] for key in keys if key in options})
        except RulesError:
            continue
        check(paper)
        made += 1


def test_a_seed_gives_the_same_sheet_and_another_seed_another():
    assert sheet(seed=4).pages == sheet(seed=4).pages
    assert read(sheet(seed=4)) != read(sheet(seed=5))
    assert all("Set 4" in words_on(page) for page in sheet(seed=4).pages)


def test_no_fact_comes_twice_while_there_are_others():
    found = read(sheet(focus="times-tables-3"))
    assert len({frozenset(NUMBER.findall(printed.question)) for printed in found}) == 20


def test_a_few_facts_share_the_page_evenly_and_make_no_pattern():
    spots = [printed.spots for printed in read(sheet(focus="subitise"))]
    assert Counter(spots) == dict.fromkeys(range(1, 6), 4)
    assert all(spots[:-period] != spots[period:] for period in range(1, 11))
    assert {"3 + ? = 5", "? + 3 = 5"} <= {printed.question for printed in read(sheet(focus="bonds"))}


def test_a_longer_quick_fire_goes_over_the_page_but_its_answers_do_not():
    paper = sheet("letter", questions=50, dice=6, sides=20, score="multiply")
    check(paper, 50)
    assert len(paper.pages) > 3


def test_only_the_chosen_tables_are_asked():
    for printed in check(sheet(focus="times-tables", faces=(7, 9))):
        assert {"7", "9"} & set(NUMBER.findall(printed.question))


def test_one_tricky_fact_comes_both_ways_round_among_its_neighbours():
    questions = [printed.question for printed in check(tricky_sheet(a_sum("7 × 8")))]
    assert {"7 × 8 = ?", "8 × 7 = ?"} <= set(questions)
    assert len(set(questions)) == 20
    assert all(4 <= int(number) <= 11 for each in questions for number in NUMBER.findall(each))


def test_tricky_facts_of_every_kind_share_a_sheet():
    facts = [
        *map(a_sum, ("12 × 12", "47 + 15", "13 − 6", "3 − 8", "6 + 5 + 4", "(6 + 2) × 3")),
        Fact(Form.DIVIDE, WithRemainder(8, 2), numbers=(58, 7)),
        Fact(Form.ROUND, 300, numbers=(250, 100)),
        Fact(Form.ROUND, 250, numbers=(245, 10)),
        Fact(Form.FRACTION, 9, numbers=(3, 4, 12)),
        Fact(Form.COUNT, 4, 4),
    ]
    found = check(tricky_sheet(*facts))
    answers = {tuple(sorted(map(int, NUMBER.findall(printed.answer)))) for printed in found}
    assert {
        (12, 12, 144),
        (15, 47, 62),
        (2, 7, 8, 58),
        (250, 300),
        (245, 250),
        (3, 4, 9, 12),
        (4,),
    } <= answers
    assert all(printed.above or printed.spots for printed in found)
    for fact in facts:
        check(tricky_sheet(fact))


def test_todays_practice_can_be_printed_while_it_is_played():
    facts = [a_sum("7 × 8"), Fact(Form.ROUND, 300, numbers=(250, 100))]
    states = {key_of(fact): after(None, 1, missed=True) for fact in facts}
    draw_sheet(paper := Paper(), todays_game(states, 5), 1)
    assert {"7 × 8 = 56", "250 ≈ 300"} <= {printed.answer for printed in check(paper)}


def test_a_die_says_why_the_sum_has_another_number():
    for printed in check(sheet(zero_faces=(3,))):
        assert printed.above == ["\u2068Counts 0\u2069"] * printed.question.count("0")


def test_of_many_tricky_facts_the_first_twenty_are_asked():
    facts = [a_sum(f"{one} × {other}") for one in range(12, 2, -1) for other in range(3, one)]
    asked = [int(NUMBER.findall(printed.answer)[-1]) for printed in check(tricky_sheet(*facts))]
    assert sorted(asked) == sorted(fact.answer for fact in facts[:20])


@pytest.mark.parametrize("focus", ["subitise", "divide-3", "fractions-of-3", "rounding-3", "times-table"])
def test_another_language_leaves_no_english_and_still_fits(focus):
    messages.use(PseudoLanguage())
    try:
        paper = sheet("letter", title="Таблица " * 7, focus=focus)
    finally:
        messages.use(messages.NullTranslations())
    assert not faults(paper)
    assert not re.findall("[a-zA-Z]+", " ".join(words for page in paper.pages for words in words_on(page)))
