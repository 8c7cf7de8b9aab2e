"""Setting up a fight, running its assaults and ending it."""

from typing import Annotated, Literal

from eastmark.campaign.commands import command
from eastmark.campaign.sample import set_up_sample
from eastmark.campaign.typed_numbers import RolledGold
from eastmark.rules.base.field_types import Adjustment, Between, Gold, Label, Notes, Unit
from eastmark.rules.base.rolling import SIDES, Side
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.monsters import Amount, Morale
from eastmark.rules.catalogues.tags import tag_name
from eastmark.rules.catalogues.wares import WareId, WeaponId
from eastmark.rules.characters.fight_awards import award_for_fight
from eastmark.rules.combat import flight, initiative, meeting, morale, movement, spoils
from eastmark.rules.combat.prepared import add_bands
from eastmark.rules.creatures import lighting, roster, turns
from eastmark.rules.creatures.distances import note_where_met, place_everyone
from eastmark.rules.creatures.roster import called
from eastmark.rules.monsters.rivals import rival_party
from eastmark.rules.records.character import Character, CharacterLevel
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.fight import Band, Distance, HowMany, Setting
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.records.item import Item
from eastmark.rules.records.non_player import Alias
from eastmark.rules.table import Table

Experience = Annotated[Amount, Unit("xp")]


@command
def try_sample_party(table: Table) -> None:
    set_up_sample(table)


@command
def meet(
    table: Table,
    kind: Label,
    number: HowMany = 1,
    variant: Label = "",
    side: Side = "foes",
    title: Alias = "",
    arms: WeaponId | None = None,
    distance: Distance | None = None,
) -> None:
    band = Band(kind, number, variant, side, title=title, arms=arms, distance_m=distance)
    add_bands(table, [band])


@command
def meet_rivals(
    table: Table,
    level: CharacterLevel,
    side: Side = "foes",
    title: Alias = "",
    distance: Distance | None = None,
) -> None:
    add_bands(table, rival_party(table, level, side, title=title, metres=distance))


@command
def remove(table: Table, creature: Creature) -> None:
    """A character sits the fight out; a monster or a ship leaves it."""
    if isinstance(creature, Character):
        roster.set_away(table, creature, True)
    else:
        roster.remove(table, creature)
        turns.settle(table)


@command
def rejoin(table: Table, character: Character) -> None:
    roster.set_away(table, character, False)


@command
def roll_meeting(table: Table, part: Literal["all", "distance", "surprise"] = "all") -> None:
    {
        "all": meeting.roll_meeting,
        "distance": meeting.roll_distance,
        "surprise": meeting.roll_surprise,
    }[part](table)


@command
def roll_reaction(table: Table, speaker: Character | None = None) -> None:
    meeting.roll_reaction(table, speaker)


@command
def set_distance(table: Table, distance: Distance | None, group: int | None = None) -> None:
    """Of one group, or else of all the foes."""
    fight = table.fight
    if group is None:
        place_everyone(fight, distance)
    else:
        fight.group(group).distance_m = distance
        note_where_met(fight)
        distance = fight.distance_of(fight.group(group))
    if distance is None:
        table.report("meeting.no_distance")
    elif group is None:
        table.report("meeting.distance", metres=distance)
    else:
        table.report(
            "meeting.group_distance", group=called(fight, fight.group(group)), metres=distance
        )


@command
def set_outflanked(table: Table, side: Side, on: bool) -> None:
    before = table.fight.outflanked
    table.fight.outflanked = [s for s in SIDES if (on if s == side else s in before)]
    table.report(f"ranks.{side}_outflanked" if on else f"ranks.{side}_closed")


@command
def set_notes(table: Table, notes: Notes) -> None:
    table.fight.notes = notes
    table.report("fight.notes_changed")


@command
def set_surprised(table: Table, side: Side, on: bool) -> None:
    before = table.fight.surprised or []
    table.fight.surprised = [s for s in SIDES if (on if s == side else s in before)]
    meeting.report_surprise(table)


@command
def set_setting(table: Table, setting: Setting, on: bool) -> None:
    lighting.set_setting(table.fight, setting, on)
    table.report("meeting.setting_on" if on else "meeting.setting_off", setting=tag_name(setting))


@command
def next_assault(table: Table) -> None:
    initiative.next_assault(table)


@command
def pass_turn(table: Table) -> None:
    initiative.pass_turn(table)


@command
def set_initiative(table: Table, counts: dict[Label, Adjustment]) -> None:
    """Those who have acted this assault do not act again."""
    table.fight.initiative.update(counts)
    initiative.put_in_order(table)
    table.report("assault.reordered")
    turns.open_phase(table, 0)
    turns.settle(table)


@command
def move(table: Table, side: Side, closer: bool, running: bool, group: int | None = None) -> None:
    if group is None:
        movement.move(table, side, closer, running)
    else:
        movement.move_group(table, table.fight.group(group), closer, running)


@command
def check_morale(
    table: Table, group: int | None = None, adjustment: Annotated[int, Between(-2, 2)] = 0
) -> None:
    morale.check_morale(table, None if group is None else table.fight.group(group), adjustment)


@command
def skip_morale(table: Table, group: int | None = None) -> None:
    morale.wave_through(table, None if group is None else table.fight.group(group))
    table.report("morale.skipped")


@command
def set_morale(table: Table, group: int, score: Morale | None) -> None:
    band = table.fight.group(group)
    band.morale = score
    table.report("morale.set", who=called(table.fight, band), score=morale.morale_of(table, band))


@command
def give_up(table: Table, how: Literal["flee", "surrender"], group: int | None = None) -> None:
    """A group of monsters, or else the party."""
    flight.give_up(table, how, None if group is None else table.fight.group(group))


@command
def pursue(table: Table, quarry: Side) -> None:
    flight.pursue(table, quarry)


@command
def end_fight(
    table: Table,
    xp: Experience | None = 0,
    gold: RolledGold | None = 0,
    in_town: bool = False,
    experience: dict[str, Experience | None] | None = None,
    coins: dict[str, Gold | None] | None = None,
    takers: dict[WareId, Label] | None = None,
    take_hoard: bool = False,
    among: list[Character] | None = None,
    things: dict[Label, Label] | None = None,
) -> None:
    """`experience` and `coins` are each character's share of XP and gold, by id.

    Other coins are split `among` some characters, as is the gold if `coins` is missing. `takers`
    says who takes each ware of the foes' gear, and `things` each of the hoard's, by its place.
    """
    # Too much to import at every start.
    from eastmark.rules.treasure.splitting import found_coin_shares, hand_out_coins
    from eastmark.rules.treasure.store import hand_out

    party = {str(character.id): character for character in table.game.party}
    gear, hoard = spoils.gear_left(table), table.fight.hoard if take_hoard else None
    found = Hoard(Purse(gp=gold or 0)) + (hoard or Hoard())
    if table.game.dungeons.expedition:
        from eastmark.rules.adventures.room_fights import note_outcome

        note_outcome(table)
    spoils.close_fight(table, found)
    award_for_fight(table, xp or 0, found, in_town, _shares(table, experience))
    typed = None if coins is None else {c.id: share for c, share in _shares(table, coins)}
    hand_out_coins(table, found.coins, found_coin_shares(found.coins, among or [], typed))
    for place, item in enumerate(found.items):
        hand_out(table, item, party.get((things or {}).get(str(place), "")))
    for ware, taker in (takers or {}).items():
        if taker in (*party, "treasury") and gear[ware]:
            hand_out(table, Item(0, ware, quantity=gear[ware]), party.get(taker))


def _shares(table: Table, by_id: dict[str, int | None] | None) -> list[tuple[Character, int]]:
    party = {str(character.id): character for character in table.game.party}
    return [(party[key], share or 0) for key, share in (by_id or {}).items() if key in party]
