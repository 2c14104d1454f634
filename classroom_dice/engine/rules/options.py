"""The kinds of option. Each reads a value as people write it, and gives it back as plain data."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from classroom_dice import notation
from classroom_dice.engine.core.dice import COLOURS, EFFECTS, FACE_COUNTS, Faces, Hat, HatDice
from classroom_dice.engine.core.parsing import LETTERS, BadFormula
from classroom_dice.engine.errors import RulesError, nearest_spelling, quoted, suggestion, text_of
from classroom_dice.engine.rules.formulas import checked_formula
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count

NO_LIMIT = "none"
RANDOM = "random"
LOWEST_FACE, HIGHEST_FACE = -999, 9999
FEWEST_BOXES, MOST_BOXES = 2, 9
LONGEST_WORD = 12

Face = TypeVar("Face", int, str)


def spelling(value: object) -> str:
    return text_of(value).strip().lower().replace("_", "-").replace(" ", "-")


def refusal(key: str, raw: object, fix: str) -> RulesError:
    return RulesError(tr("{key} can't be {value}. {fix}", key=key, value=quoted(raw), fix=fix))


class OneOf(NamedTuple):
    """One of the keys of a table."""

    table: Mapping[Any, object]

    def read(self, key: str, raw: object) -> Any:
        values = {spelling(value): value for value in self.table}
        if spelling(raw) not in values:
            raise refusal(key, raw, suggestion(spelling(raw), values))
        return values[spelling(raw)]


class Choice(NamedTuple):
    """One of a few values, each with its words for the panel."""

    labels: Mapping[Any, str]

    def read(self, key: str, raw: object) -> Any:
        return OneOf(self.labels).read(key, raw)


class ChoiceOrOff(Choice):
    """0 switches it off. That makes another game, so the panel doesn't offer it."""

    def read(self, key: str, raw: object) -> Any:
        return 0 if spelling(raw) == "0" else super().read(key, raw)


class Count(NamedTuple):
    """A whole number in a range."""

    low: int
    high: int
    unlimited: bool = False

    def read(self, key: str, raw: object) -> int | None:
        word = spelling(raw)
        if self.unlimited and word == NO_LIMIT:
            return None
        if word.isdecimal() and len(word) < 10 and self.low <= int(word) <= self.high:
            return int(word)
        if self.unlimited:
            fix = tr(
                "Use a whole number from {low} to {high}, or 'none' for no limit.",
                low=self.low,
                high=self.high,
            )
        else:
            fix = tr("Use a whole number from {low} to {high}.", low=self.low, high=self.high)
        raise refusal(key, raw, fix)


class Goal(NamedTuple):
    """A number to aim at, or a new one each round."""

    numbers: Count

    def read(self, key: str, raw: object) -> int | str | None:
        if spelling(raw) == RANDOM:
            return RANDOM
        try:
            return self.numbers.read(key, raw)
        except RulesError:
            low, high, _ = self.numbers
            fix = tr("Use a whole number from {low} to {high}, or 'random'.", low=low, high=high)
            raise refusal(key, raw, fix) from None


class Signs(NamedTuple):
    """Some of the four operations, in any order and any spelling."""

    labels: Mapping[str, str]

    def read(self, key: str, raw: object) -> str:
        text = notation.typed("".join(map(text_of, _listed(raw))))
        given = set(text.translate(str.maketrans("−×÷", "-*/")))
        if not given or not given <= set(self.labels):
            raise refusal(key, raw, tr('Use one or more of + - * and /, as in "+-".'))
        return "".join(sign for sign in self.labels if sign in given)


class Score(NamedTuple):
    """A named way to score, or a formula."""

    labels: Mapping[str, str]

    def read(self, key: str, raw: object) -> str:
        if (word := spelling(raw)) in self.labels:
            return word
        try:
            return checked_formula(text_of(raw).strip())
        except BadFormula as error:
            raise refusal(key, raw, self._fix(word, str(error))) from None

    def _fix(self, word: str, as_a_formula: str) -> str:
        """A word was probably meant as a name, unless it is a few dice run together."""
        if not re.fullmatch(r"[^\W\d]{2,}(-[^\W\d]+)*|", word):
            return as_a_formula
        if nearest_spelling(word, self.labels):
            return suggestion(word, self.labels)
        if word and set(word) <= set(LETTERS):
            return as_a_formula
        return tr("Choose from: {names}; or write a formula such as a - b.", names=", ".join(self.labels))


def _faces(key: str, raw: object) -> Faces:
    return tuple(_face(key, each) for each in _listed(raw))


def _listed(raw: object) -> list[object]:
    """From a list, or from text with commas or spaces between."""
    if spelling(raw) in (NO_LIMIT, ""):
        return []
    if isinstance(raw, str):
        return re.findall(r"[^\s,;\[\]]+", _without_thousands_commas(raw))
    return list(raw) if isinstance(raw, list | tuple | set | frozenset | range) else [raw]


def first_word(raw: object) -> str | None:
    """The first of these faces that is text, and no whole number."""
    texts = (each for each in _listed(raw) if isinstance(each, str))
    return next((each for each in texts if not re.fullmatch(r"\s*[-−–+]?\d+\s*", each)), None)


def word_faces(key: str, raw: object) -> tuple[str, ...]:
    """All of a die's faces as text. Where there are commas between them, a face may have spaces in it."""
    if isinstance(raw, str) and re.search("[,;]", raw):
        raw = [each for each in re.split(r"[,;]", raw.strip("[] ")) if each.strip()]
    return _fitting_a_die(key, tuple(word_face(key, each) for each in _listed(raw)), are_words=True)


def _fitting_a_die(key: str, faces: tuple[Face, ...], are_words: bool = False) -> tuple[Face, ...]:
    if len(faces) in FACE_COUNTS:
        return faces
    fix = {"key": key, "counts": ", ".join(map(str, FACE_COUNTS[:-1])), "most": FACE_COUNTS[-1]}
    raise RulesError(
        tr_count(
            "{key} has {count} word, which fits no die. Give {counts} or {most}; they may repeat.",
            "{key} has {count} words, which fits no die. Give {counts} or {most}; they may repeat.",
            len(faces),
            **fix,
        )
        if are_words
        else tr_count(
            "{key} has {count} number, which fits no die. Give {counts} or {most}; they may repeat.",
            "{key} has {count} numbers, which fits no die. Give {counts} or {most}; they may repeat.",
            len(faces),
            **fix,
        )
    )


def word_face(key: str, raw: object) -> str:
    text = raw if isinstance(raw, str) else str(_face(key, raw))
    word = re.sub(r"^-(?=\d|$)", "−", unicodedata.normalize("NFC", " ".join(text.split())))
    # Vowel signs and joiners take no room of their own, so they don't count as letters.
    bare = re.sub("[\u200c\u200d]", "", word)
    letters = sum(unicodedata.category(each)[0] != "M" for each in bare)
    if not letters or not bare.isprintable() or re.search("[,;]", word):
        fix = tr("Use a word or a sign, with no comma or semicolon.")
    elif letters > LONGEST_WORD or len(word) > 3 * LONGEST_WORD:
        fix = tr_count("Use {count} character at most.", "Use {count} characters at most.", LONGEST_WORD)
    else:
        return word
    raise RulesError(tr("A face in {key} can't be {value}. {fix}", key=key, value=quoted(raw), fix=fix))


def _without_thousands_commas(text: str) -> str:
    """`1,000 2,500` is two faces. With only commas between faces, `1,500` has to be taken as two as well."""
    if "," not in text:
        return text
    spaced = re.search(r"\d,?[\s;]+[-−–+]?\d", text)
    return re.sub(r"(?<!\d)(\d),(\d{3})(?!,?\d)" if spaced else r"(?<!\d)(\d),(0\d\d)(?!\d)", r"\1\2", text)


def _face(key: str, raw: object) -> int:
    text = text_of(raw).strip().replace("−", "-").replace("–", "-")
    if re.fullmatch(r"[-+]?\d{1,9}", text) and LOWEST_FACE <= int(text) <= HIGHEST_FACE:
        return int(text)
    raise RulesError(
        tr(
            "A face in {key} can't be {value}. Use a whole number from {low} to {high}.",
            key=key,
            value=quoted(raw),
            low=LOWEST_FACE,
            high=HIGHEST_FACE,
        )
    )


class FaceSet:
    """Some of a die's faces."""

    def read(self, key: str, raw: object) -> Faces:
        return tuple(sorted(set(_faces(key, raw))))


class FaceList:
    """All of a die's faces, with repeats."""

    def read(self, key: str, raw: object) -> Faces:
        faces = _faces(key, raw)
        return faces and _fitting_a_die(key, faces)


class GridKind(Choice):
    """Any grid. The labels are the usual ones, for the panel."""

    def read(self, key: str, raw: object) -> str:
        text = "".join(notation.typed(text_of(raw)).split())
        if not re.fullmatch(r"#+([+−×]#+)*", text):
            raise refusal(key, raw, tr("Write # for each box, with +, - or * between numbers: ## + ##."))
        if not FEWEST_BOXES <= text.count("#") <= MOST_BOXES:
            raise refusal(key, raw, tr("Use {low} to {high} boxes.", low=FEWEST_BOXES, high=MOST_BOXES))
        return re.sub("([+−×])", r" \1 ", text)


class HatKind:
    """The dice in the hat, by colour."""

    NUMBER = Count(0, 20)
    EFFECT = Choice(EFFECTS)
    PLUS = Count(1, 20)

    def read(self, key: str, raw: object) -> Hat:
        if isinstance(raw, tuple) and all(isinstance(dice, HatDice) for dice in raw):
            raw = self.write(raw)
        if spelling(raw) == NO_LIMIT:
            return ()
        if not isinstance(raw, Mapping):
            raise refusal(key, raw, tr("List its colours, as in {key}.red.count = 3.", key=key))
        hat = (self._read_colour(key, colour, dice) for colour, dice in raw.items())
        by_colour = {dice.colour: dice for dice in hat if dice.number}
        return tuple(by_colour[colour] for colour in COLOURS if colour in by_colour)

    def _read_colour(self, key: str, colour: str, raw: object) -> HatDice:
        colour = OneOf(dict.fromkeys(COLOURS)).read(tr("A colour in the {key}", key=key), colour)
        key = f"{key}.{colour}"
        given = raw if isinstance(raw, Mapping) else {"count": raw}
        part = OneOf(dict.fromkeys(("count", "effect", "plus")))
        parts = {part.read(tr("A key of {key}", key=key), name): value for name, value in given.items()}
        if "count" not in parts:
            raise RulesError(tr("{key} has no count. Add one, as in {key}.count = 3.", key=key))
        effect = self.EFFECT.read(
            f"{key}.effect", parts.get("effect", "plus" if "plus" in parts else "plain")
        )
        plus = self.PLUS.read(f"{key}.plus", parts.get("plus", 1)) or 1
        number = self.NUMBER.read(f"{key}.count", parts["count"]) or 0
        return HatDice(colour, number, effect, plus if effect == "plus" else 1)

    @staticmethod
    def write(hat: Hat) -> dict[str, dict[str, object]]:
        return {
            dice.colour: {"count": dice.number, "effect": dice.effect}
            | ({"plus": dice.plus} if dice.effect == "plus" else {})
            for dice in hat
        }


Kind = OneOf | Choice | Count | Goal | Signs | Score | FaceSet | FaceList | HatKind


class Option(NamedTuple):
    """One option, declared once for game files, `--set` and the panel."""

    label: str
    kind: Kind
    page: str  # of the panel's rules: main, more or hat; empty for one that comes with the game
    of_a_turn: bool  # whether it can bear on the odds of a score

    def write(self, value: Any) -> object:
        if isinstance(self.kind, HatKind):
            return self.kind.write(value)
        if isinstance(self.kind, FaceSet | FaceList):
            return list(value)
        return NO_LIMIT if value is None else value
