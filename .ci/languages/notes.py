"""What a translator is told about a message. A comment that begins `Translators:` adds to it."""

NAME_NOTE = "a name or title as it was typed, so it has no case, number or gender."
NUMBER_NOTE = "a number."

# The longest piece of a path that matches says who reads the message, and where.
PLACES = {
    "": "For the teacher: a message or an error.",
    "assets/games/": "A game's title, or what it teaches, on a small card.",
    "assets/lessons/": "A lesson's title, or a note for whoever teaches it.",
    "engine/rules/": "For the teacher: a rule's label, choice or explanation, or why it is refused.",
    "lesson/": "For pupils, on the class screen. Keep it short and easy to read.",
    "lesson/methods/": "For pupils: a mental method. Use the name that schools teach.",
    "lesson/settings.py": "For the teacher: a setting's label, choice or explanation in the panel.",
    "sheets/": "On a printed sheet.",
    "storage/class_lists/": "For the teacher, while bringing in a class list.",
    "ui/screens/": "For the teacher: a label, button or message. There is little room.",
    "ui/screens/method/": "For pupils: beside the picture of a method.",
    "ui/screens/play/": "On the class screen: a label or a button. There is little room.",
}

PLACEHOLDERS = {
    **dict.fromkeys(("player", "team", "pupil", "winner"), NAME_NOTE),
    "path": "a file or folder.",
    "problem": "the cause, in its own words.",
}
