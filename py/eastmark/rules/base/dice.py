"""Dice expressions: "2d6+1", "d20", "3d8 × 10", "(1d4+4)*10", "4d6kh3", "2-7"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from eastmark.language.phrases import counted_phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Verify
from eastmark.rules.base.text import fold, quoted, whole_number

MOST_DICE = 100
MOST_SIDES = 1_000
LONGEST_EXPRESSION = 60
LARGEST_RESULT = 1_000_000_000

_NUMBER = r"\d+(?:[,.]\d{3}(?!\d))*"
_KEEP = r"(?: ?(?:k[hl]?|d[hl]) ?\d*| ?- ?[hl](?![a-z]))"
_TOKEN = re.compile(rf"\d* ?d ?(?:(?:\d+|%){_KEEP}?)?|{_NUMBER}|[a-wyz]{{2,}}|\S", re.ASCII)
_HANDFUL = re.compile(r"(\d*)d(\d+|%)(k[hl]?|[d-][hl])?(\d*)", re.ASCII)
_RANGE = re.compile(rf"({_NUMBER}) ?- ?({_NUMBER})( ?[*x×·] ?{_NUMBER})?", re.ASCII)
_TIMES = ("*", "x", "×", "·")
_COMMON_DICE = (3, 4, 6, 8, 10, 12, 20)


class Handful(NamedTuple):
    """Dice of one size, whose sum is multiplied by `factor`.

    With `keep`, only so many of the highest count or, if it is negative, of the lowest.
    """

    number: int
    sides: int
    factor: int = 1
    keep: int = 0

    def __str__(self) -> str:
        kept = f"k{'h' if self.keep > 0 else 'l'}{self.counted}" if self.keep else ""
        return f"{self.number}d{self.sides}{kept}"

    @property
    def counted(self) -> int:
        return abs(self.keep) or self.number

    @property
    def ends(self) -> tuple[int, int]:
        return self.counted * self.factor, self.counted * self.factor * self.sides

    def total(self, faces: Iterable[int]) -> int:
        if self.keep:
            faces = sorted(faces, reverse=self.keep > 0)[: self.counted]
        return sum(faces) * self.factor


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
        return self.bonus + sum(min(handful.ends) for handful in self.handfuls)

    @property
    def maximum(self) -> int:
        return self.bonus + sum(max(handful.ends) for handful in self.handfuls)


def parse_dice(text: str) -> Dice:
    """Read a dice expression, or raise a ValueError that says what is wrong with it."""
    if not isinstance(text, str):
        raise RuleError(
            "dice are written as text, such as “2d6+1”, not {value}", value=quoted(text)
        )
    return _parse(text)


DiceText = Annotated[str, Verify(parse_dice)]


@lru_cache(maxsize=512)
def _parse(text: str) -> Dice:
    if len(text.strip()) > LONGEST_EXPRESSION:
        raise RuleError(
            counted_phrase(
                "a dice expression can have at most {number} character",
                "a dice expression can have at most {number} characters",
                LONGEST_EXPRESSION,
            )
        )
    if not fold(text):
        raise RuleError("type some dice, such as 2d6+1")
    try:
        tokens = _tokens(fold(text))
        rest = tokens[::-1]
        handfuls, bonus = _sum(rest)
        if rest:
            raise RuleError("{text} is out of place", text=quoted(rest[-1]))
        dice = Dice("".join(map(_tidy, tokens)), handfuls, bonus)
        if not handfuls and len(tokens) > 2:
            raise RuleError("it has no dice; write them as in 1d6+1")
        if sum(handful.number for handful in handfuls) > MOST_DICE:
            raise RuleError(
                counted_phrase(
                    "at most {number} die can be rolled at once",
                    "at most {number} dice can be rolled at once",
                    MOST_DICE,
                )
            )
        if max(dice.maximum, -dice.minimum) > LARGEST_RESULT:
            raise RuleError("the result could pass {most}", most=LARGEST_RESULT)
    except RuleError as error:
        raise RuleError(
            "{text} cannot be rolled: {problem}", text=quoted(text), problem=error.reason
        ) from None
    return dice


def dice_for_range(low: int, high: int) -> str:
    """The dice that an old module means by "2-7", "3-12" or "10-60"."""
    if low >= high:
        raise RuleError("a range goes from the lower number to the higher, as in 2-7")
    for tens in (1000, 100, 10):
        if (
            low
            and low % tens == high % tens == 0
            and high % low == 0
            and high // low in _COMMON_DICE
        ):
            return f"{low // tens}d{high // low}×{tens}"
    for number in (low, *range(1, 13)):
        if number and (high - low) % number == 0 and (high - low) // number + 1 in _COMMON_DICE:
            break
    else:
        number = 1
    plus = f"{low - number:+}" if low != number else ""
    return f"{number}d{(high - low) // number + 1}{plus}"


def _tokens(text: str) -> list[str]:
    if span := _RANGE.fullmatch(text):
        dice = dice_for_range(whole_number(span[1]), whole_number(span[2]))
        text = f"({dice}){span[3]}" if span[3] else dice
    # A sheet that adds a modifier to dice writes "2d6+-1".
    text = re.sub(r"\+ ?-", "-", text)
    return [re.sub(r"[ ,.](?=.)", "", match[0]).strip() for match in _TOKEN.finditer(text)]


def _tidy(token: str) -> str:
    if token in _TIMES:
        return "×"
    return str(_handful(token)) if _HANDFUL.fullmatch(token) else token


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
    left = _operand(rest)
    while rest and rest[-1] in _TIMES:
        rest.pop()
        right = _operand(rest)
        if left[0] and right[0]:
            raise RuleError("dice can be multiplied by a number, not by other dice")
        left = _scaled(left, right[1]) if left[0] else _scaled(right, left[1])
    return left


def _scaled(part: _Sum, factor: int) -> _Sum:
    handfuls, bonus = part
    return tuple(each._replace(factor=each.factor * factor) for each in handfuls), bonus * factor


def _operand(rest: list[str]) -> _Sum:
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
    if re.fullmatch(r"\d*d", token):
        raise RuleError("the number of sides is missing after “d”")
    return (_handful(token),), 0


def _handful(token: str) -> Handful:
    if not (found := _HANDFUL.fullmatch(token)):
        raise RuleError("{text} is not a die or a number", text=quoted(token))
    number, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
    if number < 1:
        raise RuleError("at least one die is needed")
    if not 1 <= sides <= MOST_SIDES:
        raise RuleError(
            counted_phrase(
                "a die has from 1 to {number} side",
                "a die has from 1 to {number} sides",
                MOST_SIDES,
            )
        )
    if not (how := found[3]):
        return Handful(number, sides)
    named = int(found[4] or 1)
    counted = named if how.startswith("k") else number - named
    if not 1 <= counted <= number:
        raise RuleError("from 1 to {number} of the dice must be kept", number=number)
    lowest = how in ("kl", "dh", "-h")
    return Handful(number, sides, keep=(-counted if lowest else counted) * (counted < number))
