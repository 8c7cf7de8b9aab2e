"""The sheet that ends a fight: experience, treasure and their split."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import htpy as h

from eastmark.campaign.commands.encounter import end_fight
from eastmark.rules.characters.character import Character
from eastmark.rules.characters.experience import shares
from eastmark.rules.combat.figures import kind_of
from eastmark.rules.combat.spoils import Spoils, spoils_of
from eastmark.rules.equipment.load import speed_quarters
from eastmark.rules.equipment.money import Purse
from eastmark.rules.equipment.trade import coin_shares
from eastmark.rules.errors import RuleError
from eastmark.rules.table import Table
from eastmark.rules.text import listed, whole_number
from eastmark.views.controls import bound, dialog, do, set_ui
from eastmark.views.encounter.selection import CLEARED
from eastmark.views.fields import check_field, number_field, text_field
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, chip, footer, sheet, warning

_XP, _GOLD, _LAIR, _TOWN = "dialog.xp", "dialog.gold", "dialog.lair", "dialog.in_town"
_BANKED = "dialog.banked"


@dialog
def ending(screen: Screen) -> h.Node:
    table, ui = screen.table, screen.ui
    spoils = spoils_of(table)
    in_lair = ui.get(_LAIR, "lair" in table.fight.settings)
    xp_text = ui.get(_XP, str(spoils.xp))
    gold_text = ui.get(_GOLD, str(spoils.carried_gp + spoils.lair_gp * in_lair))
    gold, in_town = _amount(gold_text), bool(ui.get(_TOWN))
    xp = _amount(xp_text) + gold * table.rules.xp_per_gp * in_town
    return sheet(
        "The end of the fight",
        h.form(".stack", do(end_fight, ui=CLEARED))[
            h.p[_defeated(table, spoils)],
            h.div(".row.end")[
                text_field("XP for the defeated", "xp", xp_text, bound(_XP), inputmode="numeric"),
                text_field("Gold found", "gold", gold_text, bound(_GOLD), inputmode="numeric"),
                bool(spoils.lair_gp)
                and chip(
                    f"Lair: {spoils.lair_gp:,} gp",
                    set_ui(
                        {
                            _LAIR: not in_lair,
                            _GOLD: str(spoils.carried_gp + spoils.lair_gp * (not in_lair)),
                        }
                    ),
                    in_lair,
                ),
            ],
            bool(table.rules.xp_per_gp)
            and check_field(
                "Count the treasure’s XP now",
                "in_town",
                in_town,
                bound(_TOWN),
                hint="Otherwise it waits on the Party panel until they reach town.",
            ),
            _split(screen, table, xp, gold),
            footer(button("Apply and end", kind="primary", submit=True)),
        ],
    )


def _amount(text: str) -> int:
    """While it is being typed; the command names what is wrong with it."""
    with suppress(RuleError):
        return max(0, whole_number(text))
    return 0


def _defeated(table: Table, spoils: Spoils) -> str:
    numbers = Counter(f"{kind_of(table, m).name} {m.variant}".strip() for m in spoils.defeated)
    names = ", ".join(f"{name} × {number}" for name, number in numbers.items())
    carried = f" They carried {spoils.carried_gp:,} gp." if spoils.carried_gp else ""
    return f"Defeated: {names}.{carried}" if names else "No foe was defeated."


def _split(screen: Screen, table: Table, xp: int, gold: int) -> h.Node:
    present = [character for character in table.game.party if not character.away]
    sharing = [c for c in present if screen.ui.get(f"dialog.shares_{c.id}", not c.dead)]
    banked = bool(screen.ui.get(_BANKED))
    purses = coin_shares(Purse(gp=0 if banked else gold), sharing)[0] if sharing else []
    parts = zip(sharing, shares(table, xp, sharing), purses, strict=True)
    due = {character.id: (earned, purse.gp) for character, earned, purse in parts}
    left = gold - sum(purse.gp for purse in purses)
    slowed = [c.name for c, purse in zip(sharing, purses, strict=True) if _slows(table, c, purse)]
    return [
        bool(slowed) and warning(f"So many coins will slow {listed(slowed)}."),
        bool(gold) and check_field("Put all the gold in the treasury", "", banked, bound(_BANKED)),
        h.ul(".list.ending-shares")[
            (_share(character, due.get(character.id)) for character in present)
        ],
        h.p(".muted")[
            f"Shares come to {sum(earned for earned, _ in due.values()):,} XP, with prime bonuses.",
            bool(left) and f" {left:,} gp go to the treasury.",
        ],
    ]


def _slows(table: Table, character: Character, share: Purse) -> bool:
    laden = replace(character, purse=character.purse + share)
    return speed_quarters(table.rules, laden) < speed_quarters(table.rules, character)


def _share(character: Character, due: tuple[int, int] | None) -> h.Node:
    takes_part = bound(f"dialog.shares_{character.id}")
    return h.li(aria_label=character.name)[
        check_field(character.name, "", due is not None, takes_part),
        due
        and [
            number_field("XP", f"experience.{character.id}", due[0]),
            number_field("Gold", f"coins.{character.id}", due[1]),
        ],
    ]
