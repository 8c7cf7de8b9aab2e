"""A part of a campaign, wrapped for another device."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Annotated, ClassVar

from eastmark.campaign.table_rules import TableRules, rules_to_send
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Name, Notes
from eastmark.rules.base.schema import FieldError, copy_of
from eastmark.rules.base.text import fold, quoted
from eastmark.rules.base.time import DAY
from eastmark.rules.catalogues.adventurers import printed_kind
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.catalogues.places import PlaceId
from eastmark.rules.catalogues.spells import Spell
from eastmark.rules.catalogues.switches import SwitchId, switches
from eastmark.rules.equipment.magic_items import as_players_know
from eastmark.rules.records.adventure import Adventure
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import DailyUse
from eastmark.rules.records.fight import PreparedEncounter
from eastmark.rules.records.game import MOST_CHARACTERS, Game
from eastmark.rules.records.map_marks import Pin
from eastmark.rules.records.person import MOST_PEOPLE, Person
from eastmark.rules.records.versions import Tally

# Begins the name of the sender of a sheet that came with no tally.
UNCOUNTED = "v"


@dataclass
class Parcel:
    """`monsters` and `spells` are the sender's own. Conditions run by the sender's `clock`.

    `people` are those of the `adventure`. `tallies` go by character id, and version 1 sent none. A
    lone character who first came without one has that first sheet as its `origin`, at clock 0.
    """

    FORMAT: ClassVar[str] = "eastmark-share"

    clock: Count = 0
    characters: Annotated[list[Character], Between(0, MOST_CHARACTERS)] = field(
        default_factory=list
    )
    spells: list[Spell] = field(default_factory=list)
    encounter: PreparedEncounter | None = None
    monsters: list[MonsterKind] = field(default_factory=list)
    switches: dict[SwitchId, bool] | None = None
    place: PlaceId | None = None
    place_notes: Notes = ""
    pin: Pin | None = None
    adventure: Adventure | None = None
    people: Annotated[list[Person], Between(0, MOST_PEOPLE)] = field(default_factory=list)
    table_rules: TableRules | None = None
    tallies: dict[Name, Tally] = field(default_factory=dict)
    origin: Character | None = None

    @property
    def is_sent_back(self) -> bool:
        """A player's device sends no rules. Nor did version 1, but it sent no tallies either."""
        return bool(self.tallies) and self.table_rules is None

    def tally_of(self, character: Character) -> Tally:
        """A sheet without one is known again by what it holds."""
        if tally := self.tallies.get(str(character.id)):
            return tally
        return {f"{UNCOUNTED}{zlib.crc32(encode([self.clock, character]).encode()):x}": 1}

    def check(self) -> None:
        parts = (
            self.characters,
            self.encounter,
            self.monsters,
            self.place,
            self.pin,
            self.adventure,
        )
        if not any(parts) and self.switches is None:
            raise RuleError("it holds nothing")
        if len({character.id for character in self.characters}) < len(self.characters):
            raise FieldError("two have the same id", ("characters",))
        own = {kind.id for kind in self.monsters}
        for index, band in enumerate(self.encounter.bands if self.encounter else ()):
            if band.kind not in own and not printed_kind(band.kind):
                path = ("encounter", "bands", index, "kind")
                raise FieldError("there is no monster {name}", path, name=quoted(band.kind))


def of_characters(
    game: Game, characters: list[Character], keys: Sequence[Mapping[int, int]] = ()
) -> Parcel:
    """`keys` give each character's items their numbers. See `merging.outgoing` for the tallies."""
    if not characters:
        raise RuleError("there is nobody to share")
    copies = [copy_of(as_players_know(character)) for character in characters]
    ids = dict(zip((character.id for character in copies), count(1)))
    for at, character in enumerate(copies):
        numbers = iter([keys[at][item.id] for item in character.items]) if keys else count(1)
        # Small ids that repeat make a short link. They are replaced on arrival anyway.
        renumber(character, ids, numbers.__next__)
    lists = [held for character in copies for held in character.magic.lists]
    lists += [item.magic.spell_ids for c in copies for item in c.items if item.magic]
    return Parcel(game.clock, copies, _own_spells(game, lists), table_rules=rules_to_send(game))


def of_monster(game: Game, kind: MonsterKind) -> Parcel:
    return Parcel(monsters=[kind], spells=_own_spells(game, [kind.spells]))


def of_encounter(game: Game, encounter: PreparedEncounter) -> Parcel:
    kinds = {band.kind for band in encounter.bands}
    monsters = [kind for kind in game.bestiary if kind.id in kinds]
    lists = [kind.spells for kind in monsters] + [band.spells or () for band in encounter.bands]
    things = encounter.hoard.items if encounter.hoard else ()
    lists += [tuple(item.magic.spell_ids) for item in things if item.magic]
    return Parcel(encounter=encounter, monsters=monsters, spells=_own_spells(game, lists))


def of_adventure(game: Game, adventure: Adventure) -> Parcel:
    """Play's marks stay behind, and so does its pin."""
    # Only this parcel needs them.
    from eastmark.rules.monsters.mentions import monsters_named
    from eastmark.rules.people.casts import cast_of

    people = cast_of(game, adventure)
    kinds = {band.kind for room in adventure.rooms for band in room.monsters}
    kinds |= {person.kind for person in people}
    rows = [row for table in adventure.tables for row in table.rows]
    named = monsters_named("\n".join(row.text for row in rows), game.bestiary)
    kinds |= {row.kind for row in rows} | {mention.kind for mention in named}
    monsters = [kind for kind in game.bestiary if kind.id in kinds]
    lists: list[Iterable[str]] = [kind.spells for kind in monsters]
    # A scroll in a room's treasure names its spell in words.
    hoards = fold("\n".join(room.treasure for room in adventure.rooms))
    lists.append([spell.id for spell in game.spells if fold(spell.name) in hoards])
    spells = _own_spells(game, lists)
    return Parcel(
        adventure=replace(adventure, pin=None), people=people, monsters=monsters, spells=spells
    )


def _own_spells(game: Game, lists: Iterable[Iterable[str]]) -> list[Spell]:
    """Those named in any of the lists, with their reverses."""
    named = {spell for held in lists for spell in held}
    return [spell for spell in game.spells if spell.id in named or spell.reverse_of in named]


def of_switches(game: Game) -> Parcel:
    return Parcel(switches={switch: game.switches.get(switch, False) for switch in switches()})


def renumber(character: Character, ids: dict[int, int], new_item_id: Callable[[], int]) -> None:
    """Give a character its id from `ids` and its items new ones, keeping what refers to them."""
    character.id = ids[character.id]
    for condition in character.conditions:
        condition.source = None if condition.source is None else ids.get(condition.source)
    items: dict[int | None, int] = {}
    for item in character.items:
        fresh = new_item_id()
        items[item.id], item.id = fresh, fresh
    for item in character.items:
        item.inside = items.get(item.inside)


def retime(character: Character, then: int, now: int) -> None:
    """What had an hour to run there has an hour to run here."""
    for condition in character.conditions:
        condition.shift(now - then)
    used_today = (gift for gift, day in character.gifts_used if day == then // DAY)
    character.gifts_used = [(gift, now // DAY) for gift in used_today]
    powers = (use.power for use in character.daily_uses if use.day == then // DAY)
    character.daily_uses = [DailyUse(power, now // DAY) for power in powers]
    for item in character.items:
        if magic := item.magic:
            today = (use.power for use in magic.daily_uses if use.day == then // DAY)
            item.magic = replace(magic, daily_uses=tuple(DailyUse(p, now // DAY) for p in today))
