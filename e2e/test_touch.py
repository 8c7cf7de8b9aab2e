"""Faults of touch that other trackers have had."""

from playwright.sync_api import expect

from e2e.support.touch import follow, named, tap

PHONE = {"viewport": {"width": 390, "height": 700}, "is_mobile": True}


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def tap_fast(page, control, times):
    """At one spot and without waiting for the page, as a finger does."""
    point = middle(control)
    for _ in range(times):
        page.touchscreen.tap(**point)


def swipe_up(page, control):
    point, finger = middle(control), page.context.new_cdp_session(page)
    moves = [{"x": point["x"], "y": point["y"] - 15 * step} for step in range(11)]
    for kind, points in (
        ("touchStart", moves[:1]),
        *(("touchMove", [move]) for move in moves[1:]),
        ("touchEnd", []),
    ):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def phone(new_device):
    page = new_device(**PHONE).open()
    tap(page, "Try the sample party")
    return page


def test_one_touch_is_one_roll(new_device):
    page = phone(new_device)
    tap(page, "Dice", "d20")
    rolls = page.locator(".tray-results .event")
    expect(rolls).to_have_count(1)
    tap(page, "Close", "Undo", "Dice")
    expect(rolls).to_have_count(0)


def test_five_fast_taps_are_five_points_and_no_zoom(new_device):
    page = phone(new_device)
    tap(page, "9/9 hit points of Aldara")
    tap_fast(page, named(page, "button", "−1"), 5)
    expect(page.locator(".creature-points p")).to_contain_text("4/9")

    tap(page, "Close")
    follow(page, "Party", "Aldara")
    tap_fast(page, named(page, "button", "Regain 1 hit point"), 5)
    expect(named(page, "button", "Hit points")).to_contain_text("9 / 9")
    assert page.evaluate("visualViewport.scale") == 1


def test_a_swipe_from_a_name_scrolls_and_changes_nothing(new_device):
    page = phone(new_device)
    tap(page, "Add", "Goblin HD", 10, "Roll initiative", "Aldara AC")
    foes, results = page.locator(".fight-side.foes ul"), page.get_by_role("region", name="Results")
    before = foes.text_content(), results.text_content()

    swipe_up(page, named(page, "button", "Goblin 3 AC"))

    expect(foes).not_to_have_js_property("scrollTop", 0)
    assert (foes.text_content(), results.text_content()) == before
    expect(named(page, "button", "Aldara AC")).to_have_attribute("aria-pressed", "true")
