"""What characters, monsters and ships have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from eastmark.rules.base.field_types import Between, Caption, Count, Label, Title
from eastmark.rules.base.rolling import Side
from eastmark.rules.catalogues.bonus import Bonus
from eastmark.rules.catalogues.conditions import (
    ConditionId,
    ConditionKind,
    Trait,
    condition_kinds,
    kinds_with,
)
from eastmark.rules.catalogues.powers import Level
from eastmark.rules.records.spellcraft import Spellcraft

HitPoints = Annotated[int, Between(-99_999, 99_999)]
MostHitPoints = Annotated[int, Between(1, 99_999)]


@dataclass
class Condition:
    """`since` and `until` are readings of the campaign clock; no `until` lasts until removed.

    `since` is the next assault if the bearer's turn in this one was past. `source` is the creature
    that laid it, and `source_level` multiplies its bonuses by level. A runner's condition counts
    `assaults_run`, Tired counts `turns_run`, and a search is for an `item`. One that a
    `spell` laid has its id. With `charges`, it ends when the last is used.
    """

    kind: ConditionId
    since: Count = 0
    until: Count | None = None
    source: Count | None = None
    source_level: Level = 1
    name: Caption = ""
    bonuses: tuple[Bonus, ...] = ()
    assaults_run: Level = 0
    turns_run: Level = 0
    item: Count | None = None
    spell: Label = ""
    charges: Count = 0

    @property
    def rule(self) -> ConditionKind:
        return condition_kinds()[self.kind]

    @property
    def label(self) -> str:
        return self.name or self.rule.name

    @property
    def all_bonuses(self) -> tuple[Bonus, ...]:
        return self.rule.bonuses + self.bonuses

    def left(self, clock: int) -> int | None:
        """The assaults that it has yet to run."""
        return None if self.until is None else self.until - max(clock, self.since)

    def shift(self, assaults: int) -> None:
        """Keep the time that it has left, on a clock that reads so much later."""
        self.since = max(0, self.since + assaults)
        if self.until is not None:
            self.until = max(0, self.until + assaults)


class DailyUse(NamedTuple):
    """One use, on a day of the campaign, of a power that has only so many a day."""

    power: Label
    day: Count


@dataclass(kw_only=True)
class Creature:
    """With `in_front` unset, it takes the rank that is usual for its class or its arms."""

    id: Count
    name: Title
    hp: HitPoints
    max_hp: MostHitPoints
    side: Side = "party"
    conditions: list[Condition] = field(default_factory=list)
    daily_uses: list[DailyUse] = field(default_factory=list)
    in_front: bool | None = None
    magic: Spellcraft = field(default_factory=Spellcraft)

    def condition(self, kind: str) -> Condition | None:
        for condition in self.conditions:
            if condition.kind == kind:
                return condition
        return None

    def lasting_conditions(self) -> Sequence[Condition]:
        """Those that it has for as long as something is so, as from a ring. None is saved."""
        return ()

    def has(self, trait: Trait) -> bool:
        return bool(self.conditions) and self._has_any(kinds_with(trait))

    def _has_any(self, kinds: frozenset[str]) -> bool:
        for condition in self.conditions:  # noqa: SIM110 (a generator is slower, and this is hot)
            if condition.kind in kinds:
                return True
        return False

    @property
    def dead(self) -> bool:
        return bool(self.conditions) and self.condition("dead") is not None

    @property
    def standing(self) -> bool:
        """Conscious and still in the fight."""
        return self.hp > 0 and not (self.conditions and self.has("out"))

    @property
    def able(self) -> bool:
        return self.hp > 0 and not (self.conditions and (self.has("out") or self.has("cannot_act")))
