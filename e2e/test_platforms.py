"""Browsers that lack something, and the content security policy."""

import pytest
from playwright.sync_api import expect

from e2e.support import fight
from e2e.support.chromium import INSECURE_HOST
from e2e.support.device import reload, status, wait_until_ready
from e2e.support.python import run_python

pytestmark = pytest.mark.own_python


def play_and_reload(page):
    fight.start_sample_fight(page)
    fight.attack(page)
    expect(fight.results(reload(page))).to_contain_text(fight.ATTACK)


def test_a_fight_needs_no_jspi_and_so_survives_the_heap_profiler(new_device):
    """On JSPI's stack, Chromium 156 crashes at every start that is profiled this closely."""
    device = new_device(fresh=True)
    page = device.new_tab()
    page.goto(device.url + "licences.txt")
    profiler = device.context.new_cdp_session(page)
    profiler.send("Memory.startSampling", {"samplingInterval": 20_000})
    page.goto(device.url)
    wait_until_ready(page)
    play_and_reload(page)
    assert run_python(page, "from pyodide.ffi import can_run_sync; can_run_sync()") is False
    install = "from eastmark.browser.wheels import install; await install('segno')"
    assert run_python(page, f"{install}; import segno; segno.make('x').designator")


def test_a_fight_on_an_insecure_origin(new_device, host):
    page = new_device(host.url.replace("127.0.0.1", INSECURE_HOST)).open()
    assert not page.evaluate("isSecureContext")
    assert status(page, "offline") == "insecure"
    play_and_reload(page)
    install = "from eastmark.browser.wheels import install; await install('segno')"
    assert run_python(page, f"{install}; import segno; segno.make('x').designator")


def test_the_policy_stops_injected_scripts_and_eval(app, device):
    refused = app.evaluate(
        """() => new Promise((resolve) => {
            const seen = [];
            addEventListener("securitypolicyviolation", ({ blockedURI }) => {
                if (seen.push(blockedURI) === 2) resolve(seen.sort());
            });
            const script = document.createElement("script");
            script.textContent = "window.breached = true";
            document.body.append(script);
            setTimeout(() => setTimeout("window.breached = true"));
        })"""
    )
    assert refused == ["eval", "inline"]
    assert not app.evaluate("window.breached")
    device.problems.clear()
