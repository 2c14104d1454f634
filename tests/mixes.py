"""The rules that suites run over: every game file, and random mixes of all the options."""

from collections import Counter
from random import Random

from classroom_dice.engine.core.dice import COLOURS, EFFECTS
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.rules.rules import MOST_FREE_DICE, OPTIONS, Rules
from classroom_dice.engine.turns.ties import only_score
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.storage.games.store import presets

PRESETS: dict[str, Rules] = {game.id: game.rules for game in presets()}


def random_rules(random: Random) -> Rules:
    """A valid mix of all the options for play in turns, whose match ends within a few rounds."""
    while True:
        try:
            rules = Rules(**_random_options(random))
        except RulesError:
            continue
        if only_score(rules) is not None or _scores_vary(rules, random):
            return rules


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
        "hat": _random_hat(random) if random.random() < 0.4 else {},
    }


def _random_hat(random: Random) -> dict[str, object]:
    return {
        colour: {
            "count": random.randint(1, 5),
            "effect": random.choice([each for each in EFFECTS if each != "minus"]),
            "plus": random.randint(1, 5),
        }
        for colour in random.sample(COLOURS, random.randint(1, len(COLOURS)))
    }


def _scores_vary(rules: Rules, random: Random) -> bool:
    """Where nearly every turn scores the same, tie-breaks and races would drag on."""
    scores = Counter(Turn(rules).played_out(random).score for _ in range(8))
    return max(scores.values()) <= 4
