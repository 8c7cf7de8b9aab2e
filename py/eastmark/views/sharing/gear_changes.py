"""What differs between the gear of two versions of a sheet."""

from collections.abc import Iterator
from dataclasses import replace

from eastmark.campaign.merging.pairing import nature
from eastmark.language.phrases import _, listed, ngettext, phrase
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.ruleset import rules_for
from eastmark.rules.equipment.holders import holder_of
from eastmark.rules.records.character import Character
from eastmark.rules.records.game import Game
from eastmark.rules.records.item import Item, Stowage

_LONGEST_QUOTE = 200
_MOVED_TO: dict[Stowage, str] = {
    "main_hand": phrase("now in hand"),
    "both_hands": phrase("now in both hands"),
    "off_hand": phrase("now in the off hand"),
    "worn": phrase("now worn"),
    "belt": phrase("now on the belt"),
    "pack": phrase("now in the pack"),
}


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def gear_changes(game: Game, before: Character, after: Character) -> Iterator[str]:
    old, new = ({item.id: item for item in sheet.items} for sheet in (before, after))
    stocks = _stocks(old, new)
    if gained := [_lot(game, kind, now) for kind, was, now in stocks if not was]:
        yield _("New gear: {items}", items=gained)
    if lost := [_lot(game, kind, was) for kind, was, now in stocks if not now]:
        yield _("Gear gone: {items}", items=lost)
    for kind, was, now in stocks:
        if was and now and was != now:
            yield _("{what}: {new}, was {old}", what=_lot(game, kind, 1), new=now, old=was)
    grown = [kind for kind, was, now in stocks if now > was]
    for key, item in new.items():
        was_split_off = key not in old and nature(item) not in grown
        facts = _differences(game, after, item, old[key]) if key in old else []
        if facts := [_place(game, after, item)] if was_split_off else facts:
            yield _("{item}: {facts}", item=_lot(game, old.get(key, item), 1), facts=facts)


def _stocks(old: dict[int, Item], new: dict[int, Item]) -> list[tuple[Item, int, int]]:
    """How many of each kind there were, and are. To split or join a stack changes neither."""
    natures = {key: nature(item) for key, item in (old | new).items()}
    kinds: list[Item] = []
    for kind in natures.values():
        if kind not in kinds:  # An item cannot be hashed.
            kinds.append(kind)

    def number(kind: Item, items: dict[int, Item]) -> int:
        return sum(item.quantity for key, item in items.items() if natures[key] == kind)

    return [(kind, number(kind, old), number(kind, new)) for kind in kinds]


def item_words(game: Game, owner: Character, item: Item | None, other: Item | None) -> str:
    """One side of a question: what sets it apart from the other."""
    if not item:
        return _("gone")
    if not other:
        return _lot(game, item, item.quantity)
    facts = [_lot(game, item, item.quantity)] if item.quantity != other.quantity else []
    return listed(facts + _differences(game, owner, item, other), "")


def _lot(game: Game, item: Item, number: int) -> str:
    return replace(item, quantity=number).lot_in(rules_for(game.switches).armor_table)


def _place(game: Game, owner: Character, item: Item) -> str:
    if holder := holder_of(owner, item):
        return _("packed in {holder}", holder=_lot(game, holder, 1))
    return _MOVED_TO[item.place]


def _differences(game: Game, owner: Character, item: Item, other: Item) -> list[str]:
    found = []
    if _lot(game, item, 1) != _lot(game, other, 1):
        found.append(_("now {item}", item=_lot(game, item, 1)))
    elif nature(item) != nature(other):
        found.append(_("its details were edited"))
    if (item.place, item.inside) != (other.place, other.inside):
        found.append(_place(game, owner, item))
    if item.faults != other.faults:
        worn = _("broken") if item.broken else _("damage {points}", points=item.wear)
        found.append(worn if item.faults else _("undamaged"))
    if item.dropped != other.dropped:
        found.append(_("on the ground") if item.dropped else _("picked up"))
    if item.coins != other.coins:
        found.append(_("carries {money}", money=(item.coins or Purse()).label))
    if item.notes != other.notes:
        found.append(
            _("Note: “{text}”", text=shortened(item.notes)) if item.notes else _("no note")
        )
    if (magic := item.magic) and other.magic:
        if magic.charges is not None and magic.charges != other.magic.charges:
            found.append(ngettext("{number} charge left", "{number} charges left", magic.charges))
        if (left := len(magic.spells)) != len(other.magic.spells):
            found.append(ngettext("{number} spell left", "{number} spells left", left))
        if len(magic.daily_uses) > len(other.magic.daily_uses):
            found.append(_("used today"))
    return found
