"""Changes to a game's rules, as `--set KEY=VALUE` gives them."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from classroom_dice.engine.errors import RulesError, quoted
from classroom_dice.engine.rules.options import Choice, spelling
from classroom_dice.engine.rules.rules import (
    OPTIONS,
    Rules,
    option_key,
    options_in_use,
    read_rules,
    write_rules,
)
from classroom_dice.messages import tr
from classroom_dice.storage.games.game_file import parse_toml

Change = tuple[str, object]


def read_change(setting: str) -> Change:
    key, equals, text = setting.partition("=")
    if not equals or not key.strip():
        raise RulesError(
            tr("--set can't be {setting}. Write KEY=VALUE, as in --set dice=4.", setting=quoted(setting))
        )
    try:
        (value,) = parse_toml(f"value = {text}").values()
    except ValueError:
        value = text.strip()  # A bare word is a string.
    return key, value


def changed_rules(rules: Rules, changes: Iterable[Change]) -> Rules:
    """All the changes are made before any is judged, so their order does not matter."""
    table = write_rules(rules)
    keys: list[str] = []
    colours: dict[str, dict[str, object]] = {}
    for dotted, value in changes:
        first, *rest = dotted.split(".")
        keys.append(key := option_key(first))
        if not rest:
            table[key] = value
        elif key == "hat" and len(rest) <= 2:
            colours.setdefault(spelling(rest[0]), {}).update(_parts(rest[1:], value))
        else:
            raise RulesError(
                tr("There is no option {key}. Write it as in dice=4 or hat.red.count=4.", key=quoted(dotted))
            )
    if colours:
        table["hat"] = _merged_hat(table["hat"], colours)
    if "sides" in keys and "faces" not in keys:  # Either takes the place of the other.
        table["faces"] = ()
    changed = read_rules(table)
    for reason in _idle(changed, keys):
        raise RulesError(reason)
    return changed


def _parts(path: list[str], value: object) -> dict[str, object]:
    parts = {path[0]: value} if path else value if isinstance(value, Mapping) else {"count": value}
    return {spelling(part): each for part, each in parts.items()}


def _merged_hat(raw: object, colours: Mapping[str, dict[str, object]]) -> dict[str, Any]:
    option = OPTIONS["hat"]
    hat: Any = option.write(option.kind.read("hat", raw))
    for colour, parts in colours.items():
        if "plus" in parts and spelling(parts.setdefault("effect", "plus")) != "plus":
            raise RulesError(
                tr(
                    "hat.{colour}.plus would have no effect. Also set hat.{colour}.effect=plus.",
                    colour=colour,
                )
            )
        hat[colour] = hat.get(colour, {}) | parts
    return dict(hat)


def _idle(rules: Rules, keys: Iterable[str]) -> Iterator[str]:
    """Why a change would do nothing. An option with no place in the panel always counts."""
    for key in keys:
        if key == "sides" and (rules.faces or rules.words):
            yield tr("sides would have no effect, as faces takes its place. Set just one of them.")
        elif not OPTIONS[key].page or key in options_in_use(rules):
            continue
        elif match := next(_matches_using(key, rules), None):
            yield tr(
                "{key} would have no effect in a {now} match. Also set match={match}.",
                key=key,
                now=rules.match,
                match=match,
            )
        else:
            yield tr(
                "{key} would have no effect in this game. Leave it out, or choose another game.", key=key
            )


def _matches_using(key: str, rules: Rules) -> Iterator[str]:
    formats = OPTIONS["match"].kind
    assert isinstance(formats, Choice)
    for match in formats.labels:
        with suppress(RulesError):  # Not every game has every format.
            if key in options_in_use(replace(rules, match=match)):
                yield match
