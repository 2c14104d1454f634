"""Dice, expressions, events and steps: what every game is made of."""
