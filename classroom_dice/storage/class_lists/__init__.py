"""Finds the pupils' names in whatever a teacher has: pasted text, a school's export, a workbook.

bytes → `formats` → `layouts` → `columns` → `rows` → a `Reading`. Each step asks `clues` what a cell may be.
"""

from classroom_dice.storage.class_lists.columns import Column, Role
from classroom_dice.storage.class_lists.doubts import Choices, Doubt, Question
from classroom_dice.storage.class_lists.formats.decoding import ENCODINGS
from classroom_dice.storage.class_lists.groups import group_key
from classroom_dice.storage.class_lists.reading import Reading
from classroom_dice.storage.class_lists.rows import Row
from classroom_dice.storage.class_lists.sources import ENDINGS, read_file, read_text

__all__ = [
    "ENCODINGS",
    "ENDINGS",
    "Choices",
    "Column",
    "Doubt",
    "Question",
    "Reading",
    "Role",
    "Row",
    "group_key",
    "read_file",
    "read_text",
]
