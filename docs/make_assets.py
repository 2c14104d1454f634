"""Remake the sounds and the icon: `uv run python docs/make_assets.py`."""

import math
import random
import struct
import wave
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from classroom_dice.ui.toolkit.dice import Look, at_rest

ASSETS = Path(__file__).resolve().parent.parent / "assets"
RATE = 22050
ICON_SIZE = 256
# Notes of one chord, so that sounds which overlap still agree.
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5

Samples = list[float]


def ring(pitch: float, decay: float, partials: Iterable[tuple[float, float]]) -> Samples:
    """Something struck. Each partial is a multiple of the pitch and a strength; high ones die first."""
    times = [index / RATE for index in range(round(6 * decay * RATE))]
    return mix(
        (0, strength, [math.sin(math.tau * pitch * ratio * t) * math.exp(-t * ratio / decay) for t in times])
        for ratio, strength in partials
    )


def mix(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Each part is a start in seconds, a gain and a sound."""
    total: Samples = []
    for start, gain, samples in parts:
        first = round(start * RATE)
        total += [0.0] * (first + len(samples) - len(total))
        for index, sample in enumerate(samples, first):
            total[index] += gain * sample
    return total


def faded(samples: Samples, rise: float, fall: float) -> Samples:
    """An abrupt start or end would click."""
    last = len(samples) - 1
    return [s * min(1, i / (rise * RATE), (last - i) / (fall * RATE)) for i, s in enumerate(samples)]


def hush(chance: random.Random, seconds: float, brightness: float) -> Samples:
    """Noise with its hiss filtered out."""
    samples, once, twice = [], 0.0, 0.0
    for _ in range(round(seconds * RATE)):
        once += (chance.uniform(-1, 1) - once) * brightness
        twice += (once - twice) * brightness
        samples.append(twice)
    return samples


def knock(chance: random.Random, pitch: float) -> Samples:
    """A die on a wooden desk."""
    die = ring(pitch, 0.009, [(1, 1), (1.58, 0.6), (2.31, 0.35)])
    desk = ring(chance.uniform(190, 240), 0.016, [(1, 1), (1.9, 0.4)])
    contact = faded(hush(chance, 0.008, 0.6), 0.0005, 0.007)
    return faded(mix([(0, 1, die), (0, 0.5, desk), (0, 1.2, contact)]), 0.0006, 0.01)


def chime(pitch: float, decay: float) -> Samples:
    """A marimba bar under a soft mallet."""
    return faded(ring(pitch, decay, [(1, 1), (2, 0.12), (4, 0.1)]), 0.004, 0.03)


def roll(chance: random.Random) -> Samples:
    """Three dice whose bounces come quicker and softer, and end with the 0.8 s tumble."""
    bounces = [(0.015, 0.6), (0.24, 1), (0.42, 0.75), (0.555, 0.5), (0.645, 0.34), (0.69, 0.2)]
    return mix(
        (start + chance.uniform(-0.015, 0.07 * gain), gain, knock(chance, pitch * chance.uniform(0.9, 1.1)))
        for pitch in (820, 1040, 1310)
        for start, gain in bounces
    )


def keep(chance: random.Random) -> Samples:
    return mix([(0, 1, knock(chance, 620)), (0.045, 0.3, knock(chance, 700))])


def draw(chance: random.Random) -> Samples:
    """A rustle of cloth, and dice that touch inside it."""
    cloth = faded(hush(chance, 0.45, 0.3), 0.15, 0.25)
    touches = [(start, 0.3, knock(chance, chance.uniform(900, 1400))) for start in (0.07, 0.13, 0.24, 0.33)]
    return mix([(0, 0.6, cloth), *touches])


def reveal(_: random.Random) -> Samples:
    """One level note: it comes with every answer, so it neither praises nor blames."""
    return chime(G5, 0.06)


def right(_: random.Random) -> Samples:
    return mix([(0, 0.7, chime(E5, 0.06)), (0.08, 0.8, chime(G5, 0.06)), (0.16, 1, chime(C6, 0.08))])


def win(_: random.Random) -> Samples:
    run = [(0.11 * beat, 0.9, chime(pitch, 0.08)) for beat, pitch in enumerate((C5, E5, G5, C6, G5))]
    chord = [(0.6 + 0.015 * place, 0.55, chime(pitch, 0.13)) for place, pitch in enumerate((C5, E5, G5, C6))]
    return mix(run + chord)


# With each one's peak: the more often a sound is heard, the quieter it is.
RECIPES: dict[Callable[[random.Random], Samples], float] = {
    roll: 0.45,
    keep: 0.3,
    draw: 0.28,
    reveal: 0.22,
    right: 0.32,
    win: 0.42,
}


def write_sound(path: Path, samples: Samples, peak: float) -> None:
    gain = 32767 * peak / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(s * gain) for s in samples)))


def icon() -> pygame.Surface:
    picture = pygame.Surface((ICON_SIZE, ICON_SIZE), pygame.SRCALPHA)
    for look, size, tilt, centre in (
        (Look(6, 3, "yellow"), 138, -12, (174, 82)),
        (Look(6, 5), 164, 10, (96, 160)),
    ):
        die = at_rest(look, size, tilt)
        picture.blit(die, die.get_rect(center=centre))
    return picture


def main() -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for recipe, peak in RECIPES.items():
        name = recipe.__name__
        write_sound(ASSETS / "sounds" / f"{name}.wav", recipe(random.Random(name)), peak)
    pygame.image.save(icon(), ASSETS / "icon.png")


if __name__ == "__main__":
    main()
