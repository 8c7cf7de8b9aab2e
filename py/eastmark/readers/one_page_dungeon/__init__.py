"""The JSON that Watabou's One Page Dungeon generator exports, as an adventure with a plan."""

from collections import Counter
from itertools import count

from eastmark.language.phrases import phrase
from eastmark.language.terms import term
from eastmark.readers.draft import Doubt, Draft
from eastmark.readers.one_page_dungeon.export import Export, Gate, read_export
from eastmark.readers.one_page_dungeon.layout import SECRET, Layout, Passage
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_NAME
from eastmark.rules.base.schema import copy_of
from eastmark.rules.records.adventure import MOST_ROOMS, Adventure, Door, DungeonLevel, Exit, Room
from eastmark.rules.records.dungeon_map import Doorway, DoorwayKind, Floor, Plan

_WAY_OUT, _DOUBLE, _STAIRS_DOWN = 3, 5, 8
# By the file's type of door: how it is drawn, and how it stands in the party's way.
_GATES: dict[int, tuple[DoorwayKind, Door]] = {
    0: ("open", "open"),
    1: ("door", "door"),
    2: ("narrow", "open"),
    _WAY_OUT: ("stairs", "open"),
    4: ("portcullis", "stuck"),
    _DOUBLE: ("double", "door"),
    SECRET: ("secret", "door"),
    7: ("steel", "locked"),
    _STAIRS_DOWN: ("stairs", "open"),
    9: ("stairs", "open"),
}
_EASIEST_FIRST: tuple[Door, ...] = ("open", "door", "stuck", "locked")
_COMPASS = {
    (0, -1): term("way.north"),
    (1, 0): term("way.east"),
    (0, 1): term("way.south"),
    (-1, 0): term("way.west"),
}
_LONGEST_KEY = 20


def read_dungeon(text: str) -> Draft:
    export = read_export(text)
    layout = Layout(export)
    if not layout.rooms:
        raise RuleError("the dungeon’s file has no rooms")
    if len(layout.rooms) > MOST_ROOMS:
        raise RuleError("an adventure can have up to {most:,} rooms", most=MOST_ROOMS)
    passages = {room: [*layout.passages_from(room)] for room in sorted(layout.rooms)}
    order = _from_the_way_in(layout, passages)
    keys = _keys(layout, order)
    names = _names(export, layout, passages)
    rooms = [
        Room(
            key=keys[room],
            name=names[room],
            notes="\n\n".join(note.text.strip() for note in layout.notes.get(room, ())),
            exits=_exits(layout, passages[room], keys),
        )
        for room in order
    ]
    rooms[1:] = sorted(rooms[1:], key=lambda room: (len(room.key), room.key))
    strays = [note.text.strip() for note in layout.notes.get(None, ())]
    adventure = Adventure(
        name=" ".join(export.title.split())[:LONGEST_NAME].strip() or term("plan.untitled"),
        notes="\n\n".join(filter(None, (export.story.strip(), *strays))),
        levels=(DungeonLevel(plan=_plan(export, layout, passages, keys)),),
        rooms=tuple(rooms),
    )
    try:
        copy_of(adventure)
    except RuleError as error:
        raise RuleError("the dungeon is too large: {problem}", problem=error.reason) from None
    return Draft(adventure, doubts=_doubts(layout, passages, keys))


def _gates(layout: Layout, *passages: Passage) -> list[Gate]:
    steps = (piece for passage in passages for piece, _ in passage.steps)
    return [layout.gates[piece] for piece in steps if piece in layout.gates]


def _is_way_out(layout: Layout, passage: Passage) -> bool:
    return passage.end < 0 and all(gate.type != _STAIRS_DOWN for gate in _gates(layout, passage))


def _from_the_way_in(layout: Layout, passages: dict[int, list[Passage]]) -> list[int]:
    """The generator puts the front door at (0, 0), and may add a back one."""

    def claim(room: int) -> tuple[bool, bool]:
        gates = _gates(layout, *(way for way in passages[room] if _is_way_out(layout, way)))
        return any((gate.x, gate.y) == (0, 0) for gate in gates), bool(gates)

    order = [max(passages, key=claim)]
    seen = set(order)
    for room in order:
        for passage in passages[room]:
            if passage.end >= 0 and passage.end not in seen:
                seen.add(passage.end)
                order.append(passage.end)
    return order + [room for room in passages if room not in seen]


def _keys(layout: Layout, order: list[int]) -> dict[int, str]:
    noted: dict[str, int] = {}
    for room in order:
        refs = (str(note.ref).strip()[:_LONGEST_KEY] for note in layout.notes.get(room, ()))
        if ref := next((ref for ref in refs if ref and ref not in noted), ""):
            noted[ref] = room
    keys = {room: ref for ref, room in noted.items()}
    free = (key for key in map(str, count(1)) if key not in noted)
    return {room: keys.get(room) or next(free) for room in order}


def _names(export: Export, layout: Layout, passages: dict[int, list[Passage]]) -> dict[int, str]:
    columns = Counter(layout.floor_at((spot.x, spot.y)) for spot in export.columns)
    water = Counter(layout.floor_at((spot.x, spot.y)) for spot in export.water)

    def name(room: int) -> str:
        rect, ways = layout.pieces[room], passages[room]
        narrow, long = sorted((rect.w, rect.h))
        area = narrow * long
        fitting = (
            (any(_is_way_out(layout, way) for way in ways), term("plan.entrance")),
            (narrow == 1 and len(ways) > 2, term("plan.junction")),
            (narrow == 1 and len(ways) < 2, term("plan.dead_end")),
            (narrow == 1, term("plan.passage")),
            (rect.rotunda, term("plan.rotunda")),
            (water[room] * 2 > area, term("plan.flooded_room")),
            (columns[room] > 1, term("plan.pillared_hall")),
            (long >= 2 * narrow, term("plan.gallery")),
            (area >= 35, term("plan.great_hall")),
            (area >= 20, term("plan.hall")),
            (area > 9, term("plan.chamber")),
        )
        return next((words for fits, words in fitting if fits), term("plan.small_room"))

    return {room: name(room) for room in passages}


def _exits(layout: Layout, passages: list[Passage], keys: dict[int, str]) -> tuple[Exit, ...]:
    """Of two doors straight into the same room, the easier."""
    exits: dict[str, Exit] = {}
    ways = (_exit(layout, way, keys) for way in passages if way.end != way.start)
    for way in sorted(ways, key=lambda way: (way.secret, _EASIEST_FIRST.index(way.door))):
        exits.setdefault(way.to, way)
    compass: list[str] = [*_COMPASS.values()]
    return tuple(
        sorted(exits.values(), key=lambda e: compass.index(e.way) if e.way in compass else 4)
    )


def _exit(layout: Layout, passage: Passage, keys: dict[int, str]) -> Exit:
    """A secret door is a plain one from behind. A double one is locked if a note tells of a key."""
    gates = _gates(layout, passage)
    doors = [_GATES.get(gate.type, _GATES[1])[1] for gate in gates]
    notes = (note for end in (passage.start, passage.end) for note in layout.notes.get(end, ()))
    if any(gate.type == _DOUBLE for gate in gates) and any("keyhole" in n.text for n in notes):
        doors.append("locked")
    secret = any(
        (gate := layout.gates.get(piece)) and gate.type == SECRET and gate.towards == heading
        for piece, heading in passage.steps
    )
    way = _COMPASS[passage.heading]
    if passage.end < 0 and not _is_way_out(layout, passage):
        way = term("way.stairs_down", way=way)
    door = _EASIEST_FIRST[max(map(_EASIEST_FIRST.index, doors), default=0)]
    return Exit(keys.get(passage.end, ""), way, door, secret)


def _plan(
    export: Export, layout: Layout, passages: dict[int, list[Passage]], keys: dict[int, str]
) -> Plan:
    between: dict[int, tuple[str, str]] = {}
    for ways in passages.values():
        exits = _exits(layout, ways, keys)
        for passage in ways:
            ends = keys[passage.start], keys.get(passage.end, "")
            way = _exit(layout, passage, keys)
            # A secret door beside a plain one is no exit, and players must not see it as that one.
            is_spare = way.secret and way not in exits
            for piece, heading in passage.steps:
                backwards = piece in layout.gates and layout.gates[piece].towards != heading
                between.setdefault(piece, (ends[1], ends[0]) if backwards else ends)
                if is_spare:
                    between[piece] = ("", "")
    floors = (
        Floor(r.x, r.y, r.w, r.h, r.rotunda, keys.get(piece, ""), between.get(piece))
        for piece, r in enumerate(layout.pieces)
    )
    doorways = (
        Doorway(g.x, g.y, g.towards, between.get(piece, ("", "")), _GATES.get(g.type, _GATES[1])[0])
        for piece, g in layout.gates.items()
    )
    return Plan(
        tuple(floors),
        tuple(doorways),
        tuple((spot.x, spot.y) for spot in export.columns),
        tuple((spot.x, spot.y) for spot in export.water),
    )


def _doubts(
    layout: Layout, passages: dict[int, list[Passage]], keys: dict[int, str]
) -> list[Doubt]:
    doubts = []
    if None in layout.notes:
        doubts.append(Doubt("", phrase("A note lies in no room, so it is with the story.")))
    for room, ways in passages.items():
        if not ways and len(passages) > 1:
            doubts.append(Doubt(keys[room], phrase("No door leads to this room.")))
        if any(way.end < 0 and not _is_way_out(layout, way) for way in ways):
            below = phrase("Stairs go down to a level that is not in the file.")
            doubts.append(Doubt(keys[room], below))
    return doubts
