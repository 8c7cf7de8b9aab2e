"""Hoards and pasted gear. With no `site`, a hoard is found at once."""

from dataclasses import replace
from functools import partial

from eastmark.campaign.commands import command
from eastmark.campaign.typed_numbers import RolledGold
from eastmark.language.terms import term
from eastmark.readers.treasure import read_treasure
from eastmark.readers.treasure.entries import hoard_of
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Notes
from eastmark.rules.base.schema import FieldError, inside
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.records.character import Character
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.table import Table
from eastmark.rules.treasure.hoards import add_to_site, site_of
from eastmark.rules.treasure.outfitting import outfit
from eastmark.rules.treasure.rolling import roll_hoard
from eastmark.rules.treasure.store import take_hoard


@command
def add_typed(table: Table, text: Notes, site: Count | None = None, is_haul: bool = True) -> None:
    _add(table, _read(table, text), site, is_haul)


@command
def add_rolled(
    table: Table, gold: RolledGold, site: Count | None = None, is_haul: bool = True
) -> None:
    if not gold:
        raise FieldError("must be 1 gp or more", ("gold",))
    _add(table, roll_hoard(table, gold), site, is_haul)


@command
def remove(table: Table, site: Count, thing: Count | None = None) -> None:
    """`thing` is a place in the hoard's list. With none, the coins go."""
    holder = site_of(table.game, site)
    old = holder.hoard or Hoard()
    if thing is None:
        new = replace(old, coins=Purse())
    else:
        new = replace(old, items=old.items[:thing] + old.items[thing + 1 :])
    if new == old:
        raise RuleError("that is no longer in the hoard")
    holder.hoard = new or None
    table.report("hoard.changed")


@command
def clear(table: Table, site: Count) -> None:
    site_of(table.game, site).hoard = None
    table.report("hoard.cleared")


@command
def paste_gear(table: Table, character: Character, text: Notes) -> None:
    gear = _read(table, text)
    outfit(table, character, gear)
    lots = [item.lot_in(table.rules.armor_table) for item in gear.items]
    coins = [gear.coins.label] if gear.coins.value_cp else []
    table.headline("gear.pasted", who=character.name, things=(*lots, *coins))


def _add(table: Table, hoard: Hoard, site: int | None, is_haul: bool) -> None:
    if site is None:
        take_hoard(table, hoard, is_haul)
    else:
        add_to_site(site_of(table.game, site), hoard)
        table.report("hoard.changed")


def _read(table: Table, text: str) -> Hoard:
    try:
        hoard = hoard_of(read_treasure(text, table.game.spells), partial(_roll, table))
    except RuleError as error:
        raise inside("text", error) from None
    if not hoard:
        raise FieldError("lists no coins or things", ("text",))
    return hoard


def _roll(table: Table, dice: str) -> int:
    return table.roll(dice, term("roll.how_many")).total
