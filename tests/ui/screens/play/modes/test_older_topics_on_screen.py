"""Remainders, negatives and fractions, as a teacher meets them."""


def test_a_fraction_has_one_die_over_the_other(start):
    teacher = start("fractions-of")
    teacher.press("space")
    top, bottom = map(int, teacher.texts("fraction"))
    assert ([top, bottom], teacher.sum) == (teacher.faces, "of 12 is ?")
    teacher.press(*str(12 * top // bottom), "enter")
    assert teacher.sum.endswith("✓")


def test_a_negative_answer_is_tapped_and_needs_its_sign(start):
    teacher = start("negatives")
    teacher.press("space", "n")
    first, second = teacher.faces
    teacher.click(str(second - first))
    teacher.press("enter")
    assert teacher.asking
    teacher.click("−", str(second - first))
    teacher.press("enter")
    assert teacher.sum == f"{first} − {second} = −{second - first} ✓"


def test_a_remainder_is_tapped_and_follows_no_equals_sign(start):
    teacher = start("divide")
    teacher.click("Remainders")
    teacher.press("space", "n")
    tens, ones, divisor = teacher.faces
    times, left = divmod(tens + ones, divisor)
    teacher.click(*str(times), "Remainder", str(left))
    teacher.press("enter")
    assert teacher.sum == f"{tens + ones} ÷ {divisor} is {times} r {left} ✓"
    assert " ".join(teacher.texts("step")).endswith(f"{tens + ones} = {divisor} × {times} + {left}")
