"""Going into an adventure, and what the party does there. An exit goes by the room beyond it."""

from functools import partial

from eastmark.campaign.commands import command
from eastmark.language.terms import term
from eastmark.readers.treasure import read_treasure
from eastmark.readers.treasure.entries import hoard_of
from eastmark.rules.adventures import doors, moving, room_fights, searching, traps, turns
from eastmark.rules.adventures.whereabouts import Whereabouts, mention_of, whereabouts
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Label
from eastmark.rules.clock.passing import require_peace
from eastmark.rules.records.character import Character
from eastmark.rules.records.dungeon_map import Key, KeyOrNone
from eastmark.rules.records.expedition import Procedures, Shown
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.table import Table
from eastmark.rules.treasure.haul import add_to_haul, as_players_saw
from eastmark.rules.treasure.splitting import found_coin_shares, hand_out_coins
from eastmark.rules.treasure.store import hand_out


@command
def enter(table: Table, adventure: Count, room: Key | None = None) -> None:
    moving.enter(table, table.game.dungeons.adventure(adventure), room)


@command
def leave(table: Table) -> None:
    moving.leave(table)


@command
def go(table: Table, room: Key) -> None:
    moving.go(table, room)


@command
def search(table: Table) -> None:
    searching.search(table)


@command
def listen(table: Table, to: Key) -> None:
    searching.listen(table, to)


@command
def force(table: Table, to: KeyOrNone) -> None:
    doors.force(table, to)


@command
def pick_lock(table: Table, to: KeyOrNone) -> None:
    doors.pick_lock(table, to)


@command
def open_door(table: Table, to: KeyOrNone) -> None:
    """With a key, a spell or an axe."""
    here = whereabouts(table.game)
    if not here.way_to(to).is_barred:
        raise RuleError("that door is open already")
    doors.open_door(here, to)
    table.report("dungeon.door_opens")


@command
def pass_a_turn(table: Table, resting: bool = False) -> None:
    require_peace(table)
    whereabouts(table.game)
    table.report("dungeon.rests" if resting else "dungeon.lingers")
    turns.take_a_turn(table, resting)


@command
def find_door(table: Table, to: KeyOrNone) -> None:
    here = whereabouts(table.game)
    if here.way_to(to).known:
        raise RuleError("they know of it already")
    searching.find_door(table, here, to, term("dungeon.the_party"))


@command
def find_secret(table: Table, secret: Count) -> None:
    here = whereabouts(table.game)
    if secret in here.marks.secrets_found or secret >= len(here.room.secrets):
        raise RuleError("they know of it already")
    searching.find_secret(table, here, secret, term("dungeon.the_party"))


@command
def find_trap(table: Table, trap: Count) -> None:
    searching.find_trap(table, _with_trap(table, trap), trap, term("dungeon.the_party"))


@command
def risk_trap(table: Table, trap: Count, victims: list[Character]) -> None:
    if not victims:
        raise RuleError("choose who is caught in it")
    traps.risk(table, _with_trap(table, trap), trap, victims)


@command
def spring_trap(table: Table, trap: Count, victims: list[Character]) -> None:
    traps.spring(table, _with_trap(table, trap), trap, victims)


def _with_trap(table: Table, trap: int) -> Whereabouts:
    here = whereabouts(table.game)
    if trap >= len(here.room.traps):
        raise RuleError("that trap is no longer here")
    return here


@command
def show_room(table: Table) -> None:
    """Its text to read aloud stays on the player view until the party moves."""
    table.game.dungeons.shown = Shown(whereabouts(table.game).room.read_aloud)
    table.report("players.shown_text")


@command
def fight(table: Table) -> None:
    room_fights.start_fight(table)


@command
def clear_room(table: Table) -> None:
    """Its monsters are dealt with, without a fight."""
    here = whereabouts(table.game)
    here.mark(cleared=True, survivors=())
    table.report("dungeon.cleared", room=mention_of(here.room))


@command
def take_treasure(
    table: Table,
    opener: Character | None = None,
    things: dict[Label, Label] | None = None,
    shares_coins: bool = False,
) -> None:
    """`things` says who takes each entry of the list, by its place. The rest is the treasury's."""
    game, here = table.game, whereabouts(table.game)
    takers = turns.explorers(table)
    if here.marks.looted or not here.room.treasure:
        raise RuleError("there is no treasure left here")
    for trap in traps.armed(here, "treasure"):
        traps.risk(table, here, trap, [opener or takers[0]])
    roll = partial(_total, table)
    lots = [hoard_of([entry], roll) for entry in read_treasure(here.room.treasure, game.spells)]
    found = sum(lots, Hoard())
    here.mark(looted=True)
    table.chronicle("dungeon.looted", room=mention_of(here.room), **as_players_saw(found))
    add_to_haul(table, found)
    living = game.travellers()
    shares = found_coin_shares(found.coins, living if shares_coins else [])
    hand_out_coins(table, found.coins, shares)
    by_id = {str(character.id): character for character in living}
    for place, lot in enumerate(lots):
        for item in lot.items:
            hand_out(table, item, by_id.get((things or {}).get(str(place), "")))


def _total(table: Table, dice: str) -> int:
    return table.roll(dice, term("roll.how_many")).total


@command
def set_procedures(table: Table, procedures: Procedures) -> None:
    table.game.dungeons.procedures = procedures
    table.report("dungeon.procedures")
