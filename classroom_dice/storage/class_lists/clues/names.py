"""One cell: tidying it, whether it could be a name, and which part of it is the given name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import unescape

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.class_lists.clues import markers, notes, words
from classroom_dice.storage.class_lists.clues.common_names import EAST_ASIAN, EITHER, FAMILY_KEYS, is_given
from classroom_dice.storage.class_lists.clues.words import key

_LONGEST_CELL = 200
_UNSEEN = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_STYLING = re.compile(r"\x1b\[[\d;]*m|</?[a-z]{1,6} ?/?>|\*\*|^```\w*$")
_ASIDE = re.compile(r"\s*(?:[(\[（][^()\[\]]*[)\]）]|<[^<>]*@[^<>]*>|\*+$)")
_TAIL = re.compile(r"(?: [-–])? (?:\S+@\S+|\d+[./-]\d+[./-]\d+)$| [-–] \S*\d\S*$")
_CJK = re.compile("[\u3040-\u30ff\u3400-\u9fff가-힣]")
_NOT_KATAKANA = re.compile("[\u3040-\u309f\u3400-\u9fff가-힣]")
_PRIVATE = re.compile(r"@|://|\d\D{0,2}\d\D{0,2}\d|^[\d\W]*\d\d[\d\W]*$|^(?=.*\d)(?=.*[^\W\d])\S{6,}$")
_PATRONYMIC = re.compile("(?i)..(?:вич|вна|ична|ьич)$")
_FAMILY_ENDING = re.compile(
    "(?i)...(?:[оеё]ва?|ск(?:ий|ая)|енко|ук|sk[iay]|cka|ová|wicz|ić|s+on|mann|ez"
    "|oğlu|escu|ου|[ιίαά]δης|[αά]κης|πουλος)$"
)


@lru_cache(maxsize=8192)
def tidy(cell: str) -> str:
    if not cell or (cell.isascii() and cell.isalnum()):
        return cell[:_LONGEST_CELL]
    text = _STYLING.sub("", cell.strip()[:_LONGEST_CELL])
    text = unescape(text) if "&" in text and ";" in text else text
    seen = _UNSEEN.sub("", text.encode(errors="replace").decode())
    return unicodedata.normalize("NFC", " ".join(seen.split()))


@lru_cache(maxsize=8192)
def bare(cell: str, plain: bool = False) -> str:
    """Without a list's number or bullet, a note, or an address or date at the end."""
    text = cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell  # Excel's "keep as text"
    text = _TAIL.sub("", _ASIDE.sub("", markers.without(text))).strip()
    return notes.without_note(text, plain).strip(" ,;")


def is_private(text: str) -> bool:
    """An address, a date, a number or a password."""
    return bool(_PRIVATE.search(text))


@lru_cache(maxsize=8192)
def is_name(cell: str) -> bool:
    text = bare(cell)
    if not (0 < len(text) <= LONGEST_NAME and any(map(str.isalpha, text))) or text.count(",") > 2:
        return False
    letters = "".join(part for part in text.split() if part.casefold() not in words.CHILD_OF)
    if not all(
        unicodedata.category(c)[0] in "LM" or c in " ,.-‐–'’‘`´\"“”·・\u200c\u200d\ufffd" for c in letters
    ):
        return False
    few = len(_main_words(text)) <= (3 if _CJK.search(text) else 6)
    return few and not is_sentence(text) and len(_CJK.findall(text)) < 13


def _main_words(text: str) -> list[str]:
    return [
        part
        for part in text.split()
        if key(part) not in words.NAME_PARTICLES and part.casefold() not in words.CHILD_OF
    ]


def is_sentence(text: str) -> bool:
    parts = _main_words(text)
    small = sum(part.islower() for part in parts)
    return (len(parts) > 3 and small > 1) or (small > 0 and text[-1] == "." and len(parts[-1]) > 3)


def has_capitals(text: str) -> bool:
    """Whether it starts and ends as a name does, rather than as a phrase."""
    parts = text.split()
    return len(parts) < 2 or not (parts[0].istitle() and parts[-1].islower())


def givenness(cells: Iterable[str]) -> float:
    """From −1 for surely family names to 1 for surely given names."""
    votes = [_vote(bare(cell)) for cell in cells if cell]
    return sum(votes) / max(2, len(votes))


def _vote(text: str) -> float:
    if is_given(text):
        return 1
    is_family = key(text) not in EITHER and (key(text) in FAMILY_KEYS or _FAMILY_ENDING.search(text))
    return -1 if is_family else -0.5 if _in_capitals(text) else 0


def _in_capitals(word: str) -> bool:
    return word.isupper() and len(key(word)) > 1 and "." not in word


def marked(text: str) -> Pupil | None:
    """A whole name that shows its own order: "Hill, Ava", "HILL Ava", "Ava HILL", or with a patronymic."""
    before, _, after = (part.strip() for part in text.partition(","))
    if after and key(after) not in words.SUFFIXES:
        suffix, comma, rest = after.partition(",")
        if comma and key(suffix) in words.SUFFIXES:
            return Pupil(rest.strip(), f"{before} {suffix}")
        return Pupil(after.replace(",", ""), before)
    parts = text.split()
    if link := next((at for at in range(1, len(parts) - 1) if parts[at].casefold() in words.CHILD_OF), 0):
        return Pupil(" ".join(parts[:link]), " ".join(parts[link:]))
    capitals = [_in_capitals(part.replace("ß", "")) and key(part) not in words.SUFFIXES for part in parts]
    family = [part for part, capital in zip(parts, capitals, strict=True) if capital]
    given = [part for part in parts if part not in family]
    only_initials = len(family) == 1 and len(family[0]) == 2 and capitals[0]  # as in "TJ Hill"
    if family and any(c.islower() for c in "".join(given)) and not only_initials:
        particles = [part for part in given if part.islower()]
        return Pupil(" ".join(p for p in given if p not in particles), " ".join(particles + family))
    if len(parts) == 3 and _PATRONYMIC.search(parts[2]):
        return Pupil(parts[1], parts[0])
    if len(parts) == 3 and _PATRONYMIC.search(parts[1]):
        return Pupil(parts[0], parts[2])
    if len(parts) == 2 and all(map(_CJK.match, parts)) and _NOT_KATAKANA.search(parts[0]):
        return Pupil(parts[1], parts[0])
    return None


def split(text: str, family_first: bool, one_family_name: bool = False) -> Pupil:
    if pupil := marked(text):
        return pupil
    parts = text.replace(",", " ").split()
    if len(parts) < 2:
        return Pupil(text)
    if not family_first:
        cut = _given_words(parts)
        return Pupil(" ".join(parts[:cut]), " ".join(parts[cut:]))
    cut = next((at for at, part in enumerate(parts) if key(part) not in words.NAME_PARTICLES), 0) + 1
    starts = (at for at in range(cut, len(parts)) if is_given(parts[at]) or _is_double(*parts[at : at + 2]))
    if not (one_family_name or key(parts[0]) in EAST_ASIAN) or cut == len(parts):
        cut = next(starts, len(parts) - 1)
    return Pupil(" ".join(parts[cut:]), " ".join(parts[:cut]))


def _given_words(parts: list[str]) -> int:
    """Two in "Mary Beth Hill" and three in "María del Carmen Paz", but a middle name is not counted."""
    second = next((at for at in range(1, len(parts)) if key(parts[at]) not in words.NAME_PARTICLES), 1)
    is_caseless = parts[0].lower() == parts[0].upper()  # Half of عبد الله is no name.
    has_room = second + 1 < len(parts) or is_caseless
    return second + 1 if has_room and _is_double(parts[0], parts[second]) else 1


def _is_double(first: str, second: str = "") -> bool:
    if key(first) in words.STARTS_DOUBLE:
        return is_given(second) or key(second) in words.ENDS_DOUBLE
    return bool(second) and (key(first) in words.JOINS_NEXT or key(second) in words.JOINS_LAST)
