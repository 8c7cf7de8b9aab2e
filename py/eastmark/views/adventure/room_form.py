"""The form for a room's key, name and text."""

import htpy as h

from eastmark.campaign.commands import rooms
from eastmark.language.phrases import _
from eastmark.rules.adventures.rewriting import next_key
from eastmark.rules.base.field_types import Count
from eastmark.rules.records.adventure import Adventure, Room
from eastmark.rules.records.dungeon_map import Key
from eastmark.views.adventure.book_forms import delete_button, level_name, save_button
from eastmark.views.adventure.routes import book_route
from eastmark.views.controls import dialog, do
from eastmark.views.fields import check_field, select_field, text_area, text_field
from eastmark.views.screen import Screen
from eastmark.views.steady import on_enter
from eastmark.views.widgets import button, footer, sheet


@dialog
def new_room(screen: Screen, adventure: Count, level: Count = 0) -> h.Node:
    book = screen.game.dungeons.adventure(adventure)
    add = do(rooms.add, adventure=adventure, go=f"{book_route(adventure)}/{{}}")
    return sheet(
        _("New room"),
        h.form(".stack", add)[
            _fields(book, Room(next_key(book), level=level)), footer(save_button())
        ],
        wide=True,
    )


@dialog
def room_form(screen: Screen, adventure: Count, key: Key) -> h.Node:
    """Opened while exploring, it leaves the Narrator there."""
    book, route = screen.game.dungeons.adventure(adventure), book_route(adventure)
    room, in_book = book.room(key), screen.entry == str(adventure)
    save_and_stay = do(rooms.rewrite, adventure=adventure, room=key)
    save_and_open = do(rooms.rewrite, adventure=adventure, room=key, go=f"{route}/{{}}")
    delete = do(rooms.delete, adventure=adventure, room=key, go=route if in_book else "")
    return sheet(
        _("Edit room {key}", key=key),
        h.form(".stack", save_and_open if in_book else save_and_stay)[
            not in_book and on_enter(save_and_stay),
            _fields(book, room),
            room is not book.rooms[0] and check_field(_("The party enters here"), "entrance"),
            footer(
                delete_button(_("Delete"), delete),
                not in_book and button(_("Save, and edit the rest"), save_and_open, submit=True),
                save_button(),
            ),
        ],
        wide=True,
    )


def _fields(adventure: Adventure, room: Room) -> h.Node:
    levels = [(at, level_name(adventure, at)) for at in range(len(adventure.levels))]
    return [
        h.div(".row.library-keyed")[
            text_field(_("Key"), "key", room.key, autocapitalize="off"),
            text_field(_("Name"), "name", room.name),
            len(levels) > 1 and select_field(_("Level"), "level", levels, room.level),
        ],
        text_area(_("Read aloud"), "read_aloud", room.read_aloud),
        text_area(_("Your notes"), "notes", room.notes, rows=7),
    ]
