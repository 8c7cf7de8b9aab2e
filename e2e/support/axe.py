"""Accessibility checks with axe-core."""

from eastmark.site.downloads import node_modules


def violations(page, only=None):
    """What axe-core finds wrong with the page as it stands, by all its rules or `only` some."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    options = {"preload": False, "resultTypes": ["violations"]} | (
        {"runOnly": only} if only else {}
    )
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{rule['id']}: {node['html'][:120]}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
