"""Unicode's bidirectional algorithm (UAX #9) for one line. The comments give its numbers for the rules.

A level is even where text runs left to right, and odd where it runs right to left. Letters can't be joined
without the levels, which python-bidi does not give, and fpdf2 is too slow to load for a screen.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_DEEPEST, _MOST_BRACKETS = 125, 63
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_UNSEEN = (*_EMBEDDINGS, "PDF", "BN")
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # how a letter or a number pulls on punctuation


def levels(characters: str, base: int) -> list[int]:
    """One for each character."""
    given = [unicodedata.bidirectional(each) or "L" for each in characters]
    closers = _closers(given)
    kinds, embedded = _explicit(given, closers, base)
    seen = [at for at, kind in enumerate(given) if kind not in _UNSEEN]  # X9
    found: dict[int, int] = {}
    for places, before, after in _sequences(seen, given, embedded, closers, base):
        level, own = embedded[places[0]], [kinds[at] for at in places]
        _weak(own, before)
        _brackets(own, [characters[at] for at in places], before, _side(level))
        _neutral(own, before, after, _side(level))
        for at, kind in zip(places, own, strict=True):  # I1, I2
            found[at] = level + (kind != "R" if level % 2 else {"L": 0, "R": 1}.get(kind, 2))
    trailing = True
    for at in reversed(seen):  # L1
        trailing = given[at] in ("S", "B") or (trailing and given[at] in ("WS", "PDI", *_ISOLATES))
        found[at] = base if trailing else found[at]
    return [found.setdefault(at, found.get(at - 1, base)) for at in range(len(given))]


def _side(level: int) -> str:
    return "LR"[level % 2]


def _closers(kinds: list[str]) -> dict[int, int]:
    """Where each isolate that opens is closed (BD9)."""
    waiting, closers = [], {}
    for at, kind in enumerate(kinds):
        if kind in _ISOLATES:
            waiting.append(at)
        elif kind == "PDI" and waiting:
            closers[waiting.pop()] = at
    return closers


def _opens_from_the_right(kinds: list[str], closers: dict[int, int], at: int) -> bool:
    """By the isolate's first letter (P2)."""
    end, at = closers.get(at, len(kinds)), at + 1
    while at < end and kinds[at] not in ("L", "R", "AL"):
        at = closers.get(at, end) + 1 if kinds[at] in _ISOLATES else at + 1
    return at < end and kinds[at] != "L"


def _explicit(given: list[str], closers: dict[int, int], base: int) -> tuple[list[str], list[int]]:
    """The kinds and levels that the control codes ask for (X1 to X8)."""
    stack = [(base, "", -1)]  # a level, the kind that it forces, and where its isolate closes
    kinds, embedded, closings = [], [], set(closers.values())
    too_deep: list[int] = []  # likewise, with -1 for an embedding
    for at, kind in enumerate(given):
        if at in closings and at in too_deep:
            del too_deep[too_deep.index(at) :]
        elif at in closings:
            too_deep.clear()
            while stack.pop()[2] != at:
                pass
        elif kind == "PDF" and too_deep[-1:] == [-1]:
            too_deep.pop()
        elif kind == "PDF" and not too_deep and stack[1:] and stack[-1][2] < 0:
            stack.pop()
        level, forced, _ = stack[-1]
        kinds.append(forced or kind)
        embedded.append(level)
        if kind in _ISOLATES or kind in _EMBEDDINGS:
            odd = _opens_from_the_right(given, closers, at) if kind == "FSI" else kind[0] == "R"
            level += 1 + (level % 2 == odd)
            closer = closers.get(at, len(given)) if kind in _ISOLATES else -1
            if level > _DEEPEST or too_deep:
                too_deep.append(closer)
            else:
                stack.append((level, kind[0] * (kind[2] == "O"), closer))
    return kinds, embedded


def _sequences(
    seen: list[int], given: list[str], embedded: list[int], closers: dict[int, int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """Runs of one level, joined across the isolates in them, with the sides that they lie between (X10)."""
    runs = {run[0]: run for run in ([*same] for _, same in groupby(seen, embedded.__getitem__))}
    around = [base, *(embedded[at] for at in seen), base]
    rank = {at: place for place, at in enumerate(seen)}
    while runs:
        places = runs.pop(next(iter(runs)))
        while closers.get(places[-1]) in runs:
            places += runs.pop(closers[places[-1]])
        level, before = embedded[places[0]], around[rank[places[0]]]
        after = base if given[places[-1]] in _ISOLATES else around[rank[places[-1]] + 2]
        yield places, _side(max(level, before)), _side(max(level, after))


def _stretches(among: Sequence[bool]) -> Iterator[slice]:
    for chosen, same in groupby(range(len(among)), among.__getitem__):
        if chosen:
            places = [*same]
            yield slice(places[0], places[-1] + 1)


def _weak(kinds: list[str], before: str) -> None:
    """Marks, numbers and the signs in them. A mark on a bracket is left for the bracket to settle."""
    letter = previous = before
    for at, kind in enumerate(kinds):  # W1 to W3
        if kind == "NSM" and previous != "ON":
            kind = "ON" if previous in ("PDI", *_ISOLATES) else previous
        previous = "ON" if kind == "NSM" else kind
        letter = kind if kind in ("L", "R", "AL") else letter
        kinds[at] = "AN" if (kind, letter) == ("EN", "AL") else "R" if kind == "AL" else kind
    for at in range(1, len(kinds) - 1):  # W4
        beside = kinds[at - 1]
        if beside == kinds[at + 1] and (beside, kinds[at]) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[at] = beside
    for gap in _stretches([kind == "ET" for kind in kinds]):  # W5
        if "EN" in kinds[max(0, gap.start - 1) : gap.stop + 1]:
            kinds[gap] = ["EN"] * (gap.stop - gap.start)
    letter = before
    for at, kind in enumerate(kinds):  # W7
        letter = kind if kind in ("L", "R") else letter
        kinds[at] = "L" if (kind, letter) == ("EN", "L") else kind


def _pairs(kinds: list[str], characters: list[str]) -> list[tuple[int, int]]:
    """Brackets that belong together (BD16). Python has no table of them, but their names match."""
    waiting: list[tuple[str, int]] = []
    pairs = []
    for at, character in enumerate(characters):
        category = unicodedata.category(character)
        if kinds[at] != "ON" or category not in ("Ps", "Pe") or not unicodedata.mirrored(character):
            continue
        name = unicodedata.name(unicodedata.normalize("NFC", character))
        if category == "Ps" and len(waiting) == _MOST_BRACKETS:
            return []
        if category == "Ps":
            waiting.append((name.replace("LEFT", "RIGHT", 1), at))
        elif depths := [depth for depth, (wanted, _) in enumerate(waiting) if wanted == name]:
            pairs.append((waiting[depths[-1]][1], at))
            del waiting[depths[-1] :]
    return sorted(pairs)


def _brackets(kinds: list[str], characters: list[str], before: str, own: str) -> None:
    """A pair faces one way (N0)."""
    for opens, closes in _pairs(kinds, characters):
        if inside := {_SIDES[kind] for kind in kinds[opens:closes] if kind in _SIDES}:
            earlier = next((_SIDES[kind] for kind in reversed(kinds[:opens]) if kind in _SIDES), before)
            for at in (opens, closes):
                kinds[at] = own if own in inside else earlier
                while kinds[(at := at + 1) : at + 1] == ["NSM"]:
                    kinds[at] = kinds[at - 1]


def _neutral(kinds: list[str], before: str, after: str, own: str) -> None:
    """Spaces and punctuation follow their neighbours, if those agree (W6, N1, N2)."""
    sides = [before, *(_SIDES.get(kind) for kind in kinds), after]
    for gap in _stretches([kind not in _SIDES for kind in kinds]):
        first, second = sides[gap.start], sides[gap.stop + 1]
        kinds[gap] = [first if first and first == second else own] * (gap.stop - gap.start)
