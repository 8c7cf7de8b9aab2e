import fcntl
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.support.chromium import launch_options, quick_launch_options
from e2e.support.device import Device
from e2e.support.host import Host
from e2e.support.profile import Profiles, on_lent_python
from eastmark.site.build import build

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder of the built site. The first worker to need it builds it for all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**quick_launch_options(playwright))


@pytest.fixture
def whole_browser(playwright):
    """For what the headless shell leaves out, such as installing an app."""
    with playwright.chromium.launch(**launch_options(playwright)) as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def common_host(site):
    with Host(site, unchanging=True) as host:
        yield host


@pytest.fixture(scope="session")
def lending_site(site, tmp_path_factory):
    return on_lent_python(site, tmp_path_factory.mktemp("lending") / "site")


@pytest.fixture(scope="session")
def lending_host(lending_site):
    with Host(lending_site, unchanging=True) as host:
        yield host


@pytest.fixture(scope="session")
def profiles(browser, lending_host, lending_site):
    return Profiles(browser, lending_host.url, lending_site)


@pytest.fixture
def new_device(request, browser, profiles):
    """Makes devices, taking Playwright's context options. A problem on any fails the test."""
    devices = []
    marked = request.node.get_closest_marker
    offline = bool(marked("offline"))
    if offline or "host" in request.fixturenames:
        host = request.getfixturevalue("host")
    else:
        host = request.getfixturevalue("common_host" if marked("own_python") else "lending_host")

    def make(url=host.url, *, fresh=False, **options):
        new = partial(Device.new, browser) if fresh else profiles.lend
        devices.append(new(url, offline=offline, **options))
        return devices[-1]

    yield make
    problems = [problem for device in devices for problem in device.problems]
    for device in devices:
        device.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def device(new_device):
    """A touch tablet of 1024×768 that has not yet opened the site."""
    return new_device()


@pytest.fixture
def app(device):
    """The app on that tablet, ready for input."""
    return device.open()
