"""The end of a fight."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from eastmark.language.phrases import Phrase
from eastmark.language.terms import id_of, term
from eastmark.rules.base.field_types import Fact
from eastmark.rules.base.rolling import OTHER_SIDE, Side
from eastmark.rules.combat.actions import bind_wounds
from eastmark.rules.combat.movement import ships_in
from eastmark.rules.combat.sight import in_sight
from eastmark.rules.creatures.charm import keep_followers
from eastmark.rules.creatures.combatant import combatant
from eastmark.rules.creatures.conditions import end_those_from, lay_and_report, lift
from eastmark.rules.creatures.figures import fights_for
from eastmark.rules.creatures.harm import is_bleeding, kill
from eastmark.rules.creatures.roster import members
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.fight import Band
from eastmark.rules.records.game import Game
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.records.monster import Monster
from eastmark.rules.records.non_player import NonPlayer
from eastmark.rules.records.ship import Ship
from eastmark.rules.table import Table
from eastmark.rules.treasure.haul import as_players_saw, xp_of_treasure

MOST_FOES_NAMED = 12


class Spoils(NamedTuple):
    defeated: list[NonPlayer]
    xp: int
    carried_gp: int
    lair_gp: int


def is_beaten(creature: Creature) -> bool:
    """Killed, routed, captured, helpless or won over."""
    if not creature.conditions:
        return creature.hp <= 0
    gone = not creature.standing or creature.condition("fleeing") is not None
    return gone or creature.has("helpless") or fights_for(creature) != creature.side


def side_is_beaten(table: Table, side: Side) -> bool:
    band = [creature for creature in table.game.combatants() if creature.side == side]
    return bool(band) and all(map(is_beaten, band))


def spoils_of(table: Table) -> Spoils:
    """Treasure is counted once a group; what it carries stays only if some of it does."""
    defeated: list[NonPlayer] = []
    carried = lair = 0
    for group in table.fight.groups:
        beaten = [m for m in members(table.fight, group) if m.side == "foes" and is_beaten(m)]
        defeated += beaten
        caught = filter(_is_caught, beaten)
        carried += max((_treasure(table.game, monster)[0] for monster in caught), default=0)
        lair += max((_treasure(table.game, monster)[1] for monster in beaten), default=0)
    defeated += _beaten_ships(table)
    return Spoils(defeated, sum(combatant(table, m).xp for m in defeated), carried, lair)


def gear_left(table: Table) -> Counter[str]:
    """The wares of the beaten foes who did not get away, by id."""
    found: Counter[str] = Counter()
    for monster in table.fight.monsters:
        if monster.side == "foes" and _is_caught(monster) and not monster.has("changes_side"):
            gear = (*table.game.kind_of(monster).gear, monster.arms)
            found.update(ware for ware in dict.fromkeys(gear) if ware)
    return found


def _is_caught(monster: Monster) -> bool:
    return is_beaten(monster) and not (monster.condition("fled") or monster.condition("fleeing"))


def _beaten_ships(table: Table) -> list[Ship]:
    ships = ships_in(table.game.combatants())
    return [ship for ship in ships if ship.side == "foes" and is_beaten(ship)]


def _treasure(game: Game, monster: Monster | Band) -> tuple[int, int]:
    kind = game.monster_kind(monster.kind).as_variant(monster.variant)
    variant = kind.variant(monster.variant)
    factor = variant.treasure_factor if variant else 1
    return kind.treasure_carried_gp * factor, kind.treasure_lair_gp * factor


def book_gold(game: Game, bands: Sequence[Band]) -> tuple[int, int]:
    """What these foes carry and what lies in their lair, counted once a group."""
    groups: dict[int, list[tuple[int, int]]] = {}
    for index, band in enumerate(bands, 1):
        if band.side == "foes":
            groups.setdefault(band.group or -index, []).append(_treasure(game, band))
    return (
        sum(max(carried for carried, _lair in group) for group in groups.values()),
        sum(max(lair for _carried, lair in group) for group in groups.values()),
    )


def xp_to_share(table: Table, xp: int, found: Hoard, in_town: bool) -> int:
    """Treasure earns its XP only in town."""
    return xp + xp_of_treasure(table, found.worth_cp) * in_town


def _foes_as_known(game: Game) -> dict[str, Fact]:
    """Facts for the journal's recap: those whom the players saw, by the names that they know."""
    seen = {creature.id for creature in in_sight(game)}
    foes = Counter(
        foe.known_as or _without_number(foe.name)
        for foe in game.combatants()
        if isinstance(foe, NonPlayer) and foe.side == "foes" and foe.shown != "never"
        if foe.id in seen or is_beaten(foe)
    ).most_common(MOST_FOES_NAMED)
    return dict(zip(("foes", "numbers"), zip(*foes, strict=True), strict=False))


def _without_number(name: str) -> str:
    if isinstance(name, Phrase) and id_of(name) == "name.numbered":
        title: str = name.facts["name"]
        return title
    return name


def close_fight(table: Table, found: Hoard | None = None) -> None:
    """Those on their feet bind the others' wounds, and gather what was dropped or thrown."""
    game, fight = table.game, table.fight
    followers = {monster.group for monster in fight.monsters if monster.has("follows")}
    foes = tuple(dict.fromkeys(group.name for group in fight.groups if group.id not in followers))
    name = fight.name or foes[:MOST_FOES_NAMED] or term("name.the_enemy")
    known = _foes_as_known(game) | as_players_saw(found or Hoard())
    if fight.assault or any(map(is_beaten, fight.monsters)) or _beaten_ships(table):
        table.chronicle("fight.ends", name=name, assaults=max(1, fight.assault), **known)
    else:
        table.chronicle("fight.avoided", name=name, **known)
    helped = bool(game.on_their_feet())
    for character in game.party:
        if helped and is_bleeding(table, character):
            bind_wounds(table, character)
        if character.condition("running") and not character.condition("tired"):
            lay_and_report(table, character, "tired")
        for item in character.items:
            item.dropped = 0
    for monster in filter(is_beaten, fight.monsters):
        end_those_from(table, monster)
    keep_followers(table)
    for ship in game.fleet:
        if ship.condition("surrendered"):
            ship.side = OTHER_SIDE[ship.side]
            table.chronicle("sea.taken" if ship.side == "party" else "sea.lost", name=ship.name)
        elif ship.condition("sinking"):
            kill(table, ship)
    game.fleet = [ship for ship in game.fleet if ship.side == "party"]
    game.fight = None
    for creature in game.creatures():
        creature.magic.declared = None
        lift(creature, lambda condition: "ends_with_fight" in condition.rule.traits)
