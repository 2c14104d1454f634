"""What Windows shows of the program and its installer: an icon, a picture and the version details."""

import re
from pathlib import Path

from PIL import Image

from classroom_dice import __version__
from standalone import NAME, ROOT, WORK

_ICON = ROOT / "assets" / "icon.png"
_PAPER = (250, 245, 235)
_PICTURE_SIZE = (328, 628)  # twice the installer's, for a sharp screen
_ENGLISH, _UNICODE = 0x0409, 0x04B0


def icon() -> Path:
    Image.open(_ICON).save(path := WORK / "icon.ico")
    return path


def installers_picture() -> None:
    picture, die = Image.new("RGB", _PICTURE_SIZE, _PAPER), Image.open(_ICON).convert("RGBA")
    picture.paste(die, ((picture.width - die.width) // 2, picture.height // 6), die)
    picture.save(WORK / "welcome.bmp")


def version() -> Path:
    """A file in PyInstaller's own notation."""
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    details = {
        "FileDescription": NAME,
        "FileVersion": __version__,
        "LegalCopyright": next(line for line in licence if line.startswith("Copyright")),
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    texts = ", ".join(f"StringStruct{detail!r}" for detail in details.items())
    (path := WORK / "version.txt").write_text(
        f"""VSVersionInfo(FixedFileInfo({numbers}, {numbers}), [
            StringFileInfo([StringTable("{_ENGLISH:04X}{_UNICODE:04X}", [{texts}])]),
            VarFileInfo([VarStruct("Translation", [{_ENGLISH}, {_UNICODE}])]),
        ])""",
        encoding="utf-8",
    )
    return path
