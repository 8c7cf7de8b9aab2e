"""What stands above a table's rows: its name, its dice, and how often it is checked."""

import re
from typing import NamedTuple

from eastmark.rules.base.dice import MOST_SIDES, dice_for_range, parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_NAME
from eastmark.rules.base.text import fold
from eastmark.rules.base.time import DAY, HOUR, TURN
from eastmark.rules.monsters.mention_words import NUMBERS
from eastmark.rules.records.random_table import RandomTable, Row

D66 = "1d6×10+1d6"
DICE = re.compile(
    r"(?<![^\W_])(?:1d6×10\+1d6|\d{0,2}d(?:\d{1,4}|%)(?: ?\+ ?\d{0,2}d\d{1,3}|[+-]\d{1,2})?)"
    r"(?![^\W_])(?! (?:turn|round|hour|day|hora|d[ií]a|asalto)o?s?\b)",
    re.IGNORECASE,
)
_CHANCE = re.compile(
    r"\b(?:1[-–])?([0-6])(?:[ -](?:in|en|de|entre)[ -]|/| (?:on|in|en) (?:an? |un )?1?d)6\b",
    re.IGNORECASE,
)
_HOW_OFTEN = re.compile(
    r"\b(?:every|each|per|cada|por) (?:(\w{1,9}) )?(turn|hour|hora|day|d[ií]a)o?s?\b", re.IGNORECASE
)
_TURNS = {"turn": 1, "hour": HOUR // TURN, "hora": HOUR // TURN}
_WANDERING = re.compile(r"wandering|random encounter|errante|encuentros? aleatorio")
_COLUMN = re.compile(
    r"(?:#|no\.?|n[ºo°]|(?:die |dice )?roll|dic?e|results?|entry|text|description|number|range"
    r"|tirada|dados?|resultados?|descripcion|numero|tira|roll on|table|tabla|\s)*"
)
_COMMON_SIDES = (3, 4, 6, 8, 10, 12, 20)
_USUAL = RandomTable("", "-")


class Heading(NamedTuple):
    name: str
    dice: str
    chance_in_6: int
    every_turns: int
    is_wandering: bool
    says_how_often: bool
    left_over: list[str]


def read_heading(lines: list[str]) -> Heading:
    lines = [line for line in lines if line]
    whole = " ".join(lines)
    chance, often = _CHANCE.search(whole), _HOW_OFTEN.search(whole)
    stated = [_dice(found[0]) for found in DICE.finditer(_CHANCE.sub("", whole))]
    names = [_name(line) for line in lines]
    name = next(filter(None, names), "")
    return Heading(
        name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…",
        next(filter(None, reversed(stated)), ""),
        int(chance[1]) if chance else _USUAL.chance_in_6,
        _turns(often) if often else _USUAL.every_turns,
        bool(chance or _WANDERING.search(fold(whole))),
        bool(often),
        [
            line
            for line, its in zip(lines, names, strict=True)
            if its and "\t" not in line and (its != name or len(its) > LONGEST_NAME)
        ],
    )


def is_column_heads(line: str) -> bool:
    """As "d6 | Result" is."""
    first = fold(line.split("\t")[0]).strip("*_ ")
    return not _name(line) or ("\t" in line and bool(_COLUMN.fullmatch(DICE.sub("", first))))


def _name(line: str) -> str:
    def unless_figures(bracket: re.Match[str]) -> str:
        return "" if any(p.search(bracket[0]) for p in (DICE, _CHANCE, _HOW_OFTEN)) else bracket[0]

    for cell in line.split("\t"):
        cell = re.sub(r"[(\[][^()\[\]]*[)\]]", unless_figures, re.sub(r"^#+|[*_]", "", cell))
        for pattern in (_CHANCE, _HOW_OFTEN, DICE):
            cell = pattern.sub("", cell)
        cell = re.sub(r"(?i)[,.:–—-] (?:roll|tira|check)\W*$", "", " ".join(cell.split()))
        cell = cell.strip(" :.,;–—-")
        if not _COLUMN.fullmatch(fold(cell[:200])):
            return cell.capitalize() if cell.isupper() else cell
    return ""


def _dice(text: str) -> str:
    try:
        return D66 if text.lower() in ("d66", "1d66") else str(parse_dice(text))
    except RuleError:
        return ""


def _turns(often: re.Match[str]) -> int:
    count = fold(often[1] or "1")
    times = int(count) if count.isdecimal() else 2 if count == "other" else NUMBERS.get(count, 1)
    return max(1, min(DAY // TURN, times * _TURNS.get(fold(often[2]), DAY // TURN)))


def dice_for(rows: list[Row]) -> str:
    """The dice that the rows' numbers call for: 2d6 for 2 to 12."""
    ends = [end for row in rows for end in (row.low, row.high)]
    low, high = min(ends), max(ends)
    if high - low >= MOST_SIDES:
        raise RuleError(
            "no dice roll from {low} to {high}; check the rows’ numbers", low=low, high=high
        )
    if (low, high) == (11, 66) and all(1 <= end % 10 <= 6 for end in ends):
        return D66
    if low == 1 or low == high:
        return f"1d{high}" if low == 1 else str(low)
    if low and high % low == 0 and high // low in _COMMON_SIDES and low < 10:
        return f"{low}d{high // low}"
    return f"1d{high + 1}-1" if not low else dice_for_range(low, high)
