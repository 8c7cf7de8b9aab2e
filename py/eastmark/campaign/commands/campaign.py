"""The campaign as a whole."""

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Name
from eastmark.rules.table import Table


@command
def rename_campaign(table: Table, name: Name) -> None:
    if name != table.game.name:
        table.game.name = name
        table.report("campaign.renamed", name=name)
