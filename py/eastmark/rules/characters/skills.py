"""Thieves' skills, and the fixed chances of everyone else."""

from dataclasses import replace

from eastmark.language.phrases import Phrase, phrase
from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.text import look_up
from eastmark.rules.catalogues.classes import Skill
from eastmark.rules.catalogues.ruleset import Rules
from eastmark.rules.records.character import Character, ThiefSkill
from eastmark.rules.table import Table

FIRST_RANK = 1
THIEF_SKILLS: dict[ThiefSkill, Phrase] = {
    "pick_locks": term("skill.pick_locks"),
    "find_remove_traps": term("skill.find_remove_traps"),
    "pick_pockets": term("skill.pick_pockets"),
    "move_silently": term("skill.move_silently"),
    "climb_walls": term("skill.climb_walls"),
    "hide_in_shadows": term("skill.hide_in_shadows"),
    "hear_noise": term("skill.hear_noise"),
}
TOP_RANK = 6
_STARTING_POINTS = 4
_POINTS_PER_LEVEL = 2
_OPEN_TO_ALL: tuple[ThiefSkill, ...] = ("hear_noise", "climb_walls")


def trained_skills(character: Character) -> list[Skill]:
    if not character.klass.trains_skills:
        return []
    return [
        Skill(key, name, character.ranks.get(key, FIRST_RANK)) for key, name in THIEF_SKILLS.items()
    ]


def fixed_skills(rules: Rules, character: Character) -> list[Skill]:
    skills = [skill for skill in character.klass.skills if skill.from_level <= character.level]
    if not character.klass.trains_skills:
        skills += [Skill(key, THIEF_SKILLS[key], 1) for key in _OPEN_TO_ALL]
    chances = {"hide": rules.halfling_hides_in_6, **character.overrides}
    return [replace(skill, chance=chances.get(skill.id, skill.chance)) for skill in skills]


def points_earned(character: Character) -> int:
    return _STARTING_POINTS + _POINTS_PER_LEVEL * (character.level - 1)


def points_left(character: Character) -> int:
    """Below zero once a level is lost, or after ranks were set freely."""
    if not character.klass.trains_skills:
        return 0
    left = points_earned(character) - sum(rank - 1 for rank in character.ranks.values())
    return min(left, sum(TOP_RANK - skill.chance for skill in trained_skills(character)))


def points_to_spend(rules: Rules, character: Character) -> int:
    return max(0, points_left(character)) if rules.thief_points else 0


def can_improve(rules: Rules, character: Character) -> bool:
    return any(can_raise(rules, character, skill) for skill in trained_skills(character))


def awaits_ranks(rules: Rules, character: Character) -> bool:
    """A living Thief with points to spend or, where ranks are free, with none set yet."""
    undecided = rules.thief_points or not character.ranks
    return undecided and not character.dead and can_improve(rules, character)


def can_lower(skill: Skill) -> bool:
    return skill.chance > 1


def can_raise(rules: Rules, character: Character, skill: Skill) -> bool:
    return skill.chance < TOP_RANK and (not rules.thief_points or points_left(character) > 0)


def set_rank(table: Table, character: Character, skill: ThiefSkill, rank: int) -> None:
    if not character.klass.trains_skills:
        raise RuleError("only a Thief can improve these skills")
    raised_by = rank - character.ranks.get(skill, FIRST_RANK)
    if table.rules.thief_points and raised_by > 0:
        if raised_by > points_left(character):
            raise RuleError("{who} has too few skill points left", who=character.name)
        alone = all(other == skill or its == 1 for other, its in character.ranks.items())
        if alone and rank - 1 >= _STARTING_POINTS:
            raise RuleError("the first four points must go to at least two skills")
    character.ranks[skill] = rank
    table.report("party.rank", who=character.name, skill=THIEF_SKILLS[skill], rank=rank)


def odds(skill: Skill) -> tuple[int, int]:
    """So many chances in so many."""
    return (35, 36) if _is_mastered(skill) else (skill.chance, skill.die)


def use_skill(table: Table, character: Character, skill_id: str) -> bool:
    """At 6 in 6 two dice are rolled, and only a double six fails."""
    skills = [*trained_skills(character), *fixed_skills(table.rules, character)]
    skill = look_up(
        {skill.id: skill for skill in skills}, skill_id, phrase("there is no skill called {name}")
    )
    dice, most = ("2d6", 11) if _is_mastered(skill) else (f"1d{skill.die}", skill.chance)
    roll = table.roll(dice, skill.name, character, target=most, goal="at_most")
    key = "party.skill_passed" if roll.passed else "party.skill_failed"
    table.report(key, roll, who=character.name, skill=skill.name)
    return roll.passed


def _is_mastered(skill: Skill) -> bool:
    return skill.die == skill.chance == TOP_RANK
