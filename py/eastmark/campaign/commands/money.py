"""Purses and the treasury. With no character, a command means the treasury."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.campaign.typed_numbers import read_number
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Label, Price, Typed, Unit
from eastmark.rules.base.schema import FieldError, reader
from eastmark.rules.catalogues.money import CoinId, Purse
from eastmark.rules.catalogues.money import coins as all_coins
from eastmark.rules.equipment import stashes, trade
from eastmark.rules.equipment.amounts import named_coins
from eastmark.rules.equipment.holders import is_carrier
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.equipment.trade import owner, owner_name, take_coins
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import Item
from eastmark.rules.table import Table
from eastmark.rules.treasure.splitting import dealable, plan_split, split_treasury

# What was typed in each coin's field.
Coins = dict[CoinId, Label]

_HOW_MANY = Between(0, 999_999_999)
_in_bounds = reader(Annotated[int, _HOW_MANY])


@command
def gain(table: Table, character: Character | None, coins: Coins) -> None:
    gained = _read_nonempty_purse(table, coins)
    owner(table.game, character).purse += gained
    table.report("money.gained", who=owner_name(character), coins=gained.label)


@command
def spend(table: Table, character: Character | None, coins: Coins) -> None:
    spent = _read_nonempty_purse(table, coins)
    take_coins(table, character, spent)
    table.report("money.spent", who=owner_name(character), coins=spent.label)


@command
def recount(table: Table, character: Character | None, coins: Coins) -> None:
    counted = _read_purse(table, coins)
    owner(table.game, character).purse = counted
    table.report("money.set", who=owner_name(character), coins=counted.label)


@command
def give(table: Table, character: Character | None, taker: Character | None, coins: Coins) -> None:
    given = _read_nonempty_purse(table, coins)
    take_coins(table, character, given)
    owner(table.game, taker).purse += given
    if taker:
        table.report("money.given", who=owner_name(character), coins=given.label, taker=taker.name)
    else:
        table.report("money.deposited", who=owner_name(character), coins=given.label)


@command
def exchange(
    table: Table, character: Character | None, source: CoinId, target: CoinId, number: Label = ""
) -> None:
    """`number` may also be a sum, to be made up of `source` coins."""
    if not number:
        raise FieldError("needs a number of coins", ("number",))
    trade.exchange(table, character, source, target, _read_coins(table, source, number, "number"))


@command
def exchange_all(table: Table, character: Character | None, source: CoinId, target: CoinId) -> None:
    trade.exchange(table, character, source, target)


@command
def stash(table: Table, character: Character, coins: Coins, carrier: Count | None = None) -> None:
    """On an animal or a cart, or else in town. With nothing typed, the whole purse."""
    moved = _read_nonempty_purse(table, coins) if any(coins.values()) else character.purse
    stashes.stash(table, character, _carrier(character, carrier), moved)


@command
def fetch(table: Table, character: Character, coins: Coins, carrier: Count | None = None) -> None:
    """With nothing typed, all that is there."""
    place = _carrier(character, carrier)
    there = stashes.stashed(character, place)
    moved = _read_nonempty_purse(table, coins) if any(coins.values()) else there
    stashes.fetch(table, character, place, moved)


@command
def lighten(table: Table, character: Character, carrier: Count | None = None) -> None:
    place = _carrier(character, carrier)
    spare = stashes.burden(table.rules, character, place)
    if not spare.value_cp:
        raise RuleError("{who} would go no faster for it", who=character.name)
    stashes.stash(table, character, place, spare)


@command
def split(
    table: Table,
    among: list[Character],
    make_change: bool = False,
    keep: Price | None = None,
    deal: bool = False,
    lighten: bool = False,
) -> None:
    """With `deal`, gems and jewels are shared too."""
    if not among:
        raise RuleError("tick at least one character to share among")
    if table.game.treasury.purse.value_cp <= (keep or 0) and not (deal and dealable(table.game)):
        raise RuleError("the treasury has nothing to share out")
    split_treasury(
        table, among, plan_split(table.game, among, make_change, keep or 0, deal), lighten
    )


def _carrier(character: Character, item_id: int | None) -> Item | None:
    carrier = None if item_id is None else item_of(character, item_id)
    if carrier and not is_carrier(carrier):
        raise RuleError("only an animal or a cart can carry coins")
    return carrier


def _read_nonempty_purse(table: Table, typed: Coins) -> Purse:
    purse = _read_purse(table, typed)
    if not purse.value_cp:
        raise RuleError("type a number of coins first")
    return purse


def _read_purse(table: Table, typed: Coins) -> Purse:
    filled = {coin: text for coin, text in typed.items() if text}
    if not filled:
        raise RuleError("type a number of coins first")
    return sum(
        (_read_coins(table, coin, text, "coins", coin) for coin, text in filled.items()), Purse()
    )


def _read_coins(table: Table, coin: str, text: str, *field: str) -> Purse:
    """A number or dice count the field's own coin; "5 gp" is five gold pieces in any field."""
    # Joined, since an f-string would put the coin's translated name into the pattern.
    notes = (_HOW_MANY, Typed.DICE, Unit("|".join((coin, all_coins()[coin].name))))
    try:
        purse = named_coins(text) or Purse(**{coin: _in_bounds(read_number(table, text, notes))})
        _in_bounds(max(vars(purse).values()))
    except RuleError as error:
        raise FieldError(error.reason, field) from None
    return purse
