"""The dialog for a monster's spells: the usual ones for a list and level, or chosen ones."""

from collections import Counter
from dataclasses import replace
from typing import Literal

import htpy as h

from eastmark.campaign.commands.bestiary import MOST_SPELLS, save_spells
from eastmark.language.phrases import _, ngettext, pgettext
from eastmark.rules.base.field_types import Adjustment, Count, Label
from eastmark.rules.catalogues.classes import SpellList, classes
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.catalogues.spells import Spell, SpellId
from eastmark.rules.creatures.groups import spells_at_dawn
from eastmark.rules.magic.by_level import spell_levels, spells_of_level
from eastmark.rules.magic.library import all_spells, spells_of
from eastmark.views.bestiary.form_parts import with_current
from eastmark.views.bestiary.in_play import in_play
from eastmark.views.controls import CLOSE, act, action, bound, dialog, do, set_ui
from eastmark.views.fields import select_field
from eastmark.views.screen import Screen
from eastmark.views.spells import shelves
from eastmark.views.spells.shelves import CHOSEN, FILTER, SHELF
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer, sheet

_LIST = Slot[Literal["", SpellList]]("dialog.list", "")
_LEVEL = Slot[str]("dialog.level", "0")
# How many of each, or None for the usual ones. A spell taken away stays at 0, to keep its row.
_CHOSEN = Slot[dict[str, Count] | None]("dialog.chosen", None)


def _chosen(screen: Screen, monster: MonsterKind) -> dict[str, int] | None:
    own = Counter(spell.id for spell in spells_of(screen.game, monster.spells))
    return screen.ui.get(_CHOSEN, own or None)


def _counts(screen: Screen, monster: MonsterKind) -> Counter[str]:
    chosen = _chosen(screen, monster)
    return Counter(
        spells_at_dawn(screen.game, _caster(screen, monster)) if chosen is None else chosen
    )


@action
def change_count(screen: Screen, kind: Label, spell: SpellId, by: Adjustment) -> None:
    counts = _counts(screen, screen.game.monster_kind(kind))
    screen.ui[SHELF] = _shelf(screen, counts)
    screen.ui[_CHOSEN] = {**counts, spell: max(0, counts[spell] + by)}


def _shelf(screen: Screen, counts: Counter[str]) -> int:
    return screen.ui.get(SHELF, CHOSEN if counts else 1)


@dialog
def edit_spells(screen: Screen, kind: Label) -> h.Node:
    monster = screen.game.monster_kind(kind)
    caster, chosen, counts = (
        _caster(screen, monster),
        _chosen(screen, monster),
        _counts(screen, monster),
    )
    shelf, total = _shelf(screen, counts), counts.total()

    def row(spell: Spell) -> h.Node:
        fewer, more = (act(change_count, kind=kind, spell=spell.id, by=n) for n in (-1, 1))
        level, may_add = caster.caster_level or caster.level, total < MOST_SPELLS
        return shelves.count_row(
            spell,
            level,
            counts[spell.id],
            fewer,
            more,
            may_add,
            spell.spell_list != caster.spell_list,
        )

    its_own = shelves.shelf_chip(
        screen, ngettext("It has {number}", "It has {number}", total), CHOSEN, shelf
    )
    save = do(
        save_spells,
        kind=kind,
        spells=[] if chosen is None else [*counts.elements()],
        # With a list, the usual ones would come back to one whose spells were all taken away.
        spell_list=caster.spell_list if chosen is None or counts.total() else None,
        caster_level=caster.caster_level,
    )
    usual = set_ui(_CHOSEN.to(None) | SHELF.to(CHOSEN) | FILTER.to(""))
    return sheet(
        _("{name}: spells", name=monster.name),
        in_play(screen, kind),
        _casting(caster),
        shelves.finder(screen),
        shelves.level_chips(screen, spell_levels(screen.game, caster.spell_list), shelf, its_own),
        shelves.listing(_listed(screen, caster, shelf, counts), row, screen.ui[FILTER].strip()),
        footer(
            chosen is not None
            and caster.spell_list
            and button(_("The usual ones"), usual, kind="bestiary-remove"),
            button(_("Cancel"), CLOSE),
            button(_("Save"), save, kind="primary"),
        ),
        wide=True,
    )


def _caster(screen: Screen, monster: MonsterKind) -> MonsterKind:
    """The entry with the list and level that are picked, and no spells chosen."""
    level = screen.ui.get(_LEVEL, "")
    spell_list = screen.ui.get(_LIST, monster.spell_list or "")
    return replace(
        monster,
        spells=(),
        spell_list=spell_list or None,
        caster_level=int(level) if level in dict(_levels(monster)) else monster.caster_level,
    )


def _levels(kind: MonsterKind) -> list[tuple[str, str]]:
    top = max(klass.top_level for klass in classes().values())
    levels = [("0", _("{level}, by its hit dice", level=kind.level))]
    levels += [(str(level), str(level)) for level in range(1, top + 1)]
    return with_current(levels, str(kind.caster_level), str(kind.caster_level))


def _casting(caster: MonsterKind) -> h.Element:
    lists = [("", pgettext("spell list", "None"))]
    lists += [(key, classes()[key].name) for key in ("mage", "cleric")]
    return h.div(".row.end")[
        select_field(_("Casts as"), "list", lists, caster.spell_list or "", bound(_LIST)),
        select_field(
            _("Caster level"), "level", _levels(caster), caster.caster_level, bound(_LEVEL)
        ),
    ]


def _listed(screen: Screen, caster: MonsterKind, shelf: int, counts: Counter[str]) -> list[Spell]:
    """The filter looks through every list and level. A reversed prayer is not prepared alone."""
    game = screen.game
    if typed := screen.ui[FILTER].strip():
        own_first = sorted(all_spells(game), key=lambda s: s.spell_list != caster.spell_list)
        return shelves.matching(typed, (s for s in own_first if s.prepared_as == s.id))
    if shelf == CHOSEN:
        return shelves.by_name(spells_of(game, counts))
    spells = spells_of_level(game, caster.spell_list, shelf)
    return shelves.by_name(spell for spell in spells if spell.prepared_as == spell.id)
