"""About how long a match will take, from leading some through the lesson's own flow."""

from classroom_dice.engine.core.slow import Ask, Job
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.settings import LESSON, MORE_QUESTIONS, Settings
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count

# The work is counted in presses, so every computer gives the same answer.
HOURS_OF_PRESSES = 2000  # A match that outlasts these is given up.
TIMED_PRESSES = 500  # more than the longest timed match has
ENOUGH_ROUNDS = 12  # to tell how long one takes, in a match that only the clock will end
ENOUGH_PRESSES, MOST_MATCHES = 2000, 15


class Trial(NamedTuple):
    """One match, as far as it was played."""

    presses: int
    questions: int
    rounds: int
    ended: bool

    def minutes(self, settings: Settings) -> float:
        pace = settings.class_pace
        question = max(pace.question, 1000 * settings.think_seconds + pace.press)
        return ((self.presses - self.questions) * pace.press + self.questions * question) / 60_000


class Estimate(NamedTuple):
    """How long a match takes in words, and whether they are a warning."""

    words: str
    warning: bool = False


def estimate(game: Game, settings: Settings, ask: Ask) -> Estimate | None:
    """None while it is being worked out."""
    rules, limit = game.rules_in_play(len(settings.players), settings.minutes), settings.minutes
    mode = mode_of(rules)
    if mode.endless and limit:
        return Estimate(_about(limit))
    if mode.endless or (_has_no_end(rules) and not limit):
        return Estimate(tr("It goes on until you stop"))
    asked = Settings(**{key: getattr(settings, key) for key in LESSON | MORE_QUESTIONS})
    most = TIMED_PRESSES if limit else HOURS_OF_PRESSES
    if (trial := ask(usual_match, rules, len(settings.players), asked, most)) is None:
        return None
    return _in_words(trial, trial.minutes(settings), rules, limit)


def _in_words(trial: Trial, minutes: float, rules: Rules, limit: int) -> Estimate:
    if trial.ended and (not limit or minutes <= limit):
        return Estimate(_about(minutes), minutes > 60)
    if not limit and rules.match == "race":  # Every other match is sure to end.
        return Estimate(tr("These rules would take hours, and may hardly ever end"), True)
    if not limit:
        return Estimate(tr("These rules would take hours"), True)
    if not trial.rounds:
        words = tr_count(
            "One round takes over {count} minute", "One round takes over {count} minutes", int(minutes)
        )
        return Estimate(words, True)
    if (a_round := minutes / trial.rounds) > 1.5 * limit:
        words = tr_count(
            "One round takes about {count} minute", "One round takes about {count} minutes", round(a_round)
        )
        return Estimate(words, True)
    return Estimate(lesson_of(rules).rounds_in_time(max(1, round(limit / a_round)), limit))


def _has_no_end(rules: Rules) -> bool:
    length = mode_of(rules).length_option(rules)
    return length is not None and getattr(rules, length) is None


def _about(minutes: float) -> str:
    """No more exact than a guess can be."""
    if minutes > 90:
        return tr_count("About {count} hour", "About {count} hours", round(minutes / 60))
    step = 1 if minutes < 15 else 5
    return tr_count("About {count} minute", "About {count} minutes", max(1, round(minutes / step) * step))


def usual_match(rules: Rules, players: int, settings: Settings, most_presses: int) -> Job[Trial]:
    """The middle one of a few."""
    trials: list[Trial] = []
    while len(trials) < MOST_MATCHES and sum(each.presses for each in trials) < ENOUGH_PRESSES:
        log = Log(rules, map(str, range(players)), seed=len(trials))
        flow = LessonFlow(Progress(Game("", "", rules), log, Position()), settings)
        trials.append((yield from _played(flow, most_presses)))
    return sorted(trials)[len(trials) // 2]


def _played(flow: LessonFlow, most_presses: int) -> Job[Trial]:
    presses = questions = 0
    most_rounds = ENOUGH_ROUNDS if _has_no_end(flow.log.rules) else most_presses
    while presses < most_presses and flow.beat.state.round <= most_rounds and not flow.over:
        yield
        presses, questions = presses + 1, questions + flow.beat.asking
        yield from flow.mode.groundwork(flow.log.state)
        flow.next()
    return Trial(presses, questions, flow.beat.state.round - (not flow.over), flow.over)
