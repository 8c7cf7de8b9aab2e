"""The tags by which bonuses, immunities and powers pick what they apply to."""

from typing import Annotated, Literal, get_args

from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Verify
from eastmark.rules.base.text import quoted

Element = Literal["fire", "cold", "acid", "lightning", "poison", "sound"]
ELEMENTS: tuple[Element, ...] = get_args(Element)

CREATURE_TAGS = (
    "animal", "humanoid", "undead", "construct", "magical", "monster", "ship",
    "lawful", "neutral", "chaotic",
    "large", "giant", "goblinoid", "fiend", "summoned", "mounted", "infravision", "fights_friends",
    "invisible", "sees_invisible",
)  # fmt: skip
ATTACK_TAGS = (
    "weapon", "melee", "missile", "thrown", "crossbow", "flask", "small", "blunt", "slashing",
    "long", "silver", "holy", "no_roll", "behind",
)  # fmt: skip
HARM_TAGS = (
    *ELEMENTS, "paralysis", "sleep", "charm", "fear", "disease", "gas", "death", "petrify",
    "critical", "ghoul", "contagious", "destruction", "polymorph", "mind_reading", "curse",
    "spell", "mage_spell", "cleric_spell", "against_spells", "stops_missiles",
    "low_spell", "middle_spell", "high_spell",
    "blindness", "deafness", "madness", "fatigue", "hindrance", "prison", "maiming",
)  # fmt: skip
SETTING_TAGS = ("daylight", "darkness", "underwater", "forest", "lair", "cornered")
TAGS = frozenset(CREATURE_TAGS + ATTACK_TAGS + HARM_TAGS + SETTING_TAGS)

# A file may bring tags of its own, marked so that a misspelt one is not taken for such.
OWN = "own:"


def _check(tag: str) -> None:
    if tag and tag not in TAGS and not tag.startswith(OWN):
        raise RuleError("there is no tag {tag}", tag=quoted(tag))


Tag = Annotated[str, Between(1, 130), Verify(_check)]
TagOrNone = Annotated[Tag, Between(0, 130)]
Tags = Annotated[tuple[Tag, ...], Between(0, 30)]


def tag_name(tag: str) -> str:
    return term(f"tag.{tag}") if tag in TAGS else tag.removeprefix(OWN)
