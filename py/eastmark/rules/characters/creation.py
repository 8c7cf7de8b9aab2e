"""Making characters, and changing what their sheets say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from eastmark.language.phrases import counted_phrase
from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Gold, Label, Typed
from eastmark.rules.base.results import Roll
from eastmark.rules.base.rolling import Side
from eastmark.rules.catalogues.classes import Alignment, Attribute, CharacterClass, ClassId, classes
from eastmark.rules.catalogues.given_names import free_names
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.monsters import Morale
from eastmark.rules.characters.experience import prime_percent
from eastmark.rules.characters.levels import level_start_xp, roll_hit_points
from eastmark.rules.characters.names import free_name
from eastmark.rules.characters.skills import FIRST_RANK, THIEF_SKILLS, points_left
from eastmark.rules.creatures.harm import set_hit_points
from eastmark.rules.equipment.kits import buy_kit
from eastmark.rules.magic.books import give_starting_spells
from eastmark.rules.magic.preparing import trim_prepared
from eastmark.rules.records.character import (
    ATTRIBUTES,
    Character,
    CharacterLevel,
    Percent,
    Scores,
)
from eastmark.rules.records.creature import HitPoints, MostHitPoints
from eastmark.rules.records.game import MOST_CHARACTERS, Game
from eastmark.rules.table import Table

STARTING_GOLD = "3d8*10"


BY_NAME = "by_name"


@dataclass
class Profile:
    """What the form for a character holds. What is left blank is rolled, worked out or kept."""

    class_id: ClassId
    scores: Scores
    name: Annotated[str, Between(0, 60)] = ""
    alignment: Alignment = "neutral"
    level: CharacterLevel = 1
    xp: Count | None = None
    max_hp: MostHitPoints | None = None
    hp: HitPoints | None = None
    gold: Annotated[Gold, Typed.DICE] | None = None
    retainer_morale: Morale | None = None
    retainer_share: Percent = 50
    gender: Label | None = None


def roll_attributes(table: Table, by: Side | None = "party") -> dict[Attribute, int]:
    """3d6 for each, in order."""
    rolls = {key: table.roll("3d6", name, by) for key, name in ATTRIBUTES.items()}
    scores = {key: roll.total for key, roll in rolls.items()}
    facts: dict[str, int] = dict(scores.items())
    table.report("party.attributes_rolled", *rolls.values(), **facts)
    return scores


def unmet(klass: CharacterClass, scores: Mapping[Attribute, int]) -> dict[Attribute, int]:
    """The class's requirements that these scores fall short of. They warn, and never block."""
    return {key: least for key, least in klass.requirements.items() if scores[key] < least}


def require_room(game: Game) -> None:
    if len(game.party) >= MOST_CHARACTERS:
        raise RuleError(
            counted_phrase(
                "a party holds at most {number} character",
                "a party holds at most {number} characters",
                MOST_CHARACTERS,
            )
        )


def create(table: Table, profile: Profile, by_app: bool = False) -> Character:
    """With `by_app` nobody is asked for real dice."""
    game = table.game
    require_room(game)
    taken = {other.name for other in game.party}
    wanted = profile.name or table.draw_lot(free_names(profile.class_id, taken))
    name = free_name(wanted, taken)
    character = Character(
        id=game.new_id(), name=name, hp=1, max_hp=1, class_id=profile.class_id, scores={}
    )
    _apply_profile(profile, character)
    character.xp = level_start_xp(character) if profile.xp is None else profile.xp
    rolls: list[Roll] = []
    if profile.max_hp is None:
        levels = range(min(1, character.level), character.level + 1)
        rolls = [roll_hit_points(table, character, level, by_app) for level in levels]
        character.hp_gains = [roll.total for roll in rolls]
    character.hp = character.max_hp = profile.max_hp or sum(character.hp_gains)
    game.party.append(character)
    table.chronicle("party.joins", *rolls, who=name, klass=character.klass.name, hp=character.hp)
    _report_if_renamed(table, character, wanted)
    _set_present_hit_points(table, character, profile.hp)
    gold = profile.gold
    if gold is None:
        roll = table.roll(STARTING_GOLD, term("roll.starting_gold"), None if by_app else character)
        table.report("party.gold", roll, who=name, gold=(gold := roll.total))
    character.purse = Purse(gp=gold)
    return character


def create_at_random(table: Table) -> Character:
    """Ready to play, in a class that the scores allow and, if they can, favour."""
    scores = roll_attributes(table, by=None)
    allowed = [k for k in classes().values() if k.xp and not unmet(k, scores)]
    klass = table.draw_lot([k for k in allowed if prime_percent(k, scores) >= 0] or allowed)
    usual: tuple[Alignment, ...] = ("lawful", "neutral")
    alignment = klass.alignment or table.draw_lot(usual)
    character = create(table, Profile(klass.id, scores, alignment=alignment), by_app=True)
    while points_left(character):
        skill = table.draw_lot(
            [key for key in THIEF_SKILLS if character.ranks.get(key, FIRST_RANK) < 3]
        )
        character.ranks[skill] = character.ranks.get(skill, FIRST_RANK) + 1
    give_starting_spells(table, character)
    buy_kit(table, character)
    return character


def edit(table: Table, character: Character, profile: Profile) -> None:
    """The Narrator's word: nothing is rolled, and no figure follows from another but XP."""
    was, level, scores, hp = character.klass, character.level, character.scores, character.hp
    wanted = profile.name or character.name
    character.name = free_name(wanted, (c.name for c in table.game.party if c is not character))
    _apply_profile(profile, character)
    if character.level != level:
        character.hp_gains = []
        character.overrides.pop("next_level_xp", None)
    if profile.xp not in (None, character.xp):
        character.xp = profile.xp or 0
    elif 0 < character.level < level:
        character.xp = min(character.xp, level_start_xp(character))
    elif character.level > level:
        character.xp = max(character.xp, level_start_xp(character))
    for key in ATTRIBUTES:
        if character.scores[key] != scores[key]:
            character.lost_scores.pop(key, None)
    if "con" not in character.lost_scores:
        character.lost_hp = 0
    character.max_hp = profile.max_hp or character.max_hp
    character.hp = min(hp, character.max_hp)
    table.report("party.edited", who=character.name)
    _report_if_renamed(table, character, wanted)
    _set_present_hit_points(table, character, None if profile.hp == hp else profile.hp)
    # The book and the scrolls are kept, whether or not the new class can use them.
    trim_prepared(table.game, character)
    if character.klass.spell_list != was.spell_list:
        give_starting_spells(table, character)


def _report_if_renamed(table: Table, character: Character, wanted: str) -> None:
    if character.name != wanted:
        table.report("party.namesake", name=wanted, who=character.name)


def _apply_profile(profile: Profile, character: Character) -> None:
    if not all(profile.scores.values()) and not character.dead:
        raise RuleError("the living have at least 1 in every attribute")
    character.class_id = profile.class_id
    character.level = max(1, profile.level) if classes()[profile.class_id].xp else 0
    character.scores = {key: profile.scores[key] for key in ATTRIBUTES}
    character.alignment = profile.alignment
    if profile.gender is not None:
        character.gender = "" if profile.gender == BY_NAME else profile.gender
    character.retainer_morale = profile.retainer_morale
    character.retainer_share = profile.retainer_share
    character.check()


def _set_present_hit_points(table: Table, character: Character, hp: int | None) -> None:
    if hp is None or hp == character.hp:
        return
    if hp > character.max_hp:
        raise RuleError(
            "hit points now ({hp}) cannot be more than the maximum ({most})",
            hp=hp,
            most=character.max_hp,
        )
    set_hit_points(table, character, hp)
