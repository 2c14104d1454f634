"""The preview's question, and editing a name in it."""

import layout_rules

SIZES = [(800, 600), (1920, 1080)]


def added(teacher):
    return [(group.title, [(each.given, each.family) for each in group.pupils]) for group in teacher.classes]


def test_questions_come_one_at_a_time(start):
    teacher = start(size=(1280, 720))
    teacher.drop("Name,Form\nHolt Maisie,4A\nVorra Reuben,4B\nFox Reuben,4B")
    assert teacher.texts("doubt") == ["Which class?"]
    layout_rules.check(teacher, SIZES)
    teacher.click("4B")
    assert teacher.texts("doubt") == ["Is Holt a first name?"]
    assert {"Reuben V.", "Reuben F.", "another class"} <= set(teacher.texts())
    layout_rules.check(teacher, SIZES)
    teacher.click("No")
    assert not teacher.texts("doubt")
    teacher.click("accept")
    assert added(teacher) == [("4B", [("Reuben", "Vorra"), ("Reuben", "Fox")])]


def test_many_classes_are_chosen_from_a_menu(start):
    teacher = start(size=(1280, 720))
    teacher.drop("Name,Class\n" + "\n".join(f"Nia {letter}ox,4{letter}" for letter in "BCDFGHJKLM"))
    layout_rules.check(teacher, SIZES)
    teacher.click("answers", "4F", "accept")
    assert added(teacher) == [("4F", [("Nia", "Fox")])]


def test_both_parts_of_a_name_are_edited(start):
    teacher = start(size=(1280, 720))
    teacher.drop("Wei Ling Tan\nBryn Vorra Choir")
    teacher.click("edit-0")
    teacher.type("Wei Ling")
    teacher.press("enter", "enter")
    teacher.click("edit-1")
    teacher.press("enter")
    teacher.type("Vorra")
    teacher.press("enter", "enter")
    assert added(teacher) == [("My class", [("Wei Ling", "Tan"), ("Bryn", "Vorra")])]
