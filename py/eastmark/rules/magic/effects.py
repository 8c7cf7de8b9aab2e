"""One handler for each effect that a spell can have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import cycle, islice

from eastmark.rules.characters.character import Character
from eastmark.rules.combat.attack import touch
from eastmark.rules.combat.conditions import end, inflict
from eastmark.rules.combat.figures import level_of, tags_of
from eastmark.rules.combat.harm import disturb, heal, suffer
from eastmark.rules.combat.saves import saves
from eastmark.rules.creature import Creature
from eastmark.rules.dice import parse_dice
from eastmark.rules.magic.spells import Effect, Spell
from eastmark.rules.magic.targets import affects, curable, hit_dice_of, missile_count
from eastmark.rules.results import Roll
from eastmark.rules.table import Table
from eastmark.rules.world.time import ASSAULTS_IN, DAY, TURN, WEEK

MONTH = 30 * DAY
MOST_NAMED = 16


@dataclass
class Casting:
    """A spell taking effect. With no `targets`, it is cast on no creature that the app tracks."""

    table: Table
    caster: Character
    spell: Spell
    targets: Sequence[Creature]

    @property
    def tags(self) -> tuple[str, ...]:
        return (*self.spell.tags, self.caster.alignment)

    @cached_property
    def duration(self) -> Roll | None:
        """Rolled once for all targets, when first needed."""
        spell = self.spell
        if not spell.timed:
            return None
        levels = [("Level", (spell.duration_per_level or 0) * self.caster.level)]
        return self.table.roll(
            spell.duration or "0", f"Duration in {spell.unit}", self.caster, levels
        )

    @property
    def assaults(self) -> int | None:
        if self.duration is None:
            return None
        return max(1, self.duration.total) * ASSAULTS_IN[self.spell.unit]

    @property
    def duration_rolls(self) -> list[Roll]:
        return [self.duration] if self.duration and self.duration.faces else []

    def roll(self, purpose: str = "") -> Roll:
        dice = self.spell.dice or "0"
        if self.spell.dice and self.spell.dice_per_level:
            parsed, level = parse_dice(dice), max(1, self.caster.level)
            number, sides, _ = parsed.handfuls[0]
            dice = f"{number * level}d{sides}" + (f"{parsed.bonus * level:+}" * bool(parsed.bonus))
        return self.table.roll(dice, purpose or self.spell.name, self.caster)

    def reaches(self, target: Creature) -> bool:
        """Past immunity and, for a hostile touch, an attack roll."""
        table, spell = self.table, self.spell
        if not affects(table, spell, target):
            table.report("harm.immune", who=target.name, cause=spell.name)
            return False
        needs_roll = spell.touch and spell.hostile and not target.has("helpless")
        return not needs_roll or touch(table, self.caster, target)

    def resisted_by(self, target: Creature) -> bool:
        save = self.spell.save if self.spell.target != "self" else None
        return bool(save and saves(self.table, target, save, self.spell.name, self.tags))

    def cancels(self, bearers: Sequence[Creature]) -> bool:
        """End the first opposite spell found on any of them."""
        for bearer in bearers:
            if opposite := bearer.condition(self.spell.counters or ""):
                bearer.conditions.remove(opposite)
                self.table.report("magic.cancels", spell=self.spell.name, other=opposite.label)
                return True
        return False

    def lay(self, target: Creature, kind: str | None) -> None:
        """With no kind of its own, the condition bears the spell's name."""
        spell, before = self.spell, len(target.conditions)
        condition = inflict(
            self.table,
            target,
            kind or "spell",
            self.assaults,
            source=self.caster,
            level=self.caster.level,
            name="" if kind else spell.name,
            bonuses=spell.bonuses,
        )
        facts = {"who": target.name, "condition": condition.label}
        if len(target.conditions) == before:
            self.table.report("magic.renewed", *self.duration_rolls, **facts)
        elif self.assaults:
            self.table.report(
                "condition.begins_for", *self.duration_rolls, assaults=self.assaults, **facts
            )
        else:
            self.table.report("condition.begins", **facts)

    def show_dice(self) -> None:
        """Roll for the Narrator to apply."""
        if self.spell.dice:
            roll = self.roll()
            self.table.report("magic.rolls", roll, spell=self.spell.name, total=roll.total)


def _names(creatures: Sequence[Creature]) -> str:
    names = ", ".join(creature.name for creature in creatures[:MOST_NAMED])
    return names + "…" * (len(creatures) > MOST_NAMED)


def _remind(casting: Casting) -> None:
    casting.show_dice()
    for target in casting.targets:
        if casting.reaches(target) and not casting.resisted_by(target) and casting.spell.timed:
            casting.lay(target, None)


def _detect(casting: Casting) -> None:
    table, spell = casting.table, casting.spell
    if spell.timed:
        casting.lay(casting.caster, None)
    present = [c for c in table.game.combatants() if c is not casting.caster and not c.dead]
    if found := [c for c in present if not tags_of(table, c).isdisjoint(spell.only)]:
        table.report("magic.detects", spell=spell.name, who=_names(found))


def _lay_condition(casting: Casting) -> None:
    table, spell = casting.table, casting.spell
    for target in casting.targets:
        if not casting.reaches(target) or casting.cancels([target]) or casting.resisted_by(target):
            continue
        casting.lay(target, spell.condition)
        for ailment in curable(spell, target):
            if saves(table, target, "spells", ailment.label, ailment.rule.tags):
                end(table, target, ailment.__eq__)


def _damage(casting: Casting) -> None:
    spell, damage = casting.spell, None
    for target in casting.targets:
        if not casting.reaches(target):
            continue
        saved = casting.resisted_by(target)
        if not saved or spell.save_halves:
            damage = damage or casting.roll()
            suffer(casting.table, target, damage, spell.name, spell.tags, halved=saved)


def _loose_missiles(casting: Casting) -> None:
    """Missiles beyond the targets named go round them again. They all fly at once."""
    table, spell = casting.table, casting.spell
    distinct = {target.id: target for target in casting.targets}.values()
    reached = {target.id for target in distinct if casting.reaches(target)}
    for target in islice(cycle(casting.targets), missile_count(casting.caster.level)):
        if target.id not in reached or target.dead or casting.resisted_by(target):
            continue
        shielded = any("stops_missiles" in c.rule.tags for c in target.conditions)
        if not (shielded and saves(table, target, "spells", spell.name, casting.tags)):
            suffer(table, target, casting.roll(), spell.name, spell.tags)


def _heal(casting: Casting) -> None:
    table, spell = casting.table, casting.spell
    for target in filter(casting.reaches, casting.targets):
        ailments = curable(spell, target)
        either = ailments and spell.dice and target.hp < target.max_hp
        if ailments and not (either and _prefers_healing(table, target)):
            end(table, target, ailments.__contains__)
        elif spell.dice:
            roll = casting.roll()
            heal(table, target, roll.total, spell.name, roll)


def _prefers_healing(table: Table, patient: Creature) -> bool:
    return table.choose("cure", patient.name, ("free", "heal")) == "heal"


def _put_to_sleep(casting: Casting) -> None:
    table, spell = casting.table, casting.spell
    by_hit_dice = table.rules.sleep_counts_hit_dice
    roll = casting.roll("Hit dice put to sleep" if by_hit_dice else "Creatures put to sleep")
    awake = [c for c in casting.targets if not c.condition("asleep")]
    immune = [c for c in awake if not affects(table, spell, c)]
    left, sleepers = roll.total, []
    for creature in sorted(awake, key=partial(hit_dice_of, table)):
        cost = max(1, level_of(table, creature)) if by_hit_dice else 1
        if creature not in immune and cost <= left:
            left -= cost
            if not casting.resisted_by(creature):
                sleepers.append(creature)
    for sleeper in sleepers:
        inflict(table, sleeper, "asleep", casting.assaults, source=casting.caster)
        disturb(table, sleeper)
    if not sleepers:
        table.report("magic.nobody_sleeps", roll)
    elif casting.assaults:
        rolls = (roll, *casting.duration_rolls)
        table.report("magic.sleep_for", *rolls, who=_names(sleepers), assaults=casting.assaults)
    else:
        table.report("magic.sleep", roll, who=_names(sleepers))
    if immune:
        table.report("magic.unaffected", who=_names(immune))


def charm_interval(victim: Creature) -> int:
    """The time between saves: the cleverer, the sooner."""
    if not isinstance(victim, Character):
        return WEEK
    intelligence = victim.score("int")
    return MONTH if intelligence <= 8 else WEEK if intelligence <= 12 else DAY


def _charm(casting: Casting) -> None:
    table, caster = casting.table, casting.caster
    for victim in casting.targets:
        if not casting.reaches(victim) or casting.resisted_by(victim):
            continue
        interval = charm_interval(victim)
        inflict(table, victim, "befriended", interval, source=caster)
        if not isinstance(victim, Character):
            # Monsters leave with the fight, so the caster keeps the date of the next save.
            name = f"Charm on {victim.name}"
            inflict(table, caster, "charm_kept", interval, source=victim, name=name)
        table.chronicle("magic.befriends", caster=caster.name, who=victim.name, assaults=interval)


def _change_light(casting: Casting, dark: bool) -> None:
    table = casting.table
    victims = [target for target in casting.targets if target is not casting.caster]
    if victims and casting.spell.dice:
        for victim in victims:
            if casting.reaches(victim) and not casting.resisted_by(victim):
                assaults = max(1, casting.roll("Turns of blindness").total) * TURN
                inflict(table, victim, "blind", assaults, source=casting.caster)
                table.report("magic.blinds", who=victim.name, assaults=assaults)
        return
    if not casting.cancels(table.game.combatants()):
        casting.lay(casting.caster, "magic_darkness" if dark else "magic_light")
    fight = table.game.fight
    if fight and dark != ("darkness" in fight.settings):
        fight.settings = [s for s in fight.settings if s not in ("darkness", "daylight")]
        if dark:
            fight.settings.append("darkness")
        table.report("magic.darkens" if dark else "magic.lights")


def take_effect(casting: Casting) -> None:
    effect = casting.spell.effect
    if casting.targets or effect in ("light", "darkness", "detect"):
        _HANDLERS[effect](casting)
        return
    for _ in range(missile_count(casting.caster.level) if effect == "missiles" else 1):
        casting.show_dice()
    if casting.spell.timed:
        casting.lay(casting.caster, None)


_HANDLERS: dict[Effect, Callable[[Casting], None]] = {
    "reminder": _remind,
    "condition": _lay_condition,
    "damage": _damage,
    "missiles": _loose_missiles,
    "heal": _heal,
    "sleep": _put_to_sleep,
    "charm": _charm,
    "light": partial(_change_light, dark=False),
    "darkness": partial(_change_light, dark=True),
    "detect": _detect,
}
