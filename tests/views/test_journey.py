"""The Journey panel on land: the clock, travel, wandering tables, the journal and the log."""

import re
from random import Random

import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from eastmark.campaign.session import Call
from eastmark.rules.base.results import Event
from eastmark.rules.records.game import Game
from eastmark.rules.records.journal import NOTE, JournalEntry
from eastmark.views.journey.markdown import journal_as_markdown
from tests.narrator import Narrator

PAGES = ("clock", "travel", "sea", "wandering", "journal", "log")


@pytest.fixture
def narrator():
    return Narrator().tap("Try the sample party").tap("End").tap("Apply and end").go("#/journey")


@pytest.mark.parametrize("page", [*PAGES, "nowhere", "travel/nowhere", "wandering/nowhere"])
def test_every_page_of_an_empty_campaign_offers_something_to_do(page):
    panel = Narrator().go(f"#/journey/{page}").page.select_one(".panel")
    assert panel.select(".button")


def test_a_torch_is_lit_from_a_pack_and_burns_out(narrator):
    narrator.tap("Light Aldara’s torch (4 left)").tap("A turn")
    assert "Aldara’s torch 5 turns left, 10 m" in narrator.text
    narrator.tap("Put out").tap("An hour").tap("Relight").tap("Edit Aldara’s torch")
    narrator.fill("Turns left", 1).tap("Save").tap("A turn")
    assert "Aldara’s torch burns out." in narrator.text
    assert "Day 1 09:20" in narrator.text
    assert "1 turn left" in narrator.tap("Undo").text
    assert "Nothing is lit" in narrator.tap("Edit Aldara").tap("Leave it behind").text


def test_what_is_wearing_off_is_listed_with_its_time(narrator):
    poison = {"creature": narrator.game.party[0].id, "kind": "poisoned", "duration": "3"}
    narrator.screen.session.run(Call("creature.add_condition", poison | {"unit": "turns"}))
    assert "Poisoned Aldara Fatal in 2 turns" in narrator.draw().tap("A turn").text


def test_rations_go_down_unless_the_party_eats_elsewhere(narrator):
    assert "Aldara 2 days" in narrator.tap("A day").text
    assert "Aldara 2 days" in narrator.fill("Eat one a day", False).tap("A day").text


def test_a_wait_of_over_a_year_is_refused(narrator):
    narrator.tap("Other").fill("For", 366).fill("Days", True).tap("Pass the time")
    assert narrator.error == "At most 365 days can pass at once."


def test_the_clock_is_set_by_tapping_it(narrator):
    narrator.tap("Day 1").fill("Day", 12).fill("Time", "half past").tap("Set")
    assert "not a time of day" in narrator.error
    narrator.fill("Day", 12).fill("Time", "9.15 pm").tap("Set")
    assert "The clock is set to Day 12, 21:15." in narrator.text


def test_a_wandering_check_opens_a_fight_and_can_be_overruled(narrator):
    narrator.fill("Wandering monsters", "dungeon")
    assert "1 in 6, next at 08:20" in narrator.text
    narrator.dice.next = [1, 4]
    narrator.tap("An hour")
    assert "An encounter (Dungeons and ruins): Skeleton" in narrator.text
    assert "m apart" in narrator.tap("To the fight").text
    narrator.go("#/journey").tap("Overrule")
    narrator.dice.next = [6, 6]
    narrator.tap("Call off the encounter")
    assert narrator.game.fight is None
    assert "Day 1 09:00" in narrator.text


def test_a_link_plans_a_journey_whose_pace_can_be_changed(narrator):
    narrator.go("#/journey/travel/marvalar")
    assert "Pace: 30 km a day" in narrator.text
    assert "Eight hours’ march covers a kilometre" in narrator.text
    narrator.fill("Your own pace", "100").fill("Wandering checks", False)
    narrator.tap("Set out").tap("March a day")
    assert "The party reaches Marvalar on day 1 of the journey." in narrator.text
    assert narrator.game.marks.party_place == "marvalar"
    assert "Pace: 30 km a day" in narrator.fill("Your own pace", " ").text


@pytest.mark.parametrize("place", ["marvalar", "nidaros", "visirtan", "sirinsal"])
def test_the_times_of_the_stages_add_up_to_the_journeys(narrator, place):
    def hours(text):
        days, rest = (re.search(rf"(\d+) {unit}", text) for unit in ("day", "hour"))
        return 8 * int(days[1] if days else 0) + int(rest[1] if rest else 0)

    page = narrator.go(f"#/journey/travel/{place}").page
    stages = [hours(cell.text) for cell in page.select(".stages tbody tr > :last-child")]
    whole = re.search(r"Time (\d+ days?)?,? ?(\d+ hours?)?", narrator.text)[0]
    under_an_hour = stages.count(0)
    assert 0 < sum(stages) <= hours(whole) <= sum(stages) + under_an_hour


def test_a_march_beyond_the_map_survives_a_reload(narrator):
    narrator.tap("Travel").fill("Wandering checks", False).tap("Beyond the map")
    narrator.fill("Destination", "The tomb").fill("Kilometres", "75").tap("Set out")
    assert "To go 75 km Time 2 days, 4 hours" in narrator.text
    narrator.tap("March a day")
    again = Narrator(narrator.storage).go("#/journey/travel/nidaros")
    assert "Done 30 km To go 45 km" in again.text
    assert "Finish or break off this journey to plan one to Nidaros." in again.text
    assert "Set out" in again.tap("Adjust").tap("Break off").text


def test_a_place_over_the_sea_points_to_a_ship(narrator):
    narrator.tap("Travel").fill("To", "neferu")
    assert "There is no way by land from Robleda to Neferu." in narrator.text
    assert "No ship yet" in narrator.tap("Find a ship").text


def test_our_table_is_edited_and_restored(narrator):
    narrator.tap("Wandering").fill("Table", "troll_moor")
    assert narrator.page.select(".dagger")
    narrator.tap("Edit Troll Moor").fill("Rows", "1 × Troll\n1d2 × Troll\n1d4-1 × Ogre").tap("Save")
    assert narrator.error == "The number of monsters must be from 1 to 100."
    narrator.fill("Rows", "1 × Troll\n1d2 × Troll\n 1D2 × ogre").tap("Save")
    assert narrator.game.journey.tables[0].dice == "1d3"
    assert "You have changed this table" in narrator.text
    assert [row.kind for row in narrator.game.journey.tables[0].rows] == ["troll", "troll", "ogre"]
    narrator.tap("Edit Troll Moor").tap("Restore our table")
    assert narrator.game.journey.tables == []


def test_a_table_of_ones_own_is_written_used_and_deleted(narrator):
    narrator.tap("Wandering").tap("New table").fill("Name", "<b>Crypt</b>")
    narrator.fill("Paste or type", "3 ghouls").fill("Chance in 6", 6).fill("Underground", True)
    assert "6 in 6, every 2 turns" in narrator.tap("Add the table").text
    assert "<b>Crypt</b>" in narrator.text
    narrator.tap("Check now")
    assert [monster.kind for monster in narrator.game.fight.monsters] == ["ghoul"] * 3
    route = "#/" + "/".join(narrator.screen.route)
    narrator.tap("Clock").fill("Wandering monsters", narrator.game.journey.tables[0].id)
    narrator.go(route).tap("Edit <b>Crypt</b>").tap("Delete")
    assert (narrator.game.journey.tables, narrator.game.journey.watching) == ([], "")


def test_notes_are_written_edited_and_exported(narrator):
    narrator.tap("Journal").fill("A note", "  ")
    assert narrator.error == "Write something first."
    narrator.fill("A note", "A mistake").tap("Write it down").tap("Edit entry 2").tap("Strike out")
    narrator.tap("Edit entry 1").fill("Your note", "One got away.").tap("Save")
    narrator.tap("Clock").tap("A day").tap("Journal")
    narrator.fill("A note", "# Ask <Tello>\r\nabout the *key*").tap("Write it down")
    assert narrator.page.select_one("textarea").text == ""
    narrator.tap("Export as Markdown")
    [(name, text)] = narrator.platform.downloads.items()
    assert name.endswith(".md")
    assert text.startswith("# Our campaign\n\n## Day 1\n\n**08:00** The meeting")
    assert text.endswith(
        "> One got away.\n\n## Day 2\n\n**08:00**\n\n"
        "> \\# Ask \\<Tello\\>  \n> about the \\*key\\*\n"
    )


PLAIN_TAGS = ("h1", "h2", "p", "strong", "blockquote", "br")
PIECES = [*"\\`*_[]()<>#|~&!-+=:.1a \n", "    ", "\n\n", "&amp;", "1. ", "---", "<img src=x>"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example("[a](javascript:x) ![b](c)\n===\n| a |\n|---|\n1) x\n[r]: y")
def test_whatever_is_typed_stays_text_in_markdown(typed):
    note = f"x\n{typed}\nx"
    game = Game(name=f"x {typed} x", journal=[JournalEntry(0, Event(NOTE), note)])
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = BeautifulSoup(reader.render(journal_as_markdown(game)), "html.parser")
    assert {tag.name for tag in page.find_all()} <= {*PLAIN_TAGS, "ul", "ol", "li"}
    assert page.h1.text.split() == game.name.split()
    unlisted = re.sub(r"(?m)^ *([-*+]|\d{1,3}[.)]) +(?=\S)", "", note)
    assert page.blockquote.text.split() == unlisted.split()


def test_the_log_is_read_a_page_at_a_time(narrator):
    for _ in range(40):
        narrator.tap("A turn")
    assert "Page 1 of 2" in narrator.tap("Log").text
    assert "Goblin" not in narrator.text
    assert "Goblin" in narrator.tap("Earlier").text


@pytest.mark.parametrize("seed", range(6))
def test_random_taps_raise_nothing_and_undo_exactly(seed):
    random = Random(seed)
    narrator = Narrator(seed=seed).tap("Try the sample party").tap("End").tap("Apply and end")
    narrator.go("#/journey/sea").tap("Add a ship").tap("Barge")
    session, start = narrator.screen.session, narrator.screen.session.snapshot
    steps = len(session.undo_steps)
    if seed % 2:
        narrator.tap("Plan a voyage").fill("To", "neferu").tap("Set sail")
    for _ in range(70):
        if not (session.prompt or narrator.screen.dialog):
            if narrator.game.fight and random.random() < 0.5:
                session.run(Call("encounter.end_fight", {}))
            narrator.go("#/journey/" + random.choice([*PAGES[:5], "travel/flora", "travel/flora"]))
        area = narrator.page.select_one(".panel") or narrator.page
        narrator.press(random.choice(area.select("button:enabled")))
    while len(session.undo_steps) > steps:
        session.undo()
    assert session.snapshot == start


def test_the_log_from_before_a_reload_can_be_read_to_its_start():
    narrator = Narrator()
    narrator.screen.session.run(Call("campaign.rename_campaign", {"name": "The long road"}))
    for _ in range(150):
        narrator.screen.session.run(Call("table.roll", {"dice": "d6"}))
    narrator.screen.keeper.save()
    narrator = Narrator(narrator.storage).go("#/journey/log").tap("Show older entries")
    narrator.tap("Earlier").tap("Earlier").tap("Earlier")
    assert "The campaign is now called The long road." in narrator.text
    assert "Show older entries" not in narrator.text
