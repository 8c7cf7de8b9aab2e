"""An adventure's levels, one at a time: the map, and the key to its rooms."""

import htpy as h

from eastmark.language.phrases import _
from eastmark.rules.adventures.remarking import has_mark
from eastmark.rules.adventures.upkeep import party_room
from eastmark.rules.adventures.ways import UNTOUCHED
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.matching import Findable, findable, ranked
from eastmark.rules.records.adventure import Adventure, Room
from eastmark.rules.records.expedition import RoomMarks
from eastmark.views.adventure.book_forms import OPEN_LEVEL, level_form, level_name
from eastmark.views.adventure.map import level_map
from eastmark.views.adventure.pictures import picture_tools
from eastmark.views.adventure.room_contents import MONSTERS, TRAPS, TREASURE
from eastmark.views.adventure.room_form import new_room
from eastmark.views.adventure.room_page import MARKS, module_text, open_room
from eastmark.views.adventure.routes import room_route
from eastmark.views.adventure.stocking import stocking_offer
from eastmark.views.controls import set_ui, show
from eastmark.views.fields import filter_field
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, chip, icon, icon_button, tag

PAGE = 20
_OPENING = 600
_FILTER = Slot[str]("library.filter", "")
# The list that is being paged, and the page.
_PAGE = Slot[tuple[str, Count]]("library.page", ("", 0))
_UNFOLDED = Slot[bool]("library.unfolded", False)


def opening(screen: Screen, adventure: Adventure, text: str, name: str) -> h.Node:
    """A long text shows how it begins, so that the rooms stay in reach."""
    slot, text = _UNFOLDED.of(f"{adventure.id}.{name}"), str(text)
    is_long, unfolded = len(text) > _OPENING * 1.25, screen.ui[slot]
    if is_long and not unfolded:
        end = max(text.rfind(stop, _OPENING // 3, _OPENING) for stop in (". ", "\n"))
        text = text[: end + 1].rstrip() if end > 0 else text[:_OPENING] + "…"
    fold = button(
        _("Show less") if unfolded else _("Read on"),
        set_ui(slot.to(not unfolded)),
        kind="quiet",
        symbol="lucide:chevron-up" if unfolded else "lucide:chevron-down",
    )
    return (
        bool(text)
        and h.div(".library-opening")[module_text(screen, adventure, text), is_long and fold]
    )


def unfold(screen: Screen, adventure: int, level: int | None) -> None:
    """Show all of a level's notes, or with no level the adventure's."""
    name = "introduction" if level is None else f"level.{level}"
    screen.ui[_UNFOLDED.of(f"{adventure}.{name}")] = True
    if level is not None:
        screen.ui[OPEN_LEVEL.of(adventure)] = level


def levels(screen: Screen, adventure: Adventure) -> h.Node:
    slot, count = OPEN_LEVEL.of(adventure.id), len(adventure.levels)
    here = party_room(screen.game, adventure)
    at = min(screen.ui.get(slot, adventure.room(here).level if here else 0), count - 1)
    level, cleared = adventure.levels[at], _FILTER.of(adventure.id).to("")
    watched = next((t.name for t in adventure.tables if t.id == level.wandering), "")
    drawn = level_map(screen, adventure, at, "", lambda room: open_room(adventure, room))
    edit, add = (show(level_form, adventure=adventure.id, level=n) for n in (at, count))
    return h.section(".stack.library-level")[
        count > 1
        and h.div(".row", role="group", aria_label=_("Levels"))[
            (
                chip(level_name(adventure, n), set_ui(slot.to(n) | cleared), n == at)
                for n in range(count)
            )
        ],
        h.header(".card-head.library-level-head")[
            h.div[
                h.h2[level_name(adventure, at)],
                watched
                and h.small(".muted")[_("Encounters are rolled on “{table}”", table=watched)],
            ],
            h.div(".row")[
                button(_("Add a level"), add, kind="quiet library-add-level", symbol="lucide:plus"),
                icon_button(_("Edit the level"), "lucide:pencil", edit),
            ],
        ],
        opening(screen, adventure, level.notes, f"level.{at}"),
        stocking_offer(screen, adventure),
        h.div(class_=["library-key", drawn is not None and "mapped"])[
            _rooms(screen, adventure, at, here),
            h.div(".stack")[
                drawn is not None and h.div(".library-map")[drawn],
                picture_tools(screen, adventure, at),
            ],
        ],
    ]


def _rooms(screen: Screen, adventure: Adventure, level: int, here: str) -> h.Element:
    """The filter looks through every level."""
    slot, marks = _FILTER.of(adventure.id), screen.game.dungeons.marks_in(adventure.id)
    has_filter = len(adventure.rooms) > PAGE
    typed = screen.ui[slot] if has_filter else ""
    if typed.strip():
        rooms = ranked(typed, [(_words(room), room) for room in adventure.rooms])
    else:
        rooms = [room for room in adventure.rooms if room.level == level]
    listing = f"{adventure.id}.{level}.{typed[:100]}"
    paged, number = screen.ui[_PAGE]
    number = min(number, max(0, len(rooms) - 1) // PAGE) if paged == listing else 0
    add = show(new_room, adventure=adventure.id, level=level)
    nothing = _("No room matches that.") if typed.strip() else _("This level has no rooms yet.")
    return h.div(".stack")[
        has_filter and filter_field(_("Find a room or a monster"), slot, typed),
        len(rooms) > PAGE and _pager(listing, number, len(rooms)),
        h.ul(".library-rooms", aria_label=_("Rooms"))[
            (
                _room(adventure, room, marks.get(room.key, UNTOUCHED), room.key == here)
                for room in rooms[number * PAGE : (number + 1) * PAGE]
            )
        ]
        if rooms
        else h.p(".muted")[nothing],
        h.div[
            button(
                _("Add a room"),
                add,
                kind="" if adventure.rooms else "primary",
                symbol="lucide:plus",
            )
        ],
    ]


def _words(room: Room) -> Findable:
    return findable(str(room.name), (room.key,), " ".join(str(b.name) for b in room.monsters))


def _pager(listing: str, number: int, rooms: int) -> h.Element:
    first, last = number * PAGE + 1, min(rooms, (number + 1) * PAGE)

    def turn(label: str, symbol: str, to: int) -> h.Element:
        exists = 0 <= to * PAGE < rooms
        control = set_ui(_PAGE.to((listing, max(0, to))))
        return icon_button(label, symbol, control, disabled=not exists, data_repeats=True)

    return h.div(".row.spread")[
        turn(_("Earlier rooms"), "lucide:chevron-left", number - 1),
        h.span(".muted")[_("{first}–{last} of {total}", first=first, last=last, total=rooms)],
        turn(_("Later rooms"), "lucide:chevron-right", number + 1),
    ]


def _room(adventure: Adventure, room: Room, marks: RoomMarks, is_here: bool) -> h.Element:
    signs = (
        (room.monsters, MONSTERS, _("Monsters")),
        (room.traps, TRAPS, _("Traps")),
        (room.treasure, TREASURE, _("Treasure")),
    )
    played = [name for mark, name in MARKS.items() if has_mark(marks, mark)]
    played += [_("Survivors")] if marks.survivors else []
    return h.li[
        h.a(href=room_route(adventure.id, room.key))[
            h.b(class_=["library-number", marks.visited and "visited"])[room.key],
            " ",
            h.span[
                room.name or h.i(".muted")[_("Unnamed")],
                is_here and [" ", tag(_("The party is here"), "good")],
                bool(played) and [" ", h.small[" · ".join(map(str, played))]],
            ],
            (
                h.span(".library-sign", role="img", aria_label=name, title=name)[icon(symbol)]
                for held, symbol, name in signs
                if held
            ),
        ]
    ]
