"""Saves hold ids and facts, so a campaign can be read in a language other than it was played in."""

import json

import pytest

from eastmark import Purse
from eastmark.campaign.log import LogEntry
from eastmark.campaign.session import Call, Session
from eastmark.language.terms import id_of
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.results import Event
from eastmark.rules.base.schema import copy_of, decode
from eastmark.rules.catalogues.ruleset import Rules
from eastmark.rules.records.item import Item
from eastmark.rules.world.random_tables import find_table
from eastmark.views.wording import refusal, sentence
from tests.pseudo_language import circled, pseudo_language
from tests.support import ScriptedTable

# Each piece of English that the commands below show, and the id that is saved in its place.
IDS = {
    "Torch": "gear.torches_8.name",
    " × 8": "item.several",
    "12 gp 5 sp": "money.mixed",
    "The treasury": "money.treasury",
    "Ana’s torch": "light.carried_torch",
    "fine play": "xp_for.award",
    "Robleda": "places.robleda.name",
    "Open country": "wandering.open_country.name",
}


@pytest.fixture
def session():
    table = ScriptedTable()
    hero = table.hero("warrior")
    hero.name, hero.purse = "Ana", Purse(gp=500)
    session = Session(table.game)
    for name, arguments in {
        "shop.buy": {"character": hero.id, "ware": "torches_8"},
        "shop.buy_kit": {"character": hero.id},
        "money.gain": {"character": None, "coins": {"gp": "12", "sp": "5"}},
        "clock.kindle": {"kind": "torch", "bearer": hero.id},
        "career.award_xp": {"source": "award", "characters": [hero.id], "amount": 10},
        "table.roll": {"dice": "1d6"},
        "random_tables.save": {"source": "open_country", "text": "1 × Goblin"},
        "travel.set_out": {"start": "black_gate", "end": "robleda"},
    }.items():
        session.run(Call(name, arguments))
    return session


def told(log):
    return " ".join(sentence(event) for entry in log for event in entry.events)


def reloaded(log):
    return decode(list[LogEntry], json.loads(encode(log)))


def test_a_game_and_its_log_are_saved_as_ids(session):
    saved = encode(session.game) + encode(session.log)
    for english, term_id in IDS.items():
        assert english in told(session.log)
        assert english not in saved
        assert f'"term":"{term_id}"' in saved
    assert "Dice tray" not in saved
    assert not any(s.way in saved for s in session.game.journey.trip.stretches if s.way)


def test_what_was_saved_is_worded_in_the_language_of_the_reader(session):
    log, game = reloaded(session.log), copy_of(session.game)
    assert told(log) == told(session.log)
    with pseudo_language():
        for english in IDS:
            assert circled(english).replace(circled("Ana"), "Ana") in told(log)
        assert str(game.journey.trip.bound_for) == circled("Robleda")


def test_a_name_that_is_sent_back_as_it_was_shown_stays_a_term(session):
    figures = {"source": "open_country", "text": "1 × Goblin", "chance": 2}
    with pseudo_language():
        session.run(Call("random_tables.save", {"name": circled("Open country"), **figures}))
    assert id_of(find_table(session.game, "open_country").name) == IDS["Open country"]


def test_an_old_log_of_plain_text_is_still_worded():
    kit = Event("gear.kit", {"who": "Ana", "price": 150, "items": "dagger, shield"})
    assert sentence(kit) == "Ana buys a kit for 1 gp 5 sp: dagger, shield."
    hunger = Event("rations.none", {"who": "Ana and Bo", "days": 2})
    assert sentence(hunger) == "No rations for Ana and Bo: 2 days without."


def test_a_refusal_is_translated_whole_and_is_english_to_a_library_user():
    with pytest.raises(RuleError) as refused:
        Rules.book().save_target("warrior", 1, "7")
    assert str(refused.value).startswith("there is no saving throw called “7”; choose from ")
    with pseudo_language():
        assert circled("saving throw called “7”; choose from") in refusal(refused.value)


@pytest.mark.parametrize(
    ("item", "label"),
    [
        (Item(1, "dagger", silver=True, plus=-1), "Dagger (silver) -1"),
        (Item(1, "silver_dagger", silver=True), "Silver dagger"),
        (Item(1, "dagger", "Silver fang +2", silver=True, plus=2), "Silver fang +2"),
        (Item(1), "Item"),
    ],
)
def test_a_label_says_silver_and_a_plus_once(item, label):
    assert item.label == label
