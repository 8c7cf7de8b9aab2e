"""No fault of the browser, of a second tab or of the app loses a campaign."""

import json

import pytest
from playwright.sync_api import expect

from e2e.support.axe import violations
from e2e.support.device import reload
from e2e.support.fight import results
from e2e.support.keeping import download, exported_game, hit_points, pick_file, visit, wound
from e2e.support.python import run_python
from e2e.support.touch import tap, use_real_dice

SAVE_KEY = "Object.keys(localStorage).find((key) => key.endsWith(':save'))"
FILL_STORAGE = """() => {
    for (let size = 2 ** 23, n = 0; size >= 1; )
        try { localStorage.setItem(`other site ${n}`, "x".repeat(size)); n++; } catch { size /= 2; }
}"""


@pytest.fixture
def fight(app):
    tap(app, "Try the sample party")
    return app


def warning(page):
    return page.locator("#banners").get_by_role("alert")


def make_spare_copy(page):
    """The spare copy is made at the next pause, or on leaving the page."""
    page.evaluate("dispatchEvent(new Event('pagehide'))")


def write_notes(page, text):
    visit(page, "#/party/1/notes")
    page.get_by_label("Notes on Aldara").fill(text)


def test_full_storage_warns_until_there_is_room_and_loses_nothing(fight, device):
    make_spare_copy(fight)
    fight.evaluate(FILL_STORAGE)
    players = device.open("#/players")
    wound(fight, "Aldara", 1)
    expect(fight.locator("#banners")).to_contain_text("nearly full. The campaign is saved")

    write_notes(fight, "A long tale. " * 1_500)
    visit(fight, "#/encounter")
    wound(fight, "Aldara", 2)
    expect(warning(fight)).to_contain_text("Not saved. This browser’s storage is full")
    expect(fight.locator("#banners")).not_to_contain_text("is saved")
    expect(warning(players)).to_contain_text("This view may be behind")
    expect(fight.get_by_role("button", name="Not saved")).to_be_visible()
    assert violations(fight) == []
    aldara = exported_game(fight)["party"][0]
    assert (aldara["hp"], aldara["notes"][:12]) == (6, "A long tale.")
    expect(warning(fight)).to_be_visible()

    second = device.open("#/encounter")
    expect(hit_points(second, "Aldara")).to_have_text("8/9")
    second.close()

    fight.evaluate("localStorage.removeItem('other site 0')")
    wound(fight, "Aldara", 1)
    expect(warning(fight)).to_have_count(0)
    expect(warning(players)).to_have_count(0)
    expect(hit_points(reload(fight), "Aldara")).to_have_text("5/9")


@pytest.mark.own_python
def test_with_blocked_storage_play_and_export_go_on_and_leaving_asks(device):
    device.prepare("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); } })""")
    page = device.open()
    tap(page, "Try the sample party")
    wound(page, "Aldara", 2)
    expect(warning(page)).to_contain_text("does not let the site store anything")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    assert exported_game(page)["party"][0]["hp"] == 7


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ("text.slice(0, 900)", "is damaged"),
        ("""text.replace('"version":', '"version":9')""", "is from a newer version"),
    ],
    ids=["damaged", "newer"],
)
def test_a_save_that_cannot_be_read_is_kept_beside_the_last_good_one(fight, change, verdict):
    make_spare_copy(fight)
    key = fight.evaluate(SAVE_KEY)
    spoiled = fight.evaluate(
        f"(key) => {{ const text = localStorage[key]; return localStorage[key] = {change}; }}", key
    )
    reload(fight)
    expect(warning(fight)).to_contain_text(f"“Our campaign” {verdict}")
    assert violations(fight) == []
    assert download(fight, "Download it").decode() == spoiled
    last_good = json.loads(download(fight, "Download the last good copy"))
    assert len(last_good["campaign"]["party"]) == 4

    tap(fight, "Open the last good copy")
    wound(fight, "Aldara", 2)
    expect(hit_points(reload(fight), "Aldara")).to_have_text("7/9")
    assert fight.evaluate("(key) => localStorage[key]", key) == spoiled


def test_two_tabs_follow_each_other_and_where_they_cannot_both_are_kept(fight, device):
    second = device.open("#/encounter")
    wound(fight, "Aldara", 2)
    expect(hit_points(second, "Aldara")).to_have_text("7/9")
    wound(second, "Bermudo", 3)
    expect(hit_points(fight, "Bermudo")).to_have_text("4/7")

    # For a moment the second tab cannot store, so it holds a change that the first lacks.
    second.evaluate("""() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    wound(second, "Tello", 1)
    expect(warning(second)).to_contain_text("Not saved")
    wound(fight, "Ilduara", 1)
    second.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    wound(second, "Tello", 1)
    expect(second.locator("#banners")).to_contain_text("Neither was overwritten")
    visit(second, "#/settings/campaigns")
    assert [c["hp"] for c in exported_game(second)["party"]] == [7, 4, 4, 3]
    tap(second, "Open Our campaign")
    assert [c["hp"] for c in exported_game(second)["party"]] == [7, 4, 3, 5]


def test_a_reload_at_a_prompt_in_the_third_assault_goes_on_and_can_be_undone(fight):
    use_real_dice(fight)
    tap(fight, "Roll initiative", "5", "2")
    wound(fight, "Bermudo", 3)
    hit_points(fight, "Goblin 1").tap()
    tap(fight, "Conditions", "Paralysed")
    for _ in range(2):
        tap(fight, "Pass the turn", "Pass the turn", "Next assault", "6", "1")
    before = fight.locator("#panel").inner_text()
    assert "assault 3" in before.lower()
    tap(fight, "Aldara AC", "Goblin 3 AC", "18")

    reload(fight)
    expect(fight.locator("#prompt")).to_contain_text("Aldara: Damage")
    tap(fight, "1")
    expect(results(fight)).to_contain_text("Aldara hits Goblin 3 for 3")
    reload(fight)
    tap(fight, "Undo")
    expect(fight.locator("#panel")).to_have_text(before, use_inner_text=True)
    tap(fight, "Undo")
    expect(fight.locator("#panel")).not_to_contain_text("Assault 3")


@pytest.mark.own_python
def test_an_error_inside_a_command_changes_nothing_and_play_goes_on(fight, device):
    fault = """
from eastmark.campaign.commands import command

sound = command["encounter.next_assault"]

def faulty(table):
    table.game.party[0].hp = 1
    command._functions["encounter.next_assault"] = sound
    1 / 0

command._functions["encounter.next_assault"] = faulty
"""
    run_python(fight, fault)
    stored = fight.evaluate(f"localStorage[{SAVE_KEY}]")
    tap(fight, "Roll initiative")
    expect(fight.locator("#notice")).to_contain_text("That did not work, and nothing was changed")
    expect(hit_points(fight, "Aldara")).to_have_text("9/9")
    assert fight.evaluate(f"localStorage[{SAVE_KEY}]") == stored
    assert "ZeroDivisionError" in "".join(device.problems)
    device.problems.clear()
    tap(fight, "Roll initiative")
    expect(fight.locator("#panel")).to_contain_text("Assault 1")


def test_text_still_being_typed_is_exported_and_the_file_imports_elsewhere(fight, new_device):
    write_notes(fight, "Owes Ñuño 5 gp")
    reload(fight)
    expect(fight.get_by_label("Notes on Aldara")).to_have_value("Owes Ñuño 5 gp")

    visit(fight, "#/settings/campaigns")
    fight.get_by_label("Campaign name").fill("The long road")
    # Safari's buttons take no focus, so the field is never left.
    with fight.expect_download() as started:
        fight.get_by_role("button", name="Export").dispatch_event("click")
    assert started.value.suggested_filename.startswith("eastmark-the-long-road-20")
    text = started.value.path().read_text("utf-8")

    other = new_device().open("#/settings/campaigns")
    pick_file(other, text[:500].encode())
    expect(other.locator("#notice")).to_contain_text("cut short or is not JSON (line")
    pick_file(other, text.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(other.get_by_label("Campaign name")).to_have_value("The long road")
    assert violations(other) == []
    assert download(reload(other), "Export").decode() == text


def test_the_screen_stays_awake_in_a_fight_and_lasting_storage_is_asked_for(device):
    device.prepare("""
        window.asked = [];
        if (isSecureContext) navigator.storage.persist = async () => asked.push("persist");
        if (isSecureContext) navigator.wakeLock.request = async () =>
            asked.push("awake") && { release: () => asked.push("asleep") };""")
    page = device.open()
    assert page.evaluate("asked") == []
    tap(page, "Try the sample party", "End", "Apply and end")
    tap(page, "Saved")
    expect(page.locator("#dialog")).to_contain_text("Storage is protected")
    assert page.evaluate("asked") == ["awake", "persist", "asleep"]
