"""The letters of the keyboard on the screen, laid out as each language's own keyboards are."""

from classroom_dice.messages import language

_QWERTY = "qwertyuiop asdfghjkl' zxcvbnm"
_ROWS = {
    "es": "qwertyuiopáé asdfghjklñíó zxcvbnmúü'",
    "fr": "azertyuiopéèê qsdfghjklmàâë wxcvbnçîïôùû'",
    "de": "qwertzuiopü asdfghjklöä yxcvbnmß'",
    "pt": "qwertyuiopáâã asdfghjklçéêí zxcvbnmóôõú'",
    "pl": "qwertyuiopąć asdfghjklęłń zxcvbnmóśźż",
    "uk": "йцукенгшщзхї фівапролджєґ ячсмитьбю'",
    "ar": "ضصثقفغعهخحجدذ شسيبلاتنمكطأإ ئءؤرىةوزظآ",
}


def rows(punctuation: str) -> list[str]:
    """From the top. The punctuation ends the last."""
    return f"1234567890 {_ROWS.get(language().code, _QWERTY)}{punctuation}".split()
