"""Working offline, and moving from one release to the next."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from e2e.support import fight
from e2e.support.device import (
    Device,
    reload,
    status,
    wait_for_status,
    wait_until_offline_ready,
    wait_until_ready,
)
from e2e.support.python import run_python
from eastmark.site.build import build
from eastmark.site.sources import browser_package

# Resolves with the fate of the worker that a look for a new release finds.
LOOK_FOR_RELEASE = """async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    build(folder, browser_package() | {"eastmark/browser/novelty.py": b""})
    return folder


def release_of(page):
    """The page's release, and whether its Python is that of `next_site`."""
    code = "from importlib.util import find_spec; bool(find_spec('eastmark.browser.novelty'))"
    new = run_python(page, code)
    return page.locator("html").get_attribute("data-release"), new


@pytest.mark.offline
def test_every_shipped_module_imports_offline_and_segno_installs(app, host):
    wait_until_offline_ready(app)
    host.stop()
    # Not reloaded: the first visit's own page must work offline too.
    code = """
from importlib import import_module
from pkgutil import walk_packages
from eastmark.browser.wheels import install

await install("segno")
await install("segno")
for module in walk_packages(["/lib/python3.14"]):
    import_module(module.name)
import_module("segno").make("Añoranza").svg_inline()
"""
    assert run_python(app, code).startswith("<svg")


@pytest.mark.own_python
def test_a_wheel_that_cannot_be_fetched_raises_and_installs_later(new_device):
    device = new_device()
    page = device.open()
    code = """
from eastmark.browser.wheels import install
try:
    await install("segno")
    outcome = "installed"
except OSError as error:
    outcome = str(error)
outcome
"""
    for wheel in ("micropip", "segno"):
        device.context.route(f"**/{wheel}-*.whl", lambda route: route.abort())
        assert run_python(page, code) == "segno could not be fetched from the site"
        device.context.unroute_all()
    assert run_python(page, code) == "installed"
    device.problems.clear()


def test_the_app_is_installable(whole_browser, host):
    app = Device.new(whole_browser, host.url, offline=True).open()
    wait_until_offline_ready(app)
    browser = app.context.new_cdp_session(app)
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert browser.send("Page.getAppManifest")["manifest"]["scope"] == app.url.partition("#")[0]


@pytest.mark.offline
def test_a_new_release_waits_until_accepted_and_keeps_the_fight(app, device, host, next_site):
    fight.start_sample_fight(app)
    wait_until_offline_ready(app)
    old = release_of(app)
    host.publish(next_site)
    app.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_status(app, "update_ready", True)
    fight.attack(app)
    assert release_of(reload(app)) == old
    players = device.open("#/players")

    host.stop()
    wait_for_status(app, "update_ready", True)
    with app.expect_navigation():
        app.evaluate("eastmark.applyUpdate()")
    release, has_novelty = release_of(wait_until_ready(app))
    assert has_novelty
    assert release in (next_site / "index.html").read_text(encoding="utf-8")
    expect(fight.results(app)).to_contain_text(fight.ATTACK)
    assert not status(app, "update_ready")
    assert not any(old[0] in name for name in app.evaluate("caches.keys()"))

    # The other tab is not reloaded under its user, and still has the offer.
    assert release_of(players) == old
    assert status(players, "update_ready")


def cut_short(site):
    pack = next(site.glob("app-*/eastmark.pack"))
    pack.write_bytes(pack.read_bytes()[:1000])


def lose_a_file(site):
    next(site.glob("app-*/eastmark.pack")).unlink()


def serve_another_page(site):
    (site / "index.html").write_text("<p>Sign in to this network</p>")


@pytest.mark.parametrize("spoil", [cut_short, lose_a_file, serve_another_page])
@pytest.mark.offline
def test_an_interrupted_release_leaves_the_old_one_working(app, host, next_site, tmp_path, spoil):
    wait_until_offline_ready(app)
    old = release_of(app)
    spoil(shutil.copytree(next_site, tmp_path / "spoiled"))
    host.publish(tmp_path / "spoiled")
    assert app.evaluate(LOOK_FOR_RELEASE) == "redundant"

    host.stop()
    assert release_of(reload(app)) == old
    assert status(app, "offline") == "ready"
    assert not status(app, "update_ready")
    fight.start_sample_fight(app)

    host.publish(next_site)
    host.start()
    app.evaluate("dispatchEvent(new Event('online'))")
    wait_for_status(app, "update_ready", True)


@pytest.mark.offline
def test_a_release_that_cannot_start_is_replaced_by_trying_again(device, host, site, tmp_path):
    build(tmp_path, browser_package() | {"eastmark/browser/main.py": b"raise RuntimeError"})
    os.utime(tmp_path / "sw.js", (1, 1))  # the host tells which release is newer by this date
    host.publish(tmp_path)
    page = device.open(wait=False)
    wait_until_offline_ready(page)

    host.publish(site)
    assert page.evaluate(LOOK_FOR_RELEASE) == "installed"
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()
    fight.start_sample_fight(wait_until_ready(page))
    device.problems.clear()
