"""Putting the rooms together: the monsters that they share, their exits, and the tables."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from eastmark.language.phrases import counted_phrase, phrase
from eastmark.language.terms import term
from eastmark.readers.draft import Doubt, Draft
from eastmark.readers.modules.exits import Finder, exits_in
from eastmark.readers.modules.figured import stat_blocks_in
from eastmark.readers.modules.lists import MOST_TABLES, Listed, tables_in
from eastmark.readers.modules.named import MOST_OF_EACH, named_monsters
from eastmark.readers.modules.outline import Outline, Part, RoomText
from eastmark.readers.modules.remainder import Remainder
from eastmark.readers.modules.rooms import Contents, at_most, texts_of
from eastmark.readers.stat_blocks.cleaning import bare
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_TEXT
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.monsters.mentions import MonsterNames
from eastmark.rules.records.adventure import (
    LONGEST_PROSE,
    Adventure,
    DungeonLevel,
    Exit,
    Occupants,
    Room,
)
from eastmark.rules.records.random_table import RandomTable


class Kinds:
    """The module's own monsters, each once however often its figures are printed."""

    def __init__(self) -> None:
        self.by_figures: dict[str, MonsterKind] = {}
        self.names = MonsterNames()
        self._named: set[str] = set()

    def id_of(self, kind: MonsterKind) -> str:
        figures = encode(replace(kind, notes=""))
        if figures not in self.by_figures:
            self.by_figures[figures] = own = replace(kind, id=f"module_{len(self.by_figures) + 1}")
            if own.name not in self._named:
                self._named.add(own.name)
                self.names.add(own)
        return self.by_figures[figures].id


class Assembly:
    """What is outside the rooms is read once; `room` and `draft` may be asked again."""

    def __init__(self, outline: Outline) -> None:
        self.kinds = Kinds()
        self._outline = outline
        self._parts = (outline.whole, *outline.levels)
        self._left = [Remainder(part.paragraphs) for part in self._parts]
        self._rumours: list[str] = []
        self._listed: list[tuple[int, Listed]] = []
        for at, (part, left) in enumerate(zip(self._parts, self._left, strict=True)):
            found = [*islice(tables_in(part.paragraphs), MOST_TABLES + 1)]
            self._listed += ((at, listed) for listed in left.take_rumours(found, self._rumours))
        tables = [(at, listed, listed.table) for at, listed in self._listed if listed.table]
        for at, listed, table in tables[:MOST_TABLES]:
            self._left[at].strike_out(listed, table.name)
        self._apart = {
            self.kinds.id_of(figured.kind)
            for part in self._parts
            for figured in stat_blocks_in(_notes(part)).monsters
        }

    def room(self, text: RoomText, contents: Contents, find: Finder) -> tuple[Room, list[str]]:
        doubts = [*contents.doubts]
        monsters = [
            Occupants(each.kind.name, each.number, self.kinds.id_of(each.kind), each.hit_points)
            for each in contents.figured
        ]
        figured = [band.name for band in monsters]
        named, unsure = named_monsters(contents.notes, self.kinds.names, figured)
        if not (named or monsters):
            named, unsure = named_monsters(contents.aloud, self.kinds.names, figured)
        exits, secrets, unknown = exits_in([*contents.notes, *contents.aloud], find)
        doubts += unsure
        doubts += (
            phrase("An exit leads to {key}, but no room has that key.", key=key) for key in unknown
        )
        secrets = [each.replace("¤", "…") for each in secrets if len(each) <= LONGEST_TEXT]
        room = Room(
            text.key,
            text.name,
            text.level,
            *texts_of(text),
            exits=at_most(exits, doubts),
            monsters=at_most([*monsters, *named], doubts),
            traps=at_most(contents.traps, doubts),
            secrets=at_most(secrets, doubts),
            treasure=contents.treasure,
        )
        return room, [*dict.fromkeys(doubts)]

    def draft(
        self, rooms: list[Room], doubts: list[Doubt], in_rooms: list[tuple[str, Listed]]
    ) -> Draft:
        outline, apart = self._outline, self._listed
        every = [*(("", listed) for _at, listed in apart), *in_rooms]
        doubts = [*outline.doubts, *_unreached(rooms), *doubts]
        doubts += (Doubt(key, text) for key, listed in every for text in listed.doubts)
        doubts += (Doubt(key, text) for key, listed in every for text in self._unfigured(listed))
        tables = {
            at: replace(listed.table, id=f"table_{at + 1}")
            for at, (_key, listed) in enumerate(every)
            if listed.table
        }
        if len(tables) > MOST_TABLES:
            tables = dict([*tables.items()][:MOST_TABLES])
            text = phrase("Tables after the first {most} were left as text.", most=MOST_TABLES)
            doubts.append(Doubt("", text))
        if not outline.whole.name:
            doubts.insert(0, Doubt("", phrase("No title was found above the first room.")))
        used = self._apart | {band.kind for room in rooms for band in room.monsters}
        adventure = Adventure(
            name=outline.whole.name or term("plan.untitled"),
            notes=self._left[0].text,
            rumours=tuple(self._rumours),
            levels=tuple(
                DungeonLevel(part.name, self._left[at].text, _wandering(at, part, apart, tables))
                for at, part in enumerate(outline.levels, 1)
            ),
            rooms=(*map(_with_a_way_out, rooms[:1]), *rooms[1:]),
            tables=tuple(tables.values()),
        )
        kinds = [kind for kind in self.kinds.by_figures.values() if kind.id in used]
        return Draft(adventure, kinds, doubts)

    def _unfigured(self, listed: Listed) -> Iterator[str]:
        if not (listed.table and listed.is_wandering):
            return
        for row in listed.table.rows:
            for band in named_monsters([row.text], self.kinds.names, [])[0]:
                if not band.kind:
                    yield phrase(
                        "{table}, row {row}: {monster} has no stats here or in the book.",
                        table=listed.table.name,
                        row=row.rolls,
                        monster=band.name,
                    )

    def outside_rooms(self) -> list[str]:
        """As it was printed, with its rumours and tables."""
        levels = (text for part in self._outline.levels for text in (part.name, _notes(part)))
        return [_notes(self._outline.whole), *levels]


def _notes(part: Part) -> str:
    text = "\n".join(filter(None, part.paragraphs))
    if len(text) > LONGEST_PROSE:
        raise RuleError(
            "over {most} characters in a row belong to no room; leave some of them out",
            most=LONGEST_PROSE,
        )
    return text


def _with_a_way_out(room: Room) -> Room:
    if len(room.exits) == MOST_OF_EACH or any(not way.to for way in room.exits):
        return room
    return replace(room, exits=(*room.exits, Exit()))


def _wandering(
    place: int, level: Part, apart: list[tuple[int, Listed]], tables: dict[int, RandomTable]
) -> str:
    """The table that names the level, or else one printed in it, or else one for the whole."""
    printed = re.search(r"\d{1,2}", level.name)
    number = int(printed[0]) if printed else place
    choices = [
        (0 if listed.levels else 1 if owner else 2, at)
        for at, (owner, listed) in enumerate(apart)
        if listed.is_wandering and at in tables
        if (number in listed.levels if listed.levels else owner in (0, place))
    ]
    return tables[min(choices)[1]].id if choices else ""


def _unreached(rooms: list[Room]) -> Iterator[Doubt]:
    reached = {way.to for room in rooms for way in room.exits}
    lone = [room.key for room in rooms if not room.exits and room.key not in reached]
    if lone and len(rooms) > 1:
        text = counted_phrase(
            "The text names no exit to or from {number} room. You can go there from the list.",
            "The text names no exit to or from {number} rooms. You can go there from the list.",
            len(lone),
        )
        yield Doubt("", text)


class Directory:
    """Finds a room by its key or its name, first on the level of the room that asks."""

    def __init__(self, rooms: list[RoomText]) -> None:
        self._keys: dict[tuple[int | None, str], str] = {}
        for room in rooms:
            name = re.sub(r"^(?:the|el|la|los|las) ", "", bare(room.name))
            for word in filter(None, (_plain(room.key), _plain(room.printed), name)):
                self._keys.setdefault((room.level, word), room.key)
                self._keys.setdefault((None, word), room.key)

    def find(self, asker: RoomText, written: str) -> str | None:
        """Empty for the room that asks."""
        word = _plain(written) if re.search(r"\d", written) else written
        key = self._keys.get((asker.level, word)) or self._keys.get((None, word))
        if key is None and word.isdigit() and (prefix := re.match(r"\d+[-.]", asker.printed)):
            key = self._keys.get((asker.level, prefix[0] + word))
        return "" if key == asker.key else key


def _plain(key: str) -> str:
    """ "A-03" is "a3"."""
    return re.sub(r"(?<=[a-z])-|(?<!\d)0+(?=\d)", "", key.lower())
