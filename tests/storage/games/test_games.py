import re
from contextlib import suppress
from random import Random

import pytest

from classroom_dice.engine import Rules, RulesError
from classroom_dice.engine.core.dice import HatDice
from classroom_dice.storage import load_rules
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.folders import ASSETS
from classroom_dice.storage.games.game_file import read_game_file
from classroom_dice.storage.games.store import MyGames, find_game, preset, presets, with_settings

TEXT = 'title = "Dés = True"  # it\'s mine\ndice = 4\nkeep = "lowest"\nrotate_starter = true\n'
RULES = Rules(dice=4, keep="lowest", rotate_starter=True)


@pytest.fixture
def said():
    return []


@pytest.fixture
def mine(tmp_path, said):
    (tmp_path / "games").mkdir()
    return MyGames(tmp_path, said.append)


@pytest.fixture
def read(tmp_path):
    def read(data):
        (path := tmp_path / "game.toml").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_game_file(path)

    return read


def test_presets_come_in_teaching_order():
    ids = [game.id for game in presets()]
    assert ids[:3] == ["boston", "boston-multiply", "boston-add-multiply"] and ids[-1] == "roller"
    assert sorted(ids) == sorted(path.stem for path in (ASSETS / "games").iterdir())


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(TEXT.replace("\n", end) for end in ("\r\n", "\r")),
        TEXT.replace("true", "True").replace("lowest", "LOWEST").replace("dice", "Dice"),
        TEXT.replace('"lowest"', "“lowest”").replace("dice =", "dice\xa0="),
        TEXT.replace("4", '"4"').replace("rotate_starter", "Rotate-Starter"),
    ],
)
def test_files_load_as_people_save_them(read, data):
    game = read(data)
    assert (game.id, game.title, game.rules, game.mine) == ("game", "Dés = True", RULES, False)


def test_the_title_is_optional_and_idle_keys_are_tolerated(read):
    game = read("race_to = 50")
    assert (game.title, game.age, game.rules.race_to) == ("game", None, 50)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("dise = 3", "Did you mean 'dice'"),
        ('titel = "x"', "Did you mean 'title'"),
        ('keep = "hihgest"', "Did you mean 'highest'"),
        ("dice = 3\nkeep = highest", "Line 2, 'keep = highest'"),
        ('dice = 3\ntitle = "open', "Line 2"),
        ("dice = 3\ndice = 4", "second time"),
        ("dice = 3\nDICE = 4", "dice twice"),
        ("dice = 99", "from 1 to"),
        ('dice = 1\nscore = "add-then-multiply"', "two dice or more"),
        ("jokers = 2\nVersion = 2", "newer"),
        ('version = "one"', "whole number"),
        ("title = 5", "in quotes"),
        (f'title = "{"x" * 61}"', "60 characters"),
        ("age = 0", "1 to 99"),
        ("# nothing\n", "empty"),
        pytest.param("#\n" * 40_000, "64 KB", id="large"),
        pytest.param("a." * 5000 + "a = 1", "too long", id="long"),
        pytest.param("dice = " + "[\n" * 5000, "not valid TOML", id="deep"),
    ],
)
def test_a_bad_file_gets_one_line_with_its_name_and_the_cause(read, text, told):
    with pytest.raises(StorageError, match=rf"\A.*game\.toml.*{re.escape(told)}.*\Z"):
        read(text)


def test_garbled_files_raise_nothing_else(read):
    whole, random, loaded = (ASSETS / "games" / "threes-colours.toml").read_bytes(), Random(1), 0
    pieces = [b"", b"\0", b"\xff", b"\n", b"\r", b"[", b"{", b'"', b"=", b".", b"1979-05-27", b"nan", b"#"]
    for _ in range(600):
        at = random.randrange(len(whole))
        with suppress(StorageError):
            loaded += bool(read(whole[:at] + random.choice(pieces) + whole[at + random.randint(0, 9) :]))
    assert 0 < loaded < 600


def test_every_preset_survives_being_saved_as_my_game(mine):
    saved = {mine.save(game.title, game.rules) for game in presets()}
    assert set(mine.all()) == saved
    assert {game.rules for game in saved} == {game.rules for game in presets()}


def test_any_title_gets_a_safe_file_of_its_own(mine):
    titles = ["CON", "con", "../up", "a/b\\c:*?", "骰子", "🎲", ".", "boston", 'say "hi"', "㎒" * 60]
    games = [mine.save(title, RULES) for title in titles]
    assert sorted(game.title for game in mine.all()) == sorted(titles)
    assert all(re.fullmatch(r"my-[a-z0-9-]{1,70}\.toml", path.name) for path in mine.folder.iterdir())
    assert [find_game(game.id, mine) for game in games] == games


@pytest.mark.parametrize(("title", "told"), [(" \t", "empty"), ("x" * 61, "60 characters")])
def test_a_title_has_limits(mine, title, told):
    with pytest.raises(StorageError, match=told):
        mine.save(title, RULES)


def test_save_rename_and_delete(mine):
    mine.save("Friday", Rules())
    friday, monday = mine.save(" Friday ", RULES), mine.save("Monday", Rules())
    assert mine.all() == [friday, monday] and friday.rules == RULES
    with pytest.raises(StorageError, match="already"):
        mine.rename(friday, "Monday")
    sunday = mine.rename(friday, "Sunday")
    again = mine.save("Friday", Rules(dice=2))
    assert mine.all() == [again, monday, sunday]
    mine.delete(sunday)
    assert mine.all() == [again, monday]
    with pytest.raises(StorageError, match="not among"):
        mine.rename(sunday, "Saturday")


def test_a_bad_file_is_reported_once_and_neither_moved_nor_written_over(mine, said):
    (bad := mine.folder / "my-good.toml").write_text("dise = 3")
    (mine.folder / "folder.toml").mkdir()
    good = mine.save("Good", RULES)
    assert mine.all() == [good] and bad.read_text() == "dise = 3"
    assert len(said) == 2 and "my-good.toml" in said[1]


def test_hand_copied_files_get_ids_of_their_own(mine):
    for name in ("boston.toml", "Quick.TOML", "quick.toml.txt"):
        (mine.folder / name).write_text("dice = 2")
    assert {game.id for game in mine.all()} == {"boston.toml", "Quick", "quick.toml.txt"}
    assert (find_game("boston", mine).mine, find_game("boston.toml", mine).mine) == (False, True)


def test_a_game_that_cannot_be_saved_says_why(tmp_path):
    (tmp_path / "games").touch()
    with pytest.raises(StorageError, match="Can't save the game"):
        MyGames(tmp_path, print).save("Friday", RULES)  # Wine can't list it either.


def test_games_are_found_by_id_in_any_case_by_title_and_by_file(mine, tmp_path):
    friday = mine.save("Fun Friday", RULES)
    (tmp_path / "dice.txt").write_text("dice = 5")
    assert find_game("Threes", mine) == preset("threes")
    assert find_game("Fun Friday", mine) == friday
    assert find_game(str(tmp_path / "dice.txt"), mine).rules.dice == 5


@pytest.mark.parametrize(
    ("settings", "rules"),
    [
        (["dice=4", "KEEP = Lowest", "rotate-starter=True"], RULES),
        (["race_to=50", 'match="race"'], Rules(match="race", race_to=50)),
        (["must_keep=[1, 2]", "zero_faces=5,6"], Rules(must_keep=(1, 2), zero_faces=(5, 6))),
        (["dice=8", "play=free"], Rules(dice=8, play="free")),
        (["dice=2", "dice=5", "max_rolls=none"], Rules(dice=5)),
        (["hat={red=3}", "hat.blue=2"], Rules(hat={"red": 3, "blue": 2})),
    ],
)
def test_settings(settings, rules):
    assert with_settings(preset("boston"), settings).rules == rules


def test_dotted_settings_merge_into_the_hat():
    game = with_settings(preset("threes-colours"), ["hat.Red.count=4", "hat.blue.plus=2", "hat.white=0"])
    assert game.rules.hat == (HatDice("red", 4, "doubles-roll"), HatDice("blue", 3, "plus", 2))


def test_load_rules(tmp_path):
    (path := tmp_path / "game.toml").write_text("dice = 4")
    assert load_rules(path, keep="lowest", rotate_starter=True) == RULES
    assert load_rules("threes").must_keep == (3,)
    with pytest.raises(RulesError, match="no effect"):
        load_rules("boston", race_to=5)
    with pytest.raises(RulesError, match="Can't read"):
        load_rules(tmp_path / "missing.toml")
