"""The number needed to hit, with everything that goes into it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.language.terms import term
from eastmark.rules.base.field_types import Adjustment, Between
from eastmark.rules.base.results import Modifier, sum_of
from eastmark.rules.catalogues import tables
from eastmark.rules.catalogues.ruleset import Rules
from eastmark.rules.combat.magic_weapons import VORPAL_FROM, bane_modifiers
from eastmark.rules.combat.movement import run_up_to
from eastmark.rules.combat.reach import shot_distance
from eastmark.rules.creatures.combatant import Backstab, combatant
from eastmark.rules.creatures.distances import IN_MELEE_M
from eastmark.rules.creatures.figures import (
    armor_class_parts,
    assault_move,
    attack_target,
    in_the_dark,
    modifiers,
    out_of_depth,
    tags_of,
)
from eastmark.rules.creatures.guards import hindrance_of, ward_of
from eastmark.rules.creatures.roster import enemies_of
from eastmark.rules.creatures.strike import LEAST_RANGE_M, Strike
from eastmark.rules.records.creature import Creature
from eastmark.rules.table import Table

Manner = Literal["", "charge", "mounted_charge", "defensive", "dive"]
RangeBand = Literal["short", "medium", "long"]

BANDS: dict[RangeBand, int] = {"short": 1, "medium": 0, "long": -1}
MANNERS: dict[Manner, Modifier] = {
    "charge": (term("modifier.charge"), 2),
    "mounted_charge": (term("modifier.mounted_charge"), 2),
    "defensive": (term("modifier.defensive"), -4),
    "dive": (term("modifier.dive"), 0),
}
FROM_BEHIND, BLINDED, UNDER_WATER, CHANGING_WEAPON = 2, 4, -4, -2
UNDER_WATER_ARMOR = 2
MOUNTED_CHARGE_M = 50


@dataclass(frozen=True)
class Situation:
    """What the Narrator says of one attack. With no `band`, the distance decides it.

    With `anyway`, the attack is made however near or far the target is.
    """

    manner: Manner = ""
    behind: bool = False
    band: RangeBand | None = None
    cover: Annotated[int, Between(0, 4)] = 0
    other: Adjustment = 0
    anyway: bool = False

    @property
    def overrules_distance(self) -> bool:
        return self.anyway or self.band is not None or self.manner == "mounted_charge"


PLAIN = Situation()


@dataclass(slots=True)
class Odds:
    """`target` is the table's figure for the modified roll; `needed` is on the bare die."""

    modifiers: list[Modifier]
    armor: list[Modifier]
    target: int
    automatic: bool
    problem: str
    tags: set[str]
    vorpal: bool = False

    @property
    def needed(self) -> int:
        return self.target - sum_of(self.modifiers)

    def hits_on(self, rules: Rules, face: int) -> bool:
        if (face == 20 and rules.critical != "none") or (self.vorpal and face >= VORPAL_FROM):
            return True
        return face >= self.needed and not (face == 1 and rules.fumbles)

    def percent(self, rules: Rules) -> int:
        if self.problem or self.automatic:
            return 0 if self.problem else 100
        return 5 * sum(self.hits_on(rules, face) for face in range(1, 21))


def range_band(strike: Strike, metres: int | None) -> RangeBand:
    """A shot from too near has no bonus, and one from too far the worst penalty."""
    if metres is None or metres < LEAST_RANGE_M or not strike.ranges_m:
        return "medium"
    reaches = zip(BANDS, strike.ranges_m, strict=True)
    return next((band for band, reach in reaches if metres <= reach), "long")


def odds(
    table: Table, attacker: Creature, target: Creature, strike: Strike, situation: Situation = PLAIN
) -> Odds:
    settings = table.game.fight.settings if table.game.fight else []
    about_target = strike.tags.union(settings, tags_of(table, target))
    about_attacker = strike.tags | tags_of(table, attacker)
    if situation.behind:
        about_attacker.add("behind")
    found = strike.to_hit + modifiers(table, attacker, "attack", about_target)
    if strike.bane:
        found += bane_modifiers(table, strike, target)
    found += modifiers(table, target, "attacked", about_attacker.union(settings))
    armor = armor_class_parts(table, target, about_attacker)
    problem = (
        strike.problem
        or hindrance_of(table, attacker)
        or ward_of(table, attacker, target, about_attacker)
    )
    if situation is not PLAIN:
        found += situation_modifiers(table, attacker, strike, situation)
    if strike.draws and table.game.fight and table.fight.assault:
        found += (
            []
            if attacker.condition("changed_weapon")
            else [(term("modifier.changed_weapon"), CHANGING_WEAPON)]
        )
    if strike.ranges_m:
        band = situation.band or range_band(strike, shot_distance(table, attacker, target))
        found.append((term(f"modifier.{band}_range"), BANDS[band]))
    if settings:
        found += _surroundings(table, attacker, target)
        armor += (
            [(term("modifier.under_water"), UNDER_WATER_ARMOR)]
            if out_of_depth(table, target)
            else []
        )
    aim = strike.target_ac0 or attack_target(table, attacker)
    automatic = "no_roll" in strike.tags or _defenceless(table, target)
    needed = tables.against(aim, sum_of(armor))
    found = [modifier for modifier in found if modifier[1]]
    return Odds(found, armor, needed, automatic, problem, about_target, strike.vorpal)


def manners_open(table: Table, attacker: Creature, strike: Strike) -> list[Manner]:
    """Those that the rules allow it. The Narrator may still ask for any."""
    fighter = combatant(table, attacker)
    gaps = [run_up_to(table, attacker, enemy) for enemy in enemies_of(table, attacker)]
    run_up = max((MOUNTED_CHARGE_M if gap is None else gap for gap in gaps), default=0)
    reach = IN_MELEE_M + assault_move(table, attacker)
    in_a_move = any(gap is None or IN_MELEE_M < gap <= reach for gap in gaps)
    allowed: dict[Manner, bool] = {
        "charge": fighter.uses_stances and (in_a_move or bool(attacker.condition("charging"))),
        "defensive": fighter.uses_stances,
        "mounted_charge": bool(attacker.condition("mounted")) and run_up >= MOUNTED_CHARGE_M,
        "dive": fighter.dives,
    }
    return [manner for manner in allowed if allowed[manner] and "melee" in strike.tags]


def backstab_of(
    table: Table, attacker: Creature, strike: Strike, situation: Situation
) -> Backstab | None:
    from_behind = situation.behind and "melee" in strike.tags
    return combatant(table, attacker).backstab if from_behind else None


def situation_modifiers(
    table: Table, attacker: Creature, strike: Strike, situation: Situation
) -> list[Modifier]:
    found = [MANNERS[situation.manner]] if situation.manner else []
    if backstab := backstab_of(table, attacker, strike, situation):
        found.append((term("modifier.backstab"), backstab.to_hit))
    elif situation.behind:
        found.append((term("modifier.from_behind"), FROM_BEHIND))
    if "missile" in strike.tags:
        found.append((term("modifier.cover"), -situation.cover))
    return [*found, (term("modifier.narrator"), situation.other)]


def _surroundings(table: Table, attacker: Creature, target: Creature) -> list[Modifier]:
    found: list[Modifier] = []
    # Darkness is blindness, and counts once for someone who is both.
    if in_the_dark(table, attacker) and not attacker.condition("blind"):
        found.append((term("modifier.darkness"), -BLINDED))
    if in_the_dark(table, target) and not target.condition("blind"):
        found.append((term("modifier.target_blind"), BLINDED))
    if out_of_depth(table, attacker):
        found.append((term("modifier.under_water"), UNDER_WATER))
    return found


def _defenceless(table: Table, target: Creature) -> bool:
    # One felled in a tied initiative is still fighting back.
    fight = table.game.fight
    if fight and fight.simultaneous and target.id in fight.ready:
        return False
    return target.hp <= 0 or target.has("helpless")
