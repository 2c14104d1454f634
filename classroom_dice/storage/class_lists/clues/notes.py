"""What a teacher writes after a name. It is often medical, so it must never become part of one."""

import re
from collections.abc import Sequence

from classroom_dice.storage.class_lists.clues import words
from classroom_dice.storage.class_lists.clues.common_names import is_given
from classroom_dice.storage.class_lists.clues.words import key, keys_in

_SIGN = re.compile(
    r"\s[-–]|[-–]\s|—|(?<=[a-z])-[A-Z]{2,5}$|"
    r"\s[/|=+#~(\[{]|[（;*†→\u2600-\u27bf\u2b50\U0001f300-\U0001faff]"
)
_SPACED_HYPHEN = re.compile(r"^(\w+) ?- ?(\w+)")
_COLON = re.compile(r"[:：](?!\d|//)")


def without_note(text: str, plain: bool = False) -> str:
    """`plain` says that the list writes its names "Ava Hill", so that SEN can't be a family name."""
    if (pair := _SPACED_HYPHEN.match(text)) and is_given(pair[1]) and is_given(pair[2]) and pair[2].istitle():
        text = f"{pair[1]}-{pair[2]}{text[pair.end() :]}"
    if sign := _SIGN.search(text, 1):
        text = text[: sign.start()]
    label, *rest = _COLON.split(text, maxsplit=1)
    if (
        rest
        and key(label) not in words.LEGENDS
        and (_could_be_a_pupil(label.split()) or words.NOTES.intersection(keys_in(rest[0])))
    ):
        text = label
    parts = text.split()
    end = next((at for at in range(len(parts)) if _starts_a_note(parts, at, plain)), len(parts))
    if end < len(parts):  # "has a nut" belongs with "allergy"
        while end > 1 and _is_capitalised(parts[0]) and _leads_in(parts, end - 1):
            end -= 1
    return " ".join(parts[:end])


def is_plain(cells: Sequence[str]) -> bool:
    """Whether most names are written "Ava Hill", and not "Ava HILL" or "ava hill"."""
    return sum(map(_is_written_plainly, cells)) > len(cells) / 2


def _is_written_plainly(name: str) -> bool:
    parts = [part for part in name.split() if key(part) not in words.NOTES_OR_NAMES]
    rest = [part for part in parts[1:] if len(part) > 2 and not (part.islower() or is_given(part))]
    return all(map(_is_capitalised, parts[:1] + rest[:1]))


def _is_capitalised(word: str) -> bool:
    return word[0].isupper() and not word.isupper()


def _could_be_a_pupil(parts: list[str]) -> bool:
    """Unlike the label in "Topic: Fractions"."""
    return bool(parts) and (is_given(parts[0]) or (len(parts) > 1 and all(map(_is_capitalised, parts))))


def _leads_in(parts: list[str], at: int) -> bool:
    return parts[at].islower() or (at > 1 and key(parts[at]) in words.NOTES_OR_NAMES)


def _starts_a_note(parts: list[str], at: int, plain: bool) -> bool:
    word, said = parts[at], re.split("[/,+]", parts[at])
    if words.NOTES.intersection(map(key, said)):
        return True
    if key(said[0]) in words.NOTES_OR_NAMES and not _is_capitalised(word):
        return at > 1 or (at == 1 and plain)
    if at < 2 or not all(map(_is_capitalised, parts[at - 2 : at])):
        return False
    if word.islower():
        tail = [part for part in parts[at:] if key(part) not in words.NAME_PARTICLES]
        return len(tail) > 1 and tail[-1].islower()
    initials = re.fullmatch(r"[A-Z]{2,4}(?:[/,+&][A-Z]*)*", word) and key(word) not in words.SUFFIXES
    return bool(initials) and plain and ("," in parts[at - 2] or not is_given(parts[at - 1]))
