"""Encounters made ready for later."""

import re
from dataclasses import replace
from typing import Literal

from eastmark.campaign.commands import command
from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Label, Name, Notes
from eastmark.rules.base.rolling import SIDES, Side
from eastmark.rules.base.schema import FieldError, decode
from eastmark.rules.base.text import edited, whole_number
from eastmark.rules.catalogues.wares import WeaponId
from eastmark.rules.combat.prepared import as_prepared, bring_on, prepared_encounter
from eastmark.rules.monsters.rivals import rival_party
from eastmark.rules.records.character import CharacterLevel
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.records.fight import Band, Distance, HowMany, PreparedEncounter, Setting
from eastmark.rules.records.non_player import Alias
from eastmark.rules.table import Table


@command
def add_band(
    table: Table,
    encounter: int,
    kind: Label,
    number: HowMany = 1,
    variant: Label = "",
    side: Side = "foes",
    title: Alias = "",
    arms: WeaponId | None = None,
    distance: Distance | None = None,
) -> None:
    """Encounter 0 is a new one."""
    band = Band(kind, number, variant, side, title=title, arms=arms, distance_m=distance)
    name = title or table.game.monster_kind(kind).name
    _add(table, encounter, name, [band])
    table.report("prepared.added", name=name, number=number)


@command
def add_rivals(
    table: Table,
    encounter: int,
    level: CharacterLevel,
    side: Side = "foes",
    title: Alias = "",
    distance: Distance | None = None,
) -> None:
    name = title or term("name.rivals" if side == "foes" else "name.allies")
    _add(
        table,
        encounter,
        name,
        rival_party(table, level, side, table.game.new_id(), title, distance),
    )
    table.report("prepared.added", name=name, number=1)


def _add(table: Table, encounter: int, name: str, bands: list[Band]) -> None:
    if encounter:
        prepared_encounter(table.game, encounter).bands += bands
    else:
        table.game.prepared.insert(0, PreparedEncounter(table.game.new_id(), name, bands))


@command
def edit_band(
    table: Table,
    encounter: int,
    band: Count,
    title: Alias,
    hit_points: Label,
    rank: Literal["usual", "front", "behind"],
    distance: Distance | None = None,
    arms: WeaponId | None = None,
) -> None:
    """`hit_points` are typed as a list, for the first few."""
    prepared = prepared_encounter(table.game, encounter)
    old = prepared.bands[band]
    prepared.bands[band] = replace(
        old,
        title=title,
        hit_points=_hit_points(hit_points, old.number),
        in_front=None if rank == "usual" else rank == "front",
        arms=arms,
    )
    prepared.bands = [
        replace(other, distance_m=distance)
        if index == band or 0 < other.group == old.group
        else other
        for index, other in enumerate(prepared.bands)
    ]
    table.report("prepared.changed", name=prepared.name)


def _hit_points(text: str, number: int) -> tuple[int, ...]:
    try:
        points = [whole_number(part) for part in re.split(r"[\s,;]+", text) if part]
        if len(points) > number:
            raise RuleError(
                "lists {listed} for only {monsters}", listed=len(points), monsters=number
            )
        return decode(tuple[MostHitPoints, ...], points)
    except RuleError as error:
        problem = error.problem if isinstance(error, FieldError) else error.reason
        raise FieldError(problem, ("hit_points",)) from None


@command
def set_number(table: Table, encounter: int, band: Count, number: HowMany) -> None:
    prepared = prepared_encounter(table.game, encounter)
    prepared.bands[band] = replace(prepared.bands[band], number=number)
    table.report("prepared.changed", name=prepared.name)


@command
def remove_band(table: Table, encounter: int, band: Count) -> None:
    prepared = prepared_encounter(table.game, encounter)
    if len(prepared.bands) == 1:
        discard(table, encounter)
    else:
        del prepared.bands[band]
        table.report("prepared.changed", name=prepared.name)


@command
def describe(
    table: Table,
    encounter: int,
    name: Name,
    notes: Notes,
    settings: list[Setting],
    distance: Distance | None = None,
    surprise: Literal["roll", "none", "party", "foes", "both"] = "roll",
    outflanked: list[Side] | None = None,
) -> None:
    prepared = prepared_encounter(table.game, encounter)
    name = edited(prepared.name, name)
    prepared.name, prepared.notes, prepared.settings = name, notes, settings
    prepared.distance_m, prepared.outflanked = distance, outflanked or []
    surprised = [side for side in SIDES if surprise in (side, "both")]
    prepared.surprised = None if surprise == "roll" else surprised
    table.report("prepared.changed", name=name)


@command
def discard(table: Table, encounter: int) -> None:
    prepared = prepared_encounter(table.game, encounter)
    table.game.prepared.remove(prepared)
    table.report("prepared.discarded", name=prepared.name)


@command
def keep_fight(table: Table) -> None:
    kept = as_prepared(table)
    table.game.prepared.insert(0, kept)
    table.report("prepared.kept", name=kept.name)


@command
def start(table: Table, encounter: int) -> None:
    bring_on(table, prepared_encounter(table.game, encounter))
