"""What the site weighs: in memory after long use, and on the network."""

import gzip

from e2e.support.python import INTERPRETER

# Ten actions that leave a fight under way, and the log two entries longer.
_ROUND = """async (rounds) => {
    const tap = (selector) => document.querySelector(selector).click();
    const go = (route) => new Promise((resolve) => {
        addEventListener("hashchange", resolve, {once: true});
        location.hash = route;
    });
    for (let round = 0; round < rounds; round++) {
        tap(".fight-next");
        tap(".party .fighter-main");
        tap(".foes .fighter-main");
        tap("[aria-keyshortcuts='Control+Z']");
        await go("#/shop");
        tap("#ware-dagger button");
        tap("#dialog .primary");
        tap("[aria-keyshortcuts='Control+Z']");
        await go("#/encounter");
        tap(".fight-next");
    }
}"""
ACTIONS_A_ROUND = 10


def memory(stage, *counts):
    """Bytes held after each count of actions: Python's memory, JavaScript's and the DOM's."""
    held, done = [], 0
    with stage.app("#/encounter") as page:
        devtools = stage.context.new_cdp_session(page)
        for count in counts:
            page.evaluate(_ROUND, (count - done) // ACTIONS_A_ROUND)
            done = count
            page.wait_for_timeout(2_000)
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")
            python = page.evaluate(f"async () => (await {INTERPRETER})._module.HEAPU8.length")
            held.append(python + heap["usedSize"] + heap["embedderHeapUsedSize"])
    return held


def download_size(site):
    """The service worker keeps every file of the build."""
    files = (path for path in site.rglob("*") if path.is_file())
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
