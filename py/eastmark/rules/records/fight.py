"""The saved state of a fight, and of one prepared for later."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from eastmark.language.terms import id_of, term
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import (
    Between,
    Caption,
    Count,
    Label,
    Notes,
    Title,
    Typed,
    Unit,
)
from eastmark.rules.base.rolling import Side
from eastmark.rules.catalogues.monsters import ArmorClass, Morale
from eastmark.rules.catalogues.spells import SpellId
from eastmark.rules.catalogues.wares import WeaponId
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.records.monster import Monster
from eastmark.rules.records.non_player import Alias, Shown

MOST_MONSTERS = 200
# The initiative count of those who always act last.
LAST = -1_000
_MANY = Between(0, 10_000)

Setting = Literal["daylight", "darkness", "underwater", "forest", "lair", "cornered"]
LightFrom = Literal["nothing", "flame", "magic_light", "magic_darkness"]
MoraleTrigger = Literal["first_death", "half_lost"]
Reaction = Literal["friendly", "indifferent", "neutral", "unfriendly", "hostile"]
Metres = Annotated[int, Between(0, 9_999), Unit("m|met(re|er)s?")]
Distance = Annotated[Metres, Typed.DICE]
HowMany = Annotated[int, Between(1, MOST_MONSTERS), Typed.DICE]


@dataclass
class Group:
    """Monsters that arrived together, and move and test their morale together.

    With no `distance_m` of its own it is at the fight's. A `letter` tells it from its namesakes.
    """

    id: Count
    name: Title
    morale: Morale | None = None
    tested: list[MoraleTrigger] = field(default_factory=list)
    distance_m: Metres | None = None
    letter: Annotated[str, Between(0, 3)] = ""

    @property
    def label(self) -> str:
        return (
            term("name.lettered", name=self.name, letter=self.letter) if self.letter else self.name
        )

    @property
    def is_a_party(self) -> bool:
        """Its name is that of them all, and not that of each."""
        return id_of(self.name) in ("name.rivals", "name.allies")


@dataclass
class Phase:
    """Those who act on one initiative count. With both sides in it they act simultaneously."""

    count: int
    members: list[Count]
    sides: list[Side]


@dataclass
class Blow:
    """An action taken this assault. `name` is the key of the strike, or `turns.ALL`."""

    actor: Count
    name: Label = ""
    target: Count | None = None
    hit: bool = False
    free: bool = False


class Move(NamedTuple):
    """In this assault, one side has changed the distance between the party and a group."""

    group: Count
    side: Side
    metres: Count


class Fall(NamedTuple):
    """A character fell unconscious at this reading of the clock."""

    character: Count
    clock: Count


class Facing(NamedTuple):
    """A victim has faced a special of this kind of creature."""

    kind: Label
    special: Label
    victim: Count


class SpecialUse(NamedTuple):
    """`by` is a creature or a group."""

    by: Count
    special: Label


class Pursuit(NamedTuple):
    quarry: Side
    assault: Count


@dataclass
class Memory:
    """What has happened in a fight, and does not happen twice.

    `spent` specials cannot be used again. Those `tried` can, but plain tactics will not.
    """

    falls: Annotated[list[Fall], _MANY] = field(default_factory=list)
    faced: Annotated[list[Facing], _MANY] = field(default_factory=list)
    spent: Annotated[list[SpecialUse], _MANY] = field(default_factory=list)
    tried: Annotated[list[SpecialUse], _MANY] = field(default_factory=list)
    pursuits: Annotated[list[Pursuit], _MANY] = field(default_factory=list)


@dataclass
class Fight:
    """Assault 0 is the meeting, before the first initiative.

    `distance_m` is how far from the party the foes were met, and where any others will appear.
    `ready` holds those who could act when the phase began: in a tie they strike even if felled.
    `numbered` is the last number given out for each title, in English.
    `natural_light` keeps the daylight or darkness of `settings` while a flame or a spell has
    replaced it. `light_from` is what `settings` last followed.
    A `hoard` takes the place of the gold that the book gives the foes.
    """

    name: Caption = ""
    notes: Notes = ""
    monsters: Annotated[list[Monster], Between(0, MOST_MONSTERS)] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    ships: list[Count] = field(default_factory=list)
    numbered: dict[str, Count] = field(default_factory=dict)
    settings: list[Setting] = field(default_factory=list)
    natural_light: list[Setting] | None = None
    light_from: LightFrom | None = None
    distance_m: Metres | None = None
    reaction: Reaction | None = None
    surprised: list[Side] | None = None
    foes_alerted: bool = False
    outflanked: list[Side] = field(default_factory=list)
    assault: Count = 0
    initiative: dict[Label, int] = field(default_factory=dict)
    order: list[Phase] = field(default_factory=list)
    step: Count = 0
    ready: list[Count] = field(default_factory=list)
    blows: Annotated[list[Blow], _MANY] = field(default_factory=list)
    moves: Annotated[list[Move], _MANY] = field(default_factory=list)
    memory: Memory = field(default_factory=Memory)
    retainers_tested: list[MoraleTrigger] = field(default_factory=list)
    hoard: Hoard | None = None

    def group(self, group_id: int) -> Group:
        for group in self.groups:
            if group.id == group_id:
                return group
        raise RuleError("those monsters are no longer here")

    def distance_of(self, group: Group) -> int | None:
        return self.distance_m if group.distance_m is None else group.distance_m

    def drop_empty_groups(self) -> None:
        manned = {monster.group for monster in self.monsters}
        self.groups = [group for group in self.groups if group.id in manned]

    @property
    def phase(self) -> Phase | None:
        """Who acts now; None between assaults."""
        return self.order[self.step] if self.step < len(self.order) else None

    @property
    def simultaneous(self) -> bool:
        return self.phase is not None and len(self.phase.sides) > 1


@dataclass(frozen=True)
class Band:
    """Some monsters of one kind. `hit_points` are those that a module lists for the first few.

    `title` takes the place of the kind's name. Bands with the same `group`, if it is not 0, come
    as one group. With no `spells` they have their kind's.
    """

    kind: Label
    number: HowMany = 1
    variant: Label = ""
    side: Side = "foes"
    hit_points: tuple[MostHitPoints, ...] = ()
    names: tuple[Title, ...] = ()
    shown: Shown = "once_met"
    known_as: Alias = ""
    title: Alias = ""
    arms: WeaponId | None = None
    weapon: DiceText | None = None
    armor_class: ArmorClass | None = None
    spells: tuple[SpellId, ...] | None = None
    in_front: bool | None = None
    distance_m: Metres | None = None
    group: Count = 0

    @classmethod
    def of(cls, monster: Monster) -> "Band":
        """One like it."""
        return cls(
            monster.kind,
            variant=monster.variant,
            side=monster.side,
            shown=monster.shown,
            known_as=monster.known_as,
            arms=monster.arms,
            weapon=monster.weapon,
            armor_class=monster.armor_class,
            in_front=monster.in_front,
        )


@dataclass
class PreparedEncounter:
    id: Count
    name: Title
    bands: Annotated[list[Band], Between(1, MOST_MONSTERS)]
    settings: list[Setting] = field(default_factory=list)
    notes: Notes = ""
    distance_m: Metres | None = None
    surprised: list[Side] | None = None
    outflanked: list[Side] = field(default_factory=list)
    hoard: Hoard | None = None
