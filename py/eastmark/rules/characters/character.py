"""A character's sheet. The same record fights in the tracker."""

from dataclasses import dataclass, field
from typing import Annotated

from eastmark.rules.bonus import applying
from eastmark.rules.characters.classes import Attribute, CharacterClass, ClassId, classes
from eastmark.rules.creature import Alignment, Creature
from eastmark.rules.equipment.item import Item
from eastmark.rules.equipment.money import Purse
from eastmark.rules.magic.spellcraft import Spellcraft
from eastmark.rules.schema import Between, Count, Name, Notes

ATTRIBUTES: dict[Attribute, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
Score = Annotated[int, Between(0, 25)]
CharacterLevel = Annotated[int, Between(0, 20)]

_MODIFIERS = (-3, -3, -3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3)


def modifier_for(score: int) -> int:
    return _MODIFIERS[min(score, 18)]


@dataclass(kw_only=True)
class Character(Creature):
    """`overrides` holds the Narrator's figures in place of derived ones.

    Fights read "armor_class", "attack" (the number that hits AC 0), "attacks", "range_m" and the
    id of each saving throw.
    """

    class_id: ClassId
    level: CharacterLevel = 1
    xp: Count = 0
    scores: Annotated[dict[Attribute, Score], Between(6, 6)]
    alignment: Alignment = "neutral"
    hp_gains: list[Count] = field(default_factory=list)
    overrides: dict[Name, int] = field(default_factory=dict)
    retainer_morale: Annotated[int, Between(2, 12)] | None = None
    away: bool = False
    purse: Purse = field(default_factory=Purse)
    items: list[Item] = field(default_factory=list)
    magic: Spellcraft = field(default_factory=Spellcraft)
    notes: Notes = ""

    @property
    def klass(self) -> CharacterClass:
        return classes()[self.class_id]

    def score(self, attribute: Attribute) -> int:
        """The score as it stands, after any passing drain."""
        score = self.scores[attribute]
        if attribute == "str":
            for condition in self.conditions:
                score += sum(value for _, value in applying(condition.rule.bonuses, "str", (), ""))
        return max(0, score)

    def modifier(self, attribute: Attribute) -> int:
        return modifier_for(self.score(attribute))
