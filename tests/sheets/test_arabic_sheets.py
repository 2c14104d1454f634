"""Sheets from the right."""

import re
import shutil
import subprocess
from collections import defaultdict

import pygame
import pytest
from from_the_right import equations_in, seen
from mixes import PRESETS
from sheet_rules import faults

from classroom_dice.sheets.modes import draw_sheet
from classroom_dice.sheets.paper import Area, Paper
from classroom_dice.sheets.paper.marks import Shape, Words
from classroom_dice.sheets.paper.saving import pdf_of
from classroom_dice.storage.catalogues import speaking
from classroom_dice.storage.games.store import preset


def sheet(game, language):
    with speaking(language):
        draw_sheet(paper := Paper(), preset(game), 1)
    return paper


def shown(mark):
    return seen((run.text, run.backwards) for run in mark.runs)


def sums_on(page):
    """Whatever stands close together in a row with an equals sign, from the left, with □ for a box."""
    rows = defaultdict(list)
    for mark in page:
        if isinstance(mark, Words) and re.fullmatch(r"[\d +−×÷=≈()]+", shown(mark)) and mark.size > 9:
            rows[round(mark.area.cy, 1)].append((mark.room, shown(mark)))
        elif isinstance(mark, Shape) and mark.weight and not mark.points and mark.area.h < 15:
            rows[round(mark.area.cy, 1)].append((mark.area, "□"))
    for row in rows.values():
        line, end = "", 0
        for area, words in sorted(row):
            line, end = line + "|" * (area.x - end > 2.2) + words, area.end
        unnumbered = re.sub(r"(?<=\|)\d(?=□)|(?<==□)\d$", "", line)  # A round's number stands at the start.
        yield from (each for each in unnumbered.split("|") if re.search("[=≈]", each))


@pytest.mark.parametrize("game", PRESETS)
def test_sums_and_their_boxes_stand_in_the_same_order_as_in_english(game):
    english, arabic = sheet(game, "en"), sheet(game, "ar")
    assert not faults(arabic)
    for first, second in zip(english.pages, arabic.pages, strict=True):
        assert set(sums_on(first)) == set(sums_on(second))
        for mark in second:
            assert isinstance(mark, Shape) or all(each in shown(mark) for each in equations_in(mark.text))
    title = next(mark for mark in arabic.pages[0] if isinstance(mark, Words) and mark.size > 20)
    assert title.area.end == pytest.approx(arabic.area.end)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
def test_a_vowel_mark_leaves_the_letters_of_a_printed_word_joined(tmp_path):
    (paper := Paper()).text(Area(20, 20, 150, 40), "محمّد", 60)
    subprocess.run(
        ["pdftoppm", "-png", "-singlefile", "-", tmp_path / "page"], input=pdf_of(paper), check=True
    )
    ink = pygame.mask.from_threshold(pygame.image.load(tmp_path / "page.png"), "black", (128, 128, 128))
    assert len(ink.get_bounding_rects()) == 2  # the word, and its mark
