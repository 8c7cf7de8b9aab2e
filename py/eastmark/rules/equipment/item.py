"""Something that a character owns."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.rules.equipment.wares import Armor, WareId, Weapon, wares
from eastmark.rules.schema import Adjustment, Between, Count, Label

Place = Literal["main_hand", "off_hand", "both_hands", "worn", "belt", "pack"]
HANDS = ("main_hand", "off_hand", "both_hands")
Quantity = Annotated[int, Between(1, 99_999)]


@dataclass
class Item:
    """`quantity` counts single arrows or torches, not bundles.

    `dropped` of them lie on the ground until the fight ends. `wear` is armour class lost to damage.
    """

    id: Count
    ware: WareId | None = None
    name: Label = ""
    quantity: Quantity = 1
    place: Place = "pack"
    plus: Adjustment = 0
    damage_plus: Adjustment | None = None
    silver: bool = False
    wear: Annotated[int, Between(0, 20)] = 0
    broken: bool = False
    dropped: Count = 0

    @property
    def label(self) -> str:
        name = self.name or (wares()[self.ware].name if self.ware else "Item")
        return f"{name} {self.plus:+}" if self.plus else name

    @property
    def weapon(self) -> Weapon | None:
        return wares()[self.ware].weapon if self.ware else None

    @property
    def armor(self) -> Armor | None:
        return wares()[self.ware].armor if self.ware else None

    @property
    def usable(self) -> bool:
        return self.dropped < self.quantity and not self.broken
