"""Campaigns reached by tapping at random survive storage, files and links."""

import json
from random import Random

import pytest

from eastmark.campaign import links, parcels
from eastmark.campaign.files import read_file
from eastmark.campaign.formats import readable
from eastmark.campaign.session import Call, Session
from eastmark.campaign.storage.keeper import Keeper
from eastmark.rules.base.encoding import encode
from eastmark.rules.records.game import Game
from tests.narrator import Narrator

PANELS = ("encounter", "encounter", "party", "party/1", "shop", "journey", "map", "spells")
WORDS = ("3", "12", "1d6", 'Ñuño "el <b>Rojo</b>"', 'a\\b },{" 𝔊')


def tap_at_random(narrator, random):
    controls = narrator.page.select("button[data-on], [type=submit], .panel a[href^='#/']")
    controls = [c for c in controls if not c.has_attr("disabled")]
    if not controls or random.random() < 0.12:
        narrator.go(f"#/{random.choice(PANELS)}")
        return
    for field in narrator.page.select("form input[type=text], form textarea"):
        if not field.get("value"):
            field["typed"] = random.choice(WORDS)
    narrator.press(random.choice(controls))
    if narrator.screen.route[0] in ("settings", "players"):
        narrator.go("#/encounter")


@pytest.fixture(scope="module", params=range(3))
def played(request):
    random, narrator = Random(request.param), Narrator(seed=request.param)
    narrator.tap("Try the sample party")
    reloads = []
    for _ in range(90):
        tap_at_random(narrator, random)
        reloads.append((state(narrator.screen.session), state(Keeper(narrator.storage).session)))
    return narrator.screen.keeper, reloads


def state(session):
    assert session.snapshot == encode(session.game)
    steps = [s.patch for s in (*session.undo_steps[-3:], *session.redo_steps[-3:])]
    return session.snapshot, session.log[-50:], steps, session.prompt and session.prompt.question


def test_a_reload_after_any_tap_gives_the_same_campaign(played):
    for live, reloaded in played[1]:
        assert reloaded == live


def test_an_export_reads_back_the_same(played):
    keeper = played[0]
    (file,) = read_file(readable(keeper.export()).encode()).campaigns
    assert (file.campaign, file.log) == (keeper.session.game, keeper.session.log)


def test_every_link_reads_back_the_same(played):
    game = played[0].session.game
    for parcel in (
        parcels.of_switches(game),
        *(parcels.of_characters(game, [character]) for character in game.party),
        *(parcels.of_encounter(game, encounter) for encounter in game.prepared),
    ):
        assert links.unpack(links.pack(parcel)) == parcel


def test_the_party_arrives_as_it_left_but_for_its_ids(played):
    game = played[0].session.game
    elsewhere = Session(Game(clock=game.clock, last_id=5_000))
    code = links.pack(parcels.of_characters(game, game.party))
    elsewhere.run(Call("sharing.accept", {"code": code}))
    assert without_ids(elsewhere.game.party) == without_ids(game.party)


def without_ids(party):
    local = {"id", "inside", "source", "declared", "gifts_used"}
    return json.loads(
        encode(party), object_hook=lambda record: {k: record[k] for k in record.keys() - local}
    )
