"""Filling an adventure's empty rooms for a party of some level."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random
from typing import Annotated, TypeVar

from eastmark.language.terms import term
from eastmark.rules.adventures.shelf import update
from eastmark.rules.adventures.stock_lists import stock_lists
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between
from eastmark.rules.base.rolling import RandomRoller
from eastmark.rules.catalogues.money import CP_PER_GP, coins, coins_label
from eastmark.rules.catalogues.monsters import monster_kinds
from eastmark.rules.equipment.naming import set_name_and_plus
from eastmark.rules.magic.item_names import magic_called
from eastmark.rules.records.adventure import MOST_TABLES, Adventure, Occupants, Room
from eastmark.rules.records.game import Game
from eastmark.rules.records.item import Item
from eastmark.rules.records.random_table import RandomTable, Row
from eastmark.rules.table import Table
from eastmark.rules.treasure.rolling import roll_hoard

T = TypeVar("T")

TOP_LEVEL = 20
PartyLevel = Annotated[int, Between(1, TOP_LEVEL)]

_TREASURE_WITH_MONSTERS_IN_6 = 3
_TREASURE_UNGUARDED_IN_6 = 1
_MAGIC_IN_6 = 1
_WANDERING_MONSTERS, _WANDERING_SIGNS = 6, 2


def empty_rooms(game: Game, adventure: Adventure) -> list[Room]:
    """Those with no text and nothing in them, where play has left no mark."""
    touched = game.dungeons.marks_in(adventure.id)
    return [room for room in adventure.rooms if _is_bare(room) and room.key not in touched]


def _is_bare(room: Room) -> bool:
    return not (
        room.read_aloud
        or room.notes
        or room.monsters
        or room.traps
        or room.secrets
        or room.treasure
    )


def usual_level(game: Game) -> int:
    """The party's mean level, rounded down. Retainers do not count."""
    levels = [each.level for each in game.travellers() if each.retainer_morale is None]
    return max(1, sum(levels) // max(1, len(levels)))


def stock(table: Table, adventure: Adventure, party_level: int) -> None:
    """The first room is only dressed, so that the party can get in."""
    empty = empty_rooms(table.game, adventure)
    if not empty:
        raise RuleError("{name} has no empty room left to stock", name=adventure.name)
    stocker = _Stocker(table, party_level)
    entrance = adventure.rooms[0]
    filled = {
        room.key: stocker.dressed(room) if room is entrance else stocker.filled(room)
        for room in empty
    }
    rooms = tuple(filled.get(room.key, room) for room in adventure.rooms)
    table.report(
        "stocking.done",
        number=len(filled),
        level=party_level,
        monsters=sum(bool(room.monsters) for room in filled.values()),
        traps=sum(bool(room.traps) for room in filled.values()),
        treasure=sum(bool(room.treasure) for room in filled.values()),
    )
    stocked = replace(adventure, rooms=rooms)
    update(table.game, _with_wanderers(stocked, {room.level for room in empty}, stocker))


def _with_wanderers(adventure: Adventure, levels: set[int], stocker: "_Stocker") -> Adventure:
    """Those of these levels that have no wandering table share a new one."""
    ids = {table.id for table in adventure.tables}
    wanting = {level for level in levels if adventure.levels[level].wandering not in ids}
    if not wanting or len(ids) >= MOST_TABLES:
        return adventure
    new_id = next(name for n in count(1) if (name := f"wandering_{n}") not in ids)
    return replace(
        adventure,
        tables=(*adventure.tables, stocker.wandering_table(new_id)),
        levels=tuple(
            replace(level, wandering=new_id) if number in wanting else level
            for number, level in enumerate(adventure.levels)
        ),
    )


class _Stocker:
    """Deals from shuffled packs, so that a small dungeon keeps the proportions and repeats little.

    A large one takes thousands of rolls. They follow from one, so that only that one is saved.
    """

    def __init__(self, table: Table, party_level: int) -> None:
        self._random = Random(str(table.roll("4d1000", term("roll.lot"), by=None).faces))
        self._table = Table(table.game, RandomRoller(self._random))
        lists = stock_lists()
        self._tier = lists.tier(party_level)
        self._kinds = [each for each in lists.monsters if each.id in self._tier.numbers]
        self._fillings = self._pack(
            (self._lair, self._lair, self._trapped, self._odd, self._quiet, self._quiet)
        )
        self._denizens = self._pack(self._kinds)
        self._traps = self._pack(lists.traps)
        self._oddities = self._pack(lists.oddities)
        self._dressing = self._pack(lists.dressing)
        self._hiding_places = self._pack(lists.hiding_places)
        self._signs = self._pack(lists.signs)
        self._magic = self._pack(self._tier.magic)
        self._guarded = self._chance(_TREASURE_WITH_MONSTERS_IN_6)
        self._unguarded = self._chance(_TREASURE_UNGUARDED_IN_6)
        self._enchanted = self._chance(_MAGIC_IN_6)

    def filled(self, room: Room) -> Room:
        return next(self._fillings)(room)

    def dressed(self, room: Room) -> Room:
        return replace(room, read_aloud=next(self._dressing).read_aloud)

    def wandering_table(self, table_id: str) -> RandomTable:
        texts: list[str] = [
            term("stocking.wanderers", dice=self._tier.numbers[each.id], monsters=each.name)
            for each in self._random.sample(self._kinds, _WANDERING_MONSTERS)
        ]
        texts += [sign.read_aloud for sign in islice(self._signs, _WANDERING_SIGNS)]
        rows = tuple(Row(roll, roll, text) for roll, text in enumerate(texts, 1))
        return RandomTable(table_id, term("roll.wandering_monsters"), f"1d{len(rows)}", rows)

    def _lair(self, room: Room) -> Room:
        denizen = next(self._denizens)
        number = self._roll(self._tier.numbers[denizen.id])
        return replace(
            self.dressed(room),
            notes=denizen.notes,
            monsters=(Occupants(monster_kinds()[denizen.id].name, str(number), denizen.id),),
            treasure=self._treasure() if next(self._guarded) else "",
        )

    def _trapped(self, room: Room) -> Room:
        detail, tier = next(self._traps), self._tier
        trap = detail.trap
        if detail.wounds:
            damage = tier.blast_damage if trap.falls_on == "all" else tier.trap_damage
            trap = replace(trap, hazard=replace(trap.hazard, damage=damage))
        return replace(
            room,
            read_aloud=detail.read_aloud,
            notes=detail.notes,
            traps=(trap,),
            treasure=self._treasure() if trap.guards == "treasure" else "",
        )

    def _odd(self, room: Room) -> Room:
        oddity = next(self._oddities)
        return replace(room, read_aloud=oddity.read_aloud, notes=oddity.notes)

    def _quiet(self, room: Room) -> Room:
        if next(self._unguarded):
            room = replace(room, notes=next(self._hiding_places).notes, treasure=self._treasure())
        return self.dressed(room)

    def _treasure(self) -> str:
        hoard = roll_hoard(self._table, self._roll(self._tier.treasure_gp))
        piles = ((getattr(hoard.coins, coin), coin) for coin in coins())
        lines: list[str] = [coins_label(coin, number) for number, coin in piles if number]
        lines += map(as_listed, hoard.items)
        if next(self._enchanted):
            lines.append(magic_label(next(self._magic)))
        return term("stocking.treasure", things=tuple(lines))

    def _roll(self, dice: str) -> int:
        return self._table.roll(dice, term("roll.lot"), by=None).total

    def _pack(self, cards: Sequence[T]) -> Iterator[T]:
        while True:
            yield from self._random.sample(cards, len(cards))

    def _chance(self, in_6: int) -> Iterator[bool]:
        return self._pack([face < in_6 for face in range(6)])


def as_listed(valuable: Item) -> str:
    """As the treasure reader takes it, in any language."""
    name, worth = valuable.name, coins_label("gp", (valuable.value_cp or 0) // CP_PER_GP)
    if valuable.quantity == 1:
        return term("stocking.valuable", item=name, worth=worth)
    return term("stocking.valuables", number=valuable.quantity, item=name, worth=worth)


def magic_label(name: str) -> str:
    """The term for one of a tier's magic items."""
    if not (item := magic_called(name)):
        item = Item(0)
        set_name_and_plus(item, name, None)
        item.name = ""
    return item.label
