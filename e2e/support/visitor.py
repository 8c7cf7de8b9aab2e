"""Replays the legs of a rehearsed tour in a browser, by touch."""

import json
from collections import defaultdict

from e2e.support.page_tools import call

SIZES = {390: 844, 768: 1024, 1024: 768, 1440: 900}
_ONLY_ON_PHONES = "shell.frame.more_panels"
_MAPS_DRAWN = """async () => {
    for (let waits = 0; document.querySelector("map-view")?.shadowRoot
            ?.querySelector(".window[hidden]"); waits++) {
        if (waits > 3000) throw new Error("the map was never drawn");
        await new Promise((done) => setTimeout(done, 20));
    }
}"""
# The page has stops of its own, and need not be laid out at every width under each dialog.
_SKIP_UNDER_DIALOG = """(how) => {
    for (const part of document.querySelectorAll("#app:has(> dialog[open]) > :not(dialog)"))
        part.style.contentVisibility = how;
}"""


def inspect(page, aspect):
    return call(page, "inspect", aspect)


def touch(page, selector):
    """Scrolls to a control and touches its middle. Returns what prevented that, if anything."""
    for _ in range(5):
        spot = call(page, "finger", "aim", selector)
        # The list that such a field opens is the browser's own.
        if "fault" in spot or (spot["picks"] and not spot["opens"]):
            return spot.get("fault")
        page.touchscreen.tap(spot["x"], spot["y"])
        outcome = call(page, "finger", "landed")
        if "fault" in outcome or not (spot["opens"] or "again" in outcome):
            return outcome.get("fault")
    return "never reached"


class Visitor:
    """Goes on in the same tab from one leg to the next, since a start is slow.

    Any other leg, and one after a leg that broke off, starts afresh from the rehearsal's save.
    """

    def __init__(self, tour, new_device, width, language):
        self.tour, self.width, self.language = tour, width, language
        self.faults = defaultdict(list)
        self._new_device = new_device
        self._device = self._page = self._screen = self._next = None

    def note(self, where, faults):
        for fault in faults:
            self.faults[fault].append(where)

    @property
    def report(self):
        """Each fault once, with the places where it was seen."""
        return "\n".join(f"{what}\n    at {'; '.join(at[:4])}" for what, at in self.faults.items())

    def walk(self, name):
        """Yields the page and the stop, at each stop of a leg."""
        leg, goes_on = self.tour.legs[name], name == self._next
        self._next = None
        self.faults.clear()
        if not goes_on:
            self._start(leg.storage)
        for stop in leg.stops:
            self._take(stop.steps, f"the way to {stop.name}")
            self._page.evaluate(_MAPS_DRAWN)
            yield self._page, stop
        self._take(leg.ending, "the end")
        self.note(name, self._device.problems)
        self._device.problems.clear()
        names = [*self.tour.legs, None]
        self._next = names[names.index(name) + 1]

    def each_width(self):
        """The visitor's own comes last, ready for the next touch."""
        self._page.evaluate(_SKIP_UNDER_DIALOG, "hidden")
        for width in sorted(SIZES, key=lambda width: width == self.width):
            self._resize(width)
            yield width
        self._page.evaluate(_SKIP_UNDER_DIALOG, "")

    def leave(self):
        if self._device:
            self._device.close()

    def _resize(self, width):
        # Playwright's way resizes the window too, and has all of it painted again.
        size = {"width": width, "height": SIZES[width], "dontSetVisibleSize": True}
        metrics = size | {"deviceScaleFactor": 1, "mobile": False}
        self._screen.send("Emulation.setDeviceMetricsOverride", metrics)
        self._page.evaluate(
            """async (width) => {
                while (innerWidth !== width) await new Promise(requestAnimationFrame);
            }""",
            width,
        )

    def _start(self, storage):
        self.leave()
        size = {"width": self.width, "height": SIZES[self.width]}
        self._device = self._new_device(viewport=size)
        storage = storage | {"eastmark:language": self.language}
        # The script runs in frames too, such as that of the licences.
        self._device.prepare(
            "if (location.host && !localStorage.length)"
            f" Object.assign(localStorage, {json.dumps(storage)})"
        )
        self._page = self._device.open()
        self._screen = self._device.context.new_cdp_session(self._page)

    def _take(self, steps, where):
        for kind, target, *values in steps:
            if kind not in ("tap", "fill"):
                call(self._page, "finger", kind, target, *values)
                continue
            if _ONLY_ON_PHONES in target:
                self._resize(min(SIZES))
            if fault := touch(self._page, target):
                self.note(f"{where}, {self.width} px", [f"cannot be touched, {fault}: {target}"])
            if kind == "fill":
                call(self._page, "finger", "type", target, *values)
            elif fault:  # The stops beyond it are still worth seeing.
                call(self._page, "finger", "force")
