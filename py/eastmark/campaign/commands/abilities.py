"""What a character rolls or does from the sheet."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between, Label
from eastmark.rules.catalogues.classes import Attribute
from eastmark.rules.catalogues.tables import SAVES, SaveId
from eastmark.rules.characters import attributes, gifts, retainers, skills, turning
from eastmark.rules.characters.attributes import Difficulty
from eastmark.rules.creatures.saves import saves
from eastmark.rules.creatures.turns import require_able
from eastmark.rules.records.character import Character, Gift, Rank, ThiefSkill
from eastmark.rules.table import Table


@command
def check_ability(
    table: Table, character: Character, attribute: Attribute, difficulty: Difficulty = 0
) -> None:
    _require_alive(character)
    attributes.check_ability(table, character, attribute, difficulty)


@command
def make_save(table: Table, character: Character, save: SaveId, bonus: Adjustment = 0) -> None:
    _require_alive(character)
    saves(table, character, save, term("cause.save", against=SAVES[save]), bonus=bonus)


@command
def use_skill(table: Table, character: Character, skill: Label) -> None:
    require_able(table, character)
    skills.use_skill(table, character, skill)


@command
def set_rank(table: Table, character: Character, skill: ThiefSkill, rank: Rank) -> None:
    skills.set_rank(table, character, skill, rank)


@command
def check_loyalty(table: Table, character: Character) -> None:
    require_able(table, character)
    retainers.check_loyalty(table, character)


@command
def turn(
    table: Table,
    character: Character,
    hit_dice: Annotated[int, Between(1, turning.LAST_ROW)] | None = None,
) -> None:
    """Without `hit_dice`, it acts on the undead in the fight."""
    if hit_dice is None:
        turning.turn_undead_in_fight(table, character)
    else:
        turning.turn_undead_of(table, character, hit_dice)


@command
def use_gift(table: Table, character: Character, gift: Gift, patient: Character) -> None:
    work = gifts.lay_on_hands if gift == "lay_on_hands" else gifts.cure_disease
    work(table, character, patient)


@command
def detect_evil(table: Table, character: Character) -> None:
    gifts.detect_evil(table, character)


def _require_alive(character: Character) -> None:
    if character.dead:
        raise RuleError("{who} is dead", who=character.name)
