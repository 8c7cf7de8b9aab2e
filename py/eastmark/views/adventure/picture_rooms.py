"""Placing a level's rooms on its picture. static/js/features/picture-view.js reports the taps."""

from functools import partial
from typing import Literal

import htpy as h

from eastmark.campaign.commands.pictures import outline_room, place_room
from eastmark.language.phrases import _, counted_phrase, phrase
from eastmark.rules.adventures.pictures import MOST_CORNERS, next_unplaced, picture_of, shape
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count
from eastmark.rules.records.adventure import Room
from eastmark.rules.records.dungeon_map import KeyOrNone, Picture, Place, Spot
from eastmark.views.adventure.picture_image import picture_image
from eastmark.views.controls import CLOSE, Control, act, action, dialog, do, set_ui
from eastmark.views.fields import select_field
from eastmark.views.memo import remembered
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot, UiChange
from eastmark.views.widgets import button, chip, footer, icon_button, sheet

Way = Literal["spot", "corners"]

# Unset, it is the first room that has no place.
_ROOM = Slot[str]("dialog.room", "")
_CORNERS = Slot[tuple[Spot, ...]]("dialog.corners", ())
_WAY = Slot[Way]("picture.way", "spot")
_WAYS: dict[Way, str] = {"spot": phrase("By a spot"), "corners": phrase("By its corners")}
_ZOOMS = (
    (phrase("Zoom in"), "lucide:plus", "in"),
    (phrase("Zoom out"), "lucide:minus", "out"),
    (phrase("Show the whole map"), "lucide:scan", "whole"),
)


@dialog
def place_rooms(screen: Screen, adventure: Count, level: Count) -> h.Node:
    book = screen.game.dungeons.adventure(adventure)
    picture = picture_of(book, level)
    rooms = [room for room in book.rooms if room.level == level]
    key, corners, way = screen.ui[_ROOM], screen.ui[_CORNERS], screen.ui[_WAY]
    room = next((room for room in rooms if room.key == key), None) or next_unplaced(rooms)
    tap = finish = None
    if room:
        onward = _choosing(next_unplaced(rooms, room))
        placing = partial(do, stay=True, ui=onward, adventure=adventure, key=room.key)
        tap = placing(place_room) if way == "spot" else act(add_corner)
        if len(corners) > 1:
            finish = placing(outline_room, corners=corners)
    return sheet(
        _("Place the rooms"),
        h.div(".picture-choices.shows-result")[
            _chooser(rooms, room),
            h.div(".row", role="group", aria_label=_("How to place a room"))[
                (
                    chip(label, set_ui(_WAY.to(each) | _CORNERS.to(())), each == way)
                    for each, label in _WAYS.items()
                )
            ],
        ],
        _stage(
            picture,
            tap,
            [_placed(each.key, each.outline, each is room) for each in rooms if each.outline],
            _unfinished(corners, finish),
        ),
        footer(
            h.p(".picture-hint", role="status")[_hint(room, way, len(corners))],
            _buttons(adventure, room, way, corners, finish),
        ),
        wide=True,
    )


def _choosing(room: Room | None) -> UiChange:
    return _ROOM.to(room.key if room else "") | _CORNERS.to(())


def _chooser(rooms: list[Room], room: Room | None) -> h.Node:
    options = [(each.key, _option(each)) for each in rooms]
    if room is None:
        options.insert(0, ("", _("Choose a room")))
    keys = [each.key for each in rooms] or [""]
    at = keys.index(room.key) if room else None
    before, after = (keys[-1], keys[0]) if at is None else (keys[at - 1], [*keys, keys[0]][at + 1])
    return h.div(".picture-chooser")[
        _step(_("Previous room"), "lucide:chevron-left", before),
        select_field(_("Room"), "key", options, room.key if room else "", act(choose_room)),
        _step(_("Next room"), "lucide:chevron-right", after),
    ]


def _step(label: str, symbol: str, key: str) -> h.Node:
    return icon_button(label, symbol, act(choose_room, key=key), data_repeats=True)


def _option(room: Room) -> str:
    title = _("{key}. {name}", key=room.key, name=room.name) if room.name else room.key
    return _("{room} (placed)", room=title) if room.outline else title


def _hint(room: Room | None, way: Way, corners: int) -> str:
    if room is None:
        return _("Every room is placed. Choose one to move it.")
    if way == "spot":
        return _("Tap the middle of room {key}.", key=room.key)
    if corners < 2:
        return _("Tap the corners of room {key}. Two opposite ones make a rectangle.", key=room.key)
    return _("Tap more corners of room {key}, or finish it.", key=room.key)


def _buttons(
    adventure: int, room: Room | None, way: Way, corners: tuple[Spot, ...], finish: Control | None
) -> h.Node:
    if room is None:
        return button(_("Done"), CLOSE, kind="primary")
    if corners:
        back = button(_("Undo corner"), set_ui(_CORNERS.to(corners[:-1])), data_repeats=True)
    else:
        clear = do(
            outline_room,
            stay=True,
            ui=_choosing(room),
            adventure=adventure,
            key=room.key,
            corners=(),
        )
        back = button(_("Clear room"), clear, disabled=not room.outline)
    return [
        back,
        way == "corners" and button(_("Finish room"), finish, kind="primary", disabled=not finish),
    ]


def _stage(picture: Picture, tap: Control | None, *marks: h.Node) -> h.Node:
    size = f"{picture.width} {picture.height}"
    label = _("The picture. Arrow keys move it, and Enter taps its middle.")
    return h.div(".picture-stage")[
        h.picture_view("#picture-view", role="group", aria_label=label, tabindex=0, data_size=size)[
            h.svg(viewBox=f"0 0 {size}", aria_hidden="true")[picture_image(picture), marks]
        ],
        h.div(".map-zoom")[
            (
                icon_button(name, symbol, Control({"data-picture-zoom": how}), data_repeats=True)
                for name, symbol, how in _ZOOMS
            )
        ],
        tap
        and h.form("#picture-point", tap)[
            h.input(type="hidden", name="x"), h.input(type="hidden", name="y")
        ],
    ]


@remembered
def _placed(key: str, outline: tuple[Spot, ...], chosen: bool) -> h.Node:
    x, y = (sum(lengths) // len(outline) for lengths in zip(*outline, strict=True))
    return h.g(class_=["picture-room", {"chosen": chosen}])[
        len(outline) > 1 and h.polygon(points=_points(outline)),
        _mark((x, y), h.circle(r=13), h.text(y=5)[key]),
    ]


def _unfinished(corners: tuple[Spot, ...], finish: Control | None) -> h.Node:
    """Going round to the first corner again finishes the room."""
    closing = len(corners) > 2 and finish
    return (
        bool(corners)
        and h.g(".picture-room.chosen.unfinished")[
            h.polygon(points=_points(shape(corners))),
            (_mark(corner, h.circle(r=5)) for corner in corners),
            closing and _mark(corners[0], h.circle(".closing", closing, r=14)),
        ]
    )


def _mark(at: Spot, *parts: h.Node) -> h.Node:
    return h.g(transform=f"translate({at[0]} {at[1]})")[h.g(".map-token")[parts]]


def _points(corners: tuple[Spot, ...]) -> str:
    return " ".join(f"{x},{y}" for x, y in corners)


@action
def choose_room(screen: Screen, key: KeyOrNone) -> None:
    screen.ui[_ROOM], screen.ui[_CORNERS] = key, ()


@action
def add_corner(screen: Screen, x: Place, y: Place) -> None:
    corners = screen.ui[_CORNERS]
    if len(corners) >= MOST_CORNERS:
        raise RuleError(
            counted_phrase(
                "a room can have at most {number} corner",
                "a room can have at most {number} corners",
                MOST_CORNERS,
            )
        )
    if (x, y) not in corners[-1:]:
        screen.ui[_CORNERS] = (*corners, (x, y))
