"""Changes to a game's rules, as `--set KEY=VALUE` gives them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from classroom_dice.engine.errors import RulesError, quoted
from classroom_dice.engine.rules.options import Choice, spelling
from classroom_dice.engine.rules.rules import OPTIONS, Rules, option_key, read_rules, write_rules
from classroom_dice.storage.games.game_file import parse_toml

Change = tuple[str, object]


def read_change(setting: str) -> Change:
    key, equals, text = setting.partition("=")
    if not equals or not key.strip():
        raise RulesError(f"--set can't be {quoted(setting)}. Write KEY=VALUE, as in --set dice=4.")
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
                f"There is no option {quoted(dotted)}. Write it as in dice=4 or hat.red.count=4."
            )
    if colours:
        table["hat"] = _merged_hat(table["hat"], colours)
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
            raise RulesError(f"hat.{colour}.plus would have no effect. Also set hat.{colour}.effect=plus.")
        hat[colour] = hat.get(colour, {}) | parts
    return dict(hat)


def _idle(rules: Rules, keys: Iterable[str]) -> Iterator[str]:
    """Why a change would do nothing. `play` and `crew` apply nowhere only because the panel hides them."""
    for key in keys:
        if key in ("play", "crew") or OPTIONS[key].applies(rules):
            continue
        if match := next(_matches_using(key, rules), None):
            yield f"{key} would have no effect in a {rules.match} match. Also set match={match}."
        else:
            yield f"{key} would have no effect in this game. Leave it out, or choose another game."


def _matches_using(key: str, rules: Rules) -> Iterator[str]:
    formats = OPTIONS["match"].kind
    assert isinstance(formats, Choice)
    return (match for match in formats.labels if OPTIONS[key].applies(replace(rules, match=match)))
