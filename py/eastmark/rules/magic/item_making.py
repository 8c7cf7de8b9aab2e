"""A magic item from the catalogue, or one of the Narrator's own design."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from eastmark.rules.base.field_types import Adjustment, Between, Label, Typed
from eastmark.rules.base.schema import FieldError
from eastmark.rules.base.text import edited, quoted
from eastmark.rules.catalogues.bonus import Bonus, Figure
from eastmark.rules.catalogues.borrowed_spells import every_spell
from eastmark.rules.catalogues.item_magic import ItemPower
from eastmark.rules.catalogues.magic_items import EnchantmentId, MagicKind
from eastmark.rules.catalogues.spells import Spell
from eastmark.rules.equipment.magic_items import new_magic_item
from eastmark.rules.magic.library import (
    all_spells,
    find_spell,
    spell_by_id,
    spell_called,
    spells_of,
)
from eastmark.rules.magic.scrolls import new_scroll
from eastmark.rules.records.game import Game
from eastmark.rules.records.item import Item
from eastmark.rules.records.item_magic import ItemMagic
from eastmark.rules.table import Table

Spending = Literal["potion", "scroll", "charges", "daily", "at_will"]
USUAL_CHARGES = 20


def make_item(table: Table, kind: MagicKind, quantity: int = 1, spell: Spell | None = None) -> Item:
    """A scroll that names no spell has one drawn by lot."""
    if kind.form != "scroll":
        return new_magic_item(table.game.new_id(), kind, quantity)
    spell = spell or table.draw_lot(spells_for_scroll(table.game, kind))
    return replace(new_scroll(table.game.new_id(), spell), quantity=quantity)


def spells_for_scroll(game: Game, kind: MagicKind) -> list[Spell]:
    """With the borrowed spells switched off, a high level has those alone."""
    if kind.spell:
        return [spell_by_id(game, kind.spell)]
    in_play = [
        spell
        for spell in all_spells(game, highest=kind.spell_level or 1)
        if spell.level == kind.spell_level
    ]
    return in_play or [s for s in every_spell().values() if s.level == kind.spell_level]


@dataclass(frozen=True)
class Design:
    """An item's magic as the Narrator fills it in. `uses` are its charges, or so many a day."""

    bane: Label = ""
    bane_plus: Adjustment | None = None
    enchantments: tuple[EnchantmentId, ...] = ()
    figure: Figure | None = None
    change: Adjustment | None = None
    spell: Label = ""
    level: Annotated[int, Between(1, 99)] | None = None
    spending: Spending = "charges"
    uses: Annotated[int, Between(0, 999), Typed.DICE] | None = None
    cursed: bool = False
    unidentified: bool = False
    look: Label = ""


def design_of(game: Game, magic: ItemMagic) -> Design:
    bonus = magic.bonuses[0] if magic.bonuses else None
    power = magic.powers[0] if magic.powers else None
    spell = None if magic.kind else find_spell(game, next(iter(magic.spell_ids), None))
    a_day = power.uses_a_day if power else None
    return Design(
        magic.bane,
        magic.bane_plus if magic.bane else None,
        magic.enchantments,
        bonus.to if bonus else None,
        bonus.value if bonus else None,
        str(spell.name) if spell else "",
        power.level if power else None,
        _spending_of(magic) if spell else Design.spending,
        a_day or magic.charges,
        magic.cursed,
        not magic.identified,
        str(magic.look),
    )


def _spending_of(magic: ItemMagic) -> Spending:
    if magic.form == "potion" or magic.form == "scroll":
        return magic.form
    if magic.charges is not None:
        return "charges"
    return "daily" if any(power.uses_a_day for power in magic.powers) else "at_will"


def designed(game: Game, old: ItemMagic | None, design: Design) -> ItemMagic | None:
    """None if nothing is magic about it. One from the catalogue keeps its powers."""
    magic = old or ItemMagic()
    if bool(design.bane) != (design.bane_plus is not None):
        raise FieldError("is needed too", ("bane_plus" if design.bane else "bane",))
    if (design.figure is None) != (not design.change):
        raise FieldError("is needed too", ("change" if design.figure else "figure",))
    first = [Bonus(design.figure, design.change)] if design.figure and design.change else []
    magic = replace(
        magic,
        bane=design.bane,
        bane_plus=design.bane_plus or 0,
        enchantments=design.enchantments,
        bonuses=(*first, *magic.bonuses[1:]),
        cursed=design.cursed,
        identified=not design.unidentified,
        look=edited(magic.look, design.look),
    )
    if magic.kind:
        return replace(magic, charges=magic.charges if design.uses is None else design.uses)
    magic = _casting(game, magic, design)
    return None if magic == ItemMagic() else magic


def _casting(game: Game, magic: ItemMagic, design: Design) -> ItemMagic:
    plain = replace(magic, form="wondrous", spells=(), powers=(), charges=None)
    if not design.spell:
        return plain
    # Two lists may share a name, so a spell that is left as shown stays the same one.
    known = spells_of(game, magic.spell_ids)
    spell = next((s for s in known if str(s.name) == design.spell), None)
    spell = spell or spell_called(design.spell, game.spells)
    if spell is None:
        raise FieldError("there is no spell called {name}", ("spell",), name=quoted(design.spell))
    power = ItemPower(spell.id, level=design.level)
    match design.spending:
        case "scroll":
            return replace(plain, form="scroll", spells=(spell.id,))
        case "potion":
            return replace(plain, form="potion", powers=(power,))
        case "charges":
            charges = USUAL_CHARGES if design.uses is None else design.uses
            return replace(plain, form="wand", powers=(power,), charges=charges)
        case "daily":
            a_day = min(99, design.uses or 1)
            return replace(plain, powers=(replace(power, uses_a_day=a_day),))
        case "at_will":
            return replace(plain, powers=(power,))
