"""Steps that the stories of keeping and sharing have in common."""

import json

from playwright.sync_api import expect

from e2e.support.touch import named, tap


def visit(page, route):
    page.evaluate("(route) => location.hash = route", route)
    expect(page.locator(f'.panel[data-route="{route[2:]}"]')).to_be_visible()


def hit_points(page, name):
    """The figure on a card of the fight."""
    return page.get_by_role("button", name=f"hit points of {name}").first


def wound(page, name, points):
    hit_points(page, name).tap()
    named(page, "textbox", "Amount").fill(str(points))
    tap(page, "Damage")


def download(page, button):
    """The bytes of the file that a button gives."""
    with page.expect_download() as started:
        tap(page, button)
    return started.value.path().read_bytes()


def exported_game(page):
    return json.loads(download(page, "Export"))["campaign"]


def pick_file(page, data):
    file = {"name": "picked.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
