"""The sheet that ends a fight: experience, treasure and their split."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, get_args

import htpy as h

from eastmark.campaign.commands.encounter import Experience, end_fight
from eastmark.campaign.commands.treasure import add_rolled
from eastmark.campaign.typed_numbers import RolledGold, read_number
from eastmark.language.phrases import _, ngettext
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Gold
from eastmark.rules.base.rolling import AnswerNeeded
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.wares import wares
from eastmark.rules.characters.experience import shares
from eastmark.rules.combat.spoils import Spoils, gear_left, spoils_of, xp_to_share
from eastmark.rules.creatures.charm import would_follow
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.game import MOST_FOLLOWERS
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.records.monster import Monster
from eastmark.rules.table import Table
from eastmark.rules.treasure.hoards import THE_FIGHT
from eastmark.rules.treasure.splitting import found_coin_shares
from eastmark.views.controls import Control, bound, dialog, do, set_ui, show
from eastmark.views.encounter.labels import kind_name
from eastmark.views.encounter.selection import CLEARED
from eastmark.views.fields import check_field, select_field, text_field
from eastmark.views.gear.burden import slowing_warnings
from eastmark.views.numbers import multiplied
from eastmark.views.screen import Screen
from eastmark.views.treasure.offer import TAKES_HOARD, hoard_offer
from eastmark.views.treasure.things import HOARD_ICON
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, chip, footer, sheet, warning

_XP = Slot[str]("dialog.xp", "")
_GOLD = Slot[str]("dialog.gold", "")
_LAIR = Slot[bool]("dialog.lair", False)
_TOWN = Slot[bool]("dialog.in_town", False)
_BANKED = Slot[bool]("dialog.banked", False)
_TAKES_PART = Slot[bool]("dialog.shares", True)


class Share(NamedTuple):
    """A field of a character's share: its slot, its text and what that comes to."""

    slot: Slot[str]
    text: str
    amount: int


@dialog
def ending(screen: Screen) -> h.Node:
    table, ui = screen.table, screen.ui
    spoils, hoard = spoils_of(table), table.fight.hoard
    in_lair = ui.get(_LAIR, "lair" in table.fight.settings)
    xp_text = ui.get(_XP, str(spoils.xp))
    gold_slot = _GOLD.of("beside_hoard") if hoard else _GOLD
    book_gold = spoils.carried_gp + spoils.lair_gp * in_lair
    gold_text = ui.get(gold_slot, "0" if _has_own_treasure(table) else str(book_gold))
    gold = _gold(table, gold_text)
    taken = ui.get(TAKES_HOARD, bool(spoils.defeated))
    found = Hoard(Purse(gp=gold or 0)) + (hoard if hoard and taken else Hoard())
    in_town = ui[_TOWN] and gold is not None
    xp = xp_to_share(table, _amount(table, xp_text, Experience), found, in_town)
    present = [character for character in table.game.party if not character.away]
    sharing = [c for c in present if ui.get(_TAKES_PART.of(c.id), not c.dead)]
    among = [] if ui[_BANKED] else sharing
    edit = show("treasure.hoard.hoard_sheet", site=THE_FIGHT, ending=True)
    back = "#/adventure" if table.game.dungeons.expedition else ""
    return sheet(
        _("The end of the fight"),
        h.form(".stack", do(end_fight, ui=CLEARED, go=back, among=among))[
            h.p[_defeated(table, spoils)],
            _staying_behind(table),
            h.div(".row.end")[
                text_field(
                    _("XP for the defeated"), "xp", xp_text, bound(_XP), inputmode="numeric"
                ),
                text_field(
                    _("Other gold") if hoard else _("Gold found"),
                    "gold",
                    gold_text,
                    bound(gold_slot),
                ),
                bool(spoils.lair_gp and not _has_own_treasure(table))
                and _lair_chip(spoils, in_lair),
            ],
            hoard_offer(screen, hoard, taken, edit)
            if hoard
            else _ways_to_a_hoard(gold_text, gold, edit),
            bool(table.rules.xp_per_gp and gold is not None)
            and check_field(
                _("Count the treasure’s XP now"),
                "in_town",
                in_town,
                bound(_TOWN),
                hint=_("Otherwise it joins the haul, until they reach town."),
            ),
            bool(found.coins.value_cp or gold is None)
            and check_field(
                _("Put all the coins in the treasury"), "", ui[_BANKED], bound(_BANKED)
            ),
            _split(screen, present, sharing, xp, None if gold is None else found.coins),
            _gear(table),
            footer(button(_("Apply and end"), kind="primary", submit=True)),
        ],
    )


def _has_own_treasure(table: Table) -> bool:
    """A hoard, or what an adventure puts in a room, takes the place of the book's gold."""
    expedition = table.game.dungeons.expedition
    return bool(table.fight.hoard or (expedition and expedition.fighting))


def _lair_chip(spoils: Spoils, in_lair: bool) -> h.Element:
    gold = spoils.carried_gp + spoils.lair_gp * (not in_lair)
    toggle = set_ui(_LAIR.to(not in_lair) | _GOLD.to(str(gold)))
    return chip(_("Lair: {gold} gp", gold=spoils.lair_gp), toggle, in_lair)


def _ways_to_a_hoard(gold_text: str, gold: int | None, edit: Control) -> h.Element:
    roll = do(add_rolled, site=THE_FIGHT, gold=gold_text, stay=True, ui=TAKES_HOARD.to(True))
    return h.div(".row")[
        button(_("Type a hoard"), edit, kind="quiet", symbol=HOARD_ICON),
        gold != 0
        and button(_("Roll it as a hoard"), roll, kind="quiet", symbol="game-icons:rolling-dices"),
    ]


def _gold(table: Table, text: str) -> int | None:
    """None for dice, which are rolled as the fight ends."""
    try:
        return _amount(table, text, RolledGold)
    except AnswerNeeded:
        return None


def _amount(table: Table, text: str, kind: object) -> int:
    """While it is being typed; the command names what is wrong with it."""
    with suppress(RuleError):
        return max(0, read_number(table, text, get_args(kind)))
    return 0


def _staying_behind(table: Table) -> h.Node:
    names = [monster.name for monster in would_follow(table)[MOST_FOLLOWERS:]]
    text = ngettext(
        "The party can have at most {most} followers: {names:and} will stay behind.",
        "The party can have at most {most} followers: {names:and} will stay behind.",
        len(names),
        most=MOST_FOLLOWERS,
        names=names,
    )
    return bool(names) and warning(text)


def _kind_of_foe(table: Table, foe: Creature) -> str:
    if isinstance(foe, Monster):
        return str(kind_name(table.game.kind_of(foe), foe.variant))
    return str(combatant(table, foe).kind_name)


def _defeated(table: Table, spoils: Spoils) -> str:
    numbers = Counter(_kind_of_foe(table, foe) for foe in spoils.defeated)
    if not numbers:
        return _("No foe was defeated.")
    names = [multiplied(name, number) for name, number in numbers.items()]
    if spoils.carried_gp and not _has_own_treasure(table):
        return _("Defeated: {names}. They carried {gold} gp.", names=names, gold=spoils.carried_gp)
    return _("Defeated: {names}.", names=names)


def _gear(table: Table) -> h.Node:
    takers: list[tuple[str | int, str]] = [
        ("", _("Left behind")),
        ("treasury", _("The treasury")),
        *((c.id, c.name) for c in table.game.travellers()),
    ]
    gear, armor_table = gear_left(table), table.rules.armor_table
    return bool(gear) and [
        h.h3[_("Their gear")],
        h.div(".grid.narrow")[
            (
                select_field(
                    multiplied(wares()[ware].name_in(armor_table), number), f"takers.{ware}", takers
                )
                for ware, number in gear.items()
            )
        ],
    ]


def _split(
    screen: Screen, present: list[Character], sharing: list[Character], xp: int, found: Purse | None
) -> h.Node:
    """`found` is None while it waits on dice."""
    table = screen.table
    purses = found_coin_shares(found or Purse(), [] if screen.ui[_BANKED] else sharing)
    earned, gold = {}, {}
    for character, due in zip(sharing, shares(table, xp, sharing), strict=True):
        earned[character.id] = _typed(screen, _XP.of(character.id), due, Experience)
        if found is not None:
            purse = purses.get(character.id, Purse())
            gold[character.id] = _typed(screen, _GOLD.of(character.id), purse.gp, Gold)
            purses[character.id] = replace(purse, gp=gold[character.id].amount)
    left = (found.gp if found else 0) - sum(share.amount for share in gold.values())
    total = sum(share.amount for share in earned.values())
    return [
        h.ul(".list.ending-shares")[
            (_row(c, earned.get(c.id), gold.get(c.id), purses.get(c.id)) for c in present)
        ],
        h.p(".muted")[
            _("Shares come to {xp} XP, with prime bonuses.", xp=total),
            left > 0
            and [
                " ",
                ngettext(
                    "{number} gp go to the treasury.", "{number} gp go to the treasury.", left
                ),
            ],
            found is None and [" ", _("The gold is rolled as the fight ends.")],
        ],
        left < 0 and warning(_("The shares come to {gold} gp more than was found.", gold=-left)),
        slowing_warnings(table.rules, ((c, Hoard(purses.get(c.id, Purse()))) for c in sharing)),
    ]


def _typed(screen: Screen, field: Slot[str], due: int, kind: object) -> Share:
    """The key holds what is due, so that a new split replaces a share typed for the old one."""
    slot = field.of(due)
    text = screen.ui.get(slot, str(due))
    return Share(slot, text, _amount(screen.table, text, kind))


def _row(character: Character, xp: Share | None, gold: Share | None, coins: Purse | None) -> h.Node:
    takes_part = bound(_TAKES_PART.of(character.id))
    others = replace(coins or Purse(), gp=0)
    hint = _("Also gets {coins}", coins=str(others)) if others.value_cp else None
    return h.li(aria_label=character.name)[
        check_field(character.name, "", xp is not None, takes_part, hint=hint),
        xp and _field(_("XP"), f"experience.{character.id}", xp),
        gold and _field(_("Gold"), f"coins.{character.id}", gold),
    ]


def _field(label: str, name: str, share: Share) -> h.Node:
    control = bound(share.slot)
    return text_field(label, name, share.text, control, inputmode="numeric", class_="number")
