"""More, where a clicker or a finger reaches the rest."""


def test_a_clicker_that_opens_more_by_mistake_plays_on(start):
    teacher = start("threes")
    teacher.press("f5", "page down")
    assert teacher.prompt == "Foxes, which dice will you keep?"


def test_a_finger_reaches_everything_on_a_small_screen(start):
    teacher = start("skunk", "own_scores=true", ask="never", methods="request")
    teacher.roll(4, 5)
    teacher.click("bar-more")
    assert {"Real dice", "Rules", "Odds", "Show how", "Blank the screen"} <= set(teacher.texts())
