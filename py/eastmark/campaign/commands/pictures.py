"""The Narrator's own pictures. The browser has stored one before it is named here."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.rules.adventures import shelf
from eastmark.rules.adventures.pictures import (
    MOST_CORNERS,
    level_of,
    picture_of,
    with_outline,
    with_picture,
)
from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.records.dungeon_map import Key, Picture, Place, Spot
from eastmark.rules.records.expedition import Shown
from eastmark.rules.table import Table


@command
def set_picture(table: Table, adventure: Count, level: Count, picture: Picture) -> None:
    book = table.game.dungeons.adventure(adventure)
    had_one = level_of(book, level).picture is not None
    shelf.update(table.game, with_picture(book, level, picture))
    table.report("picture.replaced" if had_one else "picture.added", adventure=book.name)


@command
def remove_picture(table: Table, adventure: Count, level: Count) -> None:
    book = table.game.dungeons.adventure(adventure)
    picture_of(book, level)
    shelf.update(table.game, with_picture(book, level, None))
    table.report("picture.removed", adventure=book.name)


@command
def place_room(table: Table, adventure: Count, key: Key, x: Place, y: Place) -> None:
    outline_room(table, adventure, key, [(x, y)])


@command
def outline_room(
    table: Table,
    adventure: Count,
    key: Key,
    corners: Annotated[list[Spot], Between(0, MOST_CORNERS)],
) -> None:
    """With no corners, the room comes off the picture."""
    shelf.update(table.game, with_outline(table.game.dungeons.adventure(adventure), key, corners))
    table.report("picture.room_placed" if corners else "picture.room_cleared", room=key)


@command
def show_picture(table: Table, picture: Picture) -> None:
    table.game.dungeons.shown = Shown(picture=picture)
    table.report("picture.shown")
