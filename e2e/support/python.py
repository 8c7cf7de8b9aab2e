"""Running Python inside the page's own interpreter."""

INTERPRETER = """import(document.querySelector('script[src$="interpreter.js"]').src)
    .then((module) => module.loadPyodide())"""
_RUN = f"""async (code) => {{
    const python = await {INTERPRETER};
    if (window.pythonIsLent) throw new Error("Other tests use this Python: mark own_python");
    return python.runPythonAsync(code);
}}"""


def run_python(page, code):
    """The value of the code's last expression."""
    return page.evaluate(_RUN, code)
