"""Dice expressions: "2d6+1", "d20", "3d8 × 10", "(1d4+4)*10"."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from eastmark.rules.errors import RuleError
from eastmark.rules.schema import Verify
from eastmark.rules.text import fold, quoted

MOST_DICE = 100
MOST_SIDES = 1_000
LONGEST_EXPRESSION = 60
LARGEST_RESULT = 1_000_000_000

_TOKEN = re.compile(r"\d* ?d ?(?:\d+|%)?|\d+|\S", re.ASCII)
_TIMES = ("*", "x", "×", "·")


class Handful(NamedTuple):
    """Dice of one size, whose sum is multiplied by `factor`."""

    number: int
    sides: int
    factor: int = 1

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"


_Sum = tuple[tuple[Handful, ...], int]


@dataclass(frozen=True)
class Dice:
    text: str
    handfuls: tuple[Handful, ...]
    bonus: int

    def __str__(self) -> str:
        return self.text

    @property
    def minimum(self) -> int:
        return self.bonus + sum(n * min(f, f * sides) for n, sides, f in self.handfuls)

    @property
    def maximum(self) -> int:
        return self.bonus + sum(n * max(f, f * sides) for n, sides, f in self.handfuls)


def parse_dice(text: str) -> Dice:
    """Read a dice expression, or raise a ValueError that says what is wrong with it."""
    if not isinstance(text, str):
        raise RuleError(f"dice are written as text, such as “2d6+1”, not {quoted(text)}")
    return _parse(text)


DiceText = Annotated[str, Verify(parse_dice)]


@lru_cache(maxsize=512)
def _parse(text: str) -> Dice:
    if len(text.strip()) > LONGEST_EXPRESSION:
        raise RuleError(f"a dice expression can have at most {LONGEST_EXPRESSION} characters")
    tokens = [match[0].replace(" ", "") for match in _TOKEN.finditer(fold(text))]
    if not tokens:
        raise RuleError("type some dice, such as 2d6+1")
    try:
        rest = tokens[::-1]
        handfuls, bonus = _sum(rest)
        if rest:
            raise RuleError(f"{quoted(rest[-1])} is out of place")
        dice = Dice("".join(map(_tidy, tokens)), handfuls, bonus)
        if not handfuls and len(tokens) > 2:
            raise RuleError("it has no dice; write them as in 1d6+1")
        if sum(handful.number for handful in handfuls) > MOST_DICE:
            raise RuleError(f"at most {MOST_DICE} dice can be rolled at once")
        if max(dice.maximum, -dice.minimum) > LARGEST_RESULT:
            raise RuleError(f"the result could pass {LARGEST_RESULT:,}")
    except RuleError as error:
        raise RuleError(f"{quoted(text)} cannot be rolled: {error}") from None
    return dice


def _tidy(token: str) -> str:
    if token in _TIMES:
        return "×"
    return ("1" + token if token.startswith("d") else token).replace("%", "100")


def _sum(rest: list[str]) -> _Sum:
    handfuls: tuple[Handful, ...] = ()
    bonus, sign = 0, rest.pop() if rest and rest[-1] in ("+", "-") else "+"
    while True:
        more, extra = _scaled(_product(rest), -1 if sign == "-" else 1)
        handfuls, bonus = handfuls + more, bonus + extra
        if not rest or rest[-1] not in ("+", "-"):
            return handfuls, bonus
        sign = rest.pop()


def _product(rest: list[str]) -> _Sum:
    left = _term(rest)
    while rest and rest[-1] in _TIMES:
        rest.pop()
        right = _term(rest)
        if left[0] and right[0]:
            raise RuleError("dice can be multiplied by a number, not by other dice")
        left = _scaled(left, right[1]) if left[0] else _scaled(right, left[1])
    return left


def _scaled(part: _Sum, factor: int) -> _Sum:
    return tuple(Handful(n, sides, f * factor) for n, sides, f in part[0]), part[1] * factor


def _term(rest: list[str]) -> _Sum:
    if not rest:
        raise RuleError("it ends too soon")
    token = rest.pop()
    if token == "(":
        inner = _sum(rest)
        if not rest or rest.pop() != ")":
            raise RuleError("a bracket is not closed")
        return inner
    if token.isascii() and token.isdigit():
        return (), int(token)
    if token.endswith("d"):
        raise RuleError("the number of sides is missing after “d”")
    if "d" not in token:
        raise RuleError(f"{quoted(token)} is not a die or a number")
    number, sides = map(int, _tidy(token).split("d"))
    if number < 1:
        raise RuleError("at least one die is needed")
    if not 1 <= sides <= MOST_SIDES:
        raise RuleError(f"a die has from 1 to {MOST_SIDES:,} sides")
    return (Handful(number, sides),), 0
