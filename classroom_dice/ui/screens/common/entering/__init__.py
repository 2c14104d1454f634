"""Typing words and numbers, by keyboard or by touch."""
