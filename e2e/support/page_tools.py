"""Calling the tests' own scripts in a page."""

from pathlib import Path


def call(page, tool, function, *arguments, needs=()):
    """A function of `window.<tool>`. The page gets `needs` and `<tool>.js` at its first call."""
    script = f"async (parts) => window.{tool} && [await {tool}.{function}(...parts)]"
    while not (result := page.evaluate(script, list(arguments))):
        for path in (*needs, Path(__file__).with_name(f"{tool}.js")):
            page.evaluate(path.read_text(encoding="utf-8"))
    return result[0]
