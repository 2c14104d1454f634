"""The lessons that come with the app keep their word."""

from gettext import NullTranslations

import pytest
from pseudo_language import PseudoLanguage, disguised

from classroom_dice import messages
from classroom_dice.app.duration import TIMED_PRESSES, usual_match
from classroom_dice.engine.core.slow import finished
from classroom_dice.lesson.plans.plan import StepKind
from classroom_dice.lesson.settings import Settings
from classroom_dice.storage.lessons.store import built_in_ids, built_in_lesson, built_in_lessons

every_lesson = pytest.mark.parametrize("plan", built_in_lessons(), ids=lambda plan: plan.id)


def test_each_age_has_two():
    assert [plan.age for plan in built_in_lessons()] == sorted([*range(5, 13)] * 2)


@every_lesson
def test_it_is_ten_minutes_of_games_that_suit_its_age_each_with_a_short_note(plan):
    assert plan.minutes == 10 and len(plan.steps) > 1
    assert all(step.minutes and (step.game.age or 0) <= plan.age for step in plan.steps)
    assert all(20 < len(each.note) < 140 for each in (plan, *plan.steps))


@every_lesson
def test_each_step_fills_its_minutes_and_a_round_fits_in_them(plan, monkeypatch):
    monkeypatch.setattr("classroom_dice.app.duration.MOST_MATCHES", 3)
    monkeypatch.setattr("classroom_dice.app.duration.ENOUGH_ROUNDS", 2)
    for step in (step for step in plan.steps if step.kind is not StepKind.TABLES):
        settings = step.applied_to(Settings())
        trial = finished(usual_match(step.game.rules_in_play(4, step.minutes), 4, settings, TIMED_PRESSES))
        assert trial.minutes(settings) / trial.rounds <= step.minutes
        assert not trial.ended or trial.minutes(settings) > step.minutes - 1


def test_their_titles_and_notes_follow_the_language():
    def words():
        plans = map(built_in_lesson, built_in_ids())
        return [text for plan in plans for each in (plan, *plan.steps) for text in (each.title, each.note)]

    english = words()
    messages.use(PseudoLanguage())
    try:
        assert words() == list(map(disguised, english))
    finally:
        messages.use(NullTranslations())
