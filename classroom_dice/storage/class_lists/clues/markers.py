"""The bullets, tick boxes and numbering that go before the items of a list."""

import re
import unicodedata
from string import ascii_uppercase

_ROMAN = [
    tens + units
    for tens in ("", "X", "XX", "XXX")
    for units in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
][1:]
_MARKER = re.compile(
    r"""(?:(?:[(\[（\#№]|N[or°º]\.?)\ ?)?\d{1,4}(?:\.\d{1,2})?(?:\ufe0f?\u20e3|\s*[.)\]）:：、．°º/–—-]+|\s)
    | [\[(][ xX✓✔]?[\])]
    | \(?(?:[A-Za-zА-яα-ω]|[ivx]{1,6})\) | (?:[a-zа-яα-ω]|[ivx]{1,6})\.\s
    | o(?=\t|\s+[A-ZÀ-ÞΑ-ΩА-Я]|\s\s)""",
    re.VERBOSE,
)
_FIRST_WORD = re.compile(r"\s*([^\W\d]{1,6}\.?)\s+(?=\S)")
# Signs that open a quotation, a remark, an address or a formula, or stand for a damaged letter.
_NO_BULLETS = "\"'`´@<=?,;|\ufffd"


def without(text: str) -> str:
    """The item alone, if it starts with a letter."""
    rest = text
    for _ in range(12):
        rest = rest.lstrip()
        if marker := _MARKER.match(rest):
            rest = rest[marker.end() :]
        elif _starts_with_a_bullet(rest):
            rest = rest[1:]
        else:
            break
    return rest if rest[:1].isalpha() else text


def _starts_with_a_bullet(text: str) -> bool:
    if not text or text[0] in _NO_BULLETS:
        return False
    if "\xa1" <= text[0] <= "\xbf" and text[0] != "·" and text[1:2].islower():
        return False  # A letter in the wrong encoding, as in "£ukasz".
    kind = unicodedata.category(text[0])
    is_part_of_an_emoji = text[0] in "\u200d\ufe0e\ufe0f"
    return kind[0] == "S" or kind in ("Po", "Pd", "Pc", "Pf", "No", "Nl", "Co") or is_part_of_an_emoji


def without_bullets(lines: list[str]) -> list[str]:
    """Numbers stay, as they show how the list is laid out. So does a sign in a column of its own."""
    lettered = _lettering(lines)
    plain = [_FIRST_WORD.sub("", line, 1) if _first_word(line) in lettered else line for line in lines]
    is_a_table = any("\t" in without(line).strip() for line in plain)
    return (
        plain if is_a_table else [line if line.lstrip()[:1].isdecimal() else without(line) for line in plain]
    )


def _first_word(line: str) -> str:
    return found[1] if (found := _FIRST_WORD.match(line)) else ""


def _lettering(lines: list[str]) -> set[str]:
    """Only the whole list tells "A." from an initial, or a bullet that has lost its symbol font from "Ø"."""
    filled = [line for line in lines if line.strip()]
    firsts = [word for line in filled if (word := _first_word(line))]
    for series in (ascii_uppercase, _ROMAN):
        labels = [f"{each}." for each in series]
        used = [word for word in firsts if word in labels]
        if len(used) > 2 and used == labels[: len(used)]:
            return set(used)
    is_a_table = any(line.strip().count("\t") > 1 for line in filled)
    return {sign for sign in "Øüvqnlu" if firsts.count(sign) > max(1, len(filled) / 2) and not is_a_table}
