"""A bestiary entry. What a monster can do is data, in a small closed vocabulary."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Literal

from eastmark.language.terms import term
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between, Gold, Label, Name, Notes
from eastmark.rules.base.loading import by_id, load
from eastmark.rules.base.text import slug
from eastmark.rules.catalogues.bonus import Bonus
from eastmark.rules.catalogues.classes import Alignment, ClassId, SpellList, classes
from eastmark.rules.catalogues.hit_dice import HitDiceText, parse_hit_dice
from eastmark.rules.catalogues.powers import Level, Power
from eastmark.rules.catalogues.spells import SpellId
from eastmark.rules.catalogues.tables import adventurer_target, monster_target
from eastmark.rules.catalogues.tags import Tags
from eastmark.rules.catalogues.wares import WareId

Category = Literal["animal", "humanoid", "undead", "construct", "magical", "monster", "ship"]
Gait = Literal["walk", "fly", "swim", "web"]
Morale = Annotated[int, Between(2, 12)]
USUAL_MORALE = 7
ArmorClass = Annotated[int, Between(-20, 20)]
Amount = Annotated[int, Between(0, 100_000_000)]

Trigger = Literal[
    "hit",  # one of its attacks lands; `attack` narrows that to the attacks with that id
    "both_hit",  # two attacks with the id `attack` land on one victim in an assault
    "sight",  # the fight begins, for every enemy
    "action",  # in place of attacking, on one enemy
    "action_all",  # in place of attacking, on every enemy that it reaches
    "slashed",  # a slashing weapon wounds it, on the attacker
    "death",
]


@dataclass(frozen=True)
class Attack:
    """One blow of a monster's routine. With no `damage` it only carries its specials.

    Like blows share an `id`, which is made from the name if none is given. Attacks with the same
    `routine` are made together, and a monster picks one routine each assault: claws, or a boulder.
    """

    name: Name
    damage: DiceText | None = None
    bonus: Adjustment = 0
    armed: bool = False
    tags: Tags = ()
    id: Label = ""
    routine: Annotated[int, Between(0, 19)] = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or id_for(self.name))


def id_for(name: str) -> str:
    return slug(name)[:120] or name


@dataclass(frozen=True, kw_only=True)
class Special(Power):
    """A power that a `trigger` sets off. With `once`, a victim faces it only once in a fight.

    `group_of` monsters of its kind must use it together.
    """

    trigger: Trigger
    attack: Label = ""
    once: bool = False
    group_of: Level = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or id_for(self.name))

    @property
    def is_action(self) -> bool:
        return self.trigger in ("action", "action_all")

    def comes_with(self, attack_id: str) -> bool:
        """Whether it is tied to this attack, and to no other."""
        return self.trigger in ("hit", "both_hit") and self.attack == attack_id

    def check(self) -> None:
        for effect in self.effects:
            if effect.does == "condition" and not effect.condition:
                raise RuleError("{special} needs a condition to inflict", special=self.name)
            if not effect.dice and (
                (effect.does == "damage" and not effect.by_hit_points)
                or (effect.does == "possess" and not effect.duration)
            ):
                raise RuleError("{special} needs dice", special=self.name)


@dataclass(frozen=True)
class Variant:
    """A leader, or a lich of some level: the figures that differ from the entry's.

    Its `id` is the name that it was first given.
    """

    name: Name
    leader: bool = False
    hit_dice: HitDiceText | None = None
    hp_dice: DiceText | None = None
    least_hp: Amount = 1
    xp: Amount | None = None
    treasure_lair_gp: Gold | None = None
    treasure_factor: Level = 1
    caster_level: Level = 0
    id: Label = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or str.__str__(self.name))


@dataclass(frozen=True)
class MonsterKind:
    """Speeds are metres an assault, or movement ranges (three times that) if `speed_is_range`.

    It begins a fight with its `spells` in memory. With none listed but a `spell_list`, it has the
    usual ones for its `caster_level`. With `class_id` it fights as that class, at `save_level`.
    """

    id: Label
    name: Name
    armor_class: ArmorClass
    hit_dice: HitDiceText
    attacks: Annotated[tuple[Attack, ...], Between(0, 20)] = ()
    category: Category = "monster"
    description: Notes = ""
    notes: Notes = ""
    hp_dice: DiceText | None = None
    movement_m: dict[Gait, Amount] = field(default_factory=dict)
    speed_is_range: bool = False
    save_class: ClassId = "warrior"
    save_level: Level = 1
    morale: Morale = USUAL_MORALE
    morale_led: Morale | None = None
    morale_leader_fallen: Morale | None = None
    morale_burnt: Morale | None = None
    morale_cornered: Morale | None = None
    treasure_lair_gp: Gold = 0
    treasure_carried_gp: Gold = 0
    alignment: Annotated[tuple[Alignment, ...], Between(1, 3)] = ("neutral",)
    xp: Amount = 0
    tags: Tags = ()
    immune: Tags = ()
    immune_to_spell_level: Level = 0
    needs_plus: Level = 0
    also_harmed_by: Tags = ()
    half_damage: bool = False
    regenerates: Level = 0
    surprises_in_6: Annotated[int, Between(0, 6)] = 2
    surprises_in_forest: Annotated[int, Between(0, 6)] | None = None
    acts_last: bool = False
    most_targets: Level | None = None
    bonuses: tuple[Bonus, ...] = ()
    specials: Annotated[tuple[Special, ...], Between(0, 20)] = ()
    variants: Annotated[tuple[Variant, ...], Between(0, 20)] = ()
    spells: Annotated[tuple[SpellId, ...], Between(0, 100)] = ()
    spell_list: SpellList | None = None
    caster_level: Level = 0
    class_id: ClassId | None = None
    gear: Annotated[tuple[WareId, ...], Between(0, 20)] = ()
    # As a module lists them, for the first of its kind in a fight.
    hit_points: Annotated[tuple[Annotated[int, Between(1, 99_999)], ...], Between(0, 200)] = ()

    @property
    def level(self) -> int:
        return parse_hit_dice(self.hit_dice).level

    @property
    def attack_target(self) -> int:
        """The number that hits armour class 0."""
        if self.class_id:
            return adventurer_target(classes()[self.class_id].attack_group, self.save_level)
        return monster_target(parse_hit_dice(self.hit_dice).rank)

    def title(self, variant_id: str) -> str:
        """What one of them is called, before its number: "Orc", or "Orc leader"."""
        variant = self.variant(variant_id)
        if variant and variant.leader:
            return term("name.leader", kind=self.name, rank=variant.name)
        return self.name

    def variant(self, variant_id: str) -> Variant | None:
        return next((variant for variant in self.variants if variant.id == variant_id), None)

    def as_variant(self, variant_id: str) -> "MonsterKind":
        """The figures of a leader or level; an unknown id gives the plain entry."""
        variant = self.variant(variant_id)
        if not variant:
            return self
        return replace(
            self,
            hit_dice=variant.hit_dice or self.hit_dice,
            hp_dice=variant.hp_dice or self.hp_dice,
            xp=self.xp if variant.xp is None else variant.xp,
            caster_level=variant.caster_level or self.caster_level,
            treasure_lair_gp=variant.treasure_lair_gp or self.treasure_lair_gp,
        )


@cache
def monster_kinds() -> Mapping[str, MonsterKind]:
    return by_id(load("monsters", tuple[MonsterKind, ...]))
