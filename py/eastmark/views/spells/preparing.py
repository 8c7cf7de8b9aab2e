"""The dialog for choosing which spells to hold."""

from collections import Counter
from collections.abc import Iterable

import htpy as h

from eastmark.campaign.commands import magic
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Adjustment, Count
from eastmark.rules.catalogues.spells import Spell, SpellId
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.magic.library import spells_of
from eastmark.rules.magic.outfitting import suggested_spells
from eastmark.rules.magic.preparing import fitting, keeps_book, preparable, still_spent
from eastmark.rules.magic.slots import fits, free_slots, slots
from eastmark.rules.records.character import Character
from eastmark.rules.records.game import Game
from eastmark.views.controls import act, action, dialog, do
from eastmark.views.numbers import out_of
from eastmark.views.screen import Screen
from eastmark.views.spells import shelves, words
from eastmark.views.spells.shelves import CHOSEN, FILTER, SHELF, SHORT_LIST
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer, ours, sheet, stat, warning

# How many of each. A spell taken away stays at 0, to keep its row.
_PLAN = Slot[dict[str, Count]]("dialog.plan", {})


def slot_figures(character: Character, spells: list[Spell]) -> h.Element:
    """How many slots of each level these spells fill."""
    filled = _filled(character, spells)
    label = _level_label if len(filled) > 3 else _slots_label
    return h.div(".spells-figures")[(stat(label(level), used) for level, used in filled.items())]


def _level_label(level: int) -> str:
    return _("Level {level}", level=level)


def _slots_label(level: int) -> str:
    return _("Level {level} slots", level=level)


def _filled(character: Character, spells: list[Spell]) -> dict[int, str]:
    free = free_slots(character, fitting(character, spells)) or {}
    return {level: out_of(most - free[level], most) for level, most in slots(character).items()}


def _ids(spells: Iterable[Spell]) -> list[str]:
    return [spell.id for spell in spells]


def _as_before(game: Game, character: Character) -> list[str]:
    """What a rest would leave in memory."""
    held, allowed = character.magic, set(_ids(preparable(game, character)))
    back = [] if still_spent(game, character) else [s for s in held.spent if s in allowed]
    return held.prepared + back


def _counts(screen: Screen, character: Character) -> Counter[str]:
    """Only what fits: in a fight the spent slots are taken, and a level may have been lost."""
    game = screen.game
    wanted = Counter(screen.ui[_PLAN] if _PLAN in screen.ui else _as_before(game, character))
    spent = still_spent(game, character)
    plan = fitting(character, spent + spells_of(game, wanted.elements()))[len(spent) :]
    return Counter(dict.fromkeys(wanted, 0) | Counter(_ids(plan)))


@action
def change_plan(screen: Screen, character: Character, spell: SpellId, by: Adjustment) -> None:
    counts = _counts(screen, character)
    screen.ui[_PLAN] = {**counts, spell: max(0, counts[spell] + by)}


@action
def plan_the_usual(screen: Screen, character: Character) -> None:
    spells = suggested_spells(screen.table, character, still_spent(screen.game, character))
    screen.ui[_PLAN] = dict(Counter(_ids(spells)))
    screen.ui[FILTER] = ""
    del screen.ui[SHELF]


@dialog
def prepare_spells(screen: Screen, character: Character) -> h.Node:
    game = screen.game
    allowed, spent = preparable(game, character), still_spent(game, character)
    counts = _counts(screen, character)
    plan_ids = [*counts.elements()]
    held = spent + spells_of(game, plan_ids)
    offered = [*{s.id: s for s in allowed + spells_of(game, counts)}.values()]
    # Whether there is room for a spell hangs on its level alone.
    samples = {spell.level: spell for spell in allowed}
    roomy = {level for level, spell in samples.items() if fits(character, [*held, spell])}
    addable = {spell.id for spell in allowed if spell.level in roomy}
    level = combatant(screen.table, character).caster_level

    def row(spell: Spell) -> h.Node:
        fewer, more = (act(change_plan, character=character, spell=spell.id, by=n) for n in (-1, 1))
        return shelves.count_row(spell, level, counts[spell.id], fewer, more, spell.id in addable)

    def finish(label: str, overnight: bool, kind: str = "") -> h.Node:
        control = do(magic.prepare, character=character, spells=plan_ids, overnight=overnight)
        return button(label, control, kind=kind)

    is_long, typed = len(offered) > SHORT_LIST, screen.ui[FILTER].strip()
    if is_long:
        heads, spells = _shelf(screen, character, offered, counts, held)
        rows: h.Node = [heads, shelves.listing(spells, row, typed)]
    elif offered:
        rows = [slot_figures(character, held), h.ul(".list")[map(row, shelves.by_name(offered))]]
    else:
        rows = h.p[
            _("There is nothing to prepare yet: a spell must be in the book, and fit a slot.")
        ]
    usual = act(plan_the_usual, character=character)
    return sheet(
        _("{who} memorises", who=character.name)
        if keeps_book(character)
        else _("{who} prays", who=character.name),
        bool(spent)
        and warning(
            _("Spent slots cannot be filled during a fight: {spells}.", spells=words.tally(spent))
        ),
        rows,
        h.p(".muted")[
            _("When the slots are full, take a spell away to make room for another."),
            " ",
            _("Preparing takes a night’s rest and an hour, and a slot can hold a lesser spell."),
            ours(),
        ],
        footer(
            len(allowed) > 2 and button(_("The usual ones"), usual, kind="quiet spells-aside"),
            not game.fight and finish(_("Rest, then prepare"), overnight=True),
            finish(_("Prepare now"), overnight=False, kind="primary"),
        ),
        wide=is_long,
    )


def _shelf(
    screen: Screen,
    character: Character,
    offered: list[Spell],
    counts: Counter[str],
    held: list[Spell],
) -> tuple[h.Node, list[Spell]]:
    """The filter and the levels, each with how full its slots are, and the spells shown."""
    filled = _filled(character, held)
    levels = sorted({*filled, *(spell.level for spell in offered)})
    before = {*character.magic.prepared, *character.magic.spent}
    shelf = screen.ui.get(SHELF, CHOSEN if len(levels) > 1 and before else levels[0])
    if typed := screen.ui[FILTER].strip():
        spells = shelves.matching(typed, offered)
    elif shelf == CHOSEN:
        spells = shelves.by_name(spell for spell in offered if spell.id in counts)
    else:
        spells = shelves.by_name(spell for spell in offered if spell.level == shelf)
        spells.sort(key=lambda spell: spell.id not in before)

    def tab(key: int, title: str, figure: str) -> h.Element:
        return shelves.shelf_chip(screen, stat(title, figure), key, shelf)

    total = out_of(len(held), sum(slots(character).values()))
    tabs = h.div(".row.spells-levels.spells-slots")[
        len(levels) > 1 and tab(CHOSEN, _("Chosen"), total),
        (tab(n, _level_label(n), filled.get(n, "–")) for n in levels),
    ]
    return [shelves.finder(screen), tabs], spells
