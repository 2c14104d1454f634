"""The one text renderer. A size is the drawn height of a capital or digit, in pixels."""

from classroom_dice.ui.toolkit.text.drawing import render
from classroom_dice.ui.toolkit.text.fitting import shorten, wrap
from classroom_dice.ui.toolkit.text.letters import drawable
from classroom_dice.ui.toolkit.text.runs import width

__all__ = ["drawable", "render", "shorten", "width", "wrap"]
