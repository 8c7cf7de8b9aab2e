from pathlib import Path

from playwright.sync_api import expect

from e2e.support.axe import violations
from e2e.support.device import reload
from e2e.support.fight import results
from e2e.support.touch import follow, named, tap, use_real_dice


def test_a_torch_burns_out_and_a_voyage_ends_in_a_sinking(app):
    tap(app, "Try the sample party", "End", "Apply and end")
    follow(app, "Journey")
    tap(app, "Light Aldara’s torch", *["A turn"] * 5)
    expect(results(app)).to_contain_text("Aldara’s torch is burning low.")
    assert violations(app) == []
    tap(app, "A turn")
    expect(results(app)).to_contain_text("Aldara’s torch burns out.")

    follow(app, "Sea")
    tap(app, "Add a ship")
    app.get_by_label("Name").fill("Heron")
    tap(app, "Transport boat", "Fit out")
    named(app, "checkbox", "Ram").tap()
    tap(app, "Save", "Plan a voyage")
    app.get_by_label("To", exact=True).select_option(label="Neferu")
    named(app, "checkbox", "Wandering checks").tap()
    tap(app, "Set sail")
    use_real_dice(app)

    # The wind each day, and on the first the current of the Willowcreek.
    tap(app, "Sail a day", 9, 4)
    expect(results(app)).to_contain_text("The current is with the ship, at 8 miles a day.")
    tap(app, "Sail a day", 3)
    expect(results(app)).to_contain_text("Heron gets no nearer")
    reload(app)
    tap(app, "Sail a day", 10)
    expect(results(app)).to_contain_text("Heron makes 108 miles")
    expect(named(app, "button", "Day 4 08:00")).to_be_visible()
    assert violations(app) == []

    tap(app, "Sight a ship")
    app.get_by_label("Vessel", exact=True).select_option(label="Boat")
    tap(app, "To the fight", 12, "Close to ram or board", "Roll initiative", 6, 1)
    # To hit, 50 hull points of damage, and one assault afloat.
    tap(app, "Heron", "Boat", 15, 1, 1, "Next assault", 6, 1)
    expect(results(app)).to_contain_text("Boat sinks")
    tap(app, "End the fight", "Apply and end")

    follow(app, "Journey", "Journal")
    app.get_by_label("A note for").fill("No *survivors*.")
    tap(app, "Write it down")
    expect(app.get_by_label("A note for")).to_be_empty()
    app.get_by_label("A note for").fill("Left half written")
    reload(app)
    with app.expect_download() as download:
        tap(app, "Export as Markdown")
    journal = Path(download.value.path()).read_text(encoding="utf-8")
    assert "Heron puts out for Neferu." in journal
    assert "Boat sinks" in journal
    assert journal.count("> No \\*survivors\\*.") == 1
    assert journal.count("> Left half written") == 1
