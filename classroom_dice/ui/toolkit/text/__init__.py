"""The one text renderer. A size is the drawn height of a capital or digit, in pixels."""

from classroom_dice.drawing.letters import drawable
from classroom_dice.ui.toolkit.text.drawing import draw, render
from classroom_dice.ui.toolkit.text.fitting import has_names, names_in, shorten, wrap
from classroom_dice.ui.toolkit.text.runs import caret, width

__all__ = ["caret", "draw", "drawable", "has_names", "names_in", "render", "shorten", "width", "wrap"]
