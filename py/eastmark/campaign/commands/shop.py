"""Buying, selling and mending."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Price, Typed
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.wares import WareId, wares
from eastmark.rules.equipment import kits, mending, trade
from eastmark.rules.equipment.stock import add_item, item_of
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import Item, Quantity
from eastmark.rules.records.ship import Ship
from eastmark.rules.records.treasury import Percent
from eastmark.rules.sea.fleet import give_up_ship, launch_ship
from eastmark.rules.table import Table

MOST_BUNDLES = 999
Bundles = Annotated[int, Between(1, MOST_BUNDLES), Typed.DICE]


@command
def buy(
    table: Table,
    character: Character,
    ware: WareId,
    quantity: Bundles = 1,
    price: Price | None = None,
    treasury_pays: bool = False,
) -> None:
    """`quantity` and `price` are in bundles. A ship joins the fleet."""
    total = trade.cost_of(table.game, wares()[ware], quantity, price)
    trade.charge(table, None if treasury_pays else character, total)
    key = "gear.bought_by_treasury" if treasury_pays else "gear.bought"
    table.report(key, who=character.name, item=_bundles_label(table, ware, quantity), price=total)
    _deliver(table, character, ware, quantity)


@command
def gain(table: Table, character: Character, ware: WareId, quantity: Bundles = 1) -> None:
    table.report("gear.gained", who=character.name, item=_bundles_label(table, ware, quantity))
    _deliver(table, character, ware, quantity)


@command
def buy_kit(table: Table, character: Character) -> None:
    kits.buy_kit(table, character)
    if not table.events:
        raise RuleError(
            "the kit has nothing more that {who} can afford and carry", who=character.name
        )


@command
def sell(
    table: Table, character: Character, item: Count, quantity: Quantity, price: Price | None = None
) -> None:
    trade.sell(table, character, item_of(character, item), quantity, price)


@command
def sell_ship(table: Table, ship: Ship, price: Price) -> None:
    game = table.game
    give_up_ship(game, ship)
    game.treasury.purse += Purse.worth(price)
    table.chronicle("gear.sold", who=trade.owner_name(None), item=ship.name, price=price)


@command
def set_price(table: Table, ware: WareId, price: Price) -> None:
    trade.set_price(table.game, wares()[ware], price)
    table.report("gear.price_set", item=_bundles_label(table, ware, 1), price=price)


@command
def set_resale(table: Table, percent: Percent) -> None:
    table.game.treasury.resale_percent = percent
    table.report("gear.resale_set", percent=percent)


@command
def mend_by_hand(table: Table, mender: Character, character: Character, item: Count) -> None:
    mending.mend_by_hand(table, mender, character, item_of(character, item))


@command
def mend_at_smith(
    table: Table,
    character: Character,
    item: Count,
    points: Quantity,
    wait: bool,
    treasury_pays: bool = False,
) -> None:
    payer = None if treasury_pays else character
    mending.mend_at_smith(table, character, item_of(character, item), points, payer, wait)


def _bundles_label(table: Table, ware: str, bundles: int) -> str:
    return Item(0, ware, quantity=bundles * wares()[ware].bundle).lot_in(table.rules.armor_table)


def _deliver(table: Table, character: Character, ware: str, bundles: int) -> None:
    if wares()[ware].category == "sea":
        for _ in range(bundles):
            launch_ship(table, ware)
    else:
        add_item(table, character, ware, bundles * wares()[ware].bundle)
