"""What the party has in common: money, things, the haul, terms of trade and the day's mending."""

from dataclasses import dataclass, field
from typing import Annotated

from eastmark.rules.base.field_types import Between, Count, Unit
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.wares import WareId
from eastmark.rules.records.item import Item

PER_CENT = Unit("%|per ?cent")
Percent = Annotated[int, Between(0, 1_000), PER_CENT]
Supplies = Annotated[int, Between(0, 200)]


@dataclass
class Mending:
    mender: Count
    day: Count
    points: Count


@dataclass
class Haul:
    """The worth of what was found since the party last came back to town, whoever has it now."""

    coins_cp: Count = 0
    valuables_cp: Count = 0

    @property
    def worth_cp(self) -> int:
        return self.coins_cp + self.valuables_cp


@dataclass(frozen=True)
class Stock:
    """What restocking brings each character up to."""

    rations: Supplies = 7
    torches: Supplies = 6
    oil: Supplies = 2
    ammunition: Supplies = 20


@dataclass
class Treasury:
    """`prices` are the Narrator's, in copper for a bundle, in place of the printed ones."""

    purse: Purse = field(default_factory=Purse)
    items: list[Item] = field(default_factory=list)
    haul: Haul = field(default_factory=Haul)
    prices: dict[WareId, Count] = field(default_factory=dict)
    resale_percent: Percent = 50
    mending: list[Mending] = field(default_factory=list)
    stock: Stock = field(default_factory=Stock)
