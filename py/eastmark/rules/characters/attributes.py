"""Ability checks, and losing and regaining attribute points."""

from typing import Annotated

from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between
from eastmark.rules.base.results import Modifier, sum_of
from eastmark.rules.catalogues.classes import Attribute
from eastmark.rules.catalogues.ruleset import Rules
from eastmark.rules.characters.levels import change_hit_points, hit_dice
from eastmark.rules.creatures.harm import kill
from eastmark.rules.records.character import ATTRIBUTES, Character, modifier_for
from eastmark.rules.table import Table

MOST_DIFFICULTY = 5
Difficulty = Annotated[int, Between(-MOST_DIFFICULTY, MOST_DIFFICULTY)]


def check_target(rules: Rules, character: Character, attribute: Attribute) -> list[Modifier]:
    parts: list[Modifier] = [(ATTRIBUTES[attribute], character.score(attribute))]
    if rules.check_adds_modifier and (modifier := character.modifier(attribute)):
        parts.append((term("modifier.attribute_modifier"), modifier))
    return parts


def highest_passing_roll(
    rules: Rules, character: Character, attribute: Attribute, difficulty: int = 0
) -> int:
    most = sum_of(check_target(rules, character, attribute)) - difficulty
    most -= rules.check_goal == "under"
    return max(1, min(19, most)) if rules.check_has_naturals else most


def check_ability(
    table: Table, character: Character, attribute: Attribute, difficulty: int = 0
) -> bool:
    rules, name = table.rules, ATTRIBUTES[attribute]
    parts = check_target(rules, character, attribute)
    harder = [(term("modifier.difficulty"), difficulty)]
    purpose = term("roll.attribute_check", attribute=name)
    roll = table.roll("1d20", purpose, character, harder, sum_of(parts), rules.check_goal)
    roll.target_from = parts if len(parts) > 1 else []
    if rules.check_has_naturals and roll.rolled in (1, 20):
        roll.natural = roll.passed ^ roll.overruled != (roll.rolled == 1)
    key = "party.check_passed" if roll.passed else "party.check_failed"
    table.report(key, roll, who=character.name, attribute=name)
    return roll.passed


def lose_attribute(table: Table, character: Character, attribute: Attribute, points: int) -> None:
    """Negative points restore, up to what was lost. A score of 0 is death."""
    name, lost = ATTRIBUTES[attribute], character.lost_scores.pop(attribute, 0)
    if points < 0 and not lost:
        raise RuleError("{who} has lost no {attribute}", who=character.name, attribute=name)
    points = max(-lost, min(points, character.scores[attribute]))
    character.scores[attribute] -= points
    if lost + points:
        character.lost_scores[attribute] = lost + points
    key = "party.attribute_regained" if points < 0 else "party.attribute_lost"
    score = character.scores[attribute]
    table.report(key, who=character.name, attribute=name, points=abs(points), score=score)
    if attribute == "con":
        _adjust_hit_points_to_constitution(table, character)
    if character.score(attribute) == 0:
        kill(table, character)


def _adjust_hit_points_to_constitution(table: Table, character: Character) -> None:
    """Worked out from the whole loss, so that restoring gives back just what was taken."""
    score = character.scores["con"]
    per_die = modifier_for(score + character.lost_scores.get("con", 0)) - modifier_for(score)
    withheld = min(per_die * hit_dice(character), character.max_hp + character.lost_hp - 1)
    if change := character.lost_hp - withheld:
        change_hit_points(character, change)
        character.lost_hp = withheld
        table.report("party.most_hit_points", who=character.name, hp=character.max_hp)
