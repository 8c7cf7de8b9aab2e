"""The pages of the Rules panel, with the subjects that the search finds them by."""

from typing import NamedTuple


class Topic(NamedTuple):
    id: str
    title: str
    subjects: tuple[str, ...]


def _topic(topic_id: str, title: str, subjects: str) -> Topic:
    return Topic(topic_id, title, tuple(subjects.split(", ")))


TOPICS = (
    _topic(
        "encounters",
        "Encounters",
        "sequence of an assault, distance, surprise, reaction, initiative, morale, flight, pursuit",
    ),
    _topic("attack", "Attack tables", "to hit, armour class, THAC0, hit dice"),
    _topic(
        "combat",
        "Combat",
        "modifiers, charge, defensive fighting, cover, aiming, from behind, darkness, mounted, "
        "underwater, critical hits, fumbles, missile ranges, unarmed, two weapons",
    ),
    _topic(
        "harm",
        "Harm",
        "damage, death, dying, bleeding, unconscious, healing, falling, conditions, paralysis, "
        "poison",
    ),
    _topic(
        "saves", "Saving throws", "saves, poison, wands, paralysis, breath, saves against spells"
    ),
    _topic(
        "characters",
        "Characters",
        "ability checks, attribute modifiers, thief skills, turning undead, experience, XP, levels",
    ),
    _topic(
        "gear",
        "Gear",
        "armour table, coins, exchange, movement, speed, load, encumbrance, weight",
    ),
    _topic(
        "travel",
        "Travel",
        "time, turns, light, torches, lamps, rations, pace, overland travel, running, "
        "wandering monsters",
    ),
    _topic(
        "sea",
        "Sea",
        "ships, vessels, wind, weather, storms, flooding, river currents, sighting, fog, "
        "hull points, catapults, rams, sinking, ship repair",
    ),
    _topic("rulings", "Our rulings", "interpretation, unclear sources"),
)
