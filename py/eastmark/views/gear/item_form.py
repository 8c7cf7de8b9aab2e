"""Making or changing an item: treasure, silver weapons, magic."""

import htpy as h

from eastmark.campaign.commands import gear
from eastmark.rules.characters.character import Character
from eastmark.rules.equipment.amounts import weight_text, weight_unit
from eastmark.rules.equipment.item import Item
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.equipment.wares import wares
from eastmark.rules.ruleset import Rules
from eastmark.rules.schema import Count
from eastmark.views.controls import bound, dialog, do
from eastmark.views.fields import check_field, number_field, select_field, text_field
from eastmark.views.numbers import money
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, footer, sheet


@dialog
def item_form(screen: Screen, character: Character, item: Count | None = None) -> h.Node:
    rules, is_new = screen.rules, item is None
    shown = (
        Item(0, screen.ui.get("dialog.ware") or None) if item is None else item_of(character, item)
    )
    return sheet(
        f"A new item for {character.name}"
        if is_new
        else f"Edit {shown.label_in(rules.armor_table)}",
        h.form(do(gear.save_item, character=character, item=item), class_="stack")[
            h.div(".grid.gear-form")[
                is_new and _ware_field(rules, shown),
                text_field("Name", "name", shown.name, placeholder=_ware_name(rules, shown)),
                _plain_fields(rules, shown),
                _fighting_fields(shown),
                h.div(".full")[text_field("Notes", "notes", shown.notes)],
            ],
            footer(button("Add" if is_new else "Save", kind="primary", submit=True)),
        ],
    )


def _ware_name(rules: Rules, item: Item) -> str:
    return item.kind.name_in(rules.armor_table) if item.kind else "Ruby, potion, ring…"


def _ware_field(rules: Rules, item: Item) -> h.Element:
    names = [(w.id, w.name_in(rules.armor_table)) for w in wares().values() if w.category != "sea"]
    options = [("", "Something else"), *sorted(names, key=lambda option: option[1])]
    return select_field("What it is", "ware", options, item.ware or "", bound("dialog.ware"))


def _plain_fields(rules: Rules, item: Item) -> h.Node:
    def weight(label: str, name: str, grams: int | None, printed: int) -> h.Element:
        typed = "" if grams is None else weight_text(rules, grams, 2)
        hint = weight_text(rules, printed, 2) if printed else weight_unit(rules)
        return text_field(label, name, typed, placeholder=hint)

    ware = item.kind
    value = "" if item.value_cp is None else money(item.value_cp)
    grams = ware.grams_in(rules.armor_table) // ware.bundle if ware else 0
    return [
        number_field("Quantity", "quantity", item.quantity),
        weight("Weight of one", "weight", item.grams, grams),
        text_field(
            "Value of one",
            "value",
            value,
            placeholder=money(ware.cost_cp // ware.bundle) if ware else "gp",
        ),
        (not ware or bool(item.holder))
        and weight("Capacity", "capacity", item.capacity_grams, ware.capacity_grams if ware else 0),
    ]


def _fighting_fields(item: Item) -> h.Node:
    """Those that suit the item, and any other that is already set."""
    ware = item.kind
    weapon = ware.weapon if ware else None
    strikes = not ware or bool(weapon) or ware.category == "ammunition"
    return [
        bool(not ware or weapon or item.damage)
        and text_field(
            "Damage dice",
            "damage",
            item.damage or "",
            placeholder=weapon.damage if weapon else None,
        ),
        bool(strikes or item.armor or item.plus)
        and number_field("Magic plus", "plus", item.plus or None, negative=True),
        (strikes or item.damage_plus is not None)
        and number_field(
            "Plus to damage", "damage_plus", item.damage_plus, negative=True, placeholder="the same"
        ),
        bool(item.protection or not (item.armor or item.holder in ("animal", "vehicle")))
        and number_field("Improves AC by", "protection", item.protection or None, negative=True),
        bool(item.wear or (item.armor and item.armor.fits == "body"))
        and number_field("Points of damage", "damaged", item.wear or None),
        h.div(".row.full.gear-ticks")[
            (strikes or item.silver) and check_field("Silver", "silver", item.silver),
            bool(item.broken or weapon or not ware)
            and check_field("Broken", "broken", item.broken),
        ],
    ]
