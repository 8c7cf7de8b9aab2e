"""The players' projection holds what they have seen, and nothing else."""

from dataclasses import replace
from random import Random

import pytest

from eastmark.readers.one_page_dungeon import read_dungeon
from eastmark.rules.adventures.moving import enter, pass_through
from eastmark.rules.adventures.projection import Projection, project
from eastmark.rules.adventures.shelf import add_adventure, update
from eastmark.rules.adventures.whereabouts import whereabouts
from eastmark.rules.base.encoding import encode
from eastmark.rules.records.adventure import Adventure, DungeonLevel, Occupants, Room, Trap
from eastmark.rules.records.dungeon_map import Doorway, Floor, Picture, Plan
from tests.dungeon_files import EAST, SECRET, VAULT, dungeon_file, warren
from tests.support import ScriptedTable


def party_in(adventure, *walk):
    table = ScriptedTable()
    table.hero()
    enter(table, add_adventure(table.game, adventure))
    for key in walk:
        pass_through(whereabouts(table.game), key)
    return whereabouts(table.game)


def seen(here):
    return project(here.game.dungeons).explored


def doors(here):
    return {(door.x, door.y): door.kind for door in seen(here).plan.doorways}


def squares(here):
    floors = seen(here).plan.floors
    return {square for floor in floors for square in floor.squares()} | doors(here).keys()


@pytest.fixture
def vault():
    return read_dungeon(VAULT).adventure


def test_outside_there_is_nothing():
    assert project(ScriptedTable().game.dungeons) == Projection()


def test_the_first_room_shows_its_doors_and_nothing_behind_them(vault):
    here = party_in(vault)
    assert seen(here).plan.floors == seen(here).party == (Floor(-1, 1, 3, 3),)
    assert doors(here) == {(0, 0): "stairs", (2, 2): "door"}
    assert seen(here).plan.columns == seen(here).plan.water == ()


def test_a_passage_shows_once_it_is_walked(vault):
    assert {(3, 2), (4, 2), (4, 3), (4, 4)} <= squares(party_in(vault, "1"))
    put_there = party_in(vault, "4", "1")
    assert {(2, 2), (4, 5)} <= squares(put_there)
    assert squares(put_there).isdisjoint({(3, 2), (4, 2), (4, 3), (4, 4)})


def test_a_secret_door_is_wall_until_it_is_found(vault):
    here = party_in(vault, "1")
    assert (6, 7) not in squares(here)
    here.mark(exits_found=("2",))
    assert doors(here)[6, 7] == "door"
    assert (7, 7) not in squares(here)
    pass_through(here, "2")
    assert seen(here).plan.water == ((8, 7),)


def test_a_secret_door_that_they_came_through_from_behind_is_known(vault):
    here = party_in(vault, "2", "1")
    assert doors(here)[6, 7] == "door"
    assert here.way_to("2").known


def test_a_secret_door_beside_a_plain_one_stays_wall():
    text = dungeon_file([(0, 0, 3, 3), (4, 0, 3, 3)], [(3, 0, EAST, 1), (3, 2, EAST, SECRET)])
    here = party_in(read_dungeon(text).adventure, "2", "1")
    assert (3, 0) in squares(here)
    assert (3, 2) not in squares(here)


def test_a_passage_with_no_door_shows_only_its_mouth():
    floors = (Floor(0, 0, 3, 3, room="1"), Floor(3, 1, 6, 1, between=("1", "2")))
    level = DungeonLevel(plan=Plan(floors))
    here = party_in(Adventure(name="Mine", levels=(level,), rooms=(Room("1"), Room("2"))))
    assert max(x for x, _ in squares(here)) == 3


def test_a_picture_is_cleared_only_where_they_have_been_on_this_level():
    picture = Picture("cave", 900, 600)
    rooms = (
        Room("1", outline=((50, 50),)),
        Room("2", outline=((0, 0), (9, 0), (9, 9))),
        Room("3", outline=((700, 500),)),
        Room("4", level=1, outline=((300, 300),)),
    )
    levels = (DungeonLevel(picture=picture), DungeonLevel())
    here = party_in(Adventure(name="Cave", levels=levels, rooms=rooms), "4")
    assert seen(here) is None
    pass_through(here, "2")
    assert set(seen(here).clearings) == {rooms[0].outline, rooms[1].outline}
    assert seen(here).party == rooms[1].outline


def wander(seed):
    dice = Random(seed)
    here = party_in(read_dungeon(warren(4, 4, seed)).adventure)
    for _ in range(dice.randrange(12)):
        if onward := [way.exit.to for way in here.ways() if way.known and way.exit.to]:
            pass_through(here, dice.choice(onward))
    return here, dice


@pytest.mark.parametrize("seed", range(25))
def test_it_holds_no_words_and_the_narrators_notes_change_nothing(seed):
    here, _ = wander(seed)
    before = project(here.game.dungeons)
    written = {
        "name": "Hush",
        "read_aloud": "Hush",
        "monsters": (Occupants("Hush"),),
        "traps": (Trap("Hush"),),
        "secrets": ("Hush",),
        "treasure": "Hush",
    }
    rooms = tuple(replace(room, **written) for room in here.adventure.rooms)
    update(here.game, replace(here.adventure, name="Hush", notes="Hush", rooms=rooms))
    assert project(here.game.dungeons) == before
    text = encode(before)
    assert "Hush" not in text
    assert "secret" not in text
    assert not any(f'"{room.key}"' in text for room in rooms)


@pytest.mark.parametrize("seed", range(25))
def test_changing_what_is_unexplored_changes_nothing(seed):
    here, dice = wander(seed)
    before, marks, plan = project(here.game.dungeons), here.all_marks, here.adventure.levels[0].plan
    been = {key for key in marks if marks[key].visited}
    walked = [{key, to} for key in marks for to in marks[key].exits_walked]
    rooms = {square for floor in plan.floors if floor.room in been for square in floor.squares()}

    def is_explored(x, y, between):
        beside = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        return set(between or ()) in walked or (between and not rooms.isdisjoint(beside))

    def is_hidden(door):
        behind = door.x - door.towards[0], door.y - door.towards[1]
        ahead = door.x + door.towards[0], door.y + door.towards[1]
        return door.kind == "secret" and behind in rooms and ahead not in rooms

    hidden = {(d.x, d.y) for d in plan.doorways if is_hidden(d) and set(d.between) not in walked}
    doorways = [d for d in plan.doorways if is_explored(d.x, d.y, d.between)]
    floors = [f for f in plan.floors if f.room in been or is_explored(f.x, f.y, f.between)]
    doorways = [door for door in doorways if (door.x, door.y) not in hidden]
    floors = [floor for floor in floors if (floor.x, floor.y) not in hidden]
    lit = {square for floor in floors for square in floor.squares()}
    far = [(dice.randint(-90, -10), dice.randint(-90, 90)) for _ in range(5)]
    floors += [Floor(x, y, 4, 4, room="new") for x, y in far]
    doorways += [Doorway(x, y, EAST, ("new", "1")) for x, y in far]
    dice.shuffle(floors)
    dice.shuffle(doorways)
    columns, water = ((*far, *lit.intersection(old)) for old in (plan.columns, plan.water))
    level = DungeonLevel(plan=Plan(tuple(floors), tuple(doorways), columns, water))
    kept = tuple(room for room in here.adventure.rooms if room.key in been)
    update(here.game, replace(here.adventure, levels=(level,), rooms=(Room("new"), *kept)))
    assert project(here.game.dungeons) == before
