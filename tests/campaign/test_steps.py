"""A step costs what it changed, and still agrees with a whole snapshot of each state."""

import json
import tracemalloc
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import pytest

from eastmark.campaign import snapshots
from eastmark.campaign.commands import command
from eastmark.campaign.parts import cut, text_of
from eastmark.campaign.patches import Change, difference, patched
from eastmark.campaign.read_back import read_back
from eastmark.campaign.session import Call, Session
from eastmark.campaign.storage.keeper import Keeper
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.schema import copy_of
from eastmark.rules.catalogues.monsters import monster_kinds
from eastmark.rules.catalogues.places import places
from tests.campaign.long_campaign import long_game, long_keeper
from tests.fakes import FakeStorage
from tests.narrator import LoadedDice

TEXTS = ("", "a", 'Ñuño "el Rojo" },{" \\ 𝔊', "A long tale. " * 400)


def random_value(random, depth=0):
    if depth == 3 or random.random() < 0.3:
        return random.choice([None, True, 1, 2.5, *TEXTS])
    entries = [random_value(random, depth + 1) for _ in range(random.randrange(5))]
    keys = random.sample(["a", "b", "c", 'é"'], len(entries))
    return entries if random.random() < 0.5 else dict(zip(keys, entries, strict=True))


def altered(value, random):
    if isinstance(value, list) and random.random() < 0.9:
        at = random.randint(0, len(value))
        middle = [altered(entry, random) for entry in value[at : at + 1]] * random.randrange(3)
        return value[:at] + middle + value[at + 1 :]
    if isinstance(value, dict) and random.random() < 0.9:
        keys = sorted(value) if random.random() < 0.2 else value
        return {k: altered(value[k], random) if random.random() < 0.5 else value[k] for k in keys}
    return random_value(random, 1)


def test_a_patch_turns_any_json_into_any_other():
    random = Random(1)
    for _ in range(400):
        value = random_value(random)
        old, new = encode(value), encode(altered(value, random))
        patch = difference(cut(old), cut(new))
        assert patched(cut(old), patch) == cut(new)
        assert text_of(patched(old, patch)) == new
        assert (cut(old) == cut(new)) == (old == new) == (not patch)


@pytest.mark.parametrize(
    "change",
    [
        Change(("x",), 0, 0, ""),
        Change(("a", 5), 0, 0, ""),
        Change(("a", 0), 0, 0, []),
        Change((), 0, 0, []),
    ],
)
def test_a_patch_that_does_not_fit_is_refused(change):
    with pytest.raises(RuleError, match="do not fit"):
        patched('{"a":[1]}', [change])


def random_call(game, random):
    entry, text = random.randrange(len(game.journal) + 3), random.choice(TEXTS)
    attacker, target = (creature.id for creature in random.sample(game.creatures(), 2))
    return random.choice(
        [
            Call("journal.write", {"note": text}),
            Call("journal.annotate", {"entry": entry, "note": text}),
            Call("journal.strike_out", {"entry": entry}),
            Call("party.write_notes", {"character": 1, "notes": text}),
            Call("marks.note_place", {"place": random.choice([*places()][:3]), "notes": text}),
            Call("party.create_at_random", {}),
            Call("encounter.meet", {"kind": "goblin", "number": random.randint(1, 9)}),
            Call("encounter.next_assault", {}),
            Call("actions.attack", {"attacker": attacker, "target": target}),
            Call("actions.attack", {"attacker": attacker, "target": target}),
            Call("table.use_real_dice", {"side": "party", "real": random.random() < 0.5}),
        ]
    )


def play_at_random(session, random):
    judged = [
        (at, number)
        for at, event in enumerate(
            session.undo_steps[-1].entry.events if session.can_overrule else ()
        )
        for number, roll in enumerate(event.rolls)
        if roll.target is not None
    ]
    with suppress(RuleError):
        if session.prompt:
            session.answer()
        elif judged and random.random() < 0.7:
            session.overrule(*random.choice(judged))
        else:
            session.run(random_call(session.game, random))


@pytest.mark.parametrize("seed", range(4))
def test_random_commands_undo_redo_and_reloads_agree_with_whole_snapshots(seed):
    random, keeper = Random(seed), long_keeper(notes=seed * 100)
    whole = {1: encode(keeper.session.game)}
    for _ in range(150):
        session, chance = keeper.session, random.random()
        if chance < 0.2 and len(session.undo_steps) > 1:
            session.undo()
        elif chance < 0.35 and session.redo_steps:
            session.redo()
        elif chance > 0.92:
            keeper = Keeper(keeper.storage, LoadedDice(seed))
            assert keeper.session.prompt == session.prompt
            assert keeper.session.undo_steps[-1].patch == session.undo_steps[-1].patch
            session = keeper.session
        else:
            latest = session.log[-1]
            play_at_random(session, random)
            if session.log[-1] is not latest:
                whole[session.log[-1].number] = encode(session.game)
        keeper.save()
        expected = whole[session.log[-1].number]
        assert encode(session.game) == session.snapshot == expected
        assert keeper.shelf.text().endswith(f":{expected}}}")
    assert session.parts == cut(expected)
    assert session.game == copy_of(session.game)


@pytest.fixture
def session():
    game = long_game(notes=1_500)
    goblin = monster_kinds()["goblin"]
    game.bestiary = [replace(goblin, id=f"own_{number}") for number in range(200)]
    session = Session(copy_of(game), dice=LoadedDice(1))
    session.run(Call("encounter.try_sample_party", {}))
    return session


def test_steps_share_what_they_did_not_change(session):
    game, before = session.game, session.parts
    kept = list(game.journal)
    session.run(Call("journal.annotate", {"entry": 700, "note": "Mended"}))
    assert [key for key in before if session.parts[key] is not before[key]] == ["journal"]
    assert session.game.bestiary is game.bestiary
    assert len(encode(session.undo_steps[-1].patch)) < 500
    session.undo()
    assert [at for at, entry in enumerate(session.game.journal) if entry is not kept[at]] == [700]


def test_a_hundred_steps_hold_less_than_one_save(session):
    tracemalloc.start()
    for number in range(100):
        session.run(Call("journal.write", {"note": f"Note {number}"}))
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < len(session.snapshot) / 2


def test_no_tap_encodes_or_reads_what_it_did_not_touch(session, monkeypatch):
    keeper = Keeper(FakeStorage())
    keeper.session = session
    keeper.save()
    handled = []
    dumps, loads = json.dumps, json.loads

    def counted(text):
        handled.append(len(text))
        return text

    monkeypatch.setattr(json, "dumps", lambda *args, **options: counted(dumps(*args, **options)))
    monkeypatch.setattr(json, "loads", lambda text: loads(counted(text)))
    attack = {"attacker": 1, "target": session.game.fight.monsters[0].id}
    taps = [
        lambda: session.run(Call("journal.write", {"note": "More"})),
        lambda: session.run(Call("journal.strike_out", {"entry": 1_495})),
        lambda: session.run(Call("journal.write", {"note": ""})),
        session.undo,
        lambda: session.run(Call("actions.attack", attack)),
        lambda: session.overrule(0, 0),
        lambda: session.run(Call("table.use_real_dice", {"side": "party", "real": True})),
        lambda: session.run(Call("encounter.next_assault", {})),
    ]
    for tap in taps:
        handled.clear()
        keeper.storage.writes.clear()
        with suppress(RuleError):
            tap()
        keeper.save()
        assert sum(handled) < 80_000
        assert sum(size for _, size in keeper.storage.writes) < 8_000
    assert session.prompt
    assert session.log[-2].events[-1].key == "table.overruled"


def spoil_everything(table):
    del table.game.journal[5]
    table.game.bestiary.reverse()
    table.game.party[0].items.clear()
    table.game.fight = None
    raise RuleError("no")


def leave_what_is_not_json(table):
    table.game.party[0].hp = {1}
    raise RuleError("no")


def overfill_the_journal(table):
    table.game.journal *= 14
    table.report("journal.changed")


def spoil_one_entry(table):
    table.game.journal[9] = replace(table.game.journal[9], clock=-1)
    table.report("journal.changed")


def repeat_an_id(table):
    table.game.bestiary.append(table.game.bestiary[0])
    table.report("journal.changed")


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (spoil_everything, "no"),
        (leave_what_is_not_json, "no"),
        (overfill_the_journal, "journal: can hold at most"),
        (spoil_one_entry, "clock: must be from 0"),
        (repeat_an_id, "needs an id of its own"),
    ],
)
def test_a_refused_command_leaves_a_long_campaign_as_it_was(session, monkeypatch, faulty, cause):
    monkeypatch.setitem(command._functions, "faulty", faulty)
    before = encode(session.game)
    with pytest.raises(RuleError, match=cause):
        session.run(Call("faulty", {}))
    assert encode(session.game) == session.snapshot == before


@dataclass(frozen=True)
class Page:
    text: str


@dataclass(frozen=True)
class Book:
    pages: tuple[Page, ...]


@dataclass
class Library:
    books: list[Book]
    visits: int = 0


def test_a_frozen_record_at_any_depth_is_encoded_only_when_it_is_new(monkeypatch):
    pages = tuple(Page(f"Page {number}. " * 20) for number in range(500))
    library = Library([Book(pages)])
    snapshot, encoded = snapshots.Snapshot(library), []
    monkeypatch.setattr(snapshots, "encode", lambda value: encoded.append(value) or encode(value))
    library.visits += 1
    library.books[0] = Book((*pages[:250], Page("Torn"), *pages[251:]))
    parts = snapshot.parts_of(library)
    assert encoded == [Page("Torn"), 1]
    read = read_back(parts, library, snapshot.parts)
    assert read == library
    assert read.books[0].pages[251] is pages[251]
