"""Treasure that nobody in the party has yet."""

from dataclasses import dataclass, field
from typing import Annotated

from eastmark.rules.base.field_types import Between
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.records.item import Item

MOST_THINGS = 200


@dataclass(frozen=True)
class Hoard:
    """Its items are patterns, whose ids mean nothing: whoever takes one gets a copy."""

    coins: Purse = field(default_factory=Purse)
    items: Annotated[tuple[Item, ...], Between(0, MOST_THINGS)] = ()

    def __bool__(self) -> bool:
        return bool(self.coins.value_cp or self.items)

    def __add__(self, other: "Hoard") -> "Hoard":
        return Hoard(self.coins + other.coins, self.items + other.items)

    def includes(self, other: "Hoard") -> bool:
        """Coins alone could be anyone's, so then the two must be the same."""
        return all(item in self.items for item in other.items) if other.items else self == other

    @property
    def valuables_cp(self) -> int:
        return sum((item.value_cp or 0) * item.quantity for item in self.items if item.valuable)

    @property
    def worth_cp(self) -> int:
        """Of the coins and valuables. Arms, gear and magic are not counted as treasure."""
        return self.coins.value_cp + self.valuables_cp
