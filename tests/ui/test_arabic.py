"""Arabic is laid out from the right, but a mirrored equation is a false one."""

import re
from collections import Counter, defaultdict

import pytest
from from_the_right import ARABIC, equations_in, seen
from layout_rules import laid_out
from mixes import PRESETS

from classroom_dice.drawing.facing import Facing
from classroom_dice.engine.rules.rules import options_in_use
from classroom_dice.storage.games.store import preset
from classroom_dice.ui.toolkit.items import Box, Icon, RestingDie, Text
from classroom_dice.ui.toolkit.text import runs

SIZE = (1280, 720)
MATHS = ("sum", "step", "digit", "made", "place", "tile", "countdown")
GAMES = [each for each in PRESETS if not each.startswith(("boston-", "threes-"))]  # which have no other board
SIGNS = ("+", "−", "×")  # between boxes


def shown(item):
    return seen((words, backwards) for words, _, backwards in runs.runs(item.content.words))


def maths_on(teacher):
    """Each row of sums, steps, digits or dice on each card, by the pixels that its pieces stand at."""
    cards = [item.rect for item in teacher.items if isinstance(item.content, Box) and item.content.fill]
    rows = defaultdict(list)
    for item in teacher.items:
        if isinstance(item.content, RestingDie) and item.id:
            kind, words = "dice", str(item.content.look.face)
        elif isinstance(item.content, Text) and (item.id in MATHS or item.content.words in SIGNS):
            kind, words = item.id if item.id in ("sum", "step", "tile") else "digits", shown(item)
        else:
            continue
        card = next((tuple(each) for each in cards if each.contains(item.rect)), None)
        rows[kind, card, item.rect.centery // 3 * (kind in ("step", "tile"))].append((item.rect, words))
    return Counter(line for (kind, *_), row in rows.items() for line in lines_of(kind, row))


def lines_of(kind, row):
    if kind == "sum" and any(re.search(r"[^\W\d]", words) for _, words in row):
        # A sentence, such as "3/4 of 12 is 9". Arabic has the same parts, read from the right.
        said = " ".join(words for _, words in sorted(row, key=lambda each: each[0].x))
        parts = re.findall(r"[\d/]+(?: ÷ \d+)?|\?", said)
        return [" ".join(parts[::-1] if ARABIC.search(said) else parts)]
    lines, end = [], None
    for rect, words in sorted(row, key=lambda each: each[0].x):
        if end is None or (kind == "step" and rect.x - end > 0.7 * rect.h):
            lines.append([])
        lines[-1].append(words)
        end = rect.right
    return [" ".join(line) for line in lines]


def numbers_in_the_picture(teacher):
    labels = (item for item in teacher.items if item.id == "picture" and isinstance(item.content, Text))
    rows = defaultdict(list)
    for item in sorted(labels, key=lambda item: item.rect.x):
        if re.fullmatch(r"[−+]?\d+", words := shown(item)):
            rows[item.rect.centery].append(words)
    return list(rows.values())


def has_a_roll_off(game):
    """Its dice belong to the teams, and are mirrored with them."""
    return "starter" in options_in_use(preset(game.split()[0]).rules)


def played(start, game, language):
    """The maths of each beat and of its method, and then of the tables screen."""
    teacher = start(*game.split(), *["starter=first"] * has_a_roll_off(game), language=language, size=SIZE)
    found = []
    for key in [*["page down", "m"] * (12 if game.startswith(("biggest", "closest")) else 4), "p"]:
        if key == "m" and "bar-how" not in teacher.ids:
            continue
        teacher.let_work_finish()
        teacher.press(key)
        found.append((maths_on(teacher), numbers_in_the_picture(teacher)))
        for item in teacher.items:
            if isinstance(item.content, Text):
                assert all(each in shown(item) for each in equations_in(item.content.words))
    return found


@pytest.mark.parametrize("game", [*GAMES, "divide focus=divide-3"])
def test_every_games_maths_stands_in_the_same_order_as_in_english(start, game):
    english, arabic = (played(start, game, language) for language in ("en", "ar"))
    assert any(lines for lines, _ in english)
    for (lines, picture), (arabic_lines, arabic_picture) in zip(english, arabic, strict=True):
        assert arabic_lines == lines
        # A picture may have more room or less, and so more labels or fewer.
        for row in picture:
            assert row == row[::-1] or row[::-1] not in arabic_picture


def test_mirrored_maths_would_be_noticed(start, monkeypatch):
    english = played(start, "difference", "en")
    monkeypatch.setattr(Facing, "in_order", lambda self, area, words="": self.facing(area, self.mirrored))
    assert [lines for lines, _ in played(start, "difference", "ar")] != [lines for lines, _ in english]


def test_the_first_team_and_tab_are_on_the_right_and_the_focus_follows(start):
    teacher = start("boston", players=["Ana", "مريم"], language="ar")
    teacher.play_to_question()
    names = {
        item.content.words[1:-1]: item.rect.x for item in teacher.items if isinstance(item.content, Text)
    }
    assert names["Ana"] > names["مريم"]
    teacher.press("t")
    teacher.tab_to("tab-game")
    teacher.press("left")
    assert teacher.focus == "tab-players"


def test_arrows_point_the_way_that_the_pages_go(start):
    teacher = start("biggest-number", players=[f"P{each}" for each in range(20)], language="ar")
    teacher.press("space")
    page = laid_out(teacher, SIZE)
    later = next(item for item in page.items if item.id.endswith("-later"))
    [arrow] = [
        item for item in page.items if isinstance(item.content, Icon) and later.rect.contains(item.rect)
    ]
    assert later.rect.right < SIZE[0] / 4 and arrow.content.name == "start"  # the one that points left


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_caret_follows_the_letters_whichever_way_they_run(start, language):
    teacher = start("boston", language=language)
    teacher.press("t")
    teacher.click("tab-players")
    teacher.click(next(id for id in teacher.ids if "rename" in id))
    teacher.press("backspace")

    def place(id):
        return next(item.rect for item in teacher.items if item.id == id)

    teacher.wait()
    assert (place("caret").x > 400) == (language == "ar")
    teacher.type("مريم")
    assert place("field").x > 400 and abs(place("caret").right - place("field").x) <= 1
    teacher.press("right")
    assert place("field").x < place("caret").x < place("field").centerx
    teacher.press("backspace")
    assert teacher.texts("field") == ["مرم"]
    teacher.press("home")
    assert abs(place("caret").right - place("field").right) <= 1
    teacher.press("end")
    teacher.type(" 12")
    assert 10 < place("caret").right - place("field").x < place("field").w / 2  # after the 2
    teacher.press("ctrl+a")
    teacher.type("Ana")
    assert place("field").x < 100 and abs(place("caret").x - place("field").right) <= 1
