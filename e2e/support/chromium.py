"""Finds a Chromium to drive. Run as a module, it installs Playwright's if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
# A name that leads to loopback but is not trusted as loopback is, like an address on a LAN.
INSECURE_HOST = "table.test"
_FOR_SHORT_LIVES = (
    # A tab is closed before optimised code would pay for its compiling.
    "--liftoff-only",
    "--no-turbofan",
    # Room for young objects, and no helper threads, since every core has a test of its own.
    "--min-semi-space-size=64",
    "--single-threaded-gc",
)


def find(playwright):
    installed = filter(None, map(shutil.which, NAMES))
    return os.environ.get("CHROMIUM") or next(installed, playwright.chromium.executable_path)


def launch_options(playwright):
    rules = f"MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {
        "executable_path": find(playwright),
        "args": ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules={rules}"],
    }


def quick_launch_options(playwright):
    """For tests, which start the app hundreds of times. The benchmark needs what users have."""
    options = launch_options(playwright)
    # The same engine without the browser's own windows, which cost a third of each start.
    shell = not os.environ.get("CHROMIUM") and shutil.which("chromium-headless-shell")
    arguments = [
        *options["args"],
        f"--js-flags={' '.join(_FOR_SHORT_LIVES)}",
        # Pages are laid out and painted, but get no memory for pixels, which no test looks at.
        "--force-gpu-mem-available-mb=0",
    ]
    return {"executable_path": shell or options["executable_path"], "args": arguments}


def install_if_missing():
    with sync_playwright() as playwright:
        path = Path(find(playwright))
    if not path.exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if not path.exists():
        sys.exit(f"No Chromium at {path}. Put one on PATH, or set CHROMIUM to its full path.")


if __name__ == "__main__":
    install_if_missing()
