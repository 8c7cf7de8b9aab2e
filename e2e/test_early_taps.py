"""Taps on the last screen, before Python is ready."""

import pytest
from playwright.sync_api import expect

from e2e.support import fight
from e2e.support.axe import violations
from e2e.support.device import wait_until_ready
from e2e.support.starting import hold_python, wait_until_kept

DROPPED = "your last tap did nothing"
# Fingers that come down while Python holds the main thread. Their events arrive once the app is
# ready, and each click, as on iOS, bears the time of its arrival.
LATE_TAPS = """(spots) => {
    const touches = spots.map(() => new TouchEvent("touchstart", { bubbles: true }));
    new MutationObserver(() => setTimeout(() => {
        for (const [clientX, clientY] of spots) {
            const target = document.elementFromPoint(clientX, clientY);
            const click = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
            target.dispatchEvent(touches.pop());
            target.dispatchEvent(new MouseEvent("click", click));
        }
        document.body.dataset.tapped = "";
    })).observe(document.documentElement, { attributeFilter: ["data-ready"] });
}"""


@pytest.fixture
def restart(app, device):
    """Reloads a fight as far as its last screen, and returns the request that holds Python."""
    fight.start_sample_fight(app)
    held = hold_python(device)

    def reload(kept="Next assault", meanwhile=None):
        wait_until_kept(app, kept)
        if meanwhile:
            app.evaluate(meanwhile)
        app.reload()
        expect(app.locator("html")).to_have_attribute("data-last-screen", "")
        return held(app)

    return reload


def spot(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, selector):
    page.touchscreen.tap(*spot(page, selector))


def resume(page, python):
    python.continue_()
    wait_until_ready(page)


def expect_assault(page, number):
    expect(page.locator("#panel").get_by_text(f"Assault {number}").first).to_be_visible()
    expect(page.locator("#panel")).not_to_contain_text(f"Assault {number + 1}")


@pytest.mark.own_python
def test_a_double_tap_is_marked_at_once_and_carried_out_once(app, restart):
    python = restart()
    touch(app, ".fight-next")
    touch(app, ".fight-next")
    expect(app.get_by_text("Starting: your tap is waiting")).to_be_visible()
    assert spot(app, "#boot-tap") == pytest.approx(spot(app, ".fight-next"), abs=1)
    assert violations(app) == []

    app.evaluate(LATE_TAPS, [spot(app, ".fight-next")])
    resume(app, python)
    expect(app.locator("body")).to_have_attribute("data-tapped", "")
    expect_assault(app, 2)
    expect(app.get_by_text(DROPPED)).to_have_count(0)


def test_the_mark_moves_to_the_latest_tap_and_links_and_fields_take_it(app, restart):
    python = restart()
    touch(app, ".fight-next")
    touch(app, "#search")
    resume(app, python)
    expect(app.locator("#search")).to_be_focused()
    expect_assault(app, 1)

    python = restart()
    touch(app, "#nav a[href='#/shop']")
    assert "shop" not in app.url
    resume(app, python)
    expect(app.locator("#panel-shop")).to_be_visible()


def test_a_tap_is_dropped_if_the_campaign_has_been_saved_since(app, restart):
    python = restart(
        meanwhile="""() => {
            const key = `eastmark:campaign:${localStorage["eastmark:open"]}:card`;
            localStorage[key] = localStorage[key].replace('"stamp":"', '"stamp":"later');
        }"""
    )
    touch(app, ".fight-next")
    resume(app, python)
    expect(app.locator("#notice")).to_contain_text(DROPPED)
    expect_assault(app, 1)


def test_a_tap_is_dropped_if_its_control_would_now_do_something_else(app, restart):
    app.get_by_role("button", name="Aldara AC").tap()
    python = restart(kept="actions.attack")  # A start forgets who was selected.
    touch(app, ".foes .fighter-main")
    resume(app, python)
    expect(app.locator("#notice")).to_contain_text(DROPPED)
    expect(app.locator("#panel [aria-pressed=true].fighter-main")).to_have_count(0)


def test_of_the_taps_that_python_kept_waiting_only_the_first_acts(app, restart):
    python = restart()
    spots = [spot(app, ".fight-next"), spot(app, "#nav a[href='#/shop']")]
    app.evaluate(LATE_TAPS, spots)
    resume(app, python)
    expect(app.locator("#notice")).to_contain_text(DROPPED)
    expect_assault(app, 2)


def test_a_start_that_fails_takes_the_mark_away_and_forgets_the_tap(app, device, restart):
    python = restart()
    touch(app, ".fight-next")
    python.fulfill(status=404)
    expect(app.get_by_role("heading", name="could not start")).to_be_visible()
    expect(app.locator("#boot-tap")).to_be_hidden()
    expect(app.get_by_text("Starting: your tap is waiting")).to_be_hidden()

    device.context.unroute_all()
    with app.expect_navigation():
        app.get_by_role("button", name="Try again").tap()
    expect_assault(wait_until_ready(app), 1)
    device.problems.clear()
