"""`apply`: the one way in which a spell, a special or a hazard takes effect.

A new kind of effect is a name in `catalogues.powers.EffectKind`, and a function in `ON_EACH`
or, if it weighs its targets against each other, in `group_effects.ON_GROUP`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from eastmark.language.terms import term
from eastmark.rules.catalogues.conditions import condition_kinds
from eastmark.rules.catalogues.power_limits import ALWAYS
from eastmark.rules.catalogues.powers import Effect, EffectKind, Power
from eastmark.rules.creatures import draining, mending
from eastmark.rules.creatures.charm import befriend
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.creatures.conditions import end
from eastmark.rules.creatures.distances import distance_between
from eastmark.rules.creatures.group_effects import ON_GROUP
from eastmark.rules.creatures.harm import kill
from eastmark.rules.creatures.picking import by_lot, chosen, suited, take_quotas
from eastmark.rules.creatures.power_use import Use, affects, curable, notices
from eastmark.rules.creatures.roster import enemies_of, friends_of
from eastmark.rules.creatures.saves import saves
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.fight import Facing
from eastmark.rules.table import Table

_MAY_FIND_NOTHING: tuple[EffectKind, ...] = (
    "heal", "raise", "restore", "recall", "dispel", "dispel_all",
)  # fmt: skip


def apply(use: Use, targets: Sequence[Creature]) -> None:
    """Effects on the whole group come first. Then each target meets the others, in order."""
    table, power, reported = use.table, use.power, len(use.table.events)
    use.alone = len(targets) == 1
    effects = _after_choosing(use)
    targets = take_quotas(use, [target for target in targets if notices(table, power, target)])
    for effect in by_lot(use, [e for e in effects if e.does in ON_GROUP or e.does == "narrated"]):
        if effect.does == "narrated":
            show_dice(use, effect)
        else:
            ON_GROUP[effect.does](use, effect, targets)
    on_each = [effect for effect in effects if effect.does in ON_EACH]
    for target in targets:
        if not (target.dead and (power.does("raise") or power.quotas)):
            _meet(use, [effect for effect in on_each if effect.falls_on == "targets"], target)
    for effect in on_each:
        for bystander in _bystanders(use, effect):
            _meet(use, [effect], bystander)
    if len(table.events) == reported and power.does(*_MAY_FIND_NOTHING):
        table.report("magic.nothing", spell=power.name)


def _after_choosing(use: Use) -> list[Effect]:
    if options := use.power.options:
        use.option = use.table.choose("option", use.power.name, options)
    return chosen(use)


def _bystanders(use: Use, effect: Effect) -> list[Creature]:
    table, source = use.table, use.source
    if not source or effect.falls_on == "targets":
        return []
    if effect.falls_on == "source":
        return [source]
    reach = use.power.reach_at(use.level)
    gaps = ((distance_between(table, source, foe), foe) for foe in enemies_of(table, source))
    return [foe for gap, foe in gaps if not (reach and gap and gap > reach)]


def _meet(use: Use, effects: list[Effect], target: Creature) -> None:
    if not effects:
        return
    reached = use.reaches(target)
    if not (reached or affects(use.table, use.power, target, use.source)):
        return
    possible = ["failed", "passed", "either"] if reached else ["missed"]
    possible += ["raised"] * (target.id in use.raised)
    effects = [e for e in suited(use, effects, target) if (e.when or ALWAYS).outcome in possible]
    # A save that stops them all comes before the die that would pick among them.
    if effects and use.power.lot and all(use.spares(effect, target) for effect in effects):
        return
    effects = by_lot(use, effects, target)
    if reached and not effects:
        use.table.report("harm.immune", who=target.name, cause=use.power.name)
    for effect in effects:
        if not target.dead:
            ON_EACH[effect.does](use, effect, target)


def apply_to_nobody(use: Use) -> None:
    """Aimed at no creature that the app tracks: roll for the Narrator, and keep the time."""
    if sustained := [effect for effect in use.power.effects if effect.does == "sustain"]:
        ON_GROUP["sustain"](use, sustained[0], [])
        return
    kept_time = False
    for effect in by_lot(use, _after_choosing(use)):
        if effect.does in ("light", "darkness", "detect", "summon"):
            ON_GROUP[effect.does](use, effect, [])
            continue
        for _missile in range(effect.missiles_at(use.level) * (effect.does != "raise")):
            show_dice(use, effect)
        if effect.timed and use.source and not kept_time:
            # The caster only keeps the time, and may yet come under the same spell.
            is_on_others = effect.bonuses or effect.condition
            name = term("name.on_others", name=use.power.name) if is_on_others else ""
            use.lay(replace(effect, bonuses=()), use.source, None, name=name)
            kept_time = True


def show_dice(use: Use, effect: Effect) -> None:
    if effect.has_amount:
        roll = use.roll(effect)
        use.table.report("magic.rolls", roll, spell=use.power.name, total=roll.total)


def _narrate(use: Use, effect: Effect, target: Creature) -> None:
    if not use.spares(effect, target) and effect.timed:
        use.lay(effect, target, None)


def _remind(use: Use, effect: Effect, target: Creature) -> None:
    if use.spares(effect, target):
        return
    name, text = use.power.name, use.power.text
    # Version 1 saved a pasted rider with a text that only repeats it: "On a hit: paralysis."
    if text.partition(": ")[2].casefold() == f"{name.casefold()}." or not text:
        use.table.report("special.suffered", who=target.name, special=name)
    else:
        aimed = term("name.aimed_at", name=name, target=target.name)
        use.table.report("special.reminder", special=aimed, text=text)


def _damage(use: Use, effect: Effect, target: Creature) -> None:
    saved = use.spares(effect, target)
    if not saved or effect.save_halves:
        use.hurt(effect, target, use.damage(effect), halved=saved)
    if target.dead and use.power.area and not saved:
        combatant(use.table, target).lose_belongings(use.power.save or "breath")


def _lay_condition(use: Use, effect: Effect, target: Creature) -> None:
    if use.cancels(effect, [target]) or use.spares(effect, target):
        return
    charges = 0
    if effect.has_amount and effect.condition and condition_kinds()[effect.condition].counts:
        roll = use.roll(effect)
        charges = max(1, roll.total)
        if roll.faces:
            use.table.report("magic.rolls", roll, spell=use.power.name, total=roll.total)
    use.lay(effect, target, effect.condition, charges)
    for ailment in curable(effect, target):
        if saves(use.table, target, "spells", ailment.label, ailment.rule.tags):
            end(use.table, target, ailment.__eq__)
    if "contagious" in use.power.tags:
        _spread(use, effect, target)


def _spread(use: Use, effect: Effect, victim: Creature) -> None:
    """The victim's friends save against spells at the sight, once a fight, or catch it too."""
    table, power = use.table, use.power
    name = term("cause.sight_of", name=power.name)
    sight = replace(power, id=f"sight:{power.id}"[:120], name=name, save="spells", tags=())
    for onlooker in friends_of(table, victim):
        if onlooker.condition(effect.condition or "") or not notices(table, sight, onlooker):
            continue
        if is_first_facing(table, use.source, sight, onlooker):
            apply(Use(table, sight, use.source), [onlooker])


def is_first_facing(table: Table, source: Creature | None, power: Power, victim: Creature) -> bool:
    """For what a victim faces once a fight from each kind of creature. It notes this time."""
    if not table.game.fight:
        return True
    facing = Facing(combatant(table, source).kind_id if source else "", power.id, victim.id)
    if facing in table.fight.memory.faced:
        return False
    table.fight.memory.faced.append(facing)
    return True


def _charm(use: Use, effect: Effect, target: Creature) -> None:
    if not use.spares(effect, target) and use.source:
        use.mark(befriend(use.table, use.source, target))


def _kill(use: Use, effect: Effect, target: Creature) -> None:
    if not use.spares(effect, target):
        kill(use.table, target)


ON_EACH: dict[EffectKind, Callable[[Use, Effect, Creature], None]] = {
    "narrated": _narrate,
    "reminder": _remind,
    "damage": _damage,
    "leech": draining.leech,
    "heal": mending.cure,
    "heal_fully": mending.heal_fully,
    "delay": mending.delay,
    "restore": mending.restore,
    "recall": mending.recall,
    "condition": _lay_condition,
    "charm": _charm,
    "death": _kill,
    "raise_score": draining.change_score,
    "set_score": draining.change_score,
    "drain_score": draining.drain_score,
    "drain_strength": draining.drain_strength,
    "drain_level": draining.drain_level,
}
