"""Where the pips of a die lie."""

PIP_RADIUS = 0.095
PIP_SPACING = 0.25
_PIP_PAIRS = ((1, -1), (1, 1), (1, 0))  # in the order they appear, each with its opposite


def pip_centres(count: int) -> list[tuple[float, float]]:
    """On a face one unit wide."""
    pairs = _PIP_PAIRS[: count // 2]
    places = [(x * step, y * step) for x, y in pairs for step in (PIP_SPACING, -PIP_SPACING)]
    return places + [(0.0, 0.0)] * (count % 2)
