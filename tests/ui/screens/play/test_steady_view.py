"""Things keep their places on the class view, and keep clear of each other."""

from itertools import pairwise

import pygame
import pytest
from layout_rules import check, laid_out
from teacher import texts_of

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.pupils.teams import team_names
from classroom_dice.ui.toolkit.items import Box, RestingDie

WIDE, SQUARE = (1920, 1080), (1024, 768)


@pytest.mark.parametrize("size", [WIDE, SQUARE])
@pytest.mark.parametrize(
    ("rules", "button"), [(["boston", "together=true"], "bar-how"), (["threes"], "bar-hint")]
)
def test_help_stays_put_in_the_bar(start, rules, button, size):
    teacher = start(*rules, players=team_names(4), pupils=[Pupil("Ana")])
    places = []
    for _ in range(24):
        teacher.press("space")
        if item := laid_out(teacher, size).item(button):
            places.append(item.rect.right)
    assert len(places) > 4 and len(set(places)) == 1


@pytest.mark.parametrize("game", ["boston", "threes"])
@pytest.mark.parametrize(("teams", "size"), [(4, SQUARE), (6, WIDE)])
def test_the_scoreboard_keeps_to_one_line(start, game, teams, size):
    teacher = start(game, "starter=first", "keep=all", players=team_names(teams))
    teacher.press("space", "space")
    items = laid_out(teacher, size).items
    names = [item for item in items if set(texts_of([item])) & set(team_names(teams))]
    numbers = [item for item in items if item.id in ("score", "wins")]
    middles = [item.rect.centery for item in names + numbers]
    assert (len(names), len(numbers)) == (teams - 1, teams + 1) and max(middles) - min(middles) <= 1
    check(teacher)


def test_five_dice_and_their_sum_keep_clear_of_the_edges(start):
    teacher = start("threes", "keep=all")
    teacher.play_to_question()
    items = laid_out(teacher, SQUARE).items
    dice = [item.rect for item in items if isinstance(item.content, RestingDie)]
    answer = [item.rect for item in items if item.id == "sum"][-1]
    box = next(item.rect for item in items if isinstance(item.content, Box) and item.rect.contains(answer))
    assert min(die.left for die in dice) >= 23 and box.right <= SQUARE[0] - 26


def test_a_plus_never_stands_closer_than_a_times(start):
    teacher = start("threes", "hat.red={count=5, effect='double'}")
    teacher.roll(4, 1, 5, 6, 6)
    teacher.press("4", "space")
    teacher.roll(1, 5, 6, 6)
    teacher.press("1", "space")
    for size in (WIDE, SQUARE):
        parts = [item.rect for item in laid_out(teacher, size).items if item.id == "sum"]
        assert all(second.left - first.right >= 0.38 * first.h for first, second in pairwise(parts))


@pytest.mark.parametrize("keys", [["6", "4", "1"], ["d", "6", "4", "1"]])
def test_real_dice_can_follow_a_roll_on_the_screen(start, keys):
    teacher = start("boston", players=team_names(4))
    teacher.play_until(lambda: teacher.next_label.startswith("Roll for"))
    teacher.press(*keys, "space")
    assert teacher.faces == [6, 4, 1]


def test_asking_for_real_dice_brings_their_pad_at_once(start):
    teacher = start("boston", players=team_names(4))
    teacher.play_until(lambda: teacher.next_label.startswith("Roll for"))
    teacher.choose_by_clicker("Real dice")
    assert "pad-6" in teacher.ids and teacher.faces == [None] * 3


def test_a_coin_is_round_and_tells_nothing_while_covered(start):
    pictures, faces = set(), set()
    for seed in range(5, 10):
        teacher = start("dice", "dice=1", seed=seed)
        teacher.click("Coin", "Cover all")
        teacher.press("space")
        coin = next(item.rect for item in teacher.items if isinstance(item.content, RestingDie))
        picture = teacher.picture().subsurface(coin)
        assert picture.get_at((coin.w // 8, coin.h // 8)) == picture.get_at((0, 0))
        pictures.add(pygame.image.tobytes(picture, "RGB"))
        teacher.click("Uncover all")
        faces.update(teacher.faces)
    assert len(pictures) == 1 and faces == {1, 2}


def test_with_no_questions_all_the_teams_sums_show_at_once(start):
    teacher = start("boston", "together=true", players=team_names(4), ask="never")
    teacher.press("space", "space", "space")
    assert (teacher.prompt, len(teacher.faces)) == ("Who has the highest score?", 12)
    teacher.press("page up")
    assert teacher.prompt == "Every team keeps its highest"


def test_a_wrong_answer_does_not_run_into_the_sum_that_helps(start):
    teacher = start("boston", "starter=first", "keep=all")
    teacher.roll(5, 4, 5)
    teacher.press("1", "enter", "2", "enter")
    lines = texts_of(laid_out(teacher, WIDE).items, "prompt")
    assert lines == ["Not 1 or 2.", "5 + 5 = 10. Now work out 10 + 4."]


def test_the_difference_is_explained_without_letters(start):
    teacher = start("difference", "starter=first", size=WIDE)
    assert "Take the smaller from the larger." in teacher.texts()
    teacher.press("r")
    assert "smaller" in teacher.words and "a − b" not in teacher.words


@pytest.mark.parametrize("size", [WIDE, SQUARE])
@pytest.mark.parametrize("teams", range(2, 7))
def test_teams_keep_their_places_when_a_pad_comes_out(start, teams, size):
    def rows():
        names = [item for item in laid_out(teacher, size).items if set(texts_of([item])) & set(players)]
        return [name.rect.centery == names[0].rect.centery for name in names]

    teacher = start("boston", "together=true", players=(players := team_names(teams)))
    before = rows()
    teacher.press("d")
    assert len(before) == teams and rows() == before
    check(teacher)
