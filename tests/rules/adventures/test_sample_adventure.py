import json

import pytest

from eastmark.readers.treasure import read_treasure
from eastmark.readers.treasure.entries import hoard_of
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.loading import load
from eastmark.rules.base.schema import copy_of
from eastmark.rules.catalogues.monsters import monster_kinds
from eastmark.rules.monsters.mentions import monsters_named
from eastmark.rules.records.adventure import Adventure
from eastmark.rules.records.fight import Band
from tests.sample_party import forecast, sample_party

SAMPLE = load("sample_adventure", Adventure)
PLAN = SAMPLE.levels[0].plan
EXITS = {(room.key, way.to): way for room in SAMPLE.rooms for way in room.exits}
COMPASS = {(0, -1): "north", (0, 1): "south", (1, 0): "east", (-1, 0): "west"}


def squares():
    """Whose each is: a room's key, or the pair of keys that a passage joins."""
    found = [((door.x, door.y), frozenset(door.between)) for door in PLAN.doorways]
    for floor in PLAN.floors:
        owner = floor.room or frozenset(floor.between)
        found += [
            ((floor.x + x, floor.y + y), owner) for x in range(floor.w) for y in range(floor.h)
        ]
    assert len(dict(found)) == len(found), "two floors overlap"
    return dict(found)


def beside(x, y):
    return [(x + dx, y + dy) for dx, dy in COMPASS]


def reached(can_pass):
    found = ["1"]
    for key in found:
        found += [
            b for (a, b), way in EXITS.items() if a == key and b not in found and can_pass(way)
        ]
    return set(found) - {""}


def test_both_rooms_list_each_exit_alike():
    for (here, there), way in EXITS.items():
        if there:
            assert (EXITS[there, here].door, EXITS[there, here].secret) == (way.door, way.secret)
    assert [here for here, there in EXITS if not there] == ["1"]


def test_each_exit_has_one_doorway_of_its_kind_that_faces_its_way():
    assert sorted(sorted(door.between) for door in PLAN.doorways) == sorted(
        map(sorted, {frozenset(pair) for pair in EXITS})
    )
    for door in PLAN.doorways:
        way = EXITS[door.between]
        assert way.way.startswith(COMPASS[door.towards])
        assert way.secret == (door.kind == "secret")
        assert (way.door == "open") == (door.kind in ("open", "narrow", "stairs"))


def test_each_passage_joins_its_two_rooms_and_touches_nothing_else():
    owners = squares()
    assert {o for o in owners.values() if isinstance(o, str)} == {r.key for r in SAMPLE.rooms}
    for door in PLAN.doorways:
        pair, passage, touched = frozenset(door.between), [(door.x, door.y)], set()
        for square in passage:
            for other in filter(owners.get, beside(*square)):
                if owners[other] != pair:
                    touched.add(owners[other])
                elif other not in passage:
                    passage.append(other)
        assert touched == pair - {""}
        assert len(passage) == [*owners.values()].count(pair)
    for square, owner in owners.items():
        if isinstance(owner, str):
            assert {o for o in map(owners.get, beside(*square)) if isinstance(o, str)} == {owner}
    assert all(isinstance(owners[square], str) for square in (*PLAN.water, *PLAN.columns))


def test_only_the_bedroom_and_the_hoard_lie_behind_a_roll():
    keys = {room.key for room in SAMPLE.rooms}
    assert len(keys) == 12 and reached(lambda way: True) == keys
    free = reached(lambda way: way.door in ("open", "door") and not way.secret)
    assert keys - free == {"11", "12"}
    assert "7" in reached(lambda way: way.to not in ("5", "6")), "past neither spider nor trap"


@pytest.mark.parametrize("room", SAMPLE.rooms, ids=lambda room: room.key)
def test_a_room_is_ready_to_run(room):
    assert room.read_aloud and room.notes
    assert len(f"{room.read_aloud} {room.notes}".split()) <= 125
    for band in room.monsters:
        assert band.kind in monster_kinds() and len(band.hit_points) == int(band.number)
    for entry in read_treasure(room.treasure):
        assert not entry.doubts and (entry.coins or entry.item.valuable or entry.item.magic)


def test_the_hoard_is_worth_the_trip():
    hoard = hoard_of(read_treasure(SAMPLE.room("12").treasure), int)
    assert hoard.worth_cp == (900 + 120 + 500 + 400) * 100
    assert [item.valuable for item in hoard.items] == ["gem", "jewel", None]
    assert hoard.items[-1].magic


def test_most_wandering_rows_are_not_monsters():
    (table,) = SAMPLE.tables
    assert table.id == SAMPLE.levels[0].wandering
    met = [[(m.number, m.kind) for m in monsters_named(row.text)] for row in table.rows]
    assert met == [[("1d3", "kobold")], [("1d2", "stirge")], [], [], [], []]


@pytest.mark.parametrize("key", ["3", "4", "5", "8", "9"])
def test_the_sample_party_can_win_every_fight_but_the_drones(key):
    monsters = SAMPLE.room(key).monsters
    bands = [Band(each.kind, int(each.number), hit_points=each.hit_points) for each in monsters]
    assert forecast(sample_party().game, bands, 30).results["victory"] >= 27


def test_its_text_is_saved_by_id():
    hive = json.loads(encode(SAMPLE))["rooms"][6]
    assert hive["read_aloud"] == {"term": "sample_adventure.rooms.7.read_aloud"}
    texts = (hive["name"], hive["notes"], *hive["secrets"], hive["exits"][0]["way"])
    assert all("term" in text for text in texts)
    assert SAMPLE.room("12").treasure.id == "sample_adventure.rooms.12.treasure"
    assert copy_of(SAMPLE) == SAMPLE
