"""How many presses a turn takes, and a clicker's choices."""

import re
from itertools import combinations

import pytest
from teacher import EVERY_QUESTION

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.ui.toolkit.items import RestingDie, TumblingDie

TEAMS = ["Foxes", "Owls", "Otters", "Bees"]


def presses_until(teacher, done):
    presses = 0
    while not done():
        teacher.press("page down")
        presses += 1
        assert presses < 500
    return presses


def rolled_on_the_screen(start, game, *changes, wanted, **options):
    """The first seed whose first roll is as wanted."""
    for seed in range(200):
        teacher = start(game, *changes, seed=seed, **options)
        teacher.press("space")
        if wanted(teacher.faces):
            return teacher
    raise AssertionError("no seed rolls that")


@pytest.mark.parametrize(("pace", "presses"), [("quick", 4), ("steps", 7)])
def test_the_presses_of_a_boston_turn(start, pace, presses):
    teacher = start("boston", "starter=first", players=TEAMS, pace=pace)
    teacher.play_until(lambda: len(teacher.scores) == 1)
    for scored in (2, 3, 4):
        assert (
            presses_until(
                teacher, lambda scored=scored: len(teacher.exported()) == scored and not teacher.asking
            )
            == presses
        )


def test_one_press_keeps_and_rolls_on_and_the_next_rolls_for_the_next_team(start):
    teacher = start("boston", "starter=first")
    teacher.press("space")
    highest = max(teacher.faces)
    teacher.press("space")
    assert teacher.sum == str(highest) and teacher.prompt == "Foxes, keep the highest"
    teacher.press("space")
    assert teacher.asking
    teacher.press("space")
    assert teacher.next_label == "Roll for Owls"
    teacher.press("space")
    assert teacher.prompt == "Owls, keep the highest" and all(teacher.faces)


def test_the_keep_slides_before_the_rest_tumble(start):
    teacher = rolled_on_the_screen(
        start, "boston", "starter=first", wanted=lambda faces: faces[2] > max(faces[:2])
    )
    kept = teacher.faces[2]

    def places(kind):
        return [item.rect.x for item in teacher.items if isinstance(item.content, kind)]

    first, *_, last = sorted(places(RestingDie))
    teacher.press("space", wait=0.05)
    [sliding] = (item for item in teacher.items if item.id == "die-2")
    assert first < sliding.rect.x < last and not places(TumblingDie)
    teacher.now += 0.5
    assert teacher.faces == [kept] and len(places(TumblingDie)) == 2


def test_real_dice_get_their_pause(start):
    teacher = start("boston", "starter=first")
    teacher.press("6", "2", "3", "enter", "space")
    assert (teacher.prompt, teacher.faces) == ("Foxes, roll 2 dice", [6, None, None])


def test_the_pad_brings_the_pause_back_in_the_middle_of_a_turn(start):
    teacher = start("boston", "starter=first")
    teacher.press("space", "d", "space")
    assert teacher.prompt == "Foxes, roll 2 dice"


def test_redo_retraces_the_presses_too(start):
    teacher = start("boston")
    seen = []
    for _ in range(14):
        teacher.press("space")
        seen.append((teacher.words, teacher.faces))
    teacher.press(*["ctrl+z"] * 14)
    assert teacher.moves == 0
    for screen in seen:
        teacher.press("ctrl+y")
        assert (teacher.words, teacher.faces) == screen


def test_in_threes_confirming_a_keep_rolls_the_rest(start):
    teacher = rolled_on_the_screen(start, "threes", wanted=lambda faces: 3 not in faces and min(faces) > 3)
    teacher.press("page down", "page down")
    assert teacher.moves == 3 and None not in teacher.faces


def test_a_clicker_goes_through_every_legal_keep_with_the_sensible_ones_first(start):
    teacher = start("threes")
    teacher.roll(6, 3, 1, 6, 2)
    teacher.press("page down")
    offered = []
    while teacher.prompt.startswith("This one?"):
        offered.append(tuple(sorted(teacher.faces[place] for place in teacher.picked)))
        teacher.press("page up")
    every = {tuple(sorted((3, *extra))) for size in range(5) for extra in combinations((1, 2, 6, 6), size)}
    assert len(offered) == len(every) and set(offered) == every
    assert not any(6 in keep for keep in offered[:4])
    assert teacher.moves == 1
    teacher.press("page down", *["page up"] * offered.index((3, 6)), "page down")
    assert teacher.sum == "6 + 0 = 6"


def test_undo_takes_back_an_offer_at_once(start):
    teacher = start("threes")
    teacher.roll(6, 4, 1, 6, 2)
    teacher.press("page down", "ctrl+z")
    assert (teacher.moves, teacher.picked) == (1, ())


def test_a_clicker_chooses_for_the_crew_as_well(start):
    teacher = start("ship-captain-crew", "starter=first")
    teacher.roll(6, 5, 4, 6, 6)
    teacher.press("page down")
    assert teacher.next_label == "Keep the cargo"
    teacher.press("page up")
    assert teacher.next_label == "Roll it again"


@pytest.mark.parametrize(("gap", "asking"), [(0.3, False), (0.4, False), (0.7, True)])
def test_a_double_click_is_one_step(start, gap, asking):
    teacher = start("boston", "starter=first", "keep=all", motion=False)
    teacher.press("space")
    teacher.click("bar-next", "bar-next", wait=gap)
    assert teacher.asking == asking


def test_in_the_roller_digits_enter_real_dice_after_a_roll_too(start):
    teacher = start("roller")
    teacher.press("5", "1", "enter", "space", "5", "6", "enter")
    assert (teacher.sum, teacher.picked) == ("5 + 6 = ?", ())


@pytest.mark.parametrize(("keys", "faces"), [("03", [10, 3]), ("103", [10, 3]), ("20", [2, 10])])
def test_the_0_of_a_real_ten_sided_die_is_10(start, keys, faces):
    teacher = start("roller", "sides=10")
    teacher.press(*keys, "enter")
    assert teacher.faces == faces


def test_wrong_answers_and_their_help_stay_in_sight(start):
    teacher = start("boston", "starter=first", "keep=all")
    teacher.roll(6, 5, 4)
    teacher.press("1", "4", "enter")
    first = teacher.prompt.removeprefix("Not 14. ")
    teacher.press("1", "6", "enter")
    second = teacher.prompt.removeprefix("Not 14 or 16. ")
    teacher.press("1")
    assert teacher.prompt == f"Is it 1? {second}" and first and second != first


def test_a_pupil_is_picked_for_every_question(start):
    names = ["Ana", "Ben", "Cy"]
    teacher = start("quick-fire", pupils=[Pupil(name) for name in names], pick_pupil=True)
    picked = []
    for _ in names:
        teacher.play_to_question()
        picked += [name for name in names if name in teacher.words]
        assert sorted(picked) == [each.given for each in teacher.classes[0].pupils if each.had_a_go]
        teacher.press("space")
        assert not any(name in teacher.words for name in names)
    assert sorted(picked) == names


def correct(teacher, how):
    teacher.press("t")
    teacher.click("Players", "This match")
    if how == "latecomer":
        teacher.click("latecomer")
        teacher.type("Late")
        teacher.press("enter")
    elif target := teacher.find(how):
        teacher.click_at(target.rect.center)
    if not teacher.on_class_view:
        teacher.press("escape")


@pytest.mark.parametrize("how", ["latecomer", "take-out-0", "take-out-1", "take-out-2", "skip", "finish"])
@pytest.mark.parametrize("missing", [False, True])
def test_undoing_a_correction_keeps_any_question_hidden(start, how, missing):
    settings = EVERY_QUESTION | {"ask_missing": missing, "think_seconds": 0}
    teacher = start("boston-race", "starter=first", players=TEAMS[:3], **settings)
    kinds = set()
    while len(kinds) < 5:
        teacher.play_to_question()
        if (kind := re.sub(r"\d+|Foxes|Owls|Otters", "", teacher.prompt)) not in kinds and (
            teacher.scores or len(kinds) > 1
        ):
            kinds.add(kind)
            before, moves = (teacher.words, teacher.faces), teacher.moves
            correct(teacher, how)
            teacher.press_until("ctrl+z", lambda moves=moves: teacher.moves == moves, 4)
            assert (teacher.words, teacher.faces) == before
        teacher.press("space")
