"""Everything that can be bought."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from eastmark.rules.catalogue import by_id, known, load
from eastmark.rules.dice import DiceText
from eastmark.rules.switches import Preset

WareCategory = Literal["weapon", "ammunition", "armor", "gear", "land", "sea"]


@dataclass(frozen=True)
class Weapon:
    """`ranges_m` are the far ends of short, medium and long range."""

    damage: DiceText
    two_handed: bool = False
    melee: bool = True
    ranges_m: tuple[int, int, int] | None = None
    ammunition: str | None = None
    grip_damage: tuple[DiceText, DiceText] | None = None
    pairs: Literal["never", "freely", "one_only"] = "never"
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class ArmorRow:
    name: str
    armor_class: int
    grams: int


@dataclass(frozen=True)
class Armor:
    """One row for each armour table that lists it."""

    rows: dict[Preset, ArmorRow]
    fits: Literal["body", "shield", "mount"] = "body"
    soft: bool = False

    def row(self, table: Preset) -> ArmorRow:
        """Armour that only the other table sells keeps that table's figures."""
        return self.rows.get(table) or next(iter(self.rows.values()))


@dataclass(frozen=True)
class Ware:
    """Price and weight are those of a bundle."""

    id: str
    name: str
    category: WareCategory
    cost_cp: int
    grams: int = 0
    bundle: int = 1
    origin: Literal["book", "house", "ruling"] = "book"
    weapon: Weapon | None = None
    armor: Armor | None = None


@cache
def wares() -> Mapping[str, Ware]:
    files = ("weapons", "armor", "gear", "transport")
    return by_id(ware for name in files for ware in load(name, tuple[Ware, ...]))


WareId = Annotated[str, known(wares, "ware")]
