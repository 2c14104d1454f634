"""A quick-fire: a set number of sums, with no players or scores."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from classroom_dice.engine.core.dice import COLOURS, WHITE, Die
from classroom_dice.engine.core.events import Event, Finished, Posed, Rolled
from classroom_dice.engine.core.expressions import OpenOperation
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.engine.core.steps import Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.mode import Mode
from classroom_dice.engine.matches.outcomes import Tallied, Tell
from classroom_dice.engine.rules.rules import Rules, formula_of
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

CAPS = {"within-10": 10, "within-20": 20}  # on the total, by focus


class QuickFire(NamedTuple):
    """The state of a quick-fire. Its rules are those that its focus leaves in force."""

    rules: Rules
    turn: Turn
    done: int = 0
    stopped: bool = False

    @classmethod
    def opening(cls, rules: Rules) -> "QuickFire":
        if rules.focus == "times-table":
            rules = replace(rules, dice=2, sides=12, faces=(), score="multiply", zero_faces=(), must_keep=())
        elif rules.focus in TOPIC_LEVELS:
            rules = replace(rules, score="add", zero_faces=(), must_keep=())
        elif rules.focus != "any":
            rules = replace(rules, faces=(), score="add", zero_faces=(), must_keep=())
        return cls(rules, Turn(rules))

    @property
    def players(self) -> tuple[()]:
        return ()

    @property
    def round(self) -> int:
        return self.done

    @property
    def step(self) -> Roll | Over:
        over = self.stopped or self.done == self.rules.questions
        return Over(()) if over else Roll(self.rules.dice, self.rules.die)

    def apply(self, event: Event, tell: Tell) -> "QuickFire":
        match self.step, event:
            case Over(), _:
                raise IllegalMove(tr("The quick-fire is over."))
            case _, Finished():
                return self._replace(stopped=True)
            case Roll() as roll, Rolled(faces):
                roll.check(event)
                turn, posed = Turn.of_faces(self.rules, faces), None
            case _, Posed(working, faces, colours, focus) if set(colours) <= set(COLOURS):
                rules = replace(self.rules, focus=focus) if focus in TOPIC_LEVELS else self.rules
                if rules.focus not in TOPIC_LEVELS:  # A topic has dice of its own.
                    Roll(min(len(faces), self.rules.dice), self.rules.die).check(Rolled(faces))
                dice = tuple(map(Die, faces, colours or (WHITE,) * len(faces)))
                turn, posed = Turn.of_one_roll(rules, dice), parsed(working)
            case _:
                raise IllegalMove(tr("A quick-fire has no players or turns."))
        tell(Tallied(self.done + 1, turn, posed))
        return self._replace(turn=turn, done=self.done + 1)


class QuickFireMode(Mode[QuickFire]):
    def opening(self, rules: Rules, names: tuple[str, ...]) -> QuickFire:
        return QuickFire.opening(rules)

    def options(self, rules: Rules) -> Collection[str]:
        if level := TOPIC_LEVELS.get(rules.focus):
            return {"focus", "questions", *(["faces"] if level.topic == "times-tables" else [])}
        by_focus = {"any": super().options(rules), "times-table": {"times_table"}}
        return {"focus", "questions", *by_focus.get(rules.focus, ("dice", "sides"))}

    def conflicts(self, rules: Rules) -> Iterator[str]:
        yield from super().conflicts(rules)
        if rules.focus.startswith("times-tables") and not set(rules.faces) <= set(range(2, 13)):
            yield tr("The faces are the tables to practise. Use numbers from 2 to 12.")
        if rules.focus == "make-ten" and rules.sides < 6:
            yield tr("To practise making ten, use dice with six sides or more.")
        if (cap := CAPS.get(rules.focus)) and rules.dice * (rules.sides + 1) > 4 * cap:
            yield tr("These dice hardly ever make {cap} or less. Use fewer, or fewer sides.", cap=cap)
        if (
            rules.focus != "times-table"
            and rules.dice == 1
            and (rules.focus != "any" or not isinstance(formula_of(rules), OpenOperation))
        ):
            yield tr("A sum needs two dice or more.")

    def length_option(self, rules: Rules) -> str:
        return "questions"

    def ending_with(self, round: int) -> int:
        """A sum is counted as soon as it is rolled."""
        return round - 1

    def why_no_odds(self, rules: Rules) -> str:
        return (
            tr("These dice are picked for practice, so there are no odds to give.")
            if rules.focus in TOPIC_LEVELS
            else ""
        )

    def odds_rules(self, rules: Rules) -> Rules:
        return super().odds_rules(QuickFire.opening(rules).rules)


MODE = QuickFireMode()
