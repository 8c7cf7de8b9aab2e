"""The profiles and the Python that tests share must carry nothing from one to the next."""

import pytest
from playwright.sync_api import Error, expect

from e2e.support.python import run_python
from e2e.support.touch import tap

LEAVE_TRACES = """async () => {
    localStorage.trace = sessionStorage.trace = "x";
    await caches.open("trace");
    await new Promise((done) => (indexedDB.open("trace").onsuccess = done));
}"""
TRACES = """async () => [
    ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(await caches.keys()),
    ...(await indexedDB.databases()).map(({ name }) => name), ...(window.trace ? ["trace"] : []),
]"""


def test_the_next_test_finds_no_storage_script_or_route(profiles, common_host):
    first = profiles.lend(common_host.url)
    first.prepare("window.trace = true")
    page = first.open("licences.txt", wait=False)
    page.evaluate(LEAVE_TRACES)
    assert page.evaluate(TRACES) == ["trace"] * 5
    first.context.route("**/licences.txt", lambda route: route.abort())
    first.context.set_offline(True)
    first.close()

    second = profiles.lend(common_host.url)
    found = second.open("licences.txt", wait=False).evaluate(TRACES)
    second.close()
    assert second.context is first.context
    assert found == []


def test_the_next_page_on_a_lent_python_has_no_campaign_and_its_own_language(
    profiles, lending_host
):
    first = profiles.lend(lending_host.url)
    first.prepare("if (location.host) localStorage['eastmark:language'] = 'es'")
    tap(first.open(), "Probar el grupo de ejemplo")
    first.close()

    second = profiles.lend(lending_host.url)
    page = second.open()
    expect(page.get_by_role("button", name="Try the sample party")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    second.close()


@pytest.mark.parametrize("bypass_csp", [False, True])
def test_an_outside_request_is_a_problem(new_device, bypass_csp):
    device = new_device(bypass_csp=bypass_csp, fresh=True)
    page = device.open(wait=False)
    with page.expect_console_message(lambda message: message.type == "error"):
        page.evaluate("fetch('http://outside.invalid/').catch(() => {})")
    assert any("outside.invalid" in problem for problem in device.problems)
    device.problems.clear()


def test_a_test_cannot_change_a_lent_python(app):
    with pytest.raises(Error, match="mark own_python"):
        run_python(app, "1")
