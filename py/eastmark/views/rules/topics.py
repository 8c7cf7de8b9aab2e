"""The pages of the Rules panel, with the words that the search finds them by."""

from typing import NamedTuple


class Topic(NamedTuple):
    id: str
    title: str
    keywords: str


TOPICS = (
    Topic(
        "encounters",
        "Encounters",
        "sequence assault turn distance surprise reaction initiative morale flight pursuit",
    ),
    Topic("attack", "Attack tables", "to hit armour class thac0 hit dice"),
    Topic(
        "combat",
        "Combat",
        "modifiers charge defensive cover aiming behind darkness mounted underwater critical "
        "fumble missile ranges unarmed two weapons",
    ),
    Topic(
        "harm",
        "Harm",
        "damage death dying bleeding unconscious healing falling conditions paralysis poison",
    ),
    Topic("saves", "Saving throws", "saves poison wands paralysis breath spells"),
    Topic(
        "characters",
        "Characters",
        "ability checks attribute modifiers thief skills turning undead experience xp levels",
    ),
    Topic("gear", "Gear", "armour table coins exchange movement speed load encumbrance weight"),
    Topic("rulings", "Our rulings", "interpretation unclear sources"),
)
