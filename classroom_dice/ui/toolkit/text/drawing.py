"""A line as a picture."""

import pygame
from pygame import Rect, Surface
from pygame.font import Font

from classroom_dice.ui.toolkit.pictures import kept
from classroom_dice.ui.toolkit.text import fitting, fonts, runs
from classroom_dice.ui.toolkit.theme import Colour

Picture = tuple[Surface, tuple[int, int]]

_WIDEST = 8192  # in pixels; what lies past it is off any screen
_SMALL = 4000  # in square pixels: quicker to search for ink than to measure
_LARGE = 100  # in pixels, the height of a capital
_REACH = 0.6  # how far ink may go above the capitals and below the baseline, in heights of a capital


def draw(text: str, size: int, bold: bool, colour: Colour) -> Picture:
    """The inked part of the text, and its offset from the left end of the baseline."""
    wide = runs.width(text, size, bold)
    if not wide:
        return Surface((0, 0)), (0, 0)
    if wide > _WIDEST:
        text = fitting.start_of(text, size, bold, _WIDEST)
    if words := runs.plain(text):
        # A font holds on to every letter that it draws, which at a large size comes to megabytes.
        opened = fonts.andika if size < _LARGE else fonts.andika.__wrapped__
        return _plain(words, opened(size, bold), colour)
    return _mixed(text, size, bold, colour)


render = kept(draw)


def _plain(words: str, font: Font, colour: Colour) -> Picture:
    line, baseline = font.render(words, True, colour), font.get_ascent()
    if line.width * line.height < _SMALL:
        return _inked(line, baseline)
    # Searching empty rows for ink takes longer than drawing, and the glyphs know which rows are empty.
    _, _, lows, highs, _ = zip(*font.metrics("".join(set(words))), strict=True)
    rows = Rect(0, baseline - max(highs) - 1, line.width, max(highs) - min(lows) + 2).clip(line.get_rect())
    return _inked(line.subsurface(rows), baseline - rows.y)


def _mixed(text: str, size: int, bold: bool, colour: Colour) -> Picture:
    line = Surface((runs.width(text, size, bold), 3 * size), pygame.SRCALPHA)
    line.fill((*colour, 0))  # or scaling would darken the edges
    left, baseline = 0, 2 * size
    for words, font, thicker in runs.set_in_fonts(text, size, bold):
        if wide := font.size(words)[0]:  # the font raises on text of no width
            picture = font.render(words, True, colour)
            top = baseline - _baseline(picture, font)
            picture = _thickened(picture, thicker, thicker // 2)
            line.blit(picture, (left, top - thicker // 2), special_flags=pygame.BLEND_RGBA_MAX)
        left += wide + thicker
    return _within_reach(line, size)


def _within_reach(line: Surface, size: int) -> Picture:
    """Squeezes the tallest accents and deepest tails: cut off, they would spell another name."""
    ink, reach = line.get_bounding_rect(), round(size * _REACH)
    top, bottom = size - reach, 2 * size + reach
    above = Rect(0, ink.top, line.width, size - ink.top)
    below = Rect(0, 2 * size, line.width, ink.bottom - 2 * size)
    for band, to in ((above, top), (below, below.top)):
        if ink and band.height > reach:
            squeezed = pygame.transform.smoothscale(line.subsurface(band), (band.width, reach))
            line.fill((0, 0, 0, 0), band)
            line.blit(squeezed, (0, to), special_flags=pygame.BLEND_RGBA_MAX)
    rows = ink.clip(0, top, line.width, bottom - top)
    picture, (x, y) = _inked(line.subsurface(rows), 2 * size - rows.y)
    return picture, (rows.x + x, y)


def _baseline(picture: Surface, font: Font) -> int:
    """Marks that overflow the font's line make the picture taller, and it does not say at which end."""
    extra = picture.height - font.get_height()
    if extra > 0:
        ink = picture.get_bounding_rect()
        if ink.top <= picture.height - ink.bottom:
            return font.get_ascent() + extra
    return font.get_ascent()


def _thickened(picture: Surface, across: int, down: int) -> Surface:
    """Bold by overprinting. The font's own imitation spreads letters, which breaks their joins."""
    for amount, (x, y) in ((across, (1, 0)), (down, (0, 1))):
        if amount:
            thick = Surface((picture.width + amount * x, picture.height + amount * y), pygame.SRCALPHA)
            for step in range(amount + 1):
                thick.blit(picture, (step * x, step * y), special_flags=pygame.BLEND_RGBA_MAX)
            picture = thick
    return picture


def _inked(line: Surface, baseline: int) -> Picture:
    ink = line.get_bounding_rect()
    return line.subsurface(ink).copy(), (ink.x, ink.y - baseline)
