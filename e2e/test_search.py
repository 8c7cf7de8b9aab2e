import pytest
from playwright.sync_api import expect


def search(app, query):
    app.get_by_role("searchbox", name="Search").fill(query)
    return app.locator(".search-result")


@pytest.mark.own_python  # which has yet to build its index
def test_enter_straight_after_the_first_keys_opens_the_best_result(app):
    search(app, "cure light wounds")
    app.keyboard.press("Enter")
    expect(app.get_by_role("heading", name="Cure Minor Wounds")).to_be_visible()


def test_a_ruling_far_down_its_page_is_brought_into_view(app):
    results = search(app, "rulings catapult")
    expect(results.first.locator("mark").first).to_contain_text("catapult", ignore_case=True)
    results.first.tap()
    expect(app.locator("li.search-found")).to_be_in_viewport()
    expect(app.locator("#search")).to_have_value("")


def test_typed_dice_are_rolled(app):
    search(app, "3d6+2").first.tap()
    expect(app.locator(".search-rolled")).to_contain_text("3d6+2")


def test_a_spanish_name_finds_its_entry_with_english_on(app):
    search(app, "esqueleto").first.tap()
    expect(app.get_by_role("heading", name="Skeleton")).to_be_visible()
