"""Everything that can be bought."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Annotated, Literal

from eastmark.language.all_languages import every_name, translated_names
from eastmark.language.phrases import phrase
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Verify
from eastmark.rules.base.loading import by_id, known, load
from eastmark.rules.base.text import fold
from eastmark.rules.catalogues.switches import Preset
from eastmark.rules.catalogues.tags import tag_name

UNARMORED = 9

WareCategory = Literal["weapon", "ammunition", "armor", "gear", "land", "sea"]
Holder = Literal["bag", "animal", "vehicle"]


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
    size: Literal["light", "medium", "large"] = "light"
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
    """Price and weight are those of a bundle. A holder with no capacity has no known limit.

    `stowed` is where a new one is put, unless it is a weapon or armour to be used at once.
    """

    id: str
    name: str
    category: WareCategory
    cost_cp: int
    grams: int = 0
    bundle: int = 1
    origin: Literal["book", "house", "ruling"] = "book"
    weapon: Weapon | None = None
    armor: Armor | None = None
    holder: Holder | None = None
    capacity_grams: int = 0
    stowed: Literal["bag", "loose", "belt", "worn", "animal"] = "bag"
    consumable: bool = False
    aliases: tuple[str, ...] = ()
    note: str = ""

    @property
    def names(self) -> list[str]:
        """In every language, and in either armour table."""
        rows = self.armor.rows.values() if self.armor else ()
        return [name for each in (self, *rows) for name in every_name(each.name)]

    @property
    def translated_aliases(self) -> list[str]:
        return [name for alias in self.aliases for name in translated_names(alias)]

    def name_in(self, armor_table: Preset) -> str:
        return self.armor.row(armor_table).name if self.armor else self.name

    def grams_in(self, armor_table: Preset) -> int:
        return self.armor.row(armor_table).grams if self.armor else self.grams

    def grams_of_one(self, armor_table: Preset) -> int:
        return self.grams_in(armor_table) // self.bundle

    @property
    def cost_of_one_cp(self) -> int:
        return self.cost_cp // self.bundle


@cache
def wares() -> Mapping[str, Ware]:
    files = ("weapons", "armor", "gear", "transport")
    return by_id(ware for name in files for ware in load(name, tuple[Ware, ...]))


@lru_cache(maxsize=64)
def missile_ranges(name: str) -> tuple[int, int, int] | None:
    """Of the weapon that a monster's attack is named after: "Javelin", "longbow", "crossbow"."""
    wanted = fold(name)
    for ware in wares().values():
        weapon = ware.weapon
        if weapon and weapon.ranges_m:
            sorts = (name for tag in weapon.tags for name in (tag, *every_name(tag_name(tag))))
            if wanted in map(fold, (*ware.names, *ware.aliases, *ware.translated_aliases, *sorts)):
                return weapon.ranges_m
    return None


WareId = Annotated[str, known(wares, phrase("there is no ware {id}"))]


def _check_is_weapon(ware_id: str) -> None:
    if ware_id not in wares() or not wares()[ware_id].weapon:
        raise RuleError("is not a weapon")


WeaponId = Annotated[str, Verify(_check_is_weapon)]
