"""The dialog for turning the undead."""

from collections import Counter
from itertools import groupby

import htpy as h

from eastmark.campaign.commands.abilities import turn
from eastmark.language.phrases import _, phrase
from eastmark.rules.characters import turning
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.records.character import Character
from eastmark.views.controls import dialog, do
from eastmark.views.encounter.selection import CLEARED
from eastmark.views.numbers import span
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, data_table, footer, ours, sheet

_WITHOUT_A_ROLL: dict[turning.Needed, str] = {
    None: phrase("No hope"),
    "turn": phrase("Turned"),
    "destroy": phrase("Destroyed"),
}


@dialog
def turn_undead(screen: Screen, character: Character) -> h.Node:
    table = screen.table
    facing = Counter(
        (combatant(table, foe).kind_name, turning.needed_against(table, character, foe))
        for foe in turning.undead_facing(table, character)
    )
    rows = [(name, number, _in_words(needed)) for (name, needed), number in facing.items()]
    return sheet(
        _("{who} turns the undead", who=character.name),
        h.p[
            _("One roll of 2d6. If it is enough, 2d6 hit dice of undead give way, weakest first."),
            ours(),
        ],
        [
            data_table(_("The undead here"), (_("Undead"), _("Number"), _("On 2d6")), rows),
            footer(
                button(_("Turn them"), do(turn, ui=CLEARED, character=character), kind="primary")
            ),
        ]
        if rows
        else _by_hit_dice(character),
    )


def _by_hit_dice(character: Character) -> h.Node:
    def choice(hit_dice: int) -> h.Node:
        needed = turning.needed_to_turn(turning.turning_level(character), hit_dice)
        control = do(turn, character=character, hit_dice=hit_dice)
        return h.button(".party-tile", control, type="button", disabled=needed is None)[
            h.b[_hit_dice(hit_dice, hit_dice)], " ", h.small[_in_words(needed)]
        ]

    return [
        h.p(".muted")[_("How many hit dice do the undead have?")],
        h.div(".party-tiles.party-fives")[map(choice, range(1, turning.LAST_ROW + 1))],
    ]


def turning_row(character: Character) -> str:
    """What the character needs on 2d6, by hit dice, for a sheet of paper."""
    if not (level := turning.turning_level(character)):
        return ""
    cells = []
    for needed, alike in groupby(
        range(1, turning.LAST_ROW + 1), lambda hit_dice: turning.needed_to_turn(level, hit_dice)
    ):
        rows = list(alike)
        if needed:
            cells.append(f"{_hit_dice(rows[0], rows[-1])}: {_in_words(needed)}")
    return "; ".join(cells)


def _hit_dice(least: int, most: int) -> str:
    return _("{hit_dice} HD", hit_dice=span(least, None if most == turning.LAST_ROW else most))


def _in_words(needed: turning.Needed) -> str:
    return _WITHOUT_A_ROLL.get(needed) or _("{least} or more", least=needed)
