"""Spells, the book's and users' own: powers that are prepared and cast."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from eastmark.language.all_languages import every_name
from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between, Label, Name, Notes
from eastmark.rules.base.loading import by_id, load
from eastmark.rules.catalogues.classes import SpellList
from eastmark.rules.catalogues.conditions import kinds_with
from eastmark.rules.catalogues.powers import Level, Power

SPELL_LEVELS = range(1, 10)

SpellId = Annotated[str, Between(1, 120)]
SpellLevel = Annotated[int, Between(1, 9)]
Target = Literal["self", "friend", "friends", "foe", "foes"]


@dataclass(frozen=True)
class Measure:
    """A figure for the Narrator that grows with the caster, once in `every` levels."""

    name: Name
    unit: Literal["", "m", "m2", "m3", "km", "kg", "litres", "percent"] = ""
    base: Annotated[float, Between(0, 99_999)] = 0
    per_level: Annotated[float, Between(-999, 999)] = 0
    every: Annotated[int, Between(1, 99)] = 1
    most: Annotated[int, Between(1, 99_999)] = 99_999

    def at(self, level: int) -> float:
        return round(max(0, min(self.most, self.base + self.per_level * (level // self.every))), 2)


@dataclass(frozen=True, kw_only=True)
class Spell(Power):
    """It takes `most_targets`, and one more for every `levels_a_target` of its caster's levels.

    With `to_hit` it is thrown, by an attack roll with that bonus. `lasts` is for one with no time
    to keep. A `borrowed` spell comes from the Spanish edition, and is not in the excerpt.
    """

    id: SpellId
    spell_list: SpellList = "mage"
    level: SpellLevel = 1
    target: Target = "self"
    most_targets: Level = 0
    levels_a_target: Level = 0
    touch: bool = False
    reverse_of: SpellId | None = None
    ruling: Notes = ""
    to_hit: Adjustment | None = None
    lasts: Literal["", "for_good", "concentration", "until_ended"] = ""
    measures: Annotated[tuple[Measure, ...], Between(0, 5)] = ()
    spanish_name: Label = ""
    borrowed: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        """In every language."""
        return tuple(filter(None, (*every_name(self.name), self.spanish_name)))

    @property
    def spell_level(self) -> int:
        return self.level

    @property
    def immunity_tags(self) -> tuple[str, ...]:
        return (*self.tags, f"{self.spell_list}_spell")

    @property
    def hostile(self) -> bool:
        return self.target in ("foe", "foes")

    @property
    def prepared_as(self) -> str:
        """A prayer is reversed as it is cast; a Mage's reverse is a spell of its own."""
        return self.reverse_of if self.reverse_of and self.spell_list == "cleric" else self.id

    @property
    def lies_in_wait(self) -> bool:
        """Whether it is set in a place, and falls on those who come there."""
        return any(effect.condition in kinds_with("needs_no_action") for effect in self.effects)

    def reach_at(self, level: int) -> float | None:
        """One with an area and no range spreads from its caster."""
        reach = super().reach_at(level)
        if reach or not self.area or self.lies_in_wait:
            return reach
        return self.area.metres_at(level) or None

    def targets_at(self, level: int) -> int | None:
        """The most that it can be aimed at. None for any number."""
        if self.effect.does == "missiles":
            return self.effect.missiles_at(level)
        if self.most_targets or self.levels_a_target:
            more = level // self.levels_a_target if self.levels_a_target else 0
            return max(1, self.most_targets + more)
        return None if self.area or self.target in ("friends", "foes") else 1

    def check(self) -> None:
        for effect in self.effects:
            needs_dice = effect.does in ("damage", "missiles", "sleep")
            heals = effect.does == "heal" and not effect.cures
            if not (effect.dice or effect.plus_per_level) and (needs_dice or heals):
                raise RuleError("{spell} needs dice, such as 2d6", spell=self.name)
            if self.target == "self" and (needs_dice or effect.does == "charm"):
                raise RuleError(
                    "{spell} must be aimed at others, not at the caster", spell=self.name
                )
            if any(
                dice and parse_dice(dice).maximum < 1 for dice in (effect.dice, effect.duration)
            ):
                raise RuleError("its dice and duration must be able to reach 1")


@cache
def printed_spells() -> Mapping[str, Spell]:
    """The excerpt's spells, each followed by its reverse."""
    return by_id(load("spells", tuple[Spell, ...]))
