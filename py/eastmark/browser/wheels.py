"""Packages that few evenings need, installed on demand from the site's own files."""

from importlib import import_module
from importlib.util import find_spec

import pyodide_js


async def install(name: str) -> None:
    """Makes a wheel that the site ships importable. Raises OSError if it cannot be fetched."""
    await pyodide_js.loadPackage("micropip")
    if find_spec("micropip"):  # Pyodide logs a failed download and carries on
        await import_module("micropip").install(name)
    if not find_spec(name):
        raise OSError(f"{name} could not be fetched from the site")
