"""The title page, the last screen, and a start that fails."""

import json

import pytest
from playwright.sync_api import expect

from e2e.support import fight
from e2e.support.axe import violations
from e2e.support.device import wait_until_ready
from e2e.support.python import run_python
from e2e.support.starting import hold_python, wait_until_kept
from eastmark.site.build import build
from eastmark.site.sources import SHELL, browser_package

pytestmark = pytest.mark.own_python

STORED = "Object.fromEntries(Object.entries(localStorage).filter(([k]) => k != 'other-site'))"


def test_a_first_visit_shows_progress_in_the_chosen_theme(device):
    device.prepare("if (location.host) localStorage['eastmark:theme'] = 'dark'")
    held = hold_python(device)
    page = device.open(wait=False)
    expect(page.get_by_role("progressbar", name="Starting")).to_be_visible()
    expect(page.locator("#boot")).to_have_css("background-color", "rgb(27, 23, 20)")
    assert violations(page) == []

    held(page).continue_()
    expect(wait_until_ready(page).locator("#boot")).to_be_hidden()


def test_the_last_screen_is_readable_but_inert_until_python_starts(app, device):
    fight.start_sample_fight(app)
    wait_until_kept(app, "Next assault")
    assert not any("<button" in value for value in app.evaluate(STORED).values())

    held = hold_python(device)
    app.reload()
    expect(app.get_by_text("Goblin 6", exact=True)).to_be_visible()
    expect(app.locator("#boot").get_by_role("status")).to_contain_text("Starting")
    expect(app.locator("#app")).to_have_attribute("inert", "")

    held(app).continue_()
    fight.attack(wait_until_ready(app))


def test_the_last_screen_is_not_shown_to_players_or_for_another_route(app, device):
    fight.start_sample_fight(app)
    wait_until_kept(app, "Next assault")
    players = device.open("#/players")
    players.wait_for_timeout(1000)  # long enough for it to have kept its own screen

    hold_python(device)
    others = [device.open(route, wait=False) for route in ("#/players", "#/shop")]
    expect(device.open(wait=False).locator("#app")).to_contain_text("Next assault")
    for page in others:
        expect(page.get_by_role("heading", name="East Mark")).to_be_visible()
        expect(page.locator("#app")).to_be_empty()


def test_a_start_opens_no_file_for_a_module_and_compiles_no_dataclass(app):
    code = """
import dataclasses, sys
loaders = {
    name: type(module.__loader__).__name__
    for name, module in sys.modules.items()
    if name in ("asyncio", "pyscript", "htpy", "eastmark")
}
sources = {
    kind.__init__.__code__.co_filename
    for name, module in list(sys.modules.items()) if name.startswith("eastmark.")
    for kind in vars(module).values() if isinstance(kind, type) and dataclasses.is_dataclass(kind)
}
f"{len(loaders)} {set(loaders.values())} {sources}"
"""
    assert run_python(app, code) == "4 {'Packs'} {'<precompiled>'}"


def test_data_can_be_downloaded_when_python_raises_at_start(app, device, host, tmp_path):
    fight.start_sample_fight(app)
    app.evaluate("localStorage.setItem('other-site', 'not ours')")
    broken = {"eastmark/browser/main.py": b"raise RuntimeError('<b>torn page</b>')"}
    build(tmp_path, browser_package() | broken)
    host.publish(tmp_path)

    app.reload()
    expect(app.get_by_role("heading", name="could not start")).to_be_visible(timeout=120_000)
    app.get_by_text("What went wrong").tap()
    expect(app.get_by_text("RuntimeError: <b>torn page</b>")).to_be_visible()
    assert violations(app) == []
    with app.expect_download() as download:
        app.get_by_role("button", name="Download my data").tap()

    data = json.loads(download.value.path().read_bytes())
    assert data == {"format": "eastmark-storage", "items": app.evaluate(STORED)}
    assert "Aldara" in "".join(data["items"].values())
    device.problems.clear()


@pytest.mark.parametrize(
    ("file", "answer"),
    [
        ("pyodide.asm.wasm", {"status": 404}),
        ("pyodide.asm.wasm", {"body": b"\0asm", "content_type": "application/wasm"}),
        ("pyodide.asm.mjs", {"status": 503}),
        ("core.js", {"status": 404}),
        ("library.pack", {"body": "<p>Sign in to this network</p>"}),
        ("eastmark.pack", {"status": 404}),
    ],
)
def test_a_spoiled_download_is_reported_and_can_be_tried_again(device, file, answer):
    device.context.route(f"**/{file}", lambda route: route.fulfill(**answer))
    page = device.open(wait=False)
    expect(page.get_by_role("heading", name="could not start")).to_be_visible()
    expect(page.get_by_role("button", name="Download my data")).to_be_hidden()

    device.context.unroute_all()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()
    wait_until_ready(page)
    device.problems.clear()


def test_blocked_indexed_db_is_reported(device):
    device.prepare("indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError') }")
    page = device.open(wait=False)
    expect(page.get_by_role("alert")).to_contain_text("let this site store data")
    expect(page.get_by_role("heading", name="could not start")).to_be_visible()
    device.problems.clear()


def test_the_page_opened_as_a_file_says_what_to_do(device, site):
    page = device.context.new_page()
    for folder in (site, SHELL):
        page.goto((folder / "index.html").as_uri())
        expect(page.get_by_text("make serve")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_be_hidden()
    device.problems.clear()


def test_no_module_is_fetched_until_the_first_screen_has_been_drawn(device):
    device.prepare(
        """document.addEventListener("readystatechange", () => {
            (window.eastmarkBoot ?? {}).firstScreen = new Promise((go) => (window.go = go));
        }, { once: true })"""
    )
    requests = device.record_requests()
    page = device.open(wait=False)
    assert [url for url in requests if "/features/" in url or "/pyodide/" in url] == []
    page.evaluate("go()")
    wait_until_ready(page)
