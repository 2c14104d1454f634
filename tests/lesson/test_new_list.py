"""Who on a newer list is who in the class."""

from random import Random

import pytest

from classroom_dice.lesson.pupils.classes import Class, Pupil
from classroom_dice.lesson.pupils.new_list import closest, compare


def listed(*names):
    """Each is "given/family"."""
    return [Pupil(*name.split("/")) for name in names]


def class_of(*names, id="oak"):
    return Class(id, id, tuple(pupil._replace(id=str(at)) for at, pupil in enumerate(listed(*names))))


def names_after(comparison):
    return [f"{pupil.given}/{pupil.family}" for pupil in comparison.respelt(comparison.group).pupils]


def moves(comparison):
    return [pupil.full for pupil in comparison.joined], [pupil.id for pupil in comparison.left]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Zoë/Müller", "ZOË/MÜLLER"),
        ("Zoë/Müller", "Zoe/Muller"),
        ("Mary-Jane/O'Neill", "Mary Jane/ONeill"),
        ("Sam/Marsh", "Sam Marsh/"),
        ("Иван/Петров", "иван/петров"),
    ],
)
def test_a_poorer_spelling_is_the_same_list(old, new):
    assert compare(class_of(old, "Al/Ng"), listed("Al/Ng", new)).is_the_same


@pytest.mark.parametrize(
    ("old", "new", "after"),
    [
        ("Zoe/Muller", "Zoë/Müller", "Zoë/Müller"),
        ("Marsh/Sam", "Sam/Marsh", "Sam/Marsh"),
        ("Mary/Jane Holt", "Mary Jane/Holt", "Mary Jane/Holt"),
        ("Samuel/Marsh", "Sam/Marsh", "Sam/Marsh"),
        ("Anna Lena/Vogt", "Lena/Vogt", "Lena/Vogt"),
        ("Ana/Thomson", "Ana/Thompson", "Ana/Thompson"),
        ("Ana/Holt", "Ana/Reid-Holt", "Ana/Reid-Holt"),
        ("Ana/", "Ana/Holt", "Ana/Holt"),
        ("Ana/Holt", "Ana/", "Ana/Holt"),
        ("Ana/Holt", "Ana/H.", "Ana/Holt"),
    ],
)
def test_a_name_that_is_nearly_the_same_is_taken_for_that_pupil_and_shown(old, new, after):
    comparison = compare(class_of(old), listed(new))
    assert moves(comparison) == ([], []) and len(comparison.doubts) == 1
    assert names_after(comparison) == [after]


@pytest.mark.parametrize("new", ["Bill/Young", "William/Diaz"])
def test_half_a_name_is_another_pupil_unless_the_teacher_says_so(new):
    comparison = compare(class_of("William/Young"), listed(new))
    assert moves(comparison) == ([new.replace("/", " ")], ["0"])
    assert names_after(comparison) == ["William/Young"]
    agreed = comparison.answered({"0": True})
    assert moves(agreed) == ([], []) and names_after(agreed) == [new]
    assert compare(agreed.respelt(agreed.group), listed(new)).is_the_same


@pytest.mark.parametrize(
    ("old", "new", "joined", "left"),
    [
        (["Mia/Khan", "Mya/Khan"], ["Mya/Khan"], [], ["0"]),
        (["Sam/Marsh"], ["Samantha/Marsh", "Sam/Marsh"], ["Samantha Marsh"], []),
        (["Sam/Marsh", "Sam/Martin"], ["Sam/Martin", "Sam/Moss"], ["Sam Moss"], ["0"]),
        (["Lea/Roy", "Léa/Roy"], ["Léa/Roy"], [], ["0"]),
        (["Sam/Lee", "Sam/Lee"], ["Sam/Lee"], [], ["1"]),
        (["Sam/Lee"], ["Sam/Lee", "Sam/Lee"], ["Sam Lee"], []),
        (["Lee/James", "James/Lee"], ["James/Lee"], [], ["0"]),
        (["Sam/Marsh", "Sam/Martin"], ["Sam/"], ["Sam"], ["0", "1"]),
    ],
)
def test_twins_and_namesakes_are_not_taken_for_each_other(old, new, joined, left):
    assert moves(compare(class_of(*old), listed(*new))) == (joined, left)


@pytest.mark.parametrize("new", ["Maximilian/Weber", "Max/Weber", "Maxi/Weber", "Weber/Maximilian"])
def test_the_teachers_name_for_a_pupil_stays(new):
    comparison = compare(class_of("Maximilian/Weber").with_given_name("0", "Max"), listed(new))
    assert moves(comparison) == ([], []) and names_after(comparison) == ["Max/Weber"]


def test_a_name_that_the_teacher_gave_may_be_a_newcomers_too():
    group = class_of("Maximilian/Weber").with_given_name("0", "Max")
    assert moves(compare(group, listed("Max/Weber", "Maximilian/Weber"))) == (["Max Weber"], [])


def test_an_earlier_given_name_is_remembered_so_that_deleting_finds_it():
    comparison = compare(class_of("Samuel/Marsh"), listed("Sam/Marsh"))
    assert comparison.respelt(comparison.group).pupils[0].once_called == ("Samuel",)


def test_only_a_class_that_mostly_matches_is_offered():
    oak, elm = class_of("Al/Ng", "Bo/Li", "Cy/Wu"), class_of("Al/Ng", "Bo/Li", "Di/Ho", "Ed/Oz", id="elm")
    assert closest([oak, elm], listed("Ed/Oz", "Al/Ng", "Bo/Li", "Di/Ho", "Flo/Yu")).group == elm
    assert closest([elm, oak], listed("Cy/Wu", "Al/Ng", "Bo/Li")).group == oak
    assert closest([oak, elm], listed("Al/Ng", "Gus/Po", "Hal/Ek")) is None


def test_everyone_is_accounted_for_once_and_the_order_of_the_rows_is_no_change():
    random = Random(1)
    names = [
        f"{given}/{family}"
        for given in ("Sam", "Samuel", "Léa", "Lea", "Lee")
        for family in ("Lee", "Li", "")
    ]
    for _ in range(300):
        group, new = class_of(*random.choices(names, k=5)), listed(*random.choices(names, k=5))
        comparison = compare(group, new)
        staying = comparison.staying
        assert sorted([*(pair.pupil for pair in staying), *comparison.left]) == sorted(group.pupils)
        assert sorted([*(pair.listed for pair in staying), *comparison.joined]) == sorted(new)
        assert compare(group, [Pupil(*pupil[:2]) for pupil in random.sample(group.pupils, 5)]).is_the_same
