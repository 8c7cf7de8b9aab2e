"""The app on a page: events from static/js/features/page.js go in, and HTML comes out."""

import json
from collections.abc import Callable

from js import document, window
from pyodide.ffi import create_once_callable, create_proxy

from eastmark.browser.storage import LocalStorage
from eastmark.campaign.keeper import Keeper
from eastmark.views.app import App
from eastmark.views.shell.frame import FRAME
from eastmark.views.shell.panels import PANELS


class Page:
    def __init__(self) -> None:
        self.app = App(Keeper(LocalStorage()), self)
        self._shown: dict[str, str] = {}

    def start(self) -> None:
        document.getElementById("app").innerHTML = FRAME
        window.eastmark.listen(
            create_proxy(self._use), create_proxy(self._type), create_proxy(self._open)
        )
        self._open(window.location.hash)
        document.documentElement.setAttribute("data-ready", "")

    def draw(self) -> None:
        for region, html in self.app.render().items():
            if self._shown.get(region) != html:
                window.eastmark.morph(region, html)
                self._shown[region] = html

    def _open(self, address: str) -> None:
        self.app.open(address)
        self.draw()
        document.title = f"{PANELS[self.app.screen.route[0]].name} · East Mark"

    def _type(self, key: str, value: object) -> None:
        self.app.type(key, value)
        self.draw()

    def _use(self, control: str, fields: str) -> bool:
        accepted = self.app.use(json.loads(control), json.loads(fields))
        self.draw()
        if notice := self.app.screen.notice:
            document.getElementById("announcer").textContent = notice.text
        return accepted

    def navigate(self, route: str) -> None:
        if window.location.hash != route:
            window.history.pushState(None, "", route)

    def later(self, work: Callable[[], None]) -> None:
        def work_and_draw() -> None:
            self.app.guarded(work)
            self.draw()

        window.setTimeout(create_once_callable(work_and_draw), 0)

    def download(self, file_name: str, text: str, media_type: str) -> None:
        window.eastmark.download(file_name, text, media_type)

    def print_page(self) -> None:
        window.print()
