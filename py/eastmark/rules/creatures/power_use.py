"""`Use`: one use of a power, with the steps that all its effects share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.results import Roll
from eastmark.rules.base.rolling import Side
from eastmark.rules.base.time import ASSAULTS_IN, DAY
from eastmark.rules.catalogues.conditions import condition_kinds
from eastmark.rules.catalogues.hit_dice import parse_hit_dice
from eastmark.rules.catalogues.power_limits import ALWAYS
from eastmark.rules.catalogues.powers import Effect, Power
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.creatures.conditions import is_curse, lay_condition, report_laid, spend_charges
from eastmark.rules.creatures.figures import fights_for, is_immune, level_of, tags_of
from eastmark.rules.creatures.guards import barrier_against
from eastmark.rules.creatures.harm import suffer
from eastmark.rules.creatures.saves import saves
from eastmark.rules.records.creature import Condition, Creature, DailyUse
from eastmark.rules.records.game import Game
from eastmark.rules.table import Table

_RANKS = ("low_spell", "middle_spell", "high_spell")


def affects(table: Table, power: Power, creature: Creature, source: Creature | None = None) -> bool:
    """Whether it is of a kind and size that the power works on, and behind no barrier."""
    target = combatant(table, creature)
    if creature is not source and barrier_against(table, power, creature):
        return False
    if creature.dead or is_immune(table, creature, power.immunity_tags) or target.ignores(power):
        return False
    if power.most_hit_dice and target.hit_dice > parse_hit_dice(power.most_hit_dice).rank:
        return False
    tags = tags_of(table, creature)
    return tags.isdisjoint(power.spares) and not (power.only and tags.isdisjoint(power.only))


def notices(table: Table, power: Power, creature: Creature) -> bool:
    lowest, highest = power.victim_levels
    return lowest <= level_of(table, creature) <= highest


def curable(effect: Effect, creature: Creature) -> list[Condition]:
    """What is a curse yields to nothing else."""
    if effect.cures == "curse":
        return [*filter(is_curse, creature.conditions)]
    ailments = (c for c in creature.conditions if effect.cures in c.rule.tags)
    return [ailment for ailment in ailments if "curse" not in ailment.rule.tags]


def uses_left_today(game: Game, creature: Creature, power: Power) -> int | None:
    """None if there is no limit."""
    if power.uses_a_day is None:
        return None
    return max(
        0, power.uses_a_day - creature.daily_uses.count(DailyUse(power.id, game.clock // DAY))
    )


def spend_daily_use(game: Game, creature: Creature, power: Power) -> None:
    left = uses_left_today(game, creature, power)
    if left == 0:
        raise RuleError("{who} cannot use {power} again today", who=creature.name, power=power.name)
    if left:
        today = game.clock // DAY
        creature.daily_uses = [use for use in creature.daily_uses if use.day == today]
        creature.daily_uses.append(DailyUse(power.id, today))


def _allied(one: Creature, other: Creature) -> bool:
    return fights_for(one) == fights_for(other)


@dataclass
class Use:
    """`source` is any creature, or None for a trap. `harm` names it as the cause of damage.

    `hits` is a further test that a target must be put to, such as the attack roll for a touch.
    With `at_level` it works at that level, whoever uses it. `apply` fills in the rest.
    """

    table: Table
    power: Power
    source: Creature | None = None
    harm: str = ""
    hits: Callable[[Creature], bool] | None = None
    at_level: int | None = None
    option: str | None = None
    alone: bool = False
    raised: set[int] = field(default_factory=set)
    _reached: dict[int, bool] = field(default_factory=dict)
    _saved: dict[int, bool] = field(default_factory=dict)
    _damage: dict[Effect, Roll] = field(default_factory=dict)
    _durations: dict[Effect, Roll] = field(default_factory=dict)

    @property
    def level(self) -> int:
        if self.at_level is not None:
            return self.at_level
        return combatant(self.table, self.source).caster_level if self.source else 1

    @property
    def roller(self) -> Creature | Side:
        """The Narrator rolls for a trap."""
        return self.source or "foes"

    @property
    def save_tags(self) -> set[str]:
        """What a bonus to the save may depend on."""
        elements = (effect.element for effect in self.power.effects if effect.element)
        of_source = tags_of(self.table, self.source) if self.source else set()
        rank = _RANKS[(self.power.spell_level - 1) // 3 :][: bool(self.power.spell_level)]
        return of_source.union(self.power.tags, elements, rank)

    @property
    def spell_id(self) -> str:
        return self.power.id if self.power.spell_level else ""

    def dice(self, effect: Effect) -> str:
        if effect.by_hit_points and self.source:
            # In a tied initiative, one that has just fallen still breathes.
            return str(max(1, self.source.hp))
        return effect.dice_at(self.level)

    def roll(self, effect: Effect, purpose: str = "") -> Roll:
        usual = self.power.name if self.source else term("roll.damage")
        return self.table.roll(self.dice(effect), purpose or usual, self.roller)

    def damage(self, effect: Effect) -> Roll:
        """A spell, a blast or a trap rolls once for all. A claw or a gaze rolls for each victim."""
        once = self.power.spell_level or self.power.area or self.source is None
        if not once or effect not in self._damage:
            self._damage[effect] = self.roll(effect)
        return self._damage[effect]

    def duration(self, effect: Effect) -> tuple[int | None, list[Roll]]:
        """In assaults, with any dice that gave it. Only a spell has one time for all targets."""
        if not effect.timed:
            return None, []
        if not self.power.spell_level or effect not in self._durations:
            by_level = effect.time_by_level(self.level)
            self._durations[effect] = self.table.roll(
                effect.duration or "0",
                term("roll.duration_in", unit=term(f"unit.{effect.unit}")),
                self.roller,
                [(term("modifier.level"), by_level)],
            )
        roll = self._durations[effect]
        return max(1, roll.total) * ASSAULTS_IN[effect.unit], [roll] if roll.faces else []

    def reaches(self, target: Creature) -> bool:
        """Past immunity and `hits`. Each target is tested once."""
        if target.id not in self._reached:
            if not (reached := affects(self.table, self.power, target, self.source)):
                self.table.report("harm.immune", who=target.name, cause=self.power.name)
                self.wear_down_barrier(target)
            self._reached[target.id] = reached and (self.hits is None or self.hits(target))
        return self._reached[target.id]

    def wear_down_barrier(self, target: Creature) -> None:
        if barrier := barrier_against(self.table, self.power, target):
            spend_charges(self.table, target, barrier)

    def spares(self, effect: Effect, target: Creature) -> bool:
        """Whether the target's save, rolled if it matters, keeps this effect from it."""
        outcome = (effect.when or ALWAYS).outcome
        if outcome not in ("failed", "passed"):
            return False
        return self.resisted_by(target) == (outcome == "failed")

    def may_save(self, target: Creature) -> bool:
        power, source = self.power, self.source
        if not power.save or (power.friends_yield and source and _allied(source, target)):
            return False
        least = power.saves_from + self.level * power.saves_from_level
        return level_of(self.table, target) >= least

    def resisted_by(self, target: Creature) -> bool:
        """Each target saves once, for all the effects."""
        if target.id not in self._saved:
            self._saved[target.id] = self.rolls_save(target)
        return self._saved[target.id]

    def rolls_save(self, target: Creature) -> bool:
        power = self.power
        if not (power.save and self.may_save(target)):
            return False
        bonus = power.save_bonus + power.lone_save_bonus * self.alone
        return saves(self.table, target, power.save, power.name, self.save_tags, bonus)

    def hurt(self, effect: Effect, target: Creature, damage: Roll, halved: bool = False) -> None:
        tags = [*self.power.tags, effect.element] if effect.element else self.power.tags
        suffer(self.table, target, damage, self.harm or self.power.name, tags, halved)

    def cancels(self, effect: Effect, bearers: Sequence[Creature]) -> bool:
        """End the first opposite condition found on any of them."""
        for bearer in bearers:
            if opposite := bearer.condition(effect.counters or ""):
                bearer.conditions.remove(opposite)
                self.table.report("magic.cancels", spell=self.power.name, other=opposite.label)
                return True
        return False

    def mark(self, condition: Condition) -> None:
        """As this spell's work, which a dispelling weighs against its level."""
        if self.spell_id:
            condition.spell = self.spell_id
            condition.source_level = max(condition.source_level, self.level)

    def lay(
        self, effect: Effect, target: Creature, kind: str | None, charges: int = 0, name: str = ""
    ) -> None:
        """Lay a condition and report it. One of no kind bears `name`, or else the power's."""
        table, power, before = self.table, self.power, len(target.conditions)
        rule = condition_kinds()[kind or ("spell" if power.spell_level else "custom")]
        if kind and is_immune(table, target, rule.tags):
            table.report(
                "harm.immune", who=target.name, cause=term("cause.condition", name=rule.name)
            )
            return
        assaults, rolls = self.duration(effect)
        laid = lay_condition(
            table,
            target,
            rule.id,
            assaults,
            source=self.source,
            source_level=effect.capped(self.level),
            name=(name or power.name) if not kind or "named_for_cause" in rule.traits else "",
            bonuses=effect.bonuses,
            spell=self.spell_id,
            charges=charges,
        )
        if power.spell_level and len(target.conditions) == before:
            table.report("magic.renewed", *rolls, who=target.name, condition=laid.label)
        else:
            report_laid(table, target, laid, timed=assaults is not None, rolls=rolls)
