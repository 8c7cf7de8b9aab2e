"""Keeping the Narrator's own monsters.

A form sends the whole record that it edits, with its fields laid over it, so that what the form
does not show comes through unchanged.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from eastmark.campaign.commands import command
from eastmark.rules.adventures.occupants import follow_rename, strike_out_kind
from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Label, Unit
from eastmark.rules.base.schema import FieldError
from eastmark.rules.catalogues.bonus import Bonus
from eastmark.rules.catalogues.classes import SpellList
from eastmark.rules.catalogues.hit_dice import parse_hit_dice
from eastmark.rules.catalogues.monsters import Amount, Gait, MonsterKind, Special, Variant
from eastmark.rules.catalogues.powers import Area, Effect, Level
from eastmark.rules.catalogues.spells import SpellId
from eastmark.rules.creatures.groups import add_monsters
from eastmark.rules.monsters.own import add_kind, adopt_kind, delete_kind, replace_kind
from eastmark.rules.monsters.routines import AttackRow, with_rows
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.records.fight import Band, HowMany, PreparedEncounter
from eastmark.rules.table import Table

Part = Literal["specials", "bonuses", "variants"]
Speeds = dict[Gait, Annotated[Amount, Unit("m|met(re|er)s?")] | None]
Rows = dict[str, AttackRow]
Shape = Literal["sphere", "cone", "line", "cube"]
AreaSize = Annotated[int, Between(1, 9_999), Unit("m|met(re|er)s?")]
MOST_SPELLS = 100


@dataclass(frozen=True)
class Pasted:
    kind: MonsterKind
    number: HowMany = 1
    hit_points: tuple[MostHitPoints, ...] = ()


Paste = Annotated[list[Pasted], Between(1, 200)]


def from_form(monster: MonsterKind, speeds: Speeds, attacks: Rows) -> MonsterKind:
    """The entry that the form of figures describes."""
    return replace(
        with_rows(monster, [*attacks.values()]),
        hit_dice=str(parse_hit_dice(monster.hit_dice)),
        hp_dice=monster.hp_dice and parse_dice(monster.hp_dice).text,
        movement_m={gait: metres for gait, metres in speeds.items() if metres is not None},
    )


@command
def save_figures(table: Table, monster: MonsterKind, speeds: Speeds, attacks: Rows) -> str:
    """An entry with no id is a new one."""
    kind = from_form(monster, speeds, attacks)
    if kind.id:
        old = table.game.monster_kind(kind.id)
        if (old.hit_dice, old.hp_dice) != (kind.hit_dice, kind.hp_dice):
            kind = replace(kind, hit_points=())  # They were listed for the old dice.
        save_traits(table, kind)
        return kind.id
    table.report("bestiary.added", name=kind.name)
    return add_kind(table.game, kind).id


@command
def save_traits(table: Table, monster: MonsterKind) -> None:
    old = table.game.monster_kind(monster.id)
    replace_kind(table.game, monster)
    table.report("bestiary.changed", name=monster.name)
    if rooms := follow_rename(table.game, old, monster):
        table.report("library.monster_renamed", number=len(rooms), name=monster.name)


@command
def save_special(
    table: Table,
    kind: Label,
    index: Count,
    special: Special,
    effect: Effect,
    lowest: Level,
    highest: Level,
    shape: Shape | None,
    size: AreaSize | None,
) -> None:
    """`effect` takes the place of its first. `shape` and `size` are its area's."""
    if lowest > highest:
        raise RuleError("the lowest level of its victims is above the highest")
    if special.save_bonus and not special.save:
        raise FieldError("is needed for a bonus to the save", ("special", "save"))
    if effect.save_halves and not special.save:
        raise FieldError("must be chosen if a save halves the damage", ("special", "save"))
    others = table.game.monster_kind(kind).specials
    taken = {other.id for at, other in enumerate(others) if at != index}
    edited = replace(
        special,
        id=special.id if special.id not in taken else f"own_{table.game.new_id()}",
        effects=(effect, *special.effects[1:]),
        area=Area(shape, size) if shape else None,
        victim_levels=(lowest, highest),
    )
    edited.check()
    _splice(table, kind, "specials", index, edited)


@command
def save_spells(
    table: Table,
    kind: Label,
    spells: Annotated[list[SpellId], Between(0, MOST_SPELLS)],
    spell_list: SpellList | None,
    caster_level: Level,
) -> None:
    """With a list and no `spells`, it has the usual ones."""
    old = table.game.monster_kind(kind)
    save_traits(
        table, replace(old, spells=tuple(spells), spell_list=spell_list, caster_level=caster_level)
    )


@command
def save_bonus(table: Table, kind: Label, index: Count, bonus: Bonus) -> None:
    _splice(table, kind, "bonuses", index, bonus)


@command
def save_variant(
    table: Table, kind: Label, index: Count, variant: Variant, caster_level: Level | None
) -> None:
    variant = replace(variant, caster_level=caster_level or 0)
    others = table.game.monster_kind(kind).variants
    if any(other.name == variant.name for at, other in enumerate(others) if at != index):
        raise RuleError("it already has a “{rank}”", rank=variant.name)
    if index >= len(others):
        free = all(other.id != variant.name for other in others)
        variant = replace(variant, id=variant.name if free else f"own_{table.game.new_id()}")
    _splice(table, kind, "variants", index, variant)


@command
def remove_part(table: Table, kind: Label, part: Part, index: Count) -> None:
    _splice(table, kind, part, index)


def _splice(table: Table, kind_id: str, part: Part, index: int, *new: object) -> None:
    """Put `new` in place of an entry's part. An index past the end adds it."""
    kind = table.game.monster_kind(kind_id)
    old = getattr(kind, part)
    change: dict[str, Any] = {part: (*old[:index], *new, *old[index + 1 :])}
    replace_kind(table.game, replace(kind, **change))
    table.report("bestiary.changed", name=kind.name)


@command
def delete_monster(table: Table, kind: Label) -> None:
    table.report("bestiary.deleted", name=delete_kind(table.game, kind).name)
    if rooms := strike_out_kind(table.game, kind):
        names = tuple(dict.fromkeys(rooms))
        table.report("library.monster_deleted", number=len(rooms), adventures=names)


@command
def keep_pasted(table: Table, monsters: Paste) -> str:
    return _adopt(table, monsters)[0].kind


@command
def fight_pasted(table: Table, monsters: Paste) -> None:
    for band in _adopt(table, monsters):
        add_monsters(table, band)


@command
def prepare_pasted(table: Table, monsters: Paste) -> None:
    name = ", ".join(dict.fromkeys(pasted.kind.name for pasted in monsters))[:60]
    bands = _adopt(table, monsters)
    table.game.prepared.append(PreparedEncounter(table.game.new_id(), name, bands))
    table.report("bestiary.prepared", name=name)


def _adopt(table: Table, monsters: list[Pasted]) -> list[Band]:
    bands = [
        Band(adopt_kind(table.game, pasted.kind).id, pasted.number, hit_points=pasted.hit_points)
        for pasted in monsters
    ]
    if len(kinds := {band.kind for band in bands}) == 1:
        table.report("bestiary.added", name=monsters[0].kind.name)
    else:
        table.report("bestiary.added_many", number=len(kinds))
    return bands
