"""A seeded monkey at the real app. It stops at an error, a stuck state, a bad save or a false equation.

uv run python tests/monkey EVENTS [SEED]

Each day has a seed and a data folder of its own, so a fault on day 7042 is repeated with seed 7042.
"""
