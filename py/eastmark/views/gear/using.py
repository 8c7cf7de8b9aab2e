"""Using a magic item, from a sheet or from a fight's dock."""

from functools import partial
from typing import Any

import htpy as h

from eastmark.campaign.commands import actions, magic_items
from eastmark.language.phrases import _, ngettext
from eastmark.rules.base.field_types import Count
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.equipment.wielding import must_be_dug_out
from eastmark.rules.magic.item_powers import (
    ItemUse,
    all_uses,
    find_use,
    problem_with,
    storable,
    uses_of,
)
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import Item
from eastmark.views.controls import dialog, do, show
from eastmark.views.encounter.selection import CLEARED
from eastmark.views.fields import select_field
from eastmark.views.screen import Screen
from eastmark.views.spells import words
from eastmark.views.spells.aiming import Aim, aiming
from eastmark.views.widgets import button, sheet, tag
from eastmark.views.wording import capitalised


@dialog
def use_an_item(screen: Screen, character: Character) -> h.Node:
    uses = sorted(all_uses(screen.table, character), key=lambda use: use.magic.form != "potion")
    return sheet(
        _("{who} uses an item", who=character.name),
        h.div(".stack.spells-choices")[(use_row(screen, character, use) for use in uses)]
        if uses
        else h.p[_("Nothing is left to use.")],
    )


def use_row(screen: Screen, character: Character, use: ItemUse, named: bool = True) -> h.Element:
    """`named` says which item it is. A potion is drunk in one tap, or given to another."""
    table, item = screen.table, use.item
    who: dict[str, Any] = {"character": character, "item": item.id}
    problem = problem_with(table, character, use)
    aimed = show(aim_item, use=use.key, **who)
    at_once = partial(do, magic_items.use_item, ui=CLEARED, use=use.key, **who)
    drunk = use.magic.form == "potion" and use.spell.effect.does != "raise"
    control = at_once(targets=[character]) if drunk or use.spell.target == "self" else aimed
    lot, spell = item.lot_in(table.rules.armor_table), use.spell.name
    if not named:
        title, detail = (_("Drink it"), spell) if drunk else (spell, "")
    elif len(uses_of(table, character, item)) > 1:
        title, detail = spell, lot
    else:
        title, detail = lot, "" if use.magic.form == "scroll" else spell
    return h.div(".gear-use")[
        h.button(".spells-tile", control, type="button", disabled=bool(problem))[
            words.symbol(use.spell),
            h.span[h.b[title], " ", h.small[capitalised(str(problem)) or _figures(use, detail)]],
            _left(screen, use),
        ],
        drunk and not problem and button(_("Give it to…"), aimed),
        must_be_dug_out(table, item)
        and button(_("Dig it out"), do(actions.dig_out, ui=CLEARED, **who)),
    ]


def _figures(use: ItemUse, first: str) -> str:
    power = use.power
    cost = power.charges if power and use.magic.charges is not None else 1
    if use.is_random:
        return _("Who knows?")
    parts = (
        first,
        words.gist(use.spell, use.level),
        cost > 1 and ngettext("{number} charge", "{number} charges", cost),
    )
    return " · ".join(str(part) for part in parts if part)


def _left(screen: Screen, use: ItemUse) -> h.Node:
    if (today := use.left_today(screen.game)) is not None:
        return tag(ngettext("{number} today", "{number} today", today))
    charges = use.magic.charges if use.power else None
    return charges is not None and tag(ngettext("{number} left", "{number} left", charges))


@dialog
def aim_item(screen: Screen, character: Character, item: Count, use: str) -> h.Node:
    chosen = find_use(screen.table, character, item_of(character, item), use)
    using = partial(do, magic_items.use_item, ui=CLEARED, character=character, item=item, use=use)
    back = button(_("Another item"), show(use_an_item, character=character), kind="quiet")
    return sheet(
        _("{who} uses {item}", who=character.name, item=chosen.item.label),
        h.p(".muted")[_figures(chosen, chosen.spell.name)],
        aiming(screen, Aim(character, chosen.spell, chosen.level, _("Use it"), using), [back]),
    )


def uses_section(screen: Screen, character: Character, item: Item) -> h.Node:
    """For the item's own sheet."""
    uses, spells = uses_of(screen.table, character, item), storable(screen.table, character, item)
    storing = do(magic_items.store_spell, character=character, item=item.id, stay=True)
    return [
        bool(uses)
        and h.div(".stack.spells-choices")[
            (use_row(screen, character, use, named=False) for use in uses)
        ],
        bool(spells)
        and h.form(storing, class_="row end gear-deal")[
            select_field(_("Store a prepared spell"), "spell", words.options(spells)),
            button(_("Store"), submit=True),
        ],
    ]
