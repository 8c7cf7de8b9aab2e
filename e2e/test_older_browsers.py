"""Chromium made to stand in for Safari 16.4 and for iOS."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support import fight
from e2e.support.device import reload
from e2e.support.touch import follow, tap
from eastmark.site.sources import SHELL, read_folder

LATER_THAN_SAFARI_16_4 = """
    for (const [owner, names] of [
        [Promise, "withResolvers try"],
        [Object, "groupBy"],
        [Map, "groupBy"],
        [RegExp, "escape"],
        [URL, "parse canParse"],
        [AbortSignal, "any"],
        [Response, "json"],
        [Response.prototype, "bytes"],
        [Blob.prototype, "bytes"],
        [ArrayBuffer.prototype, "transfer transferToFixedLength"],
        [Uint8Array, "fromBase64 fromHex"],
        [Uint8Array.prototype, "toBase64 toHex"],
        [Set.prototype, "union intersection difference isSubsetOf isSupersetOf isDisjointFrom"],
        [Iterator.prototype, "map filter find some every forEach reduce take drop toArray"],
        [Element.prototype, "moveBefore checkVisibility"],
        [HTMLElement.prototype, "showPopover hidePopover togglePopover"],
        [Document.prototype, "startViewTransition"],
        [WebAssembly, "Suspending promising"],
        [window, "requestIdleCallback scheduler Iterator Float16Array"],
    ]) for (const name of names.split(" ")) delete owner[name];
"""

# The finger comes down while Python starts. Its events arrive once the app is ready, and the
# click, as on iOS, bears the time of its arrival.
EARLY_TAP = """
    const touch = new TouchEvent("touchstart", { bubbles: true });
    new MutationObserver(() => setTimeout(() => {
        const button = [...document.querySelectorAll("#app button")]
            .find(({ textContent }) => textContent.includes("Try the sample party"));
        button.dispatchEvent(touch);
        button.click();
        document.body.dataset.tapped = "";
    })).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""

COLOURS = """() => {
    const drawing = document.querySelector("map-view").shadowRoot;
    const names = ["color", "background-color", "border-top-color", "box-shadow", "fill", "stroke",
        "stop-color"];
    return [document, drawing].flatMap((root) => [...root.querySelectorAll("*")].map((element) => {
        const style = getComputedStyle(element);
        return names.map((name) => style.getPropertyValue(name)).join();
    }));
}"""
PAPER = {"light": "rgb(244, 236, 219)", "dark": "rgb(27, 23, 20)"}


@pytest.mark.own_python
def test_a_fight_and_the_map_need_no_later_javascript(device):
    device.prepare(LATER_THAN_SAFARI_16_4)
    page = device.open()
    fight.start_sample_fight(page)
    fight.attack(page)
    expect(fight.results(reload(page))).to_contain_text(fight.ATTACK)
    follow(page, "Map")
    page.locator("map-view a[data-place=great_swamp] text").tap()
    expect(page.get_by_role("heading", name="Great Swamp")).to_be_visible()


@pytest.mark.own_python
def test_a_tap_made_while_python_starts_is_dropped_though_its_click_is_stamped_later(device):
    device.prepare(EARLY_TAP)
    page = device.open()
    expect(page.locator("body")).to_have_attribute("data-tapped", "")
    expect(page.locator("#app")).not_to_contain_text("Aldara")

    tap(page, "Try the sample party")
    expect(page.locator("#app")).to_contain_text("Aldara")


def serve_styles_as_written(device):
    static = read_folder(SHELL / "static")
    static["css/app.css"] = b"\n".join(static[name] for name in static if name.startswith("css/"))

    def answer(route):
        name = re.split(r"/app-\w+/", route.request.url)[1]
        route.fulfill(body=static[name], content_type="text/css")

    device.context.route(re.compile(r"/(app|boot|art)\.css$"), answer)


def test_the_lowered_styles_give_the_colours_that_were_written(new_device):
    devices = [new_device(reduced_motion="reduce") for _ in range(2)]
    serve_styles_as_written(devices[0])
    pages = [device.open("#/map") for device in devices]
    for page in pages:
        expect(page.locator("map-view a[data-place=great_swamp] text")).to_be_visible()

    for system in PAPER:
        for chosen in ("", *PAPER):
            for page in pages:
                page.emulate_media(color_scheme=system)
                page.evaluate("(theme) => document.documentElement.dataset.theme = theme", chosen)
                expect(page.locator("body")).to_have_css(
                    "background-color", PAPER[chosen or system]
                )
            written, lowered = (set(page.evaluate(COLOURS)) for page in pages)
            assert len(written) > 50
            assert lowered == written, (system, chosen)


def test_the_page_is_no_taller_than_the_window(app):
    assert app.evaluate("document.documentElement.scrollHeight") == 768
