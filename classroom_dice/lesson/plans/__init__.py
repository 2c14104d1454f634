"""Lessons: a few games in a row, each with its own minutes and questions."""
