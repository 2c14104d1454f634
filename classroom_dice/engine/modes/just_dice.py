"""Just dice: no players and no sum. Each die is of its own kind, and can be held, covered and moved."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

from classroom_dice.engine.core.dice import SIDES, Dice, Die, Faces, numbered
from classroom_dice.engine.core.events import Event, Rolled
from classroom_dice.engine.core.steps import Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.mode import Mode, odds_rules
from classroom_dice.engine.matches.outcomes import FinishedTurn, Tell
from classroom_dice.engine.modes.roller import Held
from classroom_dice.engine.rules.rules import MOST_FREE_DICE, Rules, adjusted
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later

Kind = int | str  # a number of sides, or one of these
OWN, COIN, SIGNS = "own", "coin", "signs"
_WORDS: dict[Kind, tuple[str, ...]] = {COIN: (tr_later("Heads"), tr_later("Tails")), SIGNS: ("+", "−", "×")}


class Covered(NamedTuple):
    """The covered dice are now these."""

    positions: tuple[int, ...]


class Moved(NamedTuple):
    """A die was taken from one place in the row, and put in at another."""

    start: int
    end: int


class Counted(NamedTuple):
    """Dice were added at the end of the row, or taken from there, to make this many."""

    dice: int


class Swapped(NamedTuple):
    """The dice at these places were swapped for another kind."""

    positions: tuple[int, ...]
    kind: Kind


class TableDie(NamedTuple):
    """One of the dice that are out."""

    identity: int  # stays with it when it moves
    kind: Kind
    face: int | None = None  # a word goes by its place on the die, from 1
    roll: int = 0  # the number of the roll that gave it its face
    held: bool = False
    covered: bool = False


class Thrown(NamedTuple):
    """A roll, and how it left the table."""

    table: "JustDice"
    rolled: Rolled

    @property
    def state(self) -> None:
        return None

    @property
    def finished(self) -> tuple[FinishedTurn, ...]:
        return (FinishedTurn(self.table.round, "", self.table.turn, 0, unscored=self.table.faces),)


class JustDice(NamedTuple):
    """The dice on the table, from left to right."""

    game: Rules
    dice: tuple[TableDie, ...]
    rules: Rules  # the game's, with as many dice as are out, and their kind if they are alike
    round: int = 0

    @property
    def players(self) -> tuple[()]:
        return ()

    @property
    def turn(self) -> Turn:
        return Turn(self.rules)

    @property
    def step(self) -> Roll:
        return Roll.of(tuple(map(self.faces_of, self.free)))

    @property
    def free(self) -> list[TableDie]:
        return [die for die in self.dice if not die.held]

    @property
    def held(self) -> tuple[int, ...]:
        return tuple(place for place, die in enumerate(self.dice) if die.held)

    @property
    def covered(self) -> tuple[int, ...]:
        return tuple(place for place, die in enumerate(self.dice) if die.covered)

    @property
    def kinds(self) -> list[Kind]:
        """Those that a die can be swapped for."""
        own = [OWN] if self.game.faces or self.game.words else []
        return [*SIDES, COIN, SIGNS, *own]

    @property
    def has_odds(self) -> bool:
        """Whether the dice are all alike, with numbers on them."""
        return len({die.kind for die in self.dice}) == 1 and not self.words_on(self.dice[0])

    @property
    def faces(self) -> tuple[int | str, ...]:
        return tuple(self.reading(die, die.face) for die in self.dice if die.face is not None)

    def words_on(self, die: TableDie) -> tuple[str, ...]:
        if die.kind == OWN:
            return self.game.words
        return tuple(tr(word) if die.kind == COIN else word for word in _WORDS.get(die.kind, ()))

    def faces_of(self, die: TableDie) -> Faces:
        if isinstance(die.kind, int):
            return numbered(die.kind)
        return self.game.die if die.kind == OWN else numbered(len(_WORDS[die.kind]))

    def reading(self, die: TableDie, face: int) -> int | str:
        words = self.words_on(die)
        return words[face - 1] if words else face

    def apply(self, event: Event, tell: Tell) -> "JustDice":
        match event:
            case Rolled():
                after = self._roll(event)
                tell(Thrown(after, event))
                return after
            case Held(places):
                if any(die.face is None for die in self._at(places)):
                    raise IllegalMove(tr("Roll the dice first."))
                return self._with(die._replace(held=at in places) for at, die in enumerate(self.dice))
            case Covered(places):
                return self._with(die._replace(covered=die in self._at(places)) for die in self.dice)
            case Moved(start, end):
                moved, _ = self._at((start, end))
                others = [die for die in self.dice if die != moved]
                return self._with([*others[:end], moved, *others[end:]])
            case Counted(dice):
                return self._count(dice)
            case Swapped(places, kind):
                return self._swap(self._at(places), kind)
        raise IllegalMove(tr("Just dice has no players or turns."))

    def _at(self, places: tuple[int, ...]) -> list[TableDie]:
        if not set(places) <= set(range(len(self.dice))):
            raise IllegalMove(tr("There is no such die."))
        return [self.dice[place] for place in places]

    def _roll(self, rolled: Rolled) -> "JustDice":
        if not self.free:
            raise IllegalMove(tr("All the dice are held. Free one to roll it."))
        if rolled.by_hand and any(map(self.words_on, self.free)):
            raise IllegalMove(tr("Only numbers can be entered. Hold the other dice."))
        self.step.check(rolled)
        faces, roll = iter(rolled.faces), self.round + 1
        dice = tuple(die if die.held else die._replace(face=next(faces), roll=roll) for die in self.dice)
        return self._replace(dice=dice, round=roll)

    def _count(self, dice: int) -> "JustDice":
        """A new die is of the same kind as the last."""
        if not 1 <= dice <= MOST_FREE_DICE:
            raise IllegalMove(tr("Use 1 to {most} dice.", most=MOST_FREE_DICE))
        unused = (each for each in count() if each not in {die.identity for die in self.dice})
        added = [TableDie(next(unused), self.dice[-1].kind) for _ in range(dice - len(self.dice))]
        return self._with([*self.dice[:dice], *added])

    def _swap(self, swapped: list[TableDie], kind: Kind) -> "JustDice":
        if kind not in self.kinds:
            raise IllegalMove(tr("There is no such die."))
        return self._with(
            TableDie(die.identity, kind, covered=die.covered) if die in swapped and die.kind != kind else die
            for die in self.dice
        )

    def _with(self, dice: Iterable[TableDie]) -> "JustDice":
        row = tuple(dice)
        kind = row[0].kind if len({die.kind for die in row}) == 1 else None
        rules = self.game if kind == OWN else adjusted(self.game, "sides", kind if kind in SIDES else 6)
        return self._replace(dice=row, rules=replace(rules, dice=len(row)))


class JustDiceMode(Mode[JustDice]):
    events: Mapping[str, type[Event]] = {
        "held": Held,
        "covered": Covered,
        "moved": Moved,
        "counted": Counted,
        "swapped": Swapped,
    }
    most_dice = MOST_FREE_DICE
    endless = True
    takes_words = True

    def opening(self, rules: Rules, names: tuple[str, ...]) -> JustDice:
        kind = OWN if rules.faces or rules.words else rules.sides
        return JustDice(rules, tuple(TableDie(identity, kind) for identity in range(rules.dice)), rules)

    def options(self, rules: Rules) -> Collection[str]:
        return {"dice", "sides", "faces"}

    def conflicts(self, rules: Rules) -> Iterator[str]:
        scoring = {
            "score": rules.score != "add",
            "zero_faces": rules.zero_faces,
            "must_keep": rules.must_keep,
            "hat": rules.hat,
        }
        for key in (key for key, used in scoring.items() if used):
            yield tr(
                "{key} would have no effect in this game. Leave it out, or choose another game.", key=key
            )
        yield from super().conflicts(rules)

    def odds_rules(self, rules: Rules) -> Rules:
        """Those of the total, as in the roller."""
        return odds_rules(Rules(play="free", dice=rules.dice, sides=rules.sides, faces=rules.faces))

    def showing(self, state: JustDice) -> Dice:
        return tuple(Die(die.face) for die in state.dice if die.face is not None)

    def faces(self, state: JustDice) -> tuple[int | str, ...]:
        return state.faces

    def keeping(self, state: JustDice, places: tuple[int, ...]) -> Event:
        rolled = [place for place, die in enumerate(state.dice) if die.face is not None]
        return Held(tuple(rolled[place] for place in places))


MODE = JustDiceMode()
