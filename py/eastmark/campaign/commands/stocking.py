"""Stocking an adventure's empty rooms."""

from eastmark.campaign.commands import command
from eastmark.rules.adventures import stocking
from eastmark.rules.adventures.stocking import PartyLevel
from eastmark.rules.base.field_types import Count
from eastmark.rules.table import Table


@command
def stock(table: Table, adventure: Count, party_level: PartyLevel) -> None:
    stocking.stock(table, table.game.dungeons.adventure(adventure), party_level)
