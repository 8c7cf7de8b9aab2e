"""Purses and the treasury. With no character, a command means the treasury."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.rules.characters.character import Character
from eastmark.rules.equipment.amounts import read_price
from eastmark.rules.equipment.money import CoinId, Purse
from eastmark.rules.equipment.trade import (
    exchanged,
    owner,
    owner_name,
    set_aside,
    split_coins,
    take_coins,
)
from eastmark.rules.errors import RuleError
from eastmark.rules.schema import Between, Label
from eastmark.rules.table import Table

Coins = dict[CoinId, Annotated[int, Between(0, 999_999_999)] | None]


@command
def gain(table: Table, character: Character | None, coins: Coins) -> None:
    gained = _purse(coins)
    owner(table.game, character).purse += gained
    table.report("money.gained", who=owner_name(character), coins=str(gained))


@command
def spend(table: Table, character: Character | None, coins: Coins) -> None:
    spent = _purse(coins)
    take_coins(table, character, spent)
    table.report("money.spent", who=owner_name(character), coins=str(spent))


@command
def recount(table: Table, character: Character | None, coins: Coins) -> None:
    counted = Purse() if 0 in coins.values() and not any(coins.values()) else _purse(coins)
    owner(table.game, character).purse = counted
    table.report("money.set", who=owner_name(character), coins=str(counted))


@command
def give(table: Table, character: Character | None, taker: Character | None, coins: Coins) -> None:
    given = _purse(coins)
    take_coins(table, character, given)
    owner(table.game, taker).purse += given
    if taker:
        table.report("money.given", who=owner_name(character), coins=str(given), taker=taker.name)
    else:
        table.report("money.deposited", who=owner_name(character), coins=str(given))


@command
def exchange(
    table: Table,
    character: Character | None,
    source: CoinId,
    target: CoinId,
    number: Annotated[int, Between(1, 999_999_999)] | None = None,
) -> None:
    holder = owner(table.game, character)
    before, holder.purse = vars(holder.purse), exchanged(holder.purse, source, target, number)
    given, got = (f"{abs(vars(holder.purse)[c] - before[c]):,} {c}" for c in (source, target))
    table.report("money.exchanged", who=owner_name(character), given=given, got=got)


@command
def split(
    table: Table, among: list[Character], make_change: bool = False, keep: Label = ""
) -> None:
    treasury = table.game.treasury
    if not among:
        raise RuleError("tick at least one character to share among")
    treasury.purse, pile = set_aside(treasury.purse, read_price(keep) if keep else 0)
    if not pile.value_cp:
        raise RuleError("the treasury has nothing to share out")
    table.report("money.split", coins=str(pile))
    split_coins(table, pile, among, make_change)


def _purse(coins: Coins) -> Purse:
    purse = Purse(**{coin: number or 0 for coin, number in coins.items()})
    if not purse.value_cp:
        raise RuleError("type a number of coins first")
    return purse
