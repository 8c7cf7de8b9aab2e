"""Merging what two copies of a character carry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from eastmark.campaign.merging.notes import merged_notes
from eastmark.campaign.merging.pairing import nature, paired
from eastmark.campaign.merging.values import UNKNOWN, Conflict, Judge, clash, counted
from eastmark.rules.equipment.curses import is_stuck, stuck_items
from eastmark.rules.equipment.holders import holder_of
from eastmark.rules.equipment.magic_items import (
    as_seen,
    behind_the_look,
    is_unidentified,
    only_stands_for,
    put_back_on,
)
from eastmark.rules.equipment.wielding import in_the_way
from eastmark.rules.records.character import Character
from eastmark.rules.records.item import HANDS, MOST_IN_A_STACK, Item
from eastmark.rules.records.item_magic import ItemMagic

# All that someone who knows only an item's look can change about it.
_HANDLED = ("quantity", "place", "inside", "wear", "broken", "dropped", "coins")
_MOST_WEAR = 20


@dataclass
class _Thing:
    """One item in each version that has it. In all three, `id` and `inside` are ids here."""

    base: Item | None
    mine: Item | None
    theirs: Item | None


def merge_gear(
    judge: Judge,
    result: Character,
    versions: tuple[Character | None, Character, Character],
    keys: Mapping[int, int] | None,
    new_id: Callable[[int], int],
) -> dict[int, int]:
    """Give `result` its items. Returns the id here of each of theirs, by its number in links.

    `keys` are the numbers of my items, and `new_id` gives an id for a number.
    """
    base, mine, theirs = versions
    things, ids = _things(base, mine, theirs, keys, new_id)
    merged = [(thing, _merged(judge, thing, mine, at)) for at, thing in enumerate(things)]
    _take_from_other_stacks(merged)
    judge.gone_twice += [
        item for thing, item in merged if item.quantity < 0 and not (thing.mine or thing.theirs)
    ]
    result.items = [item for _thing, item in merged if item.quantity > 0]
    for thing, item in merged:
        _hold_no_more_than_was_held(result, thing, item, new_id)
    _tidy(result, mine)
    known = {thing.base.id for thing in things if thing.base and is_stuck(thing.base)}
    for cursed in [] if mine.dead else stuck_items(mine):
        # The other device knew of no curse, so it let them stow the thing or part with it.
        now = next((item for item in result.items if item.id == cursed.id), None)
        if cursed.id not in known:
            if not now or now.place != cursed.place:
                judge.stuck.append(cursed)
            kept = now and replace(now, place=cursed.place, inside=None)
            put_back_on(result, kept or cursed)
    return ids


def with_ids(item: Item, ids: Mapping[int, int]) -> Item:
    inside = None if item.inside is None else ids.get(item.inside)
    return replace(item, id=ids[item.id], inside=inside)


def _things(
    base: Character | None,
    mine: Character,
    theirs: Character,
    keys: Mapping[int, int] | None,
    new_id: Callable[[int], int],
) -> tuple[list[_Thing], dict[int, int]]:
    old = base.items if base else []
    if base:
        here = paired(old, mine, keys)
        there = paired(old, theirs, {item.id: item.id for item in theirs.items})
        # One that both have parted with needs an id only to tell it from the rest.
        old_ids = {
            i.id: here[i.id].id if i.id in here else new_id(i.id) if i.id in there else -1 - i.id
            for i in old
        }
        ids = {item.id: old_ids[key] for key, item in there.items()}
    else:
        old_ids = {}
        ids = {key: item.id for key, item in paired(theirs.items, mine, None).items()}
    ids |= {item.id: new_id(item.id) for item in theirs.items if item.id not in ids}
    each = (
        {old_ids[item.id]: with_ids(item, old_ids) for item in old},
        {item.id: item for item in mine.items},
        {ids[item.id]: with_ids(item, ids) for item in theirs.items},
    )
    return [_Thing(*(items.get(key) for items in each)) for key in each[1] | each[2] | each[0]], ids


def _merged(judge: Judge, thing: _Thing, owner: Character, at: int) -> Item:
    """Its quantity is below 1 if it is gone."""
    base, mine, theirs = thing.base, thing.mine, thing.theirs
    if mine and theirs:
        return _changed_by_both(judge, base, mine, theirs)
    left = mine or theirs or base
    assert left
    item = replace(left)
    if theirs and (true := behind_the_look(theirs, owner)):
        item = replace(true, id=theirs.id, **{name: getattr(theirs, name) for name in _HANDLED})
    if not base:
        return item
    if left is base:
        return replace(item, quantity=-base.quantity)
    item.quantity -= base.quantity
    seen = as_seen(left)
    # To learn what a potion was does not unspill it.
    edited = (nature(seen), seen.notes) != (nature(base), base.notes) and not is_unidentified(base)
    if edited and item.quantity <= 0:
        # Its id may be new, and so differ between the preview and the merge.
        answer = judge.ask(Conflict("items", f"at{at}", mine, theirs))
        if answer == "neither":
            return replace(base)
        if (answer == "mine") == bool(mine):
            item.quantity = left.quantity
    return item


def _changed_by_both(judge: Judge, base: Item | None, mine: Item, theirs: Item) -> Item:
    """An item raises one question at most."""
    seen = as_seen(mine)
    is_secret = not only_stands_for(mine) and (is_unidentified(mine) or only_stands_for(theirs))
    names = _HANDLED if is_secret else tuple(field.name for field in fields(Item))
    was, here, there = (_parts(item, names) if item else {} for item in (base, seen, theirs))
    values = _amounts(judge, base, mine, theirs, names) if base else {}
    if "notes" in names and not is_unidentified(theirs):
        values["notes"] = merged_notes(
            judge, was.get("notes", ""), mine.notes, theirs.notes, str(mine.id)
        )
    rest = [name for name in here if name not in values and here[name] != there[name]]
    disputed = [name for name in rest if clash(was.get(name, UNKNOWN), here[name], there[name])]
    values |= {name: there[name] for name in rest if was.get(name, UNKNOWN) == here[name]}

    def settled(side: dict[str, Any]) -> Item:
        return _with_parts(mine, values | {name: side[name] for name in disputed})

    if not disputed:
        return settled({})
    answer = judge.ask(Conflict("items", str(mine.id), settled(here), settled(there)))
    return settled({"mine": here, "neither": was or here}.get(answer, there))


def _amounts(
    judge: Judge, base: Item, mine: Item, theirs: Item, names: tuple[str, ...]
) -> dict[str, Any]:
    coins = judge.coins(base.coins, mine.coins, theirs.coins)
    found: dict[str, Any] = {
        "quantity": min(MOST_IN_A_STACK, mine.quantity + theirs.quantity - base.quantity),
        "wear": min(_MOST_WEAR, max(0, mine.wear + theirs.wear - base.wear)),
        "dropped": max(0, mine.dropped + theirs.dropped - base.dropped),
        "coins": coins if coins.value_cp else None,
    }
    was, here, there = base.magic, as_seen(mine).magic, theirs.magic
    if "magic" in names and was and here and there:
        found["spells"] = tuple(counted([*was.spells], [*here.spells], [*there.spells]))
        uses = counted([*was.daily_uses], [*here.daily_uses], [*there.daily_uses])
        found["daily_uses"] = tuple(uses)
        if was.charges is not None and here.charges is not None and there.charges is not None:
            charges = here.charges + there.charges - was.charges
            found["charges"] = min(max(0, charges), max(here.charges, there.charges))
    return found


def _parts(item: Item, names: tuple[str, ...]) -> dict[str, Any]:
    """Its values that change apart from one another."""
    parts = {name: getattr(item, name) for name in names if name not in ("id", "inside")}
    parts["place"] = (item.place, item.inside)
    if "magic" in names:
        magic = item.magic or ItemMagic()
        parts["magic"] = item.magic and replace(magic, charges=None, spells=(), daily_uses=())
        parts |= {"charges": magic.charges, "spells": magic.spells, "daily_uses": magic.daily_uses}
    return parts


def _with_parts(item: Item, changed: dict[str, Any]) -> Item:
    parts = _parts(item, tuple(field.name for field in fields(Item))) | changed
    parts["place"], parts["inside"] = parts["place"]
    used = {name: parts.pop(name) for name in ("charges", "spells", "daily_uses")}
    parts["magic"] = parts["magic"] and replace(parts["magic"], **used)
    return replace(item, **parts)


def _take_from_other_stacks(merged: list[tuple[_Thing, Item]]) -> None:
    """One side moved some to another stack, while the other used them up."""
    for _thing, gone in merged:
        for thing, item in merged if gone.quantity < 0 else ():
            grown = item.quantity - (thing.base.quantity if thing.base else 0)
            if grown > 0 and nature(item) == nature(gone):
                taken = min(grown, -gone.quantity)
                item.quantity, gone.quantity = item.quantity - taken, gone.quantity + taken


def _hold_no_more_than_was_held(
    result: Character, thing: _Thing, item: Item, new_id: Callable[[int], int]
) -> None:
    """One side drew the only dagger, while the other bought a second for the same stack."""
    sides = [side for side in (thing.mine, thing.theirs) if side and side.place == item.place]
    if item.place in ("belt", "pack") or len(sides) != 1 or item.quantity <= sides[0].quantity:
        return
    spare, item.quantity = item.quantity - sides[0].quantity, sides[0].quantity
    place: Any = "belt" if item.weapon else "pack"
    result.items.append(replace(item, id=new_id(0), quantity=spare, place=place, dropped=0))


def _tidy(result: Character, mine: Character) -> None:
    """There are two hands and one back. What was newly taken up keeps its place."""
    places = {item.id: item.place for item in mine.items}
    for item in result.items:
        item.dropped = min(item.dropped, item.quantity)
        if item.inside is not None and not holder_of(result, item):
            item.inside = None
    for item in [item for item in result.items if places.get(item.id) != item.place]:
        if item.place in HANDS:
            for other in in_the_way(result, item, item.place):
                other.place = "belt"
        elif _is_worn_suit(item):
            for other in result.items:
                if other is not item and _is_worn_suit(other):
                    other.place = "pack"


def _is_worn_suit(item: Item) -> bool:
    return item.place == "worn" and item.armor is not None and item.armor.fits == "body"
