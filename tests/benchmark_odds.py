"""The solver's speed and memory. Each figure comes from a new process, so that nothing is cached."""

import json
import statistics
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from random import Random

from mixes import PRESETS, random_open_rules, random_rules

from classroom_dice.engine import Rules
from classroom_dice.engine.rules.rules import write_rules

ICEPOOL = {
    "boston": """
from icepool import d6
print(d6.highest(3) + d6.highest(2) + d6)
""",
    "threes": """
from icepool import Die, d6
points = d6.map({3: 0})
best = [Die([0])]
def play(roll):
    keeps = range(max(1, roll.count(0)), len(roll) + 1)
    kept = min(keeps, key=lambda n: sum(roll[:n]) + means[len(roll) - n])
    return best[len(roll) - kept] + sum(roll[:kept])
for dice in range(1, 6):
    means = [each.mean() for each in best]
    best.append(points.pool(dice).expand().map(play, star=False))
print(best[5])
""",
}
MEASURE = """
import gc, json, re, sys, time
from random import Random
from classroom_dice.engine import simulate
from classroom_dice.engine.core.steps import Choose, Done
from classroom_dice.engine.making.search import solve
from classroom_dice.engine.making.ways import Allowed
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.rules.rules import read_rules
from classroom_dice.engine.solver.distribution import odds
from classroom_dice.engine.solver.prospects import chance_to_beat, ranked_keeps
from classroom_dice.engine.solver.reach import can_score
from classroom_dice.engine.solver.simulation import scores
from classroom_dice.engine.turns.turn import Turn
rules, random = read_rules(json.loads(sys.argv[1])), Random(1)
turn = Turn(odds_rules(rules))
while not isinstance(turn.step, Choose | Done):
    turn = turn.apply(turn.step.sample(random))
target = (rules.sides // 2) ** rules.dice if "multiply" in rules.score else rules.dice * rules.sides // 2
gc.freeze()  # as the app does once it has started
began, pauses = time.perf_counter(), [time.process_time()]
pauses += [time.process_time() for _ in eval(sys.argv[2])]
pauses.append(time.process_time())
gaps = sorted(b - a for a, b in zip(pauses, pauses[1:]))
peak = int(re.search(r"VmHWM:.*?([0-9]+)", open("/proc/self/status").read())[1]) / 1024
print(json.dumps([time.perf_counter() - began, peak, gaps[len(gaps) * 99 // 100], gaps[-1]]))
"""
QUESTIONS = {
    "odds": "odds(rules)",
    "first score of a simulation": "scores(rules, random)",
    "hint for the average": "turn.showing and ranked_keeps(turn, None)",
    "hint for a target": "turn.showing and ranked_keeps(turn, target)",
    "chance to beat": "chance_to_beat(Turn(turn.rules), target)",
    "range and can_score": "can_score(rules, target)",
}
FULL_HAT = {
    "white": 20,
    "red": {"count": 20, "effect": "doubles-roll"},
    "blue": {"count": 20, "effect": "zero"},
    "green": {"count": 20, "effect": "double"},
    "yellow": {"count": 20, "effect": "plus", "plus": 20},
}


def measure(rules, question):
    """Seconds, peak megabytes, and the 99th percentile and the longest of the gaps between pauses."""
    command = [sys.executable, "-c", MEASURE, json.dumps(write_rules(rules)), question]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def whole_process(*command):
    began = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - began


def sweep():
    """The largest mixes, those near the budget, where most work is wasted, and some at random."""
    sizes = [(6, 20, FULL_HAT), (6, 20, {}), (6, 8, {}), (3, 12, FULL_HAT)]
    ways = [("choose", "add"), ("choose", "multiply"), ("highest", "add-then-multiply"), ("all", "multiply")]
    for (dice, sides, hat), (keep, score) in product(sizes, ways):
        yield Rules(dice=dice, sides=sides, hat=hat, keep=keep, score=score, turns=5)
    yield Rules(
        dice=6, sides=20, hat=FULL_HAT, keep="choose", max_rolls=5, must_keep=(2, 9, 20), wins="lowest"
    )
    yield Rules(play="free", dice=10, sides=20, score="multiply")
    yield from (random_rules(Random(seed)) for seed in range(12))
    for keep in ("choose", "highest"):
        yield Rules(dice=6, faces=range(-9, 11), keep=keep, score="(a - b) × (c + d) - e × f")
    yield from (random_open_rules(Random(seed)) for seed in range(8))


def described(rules):
    return f"{rules.dice}d{len(rules.die)} {rules.keep} {rules.score}{' hat' if rules.hat else ''}"


def odds(report):
    runs = {id: measure(rules, QUESTIONS["odds"]) for id, rules in PRESETS.items()}
    seconds, step = {id: run[0] for id, run in runs.items()}, max(run[-1] for run in runs.values())
    report("Longest step of any preset's odds", f"{step * 1000:.0f} ms", "16 ms", step < 0.016)
    colours = seconds.pop("threes-colours")
    deciding = {
        id: seconds.pop(id) for id in list(seconds) if id == "shut-the-box" or PRESETS[id].play == "boxes"
    }
    slowest = max(deciding, key=deciding.get)
    report(
        "Odds of Boxes and Shut the Box, the slowest",
        f"{deciding[slowest]:.2f} s; {slowest}",
        "2 s",
        deciding[slowest] < 2,
    )
    solving, _, _, pause = measure(
        PRESETS["boston"], "solve((7, 11, 13, 17, 19), 24, Allowed(fractions=True))"
    )
    report(
        "Solving five dice", f"{solving:.2f} s; longest step {pause * 1000:.0f} ms", "0.5 s", solving < 0.5
    )
    slowest = max(seconds, key=seconds.get)
    report(
        "Odds of the slowest preset", f"{seconds[slowest]:.3f} s; {slowest}", "0.3 s", seconds[slowest] < 0.3
    )
    report("Odds of threes-colours", f"{colours:.2f} s", "2 s", colours < 2)
    program = Path(sys.executable).with_name("classroom-dice")
    for id, script in ICEPOOL.items():
        runs = [
            (whole_process(program, "odds", id), whole_process(sys.executable, "-c", script))
            for _ in range(15)
        ]
        ours, theirs = map(statistics.median, zip(*runs, strict=True))
        figure = f"{ours * 1000:.0f} ms; Icepool {theirs * 1000:.0f} ms"
        report(f"classroom-dice odds {id}, whole process", figure, "no slower", ours <= theirs)
    turns = measure(PRESETS["boston"], "simulate(rules, 100_000, 1)")[0]
    report("100,000 Boston turns", f"{turns:.2f} s", "1 s", turns < 1)
    _mixes(report, list(sweep()))


def _mixes(report, mixes):
    everything = []
    for name, question in QUESTIONS.items():
        runs = [(*measure(rules, question), described(rules)) for rules in mixes]
        seconds, *_, slowest = max(runs)
        report(f"Slowest of {len(mixes)} mixes: {name}", f"{seconds:.2f} s; {slowest}", "3 s", seconds < 3)
        everything += runs
    _, peaks, usual, longest, _ = zip(*everything, strict=True)
    report("Peak memory over all of those", f"{max(peaks):.0f} MB", "300 MB", max(peaks) < 300)
    figure = f"{statistics.median(usual) * 1000:.1f} ms; longest of all {max(longest) * 1000:.0f} ms"
    report("Work between pauses, a typical 99th percentile", figure, "2 ms", statistics.median(usual) < 0.002)
