"""Dates in the language of the screen. `strftime` would name the months in the computer's."""

from datetime import date, datetime

from classroom_dice.messages import tr, tr_later

_MONTHS = (
    tr_later("{day} Jan {year}"),
    tr_later("{day} Feb {year}"),
    tr_later("{day} Mar {year}"),
    tr_later("{day} Apr {year}"),
    tr_later("{day} May {year}"),
    tr_later("{day} Jun {year}"),
    tr_later("{day} Jul {year}"),
    tr_later("{day} Aug {year}"),
    tr_later("{day} Sep {year}"),
    tr_later("{day} Oct {year}"),
    tr_later("{day} Nov {year}"),
    tr_later("{day} Dec {year}"),
)


def day(when: date) -> str:
    return tr(_MONTHS[when.month - 1], day=when.day, year=when.year)


def day_and_time(when: datetime) -> str:
    return tr("{date}, {time}", date=day(when), time=f"{when:%H:%M}")
