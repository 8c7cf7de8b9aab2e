"""The magic in one item."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from eastmark.language.terms import term
from eastmark.rules.base.field_types import Adjustment, Between, Caption, Count, Label
from eastmark.rules.catalogues.item_magic import Charges, Form, ItemPower, Virtue
from eastmark.rules.catalogues.magic_items import (
    EnchantmentId,
    MagicKind,
    MagicKindId,
    enchantments,
    magic_kinds,
)
from eastmark.rules.catalogues.spells import SpellId
from eastmark.rules.records.creature import DailyUse


@dataclass(frozen=True, kw_only=True)
class ItemMagic(Virtue):
    """Its own virtue adds to that of its `kind` and its `enchantments`.

    `spells` are written or stored in it, each to be cast once. With no `charges` it needs none. A
    weapon is `bane_plus` against the foes that `bane` names. Until it is `identified`, players know
    only its `look`. A cursed item that is in use cannot be put off. On a player's device, a look
    `stands_for` the item that has that id on the Narrator's.
    """

    kind: MagicKindId | None = None
    form: Form = "wondrous"
    enchantments: Annotated[tuple[EnchantmentId, ...], Between(0, 10)] = ()
    spells: Annotated[tuple[SpellId, ...], Between(0, 20)] = ()
    charges: Charges | None = None
    daily_uses: tuple[DailyUse, ...] = ()
    bane: Label = ""
    bane_plus: Adjustment = 0
    cursed: bool = False
    identified: bool = True
    look: Caption = ""
    stands_for: Count = 0

    @property
    def printed(self) -> MagicKind | None:
        return magic_kinds()[self.kind] if self.kind else None

    @property
    def virtues(self) -> list[Virtue]:
        printed = [magic_kinds()[self.kind]] if self.kind else []
        return [*printed, *(enchantments()[each] for each in self.enchantments), self]

    @property
    def all_powers(self) -> list[ItemPower]:
        return [power for virtue in self.virtues for power in virtue.powers]

    def added_to(self, name: str) -> str:
        """The item's name, with what a Narrator would write after it."""
        if self.bane:
            name = term("item.with_bane", item=name, plus=f"{self.bane_plus:+}", foes=self.bane)
        if self.enchantments:
            names = tuple(enchantments()[each].name for each in self.enchantments)
            name = term("item.enchanted", item=name, enchantments=names)
        return name

    def with_spells_renamed(self, ids: Mapping[str, str]) -> "ItemMagic":
        powers = (replace(p, spell=p.spell and ids.get(p.spell, p.spell)) for p in self.powers)
        spells = (ids.get(spell, spell) for spell in self.spells)
        return replace(self, spells=tuple(spells), powers=tuple(powers))

    @property
    def spell_ids(self) -> list[str]:
        """Those that it names, apart from its kind's."""
        return [*self.spells, *(power.spell for power in self.powers if power.spell)]
