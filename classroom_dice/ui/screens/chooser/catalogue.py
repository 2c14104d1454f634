"""Which games belong together, whom they suit, and which a teacher is likely to want again."""

from collections.abc import Iterable, Sequence
from math import inf

from classroom_dice.lesson.game import Game
from classroom_dice.storage.games.store import preset_ids, presets

Family = Sequence[Game]

# Variants whose ids don't begin with their family's, as `boston-race` does.
_ADOPTED = {"closest-to-100": "biggest-number", "biggest-product": "biggest-number", "roller": "dice"}


def _family_id(game: Game) -> str:
    named = (id for id in preset_ids() if game.id.startswith(f"{id}-"))
    return _ADOPTED.get(game.id) or min(named, key=len, default=game.id)


def families(games: Iterable[Game]) -> list[Family]:
    """Of presets, with those for the youngest first. Each begins with the game that it is named after."""
    found: dict[str, list[Game]] = {}
    for game in games:
        found.setdefault(_family_id(game), []).append(game)
    headed = (sorted(family, key=lambda game: game.id != id) for id, family in found.items())
    return sorted(headed, key=lambda family: family[0].age or inf)


def family_of(game: Game) -> Family:
    """Empty unless it is a preset."""
    return next((family for family in families(presets()) if any(map(game.is_same_as, family))), ())


def near(game: Game) -> list[Game]:
    """Itself and its family, and then one game from each of the others, the closest in age first."""
    heads = (each[0] for each in families(presets()))
    family = sorted(family_of(game), key=lambda each: each.id != game.id)
    return [*family, *sorted(heads, key=lambda head: abs((head.age or inf) - (game.age or 0)))]


def suits(game: Game, youngest: int, oldest: int) -> bool:
    """A game gives only its first age. One for 4 is outgrown after 5, and one for 7 lasts until 11."""
    return game.age is None or (game.age <= oldest and 2 * game.age - 3 >= youngest)


def familiar(recent: Sequence[str], mine: Sequence[Game]) -> list[Game]:
    """The games that were played lately, newest first, and then the rest of the teacher's own."""
    known = {game.id: game for game in (*presets(), *mine)}
    return [known[id] for id in dict.fromkeys((*recent, *(game.id for game in mine))) if id in known]
