"""A room in the preview of a module, and the sheet that splits it or joins it to another."""

from collections.abc import Iterator
from textwrap import shorten

import htpy as h

from eastmark.language.phrases import _, listed
from eastmark.rules.adventures.whereabouts import title_of
from eastmark.rules.base.field_types import Count
from eastmark.rules.records.adventure import Exit, Room
from eastmark.rules.records.dungeon_map import Key
from eastmark.views.adventure.pasted import join, module_of, split
from eastmark.views.adventure.room_contents import MONSTERS, TRAPS, TREASURE, trap_facts
from eastmark.views.controls import act, dialog, show
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, icon, icon_button, sheet, warning

_LONGEST_GLIMPSE = 170
_MOST_DOUBTS = 5
_PIECES_A_PAGE = 40


def room_row(room: Room, doubts: list[str], can_split: bool) -> h.Element:
    aloud, notes = (_glimpse(text) for text in (room.read_aloud, room.notes))
    label = _("Split or join {room}", room=title_of(room))
    return h.li(".import-room")[
        h.span(".import-key")[room.key],
        h.div[
            h.p[room.name and [h.strong[room.name], " "], aloud and [h.em[aloud], " "], notes],
            h.div(".import-found")[
                (h.span[icon(symbol), h.span[text]] for symbol, text in _found(room))
            ],
            [warning(text) for text in doubts[:_MOST_DOUBTS]],
        ],
        can_split and icon_button(label, "lucide:scissors", show(split_or_join, key=room.key)),
    ]


def _glimpse(text: str) -> str:
    if len(text) <= _LONGEST_GLIMPSE:
        return text
    return shorten(text[: 2 * _LONGEST_GLIMPSE] + " …", _LONGEST_GLIMPSE, placeholder="…")


def _found(room: Room) -> Iterator[tuple[str, str]]:
    for band in room.monsters:
        counted = _("{name} × {number}", name=band.name, number=band.number)
        yield MONSTERS, band.name if band.number == "1" else counted
    for trap in room.traps:
        yield (
            TRAPS,
            _("{trap}: {facts}", trap=trap.name, facts=listed(filter(None, trap_facts(trap)), "")),
        )
    if room.treasure:
        yield TREASURE, _glimpse("; ".join(room.treasure.splitlines()))
    if room.exits:
        yield "lucide:door-open", listed(map(_exit, room.exits), "")


def _exit(way: Exit) -> str:
    to = way.to or _("outside")
    if way.secret:
        return _("{room} (secret)", room=to)
    if way.door == "stuck":
        return _("{room} (stuck)", room=to)
    return _("{room} (locked)", room=to) if way.door == "locked" else to


@dialog
def split_or_join(screen: Screen, key: Key, first: Count = 0) -> h.Node:
    module = module_of(screen)
    rooms, pieces = module.draft.adventure.rooms, module.pieces(key)
    at = [room.key for room in rooms].index(key)
    last = first + _PIECES_A_PAGE
    return sheet(
        title_of(rooms[at]),
        bool(at)
        and h.div(".row")[
            button(
                _("Join it to {room}", room=title_of(rooms[at - 1])),
                act(join, key=key),
                symbol="lucide:merge",
            )
        ],
        h.p(".muted")[
            _("To split it, tap the scissors beside the sentence that begins the next room.")
            if len(pieces) > 1
            else _("It is too short to split.")
        ],
        h.ul(".list.import-pieces")[
            (
                h.li[h.span[text], bool(piece) and _split_button(key, piece, text)]
                for piece, text in enumerate(pieces[first:last], first)
            )
        ],
        last < len(pieces)
        and h.div(".row")[button(_("Later sentences"), show(split_or_join, key=key, first=last))],
    )


def _split_button(key: str, piece: int, text: str) -> h.Element:
    label = _("Begin a room at “{words}”", words=" ".join(text.split()[:7])[:80])
    return icon_button(label, "lucide:scissors", act(split, key=key, piece=piece))
