"""Wandering-monster checks. `source` is the id of a table, the `adventure`'s or the campaign's."""

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Count, Label
from eastmark.rules.records.fight import Band, HowMany
from eastmark.rules.table import Table
from eastmark.rules.world.random_tables import find_table, owner
from eastmark.rules.world.travel import ship_under_way
from eastmark.rules.world.wandering import Watch, meet_wanderers, open_encounter


@command
def check(table: Table, source: Label, adventure: Count | None = None) -> None:
    watch = Watch(table)
    watch.check(find_table(table.game, source, owner(table.game, adventure)))
    watch.conclude(ship_under_way(table.game) if adventure is None else None)


@command
def meet(table: Table, source: Label) -> str:
    """Returns the route at which to go on."""
    meet_wanderers(table, find_table(table.game, source), ship_under_way(table.game))
    return "encounter" if table.game.fight else f"journey/wandering/{source}"


@command
def meet_underground(table: Table, kind: Label, number: HowMany = 1) -> None:
    open_encounter(table, [Band(kind, number)], "underground", None)


@command
def watch(table: Table, source: Label) -> None:
    table.game.journey.watching = source
    if source:
        table.report("wandering.watching", table=find_table(table.game, source).name)
    else:
        table.report("wandering.not_watching")
