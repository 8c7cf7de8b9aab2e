"""Plain tactics, for a group that attacks at one tap and for the forecast."""

from eastmark.rules.characters.character import Character
from eastmark.rules.combat import specials, turns
from eastmark.rules.combat.attack import attack, engaged_by, strikes_left
from eastmark.rules.combat.fight import Group
from eastmark.rules.combat.figures import kind_of
from eastmark.rules.combat.odds import odds
from eastmark.rules.combat.roster import at_random, enemies_of, friends_of, members
from eastmark.rules.creature import Creature
from eastmark.rules.errors import RuleError
from eastmark.rules.monsters.monster import Monster
from eastmark.rules.table import Table


def group_attack(table: Table, group: Group) -> None:
    fight = table.fight
    band = [m for m in members(fight, group) if m.id not in turns.finished(fight)]
    if not any(turns.can_act(fight, monster) for monster in band):
        raise RuleError(f"no {group.name.lower()} is left to act this assault")
    for monster in band:
        if turns.can_act(fight, monster) and monster.id not in turns.finished(fight):
            monster_acts(table, monster)


def monster_acts(table: Table, monster: Monster) -> None:
    """It uses a power that reaches everyone, once; otherwise it attacks an enemy at random."""
    if _use_power(table, monster):
        return
    while kind_of(table, monster).attacks and (targets := open_to_attack(table, monster)):
        if attack(table, monster, at_random(table, targets)) or not turns.can_act(
            table.fight, monster
        ):
            return
    table.report("action.waits", who=monster.name)
    turns.spend_action(table, monster)


def _use_power(table: Table, monster: Monster) -> bool:
    kind = kind_of(table, monster)
    for special in specials.actions_of(table, monster) if kind.specials else ():
        mark = f"tried:{monster.group}:{special.name}"
        victims = enemies_of(table, monster)
        if (
            special.effect == "summon"
            or not victims
            or not specials.has_quorum(table, monster, special)
        ):
            continue
        if special.trigger == "action_all" and mark not in table.fight.marks:
            table.fight.marks.append(mark)
            specials.use_special(table, monster, special.name)
            return True
        if not kind.attacks:
            specials.use_special(table, monster, special.name, at_random(table, victims))
            return True
    return False


def open_to_attack(table: Table, attacker: Creature) -> list[Creature]:
    """Standing enemies that it can reach. A berserker with none left turns on its friends."""
    targets = enemies_of(table, attacker)
    if not isinstance(attacker, Character):
        kind = kind_of(table, attacker)
        if not targets and "fights_friends" in kind.tags:
            targets = friends_of(table, attacker)
        if kind.most_targets and len(engaged := engaged_by(table, attacker)) >= kind.most_targets:
            targets = [target for target in targets if target.id in engaged]
    return [t for t in targets if not t.conditions or _reachable(table, attacker, t)]


def _reachable(table: Table, attacker: Creature, target: Creature) -> bool:
    if target.condition("fleeing"):
        return False
    strikes = strikes_left(table, attacker)
    return not any(odds(table, attacker, target, strike).problem for strike in strikes)
