"""Rolling and writing tables. `source` is the id of one, the `adventure`'s or the campaign's."""

from dataclasses import replace
from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.language.phrases import counted_phrase
from eastmark.readers.tables import LONGEST_PASTE
from eastmark.readers.tables.editing import read_edited_table
from eastmark.rules.adventures import shelf
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Label, Name
from eastmark.rules.base.text import edited
from eastmark.rules.characters.names import free_name
from eastmark.rules.records.adventure import Adventure
from eastmark.rules.records.game import Game
from eastmark.rules.records.journey import MOST_TABLES
from eastmark.rules.records.random_table import ChanceIn6, CheckTurns, Ground, RandomTable
from eastmark.rules.table import Table
from eastmark.rules.world.random_tables import campaign_tables, find_table, owner, usual_tables
from eastmark.rules.world.table_rolls import roll_on
from eastmark.rules.world.wandering import usual_turns

Pasted = Annotated[str, Between(0, LONGEST_PASTE)]


@command
def roll(table: Table, source: Label, adventure: Count | None = None) -> None:
    module = owner(table.game, adventure)
    found = find_table(table.game, source, module)
    outcome = roll_on(table, found, module)
    table.report(
        "wandering.rolled" if outcome.row else "wandering.no_row",
        *outcome.rolls,
        table=found.name,
        roll=outcome.total,
        text=outcome.text,
        source=source,
        adventure=adventure or 0,
    )


@command
def save(
    table: Table,
    text: Pasted,
    source: Label = "",
    adventure: Count | None = None,
    name: Name | None = None,
    dice: DiceText | None = None,
    ground: Ground | None = None,
    chance: ChanceIn6 | None = None,
    turns: CheckTurns | None = None,
    levels: list[Count] | None = None,
    as_copy: bool = False,
) -> str:
    """With no `source` it is a new one. What is left out is as it was, or as the text says."""
    game, module = table.game, owner(table.game, adventure)
    old = find_table(game, source, module) if source else None
    # An adventure's rows stay text, since it travels to campaigns whose monsters have other ids.
    reading = read_edited_table(game, text, old, dice, binds=module is None)
    base = old or reading.table
    ground = ground or base.ground
    saved = RandomTable(
        source,
        edited(base.name, name) if name else base.name,
        reading.table.dice,
        reading.table.rows,
        ground,
        base.chance_in_6 if chance is None else chance,
        turns or (base.every_turns if old or reading.says_how_often else usual_turns(ground)),
    )
    if as_copy or not old:
        others = module.tables if module else campaign_tables(game).values()
        free = free_name(saved.name, (other.name for other in others))
        saved = replace(saved, id=_free_id(game, module), name=edited(saved.name, free))
    if module:
        _keep_in_adventure(game, module, saved, None if as_copy else levels)
    else:
        _keep_in_campaign(game, saved)
    table.report("wandering.changed" if saved.id == source else "wandering.added", table=saved.name)
    return saved.id


@command
def discard(table: Table, source: Label, adventure: Count | None = None) -> None:
    """Delete one of the Narrator's tables, or drop the changes to one of ours."""
    game, module = table.game, owner(table.game, adventure)
    journey, old = game.journey, find_table(game, source, module)
    if module:
        kept = tuple(other for other in module.tables if other.id != source)
        shelf.update(game, _checked_on(replace(module, tables=kept), source, []))
        table.report("wandering.deleted", table=old.name)
        return
    journey.tables = [other for other in journey.tables if other.id != source]
    if usual := usual_tables().get(source):
        table.report("wandering.restored", table=usual.name)
        return
    table.report("wandering.deleted", table=old.name)
    if journey.watching == source:
        journey.watching = ""
        table.report("wandering.left_behind", table=old.name)


def _free_id(game: Game, adventure: Adventure | None) -> str:
    """An adventure may have come with ids that another campaign gave."""
    taken = {other.id for other in (adventure.tables if adventure else game.journey.tables)}
    while (table_id := f"own-{game.new_id()}") in taken:
        pass
    return table_id


def _keep_in_adventure(
    game: Game, adventure: Adventure, saved: RandomTable, levels: list[int] | None
) -> None:
    tables = {old.id: old for old in adventure.tables} | {saved.id: saved}
    changed = replace(adventure, tables=tuple(tables.values()))
    shelf.update(game, changed if levels is None else _checked_on(changed, saved.id, levels))


def _checked_on(adventure: Adventure, source: str, levels: list[int]) -> Adventure:
    """The table wanders on these levels, and on no others."""
    changed = (
        replace(level, wandering=source if at in levels else "")
        if at in levels or level.wandering == source
        else level
        for at, level in enumerate(adventure.levels)
    )
    return replace(adventure, levels=tuple(changed))


def _keep_in_campaign(game: Game, saved: RandomTable) -> None:
    kept = {old.id: old for old in game.journey.tables} | {saved.id: saved}
    if len(kept) > MOST_TABLES:
        raise RuleError(
            counted_phrase(
                "a campaign can hold at most {number} table of your own",
                "a campaign can hold at most {number} tables of your own",
                MOST_TABLES,
            )
        )
    game.journey.tables = [each for each in kept.values() if each != usual_tables().get(each.id)]
