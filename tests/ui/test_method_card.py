"""The card for a method: readable, whole, and inside its area."""

import re
from itertools import product
from random import Random

import pygame
import pytest
from layout_rules import contrast, faults

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation, filled, value
from classroom_dice.engine.core.parsing import parse, parsed
from classroom_dice.lesson.helping import methods_of
from classroom_dice.lesson.methods import methods_for
from classroom_dice.lesson.methods.topics import dividing, fractions, ordering, rounding
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.settings import Settings
from classroom_dice.ui.screens.method import card as method_card
from classroom_dice.ui.shell.painter import Painter
from classroom_dice.ui.toolkit.items import Icon, Text
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import THEMES

CARDS = [
    ((1920, 1080), "dark", 168, 34),
    ((1366, 768), "light", 168, 48),
    ((1024, 768), "light", 145, 42),
    ((800, 600), "dark", 145, 34),
]

FORMULAS = [
    "{} - {}",
    "{} + {} - {}",
    "10 × {} + {}",
    "({} + {}) × {} - {}",
    "{} - {} × {}",
    "{} - {} + {} - {} + {} - {}",
]


class Scrolls:
    def __init__(self):
        self.scrolls = {}

    def scroll(self, name, rows):
        self.scrolls[name] += rows


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def card(method, shape=CARDS[0], screen=None, ways=4):
    size, theme, wide, high = shape
    page = Page(size, Settings(theme=theme), 150)
    method_card.lay_out(page, screen or Scrolls(), Area(2.5, 40, wide, high), method, 0, ways)
    return page


def words(page, id=None):
    return [
        item.content.words for item in page.items if isinstance(item.content, Text) and id in (None, item.id)
    ]


def steps_on(page):
    return " ".join(words(page, "step")).replace(",", "")


def steps_of(method):
    return " ".join(step.written for step in method.steps)


def is_counter(item):
    return isinstance(item.content, Icon) and item.content.name not in ("left", "right")


def sample():
    random = Random(4)
    for sign in (PLUS, TIMES):
        for count, sides in [
            (2, 6),
            (2, 12),
            (2, 20),
            (3, 6),
            (3, 6),
            (3, 20),
            (4, 6),
            (5, 6),
            (6, 12),
            (10, 20),
        ]:
            for least in (0, 1, 2):
                yield Operation(sign, tuple(random.randint(least, sides) for _ in range(count)))
    for terms in [(0, 0), (47, 0), (47, 15), (987, 654), (98_765_432, 12_345_678), (4,) * 10]:
        yield Operation(PLUS, terms)
    yield from (
        Operation(TIMES, terms) for terms in [(0, 0), (19, 0), (20, 10), (20,) * 9 + (0,), (19,) * 10]
    )
    yield Operation(TIMES, (Operation(PLUS, (6, 5, 3)), 4))
    yield parsed("9999 × 9998 × 9997 × (-999) × 9996 × 9995 - 1000000")
    for formula in FORMULAS:
        for faces in (range(1, 7), range(10), range(-9, 10), range(10, 100), range(-999, 10_000)):
            yield parsed(formula.format(*random.choices(faces, k=6)))
    yield from map(
        parsed, ["6 - 6", "6 - 0", "0 - 0", "-6 - 0", "-40 - 3", "100 × 9 + 10 × 9 + 9", "5 - 1000000"]
    )


def for_gaps():
    for text, face in product(["12 × a", "6 + 5 + a", "(6 + a) × 5", "9 - a", "a - 30"], [0, 1, 7, 12, 99]):
        total = value(filled(formula := parse(text), {"a": face}))
        yield from methods_of(Question(Kind.MISSING, Fact(Form.MISSING, face, formula, (total,))))


@pytest.mark.parametrize("shape", CARDS)
def test_every_card_is_readable_and_whole(shape):
    for method in (*(method for working in sample() for method in methods_for(working)), *for_gaps()):
        page = card(method, shape)
        assert not list(faults(page, shape[0], for_pupils=True)), method.written
        assert all(page.items[0].rect.contains(item.rect) for item in page.items), method.written
        assert not any("…" in each for each in words(page)), method.written
        if not any(item.action for item in page.items):
            assert steps_on(page) == steps_of(method)
        *_, explained = (step for step in method.steps if not step.aside)
        if explained.result.value and all(abs(step.result.value) < 10_000 for step in method.steps):
            assert words(page, "picture") or any(map(is_counter, page.items)), method.written


@pytest.mark.parametrize("shape", CARDS)
def test_the_largest_and_smallest_cards_of_the_topics_keep_their_pictures(shape):
    for method in (
        *(way for each in [(4, 2), (90, 10), (96, 8), (98, 9), (26, 9)] for way in dividing.methods(*each)),
        *(rounding.method(*each) for each in [(101, 10), (995, 10), (999, 100), (1001, 1000), (9501, 1000)]),
        *(fractions.method(*each) for each in [(1, 2, 12), (1, 10, 60), (9, 10, 60), (5, 6, 72)]),
        *ordering.methods(parsed("(12 - 2) × (4 + 6)")),
        *ordering.methods(parsed("12 × 6 - 6 × 6")),
    ):
        page = card(method, shape)
        assert not list(faults(page, shape[0], for_pupils=True)), method.written
        assert all(page.items[0].rect.contains(item.rect) for item in page.items), method.written
        assert words(page, "picture"), method.written
        assert steps_on(page) == method.written.replace(";", "")


def test_counters_match_their_numbers_in_colour_and_differ_in_shape():
    page = card(methods_for(Operation(PLUS, (6, 5, 4)))[0])
    counters = [item.content for item in page.items if is_counter(item)]
    inks = {item.content.words: item.content.colour for item in page.items if item.id == "step"}
    assert {str(counters.count(each)): each.colour for each in counters} == {n: inks[n] for n in "645"}
    assert len({each.name for each in counters}) == 3


def test_the_way_is_named_only_when_there_are_others():
    method = methods_for(Operation(PLUS, (6, 5, 4)))[0]
    assert "Way 1 of 2" in words(card(method, ways=2))
    assert not any("Way" in each for each in words(card(method, ways=1)))


def test_steps_that_do_not_fit_are_paged_and_none_is_lost():
    method, screen, seen = methods_for(Operation(TIMES, (19,) * 10))[0], Scrolls(), []
    while True:
        page = card(method, ((800, 600), "dark", 145, 28), screen)
        seen.append(steps_on(page))
        later = [item.action for item in page.items if item.id == "steps-later"]
        if not later:
            break
        later[0]()
    assert len(seen) > 1
    assert " ".join(seen) == steps_of(method)


def test_a_portion_is_numbered_and_the_others_stand_back():
    page = card(methods_for(parsed("8 + 5 - 6"))[1])
    quiet = [
        item.content.words
        for item in page.items
        if item.id == "step" and item.content.colour == page.theme.soft
    ]
    assert "Step 2 of 2" in words(page)
    assert " ".join(quiet) == "8 + 5 = 13"


def on_the_line(page):
    """The arrows, the labels under them and the labels over them, each from left to right."""
    items = sorted(page.items, key=lambda item: item.rect.centerx)
    arrows = [item for item in items if type(item.content).__name__ == "Jump"]
    labels = [item for item in items if item.id == "picture"]
    under = [item.content.words for item in labels if item.rect.top > arrows[0].rect.bottom]
    return arrows, under, [item.content.words for item in labels if item.rect.top < arrows[0].rect.bottom]


@pytest.mark.parametrize(
    ("text", "marks", "jumps", "backwards"),
    [
        ("5 + 3", range(11), "1 2 3", False),
        ("5 + 4 + 3", range(5, 16), "1 2 3 4 1 2 3", False),
        ("47 + 20", [47, 57, 67], "+10 +10", False),
        ("9 - 2", range(11), "2 1", True),
        ("13 - 6", range(5, 16), "−3 −3", True),
        ("2 - 6", range(-5, 6), "−4 −2", True),
        ("-2 - 3", range(-5, 6), "3 2 1", True),
        ("-7 + 12", range(-8, 7), "+7 +5", False),
    ],
)
def test_a_line_rises_to_the_right_whichever_way_its_jumps_go(text, marks, jumps, backwards):
    arrows, under, over = on_the_line(card(methods_for(parsed(text))[0], ((1920, 1080), "dark", 168, 48)))
    assert under == [str(mark).replace("-", "−") for mark in marks]
    assert over == jumps.split()
    assert [arrow.content.backwards for arrow in arrows] == [backwards] * len(over)


@pytest.mark.parametrize(
    ("text", "lengths"),
    [("6 + 3 + 2", [1] * 5), ("9 + 4", [1, 3]), ("47 + 15", [10, 5]), ("35 + 64", [30, 5])],
)
def test_jumps_are_to_scale(text, lengths):
    arrows, *_ = on_the_line(card(methods_for(parsed(text))[0]))
    unit = sum(arrow.rect.w for arrow in arrows) / sum(lengths)
    assert [arrow.rect.w for arrow in arrows] == pytest.approx([unit * each for each in lengths], abs=2)


@pytest.mark.parametrize(
    ("text", "way", "labels"),
    [
        ("6 + 5 + 6", 0, "10 7"),
        ("5 + 4 + 3", 1, "10 2"),
        ("4 + 4", 0, "8"),
        ("4 × 7", 0, "7 4"),
        ("9 × 7", 0, "9 7"),
        ("7 × 6", 0, "7 6 30 12"),
        ("4 × 3", 0, "4 3 3 6 9 12"),
    ],
)
def test_frames_fill_in_turn_and_arrays_show_both_factors(text, way, labels):
    assert words(card(methods_for(parsed(text))[way]), "picture") == labels.split()


def test_a_note_that_does_not_fit_beside_the_title_goes_under_it():
    method = methods_for(parsed("987 + 654"))[0]
    assert method.note in words(card(method, ((1024, 768), "light", 110, 48)))


def test_digits_are_grouped_alike_in_the_steps_the_note_and_the_picture():
    shown = " ".join(words(card(methods_for(parsed("9000 + 1200"))[0], CARDS[1])))
    assert "Split 1,200 into 1,000" in shown and "+1,000" in shown
    assert not re.search(r"\d{4}", shown)


def test_digits_are_grouped_alike_throughout_a_step():
    shown = [" ".join(words(card(methods_for(parsed(f"9000 + {more}"))[0]), "step")) for more in (900, 5000)]
    assert shown == ["9000 + 900 = 9900", "9,000 + 5,000 = 14,000"]


def test_blocks_are_named_by_their_place():
    assert words(card(methods_for(parsed("10 × 1 + 4"))[0]), "picture") == ["1 ten", "4 ones"]


def test_a_jump_is_painted_in_its_colour():
    page = card(methods_for(Operation(PLUS, (6, 1)))[0])
    surface = pygame.Surface(CARDS[0][0])
    Painter().paint(surface, page.items, page.theme.page)
    (jump,) = (item for item in page.items if type(item.content).__name__ == "Jump")
    drawn = pygame.mask.from_threshold(surface.subsurface(jump.rect), jump.content.colour, (8, 8, 8))
    assert drawn.count() > jump.rect.w


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_tints_stand_out_on_the_card_and_in_a_frame(theme):
    for ground in (theme.card, theme.page):
        assert min(contrast(tint, ground) for tint in theme.tints) >= 7
        assert min(contrast(paint, ground) for paint in theme.counters) >= 3
