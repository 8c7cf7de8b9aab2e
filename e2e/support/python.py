"""Running Python inside the page's own interpreter."""

INTERPRETER = """import(document.querySelector('script[src$="interpreter.js"]').src)
    .then((module) => module.loadPyodide())"""


def run_python(page, code):
    """The value of the code's last expression."""
    return page.evaluate(f"async (code) => (await {INTERPRETER}).runPythonAsync(code)", code)
