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
_WEEKDAYS = (
    tr_later("Mon"),
    tr_later("Tue"),
    tr_later("Wed"),
    tr_later("Thu"),
    tr_later("Fri"),
    # Translators: short for Saturday.
    tr_later("Sat"),
    # Translators: short for Sunday.
    tr_later("Sun"),
)


def day(when: date) -> str:
    return tr(_MONTHS[when.month - 1], day=when.day, year=when.year)


def day_name(when: date) -> str:
    return tr(_WEEKDAYS[when.weekday()])


def weekday(when: date) -> str:
    # Translators: a short day of the week and the day of the month, as in "Mon 4".
    return tr("{weekday} {day}", weekday=day_name(when), day=when.day)


def weekday_and_time(when: datetime) -> str:
    return tr("{date}, {time}", date=weekday(when), time=f"{when:%H:%M}")
