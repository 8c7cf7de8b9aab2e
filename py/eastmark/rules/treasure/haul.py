"""The haul: what was found since the party last came back to town.

Treasure joins it once, when it is found. Selling, giving and splitting never change it.
"""

from eastmark.rules.base.field_types import Fact
from eastmark.rules.catalogues.money import CP_PER_GP
from eastmark.rules.equipment.magic_items import as_seen
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.records.treasury import Haul
from eastmark.rules.table import Table

MOST_FINDS_NAMED = 8


def as_players_saw(found: Hoard) -> dict[str, Fact]:
    """Facts for the journal's recap: the worth, and the things that are more than money or gear."""
    notable = (
        i for i in found.items if i.is_magic or i.valuable == "jewel" or not (i.ware or i.valuable)
    )
    things = tuple(as_seen(item).lot_in("book") for item in notable)[:MOST_FINDS_NAMED]
    facts: dict[str, Fact] = {"worth": found.worth_cp, "things": things}
    return {name: fact for name, fact in facts.items() if fact}


def add_to_haul(table: Table, found: Hoard) -> None:
    haul = table.game.treasury.haul
    haul.coins_cp += found.coins.value_cp
    haul.valuables_cp += found.valuables_cp


def xp_of_treasure(table: Table, copper: int) -> int:
    return copper * table.rules.xp_per_gp // CP_PER_GP


def xp_of_haul(table: Table) -> int:
    return xp_of_treasure(table, table.game.treasury.haul.worth_cp)


def bring_home(table: Table) -> None:
    treasury = table.game.treasury
    table.chronicle("haul.home", worth=treasury.haul.worth_cp)
    treasury.haul = Haul()
