"""A character's belongings. An item travels as its id."""

from eastmark.campaign.commands import command
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Count, Label, Price
from eastmark.rules.base.schema import FieldError, inside
from eastmark.rules.base.text import edited
from eastmark.rules.catalogues.wares import WareId
from eastmark.rules.equipment import stock
from eastmark.rules.equipment.amounts import read_weight, weight_text
from eastmark.rules.equipment.holders import contents
from eastmark.rules.equipment.naming import (
    has_idle_plus,
    set_name_and_plus,
)
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.magic.item_making import Design, designed
from eastmark.rules.magic.item_names import take_magic_of
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import Item, Quantity, Stowage, Valuable, Wear
from eastmark.rules.table import Table
from eastmark.rules.treasure.store import deliver, deposit, stored_item


@command
def move(
    table: Table,
    character: Character,
    item: Count,
    place: Stowage,
    holder: Count | None = None,
    quantity: Quantity | None = None,
) -> None:
    into = None if holder is None else item_of(character, holder)
    moved = stock.move(table, character, item_of(character, item), place, into, quantity)
    name = moved.label_in(table.rules.armor_table)
    if into:
        table.report("gear.to_holder", who=character.name, item=name, holder=into.label)
    else:
        table.report(f"gear.to_{place}", who=character.name, item=name)


@command
def use_one(table: Table, character: Character, item: Count) -> None:
    used = item_of(character, item)
    character.use_up(used)
    table.report("gear.used", who=character.name, item=used.label, left=used.quantity)


@command
def give(
    table: Table, character: Character, item: Count, quantity: Quantity, taker: Character | None
) -> None:
    """With no taker, to the treasury."""
    if taker is None:
        deposit(table, character, item_of(character, item), quantity)
        return
    given = stock.split_off(table, character, item_of(character, item), quantity)
    name = given.lot_in(table.rules.armor_table)
    stock.hand_over(table, character, given, taker)
    table.report("gear.given", who=character.name, item=name, taker=taker.name)


@command
def discard(table: Table, character: Character, item: Count, quantity: Quantity) -> None:
    gone = stock.part_with(table, character, item_of(character, item), quantity)
    table.report("gear.discarded", who=character.name, item=gone.lot_in(table.rules.armor_table))


@command
def save_item(
    table: Table,
    character: Character | None,
    item: Count | None = None,
    ware: WareId | None = None,
    name: Label = "",
    quantity: Quantity = 1,
    weight: Label = "",
    value: Price | None = None,
    capacity: Label = "",
    damage: DiceText | None = None,
    plus: Adjustment | None = None,
    damage_plus: Adjustment | None = None,
    protection: Adjustment | None = None,
    damaged: Wear | None = None,
    silver: bool = False,
    broken: bool = False,
    notes: str = "",
    magic: Design | None = None,
    valuable: Valuable | None = None,
) -> None:
    """Change an item, or with none given, add one. A blank figure is the ware's own.

    With no `magic`, that stays as it is. With no `character`, it is in the treasury.
    """
    if item is None:
        saved = Item(table.game.new_id())
    else:
        saved = item_of(character, item) if character else stored_item(table.game, item)
    was, load = saved.ware, contents(character, saved) if character else []
    saved.ware = was or ware
    if not (name or saved.ware):
        raise RuleError("give the item a name")
    stock.recount(saved, quantity)
    saved.grams = _read_grams(table, "weight", weight, saved.grams)
    saved.capacity_grams = _read_grams(table, "capacity", capacity, saved.capacity_grams)
    saved.value_cp, saved.damage, saved.damage_plus = value, damage, damage_plus
    saved.protection, saved.wear = protection or 0, damaged or 0
    saved.silver, saved.broken, saved.notes = silver, broken, notes
    if not (saved.magic or saved.ware or damage or valuable or (magic and magic.spell)):
        name = take_magic_of(saved, name, table.game.spells)
        plus = plus or (saved.printed_magic.plus if saved.printed_magic else plus)
    if magic:
        try:
            saved.magic = designed(table.game, saved.magic, magic)
        except RuleError as error:
            raise inside("magic", error) from None
    set_name_and_plus(saved, edited(saved.name, name), plus)
    saved.valuable = valuable
    if load and not saved.holder:
        raise FieldError("is needed while there are things inside", ("capacity",))
    lot = saved.lot_in(table.rules.armor_table)
    if character:
        table.report(
            "gear.gained" if item is None else "gear.changed", who=character.name, item=lot
        )
    else:
        table.report("store.gained" if item is None else "store.changed", item=lot)
    if has_idle_plus(saved):
        table.report("gear.idle_plus")
    if item is None and character:
        stock.receive(table, character, saved)
    elif item is None:
        deliver(table, saved, None)
    elif character and saved.ware != was:
        stock.put_in_its_place(table, character, saved)


def _read_grams(table: Table, field: str, typed: str, before: int | None) -> int | None:
    """A figure left as it was shown keeps the grams that rounding hid."""
    if before is not None and typed == str(weight_text(table.rules, before, 2)):
        return before
    try:
        return read_weight(table.rules, typed) if typed else None
    except RuleError as error:
        raise inside(field, error) from None
