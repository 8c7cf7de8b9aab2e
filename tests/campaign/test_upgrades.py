"""Undo steps and prompts that an earlier release stored, and terms in what this one stores."""

import json
from pathlib import Path

import pytest

from eastmark.campaign import formats, links
from eastmark.campaign.formats import CampaignFile, compact, readable
from eastmark.campaign.log import LogEntry
from eastmark.campaign.overruling import Answered, Overruling
from eastmark.campaign.session import Call
from eastmark.campaign.storage.keeper import Keeper
from eastmark.campaign.storage.stored_call import StoredCall
from eastmark.language.terms import id_of, term
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.results import Event, Roll
from eastmark.rules.base.rolling import RollQuestion
from eastmark.rules.base.schema import copy_of
from eastmark.rules.records.game import Game
from tests.campaign.long_campaign import long_keeper
from tests.fakes import FakeStorage

VERSION_1 = (Path(__file__).parent / "frozen" / "1" / "storage.json").read_bytes()


@pytest.fixture
def version_1():
    storage = FakeStorage()
    storage.items = json.loads(VERSION_1)["items"]
    return storage


def also_renaming(migration):
    """A migration whose work shows in every snapshot."""

    def migrate(document):
        migration(document)
        if "campaign" in document:
            first = document["campaign"]["party"][0]
            first["name"] = f"Old {first['name']} of {first['hp']}"

    return migrate


def states(session):
    """Each that the steps lead to, from the last redo to the last undo."""
    for _ in list(session.redo_steps):
        session.redo()
    found = [copy_of(session.game)]
    for _ in list(session.undo_steps):
        session.undo()
        assert encode(session.game) == session.snapshot
        found.append(copy_of(session.game))
    return found


def is_migrated_once(game):
    return game.party[0].name == f"Old Aldara of {game.party[0].hp}"


def test_each_step_of_version_1_is_migrated_once_however_often_it_is_stored(version_1, monkeypatch):
    monkeypatch.setitem(formats.MIGRATIONS, 1, also_renaming(formats.MIGRATIONS[1]))
    expected = states(Keeper(version_1).session)
    assert len(expected) > 3
    assert all(map(is_migrated_once, expected))
    keeper = Keeper(version_1)
    keeper.session.undo()
    keeper.save()
    assert states(Keeper(version_1).session) == expected


def test_the_changes_and_steps_of_this_version_outlive_the_next(monkeypatch):
    keeper = long_keeper()
    keeper.session.undo_steps.clear()
    keeper.session.run(Call("table.use_real_dice", {"side": "party", "real": True}))
    keeper.session.run(Call("journal.write", {"note": "Kept"}))
    keeper.session.run(Call("encounter.next_assault", {}))
    keeper.save()
    assert keeper.shelf.get("changes")
    monkeypatch.setitem(formats.MIGRATIONS, formats.VERSION, also_renaming(lambda document: None))
    monkeypatch.setattr(formats, "VERSION", formats.VERSION + 1)
    newer = Keeper(keeper.storage)
    assert newer.session.prompt == keeper.session.prompt
    newer.session.prompt = None
    newer.save()
    found = states(Keeper(keeper.storage).session)
    assert [len(game.journal) for game in found] == [301, 300, 300]
    assert all(map(is_migrated_once, found))


def test_terms_stay_terms_in_files_links_and_stored_calls():
    many, least = term("roll.how_many"), term("modifier.at_least", least=1)
    rolls = (Roll(many, "1d6", (1,), 1, [(least, 1)]), Roll("Typed", "1d6", (1,), 1))
    file = CampaignFile(Game(), [LogEntry(1, 0, [Event("table.counted", {"what": least}, rolls)])])
    (unpacked,) = links._values(links._columns([json.loads(compact(file))]))
    for parsed in (json.loads(readable(file)), unpacked):
        (event,) = formats.build(CampaignFile, parsed).log[0].events
        assert [id_of(roll.purpose) for roll in event.rolls] == ["roll.how_many", ""]
        assert event.facts["what"].facts == event.rolls[0].modifiers[0][0].facts == {"least": 1}
    overruling = Overruling(1, (Answered(RollQuestion(1, 6, many, "", None)),))
    stored = copy_of(StoredCall.of(Call("any", {}, [], overruling)))
    assert id_of(stored.overruling.answered[0].question.purpose) == "roll.how_many"
