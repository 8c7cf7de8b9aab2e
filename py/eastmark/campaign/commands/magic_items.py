"""Using, buying and identifying magic items."""

from dataclasses import replace

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Count, Price
from eastmark.rules.catalogues.magic_items import MagicKindId, magic_kinds
from eastmark.rules.catalogues.spells import SpellId
from eastmark.rules.equipment.magic_items import look_of, magic_value_cp
from eastmark.rules.equipment.stock import item_of, receive
from eastmark.rules.equipment.trade import charge
from eastmark.rules.magic import item_powers
from eastmark.rules.magic.item_making import make_item
from eastmark.rules.magic.library import spell_by_id
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.item import Item, Quantity
from eastmark.rules.records.item_magic import ItemMagic
from eastmark.rules.table import Table
from eastmark.rules.treasure.store import stored_item


@command
def use_item(
    table: Table, character: Character, item: Count, use: str, targets: list[Creature]
) -> None:
    chosen = item_powers.find_use(table, character, item_of(character, item), use)
    item_powers.use_item(table, character, chosen, targets)


@command
def store_spell(table: Table, character: Character, item: Count, spell: SpellId) -> None:
    item_powers.store(table, character, item_of(character, item), spell_by_id(table.game, spell))


@command
def identify(table: Table, character: Character | None, item: Count, known: bool = True) -> None:
    """With no `character`, it is in the treasury."""
    found = item_of(character, item) if character else stored_item(table.game, item)
    magic = replace(found.magic or ItemMagic(), identified=known)
    found.magic = None if magic == ItemMagic() else magic
    key = "item.identified" if known else "item.disguised"
    table.report(key, look=look_of(found), item=found.label)


@command
def buy_magic(
    table: Table,
    character: Character,
    kind: MagicKindId,
    quantity: Quantity = 1,
    price: Price | None = None,
    spell: SpellId | None = None,
    treasury_pays: bool = False,
) -> None:
    """`price` is for each."""
    item = _made(table, kind, quantity, spell)
    total = quantity * (magic_value_cp(item) if price is None else price)
    charge(table, None if treasury_pays else character, total)
    key = "gear.bought_by_treasury" if treasury_pays else "gear.bought"
    table.report(key, who=character.name, item=item.lot_in(table.rules.armor_table), price=total)
    receive(table, character, item)


@command
def gain_magic(
    table: Table,
    character: Character,
    kind: MagicKindId,
    quantity: Quantity = 1,
    spell: SpellId | None = None,
    identified: bool = True,
) -> None:
    item = _made(table, kind, quantity, spell)
    item.magic = item.magic and replace(item.magic, identified=identified)
    table.report("gear.gained", who=character.name, item=item.lot_in(table.rules.armor_table))
    receive(table, character, item)


def _made(table: Table, kind: str, quantity: int, spell: str | None) -> Item:
    written = spell_by_id(table.game, spell) if spell else None
    return make_item(table, magic_kinds()[kind], quantity, written)
