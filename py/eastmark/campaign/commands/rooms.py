"""Writing an adventure's rooms by hand. An `index` past the end of a room's list adds to it."""

import re
from dataclasses import replace
from typing import Literal, TypeVar
from urllib.parse import quote

from eastmark.campaign.commands import command
from eastmark.campaign.commands.adventures import settle_party
from eastmark.readers.treasure import read_treasure
from eastmark.rules.adventures import rewriting
from eastmark.rules.adventures.shelf import update
from eastmark.rules.adventures.upkeep import marks_of, party_room, set_marks, trap_states
from eastmark.rules.base.dice import DiceText, parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Label, Name, Notes
from eastmark.rules.base.schema import FieldError, inside, reader
from eastmark.rules.base.text import edited, whole_number
from eastmark.rules.catalogues.hazard import Hazard
from eastmark.rules.records.adventure import Adventure, Door, Exit, Occupants, Prose, Room, Trap
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.records.dungeon_map import Key, KeyOrNone
from eastmark.rules.records.fight import HowMany
from eastmark.rules.records.random_table import ChanceIn6
from eastmark.rules.table import Table

T = TypeVar("T")
Part = Literal["monsters", "traps", "secrets"]


def _find(table: Table, adventure: int, key: str) -> tuple[Adventure, Room]:
    found = table.game.dungeons.adventure(adventure)
    return found, found.room(key)


def _put(table: Table, adventure: Adventure, room: Room) -> None:
    update(table.game, rewriting.with_rooms(adventure, room))
    table.report("library.room_changed", key=room.key)


def _spliced(old: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    return (*old[:index], *new, *old[index + 1 :])


@command
def add(
    table: Table,
    adventure: Count,
    key: Key,
    name: Label = "",
    level: Count = 0,
    read_aloud: Prose = "",
    notes: Prose = "",
) -> str:
    """Returns the key as it goes in an address."""
    book = table.game.dungeons.adventure(adventure)
    rewriting.add_room(table.game, book, Room(key, name, level, read_aloud, notes))
    table.report("library.room_added", key=key)
    return quote(key, safe="")


@command
def rewrite(
    table: Table,
    adventure: Count,
    room: Key,
    key: Key,
    name: Label,
    read_aloud: Prose,
    notes: Prose,
    level: Count = 0,
    entrance: bool = False,
) -> str:
    """Returns the key as it goes in an address."""
    book, old = _find(table, adventure, room)
    new = replace(
        old,
        key=key,
        name=edited(old.name, name),
        level=level,
        read_aloud=edited(old.read_aloud, read_aloud),
        notes=edited(old.notes, notes),
    )
    rewriting.rewrite_room(table.game, book, old, new)
    if key == room:
        table.report("library.room_changed", key=key)
    else:
        table.report("library.room_rekeyed", old=room, key=key)
    if entrance:
        rewriting.make_entrance(table.game, *_find(table, adventure, key))
        table.report("library.entrance", key=key)
    return quote(key, safe="")


@command
def delete(table: Table, adventure: Count, room: Key) -> None:
    book, gone = _find(table, adventure, room)
    was_in = party_room(table.game, book)
    rewriting.delete_rooms(table.game, book, [gone.key])
    table.report("library.room_deleted", key=gone.key)
    settle_party(table, book, was_in)


@command
def save_exit(
    table: Table,
    adventure: Count,
    room: Key,
    was: KeyOrNone,
    to: KeyOrNone,
    way: Label,
    door: Door,
    secret: bool,
    back: Label = "",
    is_new: bool = False,
) -> None:
    """It takes the place of the exit to `was`, unless it `is_new`."""
    book, here = _find(table, adventure, room)
    old_way = next((old.way for old in here.exits if old.to == was), "")
    new = Exit(to, edited(old_way, way), door, secret)
    back = edited(rewriting.way_back(book, here, to), back)
    rewriting.set_exit(table.game, book, here, None if is_new else was, new, back)
    table.report("library.room_changed", key=room)


@command
def remove_exit(table: Table, adventure: Count, room: Key, to: KeyOrNone) -> None:
    rewriting.set_exit(table.game, *_find(table, adventure, room), to, None)
    table.report("library.room_changed", key=room)


@command
def save_monsters(
    table: Table,
    adventure: Count,
    room: Key,
    index: Count,
    kind: Label,
    name: Name | None,
    number: DiceText,
    hit_points: Label = "",
) -> None:
    """With no `kind` they have no figures."""
    book, old = _find(table, adventure, room)
    usual = table.game.monster_kind(kind).name if kind else ""
    if not (name or usual):
        raise FieldError("cannot be empty", ("name",))
    called = edited(old.monsters[index].name, name) if name and index < len(old.monsters) else name
    band = Occupants(called or usual, _how_many(number), kind, _hit_points(hit_points))
    _put(table, book, replace(old, monsters=_spliced(old.monsters, index, band)))


def _how_many(number: str) -> str:
    dice = parse_dice(number)
    try:
        reader(HowMany)(dice.maximum)
    except RuleError as error:
        raise inside("number", error) from None
    return dice.text


def _hit_points(listed: str) -> tuple[int, ...]:
    try:
        each = (whole_number(part) for part in re.split(r"[\s,;/]+", listed) if part)
        return tuple(map(reader(MostHitPoints), each))
    except RuleError as error:
        raise inside("hit_points", error) from None


@command
def save_trap(
    table: Table,
    adventure: Count,
    room: Key,
    index: Count,
    name: Name,
    hazard: Hazard,
    guards: Literal["room", "treasure"],
    chance_in_6: ChanceIn6,
    falls_on: Literal["one", "all"],
) -> None:
    book, old = _find(table, adventure, room)
    title, cause = name, name
    if index < len(old.traps) and str(old.traps[index].name) == name:
        title, cause = old.traps[index].name, old.traps[index].hazard.cause
    trap = Trap(title, replace(hazard, cause=cause), guards, chance_in_6, falls_on)
    _put(table, book, replace(old, traps=_spliced(old.traps, index, trap)))


@command
def save_secret(table: Table, adventure: Count, room: Key, index: Count, text: str) -> None:
    book, old = _find(table, adventure, room)
    if not text:
        raise FieldError("cannot be empty", ("text",))
    secret = edited(old.secrets[index], text) if index < len(old.secrets) else text
    _put(table, book, replace(old, secrets=_spliced(old.secrets, index, secret)))


@command
def save_treasure(table: Table, adventure: Count, room: Key, text: Notes) -> None:
    book, old = _find(table, adventure, room)
    text = edited(old.treasure, text)
    try:
        read_treasure(text)
    except RuleError as error:
        raise inside("text", error) from None
    _put(table, book, replace(old, treasure=text))


@command
def remove_part(table: Table, adventure: Count, room: Key, part: Part, index: Count) -> None:
    book, old = _find(table, adventure, room)
    marks = marks_of(table.game, book, room)
    if part == "traps":
        new = replace(old, traps=_spliced(old.traps, index))
        states = _spliced(tuple(trap_states(old, marks)), index)
        marks = replace(marks, traps=states if marks.traps else ())
    elif part == "secrets":
        new = replace(old, secrets=_spliced(old.secrets, index))
        found = (at - (at > index) for at in marks.secrets_found if at != index)
        marks = replace(marks, secrets_found=tuple(found))
    else:
        new = replace(old, monsters=_spliced(old.monsters, index))
        gone = {band.kind for band in old.monsters} - {band.kind for band in new.monsters}
        marks = replace(marks, survivors=tuple(b for b in marks.survivors if b.kind not in gone))
    set_marks(table.game, book, room, marks)
    _put(table, book, new)
