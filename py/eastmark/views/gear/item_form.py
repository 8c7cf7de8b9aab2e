"""Making or changing an item: treasure, silver weapons, magic."""

from dataclasses import replace
from functools import partial

import htpy as h

from eastmark.campaign.commands import gear
from eastmark.language.phrases import _, phrase
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.text import alphabetical
from eastmark.rules.catalogues.ruleset import Rules
from eastmark.rules.catalogues.wares import wares
from eastmark.rules.equipment.amounts import weight_text, weight_unit
from eastmark.rules.equipment.holders import is_carrier
from eastmark.rules.equipment.naming import arms_called, split_bane, split_plus
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.equipment.trade import owner_name
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import Item
from eastmark.rules.treasure.store import stored_item
from eastmark.views.controls import bound, dialog, do
from eastmark.views.fields import check_field, select_field, text_field
from eastmark.views.gear.magic_fields import magic_fields
from eastmark.views.numbers import money
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer, sheet

_VALUABLES = {
    "": phrase("No: sells as gear"),
    "gem": phrase("A gem"),
    "jewel": phrase("A jewel"),
    "goods": phrase("Trade goods"),
}
_WARE = Slot[str]("dialog.ware", "")
_TYPED = Slot[str]("dialog.item", "")
_TICKED = Slot[bool]("dialog.item", False)


@dialog
def item_form(screen: Screen, character: Character | None, item: Count | None = None) -> h.Node:
    """With no `character`, it is in the treasury."""
    rules, is_new = screen.rules, item is None
    saved = Item(0)
    if item is not None:
        saved = item_of(character, item) if character else stored_item(screen.game, item)
    shown = replace(saved, ware=saved.ware or screen.ui[_WARE] or None)
    return sheet(
        _("A new item for {who}", who=owner_name(character))
        if is_new
        else _("Edit {name}", name=saved.label_in(rules.armor_table)),
        h.form(do(gear.save_item, character=character, item=item), class_="stack")[
            h.div(".grid.gear-form")[
                not (saved.ware or saved.printed_magic) and _ware_field(rules, shown),
                _field(screen, _("Name"), "name", shown.name, _ware_name(rules, shown)),
                _plain_fields(screen, shown),
                _fighting(screen, shown),
                h.div(".full")[_field(screen, _("Notes"), "notes", shown.notes)],
            ],
            magic_fields(screen, shown, _is_weapon(screen, shown)),
            footer(button(_("Add") if is_new else _("Save"), kind="primary", submit=True)),
        ],
    )


def _is_weapon(screen: Screen, item: Item) -> bool:
    """As the form stands, with what is typed in it."""
    name = split_plus(split_bane(screen.ui[_TYPED.of("name")])[0].strip())[0]
    ware = item.kind or arms_called(name)
    arms = ware and (ware.weapon or ware.category == "ammunition")
    return bool(arms or item.damage or screen.ui[_TYPED.of("damage")])


def _ware_name(rules: Rules, item: Item) -> str:
    return item.kind.name_in(rules.armor_table) if item.kind else _("Ruby, potion, ring…")


def _ware_field(rules: Rules, item: Item) -> h.Element:
    names = [(w.id, w.name_in(rules.armor_table)) for w in wares().values() if w.category != "sea"]
    options = [("", _("Something else")), *sorted(names, key=lambda pair: alphabetical(pair[1]))]
    return select_field(_("What it is"), "ware", options, item.ware or "", bound(_WARE))


def _plain_fields(screen: Screen, item: Item) -> h.Node:
    def weight(grams: int | None) -> str:
        return "" if grams is None else weight_text(rules, grams, 2)

    def hint(grams: int) -> str:
        return weight(grams) if grams else weight_unit(rules)

    rules, ware, field = screen.rules, item.kind, partial(_field, screen)
    value = "" if item.value_cp is None else money(item.value_cp)
    grams = ware.grams_of_one(rules.armor_table) if ware else 0
    return [
        field(_("Quantity"), "quantity", item.quantity),
        field(_("Weight of one"), "weight", weight(item.grams), hint(grams)),
        field(
            _("Value of one"),
            "value",
            value,
            money(ware.cost_of_one_cp) if ware else _("gp"),
        ),
        (item.valuable or not ware)
        and select_field(_("Valuable"), "valuable", _VALUABLES.items(), item.valuable or ""),
        field(
            _("Capacity"),
            "capacity",
            weight(item.capacity_grams),
            hint(ware.capacity_grams if ware else 0),
            suits=not (ware or item.printed_magic) or item.holder,
        ),
    ]


def _fighting(screen: Screen, item: Item) -> h.Node:
    """Most things that are typed in are loot, so these are folded until it proves to be arms."""
    fields = _fighting_fields(screen, item)
    if item.kind or item.printed_magic or item.damage or item.plus or item.protection:
        return fields
    return h.details(".full", id="item-arms")[
        h.summary[_("As a weapon or armour")], h.div(".grid.gear-form")[fields]
    ]


def _fighting_fields(screen: Screen, item: Item) -> h.Node:
    ware, field = item.kind, partial(_field, screen)
    weapon = ware.weapon if ware else None
    is_own = not (ware or item.printed_magic)
    strikes = is_own or weapon or (ware and ware.category == "ammunition")
    wearable = not (item.armor or is_carrier(item))
    is_suit = item.armor and item.armor.fits == "body"
    dice = weapon.damage if weapon else None
    return [
        field(_("Damage dice"), "damage", item.damage, dice, suits=is_own or weapon),
        field(_("Magic plus"), "plus", item.plus or None, suits=strikes or item.armor),
        field(_("Plus to damage"), "damage_plus", item.damage_plus, _("the same"), suits=strikes),
        field(_("Improves AC by"), "protection", item.protection or None, suits=wearable),
        field(_("Points of damage"), "damaged", item.wear or None, suits=is_suit),
        h.div("#item-ticks.row.full.gear-ticks")[
            _tick(screen, _("Silver"), "silver", item.silver, suits=strikes),
            _tick(screen, _("Broken"), "broken", item.broken, suits=weapon or is_own),
        ],
    ]


def _field(
    screen: Screen,
    label: str,
    name: str,
    saved: object,
    hint: str | None = None,
    *,
    suits: object = True,
) -> h.Node:
    """Fields come and go with "What it is", but one that has been filled in stays, text and all."""
    slot, value = _TYPED.of(name), "" if saved is None else str(saved)
    return bool(suits or value or slot in screen.ui) and text_field(
        label, name, screen.ui.get(slot, value), bound(slot), id=f"item-{name}", placeholder=hint
    )


def _tick(screen: Screen, label: str, name: str, saved: bool, *, suits: object) -> h.Node:
    slot = _TICKED.of(name)
    return bool(suits or saved or slot in screen.ui) and check_field(
        label, name, screen.ui.get(slot, saved), bound(slot)
    )
