"""Encounters made ready for later."""

from collections.abc import Sequence
from dataclasses import replace

from eastmark.language.terms import id_of, term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_NAME, LONGEST_NOTES
from eastmark.rules.creatures.distances import note_where_met
from eastmark.rules.creatures.groups import add_monsters, new_group, spells_at_dawn
from eastmark.rules.creatures.lighting import natural_settings
from eastmark.rules.creatures.roster import open_fight
from eastmark.rules.records.fight import Band, Group, PreparedEncounter
from eastmark.rules.records.game import Game
from eastmark.rules.records.monster import Monster
from eastmark.rules.table import Table
from eastmark.rules.treasure.hoards import add_to_site


def prepared_encounter(game: Game, encounter_id: int) -> PreparedEncounter:
    for encounter in game.prepared:
        if encounter.id == encounter_id:
            return encounter
    raise RuleError("that encounter is no longer here")


def as_prepared(table: Table) -> PreparedEncounter:
    """The fight as it is set up, with every monster unhurt and its spells in memory."""
    fight = table.fight
    monsters = [monster for monster in fight.monsters if not monster.has("follows")]
    if not monsters:
        raise RuleError("there are no monsters to keep")
    alike: dict[Band, list[Monster]] = {}
    for monster in monsters:
        alike.setdefault(_band_of(table, monster), []).append(monster)
    bands = [_all_of(table, band, same) for band, same in alike.items()]
    name = fight.name or fight.group(monsters[0].group).name
    return PreparedEncounter(
        table.game.new_id(),
        name if len(name) <= LONGEST_NAME else name[:LONGEST_NAME],
        bands,
        natural_settings(fight),
        fight.notes,
        fight.distance_m,
        fight.surprised,
        fight.outflanked,
        fight.hoard,
    )


def _band_of(table: Table, monster: Monster) -> Band:
    group, kind = table.fight.group(monster.group), table.game.kind_of(monster)
    spells = sorted(monster.magic.prepared + monster.magic.spent)
    return replace(
        Band.of(monster),
        title="" if id_of(group.name) or group.name == kind.name else group.name,
        spells=None if spells == sorted(spells_at_dawn(table.game, kind)) else tuple(spells),
        distance_m=group.distance_m,
        group=group.id,
    )


def _all_of(table: Table, band: Band, alike: list[Monster]) -> Band:
    """A band names its first few, so those whom the Narrator named come first."""
    usual = band.title or table.game.kind_of(alike[0]).name
    named = [m for m in alike if not id_of(m.name) and m.name != usual]
    hit_points = tuple(m.max_hp for m in named + [m for m in alike if m not in named])
    names = tuple(monster.name for monster in named)
    return replace(band, number=len(alike), hit_points=hit_points, names=names)


def set_the_scene(table: Table, encounter: PreparedEncounter) -> None:
    fight = open_fight(table, encounter.settings)
    fight.name, fight.notes, fight.distance_m = (
        encounter.name,
        encounter.notes,
        encounter.distance_m,
    )
    fight.surprised = encounter.surprised and [*encounter.surprised]
    fight.outflanked = [*encounter.outflanked]
    fight.hoard = encounter.hoard


def bring_on(table: Table, encounter: PreparedEncounter) -> None:
    """As a new fight, or as reinforcements in the one under way."""
    bands = encounter.bands
    if (fight := table.game.fight) is None:
        set_the_scene(table, encounter)
    else:
        if encounter.notes not in fight.notes:
            fight.notes = f"{fight.notes}\n\n{encounter.notes}".strip()[:LONGEST_NOTES]
        # A second wave of the same encounter brings no second hoard.
        if encounter.hoard and not (fight.hoard and fight.hoard.includes(encounter.hoard)):
            add_to_site(fight, encounter.hoard)
        bands = [
            replace(band, distance_m=encounter.distance_m) if band.distance_m is None else band
            for band in bands
        ]
    add_bands(table, bands)


def add_bands(table: Table, bands: Sequence[Band]) -> None:
    groups: dict[int, Group] = {}
    for band in bands:
        if band.group and band.group not in groups:
            name = _group_name(table, [other for other in bands if other.group == band.group])
            groups[band.group] = new_group(table, name, band.distance_m)
        add_monsters(table, band, groups.get(band.group))
    note_where_met(table.fight)


def _group_name(table: Table, bands: list[Band]) -> str:
    first = bands[0]
    if first.title or len({band.kind for band in bands}) == 1:
        return first.title or table.game.monster_kind(first.kind).name
    return term("name.rivals" if first.side == "foes" else "name.allies")
