"""Remake the Chinese subset and the two signs: `uv run python docs/make_fonts.py [FOLDER]`.

The folder holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc, as Debian's fonts-noto-cjk installs them.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

from classroom_dice.drawing.font_files import ANDIKA, CHINESE, SIGNS
from classroom_dice.languages import LANGUAGES
from classroom_dice.notation import BLANK, COLON, DOT
from classroom_dice.storage.folders import ASSETS

NOTO_CJK = Path("/usr/share/fonts/opentype/noto")
SIMPLIFIED = 2  # its place in the collection
# Andika's em, the width of its × and ÷, and the height of their middle.
EM, WIDTH, MIDDLE = 2048, 1200, 732
RADII = {"Regular": 195, "Bold": 235}  # half as thick again as the stroke of a digit


def in_weight(file: Path, weight: str) -> str:
    return str(file.with_name(file.name.replace("Regular", weight)))


def chinese(folder: Path, weight: str) -> None:
    text = (ASSETS / "languages" / "zh.po").read_text(encoding="utf-8") + LANGUAGES["zh"].name
    font = TTFont(folder / f"NotoSansCJK-{weight}.ttc", fontNumber=SIMPLIFIED, recalcTimestamp=False)
    options = Options(layout_features=[], hinting=False, desubroutinize=True, notdef_outline=True)
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "GSUB", "GPOS", "GDEF"]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=set(map(ord, text)) - TTFont(ANDIKA).getBestCmap().keys())
    subsetter.subset(font)
    font.save(in_weight(CHINESE, weight))


def discs(radius: int, heights: Iterable[int]) -> Glyph:
    pen, x, near = TTGlyphPen(None), WIDTH // 2, round(radius * 0.41)
    half = [(-radius, near), (-near, radius), (near, radius), (radius, near)]
    for y in heights:
        pen.qCurveTo(*((x + dx * side, y + dy * side) for side in (1, -1) for dx, dy in half), None)
        pen.closePath()
    return pen.glyph()


def box(line: int) -> Glyph:
    """Square and rounded, like the box for an answer, and unlike the one for a missing letter."""
    pen = TTGlyphPen(None)
    for half, round_by, turn in ((560, 300, 1), (560 - line, 300 - line, -1)):
        flat = half - round_by
        corner = [(-half, flat), (-half, half), (-flat, half)]
        points = []
        for _ in range(4):
            points += [(WIDTH // 2 + x, MIDDLE + y) for x, y in corner]
            corner = [(y, -x) for x, y in corner]
        points = points[::turn]
        pen.moveTo(points[-1])
        for at in range(0, len(points), 3):
            pen.lineTo(points[at])
            pen.qCurveTo(*points[at + 1 : at + 3])
        pen.closePath()
    return pen.glyph()


def signs(weight: str) -> None:
    """Andika's own dot and colon are punctuation: too faint for a projector, and below the level of +."""
    large, small = RADII[weight], round(RADII[weight] * 0.86)
    glyphs = {
        ".notdef": discs(0, []),
        "blank": box(large // 2),
        "dot": discs(large, [MIDDLE]),
        "colon": discs(small, [MIDDLE - 370, MIDDLE + 370]),
    }
    builder = FontBuilder(EM)
    builder.updateHead(created=3_900_000_000, modified=3_900_000_000)  # so that each run gives the same file
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(BLANK): "blank", ord(DOT): "dot", ord(COLON): "colon"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (WIDTH, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=1600, descent=-448)
    name = f"SchoolSigns-{weight}"
    builder.setupNameTable(
        {"familyName": "School Signs", "styleName": weight, "fullName": name, "psName": name}
    )
    builder.setupOS2(usWinAscent=1600, usWinDescent=448, sCapHeight=1485, fsType=0)
    builder.setupPost()
    builder.save(in_weight(SIGNS, weight))


if __name__ == "__main__":
    for each in RADII:
        chinese(Path(sys.argv[1]) if sys.argv[1:] else NOTO_CJK, each)
        signs(each)
