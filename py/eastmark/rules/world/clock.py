"""The one campaign clock."""

from eastmark.rules.combat.upkeep import run_down
from eastmark.rules.table import Table


def pass_time(table: Table, assaults: int) -> None:
    """Advance the clock, and with it everything that bleeds, burns or wears off."""
    table.game.clock += assaults
    run_down(table, assaults)
