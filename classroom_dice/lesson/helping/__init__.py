"""What a class is given for a question: help after a wrong answer, and methods after the right one."""

from classroom_dice.lesson.helping.hints import help_with
from classroom_dice.lesson.helping.ways import methods_of

__all__ = ["help_with", "methods_of"]
