"""A room's fight, and what is left in the room after it."""

from dataclasses import replace

from eastmark.language.terms import term
from eastmark.rules.adventures.moving import pass_through
from eastmark.rules.adventures.occupants import is_personal_name, own_name
from eastmark.rules.adventures.whereabouts import (
    Whereabouts,
    kind_of,
    mention_of,
    title_of,
    whereabouts,
)
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_NOTES
from eastmark.rules.combat.prepared import add_bands
from eastmark.rules.combat.spoils import is_beaten
from eastmark.rules.creatures.roster import open_fight
from eastmark.rules.records.adventure import Room
from eastmark.rules.records.fight import MOST_MONSTERS, Band
from eastmark.rules.records.monster import Monster
from eastmark.rules.table import Table
from eastmark.rules.world.wandering import settings_for

# The book's 2d6 × 3 m is for corridors and caverns. This one is ours.
ACROSS_A_ROOM = "1d4*3"
_LONGEST_TITLE = 120


def start_fight(table: Table) -> None:
    """If wanderers are being fought here already, the room's own join them."""
    game, here = table.game, whereabouts(table.game)
    room = here.room
    if game.fight and here.expedition.fighting == room.key:
        raise RuleError("they are in the fight already")
    bands = [*here.marks.survivors] or _rolled_bands(table, room)
    bands = [band for band in bands if kind_of(game, band.kind)]
    if here.marks.cleared or not bands:
        raise RuleError("nothing here has stats to fight with")
    if not game.fight:
        fight = open_fight(table, settings_for(game, "underground"))
        title = title_of(room)
        fight.name = title if len(title) <= _LONGEST_TITLE else room.key
        fight.notes = str(room.notes or room.read_aloud)[:LONGEST_NOTES]
        fight.foes_alerted = here.marks.alerted
        fight.distance_m = table.roll(ACROSS_A_ROOM, term("roll.distance"), by=None).total
    add_bands(table, bands)
    unhurt = dict(here.marks.unhurt if here.marks.survivors else ())
    for monster in table.fight.monsters[-sum(band.number for band in bands) :]:
        monster.max_hp = max(monster.max_hp, unhurt.get(monster.name, 0))
    here.expedition.fighting = room.key


def _rolled_bands(table: Table, room: Room) -> list[Band]:
    bands = []
    for band in room.monsters:
        if kind := kind_of(table.game, band.kind):
            number = table.roll(band.number, term("roll.number_appearing")).total
            names = (band.name,) if number == 1 and is_personal_name(band, kind) else ()
            number = max(1, min(MOST_MONSTERS, number))
            title = own_name(band, kind)
            bands.append(
                Band(kind.id, number, hit_points=band.hit_points, names=names, title=title)
            )
    return bands


def note_outcome(table: Table) -> None:
    """Before the fight is closed. A party that has fled is back in the room that it came from."""
    here = whereabouts(table.game)
    _mark_survivors(table, here)
    back = here.expedition.came_from
    if back and _has_fled(table):
        pass_through(here, back)
        table.report("dungeon.falls_back", room=mention_of(here.room))


def _has_fled(table: Table) -> bool:
    party = table.game.travellers()
    gone = [c for c in party if c.condition("fleeing") or c.condition("fled")]
    return bool(gone) and all(c in gone or not c.able for c in party)


def _mark_survivors(table: Table, here: Whereabouts) -> None:
    """Foes who are not beaten stay, as hurt as they are."""
    key, here.expedition.fighting = here.expedition.fighting, ""
    if not key or all(room.key != key for room in here.adventure.rooms):
        return
    titles = {band.title for band in here.marks_of(key).survivors} | {
        own_name(band, kind)
        for band in here.adventure.room(key).monsters
        if (kind := kind_of(table.game, band.kind))
    }
    left: dict[Band, list[Monster]] = {}
    for monster in table.fight.monsters:
        if monster.side == "foes" and not is_beaten(monster):
            group = table.fight.group(monster.group).name
            band = replace(Band.of(monster), title=group if group in titles else "")
            left.setdefault(band, []).append(monster)
    survivors = tuple(_as_they_are(band, alike) for band, alike in left.items())
    unhurt = tuple((m.name, m.max_hp) for alike in left.values() for m in alike if m.hp < m.max_hp)
    here.mark(key, cleared=not survivors, survivors=survivors, unhurt=unhurt)


def _as_they_are(band: Band, alike: list[Monster]) -> Band:
    hit_points, names = zip(*((monster.hp, monster.name) for monster in alike), strict=True)
    return replace(band, number=len(alike), hit_points=hit_points, names=names)
