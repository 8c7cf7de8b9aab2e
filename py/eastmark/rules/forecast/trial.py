"""One fight, played to its end on a copy of the campaign."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from eastmark.rules.base.field_types import Fact
from eastmark.rules.base.results import Roll
from eastmark.rules.combat.initiative import next_assault
from eastmark.rules.combat.meeting import roll_surprise
from eastmark.rules.combat.morale import check_morale, morale_due
from eastmark.rules.combat.prepared import add_bands
from eastmark.rules.combat.spoils import is_beaten
from eastmark.rules.creatures import turns
from eastmark.rules.forecast.party import character_acts, would_turn_undead
from eastmark.rules.records.character import Character
from eastmark.rules.records.fight import Band
from eastmark.rules.records.monster import Monster
from eastmark.rules.table import Table
from eastmark.rules.tactics.monsters import monster_acts
from eastmark.rules.tactics.spells import declare_best

LONGEST_FIGHT = 50

Result = Literal["victory", "defeat", "undecided"]


class Outcome(NamedTuple):
    result: Result
    assaults: int
    lost: list[int]


class QuietTable(Table):
    """Nobody reads a trial's log."""

    def report(self, key: str, /, *rolls: Roll, **facts: Fact) -> None:
        pass

    chronicle = report


def play(table: Table, arrivals: Sequence[Band], use_spells: bool) -> Outcome:
    fight = table.fight
    add_bands(table, arrivals)
    if not fight.assault and fight.surprised is None:
        roll_surprise(table)
    first = fight.assault - (fight.phase is not None)
    while not (result := _result(table)):
        if fight.phase:
            _play_phase(table)
        elif fight.assault - first >= LONGEST_FIGHT:
            result = "undecided"
            break
        else:
            _begin_assault(table, use_spells)
    lost = [c.id for c in table.game.party if _is_lost(c, abandoned=result == "defeat")]
    return Outcome(result, fight.assault - first, lost)


def _result(table: Table) -> Result | None:
    allies = (monster for monster in table.fight.monsters if monster.side == "party")
    if all(map(is_beaten, table.game.party)) and all(map(is_beaten, allies)):
        return "defeat"
    foes = (monster for monster in table.fight.monsters if monster.side == "foes")
    return "victory" if all(map(is_beaten, foes)) else None


def _begin_assault(table: Table, use_spells: bool) -> None:
    for character in table.game.party:
        if use_spells and character.magic.prepared and not would_turn_undead(table, character):
            declare_best(table, character)
    for monster in table.fight.monsters:
        if monster.magic.prepared:
            declare_best(table, monster)
    next_assault(table)


def _play_phase(table: Table) -> None:
    fight, step = table.fight, table.fight.step
    for actor in turns.waiting(table):
        while fight.step == step and actor.id in fight.ready and turns.can_act(fight, actor):
            if isinstance(actor, Character):
                character_acts(table, actor)
            else:
                assert isinstance(actor, Monster)
                monster_acts(table, actor)
    while due := morale_due(table):
        check_morale(table, due.group)
    turns.settle(table)


def _is_lost(character: Character, abandoned: bool) -> bool:
    """Dead, stone, dying of poison, or left in the victors' hands."""
    timed = (c for c in character.conditions if c.until is not None)
    if (
        character.dead
        or character.condition("petrified")
        or any("kills_at_end" in c.rule.traits for c in timed)
    ):
        return True
    return abandoned and not (character.condition("fled") or character.condition("fleeing"))
