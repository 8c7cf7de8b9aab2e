"""Calling monsters to the caller's side."""

from collections.abc import Sequence
from dataclasses import replace

from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Fact
from eastmark.rules.catalogues.powers import Effect
from eastmark.rules.catalogues.summons import summons_table
from eastmark.rules.creatures.conditions import lay_condition
from eastmark.rules.creatures.groups import add_followers, add_monsters
from eastmark.rules.creatures.power_use import Use
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.fight import Band
from eastmark.rules.records.game import MOST_FOLLOWERS
from eastmark.rules.records.monster import Monster
from eastmark.rules.table import Table


def summon(use: Use, effect: Effect, targets: Sequence[Creature]) -> None:
    if not effect.monster:
        _summon_the_dead(use)
        return
    table, source = use.table, use.source
    rolls = [use.roll(effect, term("roll.how_many"))] if effect.has_amount else []
    number = max(1, rolls[0].total) if rolls else 1
    assaults, timing = use.duration(effect)
    shown = [roll for roll in rolls + timing if roll.faces]
    facts: dict[str, Fact] = {
        "name": table.game.monster_kind(effect.monster).name,
        "number": number,
    }
    if assaults:
        table.report("magic.summons_for", *shown, assaults=assaults, **facts)
    else:
        table.report("magic.summons", *shown, **facts)
    band = Band(effect.monster, number, side=source.side if source else "party")
    if build := effect.build:
        hp = max(1, build.hp + build.hp_per_level * use.level)
        blow = build.damage_per_level * use.level
        band = replace(band, hit_points=(hp,) * number, weapon=str(blow) if blow else None)
    for servant in _bring(table, band):
        servant.summoned = True
        kind = "conjured" if band.side == "party" else "conjured_foe"
        use.mark(
            lay_condition(table, servant, kind, assaults, source=source, source_level=use.level)
        )


def _bring(table: Table, band: Band) -> list[Monster]:
    if table.game.fight or band.side == "foes":
        return add_monsters(table, band)
    if len(table.game.followers) + band.number > MOST_FOLLOWERS:
        raise RuleError("the party can have at most {most} followers", most=MOST_FOLLOWERS)
    return add_followers(table, band)


def _summon_the_dead(use: Use) -> None:
    table, by = use.table, use.roller
    wait = table.roll("1d100", term("roll.concentration"), by)
    kind = None
    while kind is None:
        lot = table.roll("1d20", term("roll.summons"), by)
        row = next(row for row in summons_table() if lot.total <= row.up_to)
        kind = row.kind
    number = table.roll(row.number, term("roll.how_many"), by)
    table.report("special.summons", wait, lot, number, turns=wait.total)
    side = use.source.side if use.source else "foes"
    for servant in add_monsters(table, Band(kind, number.total, side=side)):
        servant.summoned = True
