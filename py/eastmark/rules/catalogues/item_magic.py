"""What magic can do in an item: the vocabulary of the catalogue and of the Narrator's own."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between
from eastmark.rules.catalogues.bonus import Bonus
from eastmark.rules.catalogues.conditions import ConditionId
from eastmark.rules.catalogues.powers import Level
from eastmark.rules.catalogues.spells import Spell, SpellId

Form = Literal["potion", "scroll", "ring", "rod", "staff", "wand", "wondrous"]
ItemTrait = Literal[
    "at_random",  # a d100 picks which of its powers works
    "only_unarmored",
    "only_mages",
    "extra_spells",  # one more slot of each level
    "endless_arrows",
    "vorpal",
]
Charges = Annotated[int, Between(0, 999)]


@dataclass(frozen=True)
class ItemPower:
    """A `spell`, or a power of its `own`. With no `level`, it works at the lowest that can cast it.

    It is "used" in place of an attack, or is "free". One that comes with a "hit" adds its `plus`
    to the weapon's for that blow. One for a "failed_save" has the save rolled again.
    """

    spell: SpellId | None = None
    own: Spell | None = None
    level: Level | None = None
    when: Literal["used", "free", "hit", "failed_save"] = "used"
    on_self: bool = False
    charges: Charges = 1
    uses_a_day: Annotated[int, Between(1, 99)] | None = None
    plus: Adjustment = 0

    @property
    def id(self) -> str:
        return self.own.id if self.own else self.spell or ""

    def check(self) -> None:
        if (self.spell is None) == (self.own is None):
            raise RuleError("it must name a spell or have a power of its own")


@dataclass(frozen=True, kw_only=True)
class Virtue:
    """`bonuses`, `conditions` and `traits` hold while the item is worn or held."""

    bonuses: Annotated[tuple[Bonus, ...], Between(0, 10)] = ()
    conditions: Annotated[tuple[ConditionId, ...], Between(0, 10)] = ()
    traits: Annotated[tuple[ItemTrait, ...], Between(0, 10)] = ()
    powers: Annotated[tuple[ItemPower, ...], Between(0, 10)] = ()
