"""Bytes to text. A list is too short for a general detector, so each encoding is judged by its names."""

import codecs
import re
import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import islice, pairwise

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.class_lists.clues import common_names
from classroom_dice.storage.class_lists.clues.headings import kind_of
from classroom_dice.storage.files import StorageError


class Encoding(NamedTuple):
    """One way that letters may be stored, and what text in it usually looks like."""

    message: str
    rarity: float  # a handicap: the rarer it is, the better its text must look to be chosen
    alphabets: str  # the usual letters beyond ASCII, with a space between languages

    @property
    def label(self) -> str:
        return tr(self.message)


_WEST = "àâçéèêëîïôùûüœ äöüßé áéíñóúü áàâãçéêíóôõú àèéìòù åäöé æøåé áéíóúðæö"
_CENTRAL = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíľňóôšťúýž áéíóöőúüű ăâîşţ čćđšž"
_CYRILLIC = "аеиноврлкмстяйдуьічп"
ENCODINGS = {
    "cp1252": Encoding(tr_later("Western"), 0, _WEST),
    "cp1250": Encoding(tr_later("Central European"), 1, _CENTRAL),
    "cp1251": Encoding(tr_later("Cyrillic"), 0.5, _CYRILLIC),
    "mac-roman": Encoding(tr_later("Western (old Mac)"), 1.5, _WEST),
    "cp1254": Encoding(tr_later("Turkish"), 1.5, "çğıİöşüâ"),
    "cp1257": Encoding(tr_later("Baltic"), 2.5, "āčēģīķļņšūž ąčęėįšųūž äöõüšž"),
    "cp1253": Encoding(tr_later("Greek"), 1.5, "αάεέηήιίοόυύκλμνπρσςτδγ"),
    "cp1255": Encoding(tr_later("Hebrew"), 2, "אבדהוילמנןרשתכע"),
    "cp1256": Encoding(tr_later("Arabic"), 2, "األمنيرةدحعبوسف"),
    "cp1258": Encoding(tr_later("Vietnamese"), 3, "àáâăèéêíóôơùúưđảãạấầậặắễệếềịọồộốợủũứữựỳỹ"),
    "cp874": Encoding(tr_later("Thai"), 3, "กงจชณดตทธนพมยรลวศสอะาเัิีุ์"),
    "gb18030": Encoding(tr_later("Simplified Chinese"), 1, ""),
    "cp950": Encoding(tr_later("Traditional Chinese"), 1.5, ""),
    "cp932": Encoding(tr_later("Japanese"), 1, ""),
    "cp949": Encoding(tr_later("Korean"), 1, ""),
    "euc_jp": Encoding(tr_later("Japanese (EUC)"), 3, ""),
    "cp850": Encoding(tr_later("Western (DOS)"), 2.5, _WEST),
    "iso8859-2": Encoding(tr_later("Central European (ISO)"), 2.5, _CENTRAL),
    "mac-cyrillic": Encoding(tr_later("Cyrillic (old Mac)"), 3, _CYRILLIC),
    "koi8-r": Encoding(tr_later("Cyrillic (KOI8)"), 3, _CYRILLIC),
    "cp866": Encoding(tr_later("Cyrillic (DOS)"), 3, _CYRILLIC),
    "utf-8": Encoding(tr_later("Unicode (UTF-8)"), 0, ""),
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Chinese and Japanese standards keep their everyday characters together: the standard, and that byte range.
_EVERYDAY = {
    "gb18030": ("gb2312", b"\xb0", b"\xd8"),
    "cp950": ("big5", b"\xa4", b"\xc7"),
    "cp932": ("euc_jp", b"\xa4", b"\xd0"),
    "euc_jp": ("euc_jp", b"\xa4", b"\xd0"),
}
_SIGNS = "’‘“”„«»–—…№°·\xa0\u3000，、；：（）・"
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_CLOSE = 3.0  # an encoding whose cost is within this of the best is offered too


def decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding, "replace").removeprefix("\ufeff")
    except (LookupError, ValueError) as error:
        raise StorageError(
            tr("{name} is not an encoding. Try utf-8, cp1252 or cp1251.", name=repr(encoding))
        ) from error


def likely_encodings(data: bytes) -> dict[str, float]:
    """The best first, then any that come close and read differently, each with how far behind it is."""
    if certain := _certain(data):
        return {certain: 0}
    lines = (line[:400] for line in data[:200_000].splitlines() if not line.isascii())
    sample = b"\n".join(islice(lines, 40))
    costs = {name: _cost(sample, name) for name in ENCODINGS if name != "utf-8"}
    ranked = sorted(costs, key=costs.__getitem__)
    distinct = {decode(sample, name): name for name in reversed(ranked)}.values()
    behind = {name: costs[name] - costs[ranked[0]] for name in ranked if name in distinct}
    return {name: gap for name, gap in behind.items() if gap < _CLOSE}


def _certain(data: bytes) -> str:
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), ""):
        return marked
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if abs(even - odd) > min(len(data), 4000) / 40 and len(data) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    text = data.decode(errors="replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if broken <= beyond_ascii / 4 else ""  # A few bad bytes are damage, not another encoding.


def _cost(sample: bytes, name: str) -> float:
    """How unlikely the text is as a list of names: about 1 a byte when it is right."""
    text = unicodedata.normalize("NFC", decode(sample, name)) if name == "cp1258" else decode(sample, name)
    found = sorted({word for word in _WORD.findall(re.sub(f"[{_SIGNS}]", " ", text)) if not word.isascii()})
    signs = 1.2 * len(set(text).intersection(_SIGNS)) + 3 * len(
        re.findall(r"\w[^\w\0-\x7f’\s，、・]\w", text)
    )
    letters = Counter(c for word in found for c in word if not c.isascii())
    spelling = min(
        sum(count * _letter_cost(c, name, alphabet) for c, count in letters.items())
        for alphabet in ENCODINGS[name].alphabets.split(" ")
    )
    return ENCODINGS[name].rarity + signs + spelling + sum(map(_word_cost, found)) + _stray_signs(text)


def _stray_signs(text: str) -> float:
    """A quotation mark or dash that clings to a word is more likely one of its letters."""
    return 2.0 * len(re.findall(r"[^\W\d][‘„«…°·–—]|[’”»…°·–—][a-z]", text))


def _letter_cost(letter: str, name: str, alphabet: str) -> float:
    if unicodedata.category(letter)[0] not in "LM" or letter in "ªºµƒˆˇ":
        return 8
    if not alphabet:
        return 2 if _is_everyday(letter, name) else 5.5
    return 1 if letter in alphabet or letter.lower() in alphabet else 2.2


def _is_everyday(letter: str, name: str) -> bool:
    if name == "cp949":
        return "가" <= letter <= "힣" and len(letter.encode("euc_kr")) == 2
    standard, first, last = _EVERYDAY[name]
    return first <= letter.encode(standard, "ignore") < last


def _word_cost(word: str) -> float:
    if word.casefold() in common_names.GIVEN or (len(word) > 1 and kind_of(word)):
        return -3
    scripts = {_script(c) for c in word if c.isalpha()}
    odd = int(len(scripts) > 1)
    odd += sum(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word))
    odd += word[:2].isupper() and word[1:2].isupper() and any(c.islower() and c != "ß" for c in word)
    odd += any(c in "ςךםןףץة" for c in word[:-1])  # These only ever end a word.
    odd += scripts == {"LATIN"} and bool(re.search(r"[^A-Za-z]{3}", word))
    return 4 * odd + word[0].islower() - 2.5 * (word[0] in common_names.FAMILY_SIGNS)


@lru_cache(maxsize=4096)
def _script(letter: str) -> str:
    script = unicodedata.name(letter, "?").split()[0]
    return "CJK" if script.startswith(("HIRAGANA", "KATAKANA", "IDEOGRAPHIC")) else script
