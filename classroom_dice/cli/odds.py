"""`classroom-dice odds`."""

from argparse import Namespace

from classroom_dice.cli.game_arguments import add_game_arguments, chosen_game
from classroom_dice.cli.parser import Parser
from classroom_dice.cli.score_table import table
from classroom_dice.engine.chances import Odds, odds
from classroom_dice.lesson.game import Game

_LONGEST_FRACTION = 18  # Longer ones would push the bars off an 80-column console.


def add_arguments(parser: Parser) -> None:
    add_game_arguments(parser)
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def run(arguments: Namespace) -> int:
    game = chosen_game(arguments)
    found = odds(game.rules)
    print(_as_json(found) if arguments.json else _as_text(game, found))
    return 0


def _as_json(found: Odds) -> str:
    import json

    chances = {score: str(chance) for score, chance in found.distribution.items()}
    answer = {"exact": found.exact, "mean": str(found.mean), "distribution": chances}
    return json.dumps(answer if found.exact else answer | {"played": found.played})


def _as_text(game: Game, found: Odds) -> str:
    chances, mean = found.distribution, f"{float(found.mean):.3f}"
    fractions = found.exact and all(len(str(chance)) <= _LONGEST_FRACTION for chance in chances.values())
    headings = ["Exactly", "Fraction"] if fractions else ["Exactly" if found.exact else "About"]
    likeliest = max(chances, key=chances.__getitem__)
    lines = [
        f"{game.title}: exact odds" if found.exact else f"{game.title}: estimated odds",
        found.played,
        "",
        *table(chances, game.rules.wins != "highest", headings, chances if fractions else {}),
        "",
        f"Average: {mean} ({found.mean})" if found.exact else f"Average: about {mean}",
    ]
    if found.exact:
        tied = [str(score) for score, chance in chances.items() if chance == chances[likeliest]]
        lines.append(f"Likeliest: {', '.join(tied)}")
    return "\n".join(lines)
