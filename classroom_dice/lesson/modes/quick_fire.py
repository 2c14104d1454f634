"""What a quick-fire asks and says, and the dice that are picked for its focus."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random

from classroom_dice.engine.core.dice import WHITE, Faces, numbered
from classroom_dice.engine.core.events import Event, Posed
from classroom_dice.engine.core.expressions import leaves, written
from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.matches.outcomes import Tallied
from classroom_dice.engine.modes.quick_fire import CAPS, QuickFire
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson import topics
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import Places, RowDie, tally_for
from classroom_dice.lesson.beats.example import Example, Line, Secrets
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes.mode import EXAMPLES, LessonMode, check_and_swap
from classroom_dice.lesson.questions.facts import Fact, numbers_in
from classroom_dice.lesson.questions.questions import Question, missing_question
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.topics.topic import Level
from classroom_dice.lesson.turns.sentences import rolling
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.messages import number, tr, tr_count, tr_later

_FOCUS = {
    "make-ten": tr_later("The dice are picked to practise making ten."),
    "doubles": tr_later("The dice are picked to practise doubles."),
    "near-doubles": tr_later("The dice are picked to practise near doubles."),
    "within-10": tr_later("The dice are picked to make 10 at most."),
    "within-20": tr_later("The dice are picked to make 20 at most."),
    "times-table": tr_later("The dice are picked to practise the {table} times table."),
}
_BY_HAND = {
    "make-ten": tr_later("Can you make ten first?"),
    "doubles": tr_later("Can you use a double?"),
    "near-doubles": tr_later("Can you use a near double?"),
    "within-10": tr_later("More than 10? Roll again."),
    "within-20": tr_later("More than 20? Roll again."),
}
_TOPICS = {
    "make-ten": tr_later("Make ten"),
    "doubles": tr_later("Doubles"),
    "near-doubles": tr_later("Near doubles"),
    "within-10": tr_later("Adding to 10"),
    "within-20": tr_later("Adding to 20"),
    "times-table": tr_later("The {table} times table"),
}
_TRIES = 900  # rolls, to find those that suit a focus


class QuickFireLesson(LessonMode[QuickFire]):
    always_explains = True

    def for_rules(self, rules: Rules) -> "QuickFireLesson":
        return _ON_A_TOPIC if rules.focus in TOPIC_LEVELS else self

    def topic(self, game: Game) -> str:
        rules = game.rules
        if game.sums:
            return tr_count("{count} chosen sum", "{count} chosen sums", len(game.sums))
        if rules.focus in _TOPICS:
            return tr(_TOPICS[rules.focus], table=rules.times_table)
        if rules.score == "add":
            return tr_count("Adding {count} die", "Adding {count} dice", rules.dice)
        if rules.score == "multiply":
            return tr_count("Multiplying {count} die", "Multiplying {count} dice", rules.dice)
        return tr_count("Sums with {count} die", "Sums with {count} dice", rules.dice)

    def tally_question(self, tallied: Tallied, settings: Settings) -> Question | None:
        if tallied.posed is not None and (question := topics.question_in(tallied.turn)):
            return question
        coverable = settings.ask_missing and tallied.working == tallied.turn.working
        return (missing_question(tallied.turn) if coverable else None) or super().tally_question(
            tallied, settings
        )

    def answer_has_a_beat(self, tallied: Tallied, state: QuickFire, settings: Settings) -> bool:
        """After the last sum, the live beat is the recap."""
        return tallied.number == state.rules.questions

    def dice_row(self, beat: Beat, state: QuickFire, picked: Places) -> list[RowDie]:
        if topics.question_in(beat.turn):
            return _topics_dice(beat.turn)
        if beat.turn.rolls == ((),):  # A sum that no dice could show.
            return []
        return super().dice_row(beat, state, picked)

    def next_event(self, progress: Progress, state: QuickFire) -> Event:
        if sums := progress.game.sums:
            return sums[state.done % len(sums)]
        if self.picks_dice(progress.game):
            turn = _picked(state, progress.log.seed)
            return Posed(written(turn.working), tuple(die.face for die in turn.rolls[0]))
        return super().next_event(progress, state)

    def picks_dice(self, game: Game) -> bool:
        return bool(game.sums) or game.rules.focus != "any"

    def prompt(self, beat: Beat, state: QuickFire) -> str:
        return tr("Ready?")

    def result(self, state: QuickFire, winners: tuple[int, ...]) -> str:
        return tr("Well done, everyone!")

    def status(self, beat: Beat, state: QuickFire, remark: str = "") -> str:
        if not state.done:
            return ""
        if state.rules.questions is None:
            return tr("Sum {done}", done=state.done)
        return tr("{done} of {all}", done=state.done, all=state.rules.questions)

    def move_label(self, progress: Progress, state: QuickFire) -> str:
        return tr("Next sum") if state.done else tr("Roll")

    def onward_label(self, beat: Beat, following: Beat) -> str:
        return tr("See them all") if isinstance(following.step, Over) else tr("Next")

    def sentences(self, rules: Rules) -> list[str]:
        sums = rules.questions
        return [
            *super().sentences(QuickFire.opening(rules).rules),
            *([tr(_FOCUS[rules.focus], table=rules.times_table)] if rules.focus in _FOCUS else []),
            tr("Work it out in your head. Then we see how."),
            *([tr_count("There is {count} sum.", "There are {count} sums.", sums)] if sums else []),
        ]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        """Real dice can't be picked for a focus."""
        rules = QuickFire.opening(rules).rules
        first, *others = super().sentences(rules)
        if rules.focus == "times-table":
            first = " ".join(
                (rolling(replace(rules, dice=1)), tr("Put a {table} beside it.", table=rules.times_table))
            )
            others = [tr("Multiply the two numbers.")]
        by_hand = [tr(_BY_HAND[rules.focus])] if rules.focus in _BY_HAND else []
        return [first, *others, *by_hand, check_and_swap()]

    def timed_sentences(self, rules: Rules, minutes: int) -> list[str]:
        return [
            tr_count("We go on for about {count} minute.", "We go on for about {count} minutes.", minutes)
        ]

    def last_call(self) -> str:
        return tr("Last sum")

    def rounds_in_time(self, rounds: int, minutes: int) -> str:
        return tr_count(
            "About {count} sum in {minutes} min",
            "About {count} sums in {minutes} min",
            rounds,
            minutes=minutes,
        )

    def reminders(self, game: Game, state: QuickFire) -> list[str]:
        return [tr("These dice are picked for practice.")] if self.picks_dice(game) else []

    def examples(self, rules: Rules) -> list[Turn]:
        state = QuickFire.opening(rules)
        return (
            super().examples(state.rules)
            if rules.focus == "any"
            else [_picked(state, seed) for seed in range(4)]
        )


class TopicLesson(QuickFireLesson):
    """A quick-fire whose dice and questions are those of a topic."""

    has_sum = False

    def topic(self, game: Game) -> str:
        if game.sums:
            return super().topic(game)
        level = topics.level_of(game.rules)
        has_own_tables = level.dice[0] == game.rules.faces
        return listed(sorted(set(game.rules.faces))) if has_own_tables else tr(level.label)

    def next_event(self, progress: Progress, state: QuickFire) -> Event:
        if progress.game.sums:
            return super().next_event(progress, state)
        return topics.dealt(state.rules, progress.log.seed, state.done)

    def dice_row(self, beat: Beat, state: QuickFire, picked: Places) -> list[RowDie]:
        return super().dice_row(beat, state, picked) if beat.turn.rolls else _topics_dice(beat.turn)

    def odds_now(self, state: QuickFire) -> Rules:
        raise RulesError(mode_of(state.rules).why_no_odds(state.rules))

    def move_label(self, progress: Progress, state: QuickFire) -> str:
        return tr("Roll")

    def about_to_roll(self, state: QuickFire) -> list[int]:
        return list(range(len(topics.level_of(state.rules).dice)))

    def sentences(self, rules: Rules) -> list[str]:
        sums = rules.questions
        return [
            *map(tr, topics.topic_of(rules).rules),
            *([tr_count("There is {count} question.", "There are {count} questions.", sums)] if sums else []),
        ]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        topic, level = topics.topic_of(rules), topics.level_of(rules)
        any_fact = next(iter(topics.rolls_of(level)))
        task = topic.for_pairs(level, any_fact) if topic.for_pairs else map(tr, topic.rules)
        return [topics.rolling(level), *task, check_and_swap()]

    def worked_example(self, rules: Rules, secrets: Secrets) -> Example:
        level = topics.level_of(rules)
        rolls = topics.rolls_of(level)
        facts = Random(1).sample(list(rolls), len(rolls))
        safe = list(islice((each for each in facts if secrets.answers.isdisjoint(_numbers(each))), EXAMPLES))
        if not safe:
            return Example(())
        fact = max(safe, key=lambda each: len(set(rolls[each][0]) - {0, 1}))
        return Example((Line(tuple(level_row(level, rolls[fact][0]))),), tally_for(fact, hidden=False))

    def reminders(self, game: Game, state: QuickFire) -> list[str]:
        return []

    def examples(self, rules: Rules) -> list[Turn]:
        return super().examples(replace(rules, focus="any"))


def _numbers(fact: Fact) -> set[int | str]:
    return {*leaves(fact.formula), *fact.numbers, *numbers_in(fact.answer)}


def level_row(level: Level, faces: Faces) -> list[RowDie]:
    """A topic's dice, which are blank until there are faces."""
    spots = bool(level.flash)  # A numeral would be the answer.
    colours = level.colours or (WHITE,) * len(level.dice)
    *row, last = (
        RowDie(at, faces[at] if faces else None, colours[at], faces=own, spots=spots)
        for at, own in enumerate(level.dice)
    )
    return [*row, _with_signs(last) if level.signed else last]


def _topics_dice(turn: Turn) -> list[RowDie]:
    return level_row(topics.level_of(turn.rules), tuple(die.face for roll in turn.rolls for die in roll))


def _with_signs(die: RowDie) -> RowDie:
    words = tuple(f"+{number(face)}" if face > 0 else number(face) for face in die.faces)
    place = None if die.face is None else die.faces.index(die.face) + 1
    return die._replace(face=place, faces=numbered(len(words)), words=words)


def _picked(state: QuickFire, seed: int) -> Turn:
    """No sum comes twice until all that suit have come once."""
    rolls = _suitable(state.rules, Random(seed), state.done + 1)
    return Turn.of_faces(state.rules, rolls[state.done % len(rolls)])


def _suitable(rules: Rules, random: Random, wanted: int) -> list[Faces]:
    if rules.focus == "times-table":
        # The table's number comes first, because a missing number is always the last die.
        return [(rules.times_table, other) for other in random.sample(rules.die, len(rules.die))]
    rolls = dict.fromkeys(tuple(random.choices(rules.die, k=rules.dice)) for _ in range(_TRIES))
    if cap := CAPS.get(rules.focus):
        return [faces for faces in rolls if sum(faces) <= cap] or [(1,) * rules.dice]
    best: list[Faces] = []
    possible: list[Faces] = []
    for faces in rolls:
        kinds = _kinds_of_method(rules, faces)
        if rules.focus in kinds:
            # Counting on suits any sum, so it is no sign that another method suits this one better.
            leading = next(kind for kind in kinds if kind != "count-on")
            (best if leading == rules.focus else possible).append(faces)
        if len(best) == wanted:
            break
    return best or possible


@lru_cache(_TRIES)  # Each sum goes through the same rolls again, and a worksheet has many sums.
def _kinds_of_method(rules: Rules, faces: Faces) -> tuple[str, ...]:
    from classroom_dice.lesson.methods import methods_for  # The first frame does without the methods.

    return tuple(method.kind for method in methods_for(Turn.of_faces(rules, faces).working))


_ON_A_TOPIC = TopicLesson()
MODE = QuickFireLesson()
