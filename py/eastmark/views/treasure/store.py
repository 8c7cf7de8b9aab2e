"""The things in the treasury."""

from typing import Any

import htpy as h

from eastmark.campaign.commands import store as commands
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Count
from eastmark.rules.equipment.amounts import weight_text
from eastmark.rules.equipment.load import item_grams
from eastmark.rules.equipment.trade import offer_for, value_of
from eastmark.rules.records.character import Character
from eastmark.rules.treasure.store import offer_for_valuables, stored_item
from eastmark.views.controls import dialog, do, show
from eastmark.views.fields import text_field
from eastmark.views.gear.item_facts import item_figures, state_tags
from eastmark.views.gear.magic_facts import magic_text
from eastmark.views.gear.quantity import quantity_field, typed_quantity
from eastmark.views.numbers import money
from eastmark.views.screen import Screen
from eastmark.views.treasure.things import thing
from eastmark.views.widgets import button, footer, sheet


def stored_things(screen: Screen) -> h.Node:
    items = sorted(screen.game.treasury.items, key=lambda item: not item.valuable)
    return bool(items) and [
        sell_valuables(screen, None),
        h.ul(".treasure-list", aria_label=_("Things in the treasury"))[
            (
                h.li(id=f"item-{item.id}")[
                    h.button(show(stored_sheet, item=item.id), class_="gear-item", type="button")[
                        thing(screen.rules, item), state_tags(item)
                    ]
                ]
                for item in items
            )
        ],
    ]


def sell_valuables(screen: Screen, character: Character | None) -> h.Node:
    offer = offer_for_valuables(screen.game, character)
    label = _("Sell the valuables for {price}", price=money(offer))
    return (
        offer > 0 and h.div(".row")[button(label, do(commands.sell_valuables, character=character))]
    )


@dialog
def stored_sheet(screen: Screen, item: Count) -> h.Node:
    game, rules = screen.game, screen.rules
    stored = stored_item(game, item)
    typed, number = typed_quantity(screen, stored.quantity, stored.quantity)
    lot: dict[str, Any] = {"item": item, "quantity": typed}
    grams, worth = item_grams(rules, stored), value_of(game, stored, stored.quantity)
    figures = [
        *item_figures(rules, stored),
        grams and weight_text(rules, grams, 2),
        _("worth {price}", price=money(worth)) if worth else _("worth unknown"),
    ]
    offer = money(offer_for(game, stored, number)) if number and worth else ""
    edit = show("gear.item_form.item_form", character=None, item=item)
    takers = [character for character in game.party if not character.dead]
    return sheet(
        stored.lot_in(rules.armor_table),
        h.div(".row")[h.p[" · ".join(str(each) for each in figures if each)], state_tags(stored)],
        stored.is_magic and magic_text(stored, None),
        stored.notes and h.p(".prose")[stored.notes],
        stored.quantity > 1
        and quantity_field(screen, _("How many"), stored.quantity, stored.quantity),
        bool(takers)
        and h.div(".row", role="group", aria_label=_("Give to"))[
            h.span(".treasure-legend", aria_hidden="true")[_("Give to")],
            (
                button(h.span(".one-line")[taker.name], do(commands.give, taker=taker, **lot))
                for taker in takers
            ),
        ],
        h.form(do(commands.sell, **lot), class_="row end gear-deal")[
            text_field(_("Sell for"), "price", offer), button(_("Sell"), submit=True)
        ],
        footer(
            button(
                _("Throw away"), do(commands.discard, **lot), kind="quiet", symbol="lucide:trash-2"
            ),
            button(_("Edit"), edit, symbol="lucide:pencil"),
        ),
    )
