"""The few steps of play that tests of the platform use to show that the app really runs."""

import re

from playwright.sync_api import expect

ATTACK = re.compile(r"Aldara\b.*\bGoblin 3")


def results(page):
    return page.get_by_role("region", name="Results")


def start_sample_fight(page):
    page.get_by_role("button", name="Try the sample party").tap()
    page.get_by_role("button", name="Roll initiative").tap()


def attack(page):
    page.get_by_role("button", name="Aldara AC").tap()
    page.get_by_role("button", name="Goblin 3 AC").tap()
    expect(results(page)).to_contain_text(ATTACK)
