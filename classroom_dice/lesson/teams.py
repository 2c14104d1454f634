"""Teams."""

_NAMES = ("Foxes", "Owls", "Otters", "Bees", "Hares", "Seals", "Robins", "Frogs")


def team_names(count: int) -> tuple[str, ...]:
    return _NAMES[:count]
