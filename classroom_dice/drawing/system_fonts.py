"""The computer's own fonts, known by file name: opening them all, or asking the system, takes seconds."""

import os
import sys
import unicodedata
from functools import cache
from pathlib import Path

# Best first: Chinese, Japanese and Korean, then fonts of many scripts. Colour emoji fonts do not scale.
_BROAD = """
    notosanscjk notosanscjkvf notosanscjksc notosanscjkjp notosanssc notosansjp notosanskr sourcehansans
    msyh yugothm meiryo msjh malgun simsun msgothic simsunb
    pingfang hiraginosansgb ヒラギノ角ゴシックw3 applesdgothicneo stheitimedium
    wqymicrohei wqyzenhei droidsansfallbackfull droidsansfallback ipagp nanumgothic
    nirmala leelawui mmrtext ebrima gadugi himalaya mvboli monbaiti msyi segoeui seguihis seguisym
    kailasa euphemiacas arialunicode applesymbols
    dejavusans notosanssymbols notosanssymbols2 symbola freesans freeserif
"""


def folders() -> list[Path]:
    if sys.platform == "win32":
        places = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        places = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        places = ["/usr/share/fonts", "/usr/local/share/fonts", "$HOME/.local/share/fonts", "$HOME/.fonts"]
    return [Path(os.path.expandvars(place)) for place in places]


def candidates(script: str) -> list[Path]:
    """The installed fonts that may have letters of the script."""
    own = [f"notosans{script}", f"{script}sangammn", f"notoserif{script}", f"lohit{script}"]
    installed = _installed()
    return [Path(installed[name]) for name in (*map(_key, own), *_BROAD.split()) if name in installed]


@cache
def _installed() -> dict[str, str]:
    return {
        _key(file[:-4]): f"{folder}/{file}"
        for top in folders()
        for folder, _, files in os.walk(top)
        for file in files
        if file.lower().endswith((".ttf", ".ttc", ".otf"))
    }


def _key(name: str) -> str:
    name = unicodedata.normalize("NFC", name).lower()  # macOS keeps accents apart in file names
    return name.replace("-", "").replace(" ", "").removesuffix("regular")
