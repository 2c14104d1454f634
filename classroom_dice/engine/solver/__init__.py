"""Odds, best moves and simulations for any rules. Whatever is slow is a `Job`."""
