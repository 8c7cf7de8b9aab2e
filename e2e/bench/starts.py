"""Warm starts, and the forecast, which is measured against one."""

from statistics import median

WARM_UPS, STARTS, FORECASTS = 6, 15, 5
# Chromium keeps its optimised WebAssembly only if a page stays open for a few seconds.
SETTLE_MS = 4_000
# Text may wait for its font after the first frame.
_READABLE = """probe.lastScreen.then((painted) =>
    Math.max(painted, performance.getEntriesByName("first-contentful-paint")[0].startTime))"""


def starts(stage):
    """Median milliseconds until: the hello-world runs, the last screen shows, the app is ready."""
    rounds = []
    for number in range(WARM_UPS + STARTS):
        with stage.tab("baselines/hello.html") as page:
            hello = page.evaluate("probe.ready")
            page.wait_for_timeout(SETTLE_MS)
        with stage.tab("site/#/encounter") as page:
            ready = page.evaluate("probe.ready")
            page.wait_for_timeout(SETTLE_MS)
            if number >= WARM_UPS:
                rounds.append((hello, page.evaluate(_READABLE), ready))
    return [median(times) for times in zip(*rounds, strict=True)]


def forecasts(stage):
    """Median milliseconds from the tap to 100 and to 1,000 fights, the first after each start."""
    rounds = []
    for _ in range(FORECASTS):
        with stage.app("#/encounter") as page:
            page.wait_for_timeout(SETTLE_MS)
            page.evaluate("void (probe.shown = Promise.all([100, 1000].map(probe.whenTrials)))")
            page.get_by_role("button", name="How deadly is this?").tap()
            rounds.append(
                page.evaluate("probe.shown.then((at) => at.map((t) => t - probe.touched))")
            )
    return [median(times) for times in zip(*rounds, strict=True)]
