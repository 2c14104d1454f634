"""Names in any script: their fonts, shapes, order and fit. Only shipped fonts are seen, unless asked for."""

import shutil
import unicodedata
from random import Random

import pygame
import pytest

from classroom_dice.drawing import font_files, system_fonts
from classroom_dice.drawing.letters import CLOSE, OPEN, letters
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.storage.folders import ASSETS
from classroom_dice.ui.toolkit import text
from classroom_dice.ui.toolkit.pictures import STORE
from classroom_dice.ui.toolkit.text import fitting, fonts, runs

INK = (250, 240, 230)
PLACEHOLDER = "\ufffd"
NAMES = [
    "Nguyễn Ẩn",
    "Ọlọ́run",
    "Дмитрий Қайрат",
    "Νίκος Αστερούλης",
    "مريم النخيلاوي",
    "علی\u200cرضا پژمان",
    "ٹیپو بھٹی",
    "שָׂרָה בן־דוד",
    "क्षितिज श्रीकृष्ण",
    "কৌশিক চক্রবর্তী",
    "கௌசல்யா",
    "ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ",
    "કૃષ્ણ દ્વિવેદી",
    "น้ำทิพย์ ปุ๊ก",
    "ኃይሌ",
    "Արամ",
    "ნინო",
]
AWKWARD = (
    "\0\n \u00ad\ud800\udfff\u200b\u200c\u200d\u202e\u2028\u2068\u2069\ufe0f\u0301\u064e\u094d\ue000(1.😀"
)


def forget():
    for cached in (system_fonts._installed, fonts._choose, runs.runs, text.width, text.shorten):
        cached.cache_clear()
    STORE.clear()


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """The folder that stands for the computer's fonts."""
    monkeypatch.setattr(system_fonts, "folders", lambda: [tmp_path])
    forget()
    yield tmp_path
    forget()


def drawn(words, size=30, bold=False):
    picture, offset = text.render(words, size, bold, INK)
    return picture.get_rect(topleft=offset), pygame.image.tobytes(picture, "RGBA")[3::4]


def seen(words):
    """The letters from left to right, with Hebrew as a, b, c and d."""
    line = "".join(run[::-1] if backwards else run for run, _, backwards in runs.runs(words))
    return line.translate(str.maketrans("אבגד", "abcd"))


def junk(random):
    """Awkward characters among letters from everywhere."""
    choices = (
        lambda: random.choice(AWKWARD),
        lambda: random.choice(AWKWARD) * random.choice((2, 300)),
        lambda: random.choice(random.choice(NAMES)),
        lambda: random.choice(NAMES),
        lambda: chr(random.randrange(random.choice((0x1400, 0x10000, 0x110000)))),
    )
    return "".join(random.choice(choices)() for _ in range(random.randrange(1, 7)))


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_by_shipped_fonts_near_its_line_and_heavier_in_bold(name):
    assert PLACEHOLDER not in seen(name)
    (box, regular), (bold_box, bold) = drawn(name), drawn(name, bold=True)
    assert -48 <= bold_box.top <= -20 and -1 <= bold_box.bottom <= 18
    assert text.width(name, 30) - 8 <= box.w <= text.width(name, 30)
    assert sum(bold) > 1.15 * sum(regular)


def test_english_is_drawn_exactly_as_andika_draws_it_and_opens_no_other_font(monkeypatch):
    monkeypatch.setattr(fonts, "font", None)
    monkeypatch.setattr(fonts, "choose", None)
    for size in (9, 20, 71):
        font = fonts.andika(size, True)
        for words in (*sorted(runs._PLAIN), "office fjord", "Maëlle’s go: 6 × 7 − 2…"):
            if words.isprintable() and words != " ":
                whole = font.render(words, True, INK).get_bounding_rect()
                assert drawn(own(words), size, True)[0] == whole.move(0, -font.get_ascent())


def test_andika_has_every_plain_letter():
    assert all(fonts.choose(c) == (None, c) for c in runs._PLAIN if c.isprintable())


@pytest.mark.parametrize("letter", ["Η", "Н", "Ս", "ה", "ก"])
def test_other_fonts_stand_on_the_baseline(letter):
    assert abs(drawn(f"H{letter}H", 60)[0].bottom) <= 1


def test_marks_that_overflow_a_font_do_not_move_its_baseline():
    assert drawn("H" + "\u0301" * 6)[0].bottom == 0
    assert drawn("H" + "\u0325" * 6)[0].top == drawn("H")[0].top


def test_a_tall_accent_is_squeezed_not_cut():
    picture = pygame.mask.from_surface(text.render("Ẩ", 100, False, INK)[0])
    # The hook curls, so one row crosses it twice; its stem alone would read as an acute.
    rows = ["".join(str(picture.get_at((x, y))) for x in range(picture.get_size()[0])) for y in range(14)]
    assert any(len(row.replace("0", " ").split()) == 2 for row in rows)


def test_arabic_letters_join_from_the_right():
    assert drawn("لمس")[0].size == drawn("\ufedf\ufee4\ufeb2")[0].size != drawn("ل\u200cم\u200cس")[0].size
    for bold in (False, True):
        assert len(pygame.mask.from_surface(text.render("محمد", 40, bold, INK)[0]).get_bounding_rects()) == 1
    picture, _ = text.render("اسس", 40, False, INK)
    assert picture.subsurface(0, 0, picture.width, 3).get_bounding_rect().x > 0.8 * picture.width


@pytest.mark.parametrize("conjunct", ["क्ष", "ক্ষ", "ક્ષ"])
def test_conjuncts_are_shaped(conjunct):
    assert text.width(conjunct, 40) < 0.75 * text.width(conjunct[::2], 40)


@pytest.mark.parametrize("isolate", [own, str])
@pytest.mark.parametrize(
    ("sentence", "names", "expected"),
    [
        ("{} rolls 12.", ["אב גד"], "dc ba rolls 12."),
        ("Go {}: 12 + 3", ["אב"], "Go ba: 12 + 3"),
        ("{}, {} and Jo", ["אב", "גד"], "ba, dc and Jo"),
        ("Go, {}!", ["אב 12"], "Go, 12 ba!"),
        ("{}", ["אב 12 גד"], "dc 12 ba"),
        ("{} wins", ["אב K."], ".K ba wins"),
        ("{} wins", ["אב ג."], ".c ba wins"),
        ("{}", ["אב (2)"], ")2( ba"),  # the font mirrors brackets that run backwards
        ("{}", ["Jo אב גד"], "Jo dc ba"),
    ],
)
def test_a_right_to_left_name_keeps_its_place(sentence, names, expected, isolate):
    assert seen(sentence.format(*map(isolate, names))) == expected


def test_isolates_keep_a_score_and_a_neighbour_out_of_a_name():
    assert seen(f"{own('אב')} {own('גד')} 12") == "ba dc 12"
    assert seen(own("אב Jo Li 3.5")) == "Jo Li 3.5 ba"


def test_separate_accents_draw_like_composed_ones():
    assert drawn(unicodedata.normalize("NFD", "Nguyễn 한")) == drawn("Nguyễn 한")


@pytest.mark.parametrize("missing", ["森", "😀", "🧑🏽\u200d🚀", "\u0378", "\uf130", "\U0010fffd"])
def test_what_no_font_has_is_one_visible_placeholder(missing):
    assert drawn(missing) == drawn(PLACEHOLDER)
    assert drawn(missing)[0].h > 20


def test_the_computers_fonts_are_tried_last_and_a_damaged_one_is_passed_over(installed, monkeypatch):
    (installed / "deep").mkdir()
    (installed / "msyh.ttc").write_bytes(b"not a font")
    good = shutil.copy(ASSETS / "fonts" / "NotoSansThai-Regular.ttf", installed / "deep" / "LeelawUI.TTF")
    text.width("กา Νίκος", 20)
    assert not system_fonts._installed.cache_info().currsize
    monkeypatch.setattr(font_files, "_FOLDER", installed)
    assert fonts.choose("ข") == ((good, "Thai"), "ข")


def test_letters_keep_their_marks_and_conjuncts():
    assert letters("e\u0323\u0302क्षिน้ำبَ!") == ["e\u0323\u0302", "क्षि", "น้ำ", "بَ", "!"]


@pytest.mark.parametrize("name", NAMES[:10])
def test_shortening_keeps_as_many_whole_letters_as_fit(name):
    whole, starts = (
        f"Go, {own(name)}!",
        ["".join(letters(name)[:n]) for n in range(1, len(letters(name)) - 1)],
    )
    choices = [f"Go, {own(start.rstrip() + '…')}!" for start in starts]
    assert text.shorten(whole, 20, False, text.width(whole, 20)) == whole
    assert text.shorten(whole, 20, False, 0) == choices[0]
    for room in {text.width(choice, 20) for choice in choices} - {text.width(whole, 20)}:
        if room < text.width(whole, 20):
            short = text.shorten(whole, 20, False, room)
            assert short in choices and text.width(short, 20) <= room


def test_the_longest_name_is_shortened_first_in_few_steps(monkeypatch):
    measured = []
    monkeypatch.setattr(fitting, "width", lambda *args: measured.append(args) or text.width(*args))
    expected = f"{own('Sam')} beats {own('Wwwwwww…')}"
    room = text.width(expected, 20)
    assert text.shorten(f"{own('Sam')} beats {own('W' + 'w' * 50_000)}", 20, False, room) == expected
    assert len(measured) < 15


def test_a_wrapped_name_is_isolated_on_each_line():
    room = text.width(f"Go {own('אב גד')}", 20)
    assert text.wrap(f"Go {own('אב גד אבג')} 12", 20, False, room) == [
        f"Go {own('אב גד')}",
        f"{own('אבג')} 12",
    ]


def test_a_long_word_wraps_between_letters():
    assert text.wrap(own("क्षि" * 5), 20, False, text.width("क्षि" * 2, 20)) == [
        own("क्षि" * n) for n in (2, 2, 1)
    ]
    assert text.wrap(own("बिं" * 2), 20, False, 1) == [own("बिं")] * 2


def test_a_very_long_line_makes_a_picture_of_bounded_size():
    for letter in "WЖ":
        assert 8000 < text.render(letter * 100_000, 30, False, INK)[0].width <= 8192


def test_no_text_breaks_drawing_or_fitting():
    random = Random(1)
    for _ in range(250):
        words, bold, room = junk(random), random.random() < 0.5, random.randrange(200)
        picture, (_, top) = text.render(words, 10, bold, INK)
        assert not picture.height or -16 <= top <= 6 - picture.height, ascii(words)
        short = text.shorten(f"Go {own(words)}!", 10, bold, room)
        assert short.startswith(f"Go {OPEN}") and short.endswith(f"{CLOSE}!")
        lines = text.wrap(words, 10, bold, room)
        assert kept("".join(lines)) == kept(words), ascii(words)
        assert all(line.rfind(OPEN) <= line.rfind(CLOSE) for line in lines)


def kept(words):
    return [c for c in words if unicodedata.category(c)[0] in "LMNPS"]
