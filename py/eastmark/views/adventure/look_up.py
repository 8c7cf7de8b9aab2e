"""A monster or a spell that was tapped in a text, without leaving the page."""

import htpy as h

from eastmark.campaign.commands.encounter import meet
from eastmark.campaign.commands.wandering import meet_underground
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Label
from eastmark.rules.magic.library import spell_by_id
from eastmark.views.bestiary.stat_block import stat_block
from eastmark.views.controls import dialog, do
from eastmark.views.fields import text_field
from eastmark.views.screen import Screen
from eastmark.views.spells import words
from eastmark.views.spells.figures import caster_level, figures, level_stepper
from eastmark.views.widgets import button, footer, link_button, sheet


@dialog
def monster_sheet(screen: Screen, kind: Label, number: Label) -> h.Node:
    monster = screen.game.monster_kind(kind)
    begin = meet_underground if screen.game.dungeons.expedition else meet
    label = _("Add to the fight") if screen.game.fight else _("Fight")
    return sheet(
        monster.name,
        h.form(".row.end", do(begin, kind=kind, go="#/encounter"))[
            text_field(_("How many"), "number", number, class_="number", autocapitalize="off"),
            button(label, kind="primary", symbol="game-icons:crossed-swords", submit=True),
        ],
        h.div(".looked-up")[stat_block(screen, monster)],
    )


@dialog
def spell_sheet(screen: Screen, spell: Label) -> h.Node:
    found = spell_by_id(screen.game, spell)
    level = caster_level(screen, found, [])
    return sheet(
        found.name,
        h.p(".muted")[words.rank(found)],
        level_stepper(screen, found, [], level),
        figures(found, level),
        found.text and h.p(".spells-text.prose")[found.text],
        footer(link_button(_("Open in Spells"), words.route(found), kind="quiet")),
    )
