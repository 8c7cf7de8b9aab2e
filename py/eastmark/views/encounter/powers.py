"""What the chosen monster can do, and whom its breath or blast catches."""

import htpy as h

from eastmark.campaign.commands.actions import catch_in_special
from eastmark.language.phrases import _, listed, ngettext, pgettext
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Label
from eastmark.rules.catalogues.monsters import Special
from eastmark.rules.combat.specials import actions_of, caught_by
from eastmark.rules.creatures.power_use import uses_left_today
from eastmark.rules.magic.library import spells_of
from eastmark.rules.records.monster import Monster
from eastmark.rules.table import Table
from eastmark.views.bestiary.special_words import gist
from eastmark.views.bestiary.trait_words import traits
from eastmark.views.controls import dialog, do
from eastmark.views.encounter.selection import CLEARED
from eastmark.views.fields import check_field
from eastmark.views.numbers import tallied
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, footer, sheet


def powers(table: Table, monster: Monster) -> list[h.Node]:
    """Empty for one that has nothing but its attacks."""
    kind = table.game.kind_of(monster)
    lines = [_line(s.name, gist(kind, s), _uses(table, monster, s)) for s in kind.specials]
    if spells := spells_of(table.game, monster.magic.prepared):
        lines.insert(
            0, _line(_("Spells"), listed(tallied(str(spell.name) for spell in spells), ""))
        )
    lines += (_line(title, text) for title, text in traits(kind))
    return lines + [h.p(".prose")[kind.notes]] * bool(kind.notes)


def _line(title: str, text: str, more: str = "") -> h.Node:
    return h.p[h.b[title], " ", text, more and [" ", h.em[more]]]


def _uses(table: Table, monster: Monster, special: Special) -> str:
    if (left := uses_left_today(table.game, monster, special)) is None:
        return ""
    return ngettext("{number} use left today.", "{number} uses left today.", left)


@dialog
def catch(screen: Screen, monster: Monster, special: Label) -> h.Node:
    table = screen.table
    power = next((found for found in actions_of(table, monster) if found.id == special), None)
    if power is None:
        raise RuleError("{who} cannot do that now", who=monster.name)
    caught = caught_by(table, monster, power)
    present = [c for c in screen.game.combatants() if c is not monster and not c.has("out")]
    control = do(catch_in_special, ui=CLEARED, monster=monster, special=special)
    return sheet(
        _("{who}: {purpose}", who=monster.name, purpose=power.name),
        h.form(".stack", control)[
            h.p(".muted")[gist(screen.game.kind_of(monster), power)],
            h.h3[_("Who is caught")],
            h.div(".grid.narrow.tight")[
                (check_field(c.name, "targets", c in caught, value=c.id) for c in present)
            ],
            footer(button(pgettext("verb", "Roll"), kind="primary", submit=True)),
        ],
    )
