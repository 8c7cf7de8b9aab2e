"""All that can be done with one item."""

from typing import Any

import htpy as h

from eastmark.campaign.commands import gear, shop
from eastmark.language.phrases import _, phrase
from eastmark.rules.base.field_types import Count
from eastmark.rules.equipment.amounts import weight_text
from eastmark.rules.equipment.holders import can_hold, contents, holder_of, is_carrier
from eastmark.rules.equipment.limits import class_limit
from eastmark.rules.equipment.load import item_grams
from eastmark.rules.equipment.magic_items import is_unidentified
from eastmark.rules.equipment.naming import has_idle_plus
from eastmark.rules.equipment.places import places_for
from eastmark.rules.equipment.stock import can_use_up, item_of
from eastmark.rules.equipment.trade import offer_for, value_of
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import Item, Stowage
from eastmark.views.controls import dialog, do, show
from eastmark.views.fields import select_field, text_field
from eastmark.views.gear.item_facts import item_figures, state_tags
from eastmark.views.gear.item_form import item_form
from eastmark.views.gear.magic_facts import magic_text
from eastmark.views.gear.quantity import quantity_field, typed_quantity
from eastmark.views.numbers import money
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, chip, footer, link_button, sheet, warning

PLACES: dict[Stowage, str] = {
    "main_hand": phrase("Main hand"),
    "both_hands": phrase("Both hands"),
    "off_hand": phrase("Off hand"),
    "worn": phrase("Worn"),
    "belt": phrase("Belt"),
    "pack": phrase("Pack"),
}
_IDLE_PLUS = phrase("Its plus does nothing. Edit it, and say which weapon or armour it is.")


@dialog
def item_sheet(screen: Screen, character: Character, item: Count) -> h.Node:
    rules, owned = screen.rules, item_of(character, item)
    typed, number = typed_quantity(screen, owned.quantity, owned.quantity)
    lot: dict[str, Any] = {"character": character, "item": item, "quantity": typed}
    figures = [
        *item_figures(rules, owned),
        weight_text(rules, item_grams(rules, owned), 2),
        _("worth {price}", price=money(value_of(screen.game, owned, owned.quantity))),
    ]
    limit = class_limit(rules, character, owned.kind)
    others = [(str(other.id), other.name) for other in screen.game.party if other is not character]
    others.append(("", _("The treasury")))
    offer = money(offer_for(screen.game, owned, number)) if number else ""
    return sheet(
        owned.lot_in(rules.armor_table),
        h.div(".row")[h.p[" · ".join(map(str, figures))], state_tags(owned)],
        owned.is_magic and _magic(screen, character, owned),
        owned.notes and h.p(".prose")[owned.notes],
        limit and warning(limit),
        has_idle_plus(owned) and warning(_IDLE_PLUS),
        bool(contents(character, owned) or owned.coins)
        and h.p(".muted")[
            _(
                "If a companion gets it, its load goes too. Otherwise {who} keeps the load.",
                who=character.name,
            )
        ],
        owned.quantity > 1
        and quantity_field(screen, _("How many"), owned.quantity, owned.quantity),
        not is_carrier(owned) and _places(screen, character, owned, typed),
        h.form(do(shop.sell, **lot), class_="row end gear-deal")[
            text_field(_("Sell for"), "price", offer, placeholder=_("what the shop offers")),
            button(_("Sell"), submit=True),
        ],
        not screen.for_a_player
        and h.form(do(gear.give, **lot), class_="row end gear-deal")[
            select_field(_("Give to"), "taker", others), button(_("Give"), submit=True)
        ],
        footer(
            button(_("Throw away"), do(gear.discard, **lot), kind="quiet", symbol="lucide:trash-2"),
            owned.faults > 0 and link_button(_("Mend"), "#/shop/smith", symbol="game-icons:anvil"),
            can_use_up(owned)
            and button(_("Use one"), do(gear.use_one, character=character, item=item)),
            not (screen.for_a_player and is_unidentified(owned))
            and button(
                _("Edit"), show(item_form, character=character, item=item), symbol="lucide:pencil"
            ),
        ),
    )


def _magic(screen: Screen, character: Character, item: Item) -> h.Node:
    from eastmark.views.gear.using import uses_section  # It brings in all of casting.

    return [
        uses_section(screen, character, item),
        magic_text(item, character, not screen.for_a_player),
    ]


def _places(screen: Screen, character: Character, item: Item, quantity: str) -> h.Element:
    holder = holder_of(character, item)
    holders = [other for other in character.items if can_hold(other, item)]
    names = dict(PLACES)
    if holders:
        names["pack"] = _("Carried loose")
    offered = {item.place, *places_for(screen.rules, character, item)}
    spots: list[tuple[str, Stowage, Item | None]] = [
        (name, place, None) for place, name in names.items() if place in offered
    ]
    spots += [(other.label, "pack", other) for other in holders]
    moved: dict[str, Any] = {"character": character, "item": item.id, "quantity": quantity}
    return h.fieldset(".choices")[
        h.legend[_("Where it is")],
        (
            chip(
                name,
                do(gear.move, place=place, holder=into and into.id, **moved),
                item.place == place and holder is into,
            )
            for name, place, into in spots
        ),
    ]
