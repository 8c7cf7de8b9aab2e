"""A danger that the Narrator describes in a form: a trap, a blast, a poisoned cup."""

from dataclasses import dataclass
from typing import Literal

from eastmark.language.terms import term
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.field_types import Adjustment, Label
from eastmark.rules.catalogues.conditions import ConditionId
from eastmark.rules.catalogues.powers import Area, Effect, Power
from eastmark.rules.catalogues.tables import SaveId
from eastmark.rules.catalogues.tags import Element, tag_name


@dataclass(frozen=True)
class Hazard:
    """A power that the Narrator makes up on the spot, as its form has it."""

    cause: Label = ""
    save: SaveId | None = None
    bonus: Adjustment = 0
    damage: DiceText | None = None
    on_save: Literal["half", "none"] = "half"
    element: Element | None = None
    area: bool = False
    condition: ConditionId | None = None
    assaults: DiceText | None = None
    kills: bool = False

    def as_power(self) -> Power:
        element, halves = self.element, self.on_save == "half"
        effects = []
        if self.damage:
            effects.append(Effect("damage", self.damage, element=element, save_halves=halves))
        if self.condition:
            effects.append(
                Effect(
                    "condition", element=element, condition=self.condition, duration=self.assaults
                )
            )
        if self.kills:
            effects.append(Effect("death", element=element))
        return Power(
            name=self.cause or (tag_name(element) if element else term("cause.danger")),
            effects=tuple(effects) or (Effect(element=element),),
            area=Area() if self.area else None,
            tags=(element,) if element and self.kills else (),
            save=self.save,
            save_bonus=self.bonus,
        )
