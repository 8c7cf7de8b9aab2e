"""The rules' tests again, on the 32-bit Python 3.14 and the bytecode that browsers get."""

import gzip
import io
import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from eastmark.site.cache import cached_folder
from eastmark.site.downloads import node_modules, run
from eastmark.site.sources import SHELL, write_folder

RUNNER = Path(__file__).parent / "support" / "pytest.mjs"
# Deadlines and health checks measure the machine, and Python is slower in WebAssembly.
CONFTEST = b"""
import gc

from hypothesis import HealthCheck, settings

settings.register_profile("pyodide", deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("pyodide")
gc.set_threshold(50_000, 20, 100)
"""


def unpacked(pack):
    stream = io.BytesIO(gzip.decompress(pack.read_bytes()))
    return {name: stream.read(size) for name, size in json.loads(stream.readline()).items()}


def tools_for_pyodide():
    names = ("beautifulsoup4", "hypothesis", "icepool", "pytest")
    pins = [f"{name}=={version(name)}" for name in names]
    target = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--target=."]
    pip = [sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--no-compile"]
    return cached_folder(
        "test-tools",
        {"pins": " ".join(pins).encode()},
        lambda folder: run([*pip, *target, *pins], "fetch pytest for Pyodide", folder),
    )


def test_the_rules_tests_pass_on_what_the_site_ships(site, tmp_path):
    for pack in site.glob("*/*.pack"):
        write_folder(tmp_path / "shipped", unpacked(pack))
    shutil.copytree(tools_for_pyodide(), tmp_path / "tools")
    shutil.copytree(SHELL / "tests", tmp_path / "tests", ignore=lambda *_: ["__pycache__"])
    write_folder(tmp_path, {"conftest.py": CONFTEST})

    pyodide = next(site.glob("runtime-*/pyodide"))
    library = node_modules() / "pyodide" / "python_stdlib.zip"
    options = ["-q", "--import-mode=importlib", "--capture=sys"]
    options += ["--assert=plain"]  # Rewriting the tests would take a third of the time.
    options += ["-p", "no:faulthandler", "-p", "no:junitxml"]  # they need what the site leaves out
    command = ["node", RUNNER, pyodide, library, tmp_path, *options, "tests/rules", "tests/readers"]
    result = subprocess.run(command, capture_output=True, text=True)
    print(result.stdout[-8000:], "\n".join(line[:300] for line in result.stderr.splitlines()[-60:]))
    assert result.returncode == 0
    assert " passed" in result.stdout
