"""A character's sheet. The same record fights in the tracker."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from eastmark.language.terms import term
from eastmark.rules.base.field_types import Between, Count, Label, Name, Notes
from eastmark.rules.base.results import sum_of
from eastmark.rules.base.schema import FieldError
from eastmark.rules.catalogues.bonus import applying
from eastmark.rules.catalogues.classes import Alignment, Attribute, CharacterClass, ClassId, classes
from eastmark.rules.catalogues.item_magic import ItemTrait, Virtue
from eastmark.rules.catalogues.magic_items import MagicKind
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.monsters import Morale
from eastmark.rules.records.creature import Condition, Creature
from eastmark.rules.records.item import Item
from eastmark.rules.records.overrides import check_overrides, overridden

ATTRIBUTES: dict[Attribute, str] = {key: term(f"attribute.{key}") for key in get_args(Attribute)}
Score = Annotated[int, Between(0, 25)]
Scores = Annotated[dict[Attribute, Score], Between(6, 6)]
CharacterLevel = Annotated[int, Between(0, 20)]
Percent = Annotated[int, Between(0, 100)]
Rank = Annotated[int, Between(1, 6)]
ThiefSkill = Literal[
    "pick_locks",
    "find_remove_traps",
    "pick_pockets",
    "move_silently",
    "climb_walls",
    "hide_in_shadows",
    "hear_noise",
]
Gift = Literal["lay_on_hands", "cure_disease"]

_MODIFIERS = (-3, -3, -3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3)


def modifier_for(score: int) -> int:
    return _MODIFIERS[min(score, 18)]


@dataclass(kw_only=True)
class Character(Creature):
    """`overrides` holds the Narrator's figures in place of derived ones, and `klass` obeys them.

    `scores` are as they stand; `lost_scores` and `lost_hp` are what restoring would give back.
    `gifts_used` pairs each use of a daily gift with its day. Coins `in_town` weigh nothing.
    `gender` is for languages whose words agree; without one, the name decides.
    """

    name: Name
    class_id: ClassId
    level: CharacterLevel = 1
    xp: Count = 0
    scores: Scores
    alignment: Alignment = "neutral"
    gender: Label = ""
    hp_gains: list[Count] = field(default_factory=list)
    overrides: dict[Name, int] = field(default_factory=dict)
    lost_scores: dict[Attribute, Score] = field(default_factory=dict)
    lost_hp: Annotated[int, Between(0, 999)] = 0
    ranks: dict[ThiefSkill, Rank] = field(default_factory=dict)
    gifts_used: list[tuple[Gift, Count]] = field(default_factory=list)
    retainer_morale: Morale | None = None
    retainer_share: Percent = 50
    away: bool = False
    purse: Purse = field(default_factory=Purse)
    in_town: Purse | None = None
    items: list[Item] = field(default_factory=list)
    notes: Notes = ""

    @property
    def klass(self) -> CharacterClass:
        if not self.overrides:
            return classes()[self.class_id]
        return overridden(self.class_id, tuple(self.overrides.items()))

    @property
    def present(self) -> bool:
        """Alive, and not sitting out."""
        return not (self.away or self.dead)

    @property
    def share_percent(self) -> int:
        """How much of a full share of treasure and experience is due."""
        return 100 if self.retainer_morale is None else self.retainer_share

    def score(self, attribute: Attribute) -> int:
        """The score as it stands, with what its conditions add or drain."""
        score = self.scores[attribute]
        for condition in (*self.conditions, *self.lasting_conditions()):
            if bonuses := condition.all_bonuses:
                score += sum_of(applying(bonuses, attribute, (), "", condition.source_level))
        return max(0, score)

    def virtues_at_work(self) -> list[tuple[Item, Virtue]]:
        """The magic of what is worn and held."""
        found = []
        for item in self.items:
            if item.magic and item.in_use:
                found += [(item, self._as_granted(virtue)) for virtue in item.magic.virtues]
        return found

    def _as_granted(self, virtue: Virtue) -> Virtue:
        if isinstance(virtue, MagicKind) and virtue.alignment not in (None, self.alignment):
            return Virtue(bonuses=virtue.otherwise)
        if "only_mages" in virtue.traits and self.klass.spell_list != "mage":
            return Virtue()
        if "only_unarmored" in virtue.traits:
            suits = (i for i in self.items if i.armor and i.armor.fits == "body")
            return Virtue() if any(suit.in_use for suit in suits) else virtue
        return virtue

    def wears(self, trait: ItemTrait) -> bool:
        return any(trait in virtue.traits for _item, virtue in self.virtues_at_work())

    def lasting_conditions(self) -> list[Condition]:
        # A fight asks at every step, and most characters wear no magic.
        for item in self.items:
            if item.magic:
                return self._conditions_worn()
        return []

    def _conditions_worn(self) -> list[Condition]:
        found: list[Condition] = []
        for item, virtue in self.virtues_at_work():
            found += map(Condition, virtue.conditions)
            if virtue.bonuses:
                found.append(Condition("custom", name=item.label, bonuses=virtue.bonuses))
        return found

    def modifier(self, attribute: Attribute) -> int:
        return self.overrides.get(attribute, modifier_for(self.score(attribute)))

    def use_up(self, item: Item, number: int = 1) -> None:
        item.quantity -= number
        if item.quantity <= 0:
            self.items.remove(item)

    def check(self) -> None:
        check_overrides(self.overrides)
        if len({item.id for item in self.items}) < len(self.items):
            raise FieldError("two have the same id", ("items",))
        klass = self.klass
        if not klass.xp and self.level:
            raise FieldError("must be 0 for a normal human", ("level",))
        if klass.xp and not 1 <= self.level <= klass.top_level:
            raise FieldError(
                "must be from 1 to {top} for the {klass} class",
                ("level",),
                top=klass.top_level,
                klass=klass.name,
            )
