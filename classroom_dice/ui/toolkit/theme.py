"""Colours. Every text colour has a contrast of 7:1 on every surface it is used on."""

from classroom_dice.light_tuples import NamedTuple

Colour = tuple[int, int, int]

NAVY: Colour = (17, 32, 57)
WHITE: Colour = (255, 255, 255)
CONFETTI = ((255, 190, 40), (70, 170, 245), (250, 110, 170), (40, 200, 150), (165, 140, 255))
_PASTELS = (
    (132, 205, 250),
    (255, 184, 84),
    (98, 226, 184),
    (255, 176, 216),
    (240, 232, 120),
    (208, 194, 255),
)


class Theme(NamedTuple):
    """The colours, named by what they are for."""

    page: Colour
    card: Colour
    raised: Colour
    ink: Colour
    soft: Colour
    greyed: Colour
    accent: Colour
    button: Colour
    on_button: Colour
    secure: Colour  # behind a tick
    teams: tuple[Colour, ...]
    tints: tuple[Colour, ...]  # a method's numbers, and their parts of its picture
    counters: tuple[Colour, ...]  # the same hues for shapes, which can be brighter than text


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
        secure=(0, 112, 92),
        teams=(
            (240, 165, 20),
            (86, 180, 233),
            (46, 200, 158),
            (230, 143, 190),
            (240, 228, 90),
            (255, 125, 100),
            (178, 160, 255),
        ),
        tints=_PASTELS,
        counters=_PASTELS,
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
        secure=(140, 214, 190),
        teams=(
            (196, 112, 0),
            (0, 108, 176),
            (0, 130, 96),
            (184, 66, 138),
            (124, 112, 0),
            (200, 60, 36),
            (104, 76, 204),
        ),
        tints=((0, 66, 160), (134, 46, 0), (0, 86, 52), (142, 14, 96), (82, 74, 0), (84, 40, 172)),
        counters=((16, 100, 200), (204, 88, 0), (0, 130, 84), (190, 44, 134), (132, 118, 0), (112, 72, 208)),
    ),
}
