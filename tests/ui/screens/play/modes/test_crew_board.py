"""Ship, Captain and Crew on the screen."""


def test_the_places_fill_and_the_cargo_is_a_choice(start):
    teacher = start("ship-captain-crew", "starter=first")
    teacher.roll(5, 4, 1, 2, 2)
    assert teacher.prompt == "No ship yet"
    teacher.press("space")
    teacher.roll(1, 4, 6, 2, 5)
    assert {"6 Ship ✓", "5 Captain ✓", "4 Crew ✓"} <= set(teacher.texts())
    teacher.press("h")
    teacher.wait()
    assert teacher.texts()[teacher.texts().index("Roll it again") + 1] == "average 7.00"
    assert "ends the turn" in teacher.texts() and "3.00" not in teacher.words
    teacher.click("pick-0", "bar-next")
    assert (teacher.sum, teacher.faces) == ("1 + 2 = ?", [6, 5, 4, 1, 2])
