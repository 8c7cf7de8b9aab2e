"""Style sheets rewritten by Lightning CSS for the oldest browsers that the site supports."""

import json
from pathlib import Path

from eastmark.site.cache import cached_folder
from eastmark.site.downloads import node_modules, run_script
from eastmark.site.sources import Files, read_folder, write_folder

# By Lightning CSS's names. Pyodide sets the floor, but for Firefox, which needs 121 for `:has()`.
OLDEST_BROWSERS = {"safari": (16, 4), "ios_saf": (16, 4), "chrome": (112, 0), "firefox": (121, 0)}

_SCRIPT = Path(__file__).with_name("lower.mjs")


def lowered(files: Files) -> Files:
    """The files, with each style sheet among them in CSS that those browsers read."""
    sheets = {name: content for name, content in files.items() if name.endswith(".css")}
    targets = {name: major << 16 | minor << 8 for name, (major, minor) in OLDEST_BROWSERS.items()}
    # The WebAssembly release is one package for every system, and has no install script.
    arguments = [str(node_modules() / "lightningcss-wasm"), json.dumps(targets), *sheets]

    def lower(folder: Path) -> None:
        write_folder(folder, sheets)
        run_script(_SCRIPT, arguments, "lower the style sheets", folder)

    recipe = {"script": _SCRIPT.read_bytes(), "arguments": " ".join(arguments).encode()}
    return files | read_folder(cached_folder("styles", sheets | recipe, lower))
