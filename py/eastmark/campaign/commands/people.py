"""People's cards. A `person` is a card's key, and `where` is as `whereabouts.where_is` gives it."""

from dataclasses import replace
from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.campaign.sample import is_untouched_sample
from eastmark.rules.base.field_types import LONGEST_TEXT, Between, Label, Name, Notes
from eastmark.rules.base.rolling import Side
from eastmark.rules.base.text import edited
from eastmark.rules.catalogues.adventurers import adventurer_id
from eastmark.rules.catalogues.classes import ClassId
from eastmark.rules.people import cards, meeting
from eastmark.rules.people.strangers import stranger
from eastmark.rules.people.whereabouts import moved, nearest_place, where_the_party_is
from eastmark.rules.records.character import Character, CharacterLevel
from eastmark.rules.records.dungeon_map import KeyOrNone
from eastmark.rules.records.fight import HowMany, Reaction
from eastmark.rules.records.person import Impression, Person
from eastmark.rules.table import Table

Line = Annotated[str, Between(0, LONGEST_TEXT)]


@command
def invent(table: Table, where: Label | None = None, room: KeyOrNone = "") -> str:
    """With no `where`, they are with the party."""
    game = table.game
    if where is None:
        where, room = where_the_party_is(game)
    place = nearest_place(game, moved(game, Person(name=""), where, room))
    added = cards.add_person(game, moved(game, stranger(table, place), where, room))
    table.report("people.added", name=added.name)
    return added.key


@command
def save(
    table: Table,
    name: Name,
    person: Label = "",
    role: Label = "",
    manner: Line = "",
    wants: Line = "",
    where: Label = "",
    room: KeyOrNone = "",
) -> str:
    """With no `person`, it is a new card."""
    game = table.game
    old = cards.person_with(game, person) if person else cards.add_person(game, Person(name=name))
    new = replace(
        moved(game, old, where, room),
        name=edited(old.name, name),
        role=edited(old.role, role),
        manner=edited(old.manner, manner),
        wants=edited(old.wants, wants),
    )
    cards.keep(game, new)
    table.report("people.changed" if person else "people.added", name=new.name)
    return new.key


@command
def note(table: Table, person: Label, notes: Notes) -> None:
    old = cards.person_with(table.game, person)
    cards.keep(table.game, replace(old, notes=notes))
    table.report("map.noted", name=old.name)


@command
def delete(table: Table, person: Label) -> None:
    old = cards.person_with(table.game, person)
    cards.discard(table.game, old)
    table.report("people.restored" if old.printed else "people.deleted", name=old.name)


@command
def roll_reaction(table: Table, person: Label, speaker: Character | None = None) -> None:
    meeting.roll_reaction(table, cards.person_with(table.game, person), speaker)


@command
def set_reaction(table: Table, person: Label, reaction: Reaction | None = None) -> None:
    old = cards.person_with(table.game, person)
    impression = Impression(reaction, table.game.clock) if reaction else None
    cards.keep(table.game, replace(old, impression=impression))
    table.report(f"people.{reaction or 'unmet'}", name=old.name)


@command
def set_figures(table: Table, person: Label, kind: Label = "") -> None:
    old = cards.person_with(table.game, person)
    cards.keep(table.game, replace(old, kind=kind and table.game.monster_kind(kind).id))
    table.report("people.changed", name=old.name)


@command
def set_class(table: Table, person: Label, class_id: ClassId, level: CharacterLevel) -> None:
    set_figures(table, person, adventurer_id(class_id, level))


@command
def set_number(table: Table, person: Label, number: HowMany) -> None:
    old = cards.person_with(table.game, person)
    cards.keep(table.game, replace(old, number=number))
    table.report("people.changed", name=old.name)


@command
def fight(table: Table, person: Label, side: Side = "foes") -> None:
    game = table.game
    if side == "foes" and game.fight and is_untouched_sample(game.fight):
        game.fight = None
    meeting.come_to_blows(table, cards.person_with(game, person), side)
