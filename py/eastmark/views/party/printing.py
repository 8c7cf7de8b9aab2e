"""What a printed sheet says of the tabs that are not on show. It is set close, to fit one page."""

from collections.abc import Iterator

import htpy as h

from eastmark.language.phrases import _, ngettext, phrase
from eastmark.rules.equipment.amounts import weight_text
from eastmark.rules.equipment.holders import capacity_grams, is_carrier, with_contents
from eastmark.rules.equipment.load import contents_grams
from eastmark.rules.equipment.wielding import at_hand
from eastmark.rules.magic.library import spells_of
from eastmark.rules.magic.slots import slots
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import HANDS, Item
from eastmark.views.controls import action
from eastmark.views.gear.burden import load_summary
from eastmark.views.gear.purse import coins_elsewhere
from eastmark.views.numbers import tallied
from eastmark.views.party.overrides import overridden_figures
from eastmark.views.party.parts import headed_line
from eastmark.views.party.turning import turning_row
from eastmark.views.screen import Screen
from eastmark.views.treasure.things import worth_of
from eastmark.views.widgets import card

_PLACES = (
    (phrase("In hand"), HANDS),
    (phrase("Worn"), ("worn",)),
    (phrase("On the belt"), ("belt",)),
    (phrase("Packed"), ("pack",)),
)


@action
def print_sheet(screen: Screen) -> None:
    screen.platform.print_page()


def printed_part(screen: Screen, character: Character) -> h.Node:
    own = overridden_figures(screen, character)
    return h.div(".party-printed.stack")[
        _lines(_("Gear"), _gear(screen, character)),
        _lines(_("Animals and carts"), _carriers(screen, character)),
        _lines(_("Magic"), _magic(screen, character)),
        card(
            _("Notes"),
            own and headed_line(_("Set by the Narrator"), own),
            h.p(".prose")[character.notes],
        ),
    ]


def _lines(title: str, lines: Iterator[tuple[str, str]]) -> h.Node:
    written = [headed_line(name, text) for name, text in lines if text]
    return bool(written) and card(title, written)


def _gear(screen: Screen, character: Character) -> Iterator[tuple[str, str]]:
    carried = at_hand(character)
    yield _("Purse"), str(character.purse)
    yield _("Coins elsewhere"), coins_elsewhere(character)
    for name, places in _PLACES:
        yield name, "; ".join(_entry(screen, item) for item in carried if item.place in places)
    yield _("Load"), load_summary(screen, character)


def _carriers(screen: Screen, character: Character) -> Iterator[tuple[str, str]]:
    rules = screen.rules
    for carrier in filter(is_carrier, character.items):
        goods = "; ".join(_entry(screen, item) for item in with_contents(character, carrier)[1:])
        weight: str = weight_text(rules, contents_grams(rules, character, carrier))
        if most := capacity_grams(carrier):
            weight = _("{weight} of {most}", weight=weight, most=weight_text(rules, most))
        text = _("Carries {weight}: {goods}", weight=weight, goods=goods)
        yield _entry(screen, carrier), text if goods else _("Carries nothing")


def _entry(screen: Screen, item: Item) -> str:
    name: str = item.lot_in(screen.rules.armor_table)
    if item.broken:
        name = _("{item} (broken)", item=name)
    elif item.wear:
        name = _("{item} (damaged {points})", item=name, points=item.wear)
    if item.magic and item.magic.charges is not None:
        charges = item.magic.charges
        name = ngettext("{item} ({number} charge)", "{item} ({number} charges)", charges, item=name)
    if item.valuable and item.value_cp:
        name = _("{item} ({worth})", item=name, worth=worth_of(item))
    notes = " ".join(item.notes.split())
    return _("{item} ({notes})", item=name, notes=notes) if notes else str(name)


def _magic(screen: Screen, character: Character) -> Iterator[tuple[str, str]]:
    magic = character.magic
    by_level = (
        ngettext("{number} of level {level}", "{number} of level {level}", number, level=level)
        for level, number in slots(character).items()
    )
    yield _("Slots"), "; ".join(by_level)
    for name, spell_ids in (
        (_("Prepared"), magic.prepared),
        (_("Already cast"), magic.spent),
        (_("Spell book"), magic.book),
    ):
        names = tallied(spell.name for spell in spells_of(screen.game, spell_ids))
        yield name, "; ".join(map(str, names))
    yield _("Turn undead"), turning_row(character)
