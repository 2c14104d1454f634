import re
from random import Random

import pytest
from mixes import random_rules
from pseudo_language import PseudoLanguage
from sheet_rules import faults, words_on

from classroom_dice import messages
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans.plan import (
    LONGEST_NOTE,
    LONGEST_STEP_NOTE,
    MOST_STEPS,
    LessonPlan,
    LessonStep,
    StepKind,
)
from classroom_dice.sheets import lesson_note
from classroom_dice.sheets.paper import Paper
from classroom_dice.storage.games.store import preset, preset_ids
from classroom_dice.storage.lessons.store import built_in_ids, built_in_lesson


def note(plan, size="letter"):
    """All its words, once it is known to be one sound page."""
    lesson_note.draw(paper := Paper(size), plan)
    assert not faults(paper)
    [page] = paper.pages
    return " ".join(words_on(page))


@pytest.mark.parametrize("id", built_in_ids())
def test_a_built_in_lesson_has_its_notes_rules_and_examples(id):
    plan = built_in_lesson(id)
    played = [step for step in plan.steps if step.kind is not StepKind.PRACTICE]
    words = note(plan, "a4" if len(id) % 2 else "letter")
    assert all(each in words for each in (plan.title, plan.note, *(step.note for step in plan.steps)))
    assert f"Age {plan.age} · {plan.minutes} minutes" in words
    assert words.count("How to play:") == words.count("For example") == len(played)


def test_every_game_can_be_a_step_of_either_kind():
    for id in preset_ids():
        steps = tuple(LessonStep(preset(id), 5, kind=kind) for kind in (StepKind.LED, StepKind.TABLES))
        words = note(LessonPlan("two", "Two steps", steps))
        assert "All together, at the screen · 5 minutes" in words
        assert "In pairs, with real dice · 5 minutes" in words


@pytest.mark.parametrize("filler", ["Wait for\nevery board. ", "W", "مرحبا بكم "])
def test_the_longest_lesson_keeps_all_its_notes_on_one_page(filler):
    def text(length, end):
        return (filler * length)[: length - len(end)] + end

    random, title = Random(2), text(60, "").replace("\n", " ")
    steps = tuple(
        LessonStep(Game("own", title, random_rules(random)), 60, note=text(LONGEST_STEP_NOTE, "§"))
        for _ in range(MOST_STEPS)
    )
    assert note(LessonPlan("long", title, steps, 7, text(LONGEST_NOTE, "§"))).count("§") == 9


def test_it_says_what_the_screen_will_ask_and_claims_no_length_that_it_cannot_know():
    asking = LessonStep(preset("boston"), questions={"ask_missing": True, "think_seconds": 10})
    practice = LessonStep(preset("bonds"), 4, kind=StepKind.PRACTICE)
    words = note(LessonPlan("mine", "Mine", (asking, practice)))
    assert "10 seconds to think. The screen also asks: “A missing number”." in words
    assert "If none are due, the class plays “Number bonds”." in words
    assert words.count("4 minutes") == 1


def test_another_language_leaves_no_english():
    rules = preset("bonds").rules
    steps = tuple(
        LessonStep(Game("own", "Гра", rules), 3, {"ask_total": True}, kind=kind) for kind in StepKind
    )
    messages.use(PseudoLanguage())
    try:
        words = note(LessonPlan("own", "Урок", steps, 7))
    finally:
        messages.use(messages.NullTranslations())
    assert not re.findall("[a-zA-Z]+", words)
