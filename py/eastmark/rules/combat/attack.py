"""Rolling an attack and applying it."""

from eastmark.language.phrases import counted_phrase
from eastmark.language.terms import term
from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Fact
from eastmark.rules.base.results import Event, Modifier, Roll
from eastmark.rules.combat import specials
from eastmark.rules.combat.magic_weapons import (
    VORPAL_FROM,
    bane_bonus,
    bane_modifiers,
    try_for_the_head,
)
from eastmark.rules.combat.movement import engage
from eastmark.rules.combat.odds import MANNERS, PLAIN, Odds, Situation, backstab_of, odds
from eastmark.rules.combat.reach import OBSTACLES, OF_DISTANCE, obstacle
from eastmark.rules.combat.strikes import (
    attacks_left,
    engaged_by,
    strikes_left,
)
from eastmark.rules.creatures import turns
from eastmark.rules.creatures.charm import betray
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.creatures.conditions import lay_condition
from eastmark.rules.creatures.figures import has_trait, is_immune, modifiers
from eastmark.rules.creatures.guards import extra_damage, reveal, turns_blow_aside
from eastmark.rules.creatures.harm import apply_resistances, can_harm, disturb, wound
from eastmark.rules.creatures.strike import Strike
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.fight import Blow
from eastmark.rules.table import Table

_STANCES = {"charge": "charging", "mounted_charge": "charging", "defensive": "defending"}


def attack(
    table: Table,
    attacker: Creature,
    target: Creature,
    key: str = "",
    situation: Situation = PLAIN,
    dealt: int | None = None,
) -> bool:
    """One strike, or the rest of a monster's routine. Returns whether its assault is over.

    `dealt` is the damage of one strike that a player has rolled and worked out; 0 is a miss.
    """
    turns.require_able(table, attacker)
    if target.dead:
        raise RuleError("{who} is already dead", who=target.name)
    chosen = strikes_left(table, attacker, target, key)[: None if dealt is None else 1]
    if not chosen:
        raise RuleError("{who} has no attack to make", who=attacker.name)
    if not situation.overrules_distance:
        chosen = _within_distance(table, attacker, target, chosen)
    parting = bool(target.conditions) and is_parting(table, attacker, target, chosen[0])
    if not parting:
        _check_spread(table, attacker, target)
    for strike in chosen[:1] if parting else chosen:
        _strike(table, attacker, target, strike, situation, parting, dealt)
        if not target.standing or not turns.can_act(table.fight, attacker):
            break
    finished = not parting and attacks_left(table, attacker) <= 0
    if finished:
        turns.finish(table, attacker)
    else:
        turns.settle(table)
    return finished


def _within_distance(
    table: Table, attacker: Creature, target: Creature, chosen: list[Strike]
) -> list[Strike]:
    obstacles = [obstacle(table, attacker, target, strike) for strike in chosen]
    if all(found in OF_DISTANCE for found in obstacles):
        raise _cannot_attack(attacker, target, OBSTACLES[obstacles[0]])
    return [s for s, found in zip(chosen, obstacles, strict=True) if found not in OF_DISTANCE]


def _cannot_attack(attacker: Creature, target: Creature, problem: str) -> RuleError:
    return RuleError(
        "{who} cannot attack {target}: {problem}",
        who=attacker.name,
        target=target.name,
        problem=problem,
    )


def is_parting(table: Table, attacker: Creature, target: Creature, strike: Strike) -> bool:
    """One melee blow an assault at someone fleeing costs no action."""
    if not (target.condition("fleeing") and "melee" in strike.tags):
        return False
    return not any(blow.free and blow.actor == attacker.id for blow in table.fight.blows)


def _check_spread(table: Table, attacker: Creature, target: Creature) -> None:
    most = combatant(table, attacker).most_targets
    if most and target.id not in (engaged := engaged_by(table, attacker)) and len(engaged) >= most:
        raise RuleError(
            counted_phrase(
                "{who} can fight only {number} opponent in an assault",
                "{who} can fight only {number} opponents in an assault",
                most,
                who=attacker.name,
            )
        )


def touch(table: Table, attacker: Creature, target: Creature, thrown: Strike | None = None) -> bool:
    """An attack roll that does no damage of its own, for a spell: unarmed, unless `thrown`."""
    chance = odds(table, attacker, target, thrown or combatant(table, attacker).touch())
    facts = _facts(attacker, target, thrown.name if thrown else term("strike.touch"))
    table.under_way = Event("attack.under_way", facts)
    rolls, hit = _roll_to_hit(table, attacker, chance, term("roll.touch"))
    table.under_way = None
    key = "attack.touches" if hit else "attack.misses"
    table.report(key, *rolls, **facts)
    if not thrown:
        engage(table, attacker, target)
    return hit


def _facts(attacker: Creature, target: Creature, weapon: str) -> dict[str, Fact]:
    return {"attacker": attacker.name, "target": target.name, "weapon": weapon}


def _roll_to_hit(
    table: Table, attacker: Creature, chance: Odds, purpose: str
) -> tuple[list[Roll], bool]:
    if chance.automatic:
        return [], True
    roll = table.roll("1d20", purpose, attacker, chance.modifiers, chance.target)
    roll.target_from = chance.armor
    hit = chance.hits_on(table.rules, roll.rolled) ^ roll.overruled
    if hit != roll.passed:
        roll.natural = True
    return [roll], hit


def _strike(
    table: Table,
    attacker: Creature,
    target: Creature,
    strike: Strike,
    situation: Situation,
    parting: bool,
    dealt: int | None,
) -> None:
    chance = odds(table, attacker, target, strike, situation)
    if chance.problem:
        raise _cannot_attack(attacker, target, chance.problem)
    facts = _facts(attacker, target, strike.name)
    table.under_way = Event("attack.under_way", facts)
    if not parting:
        turns.begin_action(table, attacker)
    if situation.manner in _STANCES and not attacker.dead:
        lay_condition(table, attacker, _STANCES[situation.manner])
    combatant(table, attacker).spend_on(strike, target)
    if attacker.conditions:
        reveal(table, attacker)
    if turns_blow_aside(table, attacker, target):
        table.fight.blows.append(Blow(attacker.id, strike.key, target.id, False, parting))
        table.under_way = None
        return
    purpose = term("roll.parting_blow" if parting else "roll.attack")
    rolls, hit = (
        _roll_to_hit(table, attacker, chance, purpose) if dealt is None else ([], dealt > 0)
    )
    table.fight.blows.append(Blow(attacker.id, strike.key, target.id, hit, parting))
    natural = rolls[0].rolled if rolls else 0
    if hit:
        _apply_hit(table, attacker, target, strike, situation, chance, rolls, dealt)
    elif natural == 1 and table.rules.fumbles:
        table.report("attack.fumbles", *rolls, **facts)
        combatant(table, attacker).fumble(strike)
    else:
        table.report("attack.misses", *rolls, **facts)
    if hit and natural == 20:
        combatant(table, target).after_natural_20()
    if target.conditions:
        betray(table, attacker, target)
    if "melee" in strike.tags and "no_roll" not in strike.tags:
        engage(table, attacker, target)
    table.under_way = None


def _apply_hit(
    table: Table,
    attacker: Creature,
    target: Creature,
    strike: Strike,
    situation: Situation,
    chance: Odds,
    rolls: list[Roll],
    dealt: int | None,
) -> None:
    facts = _facts(attacker, target, strike.name)
    plus = strike.plus + bane_bonus(table, strike, target)
    plus = max(plus, has_trait(table, attacker, "magic_weapon"))
    if not can_harm(table, target, strike.tags, plus):
        table.report("attack.harmless", *rolls, **facts)
        return
    if dealt:
        damage = Roll(term("roll.damage"), str(dealt), (), dealt)
        apply_resistances(table, target, damage, strike.tags)
        _deal(table, target, strike, damage, [damage] if damage.total != dealt else [], facts)
    elif strike.damage is None:
        table.report("attack.touches", *rolls, **facts)
        disturb(table, target)
    else:
        critical = _is_critical(table, attacker, target, chance, rolls)
        damage = _roll_damage(table, attacker, target, strike, situation, chance, critical)
        _deal(table, target, strike, damage, [*rolls, damage], facts, critical)
    if strike.vorpal and rolls and rolls[0].rolled >= VORPAL_FROM:
        try_for_the_head(table, attacker, target)
    combatant(table, attacker).after_hitting(strike, target)
    specials.after_hit(table, attacker, target, strike)


def _deal(
    table: Table,
    target: Creature,
    strike: Strike,
    damage: Roll,
    shown: list[Roll],
    facts: dict[str, Fact],
    critical: bool = False,
) -> None:
    hp_a_point = combatant(table, target).HP_A_POINT if "hull" in strike.tags else 1
    key = "attack.hull" if hp_a_point > 1 else "attack.critical" if critical else "attack.hits"
    table.report(key, *shown, damage=damage.total, **facts)
    wound(table, target, damage.total * hp_a_point, strike.tags)


def _is_critical(
    table: Table, attacker: Creature, target: Creature, chance: Odds, rolls: list[Roll]
) -> bool:
    lowest = VORPAL_FROM if chance.vorpal else 20
    if not rolls or rolls[0].rolled < lowest or table.rules.critical == "none":
        return False
    if is_immune(table, target, ("critical",)):
        return False
    if table.rules.critical == "double" or chance.vorpal:
        return True
    second, confirmed = _roll_to_hit(table, attacker, chance, term("roll.confirm_critical"))
    rolls += second
    return confirmed


def _roll_damage(
    table: Table,
    attacker: Creature,
    target: Creature,
    strike: Strike,
    situation: Situation,
    chance: Odds,
    critical: bool,
) -> Roll:
    dice = combatant(table, attacker).damage_dice(strike, target)
    bonuses = [
        m for m in strike.to_damage + modifiers(table, attacker, "damage", chance.tags) if m[1]
    ]
    bonuses += bane_modifiers(table, strike, target)
    damage = roll_blow(table, attacker, strike, situation, dice, bonuses, critical)
    combatant(table, attacker).adjust_damage(strike, target, damage)
    apply_resistances(table, target, damage, strike.tags)
    return damage


def roll_blow(
    table: Table,
    attacker: Creature,
    strike: Strike,
    situation: Situation,
    dice: str,
    bonuses: list[Modifier],
    critical: bool,
) -> Roll:
    """The damage, as far as it does not hang on the target."""
    if critical and table.rules.critical == "confirmed_maximum":
        damage = Roll(
            term("roll.maximum_damage"),
            parse_dice(dice).text,
            (),
            parse_dice(dice).maximum,
            bonuses,
        )
    else:
        damage = table.roll(dice, term("roll.damage"), attacker, bonuses)
    # Damage is doubled once at most.
    if critical and table.rules.critical == "double":
        damage.adjust_to(
            damage.total * 2, term("modifier.doubled", cause=term("modifier.critical"))
        )
    elif situation.manner in ("mounted_charge", "dive"):
        damage.adjust_to(
            damage.total * 2, term("modifier.doubled", cause=MANNERS[situation.manner][0])
        )
    elif backstab := backstab_of(table, attacker, strike, situation):
        factor = backstab.damage_factor
        damage.adjust_to(damage.total * factor, term("modifier.backstab_damage", factor=factor))
    damage.modifiers += extra_damage(table, attacker)
    return damage
