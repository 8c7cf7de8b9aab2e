"""Everything in the party that needs mending."""

from typing import Any

import htpy as h

from eastmark.campaign.commands import gear, shop
from eastmark.rules.characters.character import Character
from eastmark.rules.equipment import mending
from eastmark.rules.equipment.item import Item
from eastmark.views.controls import do, set_ui
from eastmark.views.gear.figures import state_tags
from eastmark.views.numbers import counted, money
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, card, chip, empty, link_button, ours

_RULE = (
    "A smith mends a point of damage for a quarter of the price. A Warrior, Explorer or Paladin "
    "mends padded, leather and studded armour for nothing, at an hour a point."
)
_OUR_PART = (
    "Our ruling: a fighter mends a point a level each day. A smith takes a day a point, "
    "also mends soft armour, and counts a broken weapon as one point."
)


def smith(screen: Screen) -> h.Node:
    jobs = [(c, item) for c in screen.game.party for item in c.items if item.faults]
    if not jobs:
        back = link_button("All wares", "#/shop")
        return empty("game-icons:anvil", "Nothing needs mending", _RULE, back)
    wait, treasury_pays = _waits(screen), _treasury_pays(screen)
    return [
        h.p[_RULE, " ", ours(_OUR_PART)],
        h.div(".row")[
            chip("The clock runs while the smith works", set_ui({"shop.wait": not wait}), wait),
            screen.game.treasury.purse.value_cp > 0
            and chip(
                "Treasury pays", set_ui({"shop.treasury_pays": not treasury_pays}), treasury_pays
            ),
        ],
        h.div(".grid")[(_job(screen, character, item) for character, item in jobs)],
    ]


def _waits(screen: Screen) -> bool:
    return bool(screen.ui.get("shop.wait", True))


def _treasury_pays(screen: Screen) -> bool:
    return bool(screen.ui.get("shop.treasury_pays") and screen.game.treasury.purse.value_cp)


def _job(screen: Screen, character: Character, item: Item) -> h.Element:
    job: dict[str, Any] = {"character": character, "item": item.id}
    return card(
        f"{character.name}’s {item.lot_in(screen.rules.armor_table)}",
        h.p(".muted")[f"{character.name} has {character.purse}."],
        mending.is_soft(item) and item.wear > 0 and _fighters(screen, item, job),
        (_smiths_offer(screen, item, points, job) for points in sorted({item.faults, 1})[::-1]),
        button(
            "Throw away",
            do(gear.discard, quantity=item.quantity, **job),
            kind="quiet",
            symbol="lucide:trash-2",
        ),
        tools=state_tags(item),
    )


def _smiths_offer(screen: Screen, item: Item, points: int, job: dict[str, Any]) -> h.Element:
    price = money(mending.smiths_price(screen.game, item, points))
    job = job | {"wait": _waits(screen), "treasury_pays": _treasury_pays(screen)}
    return button(
        f"Smith: {counted(points, 'point')}, {price}",
        do(shop.mend_at_smith, points=points, **job),
        symbol="game-icons:anvil",
    )


def _fighters(screen: Screen, item: Item, job: dict[str, Any]) -> h.Node:
    offers = []
    for mender in mending.menders(screen.game):
        if points := min(item.wear, mending.points_left_today(screen.game, mender)):
            label = f"{mender.name} mends {points}, in {counted(points, 'hour')}"
            control = do(shop.mend_by_hand, mender=mender, **job)
            offers.append(button(label, control, symbol="game-icons:sewing-needle"))
        else:
            offers.append(h.p(".muted")[f"{mender.name} can mend no more today."])
    return offers or h.p(".muted")["No fighter is at hand to mend it."]
