from itertools import combinations

import pygame
import pytest

from classroom_dice.ui.toolkit.dice import Look, at_rest, reach, symbols, tumble
from classroom_dice.ui.toolkit.dice.look import PAINTS
from classroom_dice.ui.toolkit.dice.motion import REVEAL
from classroom_dice.ui.toolkit.dice.still import _body

SIDES = (4, 6, 8, 10, 12, 20)
KINDS = [Look(6, None), *(Look(sides, None, pips=False) for sides in SIDES)]
every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda k: f"d{k.sides}{'-pips' * k.pips}")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def painted(surface, colour):
    near = pygame.mask.from_threshold(surface, colour, (24, 24, 24, 255))
    return near.overlap_mask(pygame.mask.from_surface(surface), (0, 0))


def ink(look, size=160):
    return painted(at_rest(look, size), PAINTS[look.colour].ink)


def likeness(a, b):
    shared = a.overlap_area(b, (0, 0))
    return shared / (a.count() + b.count() - shared)


def stack(size):
    return pygame.Surface((2 * size, 2 * size), pygame.SRCALPHA), pygame.Rect(
        size // 2, size // 2, size, size
    )


def in_flight(look, progress, seed=1, size=100):
    surface, cell = stack(size)
    tumble(surface, cell, look, progress, seed)
    return surface


def contrast(a, b):
    def luminance(colour):
        r, g, b = (c / 3294.6 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3])
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, (a, b)))
    return (light + 0.05) / (dark + 0.05)


@every_kind
def test_nothing_depends_on_the_result_before_the_reveal(kind):
    low, high = kind._replace(face=1), kind._replace(face=kind.sides)
    for step in range(18):
        progress = REVEAL * step / 17
        assert pixels(in_flight(low, progress)) == pixels(in_flight(high, progress))
    assert pixels(in_flight(low, 0.95)) != pixels(in_flight(high, 0.95))


@every_kind
def test_a_covered_die_never_gives_its_face_away(kind):
    low, high = (kind._replace(face=face, covered=True) for face in (1, kind.sides))
    assert pixels(at_rest(low, 100)) == pixels(at_rest(high, 100)) != pixels(at_rest(kind, 100))
    for progress in (0.5, 0.9, 1):
        assert pixels(in_flight(low, progress)) == pixels(in_flight(high, progress))


@every_kind
@pytest.mark.parametrize("size", [30, 131])
def test_a_tumble_stays_in_reach(kind, size):
    surface, cell = stack(size)
    for seed in range(8):
        for step in range(49):
            tumble(surface, cell, kind._replace(face=kind.sides - seed % 4, colour="red"), step / 48, seed)
    touched = surface.get_bounding_rect()
    assert reach(cell).contains(touched)
    assert touched.contains(cell.inflate(-2, -2))


def test_the_seed_alone_decides_the_throw():
    first, other, again = (pixels(in_flight(Look(6, 2), 0.4, seed)) for seed in (1, 2, 1))
    assert first == again != other


@every_kind
def test_a_die_lands_without_a_jump(kind):
    look, size = kind._replace(face=min(kind.sides, 6), colour="blue"), 270
    landed, cell = stack(size)
    landed.blit(at_rest(look, size), cell)
    last = in_flight(look, 1, size=size)
    assert likeness(pygame.mask.from_surface(last), pygame.mask.from_surface(landed)) > 0.98
    assert likeness(painted(last, PAINTS["blue"].ink), painted(landed, PAINTS["blue"].ink)) > 0.8


def test_each_die_has_its_own_outline():
    outlines = [pygame.mask.from_surface(at_rest(Look(sides, None), 100)) for sides in SIDES]
    assert max(likeness(a, b) for a, b in combinations(outlines, 2)) < 0.93


@every_kind
def test_every_face_is_different(kind):
    faces = [None, *range(1, kind.sides + 1)]
    assert len({pixels(at_rest(kind._replace(face=face), 50)) for face in faces}) == len(faces)


@pytest.mark.parametrize("colour", PAINTS)
@pytest.mark.parametrize("size", [50, 270])
def test_pips_can_be_counted_and_nothing_else_looks_like_one(colour, size):
    for face in (None, 1, 2, 3, 4, 5, 6):
        assert len(ink(Look(6, face, colour), size).connected_components()) == (face or 0)


@pytest.mark.parametrize("sides", SIDES)
def test_one_large_numeral_with_a_line_under_six_and_nine(sides):
    for face in range(1, sides + 1):
        pieces = ink(Look(sides, face, pips=False)).get_bounding_rects()
        assert len(pieces) == len(str(face)) + (face in (6, 9))
        assert max(piece.height for piece in pieces) > 160 / 3


@every_kind
def test_print_stays_on_the_die_and_off_its_mark(kind):
    blank = at_rest(kind._replace(colour="green"), 160)
    body, leaf = pygame.mask.from_surface(blank), painted(blank, PAINTS["green"].mark)
    assert leaf.count() > 100
    for face in range(1, kind.sides + 1):
        printed = ink(kind._replace(face=face, colour="green"))
        assert printed.overlap_area(body, (0, 0)) == printed.count()
        assert not printed.overlap(leaf, (0, 0))


@pytest.mark.parametrize("colour", PAINTS)
def test_ink_has_a_contrast_of_seven_on_what_is_drawn_under_it(colour):
    for kind in KINDS:
        ground = _body(kind._replace(colour=colour), 160, 0)
        pieces = ink(kind._replace(face=kind.sides, colour=colour)).connected_components()
        spots = {tuple(ground.get_at(point)) for piece in pieces for point in piece.outline()}
        assert min(contrast(PAINTS[colour].ink, spot) for spot in spots) >= 7


def test_colours_differ_by_the_shape_of_their_marks():
    shapes = []
    for colour in PAINTS.keys() - {"white"}:
        blank = at_rest(Look(6, None, colour), 320)
        paint, top = PAINTS[colour], blank.subsurface(110, 0, 100, 90)
        shapes.append(painted(top, paint.mark))
    assert min(shape.count() for shape in shapes) > 100
    assert max(likeness(a, b) for a, b in combinations(shapes, 2)) < 0.75


@every_kind
@pytest.mark.parametrize("tilt", [-12, 4])
def test_a_tilted_die_is_not_clipped(kind, tilt):
    upright, tilted = (pygame.mask.from_surface(at_rest(kind, 200, angle)).count() for angle in (0, tilt))
    assert tilted == pytest.approx(upright, rel=0.01)
    assert pixels(at_rest(kind, 200, tilt)) != pixels(at_rest(kind, 200))


AWKWARD = (-999, -88, -6, 0, 60, 100, 888, 1111, 9999)


def odd_die(sides, face, colour="white"):
    return Look.of((AWKWARD * 3)[:sides], face, colour)


@pytest.mark.parametrize(("count", "sides"), [(2, 6), (3, 6), (4, 4), (5, 10), (6, 6), (20, 20)])
def test_the_faces_choose_the_solid_and_go_round_it_evenly(count, sides):
    faces = tuple(range(count))
    look = Look.of(faces, 0)
    assert look.sides == sides
    assert sorted(look.printed) == sorted(faces * (sides // count))


@pytest.mark.parametrize(
    ("faces", "pieces"),
    [((1, 2, 3), 3), ((1, 1, 2, 2, 3, 3), 3), ((0, 1, 3), 1), ((3, 7), 1), ((1, 2, 3, 4), 1)],
)
def test_pips_only_where_every_face_can_have_them(faces, pieces):
    assert len(ink(Look.of(faces, 3)).connected_components()) == pieces


@pytest.mark.parametrize("colour", ["white", "green"])
@pytest.mark.parametrize("sides", SIDES)
def test_any_number_is_whole_large_and_clear_of_the_rim_and_the_mark(sides, colour):
    blank = at_rest(odd_die(sides, None, colour), 240)
    outside = pygame.mask.from_surface(blank)
    outside.invert()
    leaf = painted(blank, PAINTS[colour].mark)
    for face in AWKWARD:
        printed = ink(odd_die(sides, face, colour), 240)
        first, *rest = printed.get_bounding_rects()
        box = first.unionall(rest)
        assert 1 + len(rest) == len(str(face))
        assert box.height > 0.3 * 240 or box.width > 0.45 * 240
        assert not any(printed.overlap(outside, (x, y)) for x in (-6, 6) for y in (-6, 6))
        assert colour == "white" or not printed.overlap(leaf, (0, 0))


@pytest.mark.parametrize("sides", SIDES)
def test_long_numbers_stay_on_a_tumbling_die(sides):
    for seed in range(4):
        for progress in (0.1, 0.3, 0.5, 0.7, 0.86, 0.88, 0.9, 0.93, 0.96, 1):
            long = in_flight(Look.of((9999, -999) * (sides // 2), 9999), progress, seed, 160)
            bare = in_flight(Look(sides, None, covered=True), progress, seed, 160)
            assert pygame.mask.from_surface(long).count() == pygame.mask.from_surface(bare).count()


@pytest.mark.parametrize("faces", [(0, 70), (-1, 0, 1), (10, 20, 30, 40, 9999)])
def test_only_its_own_faces_fly_past_and_none_tells_the_result(faces, monkeypatch):
    drawn, numeral = set(), symbols.numeral
    monkeypatch.setattr(symbols, "numeral", lambda label: drawn.add(label) or numeral(label))
    for step in range(30):
        pictures = {pixels(in_flight(Look.of(faces, face), REVEAL * step / 30, step)) for face in faces}
        assert len(pictures) == 1
    assert drawn == {str(face).replace("-", "−") for face in faces}
