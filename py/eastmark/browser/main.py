"""Start-up."""

from eastmark.browser.page import Page


def start() -> None:
    Page().start()
