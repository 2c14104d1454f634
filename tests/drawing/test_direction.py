"""The order of letters in a line, and of the maths in an Arabic sentence."""

import re
from random import Random

import pytest
from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection
from from_the_right import ARABIC, equations_in, seen

from classroom_dice import messages
from classroom_dice.drawing import bidi, direction
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.sheets.paper import lettering
from classroom_dice.storage.catalogues import speaking
from classroom_dice.ui.toolkit import text
from classroom_dice.ui.toolkit.text import runs


def on_screen(line):
    return seen((words, backwards) for words, _, backwards in runs.runs(line))


def on_paper(line):
    return seen((run.text, run.backwards) for run in lettering.runs(line, False))


def in_arabic(sentence):
    """Capitals stand for Arabic letters, as in Unicode's own examples."""
    return sentence.translate(str.maketrans("ABCD", "ابجد"))


def test_levels_agree_with_another_implementation():
    random = Random(1)
    for _ in range(800):
        line, base = "".join(random.choices("aאب1٢ +,%()[]!", k=random.randrange(1, 14))), random.randrange(2)
        other = BidiParagraph(line, (TextDirection.LTR, TextDirection.RTL)[base])
        assert bidi.levels(line, base) == [each.embedding_level for each in other.characters], ascii(line)


@pytest.mark.parametrize(
    ("line", "base", "levels"),
    [
        ("א\u2066a 1\u2069 2", 1, [1, 1, 2, 2, 2, 1, 1, 2]),
        ("a\u2068\u2066b\u2069א\u2069!", 0, [0, 0, 1, 2, 1, 1, 0, 0]),
        ("a\u202eb1\u202cc", 0, [0, 0, 1, 1, 1, 0]),
        ("א\u202aa!\u202cב", 1, [1, 1, 2, 2, 2, 1]),
        ("a\u2069\u202cא", 0, [0, 0, 0, 1]),
    ],
)
def test_isolates_embeddings_and_overrides(line, base, levels):
    assert bidi.levels(line, base) == levels


@pytest.mark.parametrize("read", [on_screen, on_paper])
@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("AB 7 − 2 = 5.", ".7 − 2 = 5 BA"),
        ("7 − 2 = 5 AB 12 ÷ 3 = 4", "12 ÷ 3 = 4 BA 7 − 2 = 5"),
        ("AB (7 − 2) × 3 = 15 CD", "DC (7 − 2) × 3 = 15 BA"),
        ("AB (CD 7 − 2)!", "!(7 − 2 DC) BA"),
        ("AB (7 − 2 CD)", "(DC 7 − 2) BA"),
        ("AB −3 CD 2 − (−3)", "2 − (−3) DC −3 BA"),
        ("AB 6 + ؟ = 10", "6 + ؟ = 10 BA"),
        ("AB 7 − 2؟", "؟7 − 2 BA"),
        ("AB 253 < 255", "253 < 255 BA"),
        ("AB 12,000 \u2236 4 = 3,000", "12,000 \u2236 4 = 3,000 BA"),
        ("AB 10a − b CD", "DC 10a − b BA"),
        ("AB 3/4 CD 25% A 1–6 B 5:00", "5:00 B 1–6 A 25% DC 3/4 BA"),
        ("AB = 7 − 2", "7 − 2 = BA"),
        ("AB − 2 = 5", "5 = 2 − BA"),
        ("AB 1 · 5 CD", "DC 5 · 1 BA"),
        ("AB Page Up.", ".Page Up BA"),
        ("Excel AB.", ".BA Excel"),
        (f"{own('Jo M.')} AB {own('CD 2')} 12", "12 2 DC BA Jo M."),
        (f"{own('Jo')}: 12", "12 :Jo"),
        (f"{own('Jo')}، {own('Mo')}", "Mo ،Jo"),
        ("3)", "(3"),
        ("= 7 − 2", "= 7 − 2"),
        ("Not translated!", "Not translated!"),
    ],
)
def test_a_sentence_on_a_page_that_reads_from_the_right(read, sentence, expected):
    assert read(direction.marked(in_arabic(sentence))) == in_arabic(expected)


def test_a_teachers_arabic_note_keeps_its_equation_on_an_english_page():
    assert on_screen(in_arabic(f"Note: {own('AB 7 − 2 = 5')}!")) == in_arabic("Note: 7 − 2 = 5 BA!")


def test_the_maths_in_every_arabic_message_keeps_its_order():
    with speaking("ar"):
        translated = set(messages.catalogue()._catalog.values())
    numbers = iter(range(11, 10**6))
    lines = [re.sub(r"\{\w+\}", lambda _: str(next(numbers)), each) for each in sorted(translated)]
    found = [(equation, line) for line in lines if ARABIC.search(line) for equation in equations_in(line)]
    assert len(found) > 5
    assert not [line for equation, line in found if equation not in on_screen(direction.marked(line))]


@pytest.mark.parametrize(
    ("wrap", "read"),
    [
        (lambda line, room: text.wrap(line, 10, False, 14 * room), on_screen),
        (lambda line, room: lettering.wrapped(line, room, False), on_paper),
    ],
)
def test_a_line_breaks_in_an_equation_only_if_it_must_and_the_pieces_keep_their_order(wrap, read):
    equation = "(17 − 2 − 1) × 3 = 42"
    for room in range(4, 20):
        lines = wrap(in_arabic(f"AB CD {equation} ABCD Excel."), room)
        pieces = [piece for line in lines if (piece := re.sub("[ابجد.]|Excel", "", read(line)).strip())]
        assert " ".join(pieces) == equation and (len(pieces) == 1 or room < 10)
        assert read(lines[-1]).startswith(".Excel")
