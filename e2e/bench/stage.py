"""One browser profile on disk, with the built site and its baselines on one host."""

import shutil
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from e2e.support.chromium import launch_options
from e2e.support.device import TABLET, wait_until_offline_ready, wait_until_ready
from e2e.support.host import Host
from eastmark.site.build import build
from eastmark.site.downloads import node_modules

HERE = Path(__file__).parent


@dataclass
class Stage:
    context: BrowserContext
    folder: Path
    url: str

    @contextmanager
    def tab(self, address):
        with self.context.new_page() as page:
            page.goto(self.url + address)
            yield page

    @contextmanager
    def app(self, route=""):
        with self.tab(f"site/{route}") as page:
            yield wait_until_ready(page)

    def store(self, items):
        with self.tab("baselines/") as page:
            page.evaluate(
                "(items) => {localStorage.clear(); Object.assign(localStorage, items)}", items
            )


@contextmanager
def staged():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "public")
        build(folder / "site")
        baselines = shutil.copytree(HERE / "baselines", folder / "baselines")
        (baselines / "pyodide").symlink_to(node_modules() / "pyodide")
        (baselines / "pyscript").symlink_to(node_modules() / "@pyscript/core/dist")
        # Only a profile on disk keeps compiled WebAssembly between visits, as a user's does.
        options = launch_options(playwright) | TABLET
        context = playwright.chromium.launch_persistent_context(Path(scratch, "profile"), **options)
        with Host(folder) as host, context:
            context.add_init_script(path=HERE / "probe.js")
            stage = Stage(context, folder, host.url)
            with stage.app() as page:
                wait_until_offline_ready(page)
            yield stage
