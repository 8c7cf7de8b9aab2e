"""Hit dice as printed: "3", "3+1", "1-1", "1/2"."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from eastmark.rules.base.dice import MOST_DICE
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Verify
from eastmark.rules.base.text import fold, quoted


class HitDice(NamedTuple):
    number: float
    bonus: int

    def __str__(self) -> str:
        number = "1/2" if self.number < 1 else str(self.number)
        return f"{number}{self.bonus:+}" if self.bonus else number

    @property
    def rank(self) -> float:
        """Any plus lifts a monster into the next row of the attack table."""
        return self.number + (0.5 if self.bonus > 0 else 0)

    @property
    def level(self) -> int:
        return max(1, int(self.number))

    @property
    def hp_dice(self) -> str:
        dice = "1d4" if self.number < 1 else f"{self.number}d8"
        return f"{dice}{self.bonus:+}" if self.bonus else dice


@lru_cache(maxsize=256)
def parse_hit_dice(text: str) -> HitDice:
    match = re.fullmatch(r"(1 ?/ ?2|0?[.,]5|\d{1,9}) ?(?:([+-]) ?(\d{1,3}))?\**", fold(text), re.A)
    if not match:
        raise RuleError(
            "{text} are not hit dice; write them as 3, 3+1, 1-1 or 1/2", text=quoted(text)
        )
    number = int(match[1]) if match[1].isdigit() else 0.5
    if not 0 < number <= MOST_DICE:
        raise RuleError(
            "hit dice run from 1/2 to {most}, not {text}", most=MOST_DICE, text=quoted(text)
        )
    return HitDice(number, int(match[2] + match[3]) if match[2] else 0)


HitDiceText = Annotated[str, Between(1, 20), Verify(parse_hit_dice)]
