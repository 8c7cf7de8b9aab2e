"""The one vocabulary for what spells, monsters' specials and hazards do to creatures."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.rules.base.dice import DiceText, parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between, Label, Name, Notes, Unit
from eastmark.rules.base.time import TimeUnit
from eastmark.rules.catalogues.bonus import Bonus
from eastmark.rules.catalogues.classes import Attribute
from eastmark.rules.catalogues.conditions import ConditionId
from eastmark.rules.catalogues.hit_dice import HitDiceText
from eastmark.rules.catalogues.power_limits import Option, Quota, When
from eastmark.rules.catalogues.tables import SaveId
from eastmark.rules.catalogues.tags import Element, TagOrNone, Tags

MOST_DICE_PER_LEVEL = 5

Level = Annotated[int, Between(0, 99)]
EffectKind = Literal[
    "damage",
    "missiles",  # `dice` for each: a fixed `number`, or two more every five levels
    "leech",  # damage that its source gains as extra hit points
    "heal",  # or, instead, lifts what it `cures`
    "heal_fully",
    "delay",  # puts off the fatal end of what it `cures`, by its duration
    "raise",  # those dead for no longer than `dice` of its `unit`, if it has dice
    "restore",  # lost attribute points, and levels drained within a day
    "condition",  # lays `condition` and `bonuses`; allows a new save against what it `cures`
    "raise_score",  # its `attributes`, by `dice`
    "set_score",  # lowers its `attributes` to `number`
    "drain_score",
    "dispel",  # spells of a higher caster may withstand it
    "dispel_all",
    "recall",  # the highest spent spell, up to level `number`
    "sustain",  # its source may use it again while `condition` lasts: `dice` times in all, if given
    "sleep",  # `dice` creatures, the weakest first
    "charm",
    "possess",  # as many creatures as `dice` give spirits
    "death",
    "drain_strength",
    "drain_level",  # one, or `number`
    "light",  # on a creature, blinds for `dice` turns
    "darkness",
    "detect",  # names those present who have a tag of the power's `only`
    "summon",  # `dice` of its `monster`, or one; with no `monster`, what answers a lich
    "narrated",  # the Narrator plays it out; the app rolls its dice and keeps its time
    "reminder",  # shows the power's text
]


@dataclass(frozen=True)
class Build:
    """The figures of a summoned monster that are not its entry's."""

    hp: Level = 0
    hp_per_level: Level = 0
    damage_per_level: Level = 0


@dataclass(frozen=True)
class Effect:
    """One thing that a power does. What grows by level stops growing at `top_level`.

    `cures` is a tag of conditions. Where it meets the condition that it `counters`, both end.
    Immunity to its `element` spares a creature this effect's damage, and not the power's others.
    With `by_hit_points` its damage is the hit points that its source has left, as a dragon's is.
    Dice grow once in `every` levels, and the duration once in `duration_every`. The dice of a
    condition are its charges. What is `for_good` is neither restored nor wears off.
    """

    does: EffectKind = "narrated"
    dice: DiceText | None = None
    dice_per_level: bool = False
    by_hit_points: bool = False
    top_level: Level | None = None
    element: Element | None = None
    save_halves: bool = False
    duration: DiceText | None = None
    duration_per_level: Annotated[int, Between(0, 999)] | None = None
    unit: TimeUnit = "assaults"
    condition: ConditionId | None = None
    bonuses: Annotated[tuple[Bonus, ...], Between(0, 10)] = ()
    counters: ConditionId | None = None
    cures: TagOrNone = ""
    monster: Label = ""
    build: Build | None = None
    more_dice: Level = 0
    plus_per_level: Annotated[int, Between(0, 10)] = 0
    every: Annotated[int, Between(1, 99)] = 1
    duration_every: Annotated[int, Between(1, 99)] = 1
    number: Level = 0
    attributes: Annotated[tuple[Attribute, ...], Between(0, 6)] = ()
    for_good: bool = False
    falls_on: Literal["targets", "source", "enemies"] = "targets"
    when: When | None = None

    @property
    def has_amount(self) -> bool:
        return bool(self.dice or self.plus_per_level or self.by_hit_points)

    @property
    def timed(self) -> bool:
        return bool(self.duration or self.duration_per_level)

    def capped(self, level: int) -> int:
        return min(level, self.top_level or level)

    def dice_at(self, level: int) -> str:
        """What a source of this level rolls."""
        steps = self.capped(level) // self.every
        plus = self.plus_per_level * steps
        if not self.dice:
            return str(plus)
        parsed = parse_dice(self.dice)
        if self.dice_per_level:
            number, sides, *_rest = parsed.handfuls[0]
            dice = f"{number * max(1, steps) + self.more_dice}d{sides}"
            plus += parsed.bonus * max(1, steps)
        elif plus and not parsed.handfuls:
            return str(parsed.bonus + plus)
        else:
            dice = self.dice
        return f"{dice}{plus:+}" if plus else dice

    def time_by_level(self, level: int) -> int:
        """What its level adds to `duration`, in its `unit`."""
        return (self.duration_per_level or 0) * (self.capped(level) // self.duration_every)

    def missiles_at(self, level: int) -> int:
        if self.does != "missiles":
            return 1
        return self.number or 1 + 2 * (self.capped(level) // 5)

    def check(self) -> None:
        if not (self.dice and self.dice_per_level):
            return
        handfuls = parse_dice(self.dice).handfuls
        if len(handfuls) != 1 or handfuls[0].factor != 1 or handfuls[0].keep:
            raise RuleError("dice for each level must be of one kind, such as 1d6 or 2d4+1")
        if handfuls[0].number > MOST_DICE_PER_LEVEL:
            raise RuleError(
                "it can roll at most {most} dice for each level", most=MOST_DICE_PER_LEVEL
            )


@dataclass(frozen=True)
class Area:
    """It takes in any number of creatures, and ruins what is carried by those it kills outright.

    Its size is a sphere's radius, a cube's side, or a length.
    """

    shape: Literal["sphere", "cone", "line", "cube"] = "sphere"
    metres: Annotated[int, Between(1, 9_999)] | None = None
    metres_per_level: Annotated[float, Between(0, 99)] = 0

    def metres_at(self, level: int) -> float:
        return (self.metres or 0) + self.metres_per_level * level


@dataclass(frozen=True, kw_only=True)
class Power:
    """Effects with what guards against them. One save, if there is one, covers them all.

    It works on creatures that have a tag of `only` and none of `spares`, and are not immune to one
    of `tags`. Those outside `victim_levels` do not notice it.

    Its `lot` is rolled for each target, for the effects that hang on it. `lone_save_bonus` counts
    when it has one target. Only those of `saves_from` hit dice or more may save, counted from its
    source's level if `saves_from_level`. With `friends_yield`, its source's side never saves.
    """

    id: Label = ""
    name: Name
    text: Notes = ""
    effects: Annotated[tuple[Effect, ...], Between(1, 12)] = (Effect(),)
    range_m: Annotated[int, Between(0, 99_999), Unit("m|met(re|er)s?")] | None = None
    area: Area | None = None
    save: SaveId | None = None
    save_bonus: Adjustment = 0
    tags: Tags = ()
    only: Tags = ()
    spares: Tags = ()
    most_hit_dice: HitDiceText | None = None
    victim_levels: tuple[Level, Level] = (0, 99)
    uses_a_day: Annotated[int, Between(1, 99)] | None = None
    range_per_level_m: Level = 0
    quotas: Annotated[tuple[Quota, ...], Between(0, 3)] = ()
    lot: DiceText | None = None
    lone_save_bonus: Adjustment = 0
    saves_from: Level = 0
    saves_from_level: bool = False
    friends_yield: bool = False

    @property
    def effect(self) -> Effect:
        """The first, by which it is listed and aimed."""
        return self.effects[0]

    @property
    def options(self) -> list[Option]:
        """What its user must choose between."""
        return [*dict.fromkeys(e.when.option for e in self.effects if e.when and e.when.option)]

    def range_at(self, level: int) -> int:
        return (self.range_m or 0) + self.range_per_level_m * level

    def reach_at(self, level: int) -> float | None:
        """How far off a victim can be. None if it is not known."""
        area = self.area
        from_source = area.metres_at(level) if area and area.shape in ("cone", "line") else 0
        return self.range_at(level) + from_source or None

    @property
    def spell_level(self) -> int:
        """0 for what is not a spell."""
        return 0

    @property
    def immunity_tags(self) -> tuple[str, ...]:
        return self.tags

    def does(self, *kinds: EffectKind) -> bool:
        return any(effect.does in kinds for effect in self.effects)
