"""Resting by the day."""

from eastmark.rules.characters.character import Character
from eastmark.rules.combat.conditions import inflict, lift
from eastmark.rules.combat.harm import heal
from eastmark.rules.errors import RuleError
from eastmark.rules.magic.preparing import after_rest
from eastmark.rules.results import Roll
from eastmark.rules.table import Table
from eastmark.rules.world.clock import pass_time
from eastmark.rules.world.time import DAY


def rest_days(table: Table, days: int, interrupted: bool = False) -> None:
    """Each whole day heals 1d4. An interruption spoils the last day."""
    if table.game.fight:
        raise RuleError("nobody can rest until the fight is over")
    party = table.game.party
    table.chronicle("party.rest_interrupted" if interrupted else "party.rested", days=days)
    _bind_wounds(table)
    whole_days = days - interrupted
    rolls: dict[int, list[Roll]] = {character.id: [] for character in party}
    for day in range(days):
        pass_time(table, DAY)
        for character in party:
            if day < whole_days and _is_mending(character, rolls[character.id]):
                rolls[character.id].append(table.roll("1d4", f"Rest, day {day + 1}", character))
    for character in party:
        if character.dead or not whole_days:
            continue
        lift(character, lambda condition: condition.kind == "tired")
        own = rolls[character.id]
        if character.hp < character.max_hp:
            heal(table, character, sum(roll.total for roll in own), "Rest", *_together(own))
        after_rest(table, character)


def _bind_wounds(table: Table) -> None:
    """Anyone still on their feet stops the others' bleeding first."""
    party = table.game.party
    if table.rules.bleeding and any(c.able and not c.away for c in party):
        for character in party:
            if character.hp <= 0 and not character.dead:
                inflict(table, character, "stable")


def _is_mending(character: Character, rolls: list[Roll]) -> bool:
    wounded = character.hp + sum(roll.total for roll in rolls) < character.max_hp
    return wounded and not character.dead and not character.has("no_healing")


def _together(rolls: list[Roll]) -> list[Roll]:
    faces = tuple(roll.total for roll in rolls)
    return [Roll("Rest", f"{len(faces)}d4", faces, sum(faces))] if faces else []
