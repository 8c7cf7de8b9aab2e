"""What the site takes from npm and PyPI, fetched once with their own clients."""

import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from eastmark.site import SiteError
from eastmark.site.cache import cached_folder
from eastmark.site.sources import SHELL, write_folder

# The release that Pyodide's own lock names. It needs a newer Python than the build does.
MICROPIP = "micropip==0.11.1"


def run(command: list[str], purpose: str, folder: Path) -> None:
    """Runs a tool in a folder, showing its output only if it fails."""
    program = shutil.which(command[0])
    if program is None:
        raise SiteError(
            f"{command[0]} is needed to {purpose}. Install Node.js 20 or later, with npm."
        )
    result = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise SiteError(f"could not {purpose}:\n{result.stdout}{result.stderr}")


def run_script(script: Path, arguments: list[str], purpose: str, folder: Path) -> None:
    """Runs one of the build's scripts, which end before optimising their WebAssembly would pay."""
    run(["node", "--liftoff-only", str(script), *arguments], purpose, folder)


def node_modules() -> Path:
    """The packages of package-lock.json, but for those that only the checks need."""
    manifests = {
        name: (SHELL / name).read_bytes() for name in ("package.json", "package-lock.json")
    }

    def install(folder: Path) -> None:
        print("Fetching the Python runtime, fonts and icons (once)...", file=sys.stderr)
        write_folder(folder, manifests)
        command = ["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        run(command, "fetch the site's npm packages", folder)

    return cached_folder("npm", manifests, install) / "node_modules"


def wheels() -> dict[str, Path]:
    """The browser's wheels by project name, in the versions that the tests run against."""
    pins = [MICROPIP, *(f"{name}=={version(name)}" for name in ("htpy", "markupsafe", "segno"))]

    def download(folder: Path) -> None:
        # MarkupSafe has no wheel for WebAssembly, but the Python half of any other works alone.
        target = ["--python-version=3.14", "--platform=manylinux2014_x86_64"]
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        run([*pip, *target, *pins], "fetch the site's Python packages", folder)

    folder = cached_folder("wheels", {"pins": " ".join(pins).encode()}, download)
    return {path.name.partition("-")[0].lower(): path for path in sorted(folder.glob("*.whl"))}
