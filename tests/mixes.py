"""The rules that suites run over: every game file, and random mixes of all the options."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median

from classroom_dice.engine.core.dice import COLOURS, EFFECTS, FACE_COUNTS
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.rules import MOST_FREE_DICE, OPTIONS, Rules, best_of
from classroom_dice.engine.turns.ties import only_score
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.storage.games.store import presets

PRESETS: dict[str, Rules] = {game.id: game.rules for game in presets()}
_ADDING_EFFECTS = [each for each in EFFECTS if each != "minus"]


def random_rules(random: Random) -> Rules:
    """A valid mix of all the options for play in turns, whose match ends within a few rounds."""
    while True:
        try:
            rules = Rules(**_random_options(random))
        except RulesError:
            continue
        if only_score(rules) is not None or _scores_vary(rules, random):
            return rules


def random_open_rules(random: Random) -> Rules:
    """As `random_rules`, but with formulas, any faces and dice that are taken away."""
    while True:
        try:
            rules = Rules(**random_open_options(random))
        except RulesError:
            continue
        if only_score(rules) is not None or (_scores_vary(rules, random) and _gets_there(rules, random)):
            return rules


def random_rules_without_choices(random: Random) -> Rules:
    """One that all teams could play at once."""
    while True:
        rules = random.choice([random_rules, random_open_rules])(random)
        if mode_of(rules).may_play_together(rules, 2):
            return rules


def random_together_rules(random: Random) -> Rules:
    return replace(random_rules_without_choices(random), together=True)


def random_open_options(random: Random, most_dice: int = 6, most_faces: int = 20) -> dict[str, object]:
    """Options as a game file would give them. A few of these mixes are refused."""
    options = _random_options(random)
    dice, faces = random.randint(1, most_dice), random_faces(random, most_faces)
    if random.random() < 0.6:
        options["score"] = random_formula(random, dice)
    return options | {
        "dice": dice,
        "faces": faces,
        "must_keep": random.sample(faces, random.choice([0, 0, 0, 1, 2])),
        "zero_faces": random.sample(faces, random.choice([0, 0, 0, 1, 2])),
        "hat": _random_hat(random, [*EFFECTS, "minus", "minus"]) if random.random() < 0.4 else {},
    }


def random_faces(random: Random, most: int = 20) -> list[int]:
    count = random.choice([count for count in FACE_COUNTS if count <= most])
    if random.random() < 0.3:
        first, step = random.choice([(0, 1), (1, 1), (10, 10), (-count // 2, 1), (-1, -1)])
        return [first + step * at for at in range(count)]
    low, high = random.choice([(0, 3), (0, 9), (-3, 3), (-9, 9), (-20, 99), (-999, 9999), (1000, 9999)])
    return [random.randint(low, high) for _ in range(count)]


def random_formula(random: Random, dice: int) -> str:
    """Written so that Python can work it out too."""
    parts = list("abcdef"[:dice])
    if random.random() < 0.3:
        random.shuffle(parts)
    for _ in range(random.choice([0, 0, 1, 2])):
        parts.insert(random.randint(0, len(parts)), str(random.choice([0, 1, 2, 2, 3, 5, 10, 10, 100, -2])))
    while len(parts) > 1:
        at = random.randrange(len(parts) - 1)
        joined = f"{parts[at]} {random.choice('++--*')} {parts[at + 1]}"
        parts[at : at + 2] = [f"({joined})" if random.random() < 0.4 else joined]
    return parts[0]


def random_boxes(random: Random, most: int = 9) -> Rules:
    joins = random.choices(["", "", "", "+", "-", "*"], k=random.randint(1, most - 1))
    return Rules(
        play="boxes",
        boxes="#".join(["", *joins, ""]),
        bins=random.choice([0, 0, 1, 2]),
        faces=random.choice([(), range(10), (0, 9), (1, 1, 5)]),
        wins=random.choice(["highest", "lowest", "closest"]),
        target=random.choice([10, 100, 5000]),
        match=random.choice(["total", "round-wins"]),
        rounds=2,
        rounds_to_win=2,
        own_scores=random.random() < 0.2,
    )


def random_roller(random: Random) -> Rules:
    return Rules(
        play="free",
        dice=random.randint(1, MOST_FREE_DICE),
        sides=_any("sides", random),
        score=random.choice(["add", "multiply"]),
        zero_faces=random.sample(range(1, 5), random.randint(0, 1)),
    )


def _any(key: str, random: Random):
    return random.choice(list(OPTIONS[key].kind.labels))


def _random_options(random: Random) -> dict[str, object]:
    keys = ("sides", "keep", "score", "wins", "match", "starter", "rotate_starter")
    options = {key: _any(key, random) for key in keys}
    faces = range(1, options["sides"] + 1)
    if options["score"] == "add-then-multiply":
        options["keep"] = random.choice(["highest", "lowest"])  # Or nearly all of these would be refused.
    return options | {
        "dice": random.randint(1, 6),
        "rounds": random.randint(1, 3),
        "rounds_to_win": random.randint(1, 2),
        "race_to": random.randint(1, 20),
        "counters": random.randint(1, 2),
        "must_keep": random.sample(faces, random.choice([0, 0, 0, 1, 2])),
        "zero_faces": random.sample(faces, random.choice([0] * 8 + [1] * 4 + [2, 2, len(faces)])),
        "max_rolls": random.choice([None, random.randint(1, 6)]),
        "turns": random.choice([1, 1, 1, 1, 2, random.randint(3, 5)]),
        "hat": _random_hat(random, _ADDING_EFFECTS) if random.random() < 0.4 else {},
    }


def _random_hat(random: Random, effects: list[str]) -> dict[str, object]:
    return {
        colour: {
            "count": random.randint(1, 5),
            "effect": random.choice(effects),
            "plus": random.randint(1, 5),
        }
        for colour in random.sample(COLOURS, random.randint(1, len(COLOURS)))
    }


def _scores_vary(rules: Rules, random: Random) -> bool:
    """Where nearly every turn scores the same, tie-breaks and races would drag on."""
    scores = Counter(Turn(rules).played_out(random).score for _ in range(8))
    return max(scores.values()) <= 4


def _gets_there(rules: Rules, random: Random) -> bool:
    """A race may never end if totals tend to stand still or fall."""
    if rules.match != "race":
        return True
    scores = [Turn(rules).played_out(random).score for _ in range(40)]
    scores = [best_of(rules)(scores[at : at + rules.turns]) for at in range(0, 40, rules.turns)]
    return median(scores) > 0 and sum(scores) >= sum(map(abs, scores)) / 2
