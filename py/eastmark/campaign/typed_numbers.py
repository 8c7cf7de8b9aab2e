"""Numbers as they are typed in forms: with a unit, as money, or as dice."""

import re
from collections.abc import Sequence
from typing import Annotated

from eastmark.language.terms import term
from eastmark.language.unit_words import with_english_units
from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Gold, Typed, Unit
from eastmark.rules.base.text import fold, quoted, whole_number
from eastmark.rules.equipment.amounts import read_gold, read_price
from eastmark.rules.table import Table

RolledGold = Annotated[Gold, Typed.DICE]

_DICE_OR_RANGE = re.compile(r"(?<![a-z])d ?[\d%]|\d ?- ?\d")


def read_number(table: Table, text: str, notes: Sequence[object]) -> int:
    """`notes` are those of the number's annotation."""
    for unit in (note for note in notes if isinstance(note, Unit)):
        if found := re.fullmatch(rf"(.*\d) ?(?:{unit.pattern})\.?", with_english_units(fold(text))):
            text = found[1]
    if text.strip():
        rolled = Typed.DICE in notes and _DICE_OR_RANGE.search(fold(text))
        if Typed.GOLD in notes and not rolled:
            return read_gold(text)
        if Typed.GOLD in notes:
            text = re.sub(r" ?(?:gp|gold)\.?$", "", with_english_units(fold(text)))
        if Typed.PRICE in notes:
            return read_price(text)
        if Typed.DICE in notes:
            if re.fullmatch(r"[+-]? ?[\d., ]+", fold(text)):
                return whole_number(text)
            return _rolled(table, text, [note for note in notes if isinstance(note, Between)][-1])
    return whole_number(text)


def _rolled(table: Table, text: str, bounds: Between) -> int:
    """Dice that could pass the limit are refused before they are rolled, not now and then."""
    if not re.search(r"\d|%", text):
        raise RuleError("{text} is neither a number nor dice, such as 3 or 2d6", text=quoted(text))
    dice = parse_dice(text)
    if not bounds.low <= dice.maximum <= bounds.high:
        raise RuleError(
            "must be from {least} to {most}, and {dice} reaches {maximum}",
            least=bounds.low,
            most=bounds.high,
            dice=str(dice),
            maximum=dice.maximum,
        )
    if not dice.handfuls:
        return dice.bonus
    roll = table.roll(dice.text, term("roll.how_many"))
    roll.adjust_to(max(bounds.low, roll.total), term("modifier.at_least", least=bounds.low))
    table.report("table.counted", roll, dice=roll.dice, number=roll.total)
    return roll.total
