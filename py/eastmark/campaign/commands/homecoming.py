"""Back in town."""

from eastmark.campaign.commands import command
from eastmark.campaign.commands.marks import move_party
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Price
from eastmark.rules.catalogues.places import HOME
from eastmark.rules.clock.passing import require_peace
from eastmark.rules.records.character import Character
from eastmark.rules.records.treasury import Stock
from eastmark.rules.table import Table
from eastmark.rules.town.presence import in_town
from eastmark.rules.town.settling import Terms, settle_accounts
from eastmark.rules.town.settling_rest import Stay, stay_in_town
from eastmark.rules.world.underground import come_out
from eastmark.rules.world.wandering import leave_watched_table


@command
def settle(
    table: Table,
    entries: Count,
    among: list[Character],
    selling: list[Count],
    arrive: bool = False,
    wages: bool = False,
    split: bool = False,
    keep: Price | None = None,
    xp: bool = False,
    stock: Stock | None = None,
    lighten: bool = False,
    rest: Stay | None = None,
) -> None:
    """`entries` is the journal's length when the sheet was drawn, so no sheet is settled twice.

    With `arrive`, a party that is elsewhere is put in Robleda, and no time passes.
    """
    game = table.game
    require_peace(table)
    if entries != len(game.journal):
        raise RuleError("something has happened since; open Back in town again")
    if not game.travellers():
        raise RuleError("there is nobody to come back to town")
    if arrive and not in_town(game):
        come_out(table)
        move_party(table, HOME)
    elif game.dungeons.expedition or game.journey.trip:
        raise RuleError("the party has not reached a town yet")
    leave_watched_table(table)
    way_home, table.events = table.events, []
    if worth := game.treasury.haul.worth_cp:
        table.chronicle("haul.home", worth=worth)
    else:
        table.chronicle("home.back")
    table.events += way_home
    sharers = tuple(character.id for character in among)
    terms = Terms(tuple(selling), wages, sharers, split, keep or 0, xp, stock, lighten)
    settle_accounts(table, terms)
    if rest:
        stay_in_town(table, rest)
