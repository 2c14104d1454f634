import json
from random import Random

import pytest

from classroom_dice.lesson.pupils.seats import seats_for
from classroom_dice.lesson.settings import PREFERENCES, Settings
from classroom_dice.storage.games.store import preset, with_settings
from classroom_dice.storage.settings import SettingsFile

USUAL = Settings()
CHANGED = Settings(
    display=1, game=with_settings(preset("threes-colours"), ["dice=4"]), seats=seats_for(["Zoë"])
)


@pytest.fixture
def said():
    return []


@pytest.fixture
def file(tmp_path, said):
    return SettingsFile(tmp_path, said.append)


def test_every_choice_and_the_set_up_come_back(file, said):
    assert file.load() == USUAL
    choices = [{key: choice} for key, preference in PREFERENCES.items() for choice in preference.choices]
    for new in [*(CHANGED._replace(**choice) for choice in choices), USUAL]:
        file.save(file.load(), new)
        assert file.load() == new
    assert said == []


def test_two_copies_do_not_undo_each_other(file, tmp_path):
    file.save(USUAL, USUAL._replace(theme="light"))
    SettingsFile(tmp_path, pytest.fail).save(USUAL, CHANGED)
    assert file.load() == CHANGED._replace(theme="light")


def test_a_deleted_file_is_written_again_in_full(file):
    file.save(CHANGED, CHANGED._replace(pips=False))
    assert file.load() == CHANGED._replace(pips=False)


def test_missing_fields_take_defaults_and_unknown_ones_are_kept(file):
    file.path.write_text('{"version": 1,\r\n"theme": "Light", "later": 7}', encoding="utf-16")
    old = file.load()
    assert old == Settings(theme="light")
    file.save(old, old._replace(pips=False))
    assert json.loads(file.path.read_text())["later"] == 7


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{"version": 3}', "newer"),
        *((text, "damaged") for text in ("", "[]", "null", "{}", '{"version": 1', "[" * 5000)),
        *(
            (f'{{"version": 1, {field}}}', "damaged")
            for field in ('"theme": "pink"', '"pips": 1', '"display": -1', '"players": []', '"game": 3')
        ),
    ],
    ids=lambda text: text[:40],
)
def test_a_damaged_or_newer_file_is_set_aside_whole(file, said, tmp_path, text, told):
    file.path.write_text(text)
    assert file.load() == USUAL
    assert (tmp_path / "set-aside" / "settings.json").read_text() == text
    assert len(said) == 1 and told in said[0]


def test_a_newer_file_that_cannot_be_moved_is_not_written_over(file, tmp_path):
    (tmp_path / "set-aside").touch()
    file.path.write_text('{"version": 3}')
    assert file.load() == USUAL
    with pytest.raises(OSError):
        file.save(USUAL, CHANGED)
    assert file.path.read_text() == '{"version": 3}'


def test_garbled_bytes_load_or_give_the_defaults(file):
    file.save(USUAL, CHANGED)
    whole, random = file.path.read_bytes(), Random(1)
    for _ in range(300):
        at = random.randrange(len(whole))
        file.path.write_bytes(whole[:at] + random.randbytes(1) + whole[at + 1 :])
        assert (file.load() == USUAL) == (not file.path.exists())
