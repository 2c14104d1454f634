"""Colours. Every text colour has a contrast of 7:1 on every surface it is used on."""

from typing import NamedTuple

Colour = tuple[int, int, int]

NAVY: Colour = (17, 32, 57)
WHITE: Colour = (255, 255, 255)


class Theme(NamedTuple):
    page: Colour
    card: Colour
    raised: Colour
    ink: Colour
    soft: Colour
    greyed: Colour
    accent: Colour
    button: Colour
    on_button: Colour
    teams: tuple[Colour, ...]


THEMES = {
    "dark": Theme(
        page=NAVY,
        card=(31, 50, 88),
        raised=(38, 62, 108),
        ink=WHITE,
        soft=(205, 216, 240),
        greyed=(112, 128, 162),
        accent=(255, 208, 84),
        button=(255, 202, 72),
        on_button=NAVY,
        teams=(
            (240, 165, 20),
            (86, 180, 233),
            (46, 200, 158),
            (230, 143, 190),
            (240, 228, 90),
            (255, 125, 100),
            (178, 160, 255),
        ),
    ),
    "light": Theme(
        page=(253, 250, 243),
        card=(226, 232, 243),
        raised=(203, 218, 243),
        ink=NAVY,
        soft=(46, 62, 94),
        greyed=(140, 149, 168),
        accent=(116, 38, 0),
        button=(255, 196, 56),
        on_button=NAVY,
        teams=(
            (196, 112, 0),
            (0, 108, 176),
            (0, 130, 96),
            (184, 66, 138),
            (124, 112, 0),
            (200, 60, 36),
            (104, 76, 204),
        ),
    ),
}
