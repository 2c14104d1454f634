"""A game as pupils are told it, on the rules page, at their tables and on a sheet.

Call these again after a change of language. The rules page has `rules_in_words` for its steps, which
differ only where the screen does something that a pair has to do by hand.
"""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.example import Example, Secrets
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.messages import cached

_NO_SECRETS = Secrets()


def steps_for_pairs(rules: Rules) -> list[str]:
    """To be numbered, and followed by two pupils with real dice. Each is a short sentence or a few."""
    return lesson_of(rules).steps_for_pairs(rules)


@cached(16)  # Screens ask at every layout.
def worked_example(rules: Rules, secrets: Secrets = _NO_SECRETS) -> Example:
    return lesson_of(rules).worked_example(rules, secrets)
