"""The things in the treasury. An item travels as its id."""

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Count, Price
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import Quantity
from eastmark.rules.table import Table
from eastmark.rules.treasure import store
from eastmark.rules.treasure.store import stored_item


@command
def give(table: Table, item: Count, quantity: Quantity, taker: Character) -> None:
    given = store.withdraw(table.game, stored_item(table.game, item), quantity)
    store.deliver(table, given, taker)
    table.report("store.taken", who=taker.name, item=given.lot_in(table.rules.armor_table))


@command
def sell(table: Table, item: Count, quantity: Quantity, price: Price | None = None) -> None:
    store.sell_stored(table, stored_item(table.game, item), quantity, price)


@command
def sell_valuables(table: Table, character: Character | None = None) -> None:
    store.sell_valuables(table, character)


@command
def discard(table: Table, item: Count, quantity: Quantity) -> None:
    gone = store.withdraw(table.game, stored_item(table.game, item), quantity)
    table.report("store.discarded", item=gone.lot_in(table.rules.armor_table))
