"""Who is in the party, and what their sheets say."""

from dataclasses import replace

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Name, Notes
from eastmark.rules.characters import creation
from eastmark.rules.characters.creation import Profile
from eastmark.rules.characters.retainers import morale_under
from eastmark.rules.creatures.conditions import end_those_from
from eastmark.rules.creatures.roster import set_away
from eastmark.rules.creatures.turns import settle
from eastmark.rules.equipment.kits import buy_kit
from eastmark.rules.equipment.stashes import all_coins
from eastmark.rules.magic.outfitting import outfit_newcomer
from eastmark.rules.magic.preparing import trim_prepared
from eastmark.rules.records.character import Character
from eastmark.rules.table import Table
from eastmark.rules.town.wages import end_contract, retainers_of, set_terms


@command
def roll_attributes(table: Table) -> None:
    creation.roll_attributes(table)


@command
def create(
    table: Table,
    profile: Profile,
    kit: bool = False,
    spells: bool = True,
    employer: Character | None = None,
) -> int:
    """A retainer who is made here has no wage until one is set."""
    if employer:
        profile = replace(profile, retainer_morale=morale_under(employer))
    character = creation.create(table, profile)
    if employer:
        set_terms(table.game, character, employer, 0)
    if spells:
        outfit_newcomer(table, character)
    if kit:
        buy_kit(table, character)
    return character.id


@command
def create_at_random(table: Table) -> int:
    return creation.create_at_random(table).id


@command
def edit(table: Table, character: Character, profile: Profile) -> None:
    creation.edit(table, character, profile)
    if character.retainer_morale is None:
        end_contract(table.game, character)
    settle(table)


@command
def override(table: Table, character: Character, figures: dict[Name, int | None]) -> None:
    """A figure left blank goes back to the class's."""
    character.overrides = {key: value for key, value in figures.items() if value is not None}
    character.check()
    trim_prepared(table.game, character)
    table.report("party.overridden", who=character.name, number=len(character.overrides))


@command
def write_notes(table: Table, character: Character, notes: Notes) -> None:
    if notes != character.notes:
        character.notes = notes
        table.report("party.notes", who=character.name)


@command
def sit_out(table: Table, character: Character, away: bool) -> None:
    set_away(table, character, away)


@command
def remove(table: Table, character: Character) -> None:
    left_behind = tuple(each.name for each in retainers_of(table.game, character) if not each.dead)
    end_contract(table.game, character)
    table.game.party.remove(character)
    journey = table.game.journey
    journey.lights = [light for light in journey.lights if light.bearer != character.id]
    table.chronicle("party.leaves", who=character.name)
    if character.items or all_coins(character).value_cp:
        items = len(character.items)
        table.report(
            "party.takes_along", who=character.name, purse=all_coins(character).label, items=items
        )
    for name in left_behind:
        table.report("town.masterless", who=name)
    end_those_from(table, character)
    settle(table)
