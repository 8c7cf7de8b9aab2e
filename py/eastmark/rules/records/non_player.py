"""What the Narrator's monsters and ships have in common."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.catalogues.monsters import ArmorClass
from eastmark.rules.records.creature import Creature

Shown = Literal["once_met", "always", "never"]
Alias = Annotated[str, Between(0, 60)]


@dataclass(kw_only=True)
class NonPlayer(Creature):
    """`armor_class` overrules its kind's. Those in no `group` have 0.

    The rest is for the player view. `arrived` is the assault in which it joined the fight, and it
    is `greeted` once surprise or reaction is rolled with it there.
    """

    group: Count = 0
    armor_class: ArmorClass | None = None
    first_wounded: Count | None = None
    arrived: Count = 0
    greeted: bool = False
    shown: Shown = "once_met"
    known_as: Alias = ""
