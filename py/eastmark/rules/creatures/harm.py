"""Damage, healing, unconsciousness and death.

Damage carries tags: "fire", "acid", "cold", "holy", "silver", and "weapon" for a blow or missile,
the only kind that needs magic to hurt some monsters.
"""

from collections.abc import Collection

from eastmark.language.terms import term
from eastmark.rules.base.results import Event, Roll, sum_of
from eastmark.rules.base.time import TURN
from eastmark.rules.catalogues.tags import ELEMENTS
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.creatures.conditions import (
    end,
    end_those_from,
    lay_condition,
    lift,
    spend_charges,
)
from eastmark.rules.creatures.figures import conditions_of, has_trait, is_immune, modifiers, tags_of
from eastmark.rules.records.creature import Condition, Creature
from eastmark.rules.records.journal import strike_out
from eastmark.rules.table import Table

# Far past any death, and well within what a save can hold.
DEEPEST_WOUND = -999


def can_harm(table: Table, victim: Creature, tags: Collection[str], plus: int = 0) -> bool:
    if is_immune(table, victim, tags):
        return False
    if "missile" in tags and not plus and has_trait(table, victim, "stops_plain_missiles"):
        return False
    if "holy" in tags:
        return not tags_of(table, victim).isdisjoint(("undead", "fiend"))
    return not ("weapon" in tags and combatant(table, victim).withstands_weapon(tags, plus))


def apply_resistances(table: Table, victim: Creature, damage: Roll, tags: Collection[str]) -> None:
    """Add the victim's resistances and weaknesses to a damage roll."""
    if conditions_of(table, victim):
        _apply_conditions(table, victim, damage, tags)
    changes = modifiers(table, victim, "damage_taken", tags)
    damage.modifiers += changes
    if combatant(table, victim).takes_half_damage:
        damage.adjust_to(damage.total // 2, term("modifier.half_damage"))
    # Only resistance to an element can stop all of it.
    plain = changes and modifiers(table, victim, "damage_taken", set(tags).difference(ELEMENTS))
    least = 0 if sum_of(changes) < sum_of(plain) else 1
    damage.adjust_to(max(least, damage.total), term("modifier.at_least", least=least))


def _apply_conditions(table: Table, victim: Creature, damage: Roll, tags: Collection[str]) -> None:
    lessened = sum(face > 1 for face in damage.faces)
    if "cold" in tags and has_trait(table, victim, "resists_cold"):
        damage.adjust_to(damage.total - lessened, term("modifier.resists_cold"))
    for condition in conditions_of(table, victim):
        rule = condition.rule
        if "fire" in tags and "resists_fire" in rule.traits:
            damage.adjust_to(damage.total - lessened, condition.label)
        if any(tag in tags for tag in rule.halves):
            damage.adjust_to(damage.total // 2, condition.label)
        if any(tag in tags for tag in rule.doubles):
            damage.adjust_to(damage.total * 2, condition.label)
        if rule.extra_harm:
            extra = table.roll(rule.extra_harm, condition.label)
            damage.modifiers.append((condition.label, extra.total))


def suffer(
    table: Table,
    victim: Creature,
    damage: Roll,
    cause: str,
    tags: Collection[str] = (),
    halved: bool = False,
) -> None:
    """Apply and report damage that is not an attack: a spell, a fall, a hug."""
    if not can_harm(table, victim, tags):
        table.report("harm.immune", who=victim.name, cause=cause)
        return
    own = Roll(damage.purpose, damage.dice, damage.faces, damage.rolled, [*damage.modifiers])
    if halved:
        own.adjust_to(own.total // 2, term("modifier.saved"))
    apply_resistances(table, victim, own, tags)
    table.report("harm.suffers", own, who=victim.name, cause=cause, damage=own.total)
    wound(table, victim, own.total, tags)


def wound(table: Table, victim: Creature, amount: int, tags: Collection[str] = ()) -> None:
    """Take hit points away, and report only what follows from that."""
    if victim.dead or amount <= 0:
        return
    for buffer in [c for c in victim.conditions if c.charges and "absorbs_damage" in c.rule.traits]:
        if taken := min(amount, buffer.charges):
            amount -= taken
            table.report("harm.absorbed", condition=buffer.label, damage=taken)
            spend_charges(table, victim, buffer, taken)
    was_up = victim.hp > 0
    victim.hp = max(DEEPEST_WOUND, victim.hp - amount)
    disturb(table, victim)
    end(table, victim, lambda condition: "ends_on_wound" in condition.rule.traits)
    if amount:
        combatant(table, victim).after_wound(amount, tags, was_up)


def kill(table: Table, victim: Creature) -> None:
    if victim.dead:
        return
    victim.hp = min(victim.hp, 0)
    victim.conditions, victim.magic.declared = [], None
    lay_condition(table, victim, "dead")
    dying = combatant(table, victim)
    (table.chronicle if dying.REVIVAL else table.report)(dying.DEATH, who=victim.name)
    dying.after_death()
    end_those_from(table, victim)


def is_bleeding(table: Table, creature: Creature) -> bool:
    return creature.hp <= 0 and combatant(table, creature).is_bleeding


def bar_to_healing(table: Table, patient: Creature) -> Condition | None:
    return next((c for c in conditions_of(table, patient) if "no_healing" in c.rule.traits), None)


def heal(table: Table, patient: Creature, amount: int, cause: str, *rolls: Roll) -> int:
    """Heal and report; any healing stops bleeding. Returns the hit points regained."""
    if patient.dead:
        table.report("harm.beyond_healing", *rolls, who=patient.name)
        return 0
    if bar := bar_to_healing(table, patient):
        table.report("harm.healing_barred", *rolls, who=patient.name, cause=bar.label)
        return 0
    before = patient.hp
    patient.hp = max(before, min(patient.max_hp, before + amount))
    table.report("harm.healed", *rolls, who=patient.name, cause=cause, hp=patient.hp - before)
    if patient.hp <= 0:
        lay_condition(table, patient, "stable")
    elif before <= 0:
        lift(patient, lambda condition: condition.kind in ("stable", "sinking"))
        table.report("harm.wakes", who=patient.name)
    return patient.hp - before


def set_hit_points(table: Table, creature: Creature, hp: int) -> None:
    """The Narrator's word: it raises the dead and ignores what blocks healing."""
    subject = combatant(table, creature)
    hp = min(creature.max_hp, hp if subject.GOES_BELOW_ZERO else max(0, hp))
    table.report("harm.set", who=creature.name, hp=hp)
    if hp < creature.hp and not creature.dead:
        wound(table, creature, creature.hp - hp)
        return
    creature.hp = hp
    if subject.lives_at(hp):
        take_back_death(table, creature)
    if hp > 0:
        lift(creature, lambda condition: condition.kind in ("stable", "sinking"))


def take_back_death(table: Table, creature: Creature) -> None:
    """The journal forgets a death that is corrected within a turn, and otherwise tells of both."""
    was_dead = lift(creature, lambda condition: condition.kind == "dead")
    revived = combatant(table, creature)
    if not (was_dead and revived.REVIVAL):
        return
    death = Event(revived.DEATH, {"who": creature.name})
    if not strike_out(table.game.journal, death, since=table.game.clock - TURN):
        table.chronicle(revived.REVIVAL, who=creature.name)


def disturb(table: Table, creature: Creature) -> None:
    """A hit or a failed save spoils a declared spell, except in a tied initiative."""
    fight = table.game.fight
    if not (fight and fight.simultaneous and creature.id in fight.ready):
        combatant(table, creature).lose_concentration()
