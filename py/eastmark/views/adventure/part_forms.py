"""The forms for what a room holds. An `index` past the end of the room's list adds to it."""

import htpy as h

from eastmark.campaign.commands import room_marks, rooms
from eastmark.campaign.commands.rooms import Part
from eastmark.language.phrases import _, pgettext, phrase
from eastmark.rules.adventures.remarking import possible_survivors
from eastmark.rules.adventures.rewriting import way_back
from eastmark.rules.adventures.upkeep import marks_of
from eastmark.rules.adventures.ways import exits_of
from eastmark.rules.adventures.whereabouts import kind_of, title_of
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.text import edited
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.records.adventure import Door, Exit, Occupants, Room, Trap
from eastmark.rules.records.dungeon_map import Key, KeyOrNone
from eastmark.views.adventure.book_forms import delete_button, save_button
from eastmark.views.controls import bound, dialog, do, set_ui
from eastmark.views.encounter.hazards import hazard_fields
from eastmark.views.encounter.labels import band_name
from eastmark.views.fields import (
    check_field,
    choice_field,
    filter_field,
    number_field,
    select_field,
    text_area,
    text_field,
)
from eastmark.views.found_by import monsters_to_pick
from eastmark.views.screen import Screen
from eastmark.views.treasure.typed_list import TypedList
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer, sheet

DOORS: dict[Door, str] = {
    "open": phrase("No door"),
    "door": phrase("Door"),
    "stuck": phrase("Stuck door"),
    "locked": phrase("Locked door"),
}
_MOST_KINDS = 60
_TO = Slot[str]("dialog.to", "")
_FILTER = Slot[str]("dialog.filter", "")
# None while it is being picked, and "" for monsters without stats.
_KIND = Slot[str | None]("dialog.kind", None)
_TREASURE = Slot[str]("dialog.treasure", "")


def _foot(adventure: int, room: Room, part: Part, index: int) -> h.Element:
    remove = do(rooms.remove_part, adventure=adventure, room=room.key, part=part, index=index)
    exists = index < len(getattr(room, part))
    return footer(exists and delete_button(_("Remove"), remove), save_button())


@dialog
def exit_form(
    screen: Screen, adventure: Count, key: Key, was: KeyOrNone = "", is_new: bool = False
) -> h.Node:
    book = screen.game.dungeons.adventure(adventure)
    room = book.room(key)
    exits = {way.to: way for way in exits_of(book, room)}
    ends = {"": _("Outside")} | {r.key: title_of(r) for r in book.rooms if r is not room}
    free = {to: name for to, name in ends.items() if to not in exits or (to == was and not is_new)}
    later = (other.key for other in book.rooms[book.rooms.index(room) :] if other.key in free)
    old = Exit(next(later, next(iter(free), ""))) if is_new else exits.get(was, Exit(was))
    to = screen.ui.get(_TO, old.to)
    save = do(rooms.save_exit, adventure=adventure, room=key, was=was, is_new=is_new)
    remove = do(rooms.remove_exit, adventure=adventure, room=key, to=was)
    if not free:
        return sheet(_("Exit"), h.p[_("This room leads everywhere already. Add another room.")])
    return sheet(
        _("Exit"),
        h.form(".stack", save)[
            select_field(_("Leads to"), "to", free.items(), to, bound(_TO)),
            h.div(".row")[
                text_field(_("From this side"), "way", old.way, placeholder=_("north")),
                bool(to)
                and text_field(
                    _("From the other side"),
                    "back",
                    way_back(book, room, old.to),
                    placeholder=_("south"),
                ),
            ],
            choice_field(_("What closes it"), "door", DOORS.items(), old.door),
            check_field(
                pgettext("exit", "Secret"), "secret", old.secret, hint=_("It must be found first.")
            ),
            book.levels[room.level].plan is not None
            and h.p(".muted")[_("This changes where the party can go, not the doors on the map.")],
            footer(not is_new and delete_button(_("Remove"), remove), save_button()),
        ],
    )


@dialog
def monsters_form(screen: Screen, adventure: Count, key: Key, index: Count) -> h.Node:
    room = screen.game.dungeons.adventure(adventure).room(key)
    is_new = index >= len(room.monsters)
    old = Occupants("") if is_new else room.monsters[index]
    kind_id = screen.ui.get(_KIND, None if is_new else old.kind)
    if kind_id is None:
        return _pick_kind(screen)
    kind = kind_of(screen.game, kind_id)
    save = do(
        rooms.save_monsters,
        adventure=adventure,
        room=key,
        index=index,
        kind=kind.id if kind else "",
    )
    was = kind_of(screen.game, old.kind)
    # A name that only repeats the kind's goes with the kind.
    name = "" if kind and was and was.name == old.name else old.name
    listed = ", ".join(map(str, old.hit_points))
    return sheet(
        _("Monsters"),
        h.form(".stack", save)[
            h.div(".row.spread")[
                h.p[
                    [h.strong[kind.name], " ", h.span(".muted")[figures(kind)]]
                    if kind
                    else _("They have no stats, so they cannot be fought.")
                ],
                button(_("Pick from the bestiary"), set_ui(_KIND.to(None))),
            ],
            h.div(".row")[
                text_field(_("Called"), "name", name, placeholder=str(kind.name) if kind else None),
                text_field(_("Number, or dice"), "number", old.number, autocapitalize="off"),
            ],
            text_field(
                _("Hit points, if they are set"), "hit_points", listed, placeholder="7, 5, 4"
            ),
            _foot(adventure, room, "monsters", index),
        ],
    )


def _pick_kind(screen: Screen) -> h.Element:
    typed = screen.ui[_FILTER]
    found = monsters_to_pick(screen.game, typed)
    return sheet(
        _("Monsters"),
        filter_field(_("Monster"), _FILTER, typed),
        h.div(".monster-picks")[
            (
                button([kind.name, " ", h.small[figures(kind)]], set_ui(_KIND.to(kind.id)))
                for kind in found[:_MOST_KINDS]
            ),
            not found and h.p(".muted")[_("No monster has that name.")],
        ],
        footer(button(_("Someone without stats"), set_ui(_KIND.to("")), kind="quiet")),
        wide=True,
    )


def figures(kind: MonsterKind) -> str:
    return _("HD {dice} · AC {armor}", dice=kind.hit_dice, armor=kind.armor_class)


@dialog
def survivors_form(screen: Screen, adventure: Count, key: Key) -> h.Node:
    game = screen.game
    book = game.dungeons.adventure(adventure)
    marks = marks_of(game, book, key)
    bands = possible_survivors(game, book.room(key), marks)
    as_written = do(room_marks.mark_room, adventure=adventure, room=key, mark="cleared", on=False)
    return sheet(
        _("Survivors"),
        h.form(".stack", do(room_marks.set_survivors, adventure=adventure, room=key))[
            h.p(".muted")[_("How many are left? With none, the room is cleared.")],
            h.div(".grid.narrow")[
                (
                    number_field(
                        band_name(game.monster_kind(band.kind), band),
                        f"left.{at}",
                        band.number if at < len(marks.survivors) else None,
                        placeholder="0",
                    )
                    for at, band in enumerate(bands)
                )
            ],
            footer(
                bool(marks.survivors)
                and button(_("Bring them all back"), as_written, kind="quiet"),
                save_button(),
            ),
        ],
    )


@dialog
def trap_form(screen: Screen, adventure: Count, key: Key, index: Count) -> h.Node:
    room = screen.game.dungeons.adventure(adventure).room(key)
    old = room.traps[index] if index < len(room.traps) else Trap("")
    guards = [("room", _("Entering")), ("treasure", _("Taking the treasure"))]
    victims = [("one", _("Whoever sets it off")), ("all", _("The whole party"))]
    chances = [(n, _("{chance} in 6", chance=n)) for n in range(7)]
    return sheet(
        _("Trap"),
        h.form(".stack", do(rooms.save_trap, adventure=adventure, room=key, index=index))[
            h.div(".grid.narrow.library-trap")[
                text_field(_("Name"), "name", old.name, placeholder=_("a covered pit")),
                select_field(_("Set off by"), "guards", guards, old.guards),
                select_field(_("Chance"), "chance_in_6", chances, old.chance_in_6),
                select_field(_("Falls on"), "falls_on", victims, old.falls_on),
            ],
            h.h3[_("What it does")],
            hazard_fields(screen, old.hazard),
            _foot(adventure, room, "traps", index),
        ],
        wide=True,
    )


@dialog
def secret_form(screen: Screen, adventure: Count, key: Key, index: Count) -> h.Node:
    room = screen.game.dungeons.adventure(adventure).room(key)
    old = room.secrets[index] if index < len(room.secrets) else ""
    return sheet(
        _("Secret"),
        h.form(".stack", do(rooms.save_secret, adventure=adventure, room=key, index=index))[
            text_area(_("What a search finds"), "text", old),
            _foot(adventure, room, "secrets", index),
        ],
    )


@dialog
def treasure_form(screen: Screen, adventure: Count, key: Key) -> h.Node:
    room = screen.game.dungeons.adventure(adventure).room(key)
    if _TREASURE not in screen.ui:
        screen.ui[_TREASURE] = room.treasure
    screen.ui[_TREASURE] = edited(room.treasure, screen.ui[_TREASURE])
    typed = TypedList(screen, _TREASURE, dice_note=_("The dice are rolled when it is found."))
    remove = do(rooms.save_treasure, adventure=adventure, room=key, text="")
    return sheet(
        _("Treasure"),
        h.form(".stack", do(rooms.save_treasure, adventure=adventure, room=key))[
            typed.field(_("As a module lists it"), _("3d6 gp, a silver cup (40 gp), dagger +1")),
            typed.preview(),
            footer(bool(room.treasure) and delete_button(_("Remove"), remove), save_button()),
        ],
    )
