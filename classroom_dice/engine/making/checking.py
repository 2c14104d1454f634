"""From what a class wrote to a way, or to a kind word on why it is none."""

import re
from collections import Counter
from collections.abc import Callable

from classroom_dice.engine.core.dice import Faces
from classroom_dice.engine.making.ways import Allowed, Amount, Pair, Way, made_by, written_step
from classroom_dice.messages import tr, tr_count


class NoWay(ValueError):
    """Its text says what to put right."""


def tokens(text: str) -> list[str]:
    return re.findall(r"[0-9]+|\S", text)


def numbers_in(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"[0-9]+", text)]


def spaced(text: str) -> str:
    return " ".join(tokens(text)).replace("( ", "(").replace(" )", ")")


def checked(text: str, faces: Faces, allowed: Allowed) -> Way:
    """Raises NoWay."""
    _check_dice(Counter(numbers_in(text)), Counter(faces))
    way = _Reader(text, allowed).whole()
    if made_by(way).denominator > 1:
        raise NoWay(tr("That makes {amount}. End on a whole number", amount=made_by(way)))
    return way


def _check_dice(used: Counter[int], rolled: Counter[int]) -> None:
    for face in used - rolled:
        if not rolled[face]:
            raise NoWay(tr("No die shows {face}. Have another look", face=face))
        raise NoWay(
            tr_count(
                "Only one die shows {face}. Use it once",
                "Only {count} dice show {face}. Use each once",
                rolled[face],
                face=face,
            )
        )
    for face in rolled - used:
        raise NoWay(tr("Good start. Now use the {face} too", face=face))


class _Reader:
    """Works it out as it reads, with × and ÷ before + and −."""

    def __init__(self, text: str, allowed: Allowed) -> None:
        self._tokens, self._allowed = ["", *reversed(tokens(text))], allowed

    def whole(self) -> Way:
        way = self._sum()
        self._close("")
        return way

    def _close(self, expected: str) -> None:
        if (token := self._tokens.pop()) == expected:
            return
        if token in ("", ")"):
            raise NoWay(tr("A bracket needs its partner"))
        raise NoWay(tr("A sign is missing before {token}", token=token))

    def _sum(self) -> Way:
        return self._run(("+", "−"), lambda: self._run(("×", "÷"), self._term))

    def _run(self, signs: tuple[str, str], term: Callable[[], Way]) -> Way:
        way = term()
        while self._tokens[-1] in signs:
            sign, second = self._tokens.pop(), term()
            way = Pair(way, sign, second, self._result(made_by(way), sign, made_by(second)))
        return way

    def _term(self) -> Way:
        token = self._tokens.pop()
        if token == "(":
            inside = self._sum()
            self._close(")")
            return inside
        if not re.fullmatch("[0-9]+", token):
            raise NoWay(tr("Each sign needs a number on both sides"))
        return int(token)

    def _result(self, first: Amount, sign: str, second: Amount) -> Amount:
        if sign not in self._allowed.signs:
            raise NoWay(tr("There is no {sign} in this game", sign=sign))
        if (result := self._allowed.result(first, sign, second)) is not None:
            return result
        step = written_step(first, sign, second)
        if sign == "−":
            raise NoWay(tr("{step} goes below zero. Try another order", step=step))
        if second:
            raise NoWay(tr("{step} leaves a remainder. Try another way", step=step))
        raise NoWay(tr("We can't divide by 0. Try another way"))
