"""Accessibility checks with axe-core."""

from e2e.support.page_tools import call
from eastmark.site.sources import SHELL

# `make e2e` installs it.
_AXE = SHELL / "node_modules" / "axe-core" / "axe.min.js"

# The rules whose verdict depends on the words, or on how much room they take.
WORDING_RULES = [
    *("aria-command-name", "aria-dialog-name", "aria-input-field-name", "button-name"),
    *("document-title", "empty-heading", "empty-table-header", "html-lang-valid", "label"),
    *("image-redundant-alt", "landmark-unique", "link-name", "role-img-alt", "select-name"),
    *("scrollable-region-focusable", "summary-name", "svg-img-alt", "valid-lang"),
]


def violations(page, rules=None):
    """What axe-core finds wrong with the page as it stands, one line for each element."""
    return call(page, "access", "violations", rules, needs=[_AXE])
