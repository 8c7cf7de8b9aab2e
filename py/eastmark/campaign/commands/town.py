"""Robleda's services.

A `payer` pays for everyone. With none, each pays their own way and their retainers', unless the
`treasury_pays`.
"""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.campaign.commands.magic_items import identify
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Label, Price, Unit
from eastmark.rules.catalogues.spells import SpellId
from eastmark.rules.characters.retainers import morale_under
from eastmark.rules.equipment.magic_items import is_unidentified
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.magic.library import spell_by_id
from eastmark.rules.records.character import Character, Percent
from eastmark.rules.records.town import Fee, Offer, PriestLevel
from eastmark.rules.table import Table
from eastmark.rules.town import hiring, inn, prices, rumours, temple, wages
from eastmark.rules.town.paying import pay, report_help
from eastmark.rules.treasure.store import stored_item

MOST_DAYS = 365
Days = Annotated[int, Between(1, MOST_DAYS), Unit("days?")]
Share = Annotated[Percent, Unit("%|per ?cent")]


def _payer_for(
    table: Table, customer: Character | None, payer: Character | None, treasury_pays: bool
) -> Character | None:
    if payer or treasury_pays or not customer:
        return payer
    return wages.paymaster(table.game, customer) or customer


def _guests(table: Table, payer: Character | None, treasury_pays: bool) -> list[inn.Guest]:
    party = table.game.travellers()
    return [inn.Guest(who, _payer_for(table, who, payer, treasury_pays)) for who in party]


@command
def sleep(
    table: Table, meals: bool, payer: Character | None = None, treasury_pays: bool = False
) -> None:
    inn.stay(table, _guests(table, payer, treasury_pays), 0, meals)


@command
def lodge(
    table: Table,
    days: Days,
    meals: bool,
    payer: Character | None = None,
    treasury_pays: bool = False,
) -> None:
    inn.stay(table, _guests(table, payer, treasury_pays), days, meals)


@command
def dine(table: Table, payer: Character | None = None, treasury_pays: bool = False) -> None:
    inn.dine(table, _guests(table, payer, treasury_pays))


@command
def hear_rumour(table: Table) -> None:
    rumours.hear_rumour(table)


@command
def ask_around(table: Table) -> None:
    hiring.ask_around(table)


@command
def make_offer(
    table: Table, applicant: Count, employer: Character, offer: Offer, wage: Fee, share: Share
) -> None:
    found = hiring.applicant_by_id(table.game, applicant)
    hiring.make_offer(table, found, employer, offer, wage, share)


@command
def take_on(table: Table, applicant: Count, employer: Character, wage: Fee, share: Share) -> None:
    hiring.take_on(table, hiring.applicant_by_id(table.game, applicant), employer, wage, share)


@command
def forget_scorn(table: Table, employer: Character) -> None:
    town = table.game.town
    town.scorned = [each for each in town.scorned if each != employer.id]
    table.report("town.scorn_forgotten", who=employer.name)


@command
def set_terms(
    table: Table,
    retainer: Character,
    employer: Character | None = None,
    wage: Fee | None = None,
    owed: Price | None = None,
    new_morale: bool = False,
) -> None:
    """With `new_morale`, the morale is worked out afresh from the employer's Charisma."""
    if retainer.retainer_morale is None:
        raise RuleError("{who} is not a retainer", who=retainer.name)
    if employer and employer.retainer_morale is not None:
        raise RuleError("{who} cannot take on a retainer", who=employer.name)
    wages.set_terms(table.game, retainer, employer, wage or 0, owed or 0)
    if employer and new_morale:
        retainer.retainer_morale = morale_under(employer)
    table.report("town.terms_set", who=retainer.name)


@command
def pay_wages(table: Table, retainer: Character) -> None:
    if not wages.wages_due(table, retainer):
        raise RuleError("{who} is owed nothing", who=retainer.name)
    wages.pay_wages(table, retainer)


@command
def treat(
    table: Table,
    patient: Character,
    spell: SpellId,
    payer: Character | None = None,
    treasury_pays: bool = False,
) -> None:
    paying = _payer_for(table, patient, payer, treasury_pays)
    temple.treat(table, patient, spell_by_id(table.game, spell), paying)


@command
def appraise(
    table: Table,
    character: Character | None,
    item: Count,
    payer: Character | None = None,
    treasury_pays: bool = False,
) -> None:
    """With no `character`, the item is in the treasury. One fee covers a stack."""
    found = item_of(character, item) if character else stored_item(table.game, item)
    if not is_unidentified(found):
        raise RuleError("{item} is identified already", item=found.label)
    fee = prices.price(table.game, "identify")
    helped = pay(table, _payer_for(table, character, payer, treasury_pays), fee)
    identify(table, character, item)
    table.report("town.appraised", price=fee)
    report_help(table, helped)


@command
def set_prices(
    table: Table, fees: dict[Label, Fee | None], priest_level: PriestLevel | None = None
) -> None:
    """A price left blank goes back to the usual one."""
    for key, copper in fees.items():
        prices.set_price(table.game, key, copper)
    table.game.town.priest_level = priest_level or table.game.town.priest_level
    table.report("town.prices_set")
