"""Predicting, playing, simulating and comparing: the odds screen without its drawing."""
