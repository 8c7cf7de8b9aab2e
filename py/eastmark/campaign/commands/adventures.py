"""Writing an adventure by hand: its title page, levels and rumours."""

from dataclasses import replace

from eastmark.campaign.commands import command
from eastmark.language.terms import term
from eastmark.rules.adventures import moving, rewriting, upkeep
from eastmark.rules.adventures.shelf import add_adventure, update
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_TEXT, Count, Label, Name
from eastmark.rules.base.schema import FieldError
from eastmark.rules.base.text import edited, fold
from eastmark.rules.records.adventure import Adventure, DungeonLevel, Prose
from eastmark.rules.table import Table
from eastmark.rules.world.stops import stop_called
from eastmark.rules.world.travel import keep_course
from eastmark.rules.world.underground import come_out


@command
def create(table: Table, name: Name, place: Label | None = None, notes: Prose = "") -> int:
    added = add_adventure(table.game, _sited(table, Adventure(name=name, notes=notes), place))
    table.report("library.created", name=added.name)
    return added.id


@command
def describe(table: Table, adventure: Count, name: Name, place: Label | None, notes: Prose) -> None:
    dungeons = table.game.dungeons
    old = dungeons.adventure(adventure)
    title = edited(old.name, name)
    if any(fold(other.name) == fold(title) for other in dungeons.adventures if other is not old):
        raise FieldError("another adventure has that name", ("name",))
    update(
        table.game, _sited(table, replace(old, name=title, notes=edited(old.notes, notes)), place)
    )
    table.report("library.changed", name=title)
    keep_course(table)


def _sited(table: Table, adventure: Adventure, place: str | None) -> Adventure:
    """At a place, or a pin as "pin-12". One at a pin in the city is in Robleda too."""
    if not place:
        return replace(adventure, place=None, pin=None)
    stop = stop_called(table.game, place)
    in_place = stop.pin is None or stop.is_in_town
    return replace(adventure, place=stop.place if in_place else None, pin=stop.pin)


@command
def reset(table: Table, adventure: Count) -> None:
    table.report("library.reset", name=_forget_play(table, adventure).name)


@command
def delete(table: Table, adventure: Count) -> None:
    gone = _forget_play(table, adventure)
    table.game.dungeons.adventures.remove(gone)
    table.report("library.deleted", name=gone.name)
    keep_course(table)


def _forget_play(table: Table, adventure_id: int) -> Adventure:
    dungeons = table.game.dungeons
    adventure = dungeons.adventure(adventure_id)
    if upkeep.party_room(table.game, adventure):
        moving.leave(table)
    dungeons.progress = [p for p in dungeons.progress if p.adventure != adventure_id]
    return adventure


def settle_party(table: Table, adventure: Adventure, was_in: str) -> None:
    """After a change that may have taken the party's room from under it."""
    now = table.game.dungeons.adventure(adventure.id)
    if was_in and not now.rooms:
        come_out(table)
    elif (now_in := upkeep.party_room(table.game, now)) != was_in:
        table.report("library.party_moved", key=now_in)


@command
def save_level(
    table: Table, adventure: Count, level: Count, name: Label, notes: Prose, wandering: Label = ""
) -> None:
    """A level past the last is a new one."""
    old = table.game.dungeons.adventure(adventure)
    was = old.levels[level] if level < len(old.levels) else DungeonLevel()
    now = replace(
        was, name=edited(was.name, name), notes=edited(was.notes, notes), wandering=wandering
    )
    update(table.game, replace(old, levels=(*old.levels[:level], now, *old.levels[level + 1 :])))
    table.report("library.level_saved", number=min(level, len(old.levels)) + 1)


@command
def delete_level(table: Table, adventure: Count, level: Count) -> None:
    old = table.game.dungeons.adventure(adventure)
    was_in = upkeep.party_room(table.game, old)
    rewriting.delete_level(table.game, old, level)
    table.report("library.level_deleted", number=level + 1)
    settle_party(table, old, was_in)


@command
def save_rumours(table: Table, adventure: Count, text: Prose) -> None:
    """One to a line."""
    old = table.game.dungeons.adventure(adventure)
    known = {str(rumour): rumour for rumour in old.rumours}
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if any(len(line) > LONGEST_TEXT for line in lines):
        raise FieldError("one of them is too long; put each on a line of its own", ("text",))
    update(table.game, replace(old, rumours=tuple(known.get(line, line) for line in lines)))
    table.report("library.changed", name=old.name)


@command
def roll_rumour(table: Table, adventure: Count) -> None:
    rumours = table.game.dungeons.adventure(adventure).rumours
    if len(rumours) < 2:
        raise RuleError("there must be two rumours or more to roll for one")
    roll = table.roll(f"1d{len(rumours)}", term("roll.rumour"))
    table.report("library.rumour", roll, number=roll.total, text=rumours[roll.total - 1])
