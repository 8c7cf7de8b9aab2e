"""The Narrator's hand on any creature: hit points, conditions and hazards."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.language.terms import term
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between, Label, Name, Typed
from eastmark.rules.base.rolling import Side
from eastmark.rules.base.text import edited
from eastmark.rules.base.time import ASSAULTS_IN, TimeUnit
from eastmark.rules.catalogues.bonus import Bonus, Figure
from eastmark.rules.catalogues.classes import Attribute
from eastmark.rules.catalogues.conditions import ConditionId
from eastmark.rules.catalogues.hazard import Hazard
from eastmark.rules.catalogues.monsters import ArmorClass
from eastmark.rules.catalogues.spells import SpellId
from eastmark.rules.catalogues.tags import Element, tag_name
from eastmark.rules.catalogues.wares import WeaponId
from eastmark.rules.characters.attributes import lose_attribute
from eastmark.rules.characters.levels import lose_level
from eastmark.rules.combat import hazards
from eastmark.rules.creatures import harm, turns
from eastmark.rules.creatures.conditions import end, lay_and_report
from eastmark.rules.creatures.groups import change_side
from eastmark.rules.creatures.roster import members
from eastmark.rules.magic.library import spell_by_id
from eastmark.rules.magic.memory import prepared_spells
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Creature, HitPoints, MostHitPoints
from eastmark.rules.records.fight import Metres
from eastmark.rules.records.monster import Monster
from eastmark.rules.records.non_player import Alias, NonPlayer, Shown
from eastmark.rules.table import Table


@command
def set_hit_points(table: Table, creature: Creature, hit_points: HitPoints) -> None:
    harm.set_hit_points(table, creature, hit_points)
    turns.settle(table)


@command
def damage(
    table: Table, creature: Creature, amount: DiceText, element: Element | None = None
) -> None:
    """Plain damage is taken as typed; only an element meets resistances."""
    roll = table.roll(amount, term("roll.damage"))
    roll.adjust_to(max(0, roll.total), term("modifier.at_least", least=0))
    if element:
        harm.suffer(table, creature, roll, tag_name(element), [element])
    else:
        table.report(
            "harm.takes", *([roll] if roll.faces else []), who=creature.name, damage=roll.total
        )
        harm.wound(table, creature, roll.total)
    turns.settle(table)


@command
def heal(table: Table, creature: Creature, amount: DiceText) -> None:
    roll = table.roll(amount, term("roll.healing"), creature)
    harm.heal(table, creature, roll.total, term("roll.healing"), *([roll] if roll.faces else []))


@command
def add_condition(
    table: Table,
    creature: Creature,
    kind: ConditionId,
    duration: DiceText | None = None,
    unit: TimeUnit = "assaults",
    name: Label = "",
    changes: dict[Figure, Adjustment | None] | None = None,
) -> None:
    """`name` and `changes` describe a condition of the Narrator's own."""
    if kind == "custom" and not name:
        raise RuleError("give the condition a name")
    own = kind == "custom"
    bonuses = tuple(Bonus(to, value) for to, value in (changes or {}).items() if value and own)
    rolls = [table.roll(duration, term("roll.duration"))] if duration else []
    assaults = rolls[0].total * ASSAULTS_IN[unit] if rolls else None
    lay_and_report(
        table, creature, kind, assaults, name=name if own else "", bonuses=bonuses, rolls=rolls
    )
    turns.settle(table)


@command
def remove_condition(table: Table, creature: Creature, kind: ConditionId, name: Label = "") -> None:
    end(table, creature, lambda condition: (condition.kind, condition.name) == (kind, name))
    turns.settle(table)


@command
def fall(table: Table, creature: Creature, metres: Annotated[Metres, Typed.DICE]) -> None:
    hazards.fall(table, creature, metres)
    turns.settle(table)


@command
def expose(table: Table, victims: list[Creature], hazard: Hazard) -> None:
    if not victims:
        raise RuleError("choose who is caught in it")
    hazards.expose(table, victims, hazard)
    turns.settle(table)


@command
def drain(
    table: Table,
    character: Character,
    attribute: Attribute | None = None,
    points: Annotated[int, Between(1, 25), Typed.DICE] = 1,
) -> None:
    """Points of an attribute, or else one level."""
    if attribute:
        lose_attribute(table, character, attribute, points)
    else:
        lose_level(table, character)
    turns.settle(table)


@command
def take_rank(table: Table, creature: Creature, in_front: bool) -> None:
    creature.in_front = in_front
    table.report("ranks.front" if in_front else "ranks.behind", who=creature.name)


@command
def set_spells(table: Table, monster: Monster, spells: list[SpellId]) -> None:
    """Those that it has in memory now."""
    monster.magic.prepared = [spell_by_id(table.game, spell).id for spell in spells]
    if monster.magic.declared not in {s.id for s in prepared_spells(table.game, monster)}:
        monster.magic.declared = None
    table.report("magic.prepares", caster=monster.name, number=len(spells))


@command
def edit_monster(
    table: Table,
    monster: NonPlayer,
    name: Name,
    most_hit_points: Annotated[MostHitPoints, Typed.DICE],
    side: Side,
    armor_class: ArmorClass | None = None,
    arms: WeaponId | None = None,
    weapon: DiceText | None = None,
    whole_group: bool = False,
) -> None:
    """With `whole_group`, the rest of its group are armed alike."""
    monster.name, monster.max_hp = edited(monster.name, name), most_hit_points
    monster.hp = min(monster.hp, most_hit_points)
    monster.armor_class = armor_class
    if isinstance(monster, Monster):
        for member in _group_of(table, monster) if whole_group else [monster]:
            member.in_hand = member.in_hand if member.arms == arms else None
            member.arms, member.weapon = arms, weapon
        change_side(table, monster, side)
    monster.side = side
    table.report("fight.edited", who=monster.name)


@command
def show_to_players(
    table: Table, monster: NonPlayer, shown: Shown, known_as: Alias = "", whole_group: bool = False
) -> None:
    for member in _group_of(table, monster) if whole_group else [monster]:
        member.shown, member.known_as = shown, known_as
    who = table.fight.group(monster.group).label if whole_group else monster.name
    table.report(f"fight.shown_{shown}", who=who)
    if known_as:
        table.report("fight.known_as", name=known_as)


def _group_of(table: Table, monster: NonPlayer) -> list[Monster]:
    return members(table.fight, table.fight.group(monster.group))
