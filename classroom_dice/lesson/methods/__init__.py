"""Mental methods: the ways a teacher would work out a score, as short true steps with a picture."""

from classroom_dice.lesson.methods.choosing import methods_for
from classroom_dice.lesson.methods.hints import hint
from classroom_dice.lesson.methods.method import Equation, Method

__all__ = ["Equation", "Method", "hint", "methods_for"]
