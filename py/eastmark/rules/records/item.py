"""Something that a character owns."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from eastmark.language.terms import term
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.field_types import Adjustment, Between, Caption, Count, Typed
from eastmark.rules.catalogues.magic_items import MagicKind
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.switches import Preset
from eastmark.rules.catalogues.wares import Armor, Holder, Ware, WareId, Weapon, wares
from eastmark.rules.records.item_magic import ItemMagic

Stowage = Literal["main_hand", "off_hand", "both_hands", "worn", "belt", "pack"]
Valuable = Literal["gem", "jewel", "goods"]
HANDS = ("main_hand", "off_hand", "both_hands")
MOST_IN_A_STACK = 99_999
_SILVER = re.compile(r"silver|\bplat(a\b|ead)", re.I)
_SILVER_WARES = ("silver_dagger", "holy_symbol_silver")
Quantity = Annotated[int, Between(1, MOST_IN_A_STACK), Typed.DICE]
Wear = Annotated[int, Between(0, 20), Typed.DICE]


@dataclass
class Item:
    """`quantity` counts single arrows or torches, not bundles.

    `dropped` of them lie on the ground until the fight ends. `wear` is armour class lost to damage,
    and `protection` armour class gained while it is worn or held. `inside` is the bag, animal or
    cart that holds something whose place is the pack. `damage`, `grams`, `value_cp` and
    `capacity_grams` replace the ware's figures, for a single one. A `valuable` sells at its worth.
    `coins` ride on an animal or a cart. `magic` is whatever it has beyond a plus.
    """

    id: Count
    ware: WareId | None = None
    name: Caption = ""
    quantity: Quantity = 1
    place: Stowage = "pack"
    inside: Count | None = None
    plus: Adjustment = 0
    damage_plus: Adjustment | None = None
    protection: Adjustment = 0
    silver: bool = False
    wear: Wear = 0
    broken: bool = False
    dropped: Count = 0
    damage: DiceText | None = None
    grams: Count | None = None
    value_cp: Count | None = None
    capacity_grams: Count | None = None
    notes: str = ""
    magic: ItemMagic | None = None
    valuable: Valuable | None = None
    coins: Purse | None = None

    @property
    def kind(self) -> Ware | None:
        return wares()[self.ware] if self.ware else None

    @property
    def label(self) -> str:
        return self.label_in("book")

    def label_in(self, armor_table: Preset) -> str:
        """The two armour tables name some suits differently."""
        name = self.name or (self.kind.name_in(armor_table) if self.kind else term("item.unnamed"))
        if self.silver and not self._is_called_silver:
            name = term("item.silver", item=name)
        plus = f"{self.plus:+}"
        printed = self.printed_magic
        named_plus = printed.plus if printed else 0
        if self.plus not in (0, named_plus) and plus not in re.findall(r"[+-]\d+", self.name):
            name = term("item.with_plus", item=name, plus=plus)
        return self.magic.added_to(name) if self.magic else name

    def lot_in(self, armor_table: Preset) -> str:
        """The label, with the number if there are several."""
        label = self.label_in(armor_table)
        return (
            term("item.several", item=label, number=self.quantity) if self.quantity > 1 else label
        )

    @property
    def _is_called_silver(self) -> bool:
        """By the name that its owner typed, or else by its ware's."""
        return bool(_SILVER.search(self.name)) if self.name else self.ware in _SILVER_WARES

    @property
    def weapon(self) -> Weapon | None:
        weapon = wares()[self.ware].weapon if self.ware else None
        if self.damage:
            return replace(weapon or Weapon(self.damage), damage=self.damage, grip_damage=None)
        return weapon

    @property
    def armor(self) -> Armor | None:
        return wares()[self.ware].armor if self.ware else None

    @property
    def holder(self) -> Holder | None:
        if self.kind and self.kind.holder:
            return self.kind.holder
        return "bag" if self.capacity_grams else None

    @property
    def printed_magic(self) -> MagicKind | None:
        return self.magic.printed if self.magic else None

    @property
    def is_magic(self) -> bool:
        return bool(self.magic or self.plus or self.protection)

    @property
    def in_use(self) -> bool:
        """Worn or held."""
        return self.place not in ("belt", "pack") and self.usable

    @property
    def faults(self) -> int:
        """The points to mend."""
        return self.wear + self.broken

    @property
    def usable(self) -> bool:
        return self.dropped < self.quantity and not self.broken
